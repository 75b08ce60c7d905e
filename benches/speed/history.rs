//! A long history, and a long game.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::{TempDir, tempdir};

use crate::folders::{history, nearly_won};
use crate::game::SMALL;
use crate::probe::{Probe, median};

const MANY: usize = 100_000;
const SHIFT_TAB: &str = "\x1b[Z";

pub fn scale() -> Result<()> {
    let (few, many) = (history(10)?, history(MANY)?);
    opening(&many)?;
    memory(&many)?;
    saving([&few, &many])?;
    leaving([&few, &many])?;
    for (name, disks, wasted) in [("perfect, 20 disks", 20, 0), ("wasteful, 19 disks", 19, 475_713)]
    {
        let times = (0..5).map(|_| card(disks, wasted)).collect::<Result<_>>()?;
        println!("  a million moves' card, {name:<18} {:.0} ms", median(times));
    }
    Ok(())
}

fn opening(data: &TempDir) -> Result<()> {
    let [mut at_once, mut later] = [const { Vec::new() }; 2];
    for _ in 0..20 {
        let mut game = Probe::game("", SMALL, data.path())?;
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
    println!("  100,000 games: from starting until Stats   {:.0} ms", median(at_once));
    println!("    from its key, later                     {:.0} ms", median(later));
    Ok(())
}

fn memory(many: &TempDir) -> Result<()> {
    for (name, data) in [("no history", &tempdir()?), ("100,000 games", many)] {
        let mut game = Probe::game("play 3", SMALL, data.path())?;
        let mut peak_after = |keys: &str| {
            game.send(keys)?;
            game.drain(Duration::from_secs(2))?;
            game.peak_mebibytes()
        };
        let in_play = peak_after("13123213212313")?;
        let in_stats = peak_after(&format!("{SHIFT_TAB}{}", "\x1b[F\x1b[C".repeat(10)))?;
        println!("  {name}: {in_play:.1} MiB after a win, {in_stats:.1} after every page of Stats");
    }
    Ok(())
}

/// From a key until its commit ends, which is when SQLite deletes its journal.
fn saving(folders: [&TempDir; 2]) -> Result<()> {
    for (count, data) in ["10", "100,000"].into_iter().zip(folders) {
        let mut game = Probe::game("play 5 --no-animation", SMALL, data.path())?;
        let written = || fs::metadata(data.path().join("hanoi.db"))?.modified();
        let mut times = Vec::new();
        for keys in ["12", "21"].into_iter().cycle().take(200) {
            game.drain(Duration::from_millis(30))?;
            let (before, sent) = (written()?, Instant::now());
            game.send(keys)?;
            while written()? == before || data.path().join("hanoi.db-journal").exists() {
                game.drain(Duration::from_micros(50))?;
            }
            times.push(sent.elapsed());
        }
        let most = times.iter().max().map_or(0.0, |most| most.as_secs_f64() * 1000.0);
        println!(
            "  saving a move after {count:<7} games  {:.1} ms, at most {most:.1}",
            median(times)
        );
    }
    Ok(())
}

/// From `q` until the process has checked the database, backed it up and ended.
fn leaving(folders: [&TempDir; 2]) -> Result<()> {
    for (count, data) in ["10", "100,000"].into_iter().zip(folders) {
        let leave = |_| {
            fs::remove_file(data.path().join("hanoi.backup.db"))?;
            let mut game = Probe::game("play 5 --no-animation", SMALL, data.path())?;
            game.send("1221")?;
            game.drain(Duration::from_millis(100))?;
            game.quit()
        };
        let times = (0..5).map(leave).collect::<Result<_>>()?;
        println!("  leaving with a backup, {count:<7} games  {:.0} ms", median(times));
    }
    Ok(())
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
