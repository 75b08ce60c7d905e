//! Which run is the list.

use super::Refusal;
use super::record::{Link, Standing};
use super::run::Run;
use super::tokens::Naming;

/// The longest. Runs of up to half its length are surroundings, and the rest have to agree with it.
pub fn choose(mut runs: Vec<Run>) -> Result<Run, Refusal> {
    let is_named = |run: &Run| {
        run.standing == Standing::Firm && run.wording().naming != Naming::Numbers && run.length > 1
    };
    let is_drawing = |run: &Run| {
        let is_loose =
            run.wording().naming == Naming::Numbers && run.wording().link < Link::Directed;
        is_loose && !run.is_solved() && runs.iter().any(|list| is_named(list) && list.touches(run))
    };
    let is_list = |run: &Run| match run.standing {
        Standing::Firm | Standing::Broken => !is_drawing(run),
        // With nothing better, a move that names the spare too is still a move.
        Standing::Chatter => {
            runs.len() == 1 && run.wording().link == Link::Directed && run.refusal().is_none()
        }
        Standing::Aside => false,
    };
    let mut lists: Vec<usize> = (0..runs.len()).filter(|&at| is_list(&runs[at])).collect();
    let longest = lists.iter().max_by_key(|&&at| (runs[at].length, runs[at].wording().link));
    let chosen = *longest.ok_or(Refusal::NoMoves)?;
    let list = &runs[chosen];
    lists.retain(|&at| at == chosen || is_rival(&runs[at], list));

    let is_stray = |&at: &usize| {
        at != chosen && !(lists.contains(&at) && runs[at].length > 1) && mars(&runs[at], list)
    };
    if let Some(stray) = (0..runs.len()).find(is_stray).map(|at| &runs[at]) {
        let fourth_rod = stray
            .refusal()
            .filter(|it| matches!(it, Refusal::FourthRod(_)) && stray.standing == Standing::Firm);
        return Err(fourth_rod.unwrap_or(Refusal::Stray(stray.first_line())));
    }
    let rivals = lists.iter().map(|&at| &runs[at]);
    let agrees = |run: &Run| {
        run.refusal().is_none() && run.attempt.replay.outcome() == list.attempt.replay.outcome()
    };
    if lists.len() > 1 && !rivals.clone().all(agrees) {
        return Err(Refusal::Rivals(
            rivals.map(|run| (run.first_line()..=run.last_line, run.length)).collect(),
        ));
    }
    list.refusal().map_or_else(|| Ok(runs.swap_remove(chosen)), Err)
}

/// A list that fails cannot brush aside a solution, or what may be a piece of itself.
fn is_rival(run: &Run, list: &Run) -> bool {
    let is_prose = run.length == 1 && run.wording().link == Link::Worded;
    2 * run.length > list.length && !is_prose
        || !list.is_solved() && (run.is_solved() || list.has(run.wording()))
}

/// Whether `run` is too close to the list, and too like a move, to be passed over.
fn mars(run: &Run, list: &Run) -> bool {
    let (its, own) = (run.wording(), list.wording());
    let is_inside = run.last_line > list.first_line() && run.first_line() < list.last_line;
    let could_be_missed = own.is_like(its) && !is_inside && !list.is_solved();
    let is_like_a_move = match (run.standing, its.naming) {
        (Standing::Chatter, _) => could_be_missed,
        (Standing::Aside, naming) => could_be_missed || is_inside && naming == own.naming,
        (Standing::Broken, _) => true,
        (Standing::Firm, naming) if naming == own.naming => true,
        (Standing::Firm, Naming::Numbers) => its.link == Link::Directed,
        (Standing::Firm, naming) => {
            (is_inside || naming != Naming::Roles) && its.link > Link::Worded
        }
    };
    is_like_a_move && list.touches(run)
}
