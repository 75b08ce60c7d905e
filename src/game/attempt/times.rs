use std::time::Duration;

/// An average gap between moves this short (25 a second) means a paste or a program, not a person.
const INHUMAN_GAP_MS: u32 = 1000 / 25;

/// The game's clock at each move, in milliseconds. A `u32` keeps a million moves small in memory, and
/// holds 49 days of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveTimes(Vec<u32>);

impl MoveTimes {
    /// Builds the times from the milliseconds between each move and the one before.
    pub fn from_gaps(gaps: impl IntoIterator<Item = u32>) -> Self {
        let mut clock = 0_u32;
        let advance = |gap| {
            clock = clock.saturating_add(gap);
            clock
        };
        Self(gaps.into_iter().map(advance).collect())
    }

    pub fn gaps(&self) -> impl Iterator<Item = u32> {
        let before = std::iter::once(&0).chain(&self.0);
        self.0.iter().zip(before).map(|(time, before)| time - before)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// What the clock showed once `made` moves had been made.
    pub fn after(&self, made: usize) -> Duration {
        Duration::from_millis(self.0[..made].last().map_or(0, |&time| time.into()))
    }

    /// How long the player took over the move at `index`, including time spent on undone moves.
    pub fn taken_by(&self, index: usize) -> Duration {
        self.after(index + 1) - self.after(index)
    }

    /// The index of the slowest move, the earliest in a tie, or `None` if all were instant. The opening
    /// move is left out, as its time was spent studying the puzzle.
    pub fn slowest(&self) -> Option<usize> {
        let timed = self.gaps().enumerate().skip(1).filter(|&(_, gap)| gap > 0);
        timed.min_by_key(|&(_, gap)| std::cmp::Reverse(gap)).map(|(index, _)| index)
    }

    /// How many moves had been made when the clock showed `clock`.
    pub fn made_by(&self, clock: Duration) -> usize {
        self.0.partition_point(|&time| u128::from(time) <= clock.as_millis())
    }

    /// Whether the last `count` moves came too fast for a person. False for fewer than two moves.
    pub(super) fn end_too_fast(&self, count: usize) -> bool {
        let Some([first, between @ .., last]) = self.0.rchunks_exact(count.max(1)).next() else {
            return false;
        };
        (last - first).div_ceil(INHUMAN_GAP_MS) as usize <= between.len() + 1
    }

    pub(super) fn push(&mut self, clock: Duration) {
        self.0.push(u32::try_from(clock.as_millis()).unwrap_or(u32::MAX));
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }
}
