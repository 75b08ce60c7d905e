//! Decides whether the bare number beside each move, as in `2 A C`, is a step or a disk. Disk numbers
//! soon return to the smallest, while step numbers leave it behind.

use itertools::Itertools;

use super::Job;
use super::mention::{Beside, Join, Mention, Wording};
use super::reading::Third;

const LOOKED_AT: usize = 8;

/// What the bare number can mean, likeliest first. A short list may fit both a disk and a step.
pub fn meanings(mentions: &[Mention], wording: &Wording, job: &Job) -> &'static [Third] {
    const DISK: &[Third] = &[Third::Disk];
    const STEP: &[Third] = &[Third::Step];
    const EITHER: &[Third] = &[Third::Disk, Third::Step];

    let is_bare = |it: &&Mention| it.wording.beside.is_some() && !it.wording.has_disk();
    let bare = mentions.iter().filter(is_bare).collect_vec();
    let numbers = bare.iter().filter_map(|mention| mention.beside).take(LOOKED_AT).collect_vec();
    let [first, .., last] = numbers[..] else { return DISK };
    let is_no_disk = |number: u16| number > job.puzzle.disk_count().get().into();
    let is_short = numbers.len() < 4;

    // The lines are worded differently, so their numbers may be steps in some and disks in others.
    if !bare.iter().map(|it| (&it.wording.joint, it.wording.beside)).all_equal() {
        return EITHER;
    }
    // A constant may be a year, or how many disks move, as in `Bewege 1 Scheibe von A nach C`.
    if numbers.iter().all_equal() {
        return match bare.len() == mentions.len() {
            _ if is_no_disk(first) => STEP,
            true if !is_short => STEP,
            true if first == 1 && wording.join == Join::Worded => EITHER,
            _ => DISK,
        };
    }
    let rise = numbers.is_sorted_by(|one, next| one < next);
    let never_return = first < last && numbers[2..].iter().all(|&number| number > first);
    // Three numbers can rise as disks, unless they pass the disk count or are set off, as in `3: A C`.
    let have_colons = wording.beside == Some(Beside::SetOff);
    if never_return && (!is_short || is_no_disk(last) || rise && have_colons) {
        return STEP;
    }
    let in_turn = numbers.windows(2).filter(|two| two[1].checked_sub(two[0]) == Some(1)).count();
    if first <= 1 && (rise || 2 * in_turn > numbers.len()) { EITHER } else { DISK }
}
