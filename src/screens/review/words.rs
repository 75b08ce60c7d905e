//! The review's text: a game's mistakes, its longest pause, and the summary to share.

use super::{Review, ReviewOf};
use crate::coach::Chain;
use crate::context::Context;
use crate::game::{Jump, Recording};
use crate::humanize::{clock, counted, grouped, nth, play_command, seconds, tower};
use crate::keys::Action;
use crate::places::Activity;
use crate::puzzle::Puzzle;
use crate::screen::{Question, Spoken};
use crate::solver::{Leg, Plan, Transfer};
use crate::text::{
    Reasoning, Sentence, Share, Speech, accent, bad, bare_counts, both_counts, good, idea_of,
    muted, strong,
};

pub const NO_MISTAKE: &str = "Not one mistake.";

impl Review {
    /// What follows a perfect game, as a label for the footer: `4 disks`, or `next puzzle`.
    pub(super) fn next_game(&self) -> String {
        match (self.of, self.figures.puzzle.disk_count().more()) {
            (ReviewOf::Ladder { next: Activity::Ladder(_), .. }, _) => "next puzzle".into(),
            (ReviewOf::Ladder { next, .. }, _) => next.name(),
            (_, Some(disks)) if !self.game.slot().is_scramble() => format!("{disks} disks"),
            _ => "next scramble".into(),
        }
    }

    /// What a first win says in place of its mistakes: what there is still to find, and how to go on.
    pub(super) fn invitation(&self, context: &Context) -> Vec<Sentence> {
        let challenge = match self.figures.wasted() {
            _ if self.figures.is_perfect() => strong("Perfect. There is no shorter way."),
            0 => strong("That was the shortest way.") + " Can you find it on your own?",
            _ => {
                strong(format!("It can be done in {}.", counted(self.figures.shortest, "move")))
                    + " Can you find the shorter way?"
            }
        };
        let lessons = context.invite(Action::Lessons, "to learn the method");
        let lessons = lessons.map(|offer| offer.spoken_as("Type lessons to learn the method."));
        let lessons = lessons.filter(|_| context.history.has_lessons_left());
        [Some(challenge), self.way_on(context), lessons].into_iter().flatten().collect()
    }

    /// Where Enter leads from a result in Play or on the ladder.
    fn way_on(&self, context: &Context) -> Option<Sentence> {
        let purpose = match self.next_game() {
            _ if !self.figures.is_perfect() => "to restart".into(),
            next if next.starts_with("next") => format!("for the {next}"),
            next => format!("for {next}"),
        };
        let is_starred = context.mode.has(Action::Confirm);
        context.invite(if is_starred { Action::Confirm } else { Action::Onward }, &purpose)
    }

    /// `A mistake began at move 5, and cost 2 moves. You kept moving disk 1.` It gives no last move, since a
    /// mistake can cost more moves than it lasts.
    pub(super) fn mistake_words(&self, index: usize) -> Sentence {
        let mistake = &self.mistakes[index];
        let first = grouped(mistake.moves.start as u64 + 1);
        let when = match mistake.moves.len() {
            1 => format!("at move {first}"),
            _ => format!("began at move {first}, and"),
        };
        bad(format!("A mistake {when} cost {}.", counted(mistake.waste, "move")))
            .then(Some(mistake.deed(&self.recording)))
    }

    /// The reason for the best move from the position on the board, while the player steps through the game.
    pub(super) fn reasoning(&self) -> Option<Reasoning> {
        let played = self.next_move()?;
        let (at, game) = (self.shown, &self.recording);
        let chain = Chain::of(game.remaining_after(at))?;
        let number = grouped(at as u64 + 1);
        let (verdict, chain) = match game.waste_in(at..at + 1) {
            0 if played == chain.next_move() => (good(format!("Move {number} was right.")), chain),
            0 => (good(format!("Move {number} was as good as this.")), chain),
            _ => (bad(format!("Move {number} was a mistake.")), chain.against(&game.moves()[at..])),
        };
        Some(Reasoning::new(verdict, chain))
    }

    /// Both counts for the disk that the selected mistake sent the wrong way, and an offer of the lesson
    /// on it. Empty if the mistake was of another kind.
    pub(super) fn wrong_choice_words(&self, context: &Context) -> Vec<Sentence> {
        let Some(choice) = self.wrong_choice() else { return Vec::new() };
        let disk = choice.way.disk;
        let counts = match context.is_brief() {
            true => Sentence::from(format!("Disk {disk}: ")) + bare_counts(choice),
            false => Sentence::from(format!("Disk {disk}, from there: ")) + both_counts(choice),
        };
        let lesson = self.lesson().and(context.invite(Action::Lessons, "to learn why"));
        [counts + "."].into_iter().chain(lesson).collect()
    }

    /// What the puzzle turns on. It is told only after a win with no mistake, so as not to give it away.
    pub(super) fn idea(&self) -> Option<Sentence> {
        match self.of {
            _ if !self.mistakes.is_empty() => None,
            ReviewOf::Ladder { rung, .. } => Some(rung.idea().into()),
            ReviewOf::Daily { .. } => idea_of(self.figures.puzzle).map(Sentence::from),
            ReviewOf::Play(_) | ReviewOf::History => None,
        }
    }

    /// The lines to share with friends. Only a daily puzzle has them.
    pub fn share(&self) -> Option<Share> {
        let ReviewOf::Daily { date, counts_as } = self.of else { return None };
        let figures = self.figures;
        let (moves, time) = (counted(figures.moves, "move"), clock(figures.time));
        let is_right = |at: usize| self.recording.waste_in(at..at + 1) == 0;
        Some(Share {
            kind: "daily",
            counts_as,
            title: strong(format!("Hanoi daily {date}")),
            figures: format!("{moves} (shortest {}) in {time}", figures.shortest).into(),
            marks: Share::marks(self.recording.moves().len(), is_right),
            had_help: figures.assisted,
            remark: match (figures.assisted, figures.undos > 0) {
                _ if figures.is_perfect() => accent(" ★ perfect"),
                (true, true) => muted(" assisted, with undo"),
                (true, false) => muted(" assisted"),
                (false, true) => muted(" with undo"),
                (false, false) => Sentence::default(),
            },
        })
    }
}

/// Describes the slowest move, in a long wording and a short one.
pub fn longest_pause(game: &Recording) -> [Sentence; 2] {
    let Some(times) = game.times() else {
        return ["This game began before move times were kept.", "No move times were kept."]
            .map(muted);
    };
    let Some(index) = times.slowest() else { return Default::default() };
    let start = Sentence::from("Longest pause: ")
        + strong(seconds(times.taken_by(index)))
        + format!(" at move {}", grouped(index as u64 + 1));
    [start.clone() + format!(", {}.", deed(game, index)), start]
}

/// Describes move `index`. If it begins moving a tower, says so, as players often pause there.
fn deed(game: &Recording, index: usize) -> String {
    let step = game.moves()[index];
    let plan = Plan::new(game.remaining_after(index));
    match plan.legs().first() {
        Some(&Leg::Tower(Transfer { disks, from, to, .. }))
            if disks.get() > 1 && plan.move_at(1) == Some(step) =>
        {
            format!("starting {} from {from} to {to}", tower(disks))
        }
        _ => format!("moving {step}"),
    }
}

impl Spoken for Review {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        let Some(reasoning) = self.reasoning() else { return self.say_result(context, speech) };
        if !self.mistakes.is_empty() {
            let place = nth("Mistake", self.selected, self.mistakes.len());
            speech.line(format!("{place}. {}", self.mistake_words(self.selected)));
        }
        speech.lines_of(self.wrong_choice_words(context));
        speech.show(self.recording.remaining_after(self.shown));
        speech.line(format!("The best move was {}.", reasoning.chain.next_move()));
        speech.row("Press Enter to retry it, or type why, next for the next mistake, or back.");
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        match self.of {
            _ if self.next_move().is_some() => vec!["review", "next", "previous", "back"],
            ReviewOf::Play(_) => {
                vec!["status", "review", "next", "restart", "replay", "undo", "new 5", "share"]
            }
            ReviewOf::Daily { .. } => vec!["status", "review", "share"],
            ReviewOf::Ladder { .. } => vec!["review", "next", "restart", "share"],
            ReviewOf::History => vec!["status", "review"],
        }
    }

    /// While stepping through the game, `next` and `previous` choose a mistake, and `back` returns to
    /// the result.
    fn read(&self, word: &str, rest: &str) -> Option<Result<Action, String>> {
        let action = match (word, rest) {
            ("next", "") => Action::Down,
            ("previous", "") => Action::Up,
            ("back", "") => Action::Seek(Jump::End),
            _ => return None,
        };
        self.next_move().map(|_| Ok(action))
    }

    fn answer(&self, question: Question, context: &Context) -> Option<Speech> {
        Some(match question {
            Question::Status if matches!(self.of, ReviewOf::Ladder { .. }) => {
                let mut speech = Speech::default();
                self.say_result(context, &mut speech);
                speech
            }
            Question::Status => {
                let [pause, _] = longest_pause(&self.recording);
                let card = self.time_card(context);
                let lead =
                    (!card.aside.is_empty()).then(|| format!(", {} on your best", card.aside));
                let time =
                    format!("Time {}{}.", seconds(self.figures.time), lead.unwrap_or_default());
                Speech::of_lines([format!("{time} {}", card.spoken_facts()), pause.to_string()])
            }
            Question::Share => match self.share() {
                Some(share) => share.spoken(),
                None => Speech::quoting(play_command(self.figures.puzzle)),
            },
            Question::List | Question::Why(None) if self.mistakes.is_empty() => {
                Speech::of(NO_MISTAKE)
            }
            Question::List => {
                let row = |index| self.mistake_words(index).to_string();
                Speech::numbered(self.mistakes.len(), self.selected, row)
            }
            Question::Why(_) => Speech::reason(&self.reasoning()?),
        })
    }

    fn choices(&self) -> Vec<Action> {
        (0..self.mistakes.len()).map(Action::Select).collect()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.figures.puzzle)
    }
}

impl Review {
    fn say_result(&self, context: &Context, speech: &mut Speech) {
        let Self { figures, placing, mistakes, of, .. } = self;
        let solved = format!("Solved in {}.", counted(figures.moves, "move"));
        let solved = solved + if self.is_first_win { " Your first win!" } else { "" };
        let is_ladder = matches!(of, ReviewOf::Ladder { .. });
        let is_unstarred = is_ladder && !mistakes.is_empty();
        if self.is_first_win && (matches!(of, ReviewOf::Play(_)) || is_unstarred) {
            speech.line(solved);
            return speech.lines_of(self.invitation(context));
        }
        let remarks = [
            figures.is_perfect().then(|| " Perfect.".to_string()),
            (figures.wasted() > 0)
                .then(|| format!(" The shortest is {}.", grouped(figures.shortest))),
            figures.assisted.then(|| " Assisted.".into()),
            (figures.wasted() == 0 && figures.undos > 0).then(|| " With undo.".into()),
        ];
        speech.line(solved + &String::from_iter(remarks.into_iter().flatten()));
        speech.lines_of(placing.is_new_best.then_some("A new best."));
        speech.lines_of(is_ladder.then(|| self.way_to_star().unwrap_or("A star".into()) + "."));
        speech.lines_of(self.idea());
        if let ReviewOf::Ladder { feat: Some(_), .. } = of {
            speech.line(format!("{}.", self.headline()));
        }
        if !mistakes.is_empty() {
            speech.line(format!("Type review for {}.", counted(mistakes.len() as u64, "mistake")));
        }
        match of {
            ReviewOf::Play(_) | ReviewOf::Ladder { .. } => speech.lines_of(self.way_on(context)),
            ReviewOf::Daily { .. } => {
                speech.row("Type status for your time, share, back, or help.")
            }
            ReviewOf::History => speech.row("Type status, replay or back."),
        }
    }
}
