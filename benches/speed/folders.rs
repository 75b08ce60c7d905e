//! Data folders to measure against.

use std::fs;

use anyhow::Result;
use hanoi::puzzle::{DiskCount, Puzzle, Rod};
use hanoi::solver::Plan;
use serde_json::json;
use tempfile::{TempDir, tempdir};

/// Wins at 3 to 8 disks, a tenth of them with help, and a left attempt for every tenth.
pub fn history(games: usize) -> Result<TempDir> {
    let [mut records, mut helped, mut left] = ["records", "helped", "left"].map(header);
    for number in 0..games {
        let (id, disks, date) = (format!("{number:016x}"), 3 + number % 6, "2026-01-01T12:00:00Z");
        let (start, goal, shortest) = ("A".repeat(disks), "C".repeat(disks), (1 << disks) - 1);
        let assisted = number % 10 == 9;
        let record = json!({
            "id": id, "date": date, "start": start, "goal": goal, "moves": shortest + number % 5,
            "shortest": shortest, "time_ms": 9000 + number, "undos": 0, "assisted": assisted,
            "has_replay": true,
        });
        records += &format!("{record}\n");
        if assisted {
            helped += &format!("{}\n", json!({ "attempt": id }));
            let attempt = json!({ "left": {
                "date": date, "start": start, "goal": goal, "history": 2, "made": 2, "time_ms": 500,
                "undos": 0, "assisted": false, "attempt": id, "replay": format!("f{number:015x}"),
            }});
            left += &format!("{attempt}\n");
        }
    }
    let data = tempdir()?;
    for (name, text) in [("records", records), ("helped", helped), ("left", left)] {
        fs::write(data.path().join(name).with_extension("jsonl"), text)?;
    }
    Ok(data)
}

/// An empty replay for each of `games` wins. Only their number can slow a save.
pub fn add_replays(data: &TempDir, games: usize) -> Result<()> {
    let folder = data.path().join("replays");
    fs::create_dir(&folder)?;
    // The first is the best at 3 disks, which the game would read.
    Ok((1..games).try_for_each(|id| fs::write(folder.join(format!("{id:016x}.jsonl")), ""))?)
}

/// Ten disks, with the smallest circled 100,002 times.
pub fn long_game() -> Result<TempDir> {
    unfinished(10, &circles(100_002))
}

/// A tower that one move will finish, after `wasted` moves of its smallest disk.
pub fn nearly_won(disks: u8, wasted: usize) -> Result<TempDir> {
    let tower = Puzzle::towers(DiskCount::new(disks).expect("1 to 64"), Rod::A, Rod::C);
    let mut moves = circles(wasted);
    moves.extend(Plan::new(tower).moves().map(|step| format!("{}{}", step.from, step.to)));
    moves.pop();
    unfinished(disks.into(), &moves)
}

fn circles(moves: usize) -> Vec<String> {
    ["AB", "BC", "CA"].into_iter().cycle().take(moves).map(String::from).collect()
}

fn unfinished(disks: usize, moves: &[String]) -> Result<TempDir> {
    let made = moves.len();
    let summary = json!({ "game": {
        "history": made, "made": made, "time_ms": made * 400, "undos": 0, "assisted": false,
        "gaps_ms": (0..made).map(|index| 200 + index % 200).collect::<Vec<_>>(),
    }});
    let lines = moves.chunks(20).map(|line| format!("{}\n", json!({ "moves": line.join(" ") })));
    let text = format!("{}{summary}\n{}", header("game"), lines.collect::<String>());
    let data = tempdir()?;
    let name = format!("games/{}-{}.jsonl", "A".repeat(disks), "C".repeat(disks));
    fs::create_dir(data.path().join("games"))?;
    fs::write(data.path().join(name), text)?;
    Ok(data)
}

fn header(kind: &str) -> String {
    format!("{}\n", json!({ "hanoi": kind, "version": 1 }))
}
