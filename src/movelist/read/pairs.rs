//! Which of a line's values are its rods. Every two neighbours of one naming could be, and the
//! likeliest pair is taken, with every other that is joined as it is.

use super::record::Link;
use super::tokens::{Naming, Token};
use super::values::{Cue, Scan, Value};

/// In the order that they are written.
#[derive(Clone)]
pub struct Pair {
    pub first: Value,
    pub second: Value,
    pub link: Link,
    /// What stands between them, and a `+` for each number that leads up to them in the same way.
    pub joint: String,
}

impl Pair {
    pub fn is_backwards(&self) -> bool {
        matches!(
            (self.first.cue, self.second.cue),
            (_, Some(Cue::Back)) | (Some(Cue::To), Some(Cue::From))
        )
    }
}

pub fn likeliest_pairs(scan: &Scan) -> Vec<Pair> {
    let mut pairs = neighbours(scan);
    // In a whole paragraph of moves, the words may vary.
    let is_forwards = |it: &Pair| it.link == Link::Directed && !it.is_backwards();
    let is_paragraph = pairs.iter().filter(|it| is_forwards(it)).count() > 2;
    let shape = |it: &Pair| {
        let joint = (!is_paragraph || !is_forwards(it)).then(|| it.joint.clone());
        (kind(scan, it.first), it.first.depth, joint)
    };
    pairs.sort_by_cached_key(shape);
    let likelihood = |alike: &&[Pair]| {
        let Pair { first, second, link, .. } = alike[0];
        let cues = usize::from(first.is_linked()) + usize::from(second.is_linked());
        let is_number = first.name.0 == Naming::Numbers;
        let is_name = !is_number && first.name.0 != Naming::Roles;
        // Steps and disks come before numbered rods, and comments after named ones.
        let place = if is_number { first.at } else { usize::MAX - first.at };
        let is_directed = link == Link::Directed;
        (
            alike.len() > 2,
            is_directed,
            is_name,
            alike.len(),
            is_number == is_directed,
            cues,
            usize::MAX - first.depth,
            place,
        )
    };
    pairs
        .chunk_by(|one, other| shape(one) == shape(other))
        .max_by_key(likelihood)
        .unwrap_or_default()
        .to_vec()
}

/// The values that could be rods, like `model`.
pub fn kin(scan: &Scan, model: Value) -> impl Iterator<Item = Value> {
    rods(scan).filter(move |&it| kind(scan, it) == kind(scan, model))
}

fn rods(scan: &Scan) -> impl Iterator<Item = Value> {
    // In `de b a c`, the middle one is Spanish.
    let word = match Vec::from_iter(
        scan.values.iter().filter(|it| it.name.0 == Naming::Abc).take(4),
    )[..]
    {
        [from, word, to] if scan.written(word.at) == "a" && from.at + 2 == to.at => Some(word.at),
        _ => None,
    };
    let has_other_job = |it: &Value| {
        it.name.0 == Naming::Numbers && matches!(it.cue, Some(Cue::Disk | Cue::SetOff | Cue::Label))
    };
    scan.values.iter().copied().filter(move |it| !has_other_job(it) && Some(it.at) != word)
}

/// Capitals are kept apart from small letters, as `a` is also a word.
fn kind(scan: &Scan, Value { name, at, .. }: Value) -> (Naming, bool) {
    (name.0, name.0 == Naming::Abc && scan.written(at).starts_with(char::is_lowercase))
}

fn neighbours(scan: &Scan) -> Vec<Pair> {
    let (mut rods, mut pairs) = (Vec::from_iter(rods(scan)), Vec::<Pair>::new());
    rods.sort_by_key(|&it| kind(scan, it));
    let are_kin = |two: &&[Value]| kind(scan, two[0]) == kind(scan, two[1]);
    for pair in rods.windows(2).filter(are_kin).filter_map(|two| pair(scan, two[0], two[1])) {
        let is_loose = pair.first.name.0 == Naming::Numbers && pair.link < Link::Directed;
        let goes_on = |last: &&mut Pair| {
            last.second.at == pair.first.at && last.joint.trim_end_matches('+') == pair.joint
        };
        match pairs.last_mut().filter(goes_on) {
            // Of numbers in a row, the last two are the rods. Names pair off from the left.
            Some(last) if is_loose => *last = Pair { joint: last.joint.clone() + "+", ..pair },
            Some(_) => {}
            None => pairs.push(pair),
        }
    }
    pairs
}

fn pair(scan: &Scan, first: Value, second: Value) -> Option<Pair> {
    let between = scan.between(first, second);
    let is_far =
        first.cue.is_none() && between.iter().any(|it| matches!(it, Token::Stop | Token::Disk));
    let is_wrapped = between.ends_with(&[Token::Open]) && first.name.0 != Naming::Numbers;
    let text: String = scan.fixed_text(first.at + 1..second.at).collect();
    let link = match (first.cue, second.cue) {
        (Some(Cue::From), Some(Cue::From)) => return None,
        (_, Some(Cue::To | Cue::Back))
        | (Some(Cue::From), _)
        | (Some(Cue::To), Some(Cue::From))
            if !is_far =>
        {
            Link::Directed
        }
        _ if between.iter().any(|it| matches!(it, Token::Open | Token::Close | Token::Stop))
            && !is_wrapped =>
        {
            return None;
        }
        _ if (first.at + 1..second.at).any(|at| scan.written(at).contains(char::is_alphabetic)) => {
            Link::Worded
        }
        _ => Link::Adjacent,
    };
    let joint = if first.cue == Some(Cue::From) { format!("from {text}") } else { text };
    Some(Pair { first, second, link, joint })
}
