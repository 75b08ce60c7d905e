use derive_more::From;

use crate::coach::{Chain, Hint, Judgement};
use crate::keys::Action;
use crate::puzzle::{Disk, IllegalMove, Move, Rod};

/// Something that has just happened in a game. It decides the animation and the message shown.
#[derive(Clone, Debug, From, PartialEq, Eq)]
pub enum Event {
    Lifted(Disk, Rod),
    PutBack(Rod),
    /// A move, with the coach's judgement if the coach is on.
    Moved(Move, Option<Judgement>),
    Won,
    /// An illegal attempt to lift a disk from this rod, or to put one on it.
    Refused(Rod, IllegalMove),
    /// A move has been undone. The `Move` is the disk going back.
    Undone(Move),
    /// A wasteful move has been undone. The `Move` is the disk going back, and the `Chain` explains
    /// what to play instead.
    TakenBack(Move, Chain),
    Hinted(Hint),
    #[from]
    Remarked(Remark),
}

/// A message for the player that does not come with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub words: String,
    /// An action to suggest, and what it is for, as in `to restart`.
    pub tip: Option<(Action, &'static str)>,
}

impl Event {
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Moved(..) | Self::Won | Self::Undone(_) | Self::TakenBack(..))
    }
}

impl Remark {
    pub fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), tip: None }
    }

    pub fn with_tip(self, action: Action, purpose: &'static str) -> Self {
        Self { tip: Some((action, purpose)), ..self }
    }
}
