//! The keys that the footer offers after a win, most useful first.

use super::{Review, ReviewOf};
use crate::app::{
    Activity, AgainAction, ClimbedAction, Jump, KeyHint, ListAction, Mode, PlayAction,
    ReviewAction, Screen, WinAction,
};
use crate::coach::{History, Scramble};

impl Review {
    pub(super) fn hints(&self, history: &History) -> Vec<KeyHint> {
        let (is_in_play, is_daily) = (self.mode() == Mode::Won, self.mode() == Mode::DailyResult);
        let has_mistakes = !self.mistakes.is_empty();
        let retry = KeyHint::new(ReviewAction::Retry, "retry").when(has_mistakes);
        let step = Some(KeyHint::new(ReviewAction::Seek(Jump::Back), "step"));
        if self.next_move().is_some() {
            let mistake = KeyHint::new(ReviewAction::NextMistake, "mistake");
            let lesson = self.lesson().map(|_| KeyHint::new(ReviewAction::Lesson, "lesson"));
            let back = Some(KeyHint::new(ReviewAction::Close, "result"));
            let hints = [step, retry, mistake.when(self.mistakes.len() > 1), back, lesson];
            return hints.into_iter().flatten().collect();
        }
        let key = self.game.key();
        let next = match self.of {
            ReviewOf::Play if key.is_scramble() => Some("next scramble".into()),
            ReviewOf::Play => (key.puzzle.disk_count().more())
                .filter(|&disks| key.puzzle.resized(disks).is_some())
                .map(|disks| format!("{disks} disks")),
            ReviewOf::Ladder { next, .. } => return self.ladder_hints(next),
            ReviewOf::Daily { .. } | ReviewOf::History => None,
        };
        let next = next.map(|words| KeyHint::new(WinAction::NextPuzzle, words));
        let needs_lessons = || matches!(history.next_step(), Activity::Lesson(_));
        let other_view = match self.shows_time {
            true if is_daily => "result",
            true => "moves",
            false => "time",
        };
        let hints = [
            KeyHint::new(PlayAction::Restart, "again").when(is_in_play),
            KeyHint::new(AgainAction::Copy, "copy").when(is_daily),
            next.clone().filter(|_| !has_mistakes),
            retry,
            KeyHint::new(ReviewAction::NextMistake, "why").when(has_mistakes),
            Some(KeyHint::new(ReviewAction::OtherView, other_view)),
            KeyHint::new(ReviewAction::Lesson, "lessons")
                .when(is_in_play && has_mistakes && needs_lessons()),
            KeyHint::new(ReviewAction::Close, "back").when(!is_in_play),
            next.filter(|_| has_mistakes),
            Some(KeyHint::new(ReviewAction::Replay, "replay")),
            KeyHint::new(AgainAction::PlayAgain, "practise").when(is_daily),
            step,
            KeyHint::new(PlayAction::Scramble(Scramble::Start), "scramble").when(is_in_play),
        ];
        hints.into_iter().flatten().collect()
    }

    /// After a star the first hint is the next puzzle. Otherwise it is another try.
    fn ladder_hints(&self, next: Activity) -> Vec<KeyHint> {
        let next = if next.rung().is_some() { "next".into() } else { next.name() };
        let again = KeyHint::new(ClimbedAction::TryAgain, "again");
        if self.mode() == Mode::Starred {
            return vec![
                KeyHint::new(ListAction::Open, next),
                KeyHint::new(ListAction::Close, "menu"),
                again,
            ];
        }
        let has_mistakes = !self.mistakes.is_empty();
        let hints = [
            Some(again),
            KeyHint::new(ReviewAction::NextMistake, "why").when(has_mistakes),
            Some(KeyHint::new(ClimbedAction::GoOn, next)),
            KeyHint::new(ReviewAction::Retry, "retry the mistake").when(has_mistakes),
            Some(KeyHint::new(ReviewAction::Close, "menu")),
        ];
        hints.into_iter().flatten().collect()
    }
}
