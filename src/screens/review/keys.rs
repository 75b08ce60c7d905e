//! The review screen's keys, and the key hints in its footer.

use super::{Review, ReviewOf};
use crate::coach::History;
use crate::game::Jump;
use crate::keys::Action::*;
use crate::keys::{ENTER, KeyHint, LIST, Mode, NO_WORD, Scope, hint, row, scope};
use crate::live::AGAIN;
use crate::places::Activity;

pub const REVIEW: Scope = scope(
    "In a review",
    &[
        row(&[Onward], "go on, or retry a mistake", &[ENTER]),
        row(&[Up, Down], "a mistake, and why", &[NO_WORD, "why"]),
        row(&[Seek(Jump::Back), Seek(Jump::Forward)], "step back or forwards", &[]),
        row(&[Seek(Jump::Start), Seek(Jump::End)], "the start or the end", &[]),
        row(&[OtherView], "the time, or the moves", &[]),
        row(&[Lessons], "a lesson on the mistake", &["lesson"]),
        row(&[Replay], "replay the game", &["replay"]),
        row(&[Back], "go back", &["back"]),
    ],
);

const LADDER: Scope = scope(
    "After a ladder puzzle",
    &[
        row(&[Restart], "restart this puzzle", &["restart"]),
        row(&[Next], "the next puzzle", &["next"]),
    ],
);

pub const REVIEWING: Mode = Mode(&[REVIEW]);
pub const STARRED: Mode = Mode(&[LADDER, LIST]);
pub const UNSTARRED: Mode = Mode(&[LADDER, REVIEW]);
pub const DAILY_RESULT: Mode = Mode(&[AGAIN, REVIEW]);
pub const MODES: &[Mode] = &[REVIEWING, STARRED, UNSTARRED, DAILY_RESULT];

pub fn hints(review: &Review, history: &History) -> Vec<KeyHint> {
    let (mistakes, step) = (review.mistakes.len(), hint(Seek(Jump::Back), "step"));
    if review.next_move().is_some() {
        let is_at_mistake = review.is_at_mistake();
        return vec![
            hint(Onward, if is_at_mistake { "retry this move" } else { "result" }),
            step,
            hint(Down, "mistake").when(mistakes > usize::from(is_at_mistake)),
            hint(Back, "result").when(is_at_mistake),
            hint(Lessons, "lesson").when(review.lesson().is_some()),
        ];
    }
    let why = hint(Down, if mistakes == 1 { "mistake" } else { "mistakes" });
    let why = why.when(mistakes > 0 && !review.is_first_win);
    let (next, is_perfect) = (review.next_game(), review.figures.is_perfect());
    let onward = hint(Onward, if is_perfect { &next } else { "restart" });
    let restart = hint(Restart, "restart").when(is_perfect);
    let other_view = hint(OtherView, if review.shows_time { "moves" } else { "time" });
    let replay = hint(Replay, "replay");

    match review.of {
        ReviewOf::Ladder { .. } if is_perfect => {
            vec![hint(Confirm, next), restart, hint(Back, "back")]
        }
        ReviewOf::Ladder { .. } => vec![onward, why, hint(Next, next), hint(Back, "back")],
        ReviewOf::Play(_) => {
            let needs_lessons = matches!(Activity::next_step(history), Activity::Lesson(_));
            let lessons = hint(Lessons, "lessons")
                .when(mistakes > 0 && needs_lessons && !review.is_first_win);
            let for_newcomers = [onward, restart, why, lessons];
            let more = match history.is_newcomer() {
                true => vec![hint(MoreDisks, "disks"), hint(NextTab, "next tab")],
                false => vec![hint(Next, next).when(!is_perfect), other_view, replay, step],
            };
            for_newcomers.into_iter().chain(more).collect()
        }
        ReviewOf::Daily { .. } => vec![
            hint(Copy, "copy"),
            hint(Onward, "go on"),
            why,
            other_view,
            replay,
            hint(Restart, "restart"),
        ],
        ReviewOf::History => vec![hint(Back, "back"), why, other_view, replay, step],
    }
}
