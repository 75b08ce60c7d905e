//! Splits a text's moves into unbroken lists.

use itertools::Itertools;

use super::Job;
use super::guess::likeliest_trial;
use super::list::{List, is_numbered, stride};
use super::mention::Mention;
use super::trial::{FEW, TELLING};
use crate::solver::distance;

/// This many legal moves are no accident, even if their end has not been read yet.
const BEYOND_DOUBT: usize = 1 << 15;

/// Moves that name their rods in different ways, as by letter and by number, are never one list.
pub fn split(mut moves: Vec<Mention>, job: &Job) -> Vec<List> {
    let family = |mention: &Mention| mention.wording.family();
    // Sorting borrows as much memory again.
    if !moves.is_sorted_by_key(family) {
        moves.sort_by_key(family);
    }
    let next = |&start: &usize| {
        let first = moves.get(start)?;
        let end = moves.partition_point(|mention| family(mention) <= family(first));
        Some(first_break(&moves[start..end], job).map_or(end, |at| start + at))
    };
    let ends = std::iter::successors(next(&0), next).collect_vec();
    // The moves are divided in place, so that a long list is never in memory twice.
    let later = ends.into_iter().rev().map(|end| moves.split_off(end)).collect_vec();
    let parts = later.into_iter().chain([moves]).filter(|moves| !moves.is_empty());
    parts.map(|moves| List::new(moves, job)).collect()
}

/// How many lines of prose may lie between two moves without parting them. Where prose follows most
/// moves, only the few longest passages do.
fn usual_prose(moves: &[Mention]) -> u32 {
    let gaps = moves.iter().tuple_windows().map(|(last, next)| next.prose - last.prose);
    let passages = gaps.filter(|&lines| lines > 0).sorted().collect_vec();
    let is_narrated = 2 * passages.len() >= moves.len();
    passages.into_iter().nth_back(FEW as usize).filter(|_| is_narrated).unwrap_or(0)
}

/// The first of `moves` that does not belong to the same list as those before it.
fn first_break(moves: &[Mention], job: &Job) -> Option<usize> {
    let opening = &moves[..moves.len().min(TELLING)];
    let (stride, usual_prose) = (stride(opening), usual_prose(opening));
    let as_one = likeliest_trial(moves, job);
    let has_steps = is_numbered(opening, as_one.reading);
    let made = as_one.made() as usize;
    let solved = as_one.playthrough.solved_after.map(|made| made as usize);
    // Moves that reach the goal need no other proof that they belong together.
    let proven = solved.unwrap_or(if made > BEYOND_DOUBT { made } else { 0 });

    let is_about_enough = |count: usize| (count as u64).abs_diff(distance(job.puzzle)) <= 1;
    let ending = moves.len() - as_one.closing_moves(moves);
    // Whether the piece from `at` surely goes on from the moves before it.
    let joins_up = |at: usize| match made {
        _ if made == at || solved == Some(at) => false,
        // An illegal move just before it may be an outline, or be put right by what follows.
        _ if made + 1 == at && (at == 1 || moves.len() as u64 > distance(job.puzzle)) => false,
        // Nothing can be played up to it, so only the count shows that no moves are left out or redone.
        _ if made < at => is_about_enough(moves.len()),
        // What could end a solution, or be all of one, may follow other moves by chance.
        _ => at < ending && (is_about_enough(moves.len()) || !is_about_enough(moves.len() - at)),
    };
    // Whether the piece does better from the start position, and not by chance.
    let starts_over = |at: usize, is_parted: bool| {
        let afresh = likeliest_trial(&moves[at..moves.len().min(at + TELLING)], job).playthrough;
        let is_long = 2 * afresh.made > at.min(TELLING) as u64 || solved == Some(at);
        let (is_whole, onward) = (afresh.verdict().reaches_goal(), made.saturating_sub(at) as u64);
        let is_no_chance = afresh.made > FEW && is_long || is_whole || is_parted && at < made;
        afresh.made > onward && is_no_chance || is_whole && is_parted
    };

    (1..moves.len()).find(|&at| {
        let (last, next) = (&moves[at - 1], &moves[at]);
        let is_reworded =
            !moves[..at].iter().rev().take(TELLING).any(|it| it.wording == next.wording);
        let talks_on = is_reworded && solved == Some(at);
        if has_steps && last.step.is_some() {
            return talks_on || !next.follows(last) && (at >= proven || starts_over(at, true));
        }
        let (lines, prose) = (next.line - last.line, next.prose - last.prose);
        let is_parted = prose > usual_prose || lines > 0 && has_label(&moves[at..], is_reworded);
        let is_another_text = is_reworded && (is_parted || prose > 0 || lines > stride);
        // Amid prose a list may start anywhere, but not at a first move that is made twice.
        let is_spaced = if usual_prose > 0 { (at, made) != (1, 1) } else { lines > stride };
        let may_start = is_parted || is_reworded || is_spaced && job.format.is_none();
        at >= proven && (talks_on || is_another_text || is_parted && !joins_up(at))
            || may_start && made < at + TELLING && starts_over(at, is_parted)
    })
}

/// Whether `moves` open with a label that is new or covers several, as in `Last move: AC`,
/// `moves = [AC, AB]` or `It ends with BC, AC`.
fn has_label(moves: &[Mention], is_reworded: bool) -> bool {
    let Mention { line, wording, .. } = &moves[0];
    let is_row = !wording.lead.is_empty() && moves.get(1).is_some_and(|it| it.line == *line);
    if wording.is_labelled { is_reworded || is_row } else { is_reworded && is_row }
}
