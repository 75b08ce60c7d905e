//! What Watch says of the next move, and its explanations in words for plain mode.

use itertools::Itertools;

use super::Watch;
use crate::coach::{Call, CallStep, Chain, Explanation, Stage, steps_after};
use crate::context::{Context, Event};
use crate::game::{Jump, Seek};
use crate::humanize::{circle, counted, grouped};
use crate::keys::Action;
use crate::puzzle::Move;
use crate::screen::{Question, Spoken};
use crate::solver::distance;
use crate::text::{
    Message, Reasoning, SHORTEST_WAY, Sentence, Speech, abridged, bad, call_doing, mistake_cost,
    muted, puzzle_heading, stretch, strong, whose_turn,
};

/// Plain mode spells out a move number in binary only if it has at most this many bits.
const MOST_BITS_SAID: u32 = 12;
const SPOKEN_EXPLANATIONS: [(&str, Explanation); 4] = [
    ("why parity", Explanation::OddAndEven),
    ("why recursion", Explanation::Recursion),
    ("why code", Explanation::Code),
    ("why bits", Explanation::Bits),
];

impl Spoken for Watch {
    fn describe(&self, _: &Context, speech: &mut Speech) {
        let playback = &self.playback;
        let what = if playback.plan().is_some() { "Solution" } else { "Replay" };
        let (puzzle, moves) =
            (puzzle_heading(playback.puzzle()), counted(playback.total(), "move"));
        speech.line(format!("{what} of {puzzle}, {moves}."));
        speech.tip("Press Enter for each move, or type why, go 50%, or help.");
        let caption = match playback.made() {
            0 => String::new(),
            made => format!("After move {}.", grouped(made)),
        };
        speech.show_after(&caption, playback.remaining());
        speech.lines_of((playback.left() == 0).then(|| self.what_is_next()));
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        if self.prompt.is_some() {
            return Vec::new();
        }
        let is_solution = self.playback.plan().is_some();
        let is_offered = |(word, explanation)| {
            (is_solution && self.explanations().contains(&explanation)).then_some(word)
        };
        let mut words = vec!["why", "previous", "go 50%", "restart"];
        words.extend(SPOKEN_EXPLANATIONS.into_iter().filter_map(is_offered));
        words.extend(["status", "next", "end"]);
        words.extend(is_solution.then_some("new 5"));
        words
    }

    fn read(&self, word: &str, rest: &str) -> Option<Result<Action, String>> {
        let go_to = |place: &str| {
            let made = place.parse::<Seek>()?.within(self.playback.total())?;
            Ok(Action::Seek(Jump::To(made)))
        };
        match (word, rest) {
            ("next", "") => Some(Ok(Action::Seek(Jump::Forward))),
            ("goal", rod) => Some(Ok(Action::Rod(rod.parse::<char>().ok()?.try_into().ok()?))),
            ("go", place) => Some(go_to(place.trim_start_matches("to "))),
            (place, "") if place.starts_with(|first: char| first.is_ascii_digit()) => {
                Some(go_to(place))
            }
            _ => None,
        }
    }

    fn answer(&self, question: Question, _: &Context) -> Option<Speech> {
        let playback = &self.playback;
        let [made, total] = [playback.made(), playback.total()].map(grouped);
        match question {
            Question::Status => Some(Speech::of(format!("After move {made} of {total}."))),
            Question::Why(explanation) => self.say_why(explanation.or(self.explanation)),
            Question::List | Question::Share => None,
        }
    }

    fn note(&self, event: &Event, _: &Context) -> Option<Message> {
        let playback = &self.playback;
        let made = Some(playback.made() as usize).filter(|_| matches!(event, Event::Moved(..)))?;
        let waste = playback.recording()?.waste_in(made - 1..made);
        (waste > 0).then(|| mistake_cost(waste).into())
    }
}

impl Watch {
    /// The caption: the next move or, after the last one, the outcome.
    pub(super) fn what_is_next(&self) -> Sentence {
        let playback = &self.playback;
        let made = self.moves_before_topic();
        let Some(next) = playback.move_after(made) else { return self.ending() };
        let words =
            muted(if self.blurred().is_some() { "Coming: " } else { "Next: " }) + strong(next);
        let made = made as usize;
        match playback.recording().map(|list| list.waste_in(made..made + 1)) {
            Some(1..) => words + bad(", a mistake"),
            _ => words,
        }
    }

    fn ending(&self) -> Sentence {
        let playback = &self.playback;
        let made = playback.made();
        let short = distance(playback.remaining());
        match &self.stopped_by {
            Some(reason) => bad(reason),
            None if short > 0 => {
                let what = if self.is_replay { "game" } else { "list" };
                format!("The {what} ends {} short of the goal.", counted(short, "move")).into()
            }
            // The timeline has said "Solved" and given the count already.
            None => {
                let verdict = match distance(playback.puzzle()) {
                    shortest if shortest == made => SHORTEST_WAY.into(),
                    shortest => format!("The shortest way takes {}.", counted(shortest, "move")),
                };
                let spoken = format!("Solved in {}. {verdict}", counted(made, "move"));
                Sentence::from(verdict).spoken_as(spoken)
            }
        }
    }

    /// Explains the move just played or, at the start, the first move.
    fn say_why(&self, explanation: Option<Explanation>) -> Option<Speech> {
        let mut before = self.playback.clone();
        let is_past = before.step_back().is_some();
        let made = before.made();
        let mut speech = Speech::default();
        // A move between two tower transfers belongs to no binary count or recursive call, so it gets
        // the general explanation in the last match arm.
        let stage =
            before.plan().and_then(|plan| Stage::after(plan, made)).filter(|stage| !stage.alone);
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
                return Some(Speech::reason(&Reasoning { is_past, ..reasoning }));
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
