//! A day's puzzle, before it is opened and at the board.

use super::play::{PAUSED, status};
use super::{Question, Spoken, Told};
use crate::app::{Calendar, CalendarAction, Daily, ListAction, LiveGame};
use crate::plain::board::heading;
use crate::plain::help::TYPE_A_MOVE;
use crate::plain::speech::Speech;
use crate::sentences::day_heading;

impl Spoken for Told<'_, Calendar> {
    fn describe(&self, speech: &mut Speech) {
        let Self { voice, of: calendar } = *self;
        let (date, [size, _]) = day_heading(calendar.date);
        let (standing, remark, deed) = voice.day_offer(calendar);
        speech.line(format!("Daily puzzle, {date}: {size}."));
        speech.line(standing.then(Some(remark)).then(voice.invite(ListAction::Open, deed)));
        speech.tip("Type previous or next for another day.");
        let way_there = voice.invite(CalendarAction::DayBefore, "for it").unwrap_or_default();
        speech.lines_of(voice.loose_end(calendar.date).map(|[it, _]| format!("{it}. {way_there}")));
    }
}

impl Spoken for Told<'_, Daily> {
    fn describe(&self, speech: &mut Speech) {
        let live = &self.of.live;
        if live.clock.is_paused {
            return speech.line(format!("{PAUSED}, or type back to leave."));
        }
        speech.line(format!("{}. {}", heading(live.game.puzzle()), self.voice.stakes(self.of)));
        speech.tip(TYPE_A_MOVE);
        speech.show(live.game.remaining());
    }

    fn words(&self) -> Vec<&'static str> {
        if self.of.live.clock.is_paused {
            vec!["status"]
        } else {
            vec!["undo", "hint", "why", "status"]
        }
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        (question == Question::Status).then(|| Speech::of(status(self.voice, &self.of.live)))
    }

    fn live(&self) -> Option<&LiveGame> {
        Some(&self.of.live)
    }
}
