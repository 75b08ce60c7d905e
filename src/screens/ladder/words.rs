use itertools::Itertools;

use super::LadderGame;
use crate::coach::Rung;
use crate::context::{Context, Event};
use crate::humanize::{counted, play_command};
use crate::keys::Action;
use crate::puzzle::{Puzzle, Rules};
use crate::screen::{Question, Spoken};
use crate::solver::distance;
use crate::text::{Message, Sentence, Speech, TYPE_A_MOVE, aim, figure, goal_words, muted, strong};

/// A ladder puzzle's disk count and fewest moves, such as `4 disks, shortest 9`.
pub fn rung_size(rung: Rung) -> Sentence {
    let puzzle = rung.puzzle();
    muted(format!("{} disks, ", puzzle.disk_count())) + figure("shortest", distance(puzzle))
}

/// Lists the closed routes, such as `Closed: A to C, C to B.`, since the board's arrows are hard to
/// tell apart. `None` under the classic and cyclic rules.
fn closed_routes(rules: Rules) -> Option<String> {
    let routes = rules.closed_routes().map(|(from, to)| format!("{from} to {to}")).join(", ");
    (!rules.are_all_open() && rules != Rules::CYCLIC).then(|| format!("Closed: {routes}."))
}

impl LadderGame {
    /// The text under the board: the goal until the first move, with the chapter's introduction on its
    /// first puzzle. After that, only a notice if this try can no longer earn a star.
    pub(super) fn task(&self, context: &Context) -> Vec<Sentence> {
        let game = &self.live.game;
        let opening = self.introduction().map(Sentence::from);
        let closed = closed_routes(game.puzzle().rules())
            .filter(|_| opening.is_none() || !context.is_brief());
        let task = [strong(aim(game.puzzle())).then(closed)].into_iter().chain(opening);
        if game.is_fresh() { task.collect() } else { Vec::from_iter(self.lost_star(context)) }
    }

    fn introduction(&self) -> Option<&'static str> {
        (self.rung.place() == 1).then(|| self.rung.chapter().about())
    }

    fn lost_star(&self, context: &Context) -> Option<Sentence> {
        let afresh = context.invite(Action::Restart, "for a fresh one");
        self.has_lost_the_star().then(|| muted("No star on this try.").then(afresh))
    }
}

impl Spoken for LadderGame {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        let Self { rung, live } = self;
        let goal = rung.puzzle().goal();
        speech.line(format!("Puzzle {}, {rung}: {}.", rung.number(), rung_size(*rung)));
        speech.tip(TYPE_A_MOVE);
        speech.lines_of(self.introduction());
        speech.show(live.game.remaining());
        speech.lines_of(goal.tower_rod().map(|_| goal_words(goal)));
        speech.lines_of(self.lost_star(context));
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        vec!["undo", "hint", "why", "status", "restart", "share"]
    }

    fn answer(&self, question: Question, _: &Context) -> Option<Speech> {
        let game = &self.live.game;
        let moves = counted(game.moves().len() as u64, "move");
        match question {
            Question::Status => {
                Some(Speech::of(format!("{moves}. Shortest: {}.", distance(game.puzzle()))))
            }
            Question::Share => Some(Speech::quoting(play_command(game.puzzle()))),
            Question::Why(_) | Question::List => None,
        }
    }

    fn note(&self, event: &Event, context: &Context) -> Option<Message> {
        self.live.note_on(Some(event), context)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.rung.puzzle())
    }
}
