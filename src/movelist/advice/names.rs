//! The `--rods` flags to suggest when a list's rod names may have been misread.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::{REWRITE, Sample, is_unsure};
use crate::movelist::read::{FEW, Join, List, Mention, Naming, TELLING, commonest};
use crate::movelist::{Job, RodNames};

/// How many of the words that vary between lines to try as rod names. More than three, because articles
/// vary too, as in `de la source` and `de l'auxiliaire`.
const LIKELY_WORDS: usize = 5;

const NUMBERINGS: [&str; 2] = ["1,2,3", "0,1,2"];
const USUAL_NAMES: [&str; 4] = ["A,B,C", "X,Y,Z", "L,M,R", "left,middle,right"];

/// Advice to give instead of a refusal or of the failing `list`, if the text reads better with other
/// names for the rods, or if ordinary words were taken for rods.
pub fn other_names(list: Option<&List>, sample: Sample) -> Option<String> {
    // The `a` in `Mover a peça 1 de 1 a 3` is no rod. Taken for one, it makes every move go nowhere.
    let goes_nowhere = |it: &Mention| it.rods[0] == it.rods[1] && it.wording.join == Join::Worded;
    let misread = list.filter(|list| list.mentions.iter().all(goes_nowhere));
    let usual = NUMBERINGS.into_iter().chain(USUAL_NAMES).filter(|_| misread.is_some());
    let words = changing_words(sample).filter(|&words| !are_known(words, sample));
    let own_words = words.into_iter().flatten().permutations(3).map(|names| names.join(","));

    let is_better = |(other, _): &(List, String)| {
        let replaces = |list: &List| {
            let is_as_long = other.length >= list.length.min(TELLING as u64);
            other.length > 2 * list.length || is_as_long && other.trial.discredits(&list.trial)
        };
        (other.trial.made() > FEW || other.trial.is_solved()) && list.is_none_or(replaces)
    };
    let numbers = is_unsure(list).then(|| own_numbers(sample)).flatten();
    let tried = that_read(own_words, sample).filter(|(it, _)| it.wording.naming == Naming::Given);
    let tried = tried.chain(numbers).chain(that_read(usual, sample));
    if let Some((_, names)) = tried.filter(is_better).min_by_key(|(list, _)| demerit(list)) {
        let cause = "the rods seem to have other names";
        return Some(format!("{cause}. To read them from left to right, give --rods {names}"));
    }
    Some(sample.blame(misread?.first_line(), "does not show which words are the rods", REWRITE))
}

/// Whichever of `--rods 1,2,3` and `--rods 0,1,2` can read the list, the better first.
pub fn from_zero_or_one(sample: Sample) -> Vec<String> {
    let ranked = that_read(NUMBERINGS, sample).sorted_by_key(|(list, _)| demerit(list));
    ranked.map(|(_, names)| format!("--rods {names}")).collect()
}

/// The message for a line that names a rod other than the puzzle's three.
pub fn unknown_rod(sample: Sample) -> String {
    let trouble = "has a rod that is not 1, 2 or 3. If the list has numbers of its own, give";
    match (own_numbers(sample), rod_numbers(sample).len()) {
        (Some((_, names)), _) => format!("{trouble} --rods {names}"),
        (None, 1 | 2) => format!("{trouble} all three with --rods."),
        (None, _) => "names a fourth rod, but the puzzle has three.".into(),
    }
}

/// Tries unusual rod numbers, as in `10 => 30`, as `--rods` in every order. Returns the list with the
/// most legal moves and its `--rods` value. Ascending order wins a tie.
fn own_numbers(sample: Sample) -> Option<(List, String)> {
    let numbers = rod_numbers(sample);
    let are_usual = NUMBERINGS.contains(&numbers.iter().join(",").as_str());
    let arrangements = numbers.iter().permutations(3).filter(|_| numbers.len() == 3 && !are_usual);
    let tried = that_read(arrangements.map(|names| names.into_iter().join(",")), sample);
    tried.min_by_key(|(list, _)| Reverse(list.trial.made()))
}

/// The distinct rod numbers in the lines that have the text's commonest wording, lowest first.
fn rod_numbers(sample: Sample) -> Vec<u16> {
    let found = sample.lines().flat_map(|line| sample.find(line));
    let mut moves = found.map(|found| found.mention).collect_vec();
    let wording = commonest(&moves);
    moves.retain(|it| wording.naming == Naming::Numbers && it.wording.is_like(&wording));
    moves.iter().flat_map(|it| it.rods).sorted().dedup().collect()
}

fn demerit(list: &List) -> impl Ord + use<> {
    (!list.trial.is_solved(), Reverse(list.trial.made()), list.trial.playthrough.wasted())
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
fn are_known(words: [&str; 3], sample: Sample) -> bool {
    words.iter().circular_tuple_windows().all(|(from, to)| {
        let pair = sample.find(&format!("{from} -> {to}"));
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

    let counts = changes.into_iter().counts();
    let likely = counts
        .keys()
        .copied()
        .k_smallest_by_key(LIKELY_WORDS, |&word| (Reverse(counts[word]), word));
    let lines_with_two = |words: &[&str; 3]| {
        let named = |line: &Vec<&str>| line.iter().filter(|word| words.contains(word)).count();
        lines.iter().filter(|line| named(line) == 2).count()
    };
    likely.array_combinations().min_by_key(|words| Reverse(lines_with_two(words)))
}
