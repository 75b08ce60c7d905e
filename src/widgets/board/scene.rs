//! What the board shows.

use std::ops::RangeInclusive;

use super::Animation;
use crate::puzzle::{Disk, DiskCount, Position, Puzzle, Rod, Rules};

#[derive(Clone, Debug)]
pub struct Scene {
    pub position: Position,
    pub goal: Position,
    pub rules: Rules,
    pub animation: Animation,
    /// The rod that the arrow keys or the mouse are on.
    pub cursor: Option<Rod>,
    /// The rods to mark as illegal places to drop the lifted disk.
    pub refusing: Vec<Rod>,
    /// How many of the smallest disks move too fast to follow, and are drawn as a blur.
    pub blurred: Option<DiskCount>,
    /// Whether to draw the rods bare, so that a paused game cannot be studied.
    pub hides_disks: bool,
    pub marked: Option<RangeInclusive<Disk>>,
    /// The rod on which a hint says to drop the disk.
    pub target: Option<Rod>,
}

impl Scene {
    /// A scramble of five disks, to illustrate a page that has no puzzle of its own.
    pub fn sample() -> Self {
        let disks = DiskCount::clamped(5);
        let scattered = Position::from_fn(disks, |disk| Rod::ALL[usize::from(disk.number() % 3)]);
        Self::still(Puzzle::classic(disks).starting_at(scattered))
    }

    pub fn still(puzzle: Puzzle) -> Self {
        let animation = Animation::default();
        Self {
            position: puzzle.start(),
            goal: puzzle.goal(),
            rules: puzzle.rules(),
            animation,
            cursor: None,
            refusing: Vec::new(),
            blurred: None,
            hides_disks: false,
            marked: None,
            target: None,
        }
    }
}
