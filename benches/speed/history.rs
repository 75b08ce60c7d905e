//! A long history, and a long game.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::TempDir;

use crate::folders::{add_replays, history, nearly_won};
use crate::game::SMALL;
use crate::probe::{Probe, median};

const MANY: usize = 100_000;
const SHIFT_TAB: &str = "\x1b[Z";

pub fn scale() -> Result<()> {
    let (few, many) = (history(10)?, history(MANY)?);
    add_replays(&few, 10)?;
    add_replays(&many, MANY)?;
    opening(&many)?;
    saving([&few, &many])?;
    for (name, disks, wasted) in [("perfect, 20 disks", 20, 0), ("wasteful, 19 disks", 19, 475_713)]
    {
        let times = (0..5).map(|_| card(disks, wasted)).collect::<Result<_>>()?;
        println!("  a million moves' card, {name:<18} {:.0} ms", median(times));
    }
    Ok(())
}

fn opening(data: &TempDir) -> Result<()> {
    let [mut frame, mut at_once, mut later] = [const { Vec::new() }; 3];
    for _ in 0..20 {
        let mut game = Probe::game("", SMALL, data.path())?;
        frame.push(game.spawned.elapsed());
        game.send(SHIFT_TAB)?;
        game.read_until(b"perfect")?;
        at_once.push(game.spawned.elapsed());
        game.send("\t")?;
        game.drain(Duration::from_millis(100))?;
        let sent = Instant::now();
        game.send(SHIFT_TAB)?;
        game.read_until(b"perfect")?;
        later.push(sent.elapsed());
    }
    println!("  with 100,000 games: first frame           {:.1} ms", median(frame));
    println!("    from starting until Stats shows them    {:.0} ms", median(at_once));
    println!("    from the key, once they are read        {:.0} ms", median(later));
    Ok(())
}

/// From the winning key until its replay is on disk, and its record written after it.
fn saving(folders: [&TempDir; 2]) -> Result<()> {
    let mut games = Vec::new();
    for data in folders {
        let mut game = Probe::game("play 2 --no-animation", SMALL, data.path())?;
        game.drain(Duration::from_secs(1))?;
        games.push((game, data.path().join("records.jsonl"), Vec::new()));
    }
    for _ in 0..60 {
        for (game, records, times) in &mut games {
            game.send("r12132")?;
            game.drain(Duration::from_millis(50))?;
            let (before, sent) = (length(records)?, Instant::now());
            game.send("3")?;
            while length(records)? == before {
                game.drain(Duration::from_micros(50))?;
            }
            times.push(sent.elapsed());
            game.drain(Duration::from_millis(50))?;
        }
    }
    for (count, (_, _, times)) in ["10", "100,000"].into_iter().zip(games) {
        println!("  saving a win after {count:<7} games          {:.2} ms", median(times));
    }
    Ok(())
}

fn length(file: &Path) -> Result<u64> {
    Ok(fs::metadata(file)?.len())
}

fn card(disks: u8, wasted: usize) -> Result<Duration> {
    let data = nearly_won(disks, wasted)?;
    let mut game = Probe::game("--no-animation", SMALL, data.path())?;
    // Disk 1 makes the last move, from the start if the tower is odd and from the spare if even.
    game.send(if disks % 2 == 1 { "1" } else { "2" })?;
    game.drain(Duration::from_millis(200))?;
    let sent = Instant::now();
    game.send("3")?;
    game.read_until(b"went")?;
    Ok(sent.elapsed())
}
