//! Moves that a text gives twice: in a log that confirms each one, or under a repeated step number.

use itertools::Itertools;

use super::list::List;
use super::mention::Mention;

/// If over two thirds of the moves are said twice: the line of the first, the moves as they are first
/// said, and as they are said again. Fewer may be real, as in `AB AB AC BC BC`.
pub fn voices(moves: &[Mention]) -> Option<(u64, [Vec<Mention>; 2])> {
    let runs = || moves.chunk_by(Mention::is_same_move);
    let twos = || runs().flat_map(|run| run.chunks(2));
    let voice = |pick: fn(&[Mention]) -> &Mention| twos().map(pick).cloned().collect();
    let is_echoed = 3 * runs().filter(|run| run.len() > 1).count() > 2 * runs().count().max(2);
    let line = twos().find(|two| is_echoed && two.len() > 1)?[0].line;
    Some((line, [voice(|two| &two[0]), voice(|two| &two[two.len() - 1])]))
}

/// The line of a move that the illegal move says again, in a wording that only ever repeats a move.
pub fn retold(list: &List) -> Option<u64> {
    let twos = || list.mentions.iter().tuple_windows();
    let at = list.trial.playthrough.illegal?.place.number.checked_sub(2)?;
    let (said, again) = twos().nth(at as usize)?;
    let mut alike = twos().filter(|(_, next)| next.wording == again.wording);
    let is_echo =
        said.wording != again.wording && alike.all(|(last, next)| next.is_same_move(last));
    is_echo.then_some(said.line)
}

/// What is left if each repeated step number takes back the moves from that step on. Step 1 starts a
/// new list, and a line that is merely there twice corrects nothing.
pub fn corrected(moves: &[Mention]) -> Option<Vec<Mention>> {
    let replaces = |next: &Mention, last: &Mention| {
        let is_copy = next.step == last.step && next.is_same_move(last);
        next.is_late() && next.step <= last.step && next.wording == last.wording && !is_copy
    };
    moves.iter().tuple_windows().find(|(last, next)| replaces(next, last))?;
    let mut kept: Vec<Mention> = Vec::new();
    for next in moves {
        if kept.last().is_some_and(|last| replaces(next, last)) {
            while kept.pop_if(|last| last.step >= next.step).is_some() {}
        }
        kept.push(next.clone());
    }
    Some(kept)
}
