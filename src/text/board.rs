//! A puzzle and its disks, in words.

use itertools::Itertools;

use super::{PartKind, Sentence, Speech};
use crate::coach::Rung;
use crate::humanize::{counted, other_rules};
use crate::puzzle::{Disk, Position, Puzzle, Rod, Rules};

pub const ONE_RULE: &str = "Never put a disk on a smaller one.";
pub const SHORTEST_WAY: &str = "That is the shortest way.";
/// How plain mode's description of a board is to be understood.
pub const HOW_RODS_ARE_READ: &str =
    "Each rod is read from the bottom up, and 1 is the smallest disk.";
pub const TYPE_A_MOVE: &str = "Type a move, such as ac, or help.";
/// A run of at least this many consecutive disks is said as a range, as in `20 down to 4`.
const SHORTEST_RANGE: usize = 6;

pub fn aim(puzzle: Puzzle) -> String {
    match (puzzle.start().tower_rod(), puzzle.goal().tower_rod()) {
        (Some(_), Some(rod)) => format!("Move the tower to {rod}."),
        (None, Some(rod)) => format!("Stack them all on {rod}."),
        (_, None) => "Make the board match the goal.".into(),
    }
}

/// What `rules` close, as in `Closed from B to A.` `None` if they close nothing.
pub fn routes(rules: Rules) -> Option<Sentence> {
    let words = |(from, to)| match rules.is_open(to, from) {
        true => Some(format!("from {from} to {to}")),
        false => (from < to).then(|| format!("between {from} and {to}")),
    };
    match rules {
        Rules::CLASSIC => None,
        Rules::CYCLIC => Some("Disks go only from A to B to C to A.".into()),
        _ => Some(
            format!("Closed {}.", rules.closed_routes().filter_map(words).join(", and ")).into(),
        ),
    }
}

/// The footer's label for the key that changes from `rules` to the next set.
pub fn next_rules_label(rules: Rules) -> &'static str {
    match rules.next() {
        Rules::CLASSIC => "open all routes",
        _ if rules.are_all_open() => "close routes",
        _ => "other routes",
    }
}

/// `3 disks   A → C` for the header, and a shorter wording for a small window.
pub fn puzzle_title(puzzle: Puzzle) -> [String; 2] {
    let disks = counted(puzzle.disk_count().get(), "disk");
    let [start, goal] = [puzzle.start(), puzzle.goal()]
        .map(|position| position.tower_rod().map_or("scramble".into(), |rod| rod.to_string()));
    // Show a variant's name instead of `A → C`. Beside a name such as "all but A to C", the arrow would
    // look like part of the rule.
    let detail = other_rules(puzzle.rules()).unwrap_or(format!("{start} → {goal}"));
    [format!("{disks}   {detail}"), disks]
}

/// `puzzle 20 of 48` for the header, and a shorter wording for a small window.
pub fn rung_title(rung: Rung) -> [String; 2] {
    let place = format!("{} of {}", rung.number(), Rung::COUNT);
    [format!("puzzle {place}"), place]
}

/// Describes a puzzle in a phrase, such as `3 disks, from A to C`.
pub fn puzzle_heading(puzzle: Puzzle) -> String {
    let disks = counted(puzzle.disk_count().get(), "disk");
    let ends = match (puzzle.start().tower_rod(), puzzle.goal().tower_rod()) {
        (Some(from), Some(to)) => format!("{disks}, from {from} to {to}"),
        (None, Some(to)) => format!("{disks}, scrambled, to {to}"),
        (_, None) => format!("{disks}, to a scrambled goal"),
    };
    // Give only the rules' name, as plain mode already gives the closed routes with the board.
    match puzzle.rules() {
        rules if rules.are_all_open() => ends,
        rules => format!("{ends}, under {} rules", rules.name().unwrap_or("other")),
    }
}

/// Lists each rod's disks from the bottom up, as in `On A, 3 2 1. On B, nothing. On C, nothing.`
fn rods(position: Position) -> String {
    Rod::ALL.iter().map(|&rod| format!("On {rod}, {}.", stack(position, rod))).join(" ")
}

pub fn goal_words(goal: Position) -> String {
    match goal.tower_rod() {
        Some(rod) => format!("The goal is {rod}."),
        None => format!("The goal is this. {}", rods(goal)),
    }
}

impl Speech {
    /// Describes the start position of `puzzle`. Adds the goal unless it is a single tower, and the
    /// closed routes if there are any.
    pub fn show(&mut self, puzzle: Puzzle) {
        self.show_after("", puzzle);
    }

    pub fn show_after(&mut self, caption: &str, puzzle: Puzzle) {
        self.push(PartKind::Board(puzzle), format!("{caption} {}", rods(puzzle.start())));
        self.lines_of(puzzle.goal().tower_rod().is_none().then(|| goal_words(puzzle.goal())));
        self.lines_of(routes(puzzle.rules()));
    }
}

/// The disks on `rod` in words, from the bottom up.
fn stack(position: Position, rod: Rod) -> String {
    let disks: Vec<Disk> = position.stack(rod).collect();
    let runs = disks.chunk_by(|below, above| below.number() == above.number() + 1);
    let mut words = runs.map(|run| match run {
        [bottom, .., top] if run.len() >= SHORTEST_RANGE => format!("{bottom} down to {top},"),
        _ => run.iter().join(" "),
    });
    if disks.is_empty() { "nothing".into() } else { words.join(" ").trim_end_matches(',').into() }
}
