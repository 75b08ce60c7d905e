//! `games/START-GOAL.jsonl`: one unfinished game, and the one that a restart replaced.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, Format};
use crate::game::{Game, SavedGame, Slot, Tally};
use crate::puzzle::{Puzzle, Rod};

pub const FOLDER: &str = "games";
const TAKEN_OVER: &str = "-taken-over";
/// Short lines keep the file readable, and limit what a torn one costs.
const MOVES_PER_LINE: usize = 20;

pub struct GameFile(pub Slot);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Game(Summary),
    BeforeRestart(Summary),
    Moves(String),
}

#[derive(Serialize, Deserialize)]
struct Summary {
    /// How many moves follow. Those past `made` are undone.
    history: usize,
    made: usize,
    time_ms: u64,
    undos: u64,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

impl GameFile {
    pub fn named(file_name: &str) -> Option<Self> {
        let name = file_name.strip_suffix(".jsonl")?;
        let ends = name.strip_suffix(TAKEN_OVER);
        let (start, goal) = ends.unwrap_or(name).split_once('-')?;
        Some(Self(Slot { puzzle: format::puzzle(start, goal)?, taken_over: ends.is_some() }))
    }
}

impl Format for GameFile {
    type Value = SavedGame;
    const KIND: &'static str = "game";
    const TITLE: &'static str = "The saved game";

    fn path(&self) -> PathBuf {
        let Slot { puzzle, taken_over } = self.0;
        let suffix = if taken_over { TAKEN_OVER } else { "" };
        Path::new(FOLDER).join(format!("{}-{}{suffix}.jsonl", puzzle.start(), puzzle.goal()))
    }

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<SavedGame> {
        let lines: Vec<Option<Line>> =
            lines.map(|line| serde_json::from_slice(&line).ok()).collect();
        let split = lines.iter().position(|line| matches!(line, Some(Line::BeforeRestart(_))));
        let (current, earlier) = lines.split_at(split.unwrap_or(lines.len()));
        let game = replay(self.0.puzzle, current);
        let before_restart = split.map(|_| replay(self.0.puzzle, earlier));
        Decoded {
            whole: game.whole && before_restart.as_ref().is_none_or(|earlier| earlier.whole),
            value: SavedGame {
                game: game.value,
                before_restart: before_restart.map(|it| it.value),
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

/// Plays the saved moves through the rules, as far as they are readable and legal.
fn replay(puzzle: Puzzle, lines: &[Option<Line>]) -> Decoded<Game> {
    let is_moves = |line: &Option<Line>| matches!(line, Some(Line::Moves(_)));
    let (head, body) = lines.split_at(lines.iter().position(is_moves).unwrap_or(lines.len()));
    let summary = head.iter().enumerate().find_map(|(at, line)| match line {
        Some(Line::Game(summary) | Line::BeforeRestart(summary)) => Some((at, summary)),
        _ => None,
    });
    // After a line that is lost, the moves no longer belong to the position.
    let opening_lost = summary.is_some_and(|(at, _)| at + 1 < head.len());
    let mut game = Game::new(puzzle);
    let all_legal = !opening_lost
        && body.iter().all(|line| match line {
            Some(Line::Moves(text)) => text.split(' ').all(|pair| play(&mut game, pair).is_some()),
            _ => false,
        });

    let Some((at, summary)) = summary else {
        // With its time unknown, the game must not set a best.
        game.mark_assisted();
        return Decoded { value: game, whole: false };
    };
    let tally = Tally {
        time: Duration::from_millis(summary.time_ms),
        undos: summary.undos,
        assisted: summary.assisted,
        id: summary.id.as_ref().and_then(|id| id.parse().ok()),
    };
    let complete = game.history().len() == summary.history && summary.made <= summary.history;
    Decoded { value: game.restored(summary.made, tally), whole: at == 0 && all_legal && complete }
}

fn play(game: &mut Game, pair: &str) -> Option<()> {
    let &[from, to] = pair.as_bytes() else { return None };
    let rod = |letter: u8| Rod::try_from(char::from(letter)).ok();
    game.play(rod(from)?, rod(to)?).ok().map(drop)
}

fn push_game(out: &mut Vec<u8>, game: &Game, heading: fn(Summary) -> Line) {
    let Tally { time, undos, assisted, id } = game.tally();
    let summary = Summary {
        history: game.history().len(),
        made: game.moves().len(),
        time_ms: format::milliseconds(time),
        undos,
        assisted,
        id: id.map(|id| id.to_string()),
    };
    format::push_line(out, &heading(summary));
    for moves in game.history().chunks(MOVES_PER_LINE) {
        let letters = moves.iter().flat_map(|step| [' ', step.from.letter(), step.to.letter()]);
        format::push_line(out, &Line::Moves(letters.skip(1).collect()));
    }
}
