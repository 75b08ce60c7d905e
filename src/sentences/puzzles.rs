//! What the Puzzles tab says of its rows, and how any tab names the next step.

use super::{Sentence, Voice, accent, figure, muted, strong};
use crate::app::Activity;
use crate::coach::lessons;

impl Voice<'_> {
    /// `Next: Gather 3` in the tab that has it, and `Next: the ladder, in Puzzles` in another.
    pub fn next_step(self) -> Sentence {
        let step = self.context.history.next_step();
        let name = match step {
            _ if step.tab() != self.app.tab => format!("{}, in {}", step.name(), step.tab()),
            Activity::Lesson(index) => format!("{}, {}", step.name(), lessons()[index].title),
            Activity::Ladder(rung) => rung.to_string(),
            Activity::Daily(_) if self.is_daily_solved() => "tomorrow's puzzle".into(),
            _ => step.name(),
        };
        accent("Next: ") + strong(name)
    }

    /// How today's puzzle stands. If it is unplayed, it is said to be waiting only when it is also
    /// the player's reminder.
    pub fn daily_state(self) -> Sentence {
        let today = self.context.today();
        match self.day_mark(today) {
            Some(mark) => mark.role.of(format!("today's is {}", mark.word)),
            None if self.context.reminder() == Some(Activity::DAILY) => {
                accent(today.strftime("%A is waiting"))
            }
            None => Sentence::default(),
        }
    }

    pub fn rush_state(self) -> Option<Sentence> {
        self.context.history.best_rush.map(|best| figure("best", best))
    }

    pub fn about_daily(self) -> Sentence {
        muted(match self.is_daily_solved() {
            true => "Your result, with lines to share. The next puzzle comes at midnight.",
            false => "The same scramble for everyone today. Your first try counts.",
        })
    }

    pub fn about_rush(self) -> Sentence {
        muted(match self.context.is_plain {
            true => "One best move after another, until three misses.",
            false => "One best move after another, for three minutes or three misses.",
        })
    }

    fn is_daily_solved(self) -> bool {
        self.context.history.dailies.state(self.context.today()).is_solved()
    }
}
