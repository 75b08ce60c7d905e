//! Reads a list of moves from a file or standard input, and defines the flags for doing so.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::metered::Metered;
use crate::cli::remark;
use crate::humanize::printable;
use crate::movelist::{self, Checked, Format, Job, RodNames};
use crate::puzzle::Puzzle;

// The flags that say how to read a list of moves. This is not a doc comment, because clap would print
// one as the command's help.
#[derive(Debug, Args)]
pub struct ListArgs {
    /// What the list calls rods A, B and C
    #[arg(long, value_name = "X,Y,Z")]
    rods: Option<RodNames>,
    /// How the list writes a move, where that is in doubt: text, pairs, csv, jsonl, or a template with n, disk, from and to in braces, as in "{from} -> {to}"
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    format: Option<Format>,
    /// Read only these lines of the list, as in 12-18
    #[arg(long, value_name = "FIRST-LAST", value_parser = parse_lines)]
    lines: Option<RangeInclusive<u64>>,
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

pub fn read(file: &Path, job: &Job) -> Result<Checked> {
    named(read_unnamed(file, job), file)
}

/// Like [`read`], but an error does not name the file.
pub fn read_unnamed(path: &Path, job: &Job) -> Result<Checked> {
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

pub fn named(checked: Result<Checked>, file: &Path) -> Result<Checked> {
    if is_stdin(file) { checked } else { checked.with_context(|| name(file)) }
}

pub fn name(file: &Path) -> String {
    printable(&file.to_string_lossy())
}
