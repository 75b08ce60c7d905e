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
    pub marked: Option<RangeInclusive<Disk>>,
    /// The rod on which a hint says to drop the disk.
    pub target: Option<Rod>,
}

impl Scene {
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
            marked: None,
            target: None,
        }
    }
}
