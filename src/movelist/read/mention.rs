//! A possible move in the text (a mention), and the wording that it may share with others.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::tokens::Naming;

#[derive(Clone, Debug)]
pub struct Mention {
    pub line: u64,
    /// The source and target rods, as indices from 0, or as written if the rods are numbered.
    pub rods: [u32; 2],
    /// The number next to the rods, which is a disk or a step.
    pub beside: Option<u32>,
    pub wording: Rc<Wording>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wording {
    pub kind: Kind,
    pub naming: Naming,
    pub join: Join,
    pub beside: Option<Beside>,
    /// Whether the line reads more like a title or a function call than a move. Such a line is ignored
    /// unless it recurs, or the list lacks that move.
    pub is_lookalike: bool,
    pub dots: Option<Dots>,
    /// The last few words before the rods. (`joint` lies between the rods, and `tail` after them.)
    pub lead: Vec<String>,
    pub joint: Vec<String>,
    pub tail: Vec<String>,
}

/// What a line is, going by that line alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Move,
    /// The line mentions rods, but not as the two ends of a move.
    Prose,
    /// A title or a lone rod, which is harmless anywhere but inside a list.
    Aside,
    /// The line looks meant as a move, but cannot be read as one.
    Broken,
    /// The line names no rod, and matters only because it has an ellipsis.
    Dots,
}

/// What stands between two rods, from the least like a move to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Join {
    /// Words other than `to` or `from`, as in `A nach C`.
    Worded,
    Adjacent,
    #[default]
    Directed,
}

/// What the number beside a move is. A bare number's meaning depends on the whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Beside {
    /// The line calls the number a disk, as in `disk 2`.
    Disk,
    /// The second of two numbers before the rods, as the 3 in `4 3 A C`, which is a disk.
    AfterStep,
    Bare,
    /// A number followed by a colon, as in `4: A -> C`.
    SetOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dots {
    /// After words, as in `Solving...`, where the dots may be only decoration.
    AfterWords,
    /// Where a move would be written, so the dots probably stand for moves.
    ForMoves,
}

impl Mention {
    /// The number beside the rods, and then the rods.
    pub fn numbers(&self) -> Option<[u32; 3]> {
        Some([self.beside?, self.rods[0], self.rods[1]])
    }
}

/// Each wording in turn, with how many mentions in a row have it. A long list then costs few lookups.
fn runs(mentions: &[Mention]) -> impl Iterator<Item = (&Rc<Wording>, usize)> {
    mentions
        .chunk_by(|one, next| Rc::ptr_eq(&one.wording, &next.wording))
        .map(|run| (&run[0].wording, run.len()))
}

pub fn wording_counts(mentions: &[Mention]) -> HashMap<Rc<Wording>, usize> {
    runs(mentions).map(|(wording, count)| (wording.clone(), count)).into_grouping_map().sum()
}

/// The commonest wording among `mentions`. On a tie, the one that is used last.
pub fn commonest(mentions: &[Mention]) -> Rc<Wording> {
    let counts = wording_counts(mentions);
    runs(mentions)
        .map(|(wording, _)| wording)
        .max_by_key(|&wording| counts[wording])
        .cloned()
        .unwrap_or_default()
}

impl Wording {
    pub fn has_disk(&self) -> bool {
        matches!(self.beside, Some(Beside::Disk | Beside::AfterStep))
    }

    /// Whether the rods cannot be confused with other numbers on the line.
    pub fn is_plain(&self) -> bool {
        self.join == Join::Directed || self.naming != Naming::Numbers
    }

    /// Whether the wording has any words besides a single one between the rods, such as `to`.
    pub fn has_words(&self) -> bool {
        !self.lead.is_empty() || !self.tail.is_empty() || self.joint.len() > 1
    }

    /// What all the moves of one list must share: the naming of the rods and, where rods are
    /// numbers with no direction, how the numbers are laid out.
    pub fn family(&self) -> (Naming, Option<(Join, Option<Beside>)>) {
        (self.naming, (!self.is_plain()).then_some((self.join, self.beside)))
    }

    /// The line's first word and kind of number, for telling whether lines begin alike, as `Porter
    /// l'anneau 1 de la source` and `Porter l'anneau 2 de l'auxiliaire` do.
    pub fn opening(&self) -> (Option<&String>, Option<Beside>) {
        (self.lead.first(), self.beside)
    }

    /// Whether two wordings differ only in a label in front or a comment behind.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.family(), &self.joint) == (other.family(), &other.joint)
            && (self.lead.ends_with(&other.lead) || other.lead.ends_with(&self.lead))
    }
}
