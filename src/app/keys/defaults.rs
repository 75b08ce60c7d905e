//! The actions that keys can be bound to: their names, their default keys, and their lines in the
//! help. One name may serve on several screens, as `restart` does.

use strum::{Display, EnumString, VariantArray};

use crate::app::action::*;
use crate::coach::Scramble;
use crate::puzzle::Rod;

macro_rules! action_names {
    ($($name:ident: $keys:expr,)*) => {
        /// What an action is called in the config file. Players' files hold these, so never change one.
        #[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum ActionName { $($name),* }

        impl ActionName {
            /// The first is the one that the footer shows.
            pub fn default_keys(self) -> &'static [&'static str] {
                match self { $(Self::$name => &$keys),* }
            }
        }
    };
}

action_names! {
    RodA: ["1", "a"],
    RodB: ["2", "b"],
    RodC: ["3", "c"],
    CursorLeft: ["Left"],
    CursorRight: ["Right"],
    LiftOrDrop: ["Space", "Enter"],
    Back: ["Esc"],
    Undo: ["u", "Backspace"],
    Redo: ["y"],
    Hint: ["h"],
    BeforeSlip: ["z"],
    Restart: ["r"],
    MoreDisks: ["+", "]", "="],
    FewerDisks: ["-", "["],
    Autoplay: ["p"],
    Lessons: ["i"],
    Coach: ["o"],
    Explain: ["e"],
    Scramble: ["s"],
    ScrambleBoth: ["d"],
    Rules: ["j", ">"],
    LastGame: ["l"],
    Pause: ["x"],
    Clock: ["k"],
    Next: ["n"],
    StepBack: ["Left", "PageUp"],
    StepForward: ["Right", "PageDown"],
    ToStart: ["Home"],
    ToEnd: ["End"],
    Up: ["Up"],
    Down: ["Down"],
    Retry: ["Enter"],
    Replay: ["w"],
    OtherView: ["Space"],
    Copy: ["c"],
    PlayPause: ["Space", "Enter", "p"],
    Faster: ["+", "="],
    Slower: ["-"],
    Skip: ["n"],
    GoTo: ["g"],
    TakeOver: ["t"],
    Zen: ["f"],
    WatchFewerDisks: ["["],
    WatchMoreDisks: ["]"],
    Submit: ["Enter"],
    Erase: ["Backspace"],
    Confirm: ["Enter", "Space"],
    TryAgain: ["z", "u"],
    PageUp: ["PageUp"],
    PageDown: ["PageDown"],
    Review: ["m"],
    Delete: ["Ctrl-D", "Delete"],
    Yes: ["Enter"],
    NextTab: ["Tab"],
    PreviousTab: ["Shift-Tab"],
    NextTheme: ["v"],
    Help: ["?", "F1"],
    Quit: ["q", "Ctrl-C"],
    Suspend: ["Ctrl-Z"],
}

/// A line of the help, and the actions whose keys are shown together on it.
pub type HelpLine = (&'static str, Vec<(ActionName, Action)>);

fn line<A: Into<Action>, const N: usize>(
    help: &'static str,
    names: [(ActionName, A); N],
) -> HelpLine {
    (help, names.map(|(name, action)| (name, action.into())).into())
}

#[rustfmt::skip]
pub fn lines() -> Vec<HelpLine> {
    use ActionName as Name;
    use {BoardAction as Board, ExerciseAction as Exercise, PlayAction as Play};
    use {ReviewAction as Review, StatsAction as Stats, WatchAction as Watch};

    let rods = [(Name::RodA, Rod::A), (Name::RodB, Rod::B), (Name::RodC, Rod::C)];
    let steps = [(Name::StepBack, Jump::Back), (Name::StepForward, Jump::Forward)];
    let ends = [(Name::ToStart, Jump::Start), (Name::ToEnd, Jump::End)];
    vec![
        line("lift a disk, then drop it", rods.map(|(name, rod)| (name, Board::Rod(rod)))),
        line("choose a rod", [(Name::CursorLeft, Board::CursorLeft), (Name::CursorRight, Board::CursorRight)]),
        line("lift or drop there", [(Name::LiftOrDrop, Board::LiftOrDrop)]),
        line("put the disk back", [(Name::Back, Board::PutBack)]),
        line("undo", [(Name::Undo, Board::Undo)]),
        line("redo", [(Name::Redo, Board::Redo)]),
        line("hint, in three steps", [(Name::Hint, Board::Hint)]),
        line("back to before the slip", [(Name::BeforeSlip, Board::BeforeSlip)]),

        line("restart", [(Name::Restart, Play::Restart)]),
        line("more or fewer disks", [(Name::MoreDisks, Play::MoreDisks), (Name::FewerDisks, Play::FewerDisks)]),
        line("autoplay from here", [(Name::Autoplay, Play::Autoplay)]),
        line("take the lessons", [(Name::Lessons, Play::Lessons)]),
        line("coach on or off", [(Name::Coach, Play::Coach)]),
        line("explain: Recursion, Map", [(Name::Explain, Play::NextExplanation)]),
        line("scramble the start", [(Name::Scramble, Play::Scramble(Scramble::Start))]),
        line("scramble start and goal", [(Name::ScrambleBoth, Play::Scramble(Scramble::StartAndGoal))]),
        line("other rules: closed routes", [(Name::Rules, Play::NextRules)]),
        line("back to the last puzzle", [(Name::LastGame, Play::LastGame)]),
        line("pause, and hide the board", [(Name::Pause, Play::Pause)]),
        line("hide or show the clock", [(Name::Clock, Play::ToggleClock)]),

        line("end the pause", [(Name::Pause, PauseAction::Resume), (Name::Confirm, PauseAction::Resume)]),
        line("leave the daily or Rush", [(Name::Back, PauseAction::Leave)]),

        line("next size, or scramble", [(Name::Next, WinAction::NextPuzzle)]),
        line("undo the winning move", [(Name::Undo, WinAction::Undo)]),

        line("step back or forwards", steps.map(|(name, jump)| (name, Review::Seek(jump)))),
        line("the start or the end", ends.map(|(name, jump)| (name, Review::Seek(jump)))),
        line("a mistake, and why", [(Name::Up, Review::PreviousMistake), (Name::Down, Review::NextMistake)]),
        line("retry that mistake", [(Name::Retry, Review::Retry)]),
        line("the time, or the moves", [(Name::OtherView, Review::OtherView)]),
        line("a lesson that helps", [(Name::Lessons, Review::Lesson)]),
        line("replay it", [(Name::Replay, Review::Replay)]),
        line("back", [(Name::Back, Review::Close)]),

        line("play or pause", [(Name::PlayPause, Watch::PlayPause)]),
        line("step back or forwards", steps.map(|(name, jump)| (name, Watch::Seek(jump)))),
        line("a call, or a page of Bits", [(Name::Up, Watch::PreviousCall), (Name::Down, Watch::NextCall)]),
        line("faster or slower", [(Name::Faster, Watch::Faster), (Name::Slower, Watch::Slower)]),
        line("the start or the end", ends.map(|(name, jump)| (name, Watch::Seek(jump)))),
        line("restart", [(Name::Restart, Watch::Restart)]),
        line("on to the next tower", [(Name::Skip, Watch::Skip)]),
        line("go to a move, or to 50%", [(Name::GoTo, Watch::GoTo)]),
        line("next explanation, or none", [(Name::Explain, Watch::NextExplanation)]),
        line("take over by hand", [(Name::TakeOver, Watch::TakeOver)]),
        line("show only the board", [(Name::Zen, Watch::Zen)]),
        line("fewer or more disks", [(Name::WatchFewerDisks, Watch::FewerDisks), (Name::WatchMoreDisks, Watch::MoreDisks)]),
        line("other rules: closed routes", [(Name::Rules, Watch::NextRules)]),
        line("choose the goal rod", rods.map(|(name, rod)| (name, Watch::Goal(rod)))),
        line("back", [(Name::Back, Watch::Leave)]),

        line("go there", [(Name::Submit, PromptAction::Submit)]),
        line("erase", [(Name::Erase, PromptAction::Erase)]),
        line("cancel", [(Name::Back, PromptAction::Cancel)]),

        line("choose a kind of drill", [(Name::CursorLeft, MenuAction::PreviousKind), (Name::CursorRight, MenuAction::NextKind)]),
        line("larger or smaller drills", [(Name::MoreDisks, MenuAction::MoreDisks), (Name::FewerDisks, MenuAction::FewerDisks)]),

        line("along the ladder", [(Name::CursorLeft, PuzzlesAction::PreviousRung), (Name::CursorRight, PuzzlesAction::NextRung)]),
        line("try it again", [(Name::Restart, ClimbedAction::TryAgain)]),
        line("the next puzzle", [(Name::Next, ClimbedAction::GoOn)]),
        line("choose a day", [(Name::CursorLeft, CalendarAction::DayBefore), (Name::CursorRight, CalendarAction::DayAfter)]),

        line("play again", [(Name::Restart, AgainAction::PlayAgain)]),
        line("copy the lines to share", [(Name::Copy, AgainAction::Copy)]),

        line("restart the task", [(Name::Restart, Exercise::Restart)]),
        line("next puzzle, or next drill", [(Name::Next, Exercise::Next)]),
        line("pause the daily or Rush", [(Name::Pause, Exercise::Pause)]),
        line("leave, with an empty hand", [(Name::Back, Exercise::Leave)]),

        line("go on", [(Name::Confirm, AnsweredAction::GoOn)]),
        line("retry", [(Name::TryAgain, AnsweredAction::TryAgain)]),
        line("lift, to retry", rods.map(|(name, rod)| (name, AnsweredAction::TryFrom(rod)))),

        line("choose a page", [(Name::CursorLeft, Stats::PreviousPage), (Name::CursorRight, Stats::NextPage)]),
        line("the latest or first game", [(Name::ToStart, Stats::Latest), (Name::ToEnd, Stats::Earliest)]),
        line("ten games up", [(Name::PageUp, Stats::PageUp)]),
        line("ten games down", [(Name::PageDown, Stats::PageDown)]),
        line("replay the game", [(Name::Replay, Stats::Replay)]),
        line("review its moves", [(Name::Review, Stats::Review)]),
        line("delete the game", [(Name::Delete, Stats::Delete)]),

        line("delete it", [(Name::Yes, DeletingAction::Confirm)]),
        line("keep it", [(Name::Back, DeletingAction::Cancel)]),

        line("choose, or scroll", [(Name::Up, ListAction::Up), (Name::Down, ListAction::Down)]),
        line("open", [(Name::Confirm, ListAction::Open)]),
        line("close", [(Name::Back, ListAction::Close)]),

        line("next tab", [(Name::NextTab, AppAction::NextTab)]),
        line("previous tab", [(Name::PreviousTab, AppAction::PreviousTab)]),
        line("next colour theme", [(Name::NextTheme, AppAction::NextTheme)]),
        line("show every key", [(Name::Help, AppAction::Help)]),
        line("quit", [(Name::Quit, AppAction::Quit)]),
        line("suspend", [(Name::Suspend, AppAction::Suspend)]),
    ]
}
