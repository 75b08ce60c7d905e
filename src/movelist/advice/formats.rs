//! The `--format` flags to suggest when it is unclear which field is source, target or disk.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::Sample;
use crate::humanize::{printable, shell_word};
use crate::movelist::format::Piece;
use crate::movelist::read::{FEW, List, Naming, Template};
use crate::movelist::{Format, Job};

/// At most this many of a line's fields are tried as rods or the disk, to limit the search.
const MOST_FIELDS: usize = 6;

/// Which of a line's pieces are the source, the target and the disk.
type Places = [Option<usize>; 3];

/// Suggests up to two `--format` flags modelled on `line`: the field order with the most legal moves,
/// then the order that the parser guessed. A flag that finds fewer than `moves` moves is left out.
pub fn worth_trying(line: u64, moves: u64, sample: Sample) -> Vec<String> {
    let text = sample.line(line).unwrap_or_default();
    let [found] = &sample.find(text)[..] else { return Vec::new() };
    let pieces = Template::of(text, found).pieces;
    // One or two moves can be legal by chance, so drop a list that short unless it is a solution.
    let is_telling = |it: &List| it.length >= moves && (it.length > FEW || it.trial.is_solved());
    let tried = orders(&pieces, found.mention.wording.naming).filter_map(|places| {
        let template = spell(&pieces, places);
        let format: Format = template.parse().ok().filter(|_| printable(&template) == template)?;
        let list = sample.read_by(Job { format: Some(&format), ..sample.job.clone() })?;
        is_telling(&list).then_some((places, list))
    });
    let tried = tried.collect_vec();

    // Numbers that ever fall are disks. To pass over them as `{n}` would hide a wrong disk.
    let has_disks = |list: &List| !list.mentions.iter().map(|mention| mention.beside).is_sorted();
    let drops_a_disk = |this: &Places| {
        tried.iter().any(|([from, to, _], list)| [*from, *to, None] == *this && has_disks(list))
    };
    let is_no_chance = |list: &List| list.trial.is_legal() || list.trial.made() > FEW;
    let sound = tried.iter().filter(|(places, list)| is_no_chance(list) && !drops_a_disk(places));
    let best = sound.min_by_key(|([.., disk], list)| Reverse((list.trial.made(), disk.is_some())));
    let guess =
        [Piece::From, Piece::To, Piece::Disk].map(|it| pieces.iter().position(|at| *at == it));
    let offers = best.into_iter().chain(tried.iter().find(|(places, _)| *places == guess));
    let flag = |(places, _): &(_, _)| format!("--format {}", shell_word(&spell(&pieces, *places)));
    offers.map(flag).dedup().collect()
}

/// Every way to assign a line's fields. If rods are numbered, any of its numbers could be a rod.
fn orders(pieces: &[Piece], naming: Naming) -> impl Iterator<Item = Places> {
    let fields = pieces.iter().positions(|it| !matches!(it, Piece::Text(_))).take(MOST_FIELDS);
    let is_rod = |&at: &usize| matches!(pieces[at], Piece::From | Piece::To);
    let rods = fields.clone().filter(move |at| naming == Naming::Numbers || is_rod(at)).map(Some);
    let disks = fields.filter(move |at| naming == Naming::Numbers || !is_rod(at)).map(Some);
    let all = iproduct!(rods.clone(), rods, disks.chain([None])).map(Places::from);
    all.filter(|places| places.iter().all_unique())
}

fn spell(pieces: &[Piece], places: Places) -> String {
    let field = |at| places.iter().position(|&place| place == Some(at));
    let spelt = pieces.iter().enumerate().map(|(at, piece)| match piece {
        Piece::Text(text) => text,
        _ => field(at).map_or("{n}", |field| ["{from}", "{to}", "{disk}"][field]),
    });
    spelt.collect()
}
