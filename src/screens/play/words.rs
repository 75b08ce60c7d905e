use super::Play;
use crate::context::{Context, Event};
use crate::humanize::{play_command, sizes};
use crate::keys::Action;
use crate::live::PAUSED_WORDS;
use crate::puzzle::{Puzzle, Rules};
use crate::screen::{Question, Spoken};
use crate::text::{
    Message, ONE_RULE, Role, Sentence, Speech, TYPE_A_MOVE, aim, best_score, muted, puzzle_heading,
    strong,
};

const FOLLOW_THE_ARROWS: &str = "Follow the arrows.";
/// Above this many disks, the command that recreates a scramble is too long to show under the board.
const TALLEST_TO_SHARE: u8 = 16;

/// The message that gives the allowed disk counts, such as `A puzzle has 1 to 64 disks.`
pub fn size_limit(rules: Rules) -> String {
    let mut words = sizes(rules) + ".";
    words[..1].make_ascii_uppercase();
    words
}

impl Play {
    /// The instructions shown until the first move: the goal, plus how to play for a newcomer.
    pub(super) fn task(&self, context: &Context) -> Vec<Sentence> {
        let game = &self.live.game;
        let arrows = (!game.puzzle().rules().are_all_open()).then_some(FOLLOW_THE_ARROWS);
        let aim = strong(aim(game.puzzle()));
        match self.live.held() {
            _ if !game.moves().is_empty() => Vec::new(),
            _ if !context.history.is_newcomer() => {
                [aim.then(arrows)].into_iter().chain(self.deal_again(context)).collect()
            }
            Some(disk) => vec![
                strong(format!("Now pick a rod for disk {disk}.")).then(arrows.or(Some(ONE_RULE))),
            ],
            None if self.slot().is_scramble() || arrows.is_some() => vec![aim.then(arrows)],
            None => [aim.then(Some(ONE_RULE))].into_iter().chain(lesson_offer(context)).collect(),
        }
    }

    fn deal_again(&self, context: &Context) -> Option<Sentence> {
        let puzzle = self.slot().puzzle;
        let has_room = puzzle.disk_count().get() <= TALLEST_TO_SHARE && !context.is_brief();
        (self.slot().is_scramble() && has_room)
            .then(|| muted(format!("To deal it again: {}", play_command(puzzle))))
    }
}

fn lesson_offer(context: &Context) -> Option<Sentence> {
    let key = context.key(Action::Lessons).filter(|_| context.history.has_lessons_left())?;
    let lesson =
        if context.is_brief() { " starts a lesson." } else { " starts a five-minute lesson." };
    Some(muted("New to this? ") + Role::Key.of(key) + muted(lesson))
}

impl Spoken for Play {
    fn describe(&self, _: &Context, speech: &mut Speech) {
        if self.live.clock.is_paused {
            return speech.line(format!("{PAUSED_WORDS}."));
        }
        speech.extend(Speech::quoting(puzzle_heading(self.slot().puzzle) + "."));
        speech.tip(TYPE_A_MOVE);
        speech.show(self.live.game.remaining());
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        match self.live.clock.is_paused {
            true => vec!["status"],
            false => vec![
                "undo", "redo", "hint", "why", "status", "restart", "new 5", "scramble", "jumble",
                "rules", "last", "share",
            ],
        }
    }

    fn answer(&self, question: Question, context: &Context) -> Option<Speech> {
        let live = &self.live;
        match question {
            Question::Status => {
                let best = self.standing.best.filter(|_| context.shows_clock);
                let best = best.map(|best| format!(" Best: {}.", best_score(&best.figures)));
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
