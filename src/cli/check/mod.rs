//! `hanoi check`: a verdict on somebody's list of moves.

mod assumed;
mod input;

mod metered;
mod report;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;

use super::print;
use super::puzzle::Ends;
use crate::humanize::counted;
use crate::movelist::{Checked, Job};
use crate::puzzle::DiskCount;
pub use input::{ListArgs, is_stdin, read};
use input::{name, named, read_unnamed};
pub use report::illegal_move;
use report::{Grade, json_line};

#[derive(Debug, Args)]
#[command(
    after_help = "The exit code is 0 if the list solves the puzzle, 1 if it is unfinished or illegal, and 2 if it cannot be read. With several files it is the highest of theirs."
)]
pub struct CheckArgs {
    /// How many disks the list is for [default: 3, or as many as --from or --to names]
    #[arg(allow_negative_numbers = true)]
    disks: Option<OsString>,
    /// Files that each hold a list of moves, in almost any wording; several files get a line of output each [default: standard input]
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

impl CheckArgs {
    pub fn run(self) -> Result<ExitCode> {
        let (disks, files) = self.disks_and_files()?;
        let is_size_assumed = disks.or(self.ends.disk_count()).is_none();
        let job = Job { is_size_assumed, ..self.list.job(self.ends.puzzle(disks)?)? };
        let worst = match &files[..] {
            [file] => self.check_one(file, &job)?,
            _ => self.mark(&files, &job)?,
        };
        Ok(worst.exit_code())
    }

    /// Splits the positional arguments. The first is the disk count if it is a number, else a file.
    fn disks_and_files(&self) -> Result<(Option<DiskCount>, Vec<PathBuf>)> {
        let mut files = self.files.clone();
        let mut disks = None;
        if let Some(first) = &self.disks {
            let text = first.to_string_lossy();
            if text.parse::<f64>().is_ok_and(f64::is_finite) {
                let invalid = |error| anyhow!("invalid value '{text}' for '[DISKS]': {error}");
                disks = Some(text.parse().map_err(invalid)?);
            } else {
                files.insert(0, first.into());
            }
        }
        if files.is_empty() {
            files.push("-".into());
        }
        Ok((disks, files))
    }

    /// Checks one list of moves. If the list seems meant for another number of disks, a warning is put
    /// in the result's `remark` field.
    fn read(&self, file: &Path, job: &Job) -> Result<Checked> {
        let mut checked = read_unnamed(file, job)?;
        if let Some(size) = checked.other_size {
            let (_, files) = self.disks_and_files()?;
            checked.remark = Some(assumed::notice(size, file, &files));
        }
        Ok(checked)
    }

    fn check_one(&self, file: &Path, job: &Job) -> Result<Grade> {
        let checked = self.read(file, job);
        if self.json {
            say(&json_line(file, &checked))?;
        }
        let checked = named(checked, file)?;
        if !self.json {
            say(&report::as_text(&checked))?;
        }
        Ok(Grade::Read(checked.playthrough.verdict()))
    }

    fn mark(&self, files: &[PathBuf], job: &Job) -> Result<Grade> {
        let width = files.iter().map(|file| name(file).chars().count()).max().unwrap_or(0);
        let mut counts = BTreeMap::<Grade, usize>::new();
        for file in files {
            let checked = self.read(file, job);
            let grade = Grade::of(&checked);
            *counts.entry(grade).or_default() += 1;
            if self.json {
                say(&json_line(file, &checked))?;
            } else {
                let summary = report::summary(&checked);
                say(&format!("{:width$}  {:10}  {summary}\n", name(file), grade.to_string()))?;
            }
        }
        if !self.json {
            let parts: Vec<String> =
                counts.iter().map(|(grade, count)| format!("{count} {grade}")).collect();
            say(&format!("{}: {}.\n", counted(files.len() as u64, "file"), parts.join(", ")))?;
        }
        Ok(counts.into_keys().max().unwrap_or(Grade::Unreadable))
    }
}

/// Prints `text`, ignoring a broken pipe. If that error reached `main`, the exit code would be 0 even
/// for a list that failed the check.
fn say(text: &str) -> Result<()> {
    let Err(error) = print(text) else { return Ok(()) };
    let has_left = error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe);
    if has_left { Ok(()) } else { Err(error) }
}
