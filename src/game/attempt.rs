use std::time::Duration;

use jiff::Timestamp;

use super::{AttemptId, GameId, MoveTimes, Record, fingerprint};
use crate::puzzle::{Disk, IllegalMove, Move, Position, Puzzle, Rod};
use crate::solver::distance;

/// One attempt at a puzzle, with its undo history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    position: Position,
    /// The moves made, then those undone that redo can bring back.
    history: Vec<Move>,
    made: usize,
    /// Of the moves made. A game that was saved without times has them only for its latest moves.
    times: MoveTimes,
    /// How many moves had been made at each split, largest disk first.
    split_moves: Vec<usize>,
    tally: Tally,
}

/// The first moment at which a disk and all larger ones were home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub disk: Disk,
    pub time: Duration,
}

/// What a game remembers besides its moves. Undo rolls none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub attempt: AttemptId,
    pub time: Duration,
    pub undos: u64,
    pub assisted: bool,
    /// Given at the first win, so that winning again after an undo is the same game.
    pub win: Option<GameId>,
}

impl Game {
    /// A game that will not be saved, and so needs no id.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::begin(puzzle, AttemptId::default())
    }

    pub fn begin(puzzle: Puzzle, attempt: AttemptId) -> Self {
        let tally = Tally { attempt, ..Tally::default() };
        Self {
            puzzle,
            position: puzzle.start(),
            history: Vec::new(),
            made: 0,
            times: MoveTimes::default(),
            split_moves: Vec::new(),
            tally,
        }
    }

    /// Winds a freshly replayed game back to its first `made` moves, and gives it what else was
    /// saved. `times` are those of the latest moves, and none may be later than the tally's.
    pub fn restored(mut self, made: usize, times: MoveTimes, tally: Tally) -> Self {
        while self.made > made && self.undo().is_some() {}
        Self { times, tally, ..self }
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

    /// The moves made and the moves undone.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The time of every move made, unless the game began before times were kept.
    pub fn times(&self) -> Option<&MoveTimes> {
        (self.times.len() == self.made).then_some(&self.times)
    }

    /// As many times as are known, up to that of the last move made.
    pub fn latest_times(&self) -> &MoveTimes {
        &self.times
    }

    /// Largest disk first. A disk that starts at home has none, and undoing a move undoes its split.
    pub fn splits(&self) -> Vec<Split> {
        let (Some(times), Some(first)) = (self.times(), self.puzzle.largest_misplaced()) else {
            return Vec::new();
        };
        let disks = first.and_smaller().iter().rev();
        let split = |(disk, &made)| Split { disk, time: times.after(made) };
        disks.zip(&self.split_moves).map(split).collect()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Something that every move, undo and first help changes.
    pub fn state_of_play(&self) -> (Tally, usize) {
        (self.tally, self.made)
    }

    pub fn is_solved(&self) -> bool {
        self.position == self.puzzle.goal()
    }

    /// No move has been made, not even one that was undone.
    pub fn is_untouched(&self) -> bool {
        self.history.is_empty()
    }

    /// It holds moves that no win has put on record.
    pub fn is_under_way(&self) -> bool {
        !self.is_untouched() && !self.is_solved()
    }

    /// The same attempt with no play in between, whatever its clock says.
    pub fn stands_as(&self, other: &Self) -> bool {
        // A move that was undone and made again shows only in the count of undos.
        let point = |game: &Self| (game.made, game.history.len(), game.tally.undos);
        point(self) == point(other) && self.holds(other)
    }

    /// Whether this is the attempt `earlier`, with all its moves still in it.
    pub fn holds(&self, earlier: &Self) -> bool {
        self.tally.attempt == earlier.tally.attempt && self.history.starts_with(&earlier.history)
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.history.len()
    }

    /// The fewest moves in all that this game can still end with.
    pub fn best_finish(&self) -> u128 {
        self.made as u128 + u128::from(distance(self.remaining()))
    }

    pub fn play(&mut self, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        let step = self.position.play(from, to)?;
        self.forget_undone();
        self.history.push(step);
        self.count_move();
        Ok(step)
    }

    /// Takes a move back, and returns the move that did so.
    pub fn undo(&mut self) -> Option<Move> {
        let back = self.moves().last()?.reversed();
        self.position.apply(back).ok()?;
        self.made -= 1;
        self.times.pop();
        self.split_moves.retain(|&made| made <= self.made);
        self.tally.undos = self.tally.undos.saturating_add(1);
        Some(back)
    }

    pub fn redo(&mut self) -> Option<Move> {
        let step = *self.history.get(self.made)?;
        self.position.apply(step).ok()?;
        self.count_move();
        Some(step)
    }

    pub fn forget_undone(&mut self) {
        self.history.truncate(self.made);
    }

    pub fn add_time(&mut self, time: Duration) {
        self.tally.time = self.tally.time.saturating_add(time);
    }

    pub fn mark_assisted(&mut self) {
        self.tally.assisted = true;
    }

    /// The record of this game's win. `fresh` becomes its id unless it has been won before.
    pub fn record_win(&mut self, fresh: GameId, date: Timestamp) -> Record {
        let id = *self.tally.win.get_or_insert(fresh);
        self.record(id, date)
    }

    /// The record of the game as it stands.
    pub fn record(&self, id: GameId, date: Timestamp) -> Record {
        Record {
            id,
            date,
            puzzle: self.puzzle,
            moves: self.made as u64,
            shortest: distance(self.puzzle),
            time: self.tally.time,
            undos: self.tally.undos,
            assisted: self.tally.assisted,
            has_replay: true,
        }
    }

    /// The record of a game that has no place among the records, and so no id or date.
    pub fn figures(&self) -> Record {
        self.record(GameId(0), Timestamp::UNIX_EPOCH)
    }

    /// The id of this game while it is not won. It comes from the moves, so that two windows which
    /// leave the same game leave one entry.
    pub fn unsolved_id(&self) -> GameId {
        GameId(fingerprint(&self.tally.attempt.to_string(), &self.history))
    }

    fn count_move(&mut self) {
        self.made += 1;
        self.times.push(self.tally.time);

        // These disks were not home at the start, and now they and all larger ones are.
        let unsettled = |puzzle: Puzzle| puzzle.largest_misplaced().map_or(0, Disk::number);
        let settled = unsettled(self.puzzle).saturating_sub(unsettled(self.remaining()));
        while self.split_moves.len() < settled.into() {
            self.split_moves.push(self.made);
        }
    }
}
