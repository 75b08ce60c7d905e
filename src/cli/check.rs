use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;

use super::puzzle::Ends;
use super::{print, remark, show};
use crate::movelist::{self, Checked, Job, Replay, RodNames, Verdict};
use crate::puzzle::DiskCount;
use crate::solver::distance;
use crate::words::{counted, printable};

#[derive(Debug, Args)]
#[command(
    after_help = "Exit code: 0 if optimal or solved, 1 if unfinished or illegal, 2 if unreadable."
)]
pub struct Check {
    /// How many disks, from 1 to 64
    #[arg(allow_negative_numbers = true)]
    disks: DiskCount,
    /// The list of moves; a line may be up to 128 MiB [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    ends: Ends,
    /// What the list calls rods A, B and C
    #[arg(long, value_name = "X,Y,Z")]
    rods: Option<RodNames>,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let job =
            Job { puzzle: self.ends.puzzle(Some(self.disks))?, names: self.rods.as_ref(), keep: 0 };
        let checked = read(self.file.as_deref(), job)?;
        let code = ExitCode::from(u8::from(!checked.replay.verdict().reaches_goal()));
        match print(&if self.json { as_json(&checked) } else { as_text(&checked) }) {
            // A reader that left early must not turn a bad verdict into success.
            Err(error)
                if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) =>
            {
                Err(error)
            }
            _ => Ok(code),
        }
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Reads `file`, or standard input for none or `-`.
pub fn read(file: Option<&Path>, job: Job) -> Result<Checked> {
    let Some(path) = file.filter(|path| !is_stdin(path)) else {
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            remark("Type or paste the moves, and end with Ctrl-D (Ctrl-Z on Windows).");
        }
        return Ok(movelist::check(Metered::new(io::stdin().lock(), None, !is_typed), job)?);
    };
    let name = || printable(&path.to_string_lossy());
    let file = File::open(path).with_context(|| format!("cannot open {}", name()))?;
    let size = file.metadata().ok().map(|metadata| metadata.len()).filter(|&size| size > 0);
    movelist::check(Metered::new(file, size, true), job).with_context(name)
}

/// The illegal move that ended `replay`, as a sentence.
pub fn illegal_move(replay: &Replay) -> Option<String> {
    replay.illegal.map(|it| {
        let (number, line) = (it.place.number, it.place.line);
        format!("Move {number} (line {line}), from {} to {}: {}.", it.from, it.to, it.reason)
    })
}

fn as_text(Checked { replay, read_as, passed_over }: &Checked) -> String {
    let (verdict, moves) = (replay.verdict(), counted(replay.made, "move"));
    let (shortest, left) = (distance(replay.puzzle), distance(replay.remaining()));
    let headline = match verdict {
        Verdict::Optimal => format!("{moves}, the shortest possible."),
        Verdict::Solved => {
            format!("{moves}, {} wasted. The shortest is {shortest}.", replay.wasted())
        }
        Verdict::Unfinished => {
            let remain = if left == 1 { "remains" } else { "remain" };
            format!("after {moves}, at least {} {remain}.", counted(left, "move"))
        }
        Verdict::Illegal => illegal_move(replay).unwrap_or_default(),
    };
    let mut text = format!("{}: {headline}\n", verdict.name());
    let goal = replay.puzzle.goal().tower_rod();
    match (verdict, replay.solved_after, replay.position.tower_rod(), goal) {
        (Verdict::Optimal | Verdict::Solved, ..) => {}
        (_, Some(made), ..) => {
            text += &format!("It stood solved after move {made}, and went on.\n")
        }
        (Verdict::Unfinished, _, Some(rod), Some(goal))
            if replay.position != replay.puzzle.start() =>
        {
            text += &format!(
                "The tower stands on {rod}, but the goal is {goal}. If {rod} was meant, give --to {rod}.\n"
            );
        }
        _ => {}
    }
    if !verdict.reaches_goal() {
        let when =
            if verdict == Verdict::Illegal { "before the illegal move" } else { "at the end" };
        text += &format!("The rods {when}, from the bottom up:\n{}", show::rods(replay.position));
    }
    if let Some((place, step)) = replay.first_wasteful {
        text += &format!(
            "The first wasteful move is move {} (line {}): {step}.\n",
            place.number, place.line
        );
    }
    text + &format!("Read as: {read_as}. Passed over {}.\n", counted(*passed_over, "line"))
}

fn as_json(Checked { replay, read_as, passed_over }: &Checked) -> String {
    let first_wasteful =
        replay.first_wasteful.map(|(place, _)| json!({ "move": place.number, "line": place.line }));
    let illegal = replay.illegal.map(|it| {
        json!({ "move": it.place.number, "line": it.place.line, "reason": it.reason.to_string() })
    });
    let report = json!({
        "verdict": replay.verdict().name(),
        "moves": replay.made,
        "shortest": distance(replay.puzzle),
        "remaining": distance(replay.remaining()),
        "wasted": replay.wasted(),
        "position": replay.position.to_string(),
        "solved_after": replay.solved_after,
        "first_wasteful": first_wasteful,
        "illegal": illegal,
        "read_as": read_as,
        "passed_over": passed_over,
    });
    format!("{report}\n")
}

/// Shows on a terminal how far reading has come, once it has taken a while.
struct Metered<R> {
    input: R,
    size: Option<u64>,
    read: u64,
    /// `None` if nobody is watching.
    next_report: Option<Instant>,
    has_reported: bool,
}

impl<R> Metered<R> {
    const INTERVAL: Duration = Duration::from_millis(400);

    fn new(input: R, size: Option<u64>, wanted: bool) -> Self {
        let next_report =
            (wanted && io::stderr().is_terminal()).then(|| Instant::now() + Self::INTERVAL);
        Self { input, size, read: 0, next_report, has_reported: false }
    }
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.read += length as u64;
        if self.next_report.is_some_and(|due| due <= Instant::now()) {
            let share =
                self.size.map(|size| format!(" ({}%)", self.read * 100 / size)).unwrap_or_default();
            let _ = write!(io::stderr(), "\rChecking: {} MiB{share}", self.read >> 20);
            self.next_report = Some(Instant::now() + Self::INTERVAL);
            self.has_reported = true;
        }
        Ok(length)
    }
}

impl<R> Drop for Metered<R> {
    fn drop(&mut self) {
        if self.has_reported {
            let _ = write!(io::stderr(), "\r{:40}\r", "");
        }
    }
}
