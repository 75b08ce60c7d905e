//! A solution or a replay, a move for each Enter, and each explanation in words.

use itertools::Itertools;

use super::{Question, Spoken, Told};
use crate::app::{Action, Event, Explanation, Jump, Watch, WatchAction};
use crate::coach::{Call, CallStep, Chain, Stage, steps_after};
use crate::plain::board::heading;
use crate::plain::news::abridged;
use crate::plain::speech::Speech;
use crate::puzzle::Move;
use crate::sentences::{
    Message, Reasoning, Voice, bad, call_doing, stretch, strong, what_is_next, whose_turn,
};
use crate::words::{circle, counted, grouped};

/// Longer numbers are not worth spelling out in binary.
const MOST_BITS_SAID: u32 = 12;
const SPOKEN_EXPLANATIONS: [(&str, Explanation); 4] = [
    ("why parity", Explanation::OddAndEven),
    ("why recursion", Explanation::Recursion),
    ("why code", Explanation::Code),
    ("why bits", Explanation::Bits),
];

impl Spoken for Told<'_, Watch> {
    fn describe(&self, speech: &mut Speech) {
        let playback = &self.of.playback;
        let what = if playback.plan().is_some() { "Solution" } else { "Replay" };
        let (puzzle, moves) = (heading(playback.puzzle()), counted(playback.total(), "move"));
        speech.line(format!("{what}: {puzzle}, {moves}."));
        speech.tip("Press Enter for each move, or type why, go 50%, or help.");
        let caption = match playback.made() {
            0 => String::new(),
            made => format!("After move {}.", grouped(made)),
        };
        speech.show_after(&caption, playback.remaining());
        speech.lines_of((playback.left() == 0).then(|| what_is_next(self.of)));
    }

    fn words(&self) -> Vec<&'static str> {
        if self.of.prompt.is_some() {
            return Vec::new();
        }
        let is_solution = self.of.playback.plan().is_some();
        let is_offered = |(word, explanation)| {
            (is_solution && self.of.explanations().contains(&explanation)).then_some(word)
        };
        let mut words = vec!["why"];
        words.extend(SPOKEN_EXPLANATIONS.into_iter().filter_map(is_offered));
        words.extend(["status", "next", "go 50%", "restart", "end"]);
        words.extend(is_solution.then_some("new 5"));
        words
    }

    fn action_named(&self, word: &str) -> Option<Action> {
        (word == "next").then_some(WatchAction::Seek(Jump::Forward).into())
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let playback = &self.of.playback;
        let [made, total] = [playback.made(), playback.total()].map(grouped);
        match question {
            Question::Status => Some(Speech::of(format!("After move {made} of {total}."))),
            Question::Why(explanation) => self.explain(explanation.or(self.of.explanation)),
            Question::List | Question::Share => None,
        }
    }

    fn note(&self, _: Voice, event: &Event) -> Option<Message> {
        let playback = &self.of.playback;
        let made = Some(playback.made() as usize).filter(|_| matches!(event, Event::Moved(..)))?;
        let waste = playback.recording()?.waste_in(made - 1..made);
        (waste > 0).then(|| bad(format!("+{waste} wasted.")).into())
    }
}

impl Told<'_, Watch> {
    /// Of the move that has just been heard, or else of the first.
    fn explain(&self, explanation: Option<Explanation>) -> Option<Speech> {
        let mut before = self.of.playback.clone();
        let is_past = before.step_back().is_some();
        let made = before.made();
        let mut speech = Speech::default();
        // Between two towers nothing is counted, and no call runs.
        let stage = before.plan().and_then(|plan| Stage::after(plan, made)).filter(|it| !it.alone);
        let call = before.plan().and_then(|plan| steps_after(plan, made).pop()?);
        let (tower, words) = match (explanation, stage, call) {
            (Some(Explanation::OddAndEven), Some(stage), _) => (stage.tower, odd_and_even(&stage)),
            (Some(Explanation::Bits), Some(stage), _) => (stage.tower, bits(&stage)),
            (Some(Explanation::Code), _, Some(call)) => {
                speech.row("Each call names its disks, source, goal and spare.");
                (call.tower, code(call))
            }
            _ => {
                let reasoning = Reasoning::new(
                    strong(format!("Move {}.", grouped(made + 1))),
                    Chain::of(before.remaining())?,
                );
                speech.reason(&Reasoning { is_past, ..reasoning });
                return Some(speech);
            }
        };
        let stretch = before.plan().and_then(|plan| stretch(plan, tower));
        speech.lines_of(stretch.map(|[at_length, _]| at_length));
        speech.line(words);
        Some(speech)
    }
}

fn odd_and_even(stage: &Stage) -> String {
    let [[turn, _], [deed, _]] = whose_turn(stage);
    let disk = stage.formula.result().disk;
    format!("{turn} {deed} Disk {disk} circles {}.", circle(stage.tower.circle(disk)))
}

fn bits(stage: &Stage) -> String {
    let (formula, m) = (stage.formula, stage.formula.m);
    let Move { disk, from, to } = formula.result();
    let in_binary = match m >> MOST_BITS_SAID {
        0 => format!("Move {m} is {} in binary.", format!("{m:b}").chars().join(" ")),
        _ => String::new(),
    };
    let (source, target) = (formula.source() % 3, formula.target() % 3);
    let [zero, one, two] = formula.labels;
    [
        format!("{in_binary} Its rightmost 1 is in place {disk}: disk {disk}."),
        format!("Take that 1 away, and mod 3 is {source}: from {from}."),
        format!("Add it instead, and mod 3 is {target}: to {to}."),
        format!("For this tower 0 means {zero}, 1 means {one}, and 2 means {two}."),
    ]
    .join(" ")
}

fn code(step: CallStep) -> String {
    let say = |call: Call| format!("{call}: {}.", call_doing(call)[0]);
    abridged(step.stack().into_iter().map(say).collect())
}
