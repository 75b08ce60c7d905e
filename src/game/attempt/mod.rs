//! One attempt at a puzzle: its moves, their times, and the figures that they come to.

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

/// The pace is judged over any run of this many moves, or over the whole of a shorter game.
const PACE_MOVES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
    /// The moves made, then those undone that redo can bring back.
    history: Vec<Move>,
    made: usize,
    /// When each move was made. A game that was saved without times has them only for later moves.
    times: MoveTimes,
    /// How many moves had been made at each split, largest disk first.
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
    /// Whether this game continues from a win that was undone. If so, that win stays in the history and
    /// this game does not count.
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

    /// Winds a freshly replayed game back to its first `made` moves, and gives it what else was
    /// saved. `times` are those of the latest moves, and are dropped if they do not fit.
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

    /// The puzzle from here on.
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

    /// The time of every move made, unless the game began before times were kept.
    pub fn times(&self) -> Option<&MoveTimes> {
        (self.times.len() == self.made).then_some(&self.times)
    }

    /// The times of the latest moves, which may be fewer than all of them.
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

    /// Whether the game has had no move, no time and no help.
    pub fn is_fresh(&self) -> bool {
        !self.has_started() && !self.meta.assisted
    }

    pub fn has_started(&self) -> bool {
        !self.is_untouched() || !self.meta.time.is_zero()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_untouched() && !self.is_solved()
    }

    /// How far the attempt has been played. Every move adds one, and so does every undo.
    pub fn steps(&self) -> u64 {
        self.meta.undos.saturating_mul(2).saturating_add(self.made as u64)
    }

    /// Whether Stats lists this game.
    pub fn is_on_record(&self) -> bool {
        self.meta.kind.is_in_play() && !self.meta.won_before && !self.is_untouched()
    }

    /// Merges in the stored copy of this attempt, and returns whether its moves replaced these. A
    /// stored win always prevails. Otherwise this copy is kept if it is won or played further, and is
    /// assisted or unfair if either copy is.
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

    /// Keeps the earlier reason, if the time is already unfair.
    pub fn mark_unfair(&mut self, reason: Unfair) {
        self.meta.unfair.get_or_insert(reason);
    }

    /// The game's figures. The time is cut to whole milliseconds, as it is saved.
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

        // A split falls due for each disk that was misplaced at the start, once it and all larger
        // ones are home.
        let unsettled = |puzzle: Puzzle| puzzle.largest_misplaced().map_or(0, Disk::number);
        let settled = unsettled(self.puzzle).saturating_sub(unsettled(self.remaining()));
        while self.split_moves.len() < settled.into() {
            self.split_moves.push(self.made);
        }
    }
}
