use strum::{Display, VariantArray};

use crate::puzzle::Rules;

/// A way to explain a solution. The variants run from the simplest to the most advanced.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
pub enum Explanation {
    #[strum(to_string = "Odd and even")]
    OddAndEven,
    Recursion,
    Code,
    Bits,
    Map,
}

/// The pages of `Explanation::Bits`: the bitwise solver's loop, then the ideas that make it work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum BitsPage {
    Loop,
    Disk,
    Circle,
    Source,
    Target,
    Parity,
}

impl Explanation {
    /// The explanations that apply to any position, not only to those of a shortest solution.
    pub const OF_ANY_POSITION: &[Self] = &[Self::Recursion, Self::Map];

    /// Every choice, by its name on the command line and in the database. The first is the default.
    pub const NAMES: [(&str, Option<Self>); 6] = [
        ("parity", Some(Self::OddAndEven)),
        ("recursion", Some(Self::Recursion)),
        ("code", Some(Self::Code)),
        ("bits", Some(Self::Bits)),
        ("map", Some(Self::Map)),
        ("none", None),
    ];

    /// The explanations for a solution under `rules`. `OddAndEven` and `Bits` need the classic rules.
    pub fn of_solution(rules: Rules) -> &'static [Self] {
        if rules.are_all_open() {
            Self::VARIANTS
        } else {
            &[Self::Recursion, Self::Code, Self::Map]
        }
    }

    /// The explanation called `name`: `None` for "none", the default for a missing or unknown name.
    pub fn named(name: Option<&str>) -> Option<Self> {
        let known = Self::NAMES.iter().find(|(known, _)| Some(*known) == name);
        known.unwrap_or(&Self::NAMES[0]).1
    }

    pub fn name_of(choice: Option<Self>) -> &'static str {
        Self::NAMES.iter().find(|(_, known)| *known == choice).map_or("none", |(name, _)| name)
    }
}
