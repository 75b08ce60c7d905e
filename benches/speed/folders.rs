//! Data folders to measure against.

use std::fs;

use anyhow::Result;
use hanoi::puzzle::{DiskCount, Puzzle, Rod};
use hanoi::solver::Plan;
use itertools::Itertools;
use rusqlite::{Connection, params};
use tempfile::{TempDir, tempdir};

const GAP_MS: usize = 400;

/// A classic tower from A to C.
struct Attempt<'a> {
    disks: usize,
    state: &'static str,
    moves: &'a [String],
    assisted: bool,
}

/// Wins at 3 to 8 disks with their moves: a third of them perfect, a tenth with help, and a left
/// attempt for every tenth.
pub fn history(games: usize) -> Result<TempDir> {
    let wins = (3..=8).map(|disks| [0, 3, 6].map(|wasted| win(disks, wasted))).collect_vec();
    let left = circles(2);
    let attempts = (0..games).flat_map(|number| {
        let (disks, assisted) = (3 + number % 6, number % 10 == 9);
        let won =
            Attempt { disks, state: "won", moves: &wins[disks - 3][number / 6 % 3], assisted };
        assisted.then_some(Attempt { state: "left", moves: &left, ..won }).into_iter().chain([won])
    });
    folder(attempts)
}

/// Ten disks, with the smallest circled 100,002 times.
pub fn long_game() -> Result<TempDir> {
    folder([Attempt { disks: 10, state: "unfinished", moves: &circles(100_002), assisted: false }])
}

/// A tower that one move will finish, after `wasted` moves of its smallest disk.
pub fn nearly_won(disks: u8, wasted: usize) -> Result<TempDir> {
    let mut moves = win(disks, wasted);
    moves.pop();
    // With no earlier win, the result would have no chart to draw.
    let earlier = Attempt { disks: 3, state: "won", moves: &win(3, 0), assisted: false };
    folder([
        earlier,
        Attempt { disks: disks.into(), state: "unfinished", moves: &moves, assisted: false },
    ])
}

fn win(disks: u8, wasted: usize) -> Vec<String> {
    let tower = Puzzle::towers(DiskCount::new(disks).expect("1 to 64"), Rod::A, Rod::C);
    let mut moves = circles(wasted);
    moves.extend(Plan::new(tower).moves().map(|step| format!("{}{}", step.from, step.to)));
    moves
}

fn circles(moves: usize) -> Vec<String> {
    ["AB", "BC", "CA"].into_iter().cycle().take(moves).map(String::from).collect()
}

/// As the game leaves it, with a backup.
fn folder<'a>(attempts: impl IntoIterator<Item = Attempt<'a>>) -> Result<TempDir> {
    let data = tempdir()?;
    let db = Connection::open(data.path().join("hanoi.db"))?;
    db.execute_batch("BEGIN; PRAGMA user_version = 1")?;
    db.execute_batch(include_str!("../../src/store/schema.sql"))?;
    let mut insert = db.prepare(
        "INSERT INTO attempt VALUES (NULL, ?, '2026-01-01T12:00:00Z', ?, 'play', NULL, NULL, 0, \
         ?, ?, 'classic', ?, ?, 0, ?, NULL, ?, ?, ?, ?, ?)",
    )?;
    let mut rng = fastrand::Rng::with_seed(1);
    for Attempt { disks, state, moves, assisted } in attempts {
        let time_ms = moves.len() * GAP_MS + 10 * rng.usize(..1000);
        let is_scored = state == "won" && !assisted;
        insert.execute(params![
            format!("{:016x}", rng.u64(..)),
            state,
            "A".repeat(disks),
            "C".repeat(disks),
            moves.len(),
            time_ms,
            assisted,
            format!("{disks} classic"),
            is_scored && moves.len() == (1 << disks) - 1,
            is_scored.then_some(time_ms),
            moves.join(" "),
            moves.iter().map(|_| GAP_MS).join(" "),
        ])?;
    }
    db.execute_batch("COMMIT")?;
    fs::copy(data.path().join("hanoi.db"), data.path().join("hanoi.backup.db"))?;
    Ok(data)
}
