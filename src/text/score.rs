//! Formats scores and time differences for the Play tab, the result card and the Stats tab.

use std::fmt::Display;
use std::time::Duration;

use itertools::Itertools;

use super::{Role, Sentence, bad, good, muted, strong};
use crate::game::{Category, Figures, Lead, Unfair};
use crate::humanize::{counted, grouped, stopwatch};

/// A card that shows one large figure of a result, such as its time or its moves, with a headline
/// and smaller facts.
pub struct Scorecard {
    pub headline: Sentence,
    pub figure: String,
    /// The style of the large figure, which shows how good the result is.
    pub role: Role,
    /// A few words beside the figure, such as `moves`.
    pub aside: Sentence,
    /// Rows of smaller facts. No row is empty.
    pub facts: Vec<Vec<Sentence>>,
}

/// Labelled statistics, such as those at the top of a page of the Stats tab.
pub struct FigureList(pub Vec<(&'static str, Sentence)>);

impl Scorecard {
    /// The facts as one line for plain mode, such as `Moves 9. Best 7.84.`
    pub fn spoken_facts(&self) -> String {
        self.facts.iter().flatten().map(|fact| format!("{fact}.")).join(" ")
    }
}

impl FigureList {
    pub fn of<const N: usize>(figures: [(&'static str, Option<Sentence>); N]) -> Self {
        Self(figures.into_iter().filter_map(|(name, value)| Some((name, value?))).collect())
    }

    /// The figures as one line for plain mode, such as `Solved 3 of 48. Stars 2.`
    pub fn spoken(&self) -> String {
        self.0.iter().map(|(name, value)| format!("{name} {value}.")).join(" ")
    }
}

pub fn unless_zero(count: u64) -> Option<Sentence> {
    (count > 0).then(|| strong(grouped(count)))
}

pub fn out_of(count: usize, all: usize) -> Option<Sentence> {
    (count > 0).then(|| strong(format!("{count} of {all}")))
}

pub fn category_name(category @ Category { disks, scrambled, .. }: Category) -> String {
    let size = if scrambled { format!("{disks} scrambled") } else { counted(disks.get(), "disk") };
    [size].into_iter().chain(category.variant()).join(", ")
}

/// A muted name and its emphasised value, such as `Moves 4`.
pub fn figure(name: &str, value: impl Display) -> Sentence {
    muted(format!("{name} ")) + strong(value)
}

pub fn fact_rows<const N: usize>(rows: [Vec<Option<Sentence>>; N]) -> Vec<Vec<Sentence>> {
    let rows = rows.into_iter().map(|row| Vec::from_iter(row.into_iter().flatten()));
    rows.filter(|row| !row.is_empty()).collect()
}

/// Formats the mean time per answer, as in `4.2 s`.
pub fn answer_pace(pace: Duration) -> String {
    format!("{:.1} s", pace.as_secs_f32())
}

pub fn why_unfair(unfair: Unfair) -> &'static str {
    match unfair {
        Unfair::Stopped => "No record: the clock stopped",
        Unfair::Repeated => "No record: played before",
        Unfair::Untimed => "No record: it had no clock",
        Unfair::TooFast => "No record: too fast for a hand",
    }
}

/// Says why a win's time cannot set a record, such as that the clock stopped. `None` if the time is
/// fair. Scrambles have no records, and so need no such note either.
pub fn no_record(win: &Figures) -> Option<Sentence> {
    win.unfair.filter(|_| !win.category().scrambled).map(|unfair| muted(why_unfair(unfair)))
}

pub fn days_in_a_row(streak: u64) -> String {
    counted(streak, "day") + " in a row"
}

/// A time difference: `-0.31` styled as good if ahead, or `+0.09` styled as bad if behind.
pub fn signed(lead: Lead) -> Sentence {
    match lead {
        Lead::Ahead(by) => good(format!("-{}", stopwatch(by))),
        Lead::Level => strong(format!("+{}", stopwatch(Duration::ZERO))),
        Lead::Behind(by) => bad(format!("+{}", stopwatch(by))),
    }
}

/// Formats a personal best as `7.84`, or as `7.84 in 9 moves` after a mistake, since moves rank
/// before time. Gives only the moves if the time cannot count, as after a pause.
pub fn best_score(best: &Figures) -> String {
    match (best.score().map(stopwatch), counted(best.moves, "move")) {
        (Some(time), _) if best.wasted() == 0 => time,
        (Some(time), moves) => format!("{time} in {moves}"),
        (None, moves) => moves,
    }
}

/// The verdict on a move that has made the solution `waste` moves longer.
pub fn mistake_cost(waste: u64) -> Sentence {
    bad(format!("A mistake: it costs {}.", counted(waste, "move")))
}

pub fn mark(is_right: bool) -> Sentence {
    if is_right { good("■") } else { bad("×") }
}

/// How a won game went, in a word or two.
pub fn grade(record: &Figures) -> (Role, String) {
    match record.wasted() {
        _ if record.assisted => (Role::Muted, "assisted".into()),
        _ if record.is_perfect() => (Role::Good, "perfect".into()),
        0 => (Role::Muted, "with undo".into()),
        wasted => (Role::Bad, format!("+{}", counted(wasted, "move"))),
    }
}
