//! `left.jsonl`: a line for each attempt that was left, and one for each that was taken up again.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::attempt::{self, Summary};
use super::format::{self, Decoded, FileKind, Log};
use crate::game::{Game, GameId, LeftGame};

pub struct LeftFile;

pub enum Entry {
    Left(LeftGame),
    /// A window still had this game open, and has played on.
    Resumed(GameId),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Left {
        date: Timestamp,
        start: String,
        goal: String,
        #[serde(flatten)]
        summary: Summary,
        moves: String,
    },
    Resumed(GameId),
}

/// The games that `entries` leave behind, each once, in the order they were left.
pub fn still_left(entries: Vec<Entry>) -> Vec<LeftGame> {
    // The last entry about a game decides.
    let mut decided = std::collections::HashSet::new();
    let mut left = Vec::new();
    for entry in entries.into_iter().rev() {
        match entry {
            Entry::Left(it) if decided.insert(LeftGame::id_of(&it.game)) => left.push(it),
            Entry::Left(_) => {}
            Entry::Resumed(id) => _ = decided.insert(id),
        }
    }
    left.reverse();
    left
}

impl Log for LeftFile {}

impl FileKind for LeftFile {
    type Value = Vec<Entry>;
    const NAME: &'static str = "left";
    const TITLE: &'static str = "The file of left games";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<Entry>> {
        format::each_line(lines, |line| match line {
            Line::Left { date, start, goal, summary, moves } => {
                let mut game = Game::new(format::puzzle(&start, &goal)?);
                let all_legal = attempt::replay(&mut game, &moves);
                let Decoded { value: game, whole } = summary.restore(game);
                (all_legal && whole).then_some(Entry::Left(LeftGame { game, date }))
            }
            Line::Resumed(id) => Some(Entry::Resumed(id)),
        })
    }

    fn encode(&self, entries: &Vec<Entry>, out: &mut Vec<u8>) {
        for entry in entries {
            let line = match entry {
                Entry::Left(LeftGame { game, date }) => {
                    let (start, goal) = format::ends(game.puzzle());
                    let moves = attempt::moves_text(game.history());
                    Line::Left { date: *date, start, goal, summary: Summary::of(game), moves }
                }
                Entry::Resumed(id) => Line::Resumed(*id),
            };
            format::push_line(out, &line);
        }
    }
}
