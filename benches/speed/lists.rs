use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::probe::{HANOI, median, peak_mebibytes};

/// How long `command` takes to push its output through a pipe, and how many bytes that is.
fn through_a_pipe(command: &mut Command) -> Result<(Duration, usize)> {
    let (started, mut chunk, mut total) = (Instant::now(), vec![0; 1 << 17], 0);
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut pipe = child.stdout.take().context("no pipe")?;
    while let length @ 1.. = pipe.read(&mut chunk)? {
        total += length;
    }
    ensure!(child.wait()?.success());
    Ok((started.elapsed(), total))
}

pub fn solve() -> Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let (time, bytes) = through_a_pipe(Command::new(HANOI).args(["solve", "26"]))?;
        let count = format!("count={}", bytes.div_ceil(1 << 16));
        ours.push(time);
        theirs.push(
            through_a_pipe(Command::new("dd").args([
                "if=/dev/zero",
                "bs=64K",
                "status=none",
                &count,
            ]))?
            .0,
        );
    }
    let (ours, theirs) = (median(ours), median(theirs));
    let rate = f64::from(1 << 26) / ours / 1000.0;
    println!(
        "  solve 26: {ours:.0} ms, {rate:.0} million lines/s; dd: {theirs:.0} ms; ratio {:.2}",
        ours / theirs
    );
    for (disks, rules, format) in [
        ("17", "cyclic", "text"),
        ("16", "adjacent", "text"),
        ("16", "adjacent", "csv"),
        ("16", "adjacent", "jsonl"),
    ] {
        let args = ["solve", disks, "--rules", rules];
        let count = Command::new(HANOI).args(args).arg("--count").output()?.stdout;
        let moves: f64 = String::from_utf8(count)?.trim().parse()?;
        let run =
            |_| Ok(through_a_pipe(Command::new(HANOI).args(args).args(["--format", format]))?.0);
        let rate = moves / median((0..3).map(run).collect::<Result<_>>()?) / 1000.0;
        println!("  solve {disks} --rules {rules} --format {format}: {rate:.0} million lines/s");
    }
    Ok(())
}

pub fn check() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let list = scratch.path().join("moves");
    let numbered = "Step {n}: Move disk {disk} from rod {from} to rod {to}";
    let numbered_twice = "{n}. Move disk {disk} from {from} to {to} (move {n})";
    let classic = ["text", "pairs", "csv", "jsonl", numbered, numbered_twice]
        .map(|format| (["24", "--rules", "classic"], (1 << 24) - 1, format));
    let adjacent = (["15", "--rules", "adjacent"], 3_i32.pow(15) - 1, "text");
    for (puzzle, moves, format) in classic.into_iter().chain([adjacent]) {
        ensure!(
            Command::new(HANOI)
                .args(["solve", "--format", format])
                .args(puzzle)
                .stdout(File::create(&list)?)
                .status()?
                .success()
        );
        let (mut times, mut peak) = (Vec::new(), 0.0);
        for _ in 0..3 {
            let started = Instant::now();
            let mut child = Command::new(HANOI)
                .arg("check")
                .args(puzzle)
                .arg(&list)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            while child.try_wait()?.is_none() {
                peak = peak_mebibytes(&child).unwrap_or(0.0).max(peak);
                std::thread::sleep(Duration::from_millis(5));
            }
            ensure!(child.wait()?.success());
            times.push(started.elapsed());
        }
        println!(
            "  {:.1} million moves/s, {peak:.1} MiB at peak: {}, {format}",
            f64::from(moves) / median(times) / 1000.0,
            puzzle.join(" ")
        );
    }
    Ok(())
}
