//! What the player can ask for, by key or by mouse. Each part of the app has an enum of its own.

use derive_more::From;
use strum::{Display, EnumDiscriminants, VariantArray};

use super::{Activity, Explanation, StatsPage, Tab};
use crate::coach::Scramble;
use crate::puzzle::Rod;

/// An action of any screen. Its variant is its [`Scope`]: a group of keys that come and go
/// together, with a heading in the help.
#[derive(Clone, Copy, Debug, EnumDiscriminants, From, PartialEq, Eq)]
#[strum_discriminants(name(Scope), derive(Display, VariantArray))]
pub enum Action {
    #[strum_discriminants(strum(to_string = "On the board"))]
    Board(BoardAction),
    Play(PlayAction),
    Paused(PauseAction),
    #[strum_discriminants(strum(to_string = "After a win"))]
    Win(WinAction),
    #[strum_discriminants(strum(to_string = "In a review"))]
    Review(ReviewAction),
    Watch(WatchAction),
    #[strum_discriminants(strum(to_string = "Going to a move"))]
    Prompt(PromptAction),
    #[strum_discriminants(strum(to_string = "The Practice menu"))]
    Menu(MenuAction),
    Puzzles(PuzzlesAction),
    #[strum_discriminants(strum(to_string = "After a ladder puzzle"))]
    Climbed(ClimbedAction),
    #[strum_discriminants(strum(to_string = "The daily calendar"))]
    Calendar(CalendarAction),
    #[strum_discriminants(strum(to_string = "After the daily or Rush"))]
    Again(AgainAction),
    #[strum_discriminants(strum(to_string = "While practising"))]
    Exercise(ExerciseAction),
    #[strum_discriminants(strum(to_string = "After an answer"))]
    Answered(AnsweredAction),
    Stats(StatsAction),
    #[strum_discriminants(strum(to_string = "Deleting a game"))]
    Deleting(DeletingAction),
    #[strum_discriminants(strum(to_string = "Lists"))]
    List(ListAction),
    Everywhere(AppAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppAction {
    Quit,
    Suspend,
    Help,
    NextTab,
    PreviousTab,
    ShowTab(Tab),
    Begin(Activity),
    NextTheme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// Lift from this rod, or drop on it.
    Rod(Rod),
    /// A whole move, from one rod to the other.
    Move(Rod, Rod),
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
    /// Straight to a hint's last step.
    Why,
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
    NextRules,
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
    /// From the time to the moves, or back.
    OtherView,
    /// Open the lesson that the mistake calls for, or else the next of the course.
    Lesson,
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
    /// `PreviousCall` and `NextCall` step through the Code explanation a call at a time, or turn
    /// the pages of Bits.
    PreviousCall,
    NextCall,
    Restart,
    Skip,
    GoTo,
    NextExplanation,
    Explain(Explanation),
    MoreDisks,
    FewerDisks,
    NextRules,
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
    /// To just after this many moves.
    To(u64),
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnsweredAction {
    GoOn,
    TryAgain,
    /// The same, by lifting from this rod.
    TryFrom(Rod),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    PointAt(Activity),
    PreviousKind,
    NextKind,
    MoreDisks,
    FewerDisks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzlesAction {
    PreviousRung,
    NextRung,
}

/// After a win on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClimbedAction {
    TryAgain,
    GoOn,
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
    Copy,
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
    Select(usize),
    Replay,
    Review,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeletingAction {
    Confirm,
    Cancel,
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

impl Jump {
    /// Where this leads from `made`, on a timeline of `total` moves.
    pub(super) fn target(self, made: u64, total: u64) -> u64 {
        match self {
            Self::Back => made.saturating_sub(1),
            Self::Forward => made.saturating_add(1).min(total),
            Self::Start => 0,
            Self::End => total,
            Self::To(made) => made.min(total),
            Self::Along { at, of } => {
                (u128::from(total) * u128::from(at) / u128::from(of.max(1))) as u64
            }
        }
    }
}
