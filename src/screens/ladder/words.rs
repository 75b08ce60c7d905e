use super::LadderGame;
use crate::coach::Rung;
use crate::context::{Context, Event};
use crate::humanize::{counted, play_command};
use crate::keys::Action;
use crate::screen::{Question, Spoken};
use crate::solver::distance;
use crate::text::{Message, Sentence, Speech, TYPE_A_MOVE, figure, goal_words, muted};

/// A ladder puzzle's disk count and fewest moves, such as `4 disks, shortest 9`.
pub fn rung_size(rung: Rung) -> Sentence {
    let puzzle = rung.puzzle();
    muted(format!("{} disks, ", puzzle.disk_count())) + figure("shortest", distance(puzzle))
}

impl LadderGame {
    /// The words under the task: the chapter's introduction until the first move, and then a notice if
    /// this try can no longer earn a star.
    pub(super) fn guidance(&self, context: &Context) -> Option<Sentence> {
        match self.live.game.is_fresh() {
            true => self.introduction().map(Sentence::from),
            false => self.lost_star(context),
        }
    }

    fn introduction(&self) -> Option<&'static str> {
        (self.rung.place() == 1).then(|| self.rung.chapter().about())
    }

    fn lost_star(&self, context: &Context) -> Option<Sentence> {
        let restart = context.invite(Action::Restart, "to restart");
        self.has_lost_the_star()
            .then(|| muted("Play on if you like, but for no star.").then(restart))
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
        speech.lines_of(live.hint_offer(context));
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        vec!["undo", "hint", "restart", "why", "status", "next", "share"]
    }

    fn answer(&self, question: Question, _: &Context) -> Option<Speech> {
        let game = &self.live.game;
        let moves = counted(game.moves().len() as u64, "move");
        match question {
            Question::Status => {
                Some(Speech::of(format!("{moves}. Shortest {}.", distance(game.puzzle()))))
            }
            Question::Share => Some(Speech::quoting(play_command(game.puzzle()))),
            Question::Why(_) | Question::List => None,
        }
    }

    fn note(&self, event: &Event, context: &Context) -> Option<Message> {
        self.live.note_on(Some(event), context)
    }
}
