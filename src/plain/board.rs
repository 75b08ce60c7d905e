//! A puzzle and its disks, in words.

use itertools::Itertools;

use super::speech::{Kind, Speech};
use crate::puzzle::{Disk, Position, Puzzle, Rod};
use crate::sentences::open_routes;
use crate::words::counted;

/// From this many disks in a row, `20 down to 4` is quicker to hear.
const SHORTEST_RANGE: usize = 6;

/// `3 disks, from A to C`.
pub fn heading(puzzle: Puzzle) -> String {
    let disks = counted(puzzle.disk_count().get(), "disk");
    let ends = match (puzzle.start().tower_rod(), puzzle.goal().tower_rod()) {
        (Some(from), Some(to)) => format!("{disks}, from {from} to {to}"),
        (None, Some(to)) => format!("{disks}, scrambled, to {to}"),
        (_, None) => format!("{disks}, to a scrambled goal"),
    };
    // The routes are said with the board, so a list of them would be heard twice.
    match puzzle.rules() {
        rules if rules.are_all_open() => ends,
        rules => format!("{ends}, under {} rules", rules.name().unwrap_or("other")),
    }
}

/// `A: 3 2 1. B: empty. C: empty.`
pub fn rods(position: Position) -> String {
    Rod::ALL.iter().map(|&rod| format!("{rod}: {}.", stack(position, rod))).join(" ")
}

pub fn goal(goal: Position) -> String {
    match goal.tower_rod() {
        Some(rod) => format!("Goal: all on {rod}."),
        None => format!("Goal: {}", rods(goal)),
    }
}

impl Speech {
    /// The disks at the start of `puzzle`, a goal that a rod's name cannot give, and the routes if any
    /// is closed.
    pub(super) fn show(&mut self, puzzle: Puzzle) {
        self.show_after("", puzzle);
    }

    pub(super) fn show_after(&mut self, caption: &str, puzzle: Puzzle) {
        self.push(Kind::Board(puzzle), format!("{caption} {}", rods(puzzle.start())));
        self.lines_of(puzzle.goal().tower_rod().is_none().then(|| goal(puzzle.goal())));
        self.lines_of(open_routes(puzzle.rules()));
    }
}

/// From the bottom up.
fn stack(position: Position, rod: Rod) -> String {
    let disks: Vec<Disk> = position.stack(rod).collect();
    let runs = disks.chunk_by(|below, above| below.number() == above.number() + 1);
    let mut words = runs.map(|run| match run {
        [bottom, .., top] if run.len() >= SHORTEST_RANGE => format!("{bottom} down to {top},"),
        _ => run.iter().join(" "),
    });
    if disks.is_empty() { "empty".into() } else { words.join(" ").trim_end_matches(',').into() }
}
