use derive_more::From;

use crate::coach::{Chain, Hint, Judgement};
use crate::game::GameKind;
use crate::puzzle::{Disk, IllegalMove, Move, Rod, Rules};

/// What has just happened at a board. The flight and the words follow from it.
#[derive(Clone, Debug, From, PartialEq, Eq)]
pub enum Event {
    Lifted(Disk, Rod),
    PutBack(Rod),
    /// With the coach's word on it, if the coach is on.
    Moved(Move, Option<Judgement>),
    Won,
    /// This rod would not give a disk, or take one.
    Refused(Rod, IllegalMove),
    /// A move has been undone by this one, its reverse.
    Undone(Move),
    /// A slip has been undone by this move, and the chain is the reason for the one to make instead.
    TakenBack(Move, Chain),
    Hinted(Hint),
    #[from]
    Remarked(Remark),
}

/// Something to know, where no disk has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    NothingToUndo,
    NothingToRedo,
    NoSlip,
    /// Even "no slip so far" is help, so only the coach may say it.
    AskTheCoach,
    NoHelp,
    HintCounts,
    CoachOn,
    CoachOff,
    Resumed {
        moves: usize,
        kind: GameKind,
    },
    Restarted,
    RestartTakenBack,
    FirstTryRestarted,
    PlayedElsewhere,
    BackFromAutoplay,
    TookOver,
    NoOtherPuzzle,
    NoSuchSize(Rules),
}

impl Event {
    /// Whether the position has changed.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Moved(..) | Self::Won | Self::Undone(_) | Self::TakenBack(..))
    }
}
