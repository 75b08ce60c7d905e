use std::str::FromStr;

use derive_more::Display;

use crate::puzzle::Rod;

/// The names used for rods A, B and C. Parsing allows only names that need no quoting in CSV or JSON
/// and that `check` can read back.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("{}", _0.join(", "))]
pub struct RodNames([String; 3]);

impl RodNames {
    pub fn letters() -> Self {
        Self(["A", "B", "C"].map(String::from))
    }

    pub fn digits() -> Self {
        Self(["1", "2", "3"].map(String::from))
    }

    pub fn of(&self, rod: Rod) -> &str {
        &self.0[rod.index()]
    }

    pub(super) fn numbers(&self) -> Option<[u16; 3]> {
        let [a, b, c] = self.0.each_ref().map(|name| name.parse().ok());
        Some([a?, b?, c?])
    }
}

impl FromStr for RodNames {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
        let names: [String; 3] =
            names.try_into().map_err(|_| "give three names, such as 1,2,3 or S,A,D")?;
        let is_plain = |name: &String| {
            name.starts_with(char::is_alphanumeric)
                && name.ends_with(char::is_alphanumeric)
                && name.chars().all(|c| c.is_alphanumeric() || " _-".contains(c))
        };
        if !names.iter().all(is_plain) {
            return Err("a rod's name is letters and digits, with spaces, _ or - between them");
        }
        let numbers = names.iter().filter(|name| name.bytes().all(|byte| byte.is_ascii_digit()));
        if matches!(numbers.count(), 1 | 2) {
            return Err("either all three names are numbers, or none is");
        }
        let [a, b, c] = names.each_ref().map(|name| name.trim_start_matches('0').to_lowercase());
        if a == b || b == c || a == c {
            return Err("the three names must differ, and by more than case");
        }
        if [a, b, c].iter().any(|name| ["move", "disk", "from", "to"].contains(&name.as_str())) {
            return Err("move, disk, from and to cannot name a rod");
        }
        Ok(Self(names))
    }
}
