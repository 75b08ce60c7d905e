//! `left.jsonl` and `other-left.jsonl`: a line for each time that an attempt was left. The last about
//! an attempt stands.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::summary::{self, Summary};
use super::{Family, Letters, Routes, ends, is_false, puzzle_under};
use crate::game::{Game, GameId, LeftRecord, Record};
use crate::puzzle::Puzzle;
use crate::store::disk::{Decoded, Kind, Log};

pub struct LeftFile(pub Family);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftLine {
    Left(LeftAttempt),
    /// Earlier releases cancelled a line with this.
    Resumed(GameId),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LeftAttempt {
    date: Timestamp,
    start: Letters,
    goal: Letters,
    #[serde(default, skip_serializing_if = "Routes::are_classic")]
    rules: Routes,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(default, skip_serializing_if = "is_false")]
    given_up: bool,
    /// Its id, which names its replay. An early line has its `moves` instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replay: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

impl LeftLine {
    pub fn new(game: &Game, date: Timestamp, given_up: bool) -> Self {
        let (start, goal) = ends(game.puzzle());
        let (summary, replay) = (Summary::without_times(game), Some(game.id()));
        Self::Left(LeftAttempt {
            date,
            start,
            goal,
            rules: Routes::of(game.puzzle()),
            summary,
            given_up,
            replay,
            moves: None,
        })
    }

    /// `None` if the line makes no sense.
    pub fn id(&self) -> Option<GameId> {
        match self {
            Self::Left(left) => left.puzzle().and(left.id()),
            Self::Resumed(id) => Some(*id),
        }
    }

    pub fn attempt(&self) -> Option<&LeftAttempt> {
        match self {
            Self::Left(left) => Some(left),
            Self::Resumed(_) => None,
        }
    }
}

impl LeftAttempt {
    pub fn record(&self) -> Option<LeftRecord> {
        let figures = self.summary.figures(self.puzzle()?);
        let record = Record { id: self.id()?, date: self.date, figures, has_replay: true };
        Some(LeftRecord { record, given_up: self.given_up })
    }

    /// The game, if the line holds it.
    pub fn own_game(&self) -> Option<Game> {
        let moves = self.moves.as_ref()?;
        let mut game = Game::new(self.puzzle()?);
        let all_legal = summary::replay(&mut game, moves);
        let Decoded { value: game, whole } = self.summary.restore(game);
        let id = summary::id_from_moves(&game);
        (all_legal && whole).then(|| game.with_id(id))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        puzzle_under(self.rules, self.start, self.goal)
    }

    fn id(&self) -> Option<GameId> {
        self.replay.or_else(|| Some(self.own_game()?.id()))
    }
}

impl Log for LeftFile {
    type Line = LeftLine;
    type Item = LeftLine;

    fn kind(&self) -> Kind {
        const KEYS: &[&str] = &["left", "resumed"];
        match self.0 {
            Family::Classic => Kind::new("left", "The file of left games", KEYS),
            Family::OtherRules => {
                Kind::new("other-left", "The file of games left under other rules", KEYS)
            }
        }
    }

    fn item(line: LeftLine) -> Option<LeftLine> {
        line.id().map(|_| line)
    }

    fn line(item: &LeftLine) -> LeftLine {
        item.clone()
    }
}
