//! How one attempt is written, in any file that holds one: a summary, and its moves as text.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{self, Decoded};
use crate::game::{AttemptId, Game, GameId, MoveTimes, Record, Tally, fingerprint};
use crate::puzzle::{Move, Puzzle, Rod};
use crate::solver::distance;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    /// How many moves there are. Those past `made` are undone.
    history: usize,
    made: usize,
    time_ms: u64,
    undos: u64,
    assisted: bool,
    #[serde(rename = "id", default, skip_serializing_if = "Option::is_none")]
    win: Option<GameId>,
    #[serde(default)]
    pub attempt: Option<AttemptId>,
    /// The time before each move made, for as many of the latest as it is known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gaps_ms: Vec<u32>,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        Self { gaps_ms: game.latest_times().gaps().collect(), ..Self::without_times(game) }
    }

    pub fn without_times(game: &Game) -> Self {
        let Tally { attempt, time, undos, assisted, win } = game.tally();
        Self {
            history: game.history().len(),
            made: game.moves().len(),
            time_ms: format::milliseconds(time),
            undos,
            assisted,
            win,
            attempt: Some(attempt),
            gaps_ms: Vec::new(),
        }
    }

    pub fn record(&self, id: GameId, date: Timestamp, puzzle: Puzzle) -> Record {
        Record {
            id,
            date,
            puzzle,
            moves: self.made as u64,
            shortest: distance(puzzle),
            time: Duration::from_millis(self.time_ms),
            undos: self.undos,
            assisted: self.assisted,
            has_replay: true,
        }
    }

    /// Completes a game whose moves have just been replayed.
    pub fn restore(&self, replayed: Game) -> Decoded<Game> {
        // Every window that opens a game saved without an id has to give it the same one.
        let derived_id = || {
            let facts = format!("{} {}", replayed.puzzle().start(), self.time_ms);
            AttemptId(fingerprint(&facts, replayed.history()))
        };
        let tally = Tally {
            attempt: self.attempt.unwrap_or_else(derived_id),
            time: Duration::from_millis(self.time_ms),
            undos: self.undos,
            assisted: self.assisted,
            win: self.win,
        };
        let times = self.times_up_to(replayed.history().len());
        let has_all_moves = replayed.history().len() == self.history && self.made <= self.history;
        let whole = has_all_moves && times.is_some();
        Decoded { value: replayed.restored(self.made, times.unwrap_or_default(), tally), whole }
    }

    /// The times that lie among the first `moves`. `None` if they cannot be this game's.
    fn times_up_to(&self, moves: usize) -> Option<MoveTimes> {
        let untimed = self.made.checked_sub(self.gaps_ms.len())?;
        let total: u64 = self.gaps_ms.iter().map(|&gap| u64::from(gap)).sum();
        let gaps = self.gaps_ms.iter().copied().take(moves.saturating_sub(untimed));
        (total <= self.time_ms).then(|| MoveTimes::from_gaps(gaps))
    }
}

/// `AB AC BC`.
pub fn moves_text(moves: &[Move]) -> String {
    moves.iter().flat_map(|step| [' ', step.from.letter(), step.to.letter()]).skip(1).collect()
}

/// Plays the moves in `text` through the rules. Returns whether all were readable and legal.
pub fn replay(game: &mut Game, text: &str) -> bool {
    let rod = |letter: u8| Rod::try_from(char::from(letter)).ok();
    text.split(' ').all(|pair| match *pair.as_bytes() {
        [from, to] => rod(from).zip(rod(to)).is_some_and(|(from, to)| game.play(from, to).is_ok()),
        _ => false,
    })
}
