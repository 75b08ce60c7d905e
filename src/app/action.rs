use crate::coach::Scramble;
use crate::puzzle::Rod;

/// What the player asked for, by key or by mouse. Each screen gives it its own meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    Help,
    NextTab,
    PreviousTab,
    ShowTab(Tab),
    NextTheme,

    Left,
    Right,
    Up,
    Down,
    Start,
    End,
    Confirm,
    Cancel,
    Next,
    /// A click on this row of a list.
    Choose(usize),
    Type(char),
    Erase,

    Rod(Rod),
    /// The mouse is dragged over a rod.
    Hover(Rod),
    /// The mouse is let go over a rod.
    Release(Rod),
    Undo,
    Redo,
    Restart,
    Hint,
    BeforeSlip,

    MoreDisks,
    FewerDisks,
    Scramble(Scramble),
    LastGame,
    Coach,
    NextExplanation,
    Explain(Explanation),
    Autoplay,

    PlayPause,
    Faster,
    Slower,
    Skip,
    GoTo,
    /// A click or drag so many cells along a timeline whose last cell is `of`.
    Scrub {
        at: u16,
        of: u16,
    },
    TakeOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Watch,
    Practice,
    Stats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explanation {
    Bits,
    Recursion,
    OddAndEven,
    Map,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeName {
    #[default]
    Default,
    Dark,
    Light,
    Colorblind,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Play, Self::Watch, Self::Practice, Self::Stats];

    pub fn title(self) -> &'static str {
        ["Play", "Watch", "Practice", "Stats"][self as usize]
    }

    pub(super) fn along(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % Self::ALL.len()]
    }
}

impl Explanation {
    pub const ALL: &[Self] = &[Self::Bits, Self::Recursion, Self::OddAndEven, Self::Map];
    /// Those that make sense off the shortest path too.
    pub const OF_ANY_POSITION: &[Self] = &[Self::Recursion, Self::Map];

    pub fn title(self) -> &'static str {
        ["Bits", "Recursion", "Odd and even", "Map"][self as usize]
    }

    /// Each of `choices` in turn, then none.
    pub(super) fn after(current: Option<Self>, choices: &[Self]) -> Option<Self> {
        let at = choices.iter().position(|&choice| Some(choice) == current);
        choices.get(at.map_or(0, |at| at + 1)).copied()
    }
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Default, Self::Dark, Self::Light, Self::Colorblind];

    pub fn name(self) -> &'static str {
        ["default", "dark", "light", "colorblind"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
