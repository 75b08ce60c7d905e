//! A move as it is written: what varies from one to the next, and what does not.

use std::ops::Range;

use super::tokens::Naming;

#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub line: u64,
    /// The source and the target, by their numbers in the wording's naming.
    pub rods: [u32; 2],
    pub beside: Option<(u32, Beside)>,
}

/// What the number beside a move is. Only the whole list can tell of a bare one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beside {
    Disk,
    Bare,
    SetOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub naming: Naming,
    pub bond: Bond,
    /// The words before the first rod.
    pub lead: String,
    /// What stands between the rods.
    pub joint: String,
    pub tail: String,
}

/// What makes a move of two rods, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bond {
    /// Words that mean nothing here.
    Worded,
    Adjacent,
    Directed,
}

/// How much a mention is to be believed, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// Its line does not name just two rods, so it counts only if the list is written like it.
    Chatter,
    /// A title or a lone rod, which is harmless anywhere but inside a list.
    Aside,
    /// It was meant as a move, and is not one.
    Broken,
    Firm,
}

/// What one line holds.
#[derive(Clone, Debug)]
pub struct Found {
    /// At least one.
    pub mentions: Vec<Mention>,
    pub wording: Wording,
    pub trust: Trust,
    /// Where the last source and target are in the line, and the number beside them.
    pub spans: [Range<usize>; 3],
}

impl Mention {
    pub fn without_rods(line: u64) -> Self {
        Self { line, rods: [u32::MAX; 2], beside: None }
    }

    pub fn names_disk(&self) -> bool {
        matches!(self.beside, Some((_, Beside::Disk)))
    }
}

impl Wording {
    /// It follows a question about the number of disks, so it is no title.
    pub fn has_prompt(&self) -> bool {
        self.lead.starts_with("disks ")
            || ["of disks", "many disks"].iter().any(|it| self.lead.contains(it))
    }

    /// One list can hold both.
    pub fn is_kin(&self, other: &Self) -> bool {
        self.naming == other.naming
            && (self.joint == other.joint || self.is_plain() && other.is_plain())
    }

    /// Its rods cannot be taken for other numbers.
    pub fn is_plain(&self) -> bool {
        self.bond == Bond::Directed || self.naming != Naming::Numbers
    }

    /// The same, but for a prompt or a label in front, or a comment behind.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.naming, &self.joint) == (other.naming, &other.joint)
            && (self.lead.ends_with(&other.lead) || other.lead.ends_with(&self.lead))
    }
}

impl Found {
    /// A mention without a wording of its own.
    pub fn plain(mention: Mention, naming: Naming, trust: Trust) -> Self {
        let [lead, joint, tail] = ["", "?", ""].map(String::from);
        let wording = Wording { naming, bond: Bond::Directed, lead, joint, tail };
        Self { mentions: vec![mention], wording, trust, spans: Default::default() }
    }
}
