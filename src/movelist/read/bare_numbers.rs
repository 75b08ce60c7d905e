//! Decides whether the bare number beside each move, as in `2 A C`, is a step or a disk. Step numbers
//! keep rising, while disk numbers soon fall again.

use itertools::Itertools;

use super::Job;
use super::mention::{Beside, Join, Mention, Wording};
use super::reading::Third;

/// How many numbers to examine. Disk numbers never keep rising for this many moves, but step
/// numbers do.
const LOOKED_AT: usize = 8;

/// What the bare number can mean, likeliest first. A short list may fit both a disk and a step.
pub fn meanings(mentions: &[Mention], wording: &Wording, job: &Job) -> &'static [Third] {
    const DISK: &[Third] = &[Third::Disk];
    const STEP: &[Third] = &[Third::Step];
    const EITHER: &[Third] = &[Third::Disk, Third::Step];

    let is_bare =
        |mention: &&Mention| matches!(mention.wording.beside, Some(Beside::Bare | Beside::SetOff));
    let bare = mentions.iter().filter(is_bare).collect_vec();
    let numbers = bare.iter().filter_map(|mention| mention.beside).take(LOOKED_AT).collect_vec();
    let [first, .., last] = numbers[..] else { return DISK };
    let rise = numbers.is_sorted_by(|one, next| one < next);
    let is_no_disk = |number: u32| number > job.puzzle.disk_count().get().into();

    // The lines are worded differently, so their numbers may be steps in some and disks in others.
    let differ_in_wording =
        !bare.iter().map(|mention| (&mention.wording.joint, mention.wording.beside)).all_equal();
    // Numbers that never fall are no disks. They may be steps with one line printed twice, or a year.
    let never_fall = numbers.is_sorted() && (last - first > 2 || is_no_disk(first));
    // Rising numbers are steps if they exceed the disk count, or have a colon, as in `1: A -> C`.
    let are_plainly_steps = rise && (is_no_disk(last) || wording.beside == Some(Beside::SetOff));
    // In `1 A C`, `2 A B`, the numbers make sense both as steps and as disks.
    let could_be_steps = rise && first <= 1;
    // A constant number may be how many disks move, as in `Bewege 1 Scheibe von A nach C`.
    let never_change = bare.len() == mentions.len() && numbers.iter().all_equal();
    let are_a_count = never_change && numbers.len() > 3;
    let could_be_a_count = never_change && first == 1 && wording.join == Join::Worded;

    if differ_in_wording {
        EITHER
    } else if never_fall || are_plainly_steps || are_a_count {
        STEP
    } else if could_be_steps || could_be_a_count {
        EITHER
    } else {
        DISK
    }
}
