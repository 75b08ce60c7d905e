use super::Play;
use crate::context::{Context, Event};
use crate::humanize::{play_command, sizes};
use crate::keys::Action;
use crate::live::PAUSED_WORDS;
use crate::puzzle::{Puzzle, Rules};
use crate::screen::{Question, Spoken};
use crate::text::{
    HOW_RODS_ARE_READ, Message, ONE_RULE, PartKind, Sentence, Speech, TYPE_A_MOVE, best_score,
    muted, puzzle_heading,
};

/// Above this many disks, the command that recreates a scramble is too long to show under the board.
const TALLEST_TO_SHARE: u8 = 16;

/// The message that gives the allowed disk counts, such as `A puzzle has 1 to 64 disks.`
pub fn size_limit(rules: Rules) -> String {
    let mut words = sizes(rules) + ".";
    words[..1].make_ascii_uppercase();
    words
}

impl Play {
    /// The words under the task while there is no event to describe.
    pub(super) fn guidance(&self, context: &Context) -> Vec<Sentence> {
        let is_fresh = self.live.game.moves().is_empty();
        let first_move = match self.live.held() {
            _ if !is_fresh => None,
            _ if !context.history.is_newcomer() => self.deal_again(context),
            held => held.map(|disk| format!("Now pick a rod for disk {disk}.").into()),
        };
        [first_move, self.way_to_classic(context), self.lesson_offer(context)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn way_to_classic(&self, context: &Context) -> Option<Sentence> {
        match context.is_plain {
            _ if !self.offers_classic(context) => None,
            true => Some("Type rules classic for the classic game.".into()),
            false => context.invite(Action::Back, "for the classic game"),
        }
    }

    /// Offers the lessons until the player's first win, and whenever they are lost.
    fn lesson_offer(&self, context: &Context) -> Option<Sentence> {
        let history = &context.history;
        let needs_help = !history.has_won() || self.live.is_lost(history);
        if !(needs_help && history.has_lessons_left()) {
            return None;
        }
        Some(muted("New to this? ") + context.invite(Action::Lessons, "for the lessons")?)
    }

    fn deal_again(&self, context: &Context) -> Option<Sentence> {
        let puzzle = self.slot().puzzle;
        let has_room = puzzle.disk_count().get() <= TALLEST_TO_SHARE && !context.is_brief();
        (self.slot().is_scramble() && has_room)
            .then(|| muted(format!("To share it: {}", play_command(puzzle))))
    }
}

impl Spoken for Play {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        if self.live.clock.is_paused {
            return speech.line(format!("{PAUSED_WORDS}."));
        }
        speech.line(puzzle_heading(self.slot().puzzle) + ".");
        speech.tip(TYPE_A_MOVE);
        if !context.history.has_won() {
            speech.row(format!("{ONE_RULE} {HOW_RODS_ARE_READ}"));
        }
        speech.show(self.live.game.remaining());
        speech.lines_of(self.way_to_classic(context));
        speech.lines_of(self.live.hint_offer(context));
        if let Some(offer) = self.lesson_offer(context) {
            // A row is said only once, and a lost player needs to hear it again.
            let kind =
                if self.live.is_lost(&context.history) { PartKind::Line } else { PartKind::Row };
            speech.push(kind, offer);
        }
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        match self.live.clock.is_paused {
            true => vec!["status"],
            false => vec![
                "undo", "hint", "restart", "why", "redo", "status", "new 5", "bigger", "smaller",
                "coach", "autoplay", "pause", "scramble", "jumble", "rules", "last", "share",
            ],
        }
    }

    fn answer(&self, question: Question, context: &Context) -> Option<Speech> {
        let live = &self.live;
        match question {
            Question::Status => {
                let best = self.standing.best.filter(|_| context.shows_clock);
                let best = best.map(|best| format!(" Best {}.", best_score(&best.figures)));
                Some(Speech::of(live.status(context) + &best.unwrap_or_default()))
            }
            _ if live.clock.is_paused => None,
            Question::Share => Some(Speech::quoting(play_command(live.game.puzzle()))),
            // Repeating the reason already given for a mistake does not count as help. Any other `why`
            // is a hint, so return `None` and let the app handle it as an action.
            Question::Why(None) if live.hint().is_none() => {
                match live.note_on(live.note.as_ref(), context)? {
                    Message::Reason(reasoning) => Some(Speech::reason(&reasoning)),
                    Message::Words(_) => None,
                }
            }
            Question::Why(_) | Question::List => None,
        }
    }

    fn note(&self, event: &Event, context: &Context) -> Option<Message> {
        self.live.note_on(Some(event), context)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.slot().puzzle)
    }
}
