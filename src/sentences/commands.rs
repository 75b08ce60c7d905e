//! The word that is typed for each action in plain mode, where the full screen has a key.

use crate::app::*;
use crate::coach::Scramble;

/// An empty line.
pub const ENTER: &str = "Enter";

/// `None` for an action with no fixed word, such as lifting a disk, using the mouse, changing what
/// is drawn, or choosing by number.
pub fn command_for(action: Action) -> Option<&'static str> {
    Some(match action {
        Action::Board(BoardAction::Undo) | Action::Win(WinAction::Undo) => "undo",
        Action::Board(BoardAction::Redo) => "redo",
        Action::Board(BoardAction::Hint) => "hint",
        Action::Board(BoardAction::Why) => "why",
        Action::Board(BoardAction::BeforeSlip) => "slip",
        Action::Board(_) => return None,

        Action::Play(action) => match action {
            PlayAction::Restart => "restart",
            PlayAction::MoreDisks => "bigger",
            PlayAction::FewerDisks => "smaller",
            PlayAction::Scramble(Scramble::Start) => "scramble",
            PlayAction::Scramble(Scramble::StartAndGoal) => "jumble",
            PlayAction::NextRules => "rules",
            PlayAction::LastGame => "last",
            PlayAction::Autoplay => "autoplay",
            PlayAction::Lessons => "lessons",
            PlayAction::Coach => "coach",
            PlayAction::Pause => "pause",
            PlayAction::ToggleClock | PlayAction::NextExplanation | PlayAction::Explain(_) => {
                return None;
            }
        },
        Action::Paused(PauseAction::Resume) => ENTER,
        Action::Paused(PauseAction::Leave) => "back",
        Action::Win(WinAction::NextPuzzle) => "next",

        Action::Review(ReviewAction::NextMistake) => "why",
        Action::Review(ReviewAction::Retry) => "retry",
        Action::Review(ReviewAction::Lesson) => "lesson",
        Action::Review(ReviewAction::Replay) => "replay",
        Action::Review(ReviewAction::Close) => "back",
        Action::Review(_) => return None,

        Action::Watch(WatchAction::Seek(Jump::Forward)) => ENTER,
        Action::Watch(WatchAction::Seek(Jump::Back)) => "previous",
        Action::Watch(WatchAction::Seek(Jump::End)) => "end",
        Action::Watch(WatchAction::Restart) => "restart",
        Action::Watch(WatchAction::Skip) => "skip",
        Action::Watch(WatchAction::MoreDisks) => "bigger",
        Action::Watch(WatchAction::FewerDisks) => "smaller",
        Action::Watch(WatchAction::NextRules) => "rules",
        Action::Watch(WatchAction::TakeOver) => "take",
        Action::Watch(WatchAction::Leave) => "back",
        Action::Watch(_) | Action::Prompt(_) => return None,

        Action::Menu(MenuAction::NextKind) => "kind",
        Action::Menu(MenuAction::MoreDisks) => "bigger",
        Action::Menu(MenuAction::FewerDisks) => "smaller",
        Action::Menu(_) => return None,
        Action::Puzzles(PuzzlesAction::PreviousRung) => "previous",
        Action::Puzzles(PuzzlesAction::NextRung) => "next",
        Action::Climbed(ClimbedAction::TryAgain) => "again",
        Action::Climbed(ClimbedAction::GoOn) => "next",
        Action::Calendar(CalendarAction::DayBefore) => "previous",
        Action::Calendar(CalendarAction::DayAfter) => "next",
        Action::Again(AgainAction::PlayAgain) => "again",
        Action::Again(AgainAction::Copy) => return None,

        Action::Exercise(ExerciseAction::Restart) => "restart",
        Action::Exercise(ExerciseAction::Next) => "next",
        Action::Exercise(ExerciseAction::Pause) => "pause",
        Action::Exercise(ExerciseAction::Leave) => "back",
        Action::Answered(AnsweredAction::GoOn) => ENTER,
        Action::Answered(_) => return None,

        Action::Stats(StatsAction::PreviousPage) => "previous",
        Action::Stats(StatsAction::NextPage) => "next",
        Action::Stats(StatsAction::PageUp) => "newer",
        Action::Stats(StatsAction::PageDown) => "older",
        Action::Stats(StatsAction::Replay) => "replay",
        Action::Stats(StatsAction::Review) => "review",
        Action::Stats(StatsAction::Delete) => "delete",
        Action::Stats(_) => return None,
        Action::Deleting(DeletingAction::Confirm) => "yes",
        Action::Deleting(DeletingAction::Cancel) => "no",

        Action::List(ListAction::Open) => ENTER,
        Action::List(ListAction::Close) => "back",
        Action::Everywhere(AppAction::Quit) => "quit",
        Action::List(_) | Action::Everywhere(_) => return None,
    })
}
