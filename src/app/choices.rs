//! The short lists that the player steps through: tabs, explanations and themes.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::puzzle::Rules;

#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, VariantArray)]
pub enum Tab {
    #[default]
    Play,
    Watch,
    Practice,
    Puzzles,
    Stats,
}

/// From the plainest to the deepest.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
pub enum Explanation {
    #[strum(to_string = "Odd and even")]
    OddAndEven,
    Recursion,
    Code,
    Bits,
    Map,
}

/// The loop, and then why it works, an idea at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum BitsPage {
    Loop,
    Disk,
    Circle,
    Source,
    Target,
    Parity,
}

#[derive(
    Clone, Copy, Debug, Default, Display, EnumString, IntoStaticStr, PartialEq, Eq, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
    Colorblind,
    /// It suits any terminal. Earlier releases called it `default`.
    #[default]
    #[strum(to_string = "terminal", serialize = "default")]
    Terminal,
}

/// The choice after `current`: the first if `current` is `None`, and `None` after the last.
pub(super) fn after<T: Copy + PartialEq>(current: Option<T>, choices: &[T]) -> Option<T> {
    let at = choices.iter().position(|&choice| Some(choice) == current);
    choices.get(at.map_or(0, |at| at + 1)).copied()
}

impl Tab {
    pub(super) fn next(self) -> Self {
        after(Some(self), Self::VARIANTS).unwrap_or(Self::Play)
    }

    pub(super) fn previous(self) -> Self {
        Self::VARIANTS.iter().copied().find(|tab| tab.next() == self).unwrap_or(self)
    }
}

impl BitsPage {
    /// The first follows the last.
    pub(super) fn next(self) -> Self {
        after(Some(self), Self::VARIANTS).unwrap_or(Self::Loop)
    }

    pub(super) fn previous(self) -> Self {
        Self::VARIANTS[(self as usize).saturating_sub(1)]
    }
}

impl Explanation {
    /// Those that make sense off the shortest path too.
    pub const OF_ANY_POSITION: &[Self] = &[Self::Recursion, Self::Map];

    /// The explanations that suit a solution under `rules`. Odd and even, and Bits, hold only when
    /// every route is open.
    pub fn of_solution(rules: Rules) -> &'static [Self] {
        if rules.are_all_open() {
            Self::VARIANTS
        } else {
            &[Self::Recursion, Self::Code, Self::Map]
        }
    }

    /// Every choice, by its name on the command line and in the data folder. The first is the default.
    pub const NAMES: [(&str, Option<Self>); 6] = [
        ("parity", Some(Self::OddAndEven)),
        ("recursion", Some(Self::Recursion)),
        ("code", Some(Self::Code)),
        ("bits", Some(Self::Bits)),
        ("map", Some(Self::Map)),
        ("none", None),
    ];

    /// The default, for a name that is missing or unknown.
    pub fn named(name: Option<&str>) -> Option<Self> {
        let known = Self::NAMES.iter().find(|(known, _)| Some(*known) == name);
        known.unwrap_or(&Self::NAMES[0]).1
    }

    pub(super) fn name_of(choice: Option<Self>) -> &'static str {
        Self::NAMES.iter().find(|(_, known)| *known == choice).map_or("none", |(name, _)| name)
    }
}
