//! Decides which of a text's other lists bear on the verdict, and whether they agree with it.

use itertools::Itertools;

use super::list::List;
use super::trial::{FEW, Trial};
use super::{Job, Refusal};
use crate::solver::distance;

/// How many lines an outline of the recursion has.
const OUTLINE: u64 = 3;

/// Whether `other` must agree with `list`, which is the longest solution or else the longest list.
pub fn is_rival(other: &List, list: &List) -> bool {
    let is_long = 2 * other.length > list.length;
    let is_written_alike = other.wording == list.wording;
    let is_earlier = other.last_line < list.first_line();
    if !list.trial.is_solved() {
        let is_later = list.last_line < other.first_line();
        let is_a_piece = is_earlier && leads_to(other, list) || is_later && leads_to(list, other);
        // A lone move may be a sentence that states the task, or a line of code.
        let is_aside = other.wording.is_sentence() || other.wording.naming != list.wording.naming;
        is_long || is_written_alike || is_a_piece && !(other.length == 1 && is_aside)
    } else if is_earlier && !other.trial.is_solved() {
        let is_outline = other.length <= OUTLINE && other.trial.made() <= FEW && !is_written_alike;
        other.length >= list.length && !is_outline
    } else {
        // A lone later move in the same wording, as after `And then:`, may belong to the list.
        is_long || other.length == 1 && is_written_alike
    }
}

/// Whether `second` could go on from `first`, at once or after moves that are left out.
fn leads_to(first: &List, second: &List) -> bool {
    let rest = Job::new(first.trial.playthrough.remaining(), None);
    let onward = Trial::new(second.trial.reading, &second.mentions, &rest).made();
    let is_step_one = second.next_step.is_some() && !second.mentions[0].is_late();
    let goes_on = first.trial.is_legal() && onward > second.trial.made() && !is_step_one;
    goes_on || are_samples(first, second)
}

/// Whether the two could be the start and the end of a solution. For five disks, the first seven moves
/// are also the last seven, so such samples may even agree.
fn are_samples(first: &List, last: &List) -> bool {
    first.length + last.length < distance(first.trial.playthrough.puzzle) && is_an_ending(last)
}

fn is_an_ending(list: &List) -> bool {
    list.trial.closing_moves(&list.mentions) == list.mentions.len()
}

/// Refuses lists that differ, or that are only pieces of one.
pub fn disagreement(list: &List, rivals: &[List]) -> Option<Refusal> {
    let all = rivals.iter().chain([list]).sorted_by_key(|list| list.first_line()).collect_vec();
    let outcome = |list: &&List| {
        let Trial { playthrough, refusal, .. } = &list.trial;
        let illegal = playthrough.illegal.map(|illegal| (illegal.from, illegal.to));
        refusal.is_none().then_some((playthrough.outcome(), illegal))
    };
    let agree = all.iter().map(outcome).all_equal();
    let has_steps = all.iter().any(|list| list.next_step.is_some());
    for other in all.iter().filter(|it| !list.trial.is_solved() && it.last_line >= list.last_line) {
        let (line, cannot_start) = (other.first_line(), other.trial.made() == 0);
        let (is_later, is_ending) = (line > all[0].first_line(), is_an_ending(other));
        if has_steps && other.mentions[0].is_late() && (is_later || cannot_start || is_ending) {
            return Some(Refusal::Steps(line));
        }
        if is_later && (are_samples(all[0], other) || !agree && (cannot_start || is_ending)) {
            return Some(Refusal::Piece(line));
        }
    }
    (!agree).then(|| Refusal::Rivals(all.iter().map(|list| (list.extent(), list.length)).collect()))
}
