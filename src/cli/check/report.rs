//! Formats a verdict as a full report, as one row of a table of files, or as JSON.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::show;
use crate::humanize::{counted, printable, span};
use crate::movelist::{Checked, Playthrough, Verdict};
use crate::solver::distance;

/// The result of checking one file. The variants are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum Grade {
    Read(Verdict),
    #[display("unreadable")]
    Unreadable,
}

impl Grade {
    pub fn of(checked: &Result<Checked>) -> Self {
        checked
            .as_ref()
            .map_or(Self::Unreadable, |checked| Self::Read(checked.playthrough.verdict()))
    }

    pub fn exit_code(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Read(verdict) if verdict.reaches_goal() => 0,
            Self::Read(_) => 1,
            Self::Unreadable => 2,
        })
    }
}

pub fn illegal_move(playthrough: &Playthrough) -> Option<String> {
    playthrough.illegal.map(|illegal| {
        let (number, line) = (illegal.place.number, illegal.place.line);
        format!(
            "Move {number} (line {line}), from {} to {}: {}.",
            illegal.from, illegal.to, illegal.reason
        )
    })
}

/// The text that follows the file's name and verdict, when several files are checked.
pub fn summary(checked: &Result<Checked>) -> String {
    checked
        .as_ref()
        .map_or_else(|reason| format!("{reason:#}"), |checked| opening(checked).join(" "))
}

/// The report's first sentences: the headline and any remark. A warning about the number of disks goes
/// first, since the verdict depends on that number.
fn opening(Checked { playthrough, remark, other_size, .. }: &Checked) -> Vec<String> {
    let mut sentences: Vec<String> =
        [headline(playthrough)].into_iter().chain(remark.clone()).collect();
    if other_size.is_some() {
        sentences.reverse();
    }
    sentences
}

/// The sentence that follows the verdict's name, as in `7 moves, the shortest possible.`
fn headline(playthrough: &Playthrough) -> String {
    let moves = counted(playthrough.made, "move");
    let shortest = distance(playthrough.puzzle);
    let left = distance(playthrough.remaining());
    match playthrough.verdict() {
        Verdict::Optimal => format!("{moves}, the shortest possible."),
        Verdict::Solved => {
            format!("{moves}, {} wasted. The shortest is {shortest}.", playthrough.wasted())
        }
        Verdict::Unfinished => {
            let remain = if left == 1 { "remains" } else { "remain" };
            format!("after {moves}, at least {} {remain}.", counted(left, "move"))
        }
        Verdict::Illegal => illegal_move(playthrough).unwrap_or_default(),
    }
}

pub fn as_text(checked: &Checked) -> String {
    let Checked { playthrough, lines, read_as, passed_over, .. } = checked;
    let verdict = playthrough.verdict();
    let mut text = format!("{verdict}: {}\n", opening(checked).join("\n"));
    let goal = playthrough.puzzle.goal().tower_rod();
    match (verdict, playthrough.solved_after, playthrough.position.tower_rod(), goal) {
        (Verdict::Optimal | Verdict::Solved, ..) => {}
        (_, Some(made), ..) => {
            text += &format!("It stood solved after move {made}, and went on.\n")
        }
        (Verdict::Unfinished, _, Some(rod), Some(goal))
            if playthrough.position != playthrough.puzzle.start() =>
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
        text +=
            &format!("The rods {when}, from the bottom up:\n{}", show::rods(playthrough.position));
    }
    if let Some((place, step)) = playthrough.first_wasteful {
        text += &format!(
            "The first wasteful move is move {} (line {}): {step}.\n",
            place.number, place.line
        );
    }
    text += &format!("Read as: {read_as}. Passed over {}.\n", counted(*passed_over, "line"));
    if let Some(lines) = lines {
        let noun = if lines.start() == lines.end() { "line" } else { "lines" };
        text += &format!("The moves are on {noun} {}.\n", span(lines.start(), lines.end()));
    }
    text
}

fn as_json(Checked { playthrough, lines, read_as, passed_over, remark, .. }: &Checked) -> Value {
    let first_wasteful = playthrough
        .first_wasteful
        .map(|(place, _)| json!({ "move": place.number, "line": place.line }));
    let illegal = playthrough.illegal.map(|illegal| {
        json!({ "move": illegal.place.number, "line": illegal.place.line, "reason": illegal.reason.to_string() })
    });
    json!({
        "verdict": playthrough.verdict().to_string(),
        "moves": playthrough.made,
        "shortest": distance(playthrough.puzzle),
        "remaining": distance(playthrough.remaining()),
        "wasted": playthrough.wasted(),
        "position": playthrough.position.to_string(),
        "solved_after": playthrough.solved_after,
        "first_wasteful": first_wasteful,
        "illegal": illegal,
        "read_as": read_as,
        "passed_over": passed_over,
        "lines": lines.as_ref().map(|lines| json!({ "first": lines.start(), "last": lines.end() })),
        "remark": remark,
    })
}

pub fn json_line(file: &Path, checked: &Result<Checked>) -> String {
    let mut object = match checked {
        Ok(checked) => as_json(checked),
        Err(reason) => {
            json!({ "verdict": Grade::Unreadable.to_string(), "reason": format!("{reason:#}") })
        }
    };
    object["file"] = file.to_string_lossy().into();
    // serde_json escapes only the controls below U+0020, so escape the other unprintable characters.
    let escaped = |symbol: char| match symbol.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(symbol)),
    };
    object.to_string().chars().map(escaped).collect::<String>() + "\n"
}
