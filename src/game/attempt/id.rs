use std::num::ParseIntError;

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// Names one attempt from its fresh board on, in every file and every window. It is written in
/// hexadecimal, because many JSON tools round integers above 2^53.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[display("{_0:016x}")]
#[serde(try_from = "&str", into = "String")]
pub struct GameId(pub u64);

impl TryFrom<&str> for GameId {
    type Error = ParseIntError;

    fn try_from(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
