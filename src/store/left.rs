//! `left.jsonl`: a line for each attempt that was left, and one for each that was taken up again.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::attempt::{self, Summary};
use super::format::{self, Decoded, FileKind, Log};
use crate::game::{Game, GameId, LeftGame, Record};

pub struct LeftFile;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Left(Box<Left>),
    Resumed(GameId),
}

#[derive(Serialize, Deserialize)]
pub struct Left {
    date: Timestamp,
    start: String,
    goal: String,
    #[serde(flatten)]
    pub summary: Summary,
    /// The id of its replay. A line without one has to hold its `moves` itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replay: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

impl Line {
    pub fn left(left: &LeftGame) -> Self {
        let (start, goal) = format::ends(left.game.puzzle());
        Self::Left(Box::new(Left {
            date: left.date,
            start,
            goal,
            summary: Summary::without_times(&left.game),
            replay: Some(left.game.unsolved_id()),
            moves: None,
        }))
    }

    /// The game that the line is about. `None` if it makes no sense.
    pub fn id(&self) -> Option<GameId> {
        match self {
            Self::Left(left) => left.record().map(|record| record.id),
            Self::Resumed(id) => Some(*id),
        }
    }
}

impl Left {
    pub fn record(&self) -> Option<Record> {
        let id = self.replay.or_else(|| Some(self.own_game()?.unsolved_id()))?;
        let puzzle = format::puzzle(&self.start, &self.goal).filter(|it| !it.is_solved())?;
        Some(self.summary.record(id, self.date, puzzle))
    }

    /// The game, if the line holds it.
    pub fn own_game(&self) -> Option<Game> {
        let moves = self.moves.as_ref()?;
        let mut game = Game::new(format::puzzle(&self.start, &self.goal)?);
        let all_legal = attempt::replay(&mut game, moves);
        let Decoded { value: game, whole } = self.summary.restore(game);
        (all_legal && whole).then_some(game)
    }
}

/// The attempts that `lines` leave behind, each once, in the order they were left.
pub fn still_left(lines: Vec<Line>) -> impl Iterator<Item = Left> {
    // The last line about a game decides.
    let mut decided = HashSet::new();
    let last: Vec<Line> = lines.into_iter().rev().filter(|it| decided.insert(it.id())).collect();
    last.into_iter().rev().filter_map(|line| match line {
        Line::Left(left) => Some(*left),
        Line::Resumed(_) => None,
    })
}

impl Log for LeftFile {}

impl FileKind for LeftFile {
    type Value = Vec<Line>;
    const NAME: &'static str = "left";
    const TITLE: &'static str = "The file of left games";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<Line>> {
        format::each_line(lines, |line: Line| line.id().map(|_| line))
    }

    fn encode(&self, lines: &Vec<Line>, out: &mut Vec<u8>) {
        lines.iter().for_each(|line| format::push_line(out, line));
    }
}
