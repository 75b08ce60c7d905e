//! The rules of Rush, and how a run went.

use super::score::why_unfair;
use super::{Fact, Reasoning, Role, Sentence, Voice, answer_pace, bad, good, muted, strong};
use crate::app::{Rush, RushResult};
use crate::coach::{Chain, Run, RushAnswer};
use crate::game::{RushRecord, Unfair};

impl Voice<'_> {
    /// The task, what ends it, and what there is to beat.
    pub fn rush_rules(self, rush: &Rush) -> [Sentence; 3] {
        let ends =
            if self.context.is_plain { "Three misses" } else { "Three misses, or three minutes," };
        let best = RushRecord::best_score(&self.context.history.rushes);
        let to_beat = match (rush.unfair(self.context), best) {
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

    /// `place` says which miss it is.
    pub fn miss_reasoning(self, miss: &RushAnswer, place: &str) -> Option<Reasoning> {
        let deed =
            if self.is_brief { String::new() } else { format!("You moved {}.", miss.played) };
        Some(Reasoning::new(bad(format!("{place}{deed}").trim_end()), Chain::of(miss.puzzle)?))
    }
}

pub fn rush_headline(result: &RushResult) -> Sentence {
    let ending = strong(match result.record.time {
        _ if result.misses.len() == Run::LIVES => "Three misses",
        Run::TIME => "Time is up",
        _ => "Run ended",
    });
    ending.then(result.is_new_best().then(|| Role::Highlight.of(" ★ New best ")))
}

/// The best, the pace, and the command that deals the same run.
pub fn rush_facts(result: &RushResult) -> [Fact; 3] {
    let record = result.record;
    let (name, remark) = match (result.rival, record.unfair) {
        (_, Some(unfair)) => ("Best", muted(why_unfair(unfair))),
        (Some(_), _) if result.is_new_best() => ("Was", muted("your old best")),
        (Some(best), _) if best == record.score => ("Best", good("you matched it")),
        (Some(best), _) => ("Best", muted(format!("{} more than this", best - record.score))),
        (None, _) => ("Best", muted("your first run")),
    };
    let best = result.rival.or(record.fair_score()).map_or("-".into(), |best| best.to_string());
    let pace_unit = if record.pace().is_some() { "an answer" } else { "" };
    let challenge = format!("hanoi rush --seed {}", record.seed);
    [
        Fact { name, value: best, remark },
        Fact { name: "Pace", value: answer_pace(record.pace()), remark: muted(pace_unit) },
        Fact { name: "Share", value: challenge, remark: Sentence::default() },
    ]
}
