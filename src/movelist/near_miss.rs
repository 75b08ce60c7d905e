//! Finds a slightly different puzzle, such as one with more disks, that a list would solve.

use super::read::{List, Numbering, Reading, Trial};
use super::{Job, Playthrough, Verdict};
use crate::humanize::counted;
use crate::puzzle::{DiskCount, Puzzle, Rules};

/// Evidence that a failing list was written for a different number of disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherSize {
    /// The list solves a tower of this many disks, or else needs at least this many to be legal.
    Fits(DiskCount),
    /// The list names a disk this large, which the puzzle does not have.
    Names(DiskCount),
    /// The list was too long to try whole, and its first moves need this many disks.
    AtLeast(DiskCount),
}

/// A note on how the list would be right with other rules, disk count or disk numbering.
pub fn remark(list: &List) -> Option<String> {
    would_be_right(list).or_else(|| would_be_optimal(&list.trial.playthrough))
}

pub fn other_size(list: &List) -> Option<OtherSize> {
    let Trial { reading, playthrough, .. } = &list.trial;
    if list.trial.is_solved() {
        return None;
    }
    let is_larger = |disks: &DiskCount| *disks > playthrough.puzzle.disk_count();
    let size = |trial: Trial| trial.playthrough.puzzle.disk_count();
    let solved = || at_each_size(list).find(Trial::is_solved).map(size);
    let is_mended = |trial: &Trial| trial.is_legal() && !list.trial.is_legal();
    let legal = || at_each_size(list).filter(is_mended).map(size).find(is_larger);
    let disks = list.mentions.iter().filter_map(|mention| reading.interpret(mention).ok()?.2);
    let named = disks.max().map(|disk| disk.and_smaller()).filter(is_larger);
    if list.is_cut_short {
        return named.or_else(legal).map(OtherSize::AtLeast);
    }
    solved().or_else(legal).map(OtherSize::Fits).or(named.map(OtherSize::Names))
}

fn would_be_right(list: &List) -> Option<String> {
    if list.trial.is_solved() || list.is_cut_short {
        return None;
    }
    let puzzle = list.trial.playthrough.puzzle;
    let count = puzzle.disk_count().get();
    let renumbered = [count, count - 1].map(|smallest| {
        let reading = Reading { disks: Numbering::Down(smallest.into()), ..list.trial.reading };
        (replay(list, reading, puzzle), "with the disks numbered from the largest".into())
    });
    let resized = at_each_size(list).map(|trial| {
        let disks = counted(trial.playthrough.puzzle.disk_count().get(), "disk");
        (trial, format!("for {disks}"))
    });
    let (trial, how) =
        renumbered.into_iter().chain(resized).find(|(trial, _)| trial.is_solved())?;
    Some(format!("It would be {} {how}.", trial.playthrough.verdict()))
}

/// Suggests other `--rules` under which a wasteful solution is the shortest.
fn would_be_optimal(playthrough: &Playthrough) -> Option<String> {
    let (name, _) =
        Rules::NAMED.into_iter().find(|&(_, rules)| playthrough.is_optimal_under(rules))?;
    (playthrough.verdict() == Verdict::Solved)
        .then(|| format!("It is optimal under the {name} rules: give --rules {name}."))
}

/// Plays the list on towers of 1 disk, 2 disks and so on. Yields nothing for a scrambled start.
fn at_each_size(list: &List) -> impl Iterator<Item = Trial> {
    let puzzle = list.trial.playthrough.puzzle;
    // Each extra disk doubles the moves needed, so the list's length limits the disks to try.
    let most = list.mentions.len().ilog2() as u8 + 2;
    let sizes =
        (1..=most).filter_map(DiskCount::new).filter(move |_| puzzle.tower_rods().is_some());
    sizes.filter_map(move |disks| Some(replay(list, list.trial.reading, puzzle.resized(disks)?)))
}

fn replay(list: &List, reading: Reading, puzzle: Puzzle) -> Trial {
    Trial::new(reading, &list.mentions, &Job::new(puzzle, None))
}
