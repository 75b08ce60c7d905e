//! The rules of Rush, and how a run went.

use super::score::{fact_rows, why_unfair};
use super::{Role, Scorecard, Sentence, Voice, accent, answer_pace, figure, muted, strong};
use crate::app::{Rush, RushResult};
use crate::coach::{Run, RushAnswer};
use crate::game::Unfair;

impl Voice<'_> {
    /// The task, what ends it, and what there is to beat.
    pub fn rush_rules(self, rush: &Rush) -> [Sentence; 3] {
        let ends =
            if self.context.is_plain { "Three misses" } else { "Three misses, or three minutes," };
        let to_beat = match (rush.record.unfair, rush.rival) {
            (Some(Unfair::Untimed), _) => muted("It has no clock, and so sets no best."),
            (Some(_), _) => muted("You have played this seed: no best."),
            (None, Some(best)) => muted("Your best ") + strong(best),
            (None, None) => Sentence::default(),
        };
        [
            strong("Make the best move in each scramble."),
            muted(format!("The goal is always C. {ends} end the run.")),
            to_beat,
        ]
    }
}

pub fn miss_words(miss: &RushAnswer) -> Sentence {
    format!("You moved {}.", miss.played).into()
}

pub fn rush_card(result: &RushResult) -> Scorecard {
    let record = result.record;
    let ending = match record.time {
        _ if result.misses.len() == Run::LIVES => "Three misses",
        Run::TIME => "Time is up",
        _ => "Run ended",
    };
    let is_record = result.is_new_best() && result.rival.is_some();
    let best = result.rival.map(|best| figure(if is_record { "Was" } else { "Best" }, best));
    let pace = record.pace().filter(|_| record.unfair != Some(Unfair::Untimed));
    Scorecard {
        headline: if result.is_new_best() { accent("A new best") } else { strong(ending) },
        figure: record.score.to_string(),
        honour: if result.is_new_best() { Role::Accent } else { Role::Strong },
        aside: muted("right"),
        facts: fact_rows([
            vec![best, pace.map(|_| figure("Pace", answer_pace(pace)))],
            vec![record.unfair.map(|unfair| muted(why_unfair(unfair)))],
        ]),
    }
}
