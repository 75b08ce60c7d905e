//! How one attempt is written, in any file that holds one: a summary, and its moves as text.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::milliseconds;
use crate::game::{Figures, Game, GameId, MoveTimes, Tally, Unfair};
use crate::puzzle::{Move, Puzzle, Rod};
use crate::solver::distance;
use crate::store::disk::Decoded;

#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    /// How many moves there are. Those past `made` are undone.
    history: usize,
    made: usize,
    time_ms: u64,
    undos: u64,
    assisted: bool,
    /// The separate id that earlier releases gave a win. If present, it is used instead of
    /// `attempt`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<GameId>,
    #[serde(default)]
    pub attempt: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unfair: Option<Unfair>,
    /// The time before each move made, for as many of the latest as it is known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gaps_ms: Vec<u32>,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        Self { gaps_ms: game.latest_times().gaps().collect(), ..Self::without_times(game) }
    }

    pub fn without_times(game: &Game) -> Self {
        let Tally { id, time, undos, assisted, unfair, .. } = game.tally();
        Self {
            history: game.history().len(),
            made: game.moves().len(),
            time_ms: milliseconds(time),
            undos,
            assisted,
            id: None,
            attempt: Some(id),
            unfair,
            gaps_ms: Vec::new(),
        }
    }

    pub fn stopped(self) -> Self {
        Self { unfair: self.unfair.or(Some(Unfair::Stopped)), ..self }
    }

    pub fn figures(&self, puzzle: Puzzle) -> Figures {
        let Self { undos, assisted, unfair, .. } = *self;
        let (moves, time) = (self.made as u64, Duration::from_millis(self.time_ms));
        Figures { puzzle, moves, shortest: distance(puzzle), time, undos, assisted, unfair }
    }

    /// Completes a game whose moves have just been replayed.
    pub fn restore(&self, replayed: Game) -> Decoded<Game> {
        let Self { undos, assisted, unfair, .. } = *self;
        let time = Duration::from_millis(self.time_ms);
        let id = self.id.or(self.attempt).unwrap_or_else(|| made_up_id(&replayed, self.time_ms));
        let tally = Tally { id, time, undos, assisted, unfair, ..Tally::default() };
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

/// For a game that was saved without an id. Every window makes up the same one.
pub fn made_up_id(game: &Game, time_ms: u64) -> GameId {
    fingerprint(&format!("{} {time_ms}", game.puzzle().start()), game.history())
}

/// The id that earlier releases listed a left game under, and that it keeps.
pub fn id_from_moves(game: &Game) -> GameId {
    fingerprint(&game.id().to_string(), game.history())
}

/// A 64-bit FNV-1a hash of `text` and then `moves`. The standard library's hash may change.
fn fingerprint(text: &str, moves: &[Move]) -> GameId {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let letters = moves.iter().flat_map(|step| [step.from.letter(), step.to.letter()]);
    let stir = |hash: u64, letter| (hash ^ u64::from(letter)).wrapping_mul(PRIME);
    GameId(text.chars().chain(letters).fold(OFFSET_BASIS, stir))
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
