//! Decides which of a text's other lists bear on the verdict, and whether they agree with it.

use itertools::Itertools;

use super::list::{List, is_numbered};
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
        let is_a_piece = if is_earlier { leads_to(other, list) } else { leads_to(list, other) };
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
    let joined = Trial::new(second.trial.reading, &second.mentions, &rest);
    first.trial.is_legal() && (joined.made() > second.trial.made() || is_an_ending(second))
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
    let has_steps = all.iter().any(|list| is_numbered(&list.mentions, list.trial.reading));
    let is_a_piece = |other: &&&List| {
        let is_later = other.first_line() > all[0].first_line();
        let starts_late = has_steps && other.mentions[0].is_late();
        // The first seven moves for five disks are also the last seven, so two samples may agree.
        let are_too_few = all[0].length + other.length < distance(list.trial.playthrough.puzzle);
        match (other.trial.made(), is_an_ending(other)) {
            (0, _) => starts_late || is_later && !agree,
            (_, true) => starts_late || is_later && (!agree || are_too_few),
            _ => starts_late && is_later,
        }
    };
    if let Some(piece) = all.iter().filter(|_| !list.trial.is_solved()).find(is_a_piece) {
        let cause = if has_steps { Refusal::Steps } else { Refusal::Piece };
        return Some(cause(piece.first_line()));
    }
    (!agree).then(|| Refusal::Rivals(all.iter().map(|list| (list.extent(), list.length)).collect()))
}
