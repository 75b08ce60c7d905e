//! `replays/ID.jsonl`: the moves and times of a game in the history, written as an unfinished game's
//! are. With a file each, none is read until it is wanted.

use std::path::{Path, PathBuf};

use super::format::{Decoded, FileKind};
use super::games::{self, Line};
use crate::game::{Game, GameId};
use crate::puzzle::Puzzle;

pub struct ReplayFile {
    pub id: GameId,
    pub puzzle: Puzzle,
}

impl FileKind for ReplayFile {
    type Value = Game;
    const NAME: &'static str = "replay";
    const TITLE: &'static str = "The replay";

    fn path(&self) -> PathBuf {
        Path::new("replays").join(format!("{}.jsonl", self.id))
    }

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Game> {
        games::read_game(self.puzzle, &games::parse(lines))
    }

    fn encode(&self, game: &Game, out: &mut Vec<u8>) {
        games::push_game(out, game, Line::Game);
    }
}
