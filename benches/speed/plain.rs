use std::time::Instant;

use anyhow::Result;
use tempfile::tempdir;

use crate::game::SMALL;
use crate::probe::{HANOI, Probe, median};

const PROMPT: &[u8] = b"\n> ";

pub fn replies() -> Result<()> {
    let data = tempdir()?;
    let open = |args: &str| -> Result<Probe> {
        let mut game = Probe::spawn(HANOI, &format!("{args} --plain"), SMALL, data.path())?;
        game.read_until(PROMPT)?;
        Ok(game)
    };
    let starts = (0..100).map(|_| Ok(open("")?.spawned.elapsed())).collect::<Result<_>>()?;
    println!("  {:<26} {:.2} ms", "first prompt", median(starts));

    for (name, args, lines) in [
        ("a move, 64 disks", "play 64", &["ab\n", "ba\n"][..]),
        ("why, 64 disks", "watch 64 --at 37% --explain recursion", &["why\n"]),
        ("why, 40 cyclic", "watch 40 --rules cyclic --at 37% --explain recursion", &["why\n"]),
    ] {
        let mut game = open(args)?;
        let time = |line: &&str| {
            let sent = Instant::now();
            game.send(line)?;
            game.read_until(PROMPT)?;
            Ok(sent.elapsed())
        };
        let times = lines.iter().cycle().take(1000).map(time).collect::<Result<_>>()?;
        println!("  {name:<26} {:.2} ms", median(times));
    }
    Ok(())
}
