use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::{DiskCount, IllegalMove, Move, ParseError, Position, Rod};

/// Which routes between the rods are open. Every rod can be reached from every other, and 18 sets
/// of routes allow that.
///
/// As text it is `classic`, `cyclic`, `adjacent`, or a list of the open routes such as `AB,BC,CA,BA`.
#[derive(Clone, Copy, derive_more::Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[debug("{self}")]
pub struct Rules {
    /// One bit for each route, set if the route is closed.
    closed: u8,
}

impl Rules {
    /// Every route is open.
    pub const CLASSIC: Self = Self { closed: 0 };
    /// Disks go only from A to B, from B to C, and from C to A.
    pub const CYCLIC: Self =
        Self::CLASSIC.without(Rod::B, Rod::A).without(Rod::C, Rod::B).without(Rod::A, Rod::C);
    /// No disk goes straight between A and C.
    pub const ADJACENT: Self = Self::CLASSIC.without(Rod::A, Rod::C).without(Rod::C, Rod::A);

    pub(crate) const NAMED: [(&str, Self); 3] =
        [("classic", Self::CLASSIC), ("cyclic", Self::CYCLIC), ("adjacent", Self::ADJACENT)];

    pub(crate) const INDICES: usize = 1 << 6;

    /// Whether a disk may go straight from one rod to another.
    pub fn is_open(self, from: Rod, to: Rod) -> bool {
        from != to && self.closed & bit(from, to) == 0
    }

    /// The most disks whose moves a `u64` can count: 64, or 40 where a route is closed and a
    /// solution can take 3^n - 1 moves.
    pub fn most_disks(self) -> DiskCount {
        if self.are_all_open() { DiskCount::MAX } else { DiskCount::clamped(40) }
    }

    /// The move from `from` to `to`, or why it is illegal. Every move, whoever makes it, is checked
    /// here.
    pub fn check(self, position: Position, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        let disk = position.top(from).ok_or(IllegalMove::EmptyRod(from))?;
        match position.top(to) {
            _ if from == to => Err(IllegalMove::SameRod(from)),
            _ if !self.is_open(from, to) => Err(IllegalMove::ClosedRoute { from, to }),
            Some(onto) if onto < disk => Err(IllegalMove::LargerOnSmaller { disk, onto }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    /// Moves the top disk of `from` to `to`. An illegal move changes nothing.
    pub fn play(self, position: &mut Position, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        let made = self.check(*position, from, to)?;
        *position = position.with(made.disk, to);
        Ok(made)
    }

    /// Like [`play`](Self::play), but the disk that moves must also be the one named.
    pub fn apply(self, position: &mut Position, step: Move) -> Result<(), IllegalMove> {
        match position.top(step.from) {
            Some(top) if top != step.disk => {
                Err(IllegalMove::NotOnTop { named: step.disk, top, rod: step.from })
            }
            _ => self.play(position, step.from, step.to).map(drop),
        }
    }

    pub(crate) fn are_all_open(self) -> bool {
        self.closed == 0
    }

    /// A unique index for these rules in lookup tables, less than [`INDICES`](Self::INDICES).
    pub(crate) fn index(self) -> usize {
        self.closed.into()
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        Self::NAMED.into_iter().find(|&(_, named)| named == self).map(|(name, _)| name)
    }

    pub(crate) fn open_routes(self) -> impl Iterator<Item = (Rod, Rod)> {
        routes().filter(move |&(from, to)| self.is_open(from, to))
    }

    pub(crate) fn closed_routes(self) -> impl Iterator<Item = (Rod, Rod)> {
        routes().filter(move |&(from, to)| !self.is_open(from, to))
    }

    /// The rules that a game obeys when it is played backwards.
    pub(crate) fn reversed(self) -> Self {
        self.closed_routes().fold(Self::CLASSIC, |rules, (from, to)| rules.without(to, from))
    }

    /// The same rules, with rods A, B and C called `names`.
    pub(crate) fn renamed(self, names: [Rod; 3]) -> Self {
        let close = |rules: Self, (from, to): (Rod, Rod)| {
            rules.without(names[from.index()], names[to.index()])
        };
        self.closed_routes().fold(Self::CLASSIC, close)
    }

    /// The next rules in the cycle: classic, cyclic, adjacent, all routes but A to C, classic again.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::CLASSIC => Self::CYCLIC,
            Self::CYCLIC => Self::ADJACENT,
            Self::ADJACENT => Self::CLASSIC.without(Rod::A, Rod::C),
            _ => Self::CLASSIC,
        }
    }

    pub(crate) const fn without(self, from: Rod, to: Rod) -> Self {
        Self { closed: self.closed | bit(from, to) }
    }
}

/// The bit for a route in `Rules::closed`. From the lowest: AB, AC, BA, BC, CA, CB.
const fn bit(from: Rod, to: Rod) -> u8 {
    let (from, to) = (from as u8, to as u8);
    1 << (2 * from + to - (to > from) as u8)
}

fn routes() -> impl Iterator<Item = (Rod, Rod)> {
    use Rod::{A, B, C};
    [(A, B), (A, C), (B, A), (B, C), (C, A), (C, B)].into_iter()
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = || self.open_routes().map(|(from, to)| format!("{from}{to}")).join(",");
        f.pad(&self.name().map_or_else(list, String::from))
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some((_, rules)) =
            Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))
        {
            return Ok(*rules);
        }
        let route = |word: &str| {
            let (from, to) = word.trim().chars().map(Rod::try_from).collect_tuple()?;
            from.ok().zip(to.ok()).filter(|(from, to)| from != to)
        };
        let open: Vec<_> =
            text.split(',').map(route).collect::<Option<_>>().ok_or(ParseError::NotRules)?;
        // With only three rods, all are mutually reachable if each has a route in and a route out.
        let is_cut_off = |rod: &Rod| {
            open.iter().all(|(from, _)| from != rod) || open.iter().all(|(_, to)| to != rod)
        };
        if let Some(rod) = Rod::ALL.into_iter().find(is_cut_off) {
            return Err(ParseError::CutOff(rod));
        }
        let closed = routes().filter(|route| !open.contains(route));
        Ok(closed.fold(Self::CLASSIC, |rules, (from, to)| rules.without(from, to)))
    }
}

impl Position {
    /// [`Rules::check`], with every route open.
    pub fn check(self, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        Rules::CLASSIC.check(self, from, to)
    }

    /// [`Rules::play`], with every route open.
    pub fn play(&mut self, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        Rules::CLASSIC.play(self, from, to)
    }

    /// [`Rules::apply`], with every route open.
    pub fn apply(&mut self, step: Move) -> Result<(), IllegalMove> {
        Rules::CLASSIC.apply(self, step)
    }
}
