use std::str::FromStr;

use derive_more::Display;

use super::{Disk, DiskCount, ParseError, Rod};

/// Where every disk is. Disks on a rod are always in order, so every position is legal.
///
/// As text it is one letter per disk, smallest first: `CCA` has disks 1 and 2 on C, and 3 on A.
#[derive(Clone, Copy, derive_more::Debug, Display, PartialEq, Eq, Hash)]
#[display("{}", self.letters())]
#[debug("{self}")]
pub struct Position {
    /// The set of disks on each rod, with disk 1 in the lowest bit.
    rods: [u64; 3],
}

impl Position {
    /// Every disk on one rod.
    pub fn tower(disks: DiskCount, rod: Rod) -> Self {
        let mut rods = [0; 3];
        rods[rod.index()] = disks.all_ones();
        Self { rods }
    }

    /// Puts each disk on the rod that `rod_of` names for it, smallest first.
    pub fn from_fn(disks: DiskCount, mut rod_of: impl FnMut(Disk) -> Rod) -> Self {
        let mut rods = [0; 3];
        for disk in disks.iter() {
            rods[rod_of(disk).index()] |= disk.bit();
        }
        Self { rods }
    }

    /// How many disks there are on all rods together.
    pub fn disk_count(self) -> DiskCount {
        let [a, b, c] = self.rods;
        DiskCount::clamped((a | b | c).trailing_ones() as u8)
    }

    /// The smallest disk on `rod`, which is the only one that can leave it.
    pub fn top(self, rod: Rod) -> Option<Disk> {
        Disk::smallest_in(self.rods[rod.index()])
    }

    /// The disks on `rod`, from the bottom up.
    pub fn stack(self, rod: Rod) -> impl DoubleEndedIterator<Item = Disk> {
        let on_rod = self.rods[rod.index()];
        self.disk_count().iter().rev().filter(move |disk| on_rod & disk.bit() != 0)
    }

    /// The rod that holds `disk`. The disk must exist in this position.
    pub(crate) fn rod_of(self, disk: Disk) -> Rod {
        let holds = |rod: Rod| usize::from(self.rods[rod.index()] & disk.bit() != 0);
        Rod::ALL[holds(Rod::B) + 2 * holds(Rod::C)]
    }

    /// The rod that holds every disk, if one does.
    pub(crate) fn tower_rod(self) -> Option<Rod> {
        self.gathered_on(self.disk_count())
    }

    /// The rod that holds all of disks 1 to `disks`, if they are on one rod.
    pub(crate) fn gathered_on(self, disks: DiskCount) -> Option<Rod> {
        let rod = self.rod_of(Disk::SMALLEST);
        (self.pile_on(rod) >= Some(disks)).then_some(rod)
    }

    /// The unbroken run of disks 1, 2, 3... on top of `rod`.
    pub(crate) fn pile_on(self, rod: Rod) -> Option<DiskCount> {
        DiskCount::new(self.rods[rod.index()].trailing_ones() as u8)
    }

    pub(super) fn largest_difference(self, other: Self) -> Option<Disk> {
        Disk::largest_in((self.rods[0] ^ other.rods[0]) | (self.rods[1] ^ other.rods[1]))
    }

    /// Puts `disk` on `rod` without checking the rules. To make a move in a game, use `play`.
    pub(crate) fn with(mut self, disk: Disk, rod: Rod) -> Self {
        self.rods = self.rods.map(|set| set & !disk.bit());
        self.rods[rod.index()] |= disk.bit();
        self
    }

    /// Puts disks 1 to `disks` on `rod`.
    pub(crate) fn with_tower(mut self, disks: DiskCount, rod: Rod) -> Self {
        self.rods = self.rods.map(|set| set & !disks.all_ones());
        self.rods[rod.index()] |= disks.all_ones();
        self
    }

    fn letters(self) -> String {
        self.disk_count().iter().map(|disk| self.rod_of(disk).letter()).collect()
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let count = u8::try_from(text.chars().count()).ok().and_then(DiskCount::new);
        let disks = count.ok_or(ParseError::DiskCount)?;
        disks
            .iter()
            .zip(text.chars())
            .try_fold(Self::tower(disks, Rod::A), |position, (disk, letter)| {
                Ok(position.with(disk, letter.try_into()?))
            })
    }
}
