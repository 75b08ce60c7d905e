//! Titles and echoed calls that happen to name two rods, such as `Rods A and C` or `go(3, 1, 3,
//! 2)`. They are normally ignored, unless the list fails and may be missing a move on that line.

use std::rc::Rc;

use itertools::Itertools;

use super::list::List;
use super::mention::{Join, Kind, Mention, Wording, wording_counts};
use super::trial::{TELLING, Trial};
use super::{Job, Refusal};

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
    mentions
        .extract_if(.., |mention| {
            is_rare_lookalike(&mention.wording) && counts[&mention.wording] <= longest
        })
        .collect()
}

/// The lookalikes that are moves after all, such as `Solution A -> C` above a list that lacks that
/// move. Refuses the text if such a line may be prose, as when it is outside the list and worded
/// differently.
pub fn missing_moves(
    list: &List,
    lookalikes: &[Mention],
    job: &Job,
) -> Result<Vec<Mention>, Refusal> {
    let could_be_one = |Mention { line, wording, .. }: &&Mention| {
        wording.kind == Kind::Move && wording.naming == list.wording.naming && list.touches(*line)
    };
    let mut missing = Vec::new();
    for lookalike in lookalikes.iter().filter(could_be_one).take(TELLING) {
        let Mention { line, wording, .. } = lookalike;
        let is_alike = wording.is_like(&list.wording);
        // Moves like `Scheibe 1 von A nach C` are all lookalikes. In such a list, the same wording with
        // a label in front, such as `First move:`, is a move too.
        let is_only_labelled = is_alike && list.wording.is_lookalike;
        let is_inside = list.extent().contains(line);
        let could_matter = || {
            !list.trial.is_solved()
                && (is_inside && !list.fails_before(*line) || is_wanted(lookalike, list, job))
        };
        if !is_only_labelled && !could_matter() {
            continue;
        }
        let is_among_its_like = is_inside && wording.family() == list.wording.family();
        // `Solution (A -> C)` after the last move may be a summary and not another move.
        let could_sum_up = *line > list.last_line && wording.lead != list.wording.lead;
        if !(is_only_labelled || is_among_its_like || is_alike && !could_sum_up) {
            return Err(Refusal::Stray(*line));
        }
        missing.push(lookalike.clone());
    }
    Ok(missing)
}

/// Whether inserting `lookalike` as a move makes the list legal, or legal for clearly longer.
fn is_wanted(lookalike: &Mention, list: &List, job: &Job) -> bool {
    let place = list.mentions.partition_point(|mention| mention.line < lookalike.line);
    let (before, after) = list.mentions.split_at(place);
    let with = Trial::new(list.trial.reading, before.iter().chain([lookalike]).chain(after), job);
    with.is_legal() || with.discredits(&list.trial)
}
