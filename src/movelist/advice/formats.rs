//! The `--format` flags to suggest when it is unclear which field is source, target or disk.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::Sample;
use crate::humanize::{printable, shell_word};
use crate::movelist::format::Piece;
use crate::movelist::read::{FEW, List, Naming, Template, find};
use crate::movelist::{Format, Job};

/// At most this many of a line's fields are tried as rods or the disk, to limit the search.
const MOST_FIELDS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Places {
    from: usize,
    to: usize,
    disk: Option<usize>,
}

struct Tried {
    places: Places,
    template: String,
    list: List,
}

/// Suggests up to two `--format` flags modelled on `line`: the field order with the most legal moves,
/// then the order that the parser guessed. A flag that finds fewer than `moves` moves is left out.
pub fn worth_trying(line: u64, moves: u64, sample: Sample) -> Vec<String> {
    let text = sample.line(line).unwrap_or_default();
    let Ok(found) = find(text, line, sample.job).into_iter().exactly_one() else {
        return Vec::new();
    };
    let pieces = Template::of(text, &found).pieces;
    let orders = orders(&pieces, found.mention.wording.naming);
    let tried = orders.into_iter().filter_map(|places| try_out(&pieces, places, sample));
    // One or two moves can be legal by chance, so drop a list that short unless it is a solution.
    let is_telling =
        |list: &List| list.length >= moves && (list.length > FEW || list.trial.is_solved());
    let tried = tried.filter(|attempt| is_telling(&attempt.list)).collect_vec();

    let merit = |attempt: &&Tried| {
        Reverse((attempt.list.trial.playthrough.made, attempt.places.disk.is_some()))
    };
    let is_no_chance = |attempt: &&Tried| {
        attempt.list.trial.is_legal() || attempt.list.trial.playthrough.made > FEW
    };
    let best = tried
        .iter()
        .filter(is_no_chance)
        .filter(|attempt| !drops_a_disk(attempt, &tried))
        .min_by_key(merit);
    let is_as_it_seemed = |Tried { places, .. }: &&Tried| {
        let disk = pieces.iter().position(|piece| *piece == Piece::Disk);
        (&pieces[places.from], &pieces[places.to], places.disk) == (&Piece::From, &Piece::To, disk)
    };
    let offers =
        best.into_iter().chain(tried.iter().find(is_as_it_seemed)).map(|attempt| &attempt.template);
    offers.dedup().map(|template| format!("--format {}", shell_word(template))).collect()
}

/// Every way to assign a line's fields to source, target and disk. If rods are numbered, any of the
/// line's numbers could be a rod.
fn orders(pieces: &[Piece], naming: Naming) -> Vec<Places> {
    let fields =
        pieces.iter().positions(|piece| !matches!(piece, Piece::Text(_))).take(MOST_FIELDS);
    let is_number =
        |&at: &usize| naming == Naming::Numbers || !matches!(pieces[at], Piece::From | Piece::To);
    let rods = fields.clone().filter(|at| naming == Naming::Numbers || !is_number(at));
    let disks = fields.filter(is_number).map(Some).chain([None]);
    let all =
        iproduct!(rods.clone(), rods, disks).map(|(from, to, disk)| Places { from, to, disk });
    all.filter(|places| [Some(places.from), Some(places.to), places.disk].iter().all_unique())
        .collect()
}

fn try_out(pieces: &[Piece], places: Places, sample: Sample) -> Option<Tried> {
    let spell = |(at, piece): (usize, &Piece)| match piece {
        Piece::Text(text) => text.clone(),
        _ if at == places.from => "{from}".into(),
        _ if at == places.to => "{to}".into(),
        _ if Some(at) == places.disk => "{disk}".into(),
        _ => "{n}".into(),
    };
    let template: String = pieces.iter().enumerate().map(spell).collect();
    let format: Format = template.parse().ok().filter(|_| printable(&template) == template)?;
    let list = sample.read_by(Job { format: Some(&format), ..sample.job.clone() })?;
    Some(Tried { places, template, list })
}

/// Whether `this` ignores a column of disks as `{n}`, and so would miss a wrong disk. A column holds
/// disks if its numbers ever decrease, which step numbers do not.
fn drops_a_disk(this: &Tried, all: &[Tried]) -> bool {
    let has_same_rods = |other: &&Tried| Places { disk: None, ..other.places } == this.places;
    all.iter()
        .filter(has_same_rods)
        .any(|other| !other.list.mentions.iter().map(|mention| mention.beside).is_sorted())
}
