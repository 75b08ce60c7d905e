use std::str::FromStr;

use derive_more::Display;

use super::ParseError;

/// A disk, numbered from 1 (the smallest) to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct Disk(u8);

impl Disk {
    /// Disk 1.
    pub const SMALLEST: Self = Self(1);

    /// Returns `None` outside 1 to 64.
    pub fn new(number: u8) -> Option<Self> {
        DiskCount::new(number).map(DiskCount::largest)
    }

    /// The number written on the disk.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The smallest disk in a bit set of disks, or `None` if the set is empty.
    pub(crate) fn smallest_in(set: u64) -> Option<Self> {
        (set != 0).then(|| Self(set.trailing_zeros() as u8 + 1))
    }

    pub(super) fn largest_in(set: u64) -> Option<Self> {
        set.checked_ilog2().map(|bit| Self(bit as u8 + 1))
    }

    /// This disk's bit in a set of disks, and in a binary move counter: 2^(number - 1).
    pub(crate) fn bit(self) -> u64 {
        1 << (self.0 - 1)
    }

    /// The tower made of this disk and every smaller one.
    pub(crate) fn and_smaller(self) -> DiskCount {
        DiskCount(self.0)
    }

    /// The tower of all smaller disks, or `None` for disk 1.
    pub(crate) fn smaller(self) -> Option<DiskCount> {
        self.and_smaller().fewer()
    }
}

/// The height of a tower: disks 1 to n, for n from 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct DiskCount(u8);

impl DiskCount {
    /// The tallest tower whose moves a `u64` can count.
    pub const MAX: Self = Self(64);

    /// The default number of disks.
    pub(crate) const USUAL: Self = Self(3);

    /// Returns `None` outside 1 to 64.
    pub const fn new(count: u8) -> Option<Self> {
        if count >= 1 && count <= Self::MAX.0 { Some(Self(count)) } else { None }
    }

    /// The count as a number.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The nearest valid count.
    pub(crate) fn clamped(count: u8) -> Self {
        Self(count.clamp(1, Self::MAX.0))
    }

    pub(crate) fn largest(self) -> Disk {
        Disk(self.0)
    }

    /// Each disk, smallest first.
    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = Disk> {
        (1..=self.0).map(Disk)
    }

    pub(crate) fn more(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub(crate) fn fewer(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    /// 2^n - 1, without the overflow of `1 << 64`. It is both the bit set of these disks and the fewest
    /// moves for their tower under the classic rules.
    pub(crate) fn all_ones(self) -> u64 {
        u64::MAX >> (64 - self.0)
    }
}

impl FromStr for DiskCount {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().ok().and_then(Self::new).ok_or(ParseError::DiskCount)
    }
}
