//! The review screen's keys, and the key hints in its footer.

use super::ReviewOf;
use crate::coach::History;
use crate::game::Jump;
use crate::keys::Action::*;
use crate::keys::{KeyHint, LIST, Mode, NO_WORD, Scope, hint, row, scope};
use crate::live::AGAIN;
use crate::places::Activity;

pub const REVIEW: Scope = scope(
    "In a review",
    &[
        row(&[Seek(Jump::Back), Seek(Jump::Forward)], "step back or forwards", &[]),
        row(&[Seek(Jump::Start), Seek(Jump::End)], "the start or the end", &[]),
        row(&[Up, Down], "a mistake, and why", &[NO_WORD, "why"]),
        row(&[Retry], "retry that mistake", &["retry"]),
        row(&[OtherView], "the time, or the moves", &[]),
        row(&[Lessons], "a lesson that helps", &["lesson"]),
        row(&[Replay], "replay it", &["replay"]),
        row(&[Back], "back", &["back"]),
    ],
);

const LADDER: Scope = scope(
    "After a ladder puzzle",
    &[row(&[Restart], "try it again", &["again"]), row(&[Next], "the next puzzle", &["next"])],
);

pub const REVIEWING: Mode = Mode(&[REVIEW]);
pub const STARRED: Mode = Mode(&[LADDER, LIST]);
pub const UNSTARRED: Mode = Mode(&[LADDER, REVIEW]);
pub const DAILY_RESULT: Mode = Mode(&[AGAIN, REVIEW]);
pub const MODES: &[Mode] = &[REVIEWING, STARRED, UNSTARRED, DAILY_RESULT];

pub fn hints(review: &super::Review, history: &History) -> Vec<KeyHint> {
    let is_in_play = matches!(review.of, ReviewOf::Play(_));
    let is_daily = matches!(review.of, ReviewOf::Daily { .. });
    let has_mistakes = !review.mistakes.is_empty();
    let (step, retry) = (hint(Seek(Jump::Back), "step"), hint(Retry, "retry").when(has_mistakes));
    if review.next_move().is_some() {
        let mistake = hint(Down, "mistake").when(review.mistakes.len() > 1);
        let lesson = hint(Lessons, "lesson").when(review.lesson().is_some());
        return vec![step, retry, mistake, hint(Back, "result"), lesson];
    }
    if let ReviewOf::Ladder { next, .. } = review.of {
        return ladder_hints(review, next);
    }
    let slot = review.game.slot();
    let taller =
        slot.puzzle.disk_count().more().filter(|&disks| slot.puzzle.resized(disks).is_some());
    let next = match taller {
        _ if slot.is_scramble() => hint(Next, "next scramble"),
        Some(disks) => hint(Next, format!("{disks} disks")),
        None => hint(Next, "").when(false),
    };
    let needs_lessons = || matches!(Activity::next_step(history), Activity::Lesson(_));
    let other_view = match review.shows_time {
        true if is_daily => "result",
        true => "moves",
        false => "time",
    };
    vec![
        hint(Restart, "again").when(is_in_play),
        hint(Copy, "copy").when(is_daily),
        next.clone().when(is_in_play && !has_mistakes),
        retry,
        hint(Down, "why").when(has_mistakes),
        hint(OtherView, other_view),
        hint(Lessons, "lessons").when(is_in_play && has_mistakes && needs_lessons()),
        hint(Back, "back").when(!is_in_play),
        next.when(is_in_play && has_mistakes),
        hint(Replay, "replay"),
        hint(Restart, "practise").when(is_daily),
        step,
        hint(Scramble(crate::coach::Scramble::Start), "scramble").when(is_in_play),
    ]
}

/// The footer's key hints after a ladder win: "next" leads if it earned a star, else "again".
fn ladder_hints(review: &super::Review, next: Activity) -> Vec<KeyHint> {
    let next = if next.rung().is_some() { "next".into() } else { next.name() };
    if review.figures.is_perfect() {
        return vec![hint(Confirm, next), hint(Back, "menu"), hint(Restart, "again")];
    }
    let has_mistakes = !review.mistakes.is_empty();
    vec![
        hint(Restart, "again"),
        hint(Down, "why").when(has_mistakes),
        hint(Next, next),
        hint(Retry, "retry the mistake").when(has_mistakes),
        hint(Back, "menu"),
    ]
}
