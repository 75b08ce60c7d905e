//! How one attempt is written, in any file that holds one: a summary, and its moves as text.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::format::{self, Decoded};
use crate::game::{AttemptId, Game, GameId, Tally, fingerprint};
use crate::puzzle::{Move, Rod};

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
    attempt: Option<AttemptId>,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let Tally { attempt, time, undos, assisted, win } = game.tally();
        Self {
            history: game.history().len(),
            made: game.moves().len(),
            time_ms: format::milliseconds(time),
            undos,
            assisted,
            win,
            attempt: Some(attempt),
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
        let whole = replayed.history().len() == self.history && self.made <= self.history;
        Decoded { value: replayed.restored(self.made, tally), whole }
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
