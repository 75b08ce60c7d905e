//! What each screen says, in a file named as in `app/screens/`.

mod climb;
mod daily;
mod exercise;
mod play;
mod practice;
mod puzzles;
mod review;
mod rush;
mod stats;
mod watch;

use itertools::Itertools;

use super::speech::Speech;
use crate::app::{Action, AnyScreen, Event, Explanation, Help, LiveGame, Stats};
use crate::sentences::{FigureList, Message, Scorecard, Task, Voice};
use exercise::Exercising;

/// A long list is read out in the steps that `older` and `newer` take.
const ROWS_AT_A_TIME: usize = Stats::PAGE;

pub trait Spoken {
    /// All that somebody who has just come here needs to hear.
    fn describe(&self, speech: &mut Speech);

    /// What `help` lists, besides the words for the screen's key hints.
    fn words(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// A word that means something else here than [`command_for`](crate::sentences::command_for) says.
    fn action_named(&self, _word: &str) -> Option<Action> {
        None
    }

    fn answer(&self, _question: Question) -> Option<Speech> {
        None
    }

    /// What each number does, from 1 up.
    fn choices(&self) -> Vec<Action> {
        Vec::new()
    }

    fn live(&self) -> Option<&LiveGame> {
        None
    }

    /// Its remark on an event.
    fn note(&self, voice: Voice, event: &Event) -> Option<Message> {
        voice.note(self.live()?, Some(event))
    }
}

/// Something asked that changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Status,
    Why(Option<Explanation>),
    List,
    Share,
}

/// A screen, with the voice to speak of it in.
struct Told<'a, T> {
    voice: Voice<'a>,
    of: &'a T,
}

pub fn on_top(voice: Voice<'_>) -> Box<dyn Spoken + '_> {
    match voice.app.screen() {
        AnyScreen::Play(of) => Box::new(Told { voice, of }),
        AnyScreen::Review(of) => Box::new(Told { voice, of }),
        AnyScreen::Retry(of) => Box::new(Exercising::with_goal(Task::of_retry(voice, of))),
        AnyScreen::Watch(of) => Box::new(Told { voice, of }),
        AnyScreen::Practice(of) => Box::new(Told { voice, of }),
        AnyScreen::Lesson(of) => Box::new(Exercising::with_goal(Task::of_lesson(voice, of))),
        AnyScreen::Drills(of) => Box::new(Exercising::drill(Task::of_drill(voice, of))),
        AnyScreen::DrillsReport(of) => Box::new(Told { voice, of }),
        AnyScreen::Puzzles(of) => Box::new(Told { voice, of }),
        AnyScreen::Climb(of) => Box::new(Told { voice, of }),
        AnyScreen::Calendar(of) => Box::new(Told { voice, of }),
        AnyScreen::Daily(of) => Box::new(Told { voice, of }),
        AnyScreen::Rush(of) => Box::new(Told { voice, of }),
        AnyScreen::RushResult(of) => Box::new(Told { voice, of }),
        AnyScreen::Stats(of) => Box::new(Told { voice, of }),
        AnyScreen::Help(of) => Box::new(Told { voice, of }),
    }
}

pub fn describe(voice: Voice) -> Speech {
    let mut speech = Speech::default();
    on_top(voice).describe(&mut speech);
    speech
}

/// No word leads here: `help` is answered on the spot.
impl Spoken for Told<'_, Help> {
    fn describe(&self, speech: &mut Speech) {
        speech.line("Plain mode has words in place of keys. Type help.");
    }
}

/// `Moves 9. Best 7.84.`
fn facts(card: Scorecard) -> String {
    card.facts.into_iter().flatten().map(|fact| format!("{fact}.")).join(" ")
}

fn figures(figures: FigureList) -> String {
    figures.into_iter().map(|(name, value)| format!("{name}: {value}.")).join(" ")
}

/// The rows around the one at `selected`, each with its number.
fn numbered(noun: &str, count: usize, selected: usize, row: impl Fn(usize) -> String) -> Speech {
    let first = selected - selected % ROWS_AT_A_TIME;
    let rows = first..count.min(first + ROWS_AT_A_TIME);
    let mut speech = Speech::default();
    speech.lines_of(rows.map(|index| format!("{noun} {}: {}", index + 1, row(index))));
    speech.row("Type a number to choose one.");
    speech
}
