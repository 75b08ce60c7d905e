//! `daily/DATE.jsonl`: the first try at that date's puzzle, won or not, written as an unfinished
//! game is.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::format::{Decoded, FileKind};
use super::games::{self, Line};
use crate::coach::daily_puzzle;
use crate::game::Game;

pub const FOLDER: &str = "daily";

pub struct DailyFile(pub Date);

/// The date that a file in [`FOLDER`] is named after.
pub fn date_of(file_name: &str) -> Option<Date> {
    file_name.strip_suffix(".jsonl")?.parse().ok()
}

impl FileKind for DailyFile {
    type Value = Game;
    const NAME: &'static str = "daily";
    const TITLE: &'static str = "The file of a daily puzzle";

    fn path(&self) -> PathBuf {
        Path::new(FOLDER).join(format!("{}.jsonl", self.0))
    }

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Game> {
        games::read_game(daily_puzzle(self.0), &games::parse(lines))
    }

    fn encode(&self, game: &Game, out: &mut Vec<u8>) {
        games::push_game(out, game, Line::Game);
    }
}
