//! One attempt at a puzzle: its moves, their times and its statistics.

mod figures;
mod identity;
mod times;

use std::time::Duration;

use jiff::Timestamp;

use super::{GameState, Record};
use crate::puzzle::{Disk, IllegalMove, Move, Position, Puzzle, Rod};
use crate::solver::distance;
pub use figures::{Category, Figures, Unfair};
pub use identity::{GameId, GameKind, SaveSlot};
pub use times::MoveTimes;

/// How many consecutive moves are checked for inhuman speed. A shorter game is checked as a whole when
/// it is won.
const PACE_MOVES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
    /// The moves made, then those undone that redo can bring back.
    history: Vec<Move>,
    made: usize,
    /// When each move was made. If the game was loaded from a save without times, only the moves made
    /// since then have one.
    times: MoveTimes,
    /// The move count at which each `Split` was reached, largest disk first.
    split_moves: Vec<usize>,
    meta: GameMeta,
}

/// The time at which a disk and all larger ones were first on their goal rods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub disk: Disk,
    pub time: Duration,
}

/// What a game remembers besides its moves. Undo rolls none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameMeta {
    pub id: GameId,
    pub kind: GameKind,
    /// The attempt that was restarted to make this one.
    pub replaces: Option<GameId>,
    /// Whether the player won, then undid the win and played on. If so, the original win still counts
    /// in the player's records, and this continuation does not.
    pub won_before: bool,
    pub time: Duration,
    pub undos: u64,
    pub assisted: bool,
    pub unfair: Option<Unfair>,
}

impl Game {
    /// A game that will not be saved, and so needs no id.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            position: puzzle.start(),
            history: Vec::new(),
            made: 0,
            times: MoveTimes::default(),
            split_moves: Vec::new(),
            meta: GameMeta::default(),
        }
    }

    /// Starts a game for a save slot. One taken over from autoplay starts as assisted, because autoplay
    /// has shown the solution.
    pub fn begin(SaveSlot { puzzle, kind }: SaveSlot, id: GameId) -> Self {
        let assisted = kind == GameKind::TakenOver;
        Self::new(puzzle).with_meta(GameMeta { id, kind, assisted, ..GameMeta::default() })
    }

    /// Finishes loading a game after all its saved moves are replayed. Moves beyond the first `made`
    /// are undone, ready for redo. `times` is dropped if it has more than `made` entries or runs past
    /// `meta.time`.
    pub fn restored(mut self, made: usize, times: MoveTimes, meta: GameMeta) -> Self {
        while self.made > made && self.undo().is_some() {}
        let are_possible = times.len() <= self.made && times.after(times.len()) <= meta.time;
        Self { times: if are_possible { times } else { MoveTimes::default() }, meta, ..self }
    }

    pub fn with_meta(self, meta: GameMeta) -> Self {
        Self { meta, ..self }
    }

    pub fn id(&self) -> GameId {
        self.meta.id
    }

    pub fn slot(&self) -> SaveSlot {
        SaveSlot { puzzle: self.puzzle, kind: self.meta.kind }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn remaining(&self) -> Puzzle {
        self.puzzle.starting_at(self.position)
    }

    pub fn moves(&self) -> &[Move] {
        &self.history[..self.made]
    }

    /// The moves made, followed by the undone moves that redo can bring back.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The time of each move. `None` if some have no time, as in a game from an old save.
    pub fn times(&self) -> Option<&MoveTimes> {
        (self.times.len() == self.made).then_some(&self.times)
    }

    /// The move times that are known. A game from an old save lacks those of its earlier moves.
    pub fn latest_times(&self) -> &MoveTimes {
        &self.times
    }

    /// The splits so far, largest disk first. Disks that never need to move have none, and undoing a
    /// move undoes its split.
    pub fn splits(&self) -> Vec<Split> {
        let (Some(times), Some(first)) = (self.times(), self.puzzle.largest_misplaced()) else {
            return Vec::new();
        };
        let disks = first.and_smaller().iter().rev();
        let split = |(disk, &made)| Split { disk, time: times.after(made) };
        disks.zip(&self.split_moves).map(split).collect()
    }

    pub fn meta(&self) -> GameMeta {
        self.meta
    }

    pub fn is_solved(&self) -> bool {
        self.position == self.puzzle.goal()
    }

    /// Whether no move has been made, not even one that was later undone.
    pub fn is_untouched(&self) -> bool {
        self.history.is_empty()
    }

    pub fn is_fresh(&self) -> bool {
        !self.has_started() && !self.meta.assisted
    }

    pub fn has_started(&self) -> bool {
        !self.is_untouched() || !self.meta.time.is_zero()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_untouched() && !self.is_solved()
    }

    /// All moves and undos so far, which tells which copy of an attempt is further on. Each undo adds
    /// two: one for itself, and one for the move that it took off `made`.
    pub fn steps(&self) -> u64 {
        self.meta.undos.saturating_mul(2).saturating_add(self.made as u64)
    }

    /// Whether Stats lists this game.
    pub fn is_on_record(&self) -> bool {
        self.meta.kind.is_in_play() && !self.meta.won_before && !self.is_untouched()
    }

    /// Merges in `stored`, the saved copy of this attempt, and returns whether the moves changed. A
    /// stored win replaces `self` entirely. Otherwise the copy that is won or further on supplies the
    /// moves, and an `assisted` or `unfair` mark on either is kept.
    pub fn catch_up(&mut self, stored: &Self) -> bool {
        let own = self.meta;
        let is_ahead = !stored.is_solved() && (self.is_solved() || self.steps() > stored.steps());
        let is_replaced = !is_ahead && (self.made != stored.made || self.history != stored.history);
        if !is_ahead {
            self.clone_from(stored);
        }
        if !stored.is_solved() {
            self.meta.assisted = own.assisted || stored.meta.assisted;
            self.meta.unfair = stored.meta.unfair.or(own.unfair);
        }
        if !self.is_solved() {
            self.meta.time = own.time.max(stored.meta.time);
        }
        is_replaced
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.history.len()
    }

    pub fn play(&mut self, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        let step = self.puzzle.rules().play(&mut self.position, from, to)?;
        self.history.truncate(self.made);
        self.history.push(step);
        self.count_move();
        Ok(step)
    }

    /// Undoes the last move, even against a one-way route, and returns the reverse move.
    pub fn undo(&mut self) -> Option<Move> {
        let back = self.moves().last()?.reversed();
        self.position = self.position.with(back.disk, back.to);
        self.made -= 1;
        self.times.pop();
        self.split_moves.retain(|&made| made <= self.made);
        self.meta.undos = self.meta.undos.saturating_add(1);
        Some(back)
    }

    /// Forgets the last move, as if it had never been made.
    pub fn unplay(&mut self) {
        let meta = self.meta;
        self.undo();
        self.history.truncate(self.made);
        self.meta = meta;
    }

    pub fn redo(&mut self) -> Option<Move> {
        let step = *self.history.get(self.made)?;
        self.position = self.position.with(step.disk, step.to);
        self.count_move();
        Some(step)
    }

    pub fn add_time(&mut self, time: Duration) {
        self.meta.time = self.meta.time.saturating_add(time);
    }

    pub fn mark_assisted(&mut self) {
        self.meta.assisted = true;
    }

    /// Marks the time as unable to set a record. If it is marked already, the first reason stays.
    pub fn mark_unfair(&mut self, reason: Unfair) {
        self.meta.unfair.get_or_insert(reason);
    }

    /// The game's statistics, with the time cut to whole milliseconds to match what is saved.
    pub fn figures(&self) -> Figures {
        let GameMeta { time, undos, assisted, unfair, .. } = self.meta;
        Figures {
            puzzle: self.puzzle,
            moves: self.made as u64,
            shortest: distance(self.puzzle),
            time: Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000),
            undos,
            assisted,
            unfair,
        }
    }

    pub fn record(&self, date: Timestamp) -> Record {
        let state = if self.is_solved() { GameState::Won } else { GameState::Unfinished };
        Record { id: self.id(), date, state, figures: self.figures(), has_replay: true }
    }

    fn count_move(&mut self) {
        self.made += 1;
        self.times.push(self.meta.time);
        let judged = if self.is_solved() { PACE_MOVES.min(self.made) } else { PACE_MOVES };
        if self.times.end_too_fast(judged) {
            self.mark_unfair(Unfair::TooFast);
        }

        // Record a split for each disk that is now on its goal rod along with all larger disks.
        let unsettled = |puzzle: Puzzle| puzzle.largest_misplaced().map_or(0, Disk::number);
        let settled = unsettled(self.puzzle).saturating_sub(unsettled(self.remaining()));
        while self.split_moves.len() < settled.into() {
            self.split_moves.push(self.made);
        }
    }
}
