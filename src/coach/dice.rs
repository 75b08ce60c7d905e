//! Random numbers that are the same on every machine and in every release, so that friends get the same
//! puzzles. A library's generator could change its sequence; this one must not.

use crate::puzzle::{DiskCount, Position, Rod};

/// The SplitMix64 generator of Steele, Lea and Flood.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let stir = |bits: u64, shift: u32| bits ^ (bits >> shift);
        let once = stir(self.0, 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let twice = stir(once, 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        stir(twice, 31)
    }

    /// `choices` must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.roll() % choices.len() as u64) as usize]
    }

    pub fn rod(&mut self) -> Rod {
        self.pick(&Rod::ALL)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut rolled: Vec<_> = items.into_iter().map(|item| (self.roll(), item)).collect();
        rolled.sort_by_key(|&(roll, _)| roll);
        rolled.into_iter().map(|(_, item)| item).collect()
    }

    /// A random position that is not one whole tower, unless there is only one disk.
    pub fn scramble(&mut self, disks: DiskCount) -> Position {
        loop {
            let position = Position::from_fn(disks, |_| self.rod());
            if position.tower_rod().is_none() || disks.get() == 1 {
                return position;
            }
        }
    }
}
