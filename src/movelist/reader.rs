//! Reads a whole list, and refuses it rather than guess.

use std::fmt;
use std::io::{self, Read};

use super::clause::{Clause, Content, End, Snag};
use super::clues::lists_a_position;
use super::lines::Lines;
use super::memo::Memo;
use super::parser::parse;
use super::reading::{Extras, Meaning, Misfit, Reading};
use super::record::SpreadMove;
use super::table::Columns;
use super::tokens::Tokens;
use super::{Replay, RodNames};
use crate::puzzle::Puzzle;
use crate::words::printable;

const EXAMPLE: &str =
    "A line such as \"Move disk 1 from A to C\", \"A -> C\" or \"1 3\" would be read";
const COMMENT: &str = "If it is no move, put \"# \" in front of it";

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub puzzle: Puzzle,
    pub names: Option<&'a RodNames>,
    /// How many moves to keep. Reading stops once that many are kept, unless it is 0.
    pub keep: usize,
}

pub struct Checked {
    pub replay: Replay,
    /// How the list was understood, in words.
    pub read_as: String,
    /// Lines that were neither blank nor moves.
    pub passed_over: u64,
}

#[derive(Debug)]
pub enum Unreadable {
    Input(io::Error),
    /// The line's number, its start, and what would settle it.
    Line(u64, String, String),
    /// The same, for the first move of a list with two readings.
    Ambiguous(u64, String, &'static str),
    NoMoves,
}

struct Reader<'a> {
    job: Job<'a>,
    /// Never empty: the last reading to fail stays, and `misfit` is set.
    readings: Vec<Reading>,
    misfit: Option<String>,
    table: Option<Columns>,
    memo: Memo,
    /// The first move, which the others must resemble, and its line.
    first: Option<Clause>,
    first_line: (u64, String),
    latest: Option<Meaning>,
    /// A number alone amid pairs, and the moves before it. Only as a closing total is it harmless.
    doubt: Option<(u64, Unreadable)>,
    moves: u64,
    passed_over: u64,
}

pub fn check(input: impl Read, job: Job) -> Result<Checked, Unreadable> {
    let mut reader = Reader {
        job,
        readings: vec![Reading::new(Replay::new(job.puzzle, job.keep))],
        misfit: None,
        table: None,
        memo: Memo::new(job.names),
        first: None,
        first_line: (0, String::new()),
        latest: None,
        doubt: None,
        moves: 0,
        passed_over: 0,
    };
    let mut lines = Lines::new(input);
    let mut record: Option<SpreadMove> = None;
    // What follows an illegal move cannot change the verdict.
    while !reader.is_decided()
        && let Some((number, line)) = lines.next_line().map_err(Unreadable::Input)?
    {
        if record.is_none() && reader.recall(number, line) {
            continue;
        }
        let text = line.trim_ascii();
        if text.is_empty() || record.as_mut().is_some_and(|record| record.absorbs(text, job.names))
        {
            continue;
        }
        if let Some(ended) = record.take() {
            reader.read(ended.line, &ended.text)?;
            if SpreadMove::is_closed_by(text) {
                continue;
            }
        }
        record = SpreadMove::opened_by(text, number);
        if record.is_none() {
            reader.read(number, line)?;
        }
    }
    if let Some(unclosed) = record {
        reader.read(unclosed.line, &unclosed.text)?;
    }
    reader.conclude()
}

impl Reader<'_> {
    /// The quick way with a line that has been seen before. Returns whether that was enough.
    fn recall(&mut self, number: u64, line: &[u8]) -> bool {
        let is_played =
            self.memo.get(line).is_some_and(|it| self.readings[0].play(it, number).is_ok());
        self.moves += u64::from(is_played);
        is_played
    }

    fn read(&mut self, number: u64, line: &[u8]) -> Result<(), Unreadable> {
        let before = self.moves;
        let content = self.play_line(number, line);
        // Once a single reading is left, no later line can change what this one means.
        let is_settled =
            content == Ok(Content::Moves) && self.moves == before + 1 && self.readings.len() == 1;
        if let Some(meaning) = self.latest.filter(|_| is_settled) {
            self.memo.put(line, meaning);
        }
        if before == 0 && self.moves > 0 {
            self.first_line = (number, excerpt(line));
        }
        let is_amid_pairs = || {
            self.first.is_some_and(|first| first.bare)
                && self.readings.iter().all(|it| it.replay.solved_after.is_none())
        };
        let advice = match content {
            _ if self.misfit.is_some() => self.misfit.take(),
            Ok(Content::Moves) => None,
            Ok(Content::Fragment) if is_amid_pairs() => Some(self.advise(Snag::Incomplete)),
            Err(snag) => Some(self.advise(snag)),
            Ok(content) => {
                if content == Content::Figure && self.doubt.is_none() && is_amid_pairs() {
                    let refusal =
                        Unreadable::Line(number, excerpt(line), self.advise(Snag::Incomplete));
                    self.doubt = Some((self.moves, refusal));
                }
                self.passed_over += 1;
                None
            }
        };
        advice.map_or(Ok(()), |advice| Err(Unreadable::Line(number, excerpt(line), advice)))
    }

    fn play_line(&mut self, number: u64, line: &[u8]) -> Result<Content, Snag> {
        let Job { names, puzzle, .. } = self.job;
        match line.trim_ascii() {
            [b'#', b'0'..=b'9', ..] => {}
            // A spreadsheet's error value, such as #N/A.
            [b'#', b'A'..=b'Z', ..] if self.table.is_some() => {}
            [b'#', ..] | [b'/', b'/', ..]
                if self.table.is_some() || Columns::headed_by(line, names).is_none() =>
            {
                return Ok(Content::Prose);
            }
            _ => {}
        }
        if self.moves == 0
            && let Some(table) = Columns::headed_by(line, names)
        {
            self.table = Some(table);
            return Ok(Content::Prose);
        }
        if let Some(clause) = self.table.and_then(|table| table.row(line, names)) {
            self.play(clause, number);
            return Ok(Content::Moves);
        }
        if lists_a_position(Tokens::new(line, None), puzzle.disk_count()) {
            return Ok(Content::Prose);
        }
        parse(Tokens::new(line, names), puzzle.disk_count(), |clause| self.play(clause, number))
    }

    fn play(&mut self, clause: Clause, line: u64) {
        if self.misfit.is_some() || self.is_decided() {
            return;
        }
        let (names, first) = (self.job.names, *self.first.get_or_insert(clause));
        self.moves += 1;
        if let Some(advice) = self.clash(&first, &clause) {
            return self.misfit = Some(advice);
        }
        if !self.readings[0].is_settled_for(&clause, names) {
            self.readings =
                self.readings.iter().flat_map(|it| it.branches(&clause, names)).collect();
        }
        // From the least likely, so that the likeliest is the one left to explain a failure.
        for index in (0..self.readings.len()).rev() {
            let reading = &mut self.readings[index];
            match reading
                .interpret(&clause, names)
                .and_then(|it| reading.play(it, line).map(|()| it))
            {
                Ok(meaning) => self.latest = Some(meaning),
                Err(_) if self.readings.len() > 1 => drop(self.readings.remove(index)),
                Err(misfit) => self.misfit = Some(self.explain(misfit)),
            }
        }
    }

    /// A list that changes how it writes rods has something in it that is not a move.
    fn clash(&self, first: &Clause, clause: &Clause) -> Option<String> {
        let is_number = |end| matches!(end, End::Number(_));
        let shape = |it: &Clause| it.bare.then_some((it.disk.is_some(), it.extra.is_some()));
        if clause.from == End::Unknown || clause.to == End::Unknown {
            return Some(self.explain(Misfit::Rod));
        }
        let is_mixed = [clause.from, clause.to].map(is_number) != [is_number(first.from); 2];
        (is_mixed || shape(first) != shape(clause)).then(|| {
            format!(
                "It does not name its rods as the first move does, or names only one. {COMMENT}"
            )
        })
    }

    fn is_decided(&self) -> bool {
        let is_over = |replay: &Replay| {
            replay.illegal.is_some() || self.job.keep > 0 && replay.kept.len() == self.job.keep
        };
        matches!(&self.readings[..], [only] if is_over(&only.replay))
    }

    fn advise(&self, snag: Snag) -> String {
        let (fault, cures): (_, &[_]) = match snag {
            _ if self.table.is_some() => {
                ("Its disk, from and to columns must each hold one disk or rod", &[COMMENT])
            }
            Snag::Incomplete if self.moves == 0 => {
                ("No move found in it or before it", &[EXAMPLE, COMMENT])
            }
            Snag::Incomplete => ("It does not give one source and one target", &[EXAMPLE, COMMENT]),
            Snag::Ungrouped => (
                "Its numbers do not fall into moves",
                &["Put each move on its own line, or in brackets"],
            ),
            Snag::SeveralDisks => {
                ("It moves several disks at once", &["Give each disk its own move", COMMENT])
            }
            Snag::MoveOrTitle => (
                "It could be a title or a move",
                &["Put the move on its own line, or # in front of the title"],
            ),
        };
        format!("{fault}. {}", cures.join(". "))
    }

    fn explain(&self, misfit: Misfit) -> String {
        match misfit {
            Misfit::Rod => {
                let usual = "A, B, C; 1, 2, 3; 0, 1, 2; or left, middle, right".into();
                let known = self.job.names.map_or(usual, RodNames::to_string);
                format!(
                    "The rods must be {known}. For other names give --rods X,Y,Z, from left to right. {COMMENT}"
                )
            }
            Misfit::Disk(number) => {
                format!("There is no disk {number}. If that is a step number, write \"{number}.\"")
            }
            Misfit::Step(number) => format!(
                "Its {number} does not continue the step numbers, and they are not disks. A line may be missing or repeated"
            ),
        }
    }

    fn conclude(mut self) -> Result<Checked, Unreadable> {
        if self.moves == 0 && !self.job.puzzle.is_solved() {
            return Err(Unreadable::NoMoves);
        }
        if let Some((_, refusal)) = self.doubt.take_if(|(before, _)| *before < self.moves) {
            return Err(refusal);
        }
        self.readings.iter_mut().for_each(|it| it.replay.audit());
        self.prefer(Reading::counts_steps);
        // An unusual order has to earn its place by making legal moves.
        self.prefer(|it| it.extras != Some(Extras::DisksLast) || it.replay.illegal.is_none());
        // `solve` numbers rods from 1, and its shortest lists use only two of them.
        let solves_from_one =
            |it: &Reading| it.first_rod == Some(1) && it.replay.verdict().reaches_goal();
        if self.readings.iter().any(solves_from_one) {
            self.readings.retain(|it| it.first_rod == Some(1));
        }

        let outcome = |it: &Reading| (it.replay.verdict(), it.replay.made, it.replay.position);
        let likeliest = self.readings.remove(0);
        if let Some(rival) = self.readings.iter().find(|it| outcome(it) != outcome(&likeliest)) {
            let advice = if rival.first_rod != likeliest.first_rod {
                "The list has two readings: its rods could count from 0 or from 1. Give --rods 0,1,2 or --rods 1,2,3"
            } else {
                "The list has two readings: it does not say which number is the disk, if any. Write \"disk 1\" \
                 for a disk and \"1.\" for a step, or add a header such as \"disk,from,to\""
            };
            return Err(Unreadable::Ambiguous(self.first_line.0, self.first_line.1, advice));
        }

        let rods = match (self.job.names, likeliest.first_rod) {
            (Some(names), _) => format!("rods {names} as A, B, C"),
            (None, Some(first)) => format!("rods {first}, {}, {} as A, B, C", first + 1, first + 2),
            (None, None) => "rods by name".into(),
        };
        let table = self.table.map(|_| "columns by their header");
        let read_as =
            table.into_iter().chain(likeliest.describe()).fold(rods, |all, part| all + "; " + part);
        Ok(Checked { read_as, replay: likeliest.replay, passed_over: self.passed_over })
    }

    /// Keeps only the readings that pass `test`, if any does.
    fn prefer(&mut self, test: impl Fn(&Reading) -> bool) {
        if self.readings.iter().any(&test) {
            self.readings.retain(test);
        }
    }
}

fn excerpt(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(&line[..line.len().min(400)]);
    let mut letters = text.trim().chars();
    let start: String = letters.by_ref().take(70).collect();
    printable(&start) + if letters.next().is_some() { "..." } else { "" }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Line(number, text, advice) => {
                write!(
                    f,
                    "line {number} looks like a move, but cannot be read: \"{text}\". {advice}."
                )
            }
            Self::Ambiguous(number, text, advice) => {
                write!(f, "line {number}: \"{text}\". {advice}.")
            }
            Self::NoMoves => write!(f, "no move found. {EXAMPLE}."),
        }
    }
}

impl std::error::Error for Unreadable {}
