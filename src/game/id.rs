//! Names that tell games apart across files and processes. They are written in hexadecimal,
//! because many JSON tools round integers above 2^53.

use std::num::ParseIntError;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::puzzle::Move;

/// One entry in the history: a win, or an attempt as it was left.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[display("{_0:016x}")]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub u64);

/// One attempt, from its fresh board on. Windows that resume it share the id, wherever each goes.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[display("{_0:016x}")]
#[serde(try_from = "String", into = "String")]
pub struct AttemptId(pub u64);

/// A 64-bit FNV-1a hash of `text` and then `moves`. Ids made with it are saved, so it cannot be the
/// standard library's hash, which may change.
pub fn fingerprint(text: &str, moves: &[Move]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let letters = moves.iter().flat_map(|step| [step.from.letter(), step.to.letter()]);
    text.chars()
        .chain(letters)
        .fold(OFFSET_BASIS, |hash, letter| (hash ^ u64::from(letter)).wrapping_mul(PRIME))
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl TryFrom<String> for AttemptId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl From<AttemptId> for String {
    fn from(id: AttemptId) -> Self {
        id.to_string()
    }
}
