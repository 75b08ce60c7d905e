//! `helped.jsonl`: where earlier releases marked some attempts as assisted. It is only read.

use serde::{Deserialize, Serialize};

use crate::game::GameId;
use crate::store::disk::{Kind, Log};

pub struct HelpedFile;

#[derive(Serialize, Deserialize)]
pub struct Line {
    attempt: GameId,
}

impl Log for HelpedFile {
    type Line = Line;
    type Item = GameId;

    fn kind(&self) -> Kind {
        Kind::new("helped", "The file of assisted games", &["attempt"])
    }

    fn item(line: Line) -> Option<GameId> {
        Some(line.attempt)
    }

    fn line(&attempt: &GameId) -> Line {
        Line { attempt }
    }
}
