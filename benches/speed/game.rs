use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::tempdir;

use crate::folders::{history, long_game};
use crate::probe::{END_OF_FRAME, HANOI, Probe, median};

pub const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (200, 60);
const STILL: &str = "--no-animation";
/// Where Debian's ncurses-examples puts it.
const NCURSES_HANOI: &str = "/usr/libexec/ncurses-examples/hanoi";

pub fn start() -> Result<()> {
    let (empty, history, long_game) = (tempdir()?, history(100_000)?, long_game()?);
    let mut times = [const { Vec::new() }; 4];
    let mut with_arguments = Vec::new();
    // The history's first frame has to be the whole screen, with the best to beat on it.
    Probe::spawn(HANOI, "", SMALL, history.path())?.require_in_frame(b"Best")?;
    // Taking turns spreads any drift of the machine over all of them.
    for _ in 0..100 {
        for (data, times) in [&empty, &history, &long_game].into_iter().zip(&mut times) {
            times.push(Probe::game("", SMALL, data.path())?.spawned.elapsed());
        }
        with_arguments.push(Probe::game("play 3", SMALL, tempdir()?.path())?.spawned.elapsed());
        if Path::new(NCURSES_HANOI).exists() {
            let mut rival = Probe::spawn(NCURSES_HANOI, "", SMALL, empty.path())?;
            rival.read_until(b"to quit")?;
            times[3].push(rival.spawned.elapsed());
        }
    }
    let [fresh, history, long_game, rival] = times;
    let (fresh, history) = (median(fresh), median(history));
    println!("  first frame                {fresh:.2} ms");
    println!("  as hanoi play 3            {:.2} ms", median(with_arguments));
    println!("  with 100,000 games         {history:.2} ms");
    println!("  with a 100,000-move game   {:.2} ms", median(long_game));
    match (!rival.is_empty()).then(|| median(rival)) {
        Some(rival) => {
            let [fresh, history] = [fresh / rival, history / rival];
            println!(
                "  ncurses' hanoi             {rival:.2} ms; ratios {fresh:.2} and {history:.2}"
            )
        }
        None => println!("  install ncurses-examples to compare with its hanoi"),
    }
    Ok(())
}

pub fn keys() -> Result<()> {
    let (data, long_game) = (tempdir()?, long_game()?);
    let scrambled = format!("--from {} --to {}", &"ABC".repeat(22)[..64], &"CAB".repeat(22)[..64]);
    for size in [SMALL, LARGE] {
        println!("  {}x{}, median and 99th percentile:", size.0, size.1);
        let mut game = Probe::game(
            &format!("watch {scrambled} --at 37% --paused --explain parity {STILL}"),
            size,
            data.path(),
        )?;
        for name in ["Odd and even", "Recursion", "Code", "Bits", "Map", "no explanation"] {
            time_keys(&format!("64 disks, {name}"), &mut game, &["\x1b[C"])?;
            game.send("e")?;
        }
        let cyclic =
            format!("watch 40 --rules cyclic --at 37% --paused --explain recursion {STILL}");
        let mut game = Probe::game(&cyclic, size, data.path())?;
        for name in ["Recursion", "Code", "Map"] {
            time_keys(&format!("40 cyclic, {name}"), &mut game, &["\x1b[C"])?;
            game.send("e")?;
        }
        let mut game = Probe::game(STILL, size, long_game.path())?;
        time_keys("100,000 moves in", &mut game, &["1", "2", "2", "1"])?;
        game.send("ee")?;
        time_keys("the same, with its Map", &mut game, &["1", "2", "2", "1"])?;
    }
    Ok(())
}

fn time_keys(name: &str, game: &mut Probe, keys: &[&str]) -> Result<()> {
    game.drain(Duration::from_millis(50))?;
    let mut times = Vec::new();
    for key in keys.iter().cycle().take(1000) {
        // Longer than a frame takes, or one that a save has caused would pass for this key's.
        game.drain(Duration::from_millis(3))?;
        let sent = Instant::now();
        game.send(key)?;
        game.read_until(END_OF_FRAME)?;
        times.push(sent.elapsed());
    }
    times.sort();
    let slow = times[990].as_secs_f64() * 1000.0;
    println!("    {name:<26} {:.2} ms  {slow:.2} ms", median(times));
    Ok(())
}

pub fn load() -> Result<()> {
    let (empty, history, period) = (tempdir()?, history(100_000)?, Duration::from_secs(5));
    for (name, args, keys, size, data) in [
        ("waiting", "", "", SMALL, &empty),
        ("waiting, clock running", "play 5", "13", SMALL, &empty),
        ("waiting, 100,000 games", "", "", SMALL, &history),
        ("full speed, 80x24", "watch 64 --speed 2e18 --explain bits", "", SMALL, &empty),
        ("full speed, 200x60, Map", "watch 64 --speed 2e18 --explain map", "", LARGE, &empty),
        ("10 moves/s, 200x60, Map", "watch 64 --speed 10 --explain map", "", LARGE, &empty),
    ] {
        let mut game = Probe::game(args, size, data.path())?;
        game.send(keys)?;
        game.drain(Duration::from_millis(500))?;
        let before = game.cpu()?;
        game.drain(period)?;
        let share = (game.cpu()? - before).div_duration_f64(period) * 100.0;
        println!("  {name:<26} {share:.3}% of a core, {:.1} MiB at peak", game.peak_mebibytes()?);
    }
    Ok(())
}

pub fn flight() -> Result<()> {
    let (data, period) = (tempdir()?, Duration::from_secs(10));
    for (name, args, size) in [
        ("200x60, Bits and Map", "watch 8 --speed 3 --explain bits", LARGE),
        ("200x60, Code and Bits", "watch 8 --speed 3 --explain code", LARGE),
        ("200x60, no explanation", "watch 8 --speed 3 --explain none", LARGE),
        ("200x60, zen", "watch 8 --speed 3 --zen --loop", LARGE),
        ("200x60, zen, 3 disks", "watch 3 --speed 3 --zen --loop", LARGE),
        ("200x60, cyclic, Code", "watch 8 --speed 3 --rules cyclic --explain code", LARGE),
        ("200x60, adjacent, Map", "watch 8 --speed 3 --rules adjacent --explain map", LARGE),
        ("80x24, Bits", "watch 8 --speed 3 --explain bits", SMALL),
    ] {
        let mut game = Probe::game(args, size, data.path())?;
        game.drain(Duration::from_millis(500))?;
        let before = game.cpu()?;
        let frames = game.frames(period)?;
        let share = (game.cpu()? - before).div_duration_f64(period) * 100.0;
        let rate = frames.len() as f64 / period.as_secs_f64();
        let gap = median(frames.windows(2).map(|pair| pair[1] - pair[0]).collect());
        println!(
            "  {name:<26} {rate:.1} frames a second, {gap:.1} ms apart, {share:.1}% of a core"
        );
    }
    Ok(())
}

pub fn output() -> Result<()> {
    println!("  KB a move, mean and most: animated; not animated; in Watch; in zen");
    for (size, disks) in [(SMALL, 3), (SMALL, 4), (SMALL, 5), (SMALL, 8), (LARGE, 3), (LARGE, 8)] {
        print!("  {}x{}, {disks} disks:", size.0, size.1);
        for flag in ["", STILL] {
            print_sizes(played_moves(&format!("play {disks} {flag}"), size)?);
        }
        for flag in ["", "--zen"] {
            print_sizes(watched_moves(&format!("watch {disks} {flag}"), size)?);
        }
        println!();
    }
    print!("  80x24, a perfect game's last move and card, animated and not:");
    for flag in ["", STILL] {
        print!("  {:.1}", winning_move(flag)? as f64 / 1000.0);
    }
    println!();
    Ok(())
}

/// The bytes from the last lift of a perfect game until the screen is still.
fn winning_move(flag: &str) -> Result<usize> {
    let data = tempdir()?;
    let mut game = Probe::game(&format!("play 3 {flag}"), SMALL, data.path())?;
    game.send("131232132123")?;
    game.drain(Duration::from_millis(500))?;
    game.send("1")?;
    let lift = game.drain(Duration::from_millis(150))?;
    game.send("3")?;
    Ok(lift + game.drain(Duration::from_secs(2))?)
}

/// The bytes of a tower's first six moves, a key at a time.
fn played_moves(args: &str, size: (u16, u16)) -> Result<Vec<usize>> {
    let data = tempdir()?;
    let mut game = Probe::game(args, size, data.path())?;
    let mut bytes_of = |keys: &str| {
        game.send(&keys[..1])?;
        let lift = game.drain(Duration::from_millis(150))?;
        game.send(&keys[1..])?;
        Ok(lift + game.drain(Duration::from_millis(300))?)
    };
    ["13", "12", "32", "13", "21", "23"].into_iter().map(&mut bytes_of).collect()
}

/// The same in autoplay, at its usual two moves a second.
fn watched_moves(args: &str, size: (u16, u16)) -> Result<Vec<usize>> {
    let data = tempdir()?;
    let mut game = Probe::game(args, size, data.path())?;
    game.drain(Duration::from_millis(490))?;
    (0..6).map(|_| game.drain(Duration::from_millis(500))).collect()
}

fn print_sizes(bytes: Vec<usize>) {
    let mean = bytes.iter().sum::<usize>() / bytes.len();
    let most = bytes.into_iter().max().unwrap_or(0);
    print!("  {:.1} {:.1};", mean as f64 / 1000.0, most as f64 / 1000.0);
}
