//! A move as it is written: what varies from one to the next, and what does not.

use std::rc::Rc;

use super::tokens::Naming;

#[derive(Clone, Debug)]
pub struct Mention {
    pub line: u64,
    /// The source and the target, by their numbers in the wording's naming.
    pub rods: [u32; 2],
    /// A disk, or perhaps a step.
    pub beside: Option<u32>,
    pub wording: Rc<Wording>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wording {
    pub kind: Kind,
    pub naming: Naming,
    pub join: Join,
    pub beside: Option<Beside>,
    /// The last few words before the rods, what stands between them, and the first few after.
    pub lead: Vec<String>,
    pub joint: Vec<String>,
    pub tail: Vec<String>,
}

/// What a line is, going by that line alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Move,
    /// It does not name just two rods.
    Prose,
    /// A title or a lone rod, which is harmless anywhere but inside a list.
    Aside,
    /// It was meant as a move, and is not one.
    Broken,
}

/// What stands between two rods, from the least like a move to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Join {
    /// Words that mean nothing here.
    Worded,
    Adjacent,
    #[default]
    Directed,
}

/// What the number beside a move is. Only the whole list can tell of a bare one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Beside {
    Disk,
    Bare,
    /// By a colon, as in `4: A -> C`.
    SetOff,
}

impl Wording {
    /// Its rods cannot be taken for other numbers.
    pub fn is_plain(&self) -> bool {
        self.join == Join::Directed || self.naming != Naming::Numbers
    }

    /// Besides a `to`.
    pub fn has_words(&self) -> bool {
        !self.lead.is_empty() || !self.tail.is_empty() || self.joint.len() > 1
    }

    /// One list keeps to one family. Loose numbers have to stand in the same order throughout.
    pub fn family(&self) -> (Naming, Option<(Join, Option<Beside>)>) {
        (self.naming, (!self.is_plain()).then_some((self.join, self.beside)))
    }

    /// The same, but for a label in front or a comment behind.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.family(), &self.joint) == (other.family(), &other.joint)
            && (self.lead.ends_with(&other.lead) || other.lead.ends_with(&self.lead))
    }
}
