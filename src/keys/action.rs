//! What the player can ask for, and the name and default keys of each action that has a key.

use std::fmt;

use crate::coach::{Explanation, Scramble};
use crate::game::Jump;
use crate::places::{Activity, Tab};
use crate::puzzle::Rod;

/// Each screen gives an action its own meaning: `Restart` restarts a game in Play, and a solution
/// in Watch. The screen's [`Scope`](super::Scope)s say which actions have a key there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lift from this rod, or drop on it.
    Rod(Rod),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    LiftOrDrop,
    Confirm,
    Back,
    Next,
    Undo,
    Redo,
    Hint,
    BeforeSlip,
    Restart,
    MoreDisks,
    FewerDisks,
    Autoplay,
    Lessons,
    Coach,
    NextExplanation,
    Scramble(Scramble),
    NextRules,
    LastGame,
    Pause,
    ToggleClock,
    Seek(Jump),
    /// On a result, go on to the next game. On one of its mistakes, retry that.
    Onward,
    Replay,
    OtherView,
    Copy,
    PlayPause,
    Faster,
    Slower,
    Skip,
    GoTo,
    TakeOver,
    Zen,
    WatchFewerDisks,
    WatchMoreDisks,
    Submit,
    Erase,
    TryAgain,
    Review,
    Delete,
    Yes,
    NextTab,
    PreviousTab,
    NextTheme,
    Help,
    Quit,
    Suspend,

    // The actions below have no key. They come from the mouse, a text field or plain mode.
    Move(Rod, Rod),
    /// The mouse moves over the board, with no button down.
    Point(Pointing),
    Drag(Pointing),
    Release(Rod),
    /// Show the full hint at once, skipping its earlier steps.
    Why,
    Explain(Explanation),
    Type(char),
    /// Select this row of a list.
    Select(usize),
    /// Select this row, or open it if it is selected already.
    Click(usize),
    ShowPage(usize),
    ShowTab(Tab),
    Begin(Activity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointing {
    pub rod: Rod,
    pub column: u16,
}

/// Each action that can be bound, with its name in `config.toml` and its default keys. Never change a
/// name, as players' config files use it. The footer shows an action's first key.
pub const DEFAULTS: &[(Action, &str, &[&str])] = &[
    (Action::Rod(Rod::A), "rod_a", &["1", "a"]),
    (Action::Rod(Rod::B), "rod_b", &["2", "b"]),
    (Action::Rod(Rod::C), "rod_c", &["3", "c"]),
    (Action::Left, "cursor_left", &["Left"]),
    (Action::Right, "cursor_right", &["Right"]),
    (Action::Up, "up", &["Up"]),
    (Action::Down, "down", &["Down"]),
    (Action::PageUp, "page_up", &["PageUp"]),
    (Action::PageDown, "page_down", &["PageDown"]),
    (Action::LiftOrDrop, "lift_or_drop", &["Space", "Enter"]),
    (Action::Confirm, "confirm", &["Enter", "Space"]),
    (Action::Back, "back", &["Esc"]),
    (Action::Next, "next", &["n"]),
    (Action::Undo, "undo", &["u", "Backspace"]),
    (Action::Redo, "redo", &["y"]),
    (Action::Hint, "hint", &["h"]),
    (Action::BeforeSlip, "before_slip", &["z"]),
    (Action::Restart, "restart", &["r"]),
    (Action::MoreDisks, "more_disks", &["+", "]", "="]),
    (Action::FewerDisks, "fewer_disks", &["-", "["]),
    (Action::Autoplay, "autoplay", &["p"]),
    (Action::Lessons, "lessons", &["i"]),
    (Action::Coach, "coach", &["o"]),
    (Action::NextExplanation, "explain", &["e"]),
    (Action::Scramble(Scramble::Start), "scramble", &["s"]),
    (Action::Scramble(Scramble::StartAndGoal), "scramble_both", &["d"]),
    (Action::NextRules, "rules", &["j", ">"]),
    (Action::LastGame, "last_game", &["l"]),
    (Action::Pause, "pause", &["x"]),
    (Action::ToggleClock, "clock", &["k"]),
    (Action::Seek(Jump::Back), "step_back", &["Left", "PageUp"]),
    (Action::Seek(Jump::Forward), "step_forward", &["Right", "PageDown"]),
    (Action::Seek(Jump::Start), "to_start", &["Home"]),
    (Action::Seek(Jump::End), "to_end", &["End"]),
    (Action::Onward, "retry", &["Enter"]),
    (Action::Replay, "replay", &["w"]),
    (Action::OtherView, "other_view", &["Space"]),
    (Action::Copy, "copy", &["c"]),
    (Action::PlayPause, "play_pause", &["Space", "Enter", "p"]),
    (Action::Faster, "faster", &["+", "="]),
    (Action::Slower, "slower", &["-"]),
    (Action::Skip, "skip", &["n"]),
    (Action::GoTo, "go_to", &["g"]),
    (Action::TakeOver, "take_over", &["t"]),
    (Action::Zen, "zen", &["f"]),
    (Action::WatchFewerDisks, "watch_fewer_disks", &["["]),
    (Action::WatchMoreDisks, "watch_more_disks", &["]"]),
    (Action::Submit, "submit", &["Enter"]),
    (Action::Erase, "erase", &["Backspace"]),
    (Action::TryAgain, "try_again", &["z", "u"]),
    (Action::Review, "review", &["m"]),
    (Action::Delete, "delete", &["Ctrl-D", "Delete"]),
    (Action::Yes, "yes", &["Enter"]),
    (Action::NextTab, "next_tab", &["Tab"]),
    (Action::PreviousTab, "previous_tab", &["Shift-Tab"]),
    (Action::NextTheme, "next_theme", &["v"]),
    (Action::Help, "help", &["?", "F1"]),
    (Action::Quit, "quit", &["q", "Ctrl-C"]),
    (Action::Suspend, "suspend", &["Ctrl-Z"]),
];

impl Action {
    pub const RODS: [Self; 3] = [Self::Rod(Rod::A), Self::Rod(Rod::B), Self::Rod(Rod::C)];

    pub fn named(name: &str) -> Option<Self> {
        DEFAULTS.iter().find(|(_, known, _)| *known == name).map(|(action, ..)| *action)
    }

    pub fn default_keys(self) -> &'static [&'static str] {
        DEFAULTS.iter().find(|(action, ..)| *action == self).map_or(&[], |(.., keys)| keys)
    }
}

/// Displays the name that the action has in `config.toml`, or nothing if it has none.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = DEFAULTS.iter().find(|(action, ..)| action == self);
        f.write_str(entry.map_or("", |(_, name, _)| name))
    }
}
