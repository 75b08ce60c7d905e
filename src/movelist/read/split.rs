//! Splits moves that name their rods the same way into separate lists.

use super::Job;
use super::guess::likeliest_trial;
use super::list::{List, stride};
use super::mention::Mention;
use super::trial::{FEW, TELLING};
use crate::movelist::Playthrough;

pub fn split(mut moves: Vec<Mention>, job: &Job) -> Vec<List> {
    let mut lists = Vec::new();
    let stride = stride(&moves);
    while !moves.is_empty() {
        let as_one = likeliest_trial(&moves, job).playthrough;
        let end = (1..moves.len()).find(|&at| {
            let (before, after) = moves.split_at(at);
            Seam { before, after, stride, as_one: &as_one, job }.parts_lists()
        });
        let list = match end {
            Some(end) => moves.drain(..end).collect(),
            None => std::mem::take(&mut moves),
        };
        lists.push(List::new(list, job));
    }
    lists
}

/// The point between two consecutive moves, where one list might end and another begin.
struct Seam<'a> {
    before: &'a [Mention],
    after: &'a [Mention],
    stride: u64,
    /// All the moves, played as one list.
    as_one: &'a Playthrough,
    job: &'a Job<'a>,
}

impl Seam<'_> {
    /// Whether a new list begins here. The moves must be set apart (as by a blank line) or change their
    /// wording, and one of the four cases on the last line must also hold.
    fn parts_lists(&self) -> bool {
        let (is_set_apart, is_reworded) = (self.is_set_apart(), self.is_reworded());
        if !is_set_apart && !is_reworded {
            return false;
        }
        // Prose that follows a solution, such as `Disk 3 went from A to C only once`.
        let talks_on = is_reworded && self.follows_a_solution();
        // A separate passage, such as an outline, then a blank line, then differently worded moves. It
        // does not count if the moves on both sides are needed to reach the goal.
        let is_another_text = is_set_apart && is_reworded && !self.is_within_a_solution();
        // A second attempt at the solution, whose first move would be illegal as part of the first
        // attempt. It follows a line such as `No, rather:`.
        let is_second_try = is_set_apart
            && self.as_one.made == self.moves_before()
            && (self.opens_a_list() || self.follows_a_solution() && self.distance() > 2);
        talks_on || is_another_text || is_second_try || self.starts_over()
    }

    /// Whether the moves after the seam restart the puzzle: more of them are legal from the start
    /// position than from the position that the earlier moves reached.
    fn starts_over(&self) -> bool {
        let afresh =
            likeliest_trial(&self.after[..self.after.len().min(TELLING)], self.job).playthrough;
        let onward = self.as_one.made.saturating_sub(self.moves_before());
        let is_of_like_length = 2 * afresh.made > self.before.len().min(TELLING) as u64;
        let is_no_chance = afresh.made > FEW && (self.follows_a_solution() || is_of_like_length);
        afresh.made > onward && (is_no_chance || afresh.verdict().reaches_goal())
    }

    fn is_set_apart(&self) -> bool {
        self.distance() > self.stride || self.distance() > 0 && self.opens_a_list()
    }

    /// Whether the next move's line has some words and then several moves, as in `answer = [AC, AB]`.
    fn opens_a_list(&self) -> bool {
        matches!(self.after, [first, second, ..] if first.line == second.line && !first.wording.lead.is_empty())
    }

    fn is_reworded(&self) -> bool {
        self.before
            .iter()
            .rev()
            .take(TELLING)
            .all(|mention| mention.wording != self.after[0].wording)
    }

    fn follows_a_solution(&self) -> bool {
        self.as_one.solved_after == Some(self.moves_before())
    }

    fn is_within_a_solution(&self) -> bool {
        self.as_one.solved_after > Some(self.moves_before())
    }

    fn distance(&self) -> u64 {
        self.after[0].line - self.before[self.before.len() - 1].line
    }

    fn moves_before(&self) -> u64 {
        self.before.len() as u64
    }
}
