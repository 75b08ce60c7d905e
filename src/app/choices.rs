//! The short lists that the player steps through: tabs, explanations and themes.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, VariantArray)]
pub enum Tab {
    #[default]
    Play,
    Watch,
    Practice,
    Stats,
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
pub enum Explanation {
    Bits,
    Recursion,
    #[strum(to_string = "Odd and even")]
    OddAndEven,
    Map,
}

#[derive(
    Clone, Copy, Debug, Default, Display, EnumString, IntoStaticStr, PartialEq, Eq, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum ThemeName {
    #[default]
    Default,
    Dark,
    Light,
    Colorblind,
}

/// The choice that follows `current`, if any does. The first follows none.
fn after<T: Copy + PartialEq>(current: Option<T>, choices: &[T]) -> Option<T> {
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

impl Explanation {
    /// Those that make sense off the shortest path too.
    pub const OF_ANY_POSITION: &[Self] = &[Self::Recursion, Self::Map];

    /// Each of `choices` in turn, then none.
    pub(super) fn after(current: Option<Self>, choices: &[Self]) -> Option<Self> {
        after(current, choices)
    }
}

impl ThemeName {
    pub(super) fn next(self) -> Self {
        after(Some(self), Self::VARIANTS).unwrap_or_default()
    }
}
