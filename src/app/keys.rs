//! The key table. It turns keys into actions, and it writes the footer and the help.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::{Action, Tab};
use crate::coach::Scramble;
use crate::puzzle::Rod;

/// A group of keys that are live together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Board,
    Play,
    Review,
    Watch,
    Prompt,
    Practice,
    Answered,
    List,
    Everywhere,
}

pub struct Binding {
    /// The keys as the footer and the help show them.
    pub label: &'static str,
    pub help: &'static str,
    keys: &'static [(KeyCode, Action)],
}

/// A key that matters now, with a word for what it would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub action: Action,
    pub word: String,
}

impl Offer {
    pub(super) fn new(action: Action, word: impl Into<String>) -> Self {
        Self { action, word: word.into() }
    }

    pub(super) fn those_that_apply<const N: usize>(offers: [(bool, Action, &str); N]) -> Vec<Self> {
        let offers = offers.into_iter().filter(|&(applies, ..)| applies);
        offers.map(|(_, action, word)| Self::new(action, word)).collect()
    }
}

impl Scope {
    pub const ALL: [Self; 9] = [
        Self::Board,
        Self::Play,
        Self::Review,
        Self::Watch,
        Self::Prompt,
        Self::Practice,
        Self::Answered,
        Self::List,
        Self::Everywhere,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Board => "On the board",
            Self::Play => "Play",
            Self::Review => "After a win",
            Self::Watch => "Watch",
            Self::Prompt => "Going to a move",
            Self::Practice => "Lessons and drills",
            Self::Answered => "After an answer",
            Self::List => "Lists",
            Self::Everywhere => "Everywhere",
        }
    }

    pub fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Board => BOARD,
            Self::Play => PLAY,
            Self::Review => REVIEW,
            Self::Watch => WATCH,
            Self::Prompt => PROMPT,
            Self::Practice => PRACTICE,
            Self::Answered => ANSWERED,
            Self::List => LIST,
            Self::Everywhere => EVERYWHERE,
        }
    }
}

/// What `key` does, in the first of `scopes` that knows it.
pub(super) fn action_for(key: KeyEvent, scopes: &[Scope]) -> Option<Action> {
    // Caps Lock changes letters, and AZERTY digits come with Shift: neither should matter.
    let code = match key.code {
        Char(letter) => Char(letter.to_ascii_lowercase()),
        other => other,
    };
    // Control with Alt is AltGr, which types ordinary characters.
    if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL {
        return match code {
            Char('c') => Some(Action::Quit),
            Char('z') => Some(Action::Suspend),
            _ => None,
        };
    }
    let mut keys =
        scopes.iter().flat_map(|scope| scope.bindings()).flat_map(|binding| binding.keys);
    match (keys.find(|(known, _)| *known == code), code) {
        (Some(&(_, action)), _) => Some(action),
        (None, Char(typed)) if scopes.contains(&Scope::Prompt) => Some(Action::Type(typed)),
        (None, _) => None,
    }
}

/// The first binding in `scopes` for `action`.
pub fn binding_for(action: Action, scopes: &[Scope]) -> Option<&'static Binding> {
    let mut bindings = scopes.iter().flat_map(|scope| scope.bindings());
    bindings.find(|binding| binding.keys.iter().any(|&(_, bound)| bound == action))
}

impl Binding {
    /// Whether all its keys do one thing, so that a click on it is unambiguous.
    pub fn has_one_action(&self) -> bool {
        self.keys.windows(2).all(|pair| pair[0].1 == pair[1].1)
    }
}

const fn bind(
    label: &'static str,
    help: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { label, help, keys }
}

#[rustfmt::skip]
mod table {
    use super::{Action::*, Binding, Char, KeyCode as Key, Rod::{A, B, C}, Scramble as Deal, Tab, bind};

    type Keys = &'static [(Key, super::Action)];

    const DIGITS: Keys = &[(Char('1'), Rod(A)), (Char('2'), Rod(B)), (Char('3'), Rod(C))];
    const LETTERS: Keys = &[(Char('a'), Rod(A)), (Char('b'), Rod(B)), (Char('c'), Rod(C))];
    const SIDEWAYS: Keys = &[(Key::Left, Left), (Key::Right, Right)];
    const UP_DOWN: Keys = &[(Key::Up, Up), (Key::Down, Down)];
    const ENDS: Keys = &[(Key::Home, Start), (Key::End, End)];
    const CONFIRM: Keys = &[(Key::Enter, Confirm), (Char(' '), Confirm)];
    const ESCAPE: Keys = &[(Key::Esc, Cancel)];
    const BRACKETS: Keys = &[(Char(']'), MoreDisks), (Char('['), FewerDisks)];

    pub const BOARD: &[Binding] = &[
        bind("1 2 3", "lift a disk, then drop it", DIGITS),
        bind("a b c", "the same", LETTERS),
        bind("← →", "choose a rod", SIDEWAYS),
        bind("Space", "lift or drop (Enter too)", CONFIRM),
        bind("Esc", "put the disk back", ESCAPE),
        bind("u", "undo", &[(Char('u'), Undo), (Key::Backspace, Undo)]),
        bind("y", "redo", &[(Char('y'), Redo)]),
        bind("h", "hint, in three steps", &[(Char('h'), Hint)]),
        bind("z", "back to before the slip", &[(Char('z'), BeforeSlip)]),
    ];

    pub const PLAY: &[Binding] = &[
        bind("r", "restart (u takes it back)", &[(Char('r'), Restart)]),
        bind("+ -", "more or fewer disks", &[(Char('+'), MoreDisks), (Char('='), MoreDisks), (Char('-'), FewerDisks)]),
        bind("] [", "the same", BRACKETS),
        bind("p", "autoplay from here", &[(Char('p'), Autoplay)]),
        bind("o", "coach on or off", &[(Char('o'), Coach)]),
        bind("e", "explain: Recursion, Map", &[(Char('e'), NextExplanation)]),
        bind("s", "scramble the start", &[(Char('s'), Scramble(Deal::Start))]),
        bind("d", "scramble start and goal", &[(Char('d'), Scramble(Deal::StartAndGoal))]),
        bind("l", "back to the last puzzle", &[(Char('l'), LastGame)]),
    ];

    pub const REVIEW: &[Binding] = &[
        bind("n", "the next size up", &[(Char('n'), Next)]),
        bind("← →", "step through the game", SIDEWAYS),
        bind("Home End", "its start or its end", ENDS),
        bind("↑ ↓", "choose a mistake", UP_DOWN),
        bind("Enter", "retry that mistake", &[(Key::Enter, Confirm)]),
        bind("u", "undo the winning move", &[(Char('u'), Undo)]),
    ];

    pub const WATCH: &[Binding] = &[
        bind("Space", "play or pause", &[(Char(' '), PlayPause), (Key::Enter, PlayPause), (Char('p'), PlayPause)]),
        bind("← →", "step back or forwards", SIDEWAYS),
        bind("+ -", "faster or slower", &[(Char('+'), Faster), (Char('='), Faster), (Char('-'), Slower)]),
        bind("Home End", "the start or the end", ENDS),
        bind("r", "restart", &[(Char('r'), Restart)]),
        bind("s", "skip to sub-tower's end", &[(Char('s'), Skip)]),
        bind("g", "go to a move, or to 50%", &[(Char('g'), GoTo)]),
        bind("e", "next explanation, or none", &[(Char('e'), NextExplanation)]),
        bind("t", "take over by hand", &[(Char('t'), TakeOver)]),
        bind("[ ]", "fewer or more disks", BRACKETS),
        bind("a b c", "choose the goal rod", LETTERS),
        bind("1 2 3", "the same", DIGITS),
        bind("Esc", "back to Play", &[(Key::Esc, ShowTab(Tab::Play))]),
    ];

    pub const PROMPT: &[Binding] = &[
        bind("Enter", "go there", &[(Key::Enter, Confirm)]),
        bind("Backspace", "erase", &[(Key::Backspace, Erase)]),
        bind("Esc", "cancel", ESCAPE),
    ];

    pub const PRACTICE: &[Binding] = &[
        bind("r", "start the task again", &[(Char('r'), Restart)]),
        bind("n", "leave a missed drill", &[(Char('n'), Next)]),
        bind("Esc", "leave, with an empty hand", ESCAPE),
    ];

    pub const ANSWERED: &[Binding] = &[
        bind("Enter", "go on (Space too)", CONFIRM),
        bind("z", "try again (u too)", &[(Char('z'), BeforeSlip), (Char('u'), BeforeSlip)]),
    ];

    pub const LIST: &[Binding] = &[
        bind("↑ ↓", "choose, or scroll", UP_DOWN),
        bind("Enter", "open (Space too)", CONFIRM),
        bind("Esc", "close", ESCAPE),
    ];

    pub const EVERYWHERE: &[Binding] = &[
        bind("Tab", "next tab", &[(Key::Tab, NextTab)]),
        bind("Shift-Tab", "previous tab", &[(Key::BackTab, PreviousTab)]),
        bind("v", "next colour theme", &[(Char('v'), NextTheme)]),
        bind("?", "show every key", &[(Char('?'), Help), (Key::F(1), Help)]),
        bind("q", "quit (Ctrl-C too)", &[(Char('q'), Quit)]),
        bind("Ctrl-Z", "suspend", &[]),
    ];
}
use table::*;
