//! How many moves a tower of each height takes between any two rods.

use std::sync::OnceLock;

use super::{Transfer, Way};
use crate::puzzle::{DiskCount, Rod, Rules};

/// The moves needed to transfer one tower, indexed by source rod and then by target rod.
type Between = [[u64; 3]; 3];

/// The move counts of tower transfers under one set of rules. A count that overflows saturates at
/// `u64::MAX`, so it never beats a real one.
#[derive(Debug)]
pub(super) struct Lengths {
    pub rules: Rules,
    /// Indexed by the tower's height, from 0.
    towers: Vec<Between>,
}

impl Lengths {
    /// The table for `rules`, computed on first use and then cached.
    pub fn under(rules: Rules) -> &'static Self {
        static TABLES: [OnceLock<Lengths>; Rules::INDICES] =
            [const { OnceLock::new() }; Rules::INDICES];
        TABLES[rules.index()].get_or_init(|| Self::new(rules))
    }

    pub fn of_tower(&self, disks: DiskCount, from: Rod, to: Rod) -> u64 {
        self.towers[usize::from(disks.get())][from.index()][to.index()]
    }

    /// The number of moves from `way.disk`'s first move to its last, including smaller disks' moves.
    pub fn of_way(&self, way: Way) -> u64 {
        if way.is_round { self.of_smaller(way, way.to, way.from).saturating_add(2) } else { 1 }
    }

    /// Like [`Self::of_way`], plus the moves that stack the smaller disks back on the disk.
    pub fn of_way_and_stacking(&self, way: Way) -> u64 {
        self.of_way(way).saturating_add(self.of_smaller(way, way.aside_after(), way.to))
    }

    fn of_smaller(&self, way: Way, from: Rod, to: Rod) -> u64 {
        self.towers[usize::from(way.disk.number() - 1)][from.index()][to.index()]
    }

    fn new(rules: Rules) -> Self {
        let mut lengths = Self { rules, towers: vec![Between::default()] };
        for disk in DiskCount::MAX.iter() {
            let length = |from: Rod, to: Rod| {
                let way = Transfer { disks: disk.and_smaller(), from, to, rules }.way();
                let clearing = lengths.of_smaller(way, from, way.aside_before());
                clearing.saturating_add(lengths.of_way_and_stacking(way))
            };
            let between = Rod::ALL
                .map(|from| Rod::ALL.map(|to| if from == to { 0 } else { length(from, to) }));
            lengths.towers.push(between);
        }
        lengths
    }
}
