//! The lines of the old files. Each file begins with a header, such as `{"hanoi":"game","version":1}`.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer};

use crate::coach::DrillKind;
use crate::game::{Game, GameId, MoveTimes, SaveKey, Tally, Unfair};
use crate::puzzle::{Move, Position, Puzzle, Rules};
use crate::store::columns::{Text, playable, replay};

/// A line of any file but the records and Rush. It has one of these fields.
#[derive(Deserialize)]
pub struct Line {
    pub game: Option<Summary>,
    /// It heads the game that a restart replaced, in the file of the game that replaced it.
    pub before_restart: Option<Summary>,
    pub moves: Option<String>,
    pub left: Option<LeftLine>,
    /// It cancels the `left` line with this id.
    pub resumed: Option<Text<GameId>>,
    /// In `helped.jsonl`, an attempt that had help.
    pub attempt: Option<Text<GameId>>,
    pub lesson: Option<String>,
    pub answer: Option<AnswerLine>,
    pub mistake: Option<Ends>,
    pub ladder: Option<LadderLine>,
    pub late_daily: Option<Date>,
    pub theme: Option<String>,
    pub last: Option<LastLine>,
    pub explanation: Option<String>,
    pub reminded: Option<Date>,
}

#[derive(Deserialize)]
pub struct Ends {
    start: Text<Position>,
    goal: Text<Position>,
    rules: Option<Text<Rules>>,
}

/// What heads a game's `moves` lines. Of its `history` moves, those past `made` are undone.
#[derive(Deserialize)]
pub struct Summary {
    history: usize,
    pub made: usize,
    time_ms: u64,
    undos: u64,
    assisted: bool,
    /// The first releases gave a win an id of its own, which then stands for `attempt`.
    id: Option<Text<GameId>>,
    pub attempt: Option<Text<GameId>>,
    unfair: Option<Text<Unfair>>,
    #[serde(default)]
    gaps_ms: Vec<u32>,
}

#[derive(Deserialize)]
pub struct WinLine {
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
pub struct LeftLine {
    pub date: Timestamp,
    #[serde(flatten)]
    pub ends: Ends,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(default)]
    pub given_up: bool,
    /// Its id, which names its replay. An early line has its `moves` instead.
    pub replay: Option<Text<GameId>>,
    pub moves: Option<String>,
}

#[derive(Deserialize)]
pub struct AnswerLine {
    pub kind: Text<DrillKind>,
    #[serde(flatten)]
    pub ends: Ends,
    pub right: bool,
    pub time_ms: u64,
    pub date: Timestamp,
}

#[derive(Deserialize)]
pub struct LadderLine {
    pub id: String,
    pub moves: u64,
    pub star: bool,
    pub date: Timestamp,
}

#[derive(Deserialize)]
pub struct LastLine {
    #[serde(flatten)]
    pub ends: Ends,
    pub taken_over: bool,
}

#[derive(Deserialize)]
pub struct RushLine {
    pub date: Timestamp,
    pub seed: Text<u64>,
    pub score: u32,
    pub misses: u32,
    pub time_ms: u64,
    pub unfair: Option<Text<Unfair>>,
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

impl Ends {
    pub fn puzzle(&self) -> Option<Puzzle> {
        playable(
            self.start.0,
            self.goal.0,
            self.rules.as_ref().map_or(Rules::CLASSIC, |rules| rules.0),
        )
    }
}

impl Summary {
    /// Completes a game whose moves have just been replayed. The flag says that nothing is missing.
    pub fn restore(&self, replayed: Game) -> (Game, bool) {
        let Self { undos, assisted, .. } = *self;
        let named = self.id.as_ref().or(self.attempt.as_ref()).map(|id| id.0);
        let id = named.unwrap_or_else(|| made_up_id(&replayed, self.time_ms));
        let (time, unfair) =
            (Duration::from_millis(self.time_ms), self.unfair.as_ref().map(|it| it.0));
        let tally = Tally { id, time, undos, assisted, unfair, ..replayed.tally() };
        let is_whole = replayed.history().len() == self.history;
        let gaps = self.gaps_ms.iter().copied().filter(|_| is_whole);
        (replayed.restored(self.made, MoveTimes::from_gaps(gaps), tally), is_whole)
    }
}

/// Plays a summary's moves through the rules, as far as they are readable and legal.
pub fn read_game(key: SaveKey, lines: &[Option<Line>]) -> (Game, bool) {
    let head = lines.first().and_then(Option::as_ref);
    let summary = head.and_then(|line| line.game.as_ref().or(line.before_restart.as_ref()));
    let mut game = Game::begin(key, GameId::default());
    let are_legal = lines.iter().skip(1).all(|line| {
        line.as_ref().is_some_and(|line| replay(&mut game, line.moves.as_deref().unwrap_or("")))
    });
    let Some(summary) = summary else {
        // The lost summary may have told of help, so the game must not set a best.
        let tally = Tally { id: made_up_id(&game, 0), assisted: true, ..game.tally() };
        return (game.restored(usize::MAX, MoveTimes::default(), tally), false);
    };
    let (game, is_whole) = summary.restore(game);
    (game, is_whole && are_legal)
}

fn made_up_id(game: &Game, time_ms: u64) -> GameId {
    fingerprint(&format!("{} {time_ms}", game.puzzle().start()), game.history())
}

/// The 64-bit FNV-1a hash of `text` and then `moves`, by which games without an id were listed.
pub fn fingerprint(text: &str, moves: &[Move]) -> GameId {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let letters = moves.iter().flat_map(|step| [step.from.letter(), step.to.letter()]);
    let stir = |hash: u64, letter| (hash ^ u64::from(letter)).wrapping_mul(PRIME);
    GameId(text.chars().chain(letters).fold(OFFSET_BASIS, stir))
}
