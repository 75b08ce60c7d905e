//! `games/START-GOAL.jsonl`: one unfinished game, and the one that a restart replaced.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::attempt::{self, Summary};
use super::format::{self, Decoded, FileKind};
use crate::game::{Game, MoveTimes, SaveKey, SavedGame, Tally};
use crate::puzzle::Puzzle;

pub const FOLDER: &str = "games";
const TAKEN_OVER: &str = "-taken-over";
/// Short lines keep the file readable, and limit what a torn one costs.
const MOVES_PER_LINE: usize = 20;

pub struct GameFile(pub SaveKey);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Game(Summary),
    BeforeRestart(Summary),
    Moves(String),
}

/// The key that a file in [`FOLDER`] is named after.
pub fn key_of(file_name: &str) -> Option<SaveKey> {
    let name = file_name.strip_suffix(".jsonl")?;
    let ends = name.strip_suffix(TAKEN_OVER);
    let (start, goal) = ends.unwrap_or(name).split_once('-')?;
    Some(SaveKey { puzzle: format::puzzle(start, goal)?, taken_over: ends.is_some() })
}

impl FileKind for GameFile {
    type Value = SavedGame;
    const NAME: &'static str = "game";
    const TITLE: &'static str = "The saved game";

    fn path(&self) -> PathBuf {
        let SaveKey { puzzle, taken_over } = self.0;
        let suffix = if taken_over { TAKEN_OVER } else { "" };
        Path::new(FOLDER).join(format!("{}-{}{suffix}.jsonl", puzzle.start(), puzzle.goal()))
    }

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<SavedGame> {
        let lines = parse(lines);
        let split = lines.iter().position(|line| matches!(line, Some(Line::BeforeRestart(_))));
        let (current, earlier) = lines.split_at(split.unwrap_or(lines.len()));
        let game = read_game(self.0.puzzle, current);
        let before_restart = split.map(|_| read_game(self.0.puzzle, earlier));
        Decoded {
            whole: game.whole && before_restart.as_ref().is_none_or(|earlier| earlier.whole),
            value: SavedGame {
                game: game.value,
                before_restart: before_restart.map(|it| it.value).filter(Game::is_under_way),
            },
        }
    }

    fn encode(&self, saved: &SavedGame, out: &mut Vec<u8>) {
        push_game(out, &saved.game, Line::Game);
        if let Some(game) = &saved.before_restart {
            push_game(out, game, Line::BeforeRestart);
        }
    }
}

pub fn parse(lines: impl Iterator<Item = Vec<u8>>) -> Vec<Option<Line>> {
    lines.map(|line| serde_json::from_slice(&line).ok()).collect()
}

/// Plays the saved moves through the rules, as far as they are readable and legal.
pub fn read_game(puzzle: Puzzle, lines: &[Option<Line>]) -> Decoded<Game> {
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
            Some(Line::Moves(text)) => attempt::replay(&mut game, text),
            _ => false,
        });

    let Some((at, summary)) = summary else {
        // With its time unknown, the game must not set a best.
        let tally = Tally { assisted: true, ..Tally::default() };
        let value = game.restored(usize::MAX, MoveTimes::default(), tally);
        return Decoded { value, whole: false };
    };
    let restored = summary.restore(game);
    Decoded { whole: at == 0 && all_legal && restored.whole, ..restored }
}

pub fn push_game(out: &mut Vec<u8>, game: &Game, heading: fn(Summary) -> Line) {
    format::push_line(out, &heading(Summary::of(game)));
    for moves in game.history().chunks(MOVES_PER_LINE) {
        format::push_line(out, &Line::Moves(attempt::moves_text(moves)));
    }
}
