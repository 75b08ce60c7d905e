//! Scores and their differences, as Play, the result card and Stats all write them.

use std::time::Duration;

use super::{Role, Sentence, bad, good, strong};
use crate::game::{Figures, Lead, Unfair};
use crate::words::{counted, grouped};

/// A figure, and what to make of it.
pub struct Fact {
    pub name: &'static str,
    pub value: String,
    pub remark: Sentence,
}

/// `4.2 s`, for an answer in Rush.
pub fn answer_pace(pace: Option<Duration>) -> String {
    pace.map_or("-".into(), |pace| format!("{:.1} s", pace.as_secs_f32()))
}

pub fn why_unfair(unfair: Unfair) -> &'static str {
    match unfair {
        Unfair::Stopped => "not fair: clock stopped",
        Unfair::Repeated => "not fair: played before",
        Unfair::Untimed => "untimed, so no best",
        Unfair::TooFast => "not fair: too fast",
    }
}

/// `4 days in a row`.
pub fn days_in_a_row(streak: u64) -> String {
    counted(streak, "day") + " in a row"
}

/// `-0.31` in the colour of good news, or `+0.09` in that of bad.
pub fn signed(lead: Lead, show: impl Fn(Duration) -> String) -> Sentence {
    match lead {
        Lead::Ahead(by) => good(format!("-{}", show(by))),
        Lead::Level => strong(format!("+{}", show(Duration::ZERO))),
        Lead::Behind(by) => bad(format!("+{}", show(by))),
    }
}

/// `7.84` or `0.412 a move`, with its moves if it wasted any, since those count first. A best
/// without a fair time has only those.
pub fn best_score(best: &Figures) -> String {
    let category = best.category();
    let Some(score) = best.score().map(|score| category.show(score)) else {
        return match category.scrambled {
            true => format!("{} wasted", grouped(best.wasted())),
            false => counted(best.moves, "move"),
        };
    };
    match (category.scrambled, best.wasted()) {
        (false, 0) => score,
        (false, _) => format!("{score} in {}", counted(best.moves, "move")),
        (true, 0) => format!("{score} a move"),
        (true, wasted) => format!("{score} a move, {} wasted", grouped(wasted)),
    }
}

/// How a won game went, in a word or two.
pub fn grade(record: &Figures) -> (Role, String) {
    match record.wasted() {
        _ if record.assisted => (Role::Muted, "assisted".into()),
        _ if record.is_perfect() => (Role::Good, "perfect".into()),
        0 => (Role::Muted, "with undo".into()),
        wasted => (Role::Bad, format!("{} wasted", grouped(wasted))),
    }
}
