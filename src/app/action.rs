//! What the player can ask for, by key or by mouse. Each part of the app has an enum of its own,
//! which its handler matches in full.

use derive_more::From;
use jiff::civil::Date;

use super::{Explanation, Scope, StatsPage, Tab};
use crate::coach::Scramble;
use crate::puzzle::Rod;

#[derive(Clone, Copy, Debug, From, PartialEq, Eq)]
pub enum Action {
    App(AppAction),
    Board(BoardAction),
    Play(PlayAction),
    Pause(PauseAction),
    Win(WinAction),
    Review(ReviewAction),
    Watch(WatchAction),
    Prompt(PromptAction),
    Exercise(ExerciseAction),
    Menu(MenuAction),
    Calendar(CalendarAction),
    Again(AgainAction),
    Stats(StatsAction),
    List(ListAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppAction {
    Quit,
    Suspend,
    Help,
    NextTab,
    PreviousTab,
    ShowTab(Tab),
    ShowDaily(Date),
    NextTheme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// Lift from this rod, or drop on it.
    Rod(Rod),
    CursorLeft,
    CursorRight,
    LiftOrDrop,
    PutBack,
    /// The mouse moves, with no button down.
    Point(Pointing),
    Drag(Pointing),
    /// The mouse is let go over a rod.
    Release(Rod),
    Undo,
    Redo,
    Hint,
    BeforeSlip,
}

/// Where the mouse is over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointing {
    pub rod: Rod,
    /// Counted from the left of the window.
    pub column: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Restart,
    MoreDisks,
    FewerDisks,
    Scramble(Scramble),
    LastGame,
    Autoplay,
    Lessons,
    Coach,
    Pause,
    ToggleClock,
    NextExplanation,
    Explain(Explanation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseAction {
    Resume,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinAction {
    /// The next size of tower, or another scramble.
    NextPuzzle,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Seek(Jump),
    PreviousMistake,
    NextMistake,
    ChooseMistake(usize),
    Retry,
    Replay,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchAction {
    PlayPause,
    Faster,
    Slower,
    Seek(Jump),
    PreviousCall,
    NextCall,
    Restart,
    Skip,
    GoTo,
    NextExplanation,
    Explain(Explanation),
    MoreDisks,
    FewerDisks,
    Goal(Rod),
    TakeOver,
    Zen,
    Leave,
}

/// A way to move along a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Back,
    Forward,
    Start,
    End,
    /// To the cell `at` of a bar whose last cell is `of`.
    Along {
        at: u16,
        of: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptAction {
    Type(char),
    Erase,
    Submit,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseAction {
    Restart,
    Next,
    Pause,
    Leave,
    GoOn,
    TryAgain,
    /// The same, by lifting from this rod.
    TryFrom(Rod),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    PreviousKind,
    NextKind,
    MoreDisks,
    FewerDisks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalendarAction {
    DayBefore,
    DayAfter,
}

/// After a daily puzzle or a run of Rush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AgainAction {
    PlayAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatsAction {
    PreviousPage,
    NextPage,
    ShowPage(StatsPage),
    Latest,
    Earliest,
    PageUp,
    PageDown,
    Replay,
    Review,
    Delete,
    ConfirmDelete,
    CancelDelete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Up,
    Down,
    Open,
    /// A click on this row.
    Choose(usize),
    Close,
}

impl Action {
    /// The scope that has to be live for this to be carried out.
    pub fn scope(self) -> Scope {
        match self {
            Self::App(_) => Scope::Everywhere,
            Self::Board(_) => Scope::Board,
            Self::Pause(_) => Scope::Paused,
            Self::Play(_) => Scope::Play,
            Self::Win(_) => Scope::Win,
            Self::Review(_) => Scope::Review,
            Self::Watch(_) => Scope::Watch,
            Self::Prompt(_) => Scope::Prompt,
            Self::Exercise(
                ExerciseAction::GoOn | ExerciseAction::TryAgain | ExerciseAction::TryFrom(_),
            ) => Scope::Answered,
            Self::Exercise(_) => Scope::Exercise,
            Self::Stats(StatsAction::ConfirmDelete | StatsAction::CancelDelete) => Scope::Deleting,
            Self::Stats(_) => Scope::Stats,
            Self::Menu(_) => Scope::Menu,
            Self::Calendar(_) => Scope::Calendar,
            Self::Again(_) => Scope::Again,
            Self::List(_) => Scope::List,
        }
    }
}

impl Jump {
    /// Where this leads from `made`, on a timeline of `total` moves.
    pub(super) fn target(self, made: u64, total: u64) -> u64 {
        match self {
            Self::Back => made.saturating_sub(1),
            Self::Forward => made.saturating_add(1).min(total),
            Self::Start => 0,
            Self::End => total,
            Self::Along { at, of } => {
                (u128::from(total) * u128::from(at) / u128::from(of.max(1))) as u64
            }
        }
    }
}
