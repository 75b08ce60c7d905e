//! The tabs, the activities that can be started in them, and the requests that open either.

use jiff::civil::Date;
use strum::{Display, EnumString, VariantArray};

use crate::coach::{History, Mark, Rung};
use crate::game::Game;
use crate::puzzle::{DiskCount, Puzzle, Rules};

#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, VariantArray)]
pub enum Tab {
    #[default]
    Play,
    Watch,
    Practice,
    Puzzles,
    Stats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Lesson(usize),
    Drills,
    Ladder(Rung),
    /// The daily puzzle for the given date, or today's if `None`.
    Daily(Option<Date>),
    /// A run of Rush with the given seed, or with a new seed if `None`.
    Rush(Option<u64>),
}

/// What a screen, or the command line, can ask of a tab.
#[derive(Debug)]
pub enum Request {
    /// Show the tab as the player left it.
    Show(Tab),
    /// Show the tab's bottom screen, closing any screens opened over it.
    Home(Tab),
    Tower(DiskCount, Rules),
    TakeOver(Puzzle),
    Resume(Box<Game>),
    Replay(Box<Game>),
    Autoplay(Puzzle),
    /// Begin the first unfinished lesson, skipping the optional ones.
    Lessons,
    Begin(Activity),
    /// Show the menu with this activity selected.
    Select(Activity),
}

/// A destination that the player can open from any screen of plain mode by typing its name.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Play,
    Watch,
    Practice,
    Lessons,
    Drills,
    Puzzles,
    Ladder,
    Daily,
    Rush,
    Stats,
}

impl Activity {
    pub const DAILY: Self = Self::Daily(None);
    pub const RUSH: Self = Self::Rush(None);

    /// What to suggest next: a core lesson (unless the player has enough perfect wins), or else the
    /// first unsolved ladder puzzle, or else the daily puzzle.
    pub fn next_step(history: &History) -> Self {
        let lesson = history.next_core_lesson().filter(|_| !history.knows_the_method());
        lesson.map_or_else(|| Self::next_puzzle(history), Self::Lesson)
    }

    pub fn next_puzzle(history: &History) -> Self {
        history.ladder.first_without(Mark::Solved).map_or(Self::DAILY, Self::Ladder)
    }

    pub fn rung(self) -> Option<Rung> {
        if let Self::Ladder(rung) = self { Some(rung) } else { None }
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Lesson(_) | Self::Drills => Tab::Practice,
            Self::Ladder(_) | Self::Daily(_) | Self::Rush(_) => Tab::Puzzles,
        }
    }

    /// The activity's name, as it is written in the middle of a sentence.
    pub fn name(self) -> String {
        match self {
            Self::Lesson(index) => format!("lesson {}", index + 1),
            Self::Drills => "drills".into(),
            Self::Ladder(_) => "the ladder".into(),
            Self::Daily(_) => "the daily puzzle".into(),
            Self::Rush(_) => "Rush".into(),
        }
    }
}

impl Request {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Show(tab) | Self::Home(tab) => *tab,
            Self::Tower(..) | Self::TakeOver(_) | Self::Resume(_) | Self::Replay(_) => Tab::Play,
            Self::Autoplay(_) => Tab::Watch,
            Self::Lessons => Tab::Practice,
            Self::Begin(activity) | Self::Select(activity) => activity.tab(),
        }
    }
}

impl Place {
    /// The request that opens this place, and the description that `help` gives of it.
    pub fn leads_to(self, history: &History) -> (Request, &'static str) {
        use Request::{Begin, Home, Show};
        match self {
            Self::Play => (Home(Tab::Play), "your own game"),
            Self::Watch => (Show(Tab::Watch), "the shortest solution, a move at a time"),
            Self::Practice => (Home(Tab::Practice), "the menu of lessons and drills"),
            Self::Lessons => (Request::Lessons, "the next lesson of the course"),
            Self::Drills => (Begin(Activity::Drills), "a round of short questions"),
            Self::Puzzles => {
                (Home(Tab::Puzzles), "the menu of the ladder, the daily puzzle and Rush")
            }
            Self::Ladder => (
                Begin(Activity::Ladder(history.ladder.first_to_star())),
                "the first of its puzzles without a star. Add a number for another",
            ),
            Self::Daily => (Begin(Activity::DAILY), "today's puzzle"),
            Self::Rush => (Begin(Activity::RUSH), "one best move after another"),
            Self::Stats => (Home(Tab::Stats), "your games and records"),
        }
    }
}
