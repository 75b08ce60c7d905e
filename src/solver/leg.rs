use super::Transfer;
use crate::puzzle::{Move, Position};

/// One piece of a plan, or of a transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    Single(Move),
    Tower(Transfer),
}

impl Leg {
    pub fn distance(self) -> u64 {
        match self {
            Self::Single(_) => 1,
            Self::Tower(tower) => tower.distance(),
        }
    }

    /// The leg's move `nth`, counting from 1.
    pub fn move_at(self, nth: u64) -> Move {
        match self {
            Self::Single(step) => step,
            Self::Tower(tower) => tower.move_at(nth),
        }
    }

    /// Finds the leg that holds move `number` of `legs`, and the move's number within that leg. Both
    /// numbers count from 1.
    pub(super) fn locate(legs: impl IntoIterator<Item = Self>, number: u64) -> Option<(Self, u64)> {
        let mut before = number.checked_sub(1)?;
        for leg in legs {
            match before.checked_sub(leg.distance()) {
                Some(rest) => before = rest,
                None => return Some((leg, before + 1)),
            }
        }
        None
    }

    /// The position after playing `made` moves of `legs` from `position`. `None` past their end.
    pub(super) fn follow(
        legs: impl IntoIterator<Item = Self>,
        mut made: u64,
        mut position: Position,
    ) -> Option<Position> {
        for leg in legs {
            position = match leg {
                _ if made == 0 => break,
                Self::Single(step) => position.with(step.disk, step.to),
                Self::Tower(tower) if made < tower.distance() => {
                    tower.position_after(made, position)
                }
                Self::Tower(tower) => position.with_tower(tower.disks, tower.to),
            };
            made = made.saturating_sub(leg.distance());
        }
        (made == 0).then_some(position)
    }

    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Single(step) => Self::Single(step.reversed()),
            Self::Tower(Transfer { disks, from, to, rules }) => {
                Self::Tower(Transfer { disks, from: to, to: from, rules: rules.reversed() })
            }
        }
    }
}
