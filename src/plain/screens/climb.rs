//! A puzzle of the ladder at the board.

use super::{Question, Spoken, Told};
use crate::app::{Climb, LiveGame};
use crate::plain::board::goal;
use crate::plain::help::TYPE_A_MOVE;
use crate::plain::speech::Speech;
use crate::sentences::rung_size;
use crate::solver::distance;
use crate::words::{counted, play_command};

impl Spoken for Told<'_, Climb> {
    fn describe(&self, speech: &mut Speech) {
        let Climb { rung, live } = self.of;
        speech.line(format!("Puzzle {}, {rung}: {}.", rung.number(), rung_size(*rung)));
        speech.tip(TYPE_A_MOVE);
        speech.lines_of((rung.place() == 1).then(|| rung.chapter().about()));
        speech.show(live.game.remaining());
        let target = rung.puzzle().goal();
        speech.lines_of(target.tower_rod().map(|_| goal(target)));
        speech.lines_of(self.voice.lost_star(self.of));
    }

    fn words(&self) -> Vec<&'static str> {
        vec!["undo", "hint", "why", "status", "restart", "share"]
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let game = &self.of.live.game;
        let mut speech = Speech::default();
        match question {
            Question::Status => speech.line(format!(
                "{}. Shortest: {}.",
                counted(game.moves().len() as u64, "move"),
                distance(game.puzzle())
            )),
            Question::Share => speech.quote(play_command(game.puzzle())),
            Question::Why(_) | Question::List => return None,
        }
        Some(speech)
    }

    fn live(&self) -> Option<&LiveGame> {
        Some(&self.of.live)
    }
}
