mod metered;
mod report;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use serde_json::json;

use super::puzzle::Ends;
use super::{print, remark};
use crate::movelist::{self, Checked, Format, Job, RodNames};
use crate::puzzle::{DiskCount, Puzzle};
use crate::words::{counted, printable};
use metered::Metered;
pub use report::illegal_move;

const UNREADABLE: &str = "unreadable";
/// In the order of the total, each with its exit code.
const VERDICTS: [(&str, u8); 5] =
    [("optimal", 0), ("solved", 0), ("unfinished", 1), ("illegal", 1), (UNREADABLE, 2)];

#[derive(Debug, Args)]
#[command(
    after_help = "Exit code: 0 if optimal or solved, 1 if unfinished or illegal, 2 if unreadable. Of several files, the worst."
)]
pub struct Check {
    /// How many disks, from 1 to 64 [default: as many as a position names, or 3]
    #[arg(allow_negative_numbers = true)]
    disks: Option<OsString>,
    /// The lists of moves; several get a row each [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    list: ListArgs,
    /// Print each verdict as a line of JSON
    #[arg(long)]
    json: bool,
}

/// How to read a list, where its shape does not say.
#[derive(Debug, Args)]
pub struct ListArgs {
    /// What the list calls rods A, B and C
    #[arg(long, value_name = "X,Y,Z")]
    rods: Option<RodNames>,
    /// Read exactly the lines that match: text, pairs, csv, jsonl, or a template with {n}, {disk}, {from} and {to}
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    format: Option<Format>,
    /// Read only the moves on these lines
    #[arg(long, value_name = "FIRST-LAST", value_parser = parse_lines)]
    lines: Option<RangeInclusive<u64>>,
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let (disks, files) = self.disks_and_files()?;
        let job = self.list.job(self.ends.puzzle(disks)?)?;
        let verdicts = match &files[..] {
            [file] => vec![self.check_one(file, &job)?],
            _ => self.mark(&files, &job)?,
        };
        let codes =
            VERDICTS.iter().filter(|(name, _)| verdicts.contains(name)).map(|(_, code)| *code);
        Ok(ExitCode::from(codes.max().unwrap_or(0)))
    }

    /// The first argument is a file unless it looks like a number.
    fn disks_and_files(&self) -> Result<(Option<DiskCount>, Vec<PathBuf>)> {
        let mut files = self.files.clone();
        let number = self
            .disks
            .as_ref()
            .and_then(|it| it.to_str())
            .filter(|it| it.parse::<f64>().is_ok_and(f64::is_finite));
        let disks = number.map(|it| {
            it.parse().map_err(|error| anyhow!("invalid value '{it}' for '[DISKS]': {error}"))
        });
        if disks.is_none() {
            files.splice(..0, self.disks.iter().map(PathBuf::from));
        }
        if files.is_empty() {
            files.push("-".into());
        }
        Ok((disks.transpose()?, files))
    }

    fn check_one(&self, file: &Path, job: &Job) -> Result<&'static str> {
        let checked = read_unnamed(file, job);
        if self.json {
            say(&json_line(file, &checked))?;
        }
        let checked = named(checked, file)?;
        if !self.json {
            say(&report::as_text(&checked))?;
        }
        Ok(checked.replay.verdict().name())
    }

    fn mark(&self, files: &[PathBuf], job: &Job) -> Result<Vec<&'static str>> {
        let width = files.iter().map(|file| name(file).chars().count()).max().unwrap_or(0);
        let mut verdicts = Vec::new();
        for file in files {
            let checked = read_unnamed(file, job);
            let (verdict, summary) = match &checked {
                Ok(Checked { replay, remark, .. }) => {
                    let remark = remark.as_ref().map_or(String::new(), |it| format!(" {it}"));
                    (replay.verdict().name(), report::headline(replay) + &remark)
                }
                Err(reason) => (UNREADABLE, format!("{reason:#}")),
            };
            say(&if self.json {
                json_line(file, &checked)
            } else {
                format!("{:width$}  {verdict:10}  {summary}\n", name(file))
            })?;
            verdicts.push(verdict);
        }
        if !self.json {
            let count = |(name, _): &(&str, u8)| {
                let count = verdicts.iter().filter(|it| *it == name).count();
                (count > 0).then(|| format!("{count} {name}"))
            };
            let counts: Vec<String> = VERDICTS.iter().filter_map(count).collect();
            say(&format!("{}: {}.\n", counted(files.len() as u64, "file"), counts.join(", ")))?;
        }
        Ok(verdicts)
    }
}

impl ListArgs {
    pub fn is_given(&self) -> bool {
        self.rods.is_some() || self.format.is_some() || self.lines.is_some()
    }

    pub fn job(&self, puzzle: Puzzle) -> Result<Job<'_>> {
        ensure!(
            self.format.as_ref().is_none_or(Format::has_rods),
            "--format needs both {{from}} and {{to}}"
        );
        let job = Job::new(puzzle, self.rods.as_ref());
        Ok(Job {
            format: self.format.as_ref(),
            lines: self.lines.clone().unwrap_or(job.lines),
            ..job
        })
    }
}

fn parse_lines(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("give the first and the last line, counted from 1, as in 12-18"),
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Reads `file`, or standard input for `-`.
pub fn read(file: &Path, job: &Job) -> Result<Checked> {
    named(read_unnamed(file, job), file)
}

fn read_unnamed(path: &Path, job: &Job) -> Result<Checked> {
    if is_stdin(path) {
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            remark("Type or paste the moves, and end with Ctrl-D (Ctrl-Z on Windows).");
        }
        return movelist::check(Metered::new(io::stdin().lock(), None, !is_typed), job);
    }
    let file = File::open(path).context("cannot open it")?;
    let size = file.metadata().ok().map(|metadata| metadata.len()).filter(|&size| size > 0);
    movelist::check(Metered::new(file, size, true), job)
}

fn named(checked: Result<Checked>, file: &Path) -> Result<Checked> {
    if is_stdin(file) { checked } else { checked.with_context(|| name(file)) }
}

fn name(file: &Path) -> String {
    printable(&file.to_string_lossy())
}

fn json_line(file: &Path, checked: &Result<Checked>) -> String {
    let mut object = match checked {
        Ok(checked) => report::as_json(checked),
        Err(reason) => json!({ "verdict": UNREADABLE, "reason": format!("{reason:#}") }),
    };
    object["file"] = file.to_string_lossy().into();
    // JSON escapes only the control characters below a space.
    let escaped = |symbol: char| match symbol.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(symbol)),
    };
    object.to_string().chars().map(escaped).collect::<String>() + "\n"
}

/// A reader that has left early must not turn a bad verdict into success.
fn say(text: &str) -> Result<()> {
    match print(text) {
        Err(error)
            if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) =>
        {
            Err(error)
        }
        _ => Ok(()),
    }
}
