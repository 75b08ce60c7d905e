//! The Puzzles menu. A number is a puzzle of the ladder.

use super::{Question, Spoken, Told, figures};
use crate::app::{Action, Activity, AppAction, Puzzles};
use crate::coach::{Chapter, Mark, Rung};
use crate::plain::speech::Speech;
use crate::sentences::{Voice, rung_size};
use crate::words::counted;

impl Spoken for Told<'_, Puzzles> {
    fn describe(&self, speech: &mut Speech) {
        let voice = self.voice;
        speech.line(format!("Puzzles. {}.", voice.next_step()));
        speech.row(format!("The ladder. {}", figures(voice.ladder_figures())));
        chapter_lines(voice).for_each(|line| speech.row(line));
        let today = voice.daily_state();
        let today = if today.is_empty() { String::new() } else { format!(": {today}") };
        speech.row(format!("Type daily for the daily puzzle{today}. Type rush for Rush."));
        speech.line(match self.of.chosen(voice.context) {
            Activity::Ladder(rung) => {
                format!("Type a number, or press Enter for {}", rung_line(voice, rung))
            }
            Activity::Rush(_) => "Type a number, or press Enter for Rush.".into(),
            _ => "Type a number, or press Enter for the daily puzzle.".into(),
        });
    }

    fn words(&self) -> Vec<&'static str> {
        vec!["list"]
    }

    /// The puzzles of the chosen chapter.
    fn answer(&self, question: Question) -> Option<Speech> {
        let context = self.voice.context;
        let chosen = self.of.chosen(context).rung();
        let rung = chosen.unwrap_or_else(|| context.history.ladder.first_to_star());
        let mut speech = Speech::default();
        speech.lines_of(rung.chapter().rungs().map(|rung| rung_line(self.voice, rung)));
        (question == Question::List).then_some(speech)
    }

    fn choices(&self) -> Vec<Action> {
        Rung::all().map(|rung| AppAction::Begin(Activity::Ladder(rung)).into()).collect()
    }
}

/// `Stopover, 17 to 24: 3 solved, 2 stars.`
pub fn chapter_lines(voice: Voice) -> impl Iterator<Item = String> {
    let ladder = &voice.context.history.ladder;
    Chapter::all().map(|chapter| {
        let [first, .., last] = chapter.rungs().map(Rung::number);
        let earned = match [Mark::Solved, Mark::Star].map(|it| ladder.count(it, Some(chapter))) {
            [0, _] => String::new(),
            [solved, stars] => format!(": {solved} solved, {}", counted(stars as u64, "star")),
        };
        format!("{}, {first} to {last}{earned}.", chapter.title())
    })
}

fn rung_line(voice: Voice, rung: Rung) -> String {
    let earned = match voice.context.history.ladder.mark(rung) {
        Some(Mark::Star) => " Starred.",
        Some(Mark::Solved) => " Solved.",
        None => "",
    };
    format!("Puzzle {}, {rung}: {}.{earned}", rung.number(), rung_size(rung))
}
