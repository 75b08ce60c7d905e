//! A possible move in the text (a mention), and the wording that it may share with others.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::rc::Rc;

use itertools::Itertools;

use super::tokens::Naming;

/// Tens of thousands are held at once, so the numbers are narrow. A larger one saturates.
#[derive(Clone, Debug, Default)]
pub struct Mention {
    pub line: u64,
    /// How many lines of prose come before it.
    pub prose: u32,
    /// The source and target rods, as indices from 0, or as written if the rods are numbered.
    pub rods: [u16; 2],
    /// The number next to the rods, which is a disk or a step.
    pub beside: Option<u16>,
    /// The number that would be the move's step, if the list turns out to be numbered.
    pub step: Option<NonZeroU32>,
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
    /// Whether a label like `Last move:`, `Moves 1-3:` or `moves =` comes before the rods.
    pub is_labelled: bool,
    pub dots: Option<Dots>,
    /// The last few words before the rods.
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
    /// A title or a lone rod name. It is ignored unless it lies between a list's moves.
    Aside,
    /// The line looks meant as a move, but cannot be read as one.
    Broken,
    /// The line names no rod, and matters only because it has an ellipsis.
    Dots,
}

/// What links a move's two rods, ordered from the weakest sign of a move to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Join {
    /// Words other than `to` or `from`, as in `A nach C`.
    Worded,
    Adjacent,
    #[default]
    Directed,
}

/// How the number beside a move is written. Whether a `Bare` number, as in `2 A C`, is a disk or a step
/// is decided later, from the whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Beside {
    /// The line calls the number a disk, as in `disk 2`.
    Disk,
    /// A disk number that follows a step number, like the 3 in `4 3 A C`.
    AfterStep,
    Bare,
    /// A number followed by a colon, as in `4: A -> C`.
    SetOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dots {
    /// The ellipsis follows words, as in `Solving...`, and may be only decoration.
    AfterWords,
    /// The ellipsis is where a move would be, so it probably stands for omitted moves.
    ForMoves,
}

impl Mention {
    /// `[beside, source, target]`, or `None` if there is no number beside the rods.
    pub fn numbers(&self) -> Option<[u16; 3]> {
        Some([self.beside?, self.rods[0], self.rods[1]])
    }

    /// Whether this could be a table's header, as `source, target` could.
    pub fn is_header(&self) -> bool {
        (self.wording.naming, self.wording.join) == (Naming::Roles, Join::Adjacent)
            && !self.rods.contains(&1)
    }

    pub fn is_same_move(&self, other: &Self) -> bool {
        let disks = [self, other].map(|it| it.beside.filter(|_| it.wording.has_disk()));
        (self.rods, self.wording.naming) == (other.rods, other.wording.naming)
            && disks.iter().flatten().all_equal()
    }

    /// Whether its step number is past 1.
    pub fn is_late(&self) -> bool {
        self.step > Some(NonZeroU32::MIN)
    }

    pub fn next_step(&self) -> Option<NonZeroU32> {
        self.step?.checked_add(1)
    }

    pub fn follows(&self, last: &Self) -> bool {
        self.step.is_some() && self.step == last.next_step()
    }
}

/// Each run of mentions that share a wording, with its length. Counting by runs saves lookups.
fn runs(mentions: &[Mention]) -> impl Iterator<Item = (&Rc<Wording>, usize)> {
    let runs = mentions.chunk_by(|one, next| Rc::ptr_eq(&one.wording, &next.wording));
    runs.map(|run| (&run[0].wording, run.len()))
}

pub fn wording_counts(mentions: &[Mention]) -> HashMap<Rc<Wording>, usize> {
    runs(mentions).map(|(wording, count)| (wording.clone(), count)).into_grouping_map().sum()
}

/// The commonest wording among `mentions`. On a tie, the one that is used last.
pub fn commonest(mentions: &[Mention]) -> Rc<Wording> {
    let counts = wording_counts(mentions);
    let last = runs(mentions).max_by_key(|&(wording, _)| counts[wording]);
    last.map(|(wording, _)| wording.clone()).unwrap_or_default()
}

impl Wording {
    pub fn has_disk(&self) -> bool {
        matches!(self.beside, Some(Beside::Disk | Beside::AfterStep))
    }

    /// Whether the line may only state the task, as `Go from A to C` does.
    pub fn is_sentence(&self) -> bool {
        !self.lead.is_empty() && self.beside.is_none()
    }

    /// Whether the rods cannot be confused with other numbers on the line.
    pub fn is_plain(&self) -> bool {
        self.join == Join::Directed || self.naming != Naming::Numbers
    }

    /// Whether the line has words before or after the rods, or more than one token between them.
    pub fn has_words(&self) -> bool {
        !self.lead.is_empty() || !self.tail.is_empty() || self.joint.len() > 1
    }

    /// What all moves of one list must share: how rods are named and, for numbered rods with no `to` or
    /// arrow, how the numbers are laid out.
    pub fn family(&self) -> (Naming, Option<(Join, Option<Beside>)>) {
        (self.naming, (!self.is_plain()).then_some((self.join, self.beside)))
    }

    /// The line's first word and how its number is written, to tell whether two lines begin alike.
    /// `Porter l'anneau 1 de la source` and `Porter l'anneau 2 de l'auxiliaire` do.
    pub fn opening(&self) -> (Option<&String>, Option<Beside>) {
        (self.lead.first(), self.beside)
    }

    /// Whether two wordings differ only in a label in front or a comment behind.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.family(), &self.joint) == (other.family(), &other.joint)
            && (self.lead.ends_with(&other.lead) || other.lead.ends_with(&self.lead))
    }
}
