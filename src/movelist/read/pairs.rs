//! Which of a line's values are its rods. Every two neighbours of one naming could be, and the
//! likeliest pair is taken, with every other that is joined as it is.

use std::cmp::Reverse;

use super::mention::Bond;
use super::tokens::{Naming, Token};
use super::values::{Cue, Scan, Value};

/// In the order that they are written.
#[derive(Clone)]
pub struct Pair {
    pub first: Value,
    pub second: Value,
    pub bond: Bond,
    /// What stands between them, and a `+` for each number that leads up to them in the same way.
    pub joint: String,
}

impl Pair {
    /// More numbers stand in a row than a step, a disk and two rods.
    pub fn is_too_long(&self) -> bool {
        self.joint.ends_with("+++")
    }

    pub fn source_and_target(&self) -> [Value; 2] {
        if self.is_backwards() { [self.second, self.first] } else { [self.first, self.second] }
    }

    fn is_backwards(&self) -> bool {
        self.bond == Bond::Directed && matches!(self.second.cue, Some(Cue::From | Cue::Back))
    }
}

/// How likely some pairs that are joined alike are to be the line's moves. Earlier fields count
/// for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    are_many: bool,
    is_directed: bool,
    are_proper_names: bool,
    count: usize,
    /// In `from source 1 to target 3` the numbers are the rods, and in `1 1 source target` not.
    beats_roles: bool,
    cues: usize,
    depth: Reverse<usize>,
    /// Steps and disks come before numbered rods, and comments after named ones.
    place: isize,
}

impl Likelihood {
    fn of(alike: &[Pair]) -> Self {
        let Pair { first, second, bond, .. } = alike[0];
        Self {
            are_many: alike.len() > 2,
            is_directed: bond == Bond::Directed,
            are_proper_names: !matches!(first.naming(), Naming::Numbers | Naming::Roles),
            count: alike.len(),
            beats_roles: first.is_number() == (bond == Bond::Directed),
            cues: usize::from(first.has_direction()) + usize::from(second.has_direction()),
            depth: Reverse(first.depth),
            place: first.at as isize * if first.is_number() { 1 } else { -1 },
        }
    }
}

pub fn likeliest_pairs(scan: &Scan) -> Vec<Pair> {
    let mut pairs = neighbours(scan);
    // In a whole paragraph of moves, the words may vary.
    let is_forwards = |it: &Pair| it.bond == Bond::Directed && !it.is_backwards();
    let is_paragraph = pairs.iter().filter(|it| is_forwards(it)).count() > 2;
    let shape = |it: &Pair| {
        let joint = (!is_paragraph || !is_forwards(it)).then(|| it.joint.clone());
        (kind(scan, it.first), it.first.depth, joint)
    };
    pairs.sort_by_cached_key(shape);
    let groups = pairs.chunk_by(|one, other| shape(one) == shape(other));
    groups.max_by_key(|alike| Likelihood::of(alike)).unwrap_or_default().to_vec()
}

/// The values that could be rods, like `model`.
pub fn kin(scan: &Scan, model: Value) -> impl Iterator<Item = Value> {
    rods(scan).filter(move |&it| kind(scan, it) == kind(scan, model))
}

fn rods(scan: &Scan) -> impl Iterator<Item = Value> {
    let letters: Vec<&Value> =
        scan.values.iter().filter(|it| it.naming() == Naming::Abc).take(4).collect();
    // In `de b a c`, the middle one is Spanish.
    let word = match letters[..] {
        [from, word, to] if scan.written(word.at) == "a" && from.at + 2 == to.at => Some(word.at),
        _ => None,
    };
    let has_other_job =
        |it: &Value| it.is_number() && matches!(it.cue, Some(Cue::Disk | Cue::SetOff | Cue::Label));
    scan.values.iter().copied().filter(move |it| !has_other_job(it) && Some(it.at) != word)
}

/// Capitals are kept apart from small letters, as `a` is also a word.
fn kind(scan: &Scan, Value { name, at, .. }: Value) -> (Naming, bool) {
    (name.0, name.0 == Naming::Abc && scan.written(at).starts_with(char::is_lowercase))
}

fn neighbours(scan: &Scan) -> Vec<Pair> {
    let mut rods: Vec<Value> = rods(scan).collect();
    rods.sort_by_key(|&it| kind(scan, it));
    let mut pairs: Vec<Pair> = Vec::new();
    let are_kin = |two: &&[Value]| kind(scan, two[0]) == kind(scan, two[1]);
    for pair in rods.windows(2).filter(are_kin).filter_map(|two| pair(scan, two[0], two[1])) {
        let is_loose = pair.first.is_number() && pair.bond < Bond::Directed;
        let goes_on = |last: &&mut Pair| {
            last.second.at == pair.first.at && last.joint.trim_end_matches('+') == pair.joint
        };
        match pairs.last_mut().filter(goes_on) {
            // Of numbers in a row, the last two are the rods. Names pair off from the left.
            Some(last) if is_loose => {
                let more = if last.is_too_long() { "" } else { "+" };
                *last = Pair { joint: last.joint.clone() + more, ..pair };
            }
            Some(_) => {}
            None => pairs.push(pair),
        }
    }
    pairs
}

fn pair(scan: &Scan, first: Value, second: Value) -> Option<Pair> {
    let bond = bond(scan, first, second)?;
    let lead = if first.cue == Some(Cue::From) { "from " } else { "" };
    let joint = lead.to_owned() + &scan.fixed_text(first.at + 1..second.at).collect::<String>();
    Some(Pair { first, second, bond, joint })
}

fn bond(scan: &Scan, first: Value, second: Value) -> Option<Bond> {
    use Token::{Close, Disk, Open, Stop};
    let between = scan.between(first, second);
    let is_directed = match (first.cue, second.cue) {
        (Some(Cue::From), Some(Cue::From)) => return None,
        (Some(Cue::From), _) | (Some(Cue::To), Some(Cue::From)) => true,
        // `C takes a disk from A`. A number in that place is a step or a disk.
        (None, Some(Cue::From)) => !first.is_number() && !between.contains(&Stop),
        (None, _) if between.iter().any(|it| matches!(it, Stop | Disk)) => false,
        (_, cue) => matches!(cue, Some(Cue::To | Cue::Back)),
    };
    // As in `source(A), target(C)`.
    let is_wrapped = between.ends_with(&[Open]) && !first.is_number();
    if is_directed {
        Some(Bond::Directed)
    } else if between.iter().any(|it| matches!(it, Open | Close | Stop)) && !is_wrapped {
        None
    } else if (first.at + 1..second.at).any(|at| scan.written(at).contains(char::is_alphabetic)) {
        Some(Bond::Worded)
    } else {
        Some(Bond::Adjacent)
    }
}
