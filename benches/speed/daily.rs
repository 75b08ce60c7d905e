use anyhow::Result;
use tempfile::tempdir;

use crate::game::SMALL;
use crate::probe::{HANOI, Probe, median};

/// The time to the calendar's first frame, which includes finding that weekday's stock of puzzles.
pub fn deals() -> Result<()> {
    let data = tempdir()?;
    for (day, name) in (21..).zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) {
        let start = |_| {
            let args = format!("daily --date 2026-12-{day}");
            let mut game = Probe::spawn(HANOI, &args, SMALL, data.path())?;
            game.require_in_frame(b"shortest")?;
            Ok(game.spawned.elapsed())
        };
        println!("  {name} {:.1} ms", median((0..20).map(start).collect::<Result<_>>()?));
    }
    Ok(())
}
