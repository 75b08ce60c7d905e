//! Titles and echoed calls that happen to name two rods, such as `Rods A and C` or `go(3, 1, 3,
//! 2)`. They are normally ignored, unless the list fails and may be missing a move on that line.

use std::rc::Rc;

use itertools::Itertools;

use super::list::List;
use super::mention::{Join, Kind, Mention, Wording, commonest, wording_counts};

use super::trial::{TELLING, Trial};
use super::{Choice, Job, Refusal};

/// A title may appear twice, above a list and below it. Lookalikes that begin the same way more
/// often than this are taken for moves.
const MOST_REPEATS: usize = 2;

/// Removes and returns the lookalikes that seldom recur, if other lines are likelier to be moves.
pub fn take_lookalikes(mentions: &mut Vec<Mention>) -> Vec<Mention> {
    let counts = wording_counts(mentions);
    let lookalikes = counts.iter().filter(|(wording, _)| wording.is_lookalike);
    let openings =
        lookalikes.map(|(wording, &count)| (wording.opening(), count)).into_grouping_map().sum();
    let is_rare_lookalike =
        |wording: &Wording| wording.is_lookalike && openings[&wording.opening()] <= MOST_REPEATS;
    // Whether a wording is likelier to be a move than a lookalike is. A one-off line with no `to`,
    // arrow or number, like `By A. B. Smith`, is not.
    let is_likelier = |&(wording, &count): &(&Rc<Wording>, &usize)| {
        wording.kind == Kind::Move
            && !is_rare_lookalike(wording)
            && (count > 1 || wording.join == Join::Directed || wording.beside.is_some())
    };
    let longest = counts.iter().filter(is_likelier).map(|(_, &count)| count).max().unwrap_or(0);
    let is_title = |wording: &Rc<Wording>| is_rare_lookalike(wording) && counts[wording] <= longest;
    // Moves like `Scheibe 1 von A nach C` are all lookalikes. In such a list, the same wording with a
    // label in front, such as `First move:`, is a move too.
    let usual = commonest(mentions);
    let are_moves = usual.is_lookalike && !is_title(&usual);
    let is_taken = |it: &Rc<Wording>| is_title(it) && !(are_moves && it.is_like(&usual));
    mentions.extract_if(.., |mention| is_taken(&mention.wording)).collect()
}

/// Completes a failing list with lookalikes, such as `Solution A -> C` above it, or refuses it if they
/// could be its moves. After the last move, such a line may only sum the list up.
pub fn with_missing_moves(list: List, lookalikes: &[Mention], job: &Job) -> Choice {
    let could_be_one = |Mention { line, wording, .. }: &&Mention| {
        wording.kind == Kind::Move && wording.naming == list.wording.naming && list.touches(*line)
    };
    let could_matter = |it: &&Mention| {
        let with = Trial::new(list.trial.reading, merged(&list, &[it]), job);
        let is_inside = list.extent().contains(&it.line) && !list.fails_before(it.line);
        is_inside || with.is_legal() || with.discredits(&list.trial)
    };
    let candidates = lookalikes.iter().filter(|_| !list.trial.is_solved()).filter(could_be_one);
    let missing = candidates.take(TELLING).filter(could_matter).collect_vec();
    let Some(line) = missing.last().map(|it| it.line) else { return Ok(list) };
    let whole = List::new(merged(&list, &missing).cloned().collect(), job);
    (whole.trial.is_solved() && line < list.last_line).then_some(whole).ok_or(Refusal::Stray(line))
}

fn merged<'a>(list: &'a List, more: &[&'a Mention]) -> impl Iterator<Item = &'a Mention> {
    list.mentions.iter().merge_by(more.iter().copied(), |one, other| one.line < other.line)
}
