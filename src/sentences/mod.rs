//! Chooses the words for what the app is doing, as text with roles. `ui` styles and places them, and
//! `plain` prints them.

mod bits;
mod chain;
mod commands;
mod daily;
mod exercise;
mod explain;
mod ladder;
mod live;
mod play;
mod practice;
mod puzzles;
mod result;
mod review;
mod rush;
mod score;
mod sentence;
mod share;
mod stats;
mod watch;

use crate::app::{Action, App, Context};
pub use bits::{LOOP, bits_idea, loop_terms, rod_names};
pub use chain::{Message, Reasoning, and_so_on, link_sentence, link_words};
pub use commands::{ENTER, command_for};
pub use daily::{DAY_MARKS, DayMark, day_heading};
pub use exercise::Task;
pub use explain::{call_count, call_doing, stretch, whose_turn};
pub use ladder::{rung_size, sign_of};
pub use live::{aim, open_routes};
pub use play::ONE_RULE;
pub use practice::METHODS;
pub use result::headline;
pub use review::{NO_WASTE, longest_pause, mistake_words, review_reasoning};
pub use rush::{miss_words, rush_card};
pub use score::{Scorecard, answer_pace, best_score, days_in_a_row, figure, grade, mark, signed};
pub use sentence::{Role, Sentence, accent, bad, good, muted, strong};
pub use share::{share_lines, share_words};
pub use stats::{FigureList, category_name, outcome, page_name};
pub use watch::what_is_next;

#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub app: &'a App,
    pub context: &'a Context,
    /// There is room only for the shorter of two wordings.
    pub is_brief: bool,
}

impl<'a> Voice<'a> {
    pub fn new(app: &'a App, is_brief: bool) -> Self {
        Self { app, context: &app.context, is_brief }
    }

    /// `Press r to start afresh.`, or `Type restart to start afresh.` `None` if it has no key or word.
    pub fn invite(self, action: impl Into<Action>, deed: &str) -> Option<Sentence> {
        let action = action.into();
        let how = match command_for(action).filter(|_| self.context.is_plain) {
            Some(ENTER) => format!("Press {ENTER}").into(),
            Some(word) => format!("Type {word}").into(),
            None => Sentence::from("Press ") + self.key(action)?,
        };
        Some(how + format!(" {deed}."))
    }

    fn key(self, action: impl Into<Action>) -> Option<Sentence> {
        let key = self.app.keymap.key_for(action).filter(|_| !self.context.is_plain)?;
        Some(Role::Key.of(key))
    }
}
