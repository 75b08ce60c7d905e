//! The `--rods` flags to suggest when a list's rod names may have been misread.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::{REWRITE, Sample};
use crate::movelist::read::{
    FEW, Join, List, Mention, Naming, Refusal, Scan, TELLING, commonest, find,
};
use crate::movelist::{Job, RodNames};

/// How many of the words that vary between lines to try as rod names. More than three, because articles
/// vary too, as in `de la source` and `de l'auxiliaire`.
const LIKELY_WORDS: usize = 5;

const NUMBERINGS: [&str; 2] = ["1,2,3", "0,1,2"];

/// Advice to give instead of the verdict or refusal, if the text reads better with other names for
/// the rods, or if ordinary words were taken for rods.
pub fn other_names(list: &Result<List, Refusal>, sample: Sample) -> Option<String> {
    let names = match list {
        Ok(list) if list.trial.is_solved() => None,
        Ok(list) => own_words(sample, Some(list))
            .or_else(|| another_naming(list, sample))
            .or_else(|| other_numbers(list, sample)),
        Err(Refusal::Gap(_)) => None,
        Err(_) => own_words(sample, None).or_else(|| {
            let (list, names) = own_numbers(sample)?;
            (list.trial.playthrough.made > FEW).then_some(names)
        }),
    };
    match (names, list) {
        (Some(names), _) => Some(format!(
            "the rods seem to have other names. To read them from left to right, give --rods {names}"
        )),
        (None, Ok(list)) if takes_words_for_rods(list, sample) => Some(format!(
            "{}: it is not clear which are the rods. {REWRITE}",
            sample.quote(list.first_line())
        )),
        (None, _) => None,
    }
}

/// Whichever of `--rods 1,2,3` and `--rods 0,1,2` can read the list, most legal moves first.
pub fn from_zero_or_one(sample: Sample) -> Vec<String> {
    let tried = that_read(NUMBERINGS, sample);
    let ranked = tried.sorted_by_key(|(list, _)| Reverse(list.trial.playthrough.made));
    ranked.map(|(_, names)| format!("--rods {names}")).collect()
}

/// The message for a line that names a rod other than the puzzle's three.
pub fn unknown_rod(sample: Sample) -> String {
    let trouble = "has a rod that is not 1, 2 or 3";
    match (own_numbers(sample), rod_numbers(sample).len()) {
        (Some((_, names)), _) => {
            format!("{trouble}. If the list has numbers of its own, give --rods {names}")
        }
        (None, 1 | 2) => {
            format!("{trouble}. If the list has numbers of its own, give all three with --rods.")
        }
        (None, _) => "names a fourth rod, but the puzzle has three.".into(),
    }
}

/// Whether ordinary words were mistaken for rods, such as `a` in `Mover a peça 1 de 1 a 3`, or the
/// French `l'` for rod L. Every move then seems to go from a rod to itself.
fn takes_words_for_rods(list: &List, sample: Sample) -> bool {
    let goes_nowhere = |mention: &Mention| {
        mention.rods[0] == mention.rods[1] && mention.wording.join == Join::Worded
    };
    let could_be_words =
        || list.wording.naming == Naming::Lmr || !other_namings(list, sample).is_empty();
    list.mentions.iter().all(goes_nowhere) && could_be_words()
}

fn another_naming(list: &List, sample: Sample) -> Option<String> {
    let is_better = |other: &List| replaces(other, list) || takes_words_for_rods(list, sample);
    let all = other_namings(list, sample).into_iter().flat_map(spellings);
    that_read(all, sample).find(|(other, _)| is_better(other)).map(|(_, names)| names)
}

/// The rod-naming schemes, other than the list's own, that find two rods in its first line.
fn other_namings(list: &List, sample: Sample) -> Vec<Naming> {
    let values =
        Scan::new(sample.line(list.first_line()).unwrap_or_default(), sample.job.names).values;
    let namings =
        values.iter().map(|value| value.name.0).filter(|&naming| naming != list.wording.naming);
    namings.duplicates().collect()
}

fn spellings(naming: Naming) -> &'static [&'static str] {
    match naming {
        Naming::Numbers => &NUMBERINGS,
        Naming::Abc => &["A,B,C"],
        Naming::Xyz => &["X,Y,Z"],
        Naming::Lmr => &["L,M,R"],
        Naming::Sides => &["left,middle,right"],
        // These namings have many spellings, which `own_words` finds instead.
        Naming::Roles | Naming::Given => &[],
    }
}

/// Whether to prefer `other` to the illegal `list`. It must have enough moves, and either be legal or
/// stay legal for clearly more moves.
fn replaces(other: &List, list: &List) -> bool {
    let is_as_long = other.length >= list.length.min(TELLING as u64);
    let is_no_chance = other.trial.playthrough.made > FEW || other.trial.is_solved();
    is_as_long && is_no_chance && other.trial.discredits(&list.trial)
}

/// Guesses a `--rods` value for rods named by unknown words, as in `fra venstre til højre`. If the text
/// was already read as `list`, reading it with the guess must give over twice as many moves, or stay
/// legal for clearly longer.
fn own_words(sample: Sample, list: Option<&List>) -> Option<String> {
    let words = changing_words(sample).filter(|&words| !are_known(words, sample.job))?;
    let arrangements = words.into_iter().permutations(3).map(|names| names.join(","));
    let tried = that_read(arrangements, sample);
    let (other, names) = tried
        .filter(|(other, _)| other.wording.naming == Naming::Given)
        .min_by_key(|(other, _)| demerit(other))?;
    let is_convincing = other.trial.playthrough.made > FEW
        && list.is_none_or(|list| other.length > 2 * list.length || replaces(&other, list));
    is_convincing.then_some(names)
}

/// Guesses a `--rods` value for a list that fails before its first unknown rod is reached. With rods 1,
/// 2 and 3, the list `2 to 3; 2 to 4` fails at once on an empty rod, so its 4 is never reported.
fn other_numbers(list: &List, sample: Sample) -> Option<String> {
    list.mentions.iter().find(|mention| list.trial.reading.interpret(mention).is_err())?;
    let (other, names) = own_numbers(sample)?;
    replaces(&other, list).then_some(names)
}

/// Tries unusual rod numbers, as in `10 => 30`, as `--rods` in every order. Returns the list with the
/// most legal moves and its `--rods` value. Ascending order wins a tie.
fn own_numbers(sample: Sample) -> Option<(List, String)> {
    let numbers = rod_numbers(sample);
    let are_usual = NUMBERINGS.contains(&numbers.iter().join(",").as_str());
    let arrangements = numbers.iter().permutations(3).filter(|_| numbers.len() == 3 && !are_usual);
    let tried = that_read(arrangements.map(|names| names.into_iter().join(",")), sample);
    tried.min_by_key(|(list, _)| Reverse(list.trial.playthrough.made))
}

/// The distinct rod numbers in the lines that have the text's commonest wording, lowest first.
fn rod_numbers(sample: Sample) -> Vec<u32> {
    let found =
        sample.lines().flat_map(|line| find(line, 0, sample.job)).map(|found| found.mention);
    let mentions: Vec<Mention> = found.collect();
    let wording = commonest(&mentions);
    let numbered = mentions
        .iter()
        .filter(|mention| wording.naming == Naming::Numbers && mention.wording.is_like(&wording));
    numbered.flat_map(|mention| mention.rods).sorted().dedup().collect()
}

fn demerit(list: &List) -> impl Ord + use<> {
    let playthrough = &list.trial.playthrough;
    (!list.trial.is_solved(), Reverse(playthrough.made), playthrough.wasted())
}

/// Reads the sample with each of `all` as `--rods`. Yields each list found, with the value used.
fn that_read(
    all: impl IntoIterator<Item = impl ToString>,
    sample: Sample,
) -> impl Iterator<Item = (List, String)> {
    all.into_iter().map(|names| names.to_string()).filter_map(move |written| {
        let names: RodNames = written.parse().ok()?;
        Some((sample.read_by(Job { names: Some(&names), ..sample.job.clone() })?, written))
    })
}

/// Whether `words` are already recognised as three different rods. If so, they are not suggested, since
/// reordering them would change the puzzle's goal.
fn are_known(words: [&str; 3], job: &Job) -> bool {
    words.iter().circular_tuple_windows().all(|(from, to)| {
        let pair = find(&format!("{from} -> {to}"), 0, job);
        pair.iter().any(|found| found.mention.rods[0] != found.mention.rods[1])
    })
}

/// Guesses the three rod names from the words that vary between similar lines. A move names two rods,
/// so each set of three words is scored by how many lines contain exactly two of them.
fn changing_words(sample: Sample<'_>) -> Option<[&str; 3]> {
    let words_of = |line| {
        str::split(line, |symbol: char| !symbol.is_alphanumeric())
            .filter(|word| word.contains(char::is_alphabetic))
    };
    let lines = sample.lines().map(|line| words_of(line).collect_vec()).collect_vec();
    let (mut changes, mut last_of_length) = (Vec::new(), HashMap::new());
    for line in &lines {
        let last = last_of_length.insert(line.len(), &line[..]).unwrap_or_default();
        let changed = line.iter().zip(last).filter(|(word, old)| word != old).collect_vec();
        if changed.len() <= 2 {
            changes.extend(changed.into_iter().flat_map(|(&word, &old)| [word, old]));
        }
    }

    let likely = changes
        .into_iter()
        .counts()
        .into_iter()
        .sorted_by_key(|&(word, count)| (Reverse(count), word));
    let lines_with_two = |words: &[&str; 3]| {
        lines
            .iter()
            .filter(|line| line.iter().filter(|word| words.contains(word)).count() == 2)
            .count()
    };
    likely
        .take(LIKELY_WORDS)
        .map(|(word, _)| word)
        .array_combinations()
        .min_by_key(|words| Reverse(lines_with_two(words)))
}
