use derive_more::Display;

use super::ParseError;

/// One of the three rods, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum Rod {
    /// The left rod, 0 in formulas.
    A,
    /// The middle rod, 1 in formulas.
    B,
    /// The right rod, 2 in formulas.
    C,
}

impl Rod {
    /// Every rod, from left to right.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// The rod that is neither `self` nor `other`. The two arguments must be different rods.
    pub(crate) fn third(self, other: Self) -> Self {
        Self::ALL[(6 - self.index() - other.index()) % 3]
    }

    /// The neighbour to the right, wrapping from C to A.
    pub(crate) fn right(self) -> Self {
        Self::ALL[(self.index() + 1) % 3]
    }

    /// The neighbour to the left, wrapping from A to C.
    pub(crate) fn left(self) -> Self {
        self.right().right()
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }
}

impl TryFrom<char> for Rod {
    type Error = ParseError;

    /// Accepts A, B and C in either case, and 1, 2 and 3.
    fn try_from(name: char) -> Result<Self, ParseError> {
        match name {
            'A' | 'a' | '1' => Ok(Self::A),
            'B' | 'b' | '2' => Ok(Self::B),
            'C' | 'c' | '3' => Ok(Self::C),
            _ => Err(ParseError::NotARod(name)),
        }
    }
}
