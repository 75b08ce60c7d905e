//! Play, and what it shares with the other games against the clock.

use super::{Question, Spoken, Told};
use crate::app::{Event, LiveGame, Play};
use crate::coach::Judgement;
use crate::plain::board::heading;
use crate::plain::help::TYPE_A_MOVE;
use crate::plain::speech::Speech;
use crate::sentences::{Message, Voice, best_score};
use crate::solver::distance;
use crate::words::{counted, grouped, play_command, seconds};

pub const PAUSED: &str = "Paused. Press Enter to go on";

impl Spoken for Told<'_, Play> {
    fn describe(&self, speech: &mut Speech) {
        let live = &self.of.live;
        if live.clock.is_paused {
            return speech.line(format!("{PAUSED}."));
        }
        speech.quote(heading(live.game.puzzle()) + ".");
        speech.tip(TYPE_A_MOVE);
        speech.show(live.game.remaining());
    }

    fn words(&self) -> Vec<&'static str> {
        match self.of.live.clock.is_paused {
            true => vec!["status"],
            false => vec![
                "undo", "redo", "hint", "why", "status", "restart", "new 5", "scramble", "jumble",
                "rules", "last", "share",
            ],
        }
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let live = &self.of.live;
        let mut speech = Speech::default();
        match question {
            Question::Status => {
                let best = self.of.standing.best.filter(|_| self.voice.context.shows_clock);
                let best = best.map(|best| format!(" Best: {}.", best_score(&best.figures)));
                speech.line(status(self.voice, live) + &best.unwrap_or_default());
            }
            Question::Share if !live.clock.is_paused => {
                speech.quote(play_command(live.game.puzzle()))
            }
            Question::Why(None) if !live.clock.is_paused => {
                let slip = live.note.as_ref().filter(|note| is_slip(note))?;
                let Message::Reason(reasoning) = self.note(self.voice, slip)? else { return None };
                speech.reason(&reasoning);
            }
            _ => return None,
        }
        Some(speech)
    }

    fn live(&self) -> Option<&LiveGame> {
        Some(&self.of.live)
    }
}

/// `4 moves in 9.50 s. Shortest: 7.`
pub fn status(voice: Voice, live: &LiveGame) -> String {
    let game = &live.game;
    let moves = counted(game.moves().len() as u64, "move");
    let is_timed = voice.context.shows_clock && (game.has_started() || live.clock.has_started);
    let time = if is_timed { format!(" in {}", seconds(game.tally().time)) } else { String::new() };
    let assisted = if game.tally().assisted { " Assisted." } else { "" };
    format!("{moves}{time}. Shortest: {}.{assisted}", grouped(distance(game.puzzle())))
}

fn is_slip(event: &Event) -> bool {
    matches!(event, Event::Moved(_, Some(Judgement::Slip { .. })) | Event::TakenBack(..))
}
