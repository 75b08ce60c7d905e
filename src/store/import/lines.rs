//! The lines of the old files. Each file begins with a header, such as `{"hanoi":"game","version":1}`.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::coach::DrillKind;
use crate::game::{Game, GameId, GameMeta, MoveTimes, SaveSlot, Unfair};
use crate::puzzle::{Move, Position, Puzzle, Rules};
use crate::store::columns::{Text, playable, replay};

/// A line of an old file, tagged with its kind. Untagged lines have structs of their own, such as [`WinEntry`].
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Game(Summary),
    /// Starts the lines of a game that was replaced by a restart. They follow the new game's lines.
    BeforeRestart(Summary),
    Moves(String),
    #[serde(rename = "left")]
    Abandoned(AbandonedEntry),
    /// The abandoned game with this id was resumed, which cancels its `left` line.
    Resumed(Text<GameId>),
    /// In `helped.jsonl`, an attempt that had help.
    Attempt(Text<GameId>),
    Lesson(String),
    Answer {
        kind: Text<DrillKind>,
        #[serde(flatten)]
        ends: Ends,
        right: bool,
        time_ms: u64,
        date: Timestamp,
    },
    Mistake(Ends),
    Ladder {
        id: String,
        moves: u64,
        star: bool,
        date: Timestamp,
    },
    LateDaily(Date),
    Theme(String),
    Last {
        #[serde(flatten)]
        ends: Ends,
        taken_over: bool,
    },
    Explanation(String),
    Reminded(Date),
}

/// A puzzle, deserialised from a line's `start`, `goal` and optional `rules` fields.
pub struct Ends(pub Puzzle);

/// The line before a game's `moves` lines. `history` counts the moves listed there, of which all but
/// the first `made` have been undone.
#[derive(Deserialize)]
pub struct Summary {
    history: usize,
    pub made: usize,
    time_ms: u64,
    undos: u64,
    assisted: bool,
    /// The separate id that the first releases gave a win. If present, it overrides `attempt`.
    id: Option<Text<GameId>>,
    pub attempt: Option<Text<GameId>>,
    unfair: Option<Text<Unfair>>,
    #[serde(default)]
    gaps_ms: Vec<u32>,
}

#[derive(Deserialize)]
pub struct WinEntry {
    pub id: Text<GameId>,
    pub date: Timestamp,
    #[serde(flatten)]
    pub ends: Ends,
    pub moves: u64,
    pub time_ms: u64,
    pub undos: u64,
    pub assisted: bool,
    pub unfair: Option<Text<Unfair>>,
}

#[derive(Deserialize)]
pub struct AbandonedEntry {
    pub date: Timestamp,
    #[serde(flatten)]
    pub ends: Ends,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(default)]
    pub given_up: bool,
    /// The game's id, which names its replay file. The oldest releases wrote `moves` instead.
    pub replay: Option<Text<GameId>>,
    #[serde(default)]
    pub moves: String,
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Ends {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Fields {
            start: Text<Position>,
            goal: Text<Position>,
            rules: Option<Text<Rules>>,
        }
        let Fields { start, goal, rules } = Fields::deserialize(deserializer)?;
        let puzzle = playable(start.0, goal.0, rules.map_or(Rules::CLASSIC, |rules| rules.0));
        puzzle.map(Self).ok_or(Error::custom("it cannot be played"))
    }
}

impl Summary {
    /// Applies the saved time, id and undo position to a game rebuilt from its moves.
    pub fn restore(&self, replayed: Game) -> Game {
        let Self { undos, assisted, time_ms, .. } = *self;
        let made_up =
            || fingerprint(&format!("{} {time_ms}", replayed.puzzle().start()), replayed.history());
        let id = self.id.or(self.attempt).map_or_else(made_up, |id| id.0);
        let (time, unfair) = (Duration::from_millis(time_ms), self.unfair.map(|reason| reason.0));
        let meta = GameMeta { id, time, undos, assisted, unfair, ..replayed.meta() };
        replayed.restored(self.made, MoveTimes::from_gaps(self.gaps_ms.iter().copied()), meta)
    }
}

/// Rebuilds a game from its lines, as far as its moves are readable and legal. Also returns whether the
/// game was read in full.
pub fn read_game(slot: SaveSlot, lines: &[Option<Entry>]) -> (Game, bool) {
    let mut game = Game::begin(slot, GameId::default());
    let play = |line: &Option<Entry>| matches!(line, Some(Entry::Moves(moves)) if replay(&mut game, moves));
    let are_legal = lines.iter().skip(1).all(play);
    if let Some(Some(Entry::Game(summary) | Entry::BeforeRestart(summary))) = lines.first() {
        let is_whole = are_legal && game.history().len() == summary.history;
        return (summary.restore(game), is_whole);
    }
    // The summary line is lost and may have recorded help, so mark the game as assisted.
    let id = fingerprint(&format!("{} 0", slot.puzzle.start()), game.history());
    let meta = GameMeta { id, assisted: true, ..game.meta() };
    (game.restored(usize::MAX, MoveTimes::default(), meta), false)
}

/// Derives an id from a game's id and moves, as the first releases did for abandoned games.
pub fn id_from_moves(game: &Game) -> GameId {
    fingerprint(&game.id().to_string(), game.history())
}

/// The 64-bit FNV-1a hash of `text` and then `moves`.
pub fn fingerprint(text: &str, moves: &[Move]) -> GameId {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let letters = moves.iter().flat_map(|step| [step.from.letter(), step.to.letter()]);
    let stir = |hash: u64, letter| (hash ^ u64::from(letter)).wrapping_mul(PRIME);
    GameId(text.chars().chain(letters).fold(OFFSET_BASIS, stir))
}
