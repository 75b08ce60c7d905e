//! The files that hold a game's moves. They all have the same lines.

use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Family;
use super::summary::{self, Summary};
use crate::coach::daily_puzzle;
use crate::game::{Game, GameId, MoveTimes, SaveKey, SavedGame, Tally};
use crate::puzzle::Puzzle;
use crate::store::disk::{DataFile, Decoded, Kind};

const KEYS: &[&str] = &["game", "before_restart", "moves"];
const TAKEN_OVER: &str = "-taken-over";
/// Short lines keep the file readable, and limit what a torn one costs.
const MOVES_PER_LINE: usize = 20;

/// `games/START-GOAL.jsonl`: an unfinished game, and the one that a restart replaced. Under other
/// rules it is `games/RULES-START-GOAL.jsonl`, a name that earlier releases pass over.
pub struct GameFile(pub SaveKey);

/// A game by itself.
#[derive(Clone, Copy)]
pub enum MovesFile {
    /// `replays/ID.jsonl`: a game in the history. With a file each, none is read until it is wanted.
    Replay(GameId, Puzzle),
    /// `daily/DATE.jsonl`: the first try at that date's puzzle, won or not.
    Daily(Date),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Game(Summary),
    BeforeRestart(Summary),
    Moves(String),
}

impl GameFile {
    pub const FOLDER: &str = "games";

    pub fn named(name: &str) -> Option<Self> {
        let name = name.strip_suffix(".jsonl")?;
        let ends = name.strip_suffix(TAKEN_OVER);
        let (rest, goal) = ends.unwrap_or(name).rsplit_once('-')?;
        let (rules, start) = rest.split_once('-').unwrap_or(("classic", rest));
        let puzzle = super::puzzle_under(
            rules.try_into().ok()?,
            start.try_into().ok()?,
            goal.try_into().ok()?,
        )?;
        Some(Self(SaveKey { puzzle, taken_over: ends.is_some() }))
    }
}

impl DataFile for GameFile {
    type Line = Line;
    type Value = SavedGame;

    fn kind(&self) -> Kind {
        Kind::new("game", "The saved game", KEYS)
    }

    fn path(&self) -> PathBuf {
        let SaveKey { puzzle, taken_over } = self.0;
        let suffix = if taken_over { TAKEN_OVER } else { "" };
        let rules = match Family::of(puzzle) {
            Family::Classic => String::new(),
            Family::OtherRules => format!("{}-", puzzle.rules()),
        };
        format!("{}/{rules}{}-{}{suffix}.jsonl", Self::FOLDER, puzzle.start(), puzzle.goal()).into()
    }

    fn decode(&self, lines: impl Iterator<Item = Option<Line>>) -> Decoded<SavedGame> {
        let lines: Vec<_> = lines.collect();
        let split = lines.iter().position(|line| matches!(line, Some(Line::BeforeRestart(_))));
        let (current, earlier) = lines.split_at(split.unwrap_or(lines.len()));
        let Decoded { value: game, whole } = read_game(self.0.puzzle, current);
        let earlier = split.map(|_| read_game(self.0.puzzle, earlier));
        let whole = whole && earlier.as_ref().is_none_or(|earlier| earlier.whole);
        let before_restart = earlier.map(|earlier| earlier.value).filter(Game::is_under_way);
        Decoded { value: SavedGame { game, before_restart }, whole }
    }

    fn encode(&self, saved: &SavedGame) -> impl Iterator<Item = Line> {
        let heading = |summary: Summary| Line::BeforeRestart(summary.stopped());
        let earlier = saved.before_restart.iter().flat_map(move |game| lines_of(game, heading));
        lines_of(&saved.game, Line::Game).chain(earlier)
    }

    fn supersedes(new: &Line, old: &Line) -> bool {
        match (new, old) {
            (Line::Game(new), Line::Game(old))
            | (Line::BeforeRestart(new), Line::BeforeRestart(old)) => {
                old.attempt.is_none() || old.attempt == new.attempt
            }
            _ => false,
        }
    }
}

impl DataFile for MovesFile {
    type Line = Line;
    type Value = Game;

    fn kind(&self) -> Kind {
        match self {
            Self::Replay(..) => Kind::new("replay", "The replay", KEYS),
            Self::Daily(_) => Kind::new("daily", "The file of a daily puzzle", KEYS),
        }
    }

    fn path(&self) -> PathBuf {
        match self {
            Self::Replay(id, _) => format!("replays/{id}.jsonl").into(),
            Self::Daily(date) => format!("daily/{date}.jsonl").into(),
        }
    }

    fn decode(&self, lines: impl Iterator<Item = Option<Line>>) -> Decoded<Game> {
        let (id, puzzle) = match *self {
            Self::Replay(id, puzzle) => (id, puzzle),
            Self::Daily(date) => (GameId::default(), daily_puzzle(date)),
        };
        let Decoded { value, whole } = read_game(puzzle, &Vec::from_iter(lines));
        Decoded { value: value.with_id(id), whole }
    }

    fn encode(&self, game: &Game) -> impl Iterator<Item = Line> {
        lines_of(game, Line::Game)
    }

    fn supersedes(new: &Line, old: &Line) -> bool {
        GameFile::supersedes(new, old)
    }
}

/// Plays the saved moves through the rules, as far as they are readable and legal.
fn read_game(puzzle: Puzzle, lines: &[Option<Line>]) -> Decoded<Game> {
    let is_moves = |line: &Option<Line>| matches!(line, Some(Line::Moves(_)));
    let (head, body) = lines.split_at(lines.iter().position(is_moves).unwrap_or(lines.len()));
    let summary = head.iter().enumerate().find_map(|(at, line)| match line {
        Some(Line::Game(summary) | Line::BeforeRestart(summary)) => Some((at, summary)),
        _ => None,
    });
    // After a line that is lost, the moves no longer belong to the position.
    let first_moves_lost = summary.is_some_and(|(at, _)| at + 1 < head.len());
    let mut game = Game::new(puzzle);
    let all_legal = !first_moves_lost
        && body.iter().all(|line| match line {
            Some(Line::Moves(text)) => summary::replay(&mut game, text),
            _ => false,
        });

    let Some((at, summary)) = summary else {
        // The lost summary may have told of help, so the game must not set a best.
        let tally = Tally { id: summary::made_up_id(&game, 0), assisted: true, ..Tally::default() };
        let value = game.restored(usize::MAX, MoveTimes::default(), tally);
        return Decoded { value, whole: false };
    };
    let restored = summary.restore(game);
    Decoded { whole: at == 0 && all_legal && restored.whole, ..restored }
}

fn lines_of(game: &Game, heading: fn(Summary) -> Line) -> impl Iterator<Item = Line> {
    let moves = game.history().chunks(MOVES_PER_LINE).map(summary::moves_text).map(Line::Moves);
    [heading(Summary::of(game))].into_iter().chain(moves)
}
