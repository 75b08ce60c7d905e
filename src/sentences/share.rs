//! The lines that are pasted to friends.

use super::{Sentence, accent, mark, muted, strong};
use crate::app::{Share, ShareOf};
use crate::words::{clock, counted};

/// A title, the figures, and a row of marks.
pub fn share_lines(share: &Share) -> [Sentence; 3] {
    let [title, figures, remark] = share_words(share);
    let had_help = matches!(share.of, ShareOf::Daily { figures, .. } if figures.assisted);
    let mark = |&is_right: &bool| if is_right && had_help { muted("□") } else { mark(is_right) };
    let marks = share.marks.iter().map(mark).fold(Sentence::default(), |row, mark| row + mark);
    [title, figures, marks + remark]
}

/// The title, the figures, and the remark that follows the marks, without the marks themselves.
pub fn share_words(share: &Share) -> [Sentence; 3] {
    match share.of {
        ShareOf::Daily { date, is_first_try, figures } => {
            let kind = if is_first_try { "" } else { " (practice)" };
            let (moves, time) = (counted(figures.moves, "move"), clock(figures.time));
            let remark = match (figures.assisted, figures.undos > 0) {
                _ if figures.is_perfect() => accent(" ★ perfect"),
                (true, true) => muted(" with help, undo"),
                (true, false) => muted(" with help"),
                (false, true) => muted(" with undo"),
                (false, false) => Sentence::default(),
            };
            [
                strong(format!("Hanoi daily {date}")) + kind,
                format!("{moves} (shortest {}) in {time}", figures.shortest).into(),
                remark,
            ]
        }
        ShareOf::Rush(run) => [
            strong(format!("Hanoi Rush, score {}", run.score))
                + if run.unfair.is_some() { " (practice)" } else { "" },
            format!("hanoi rush --seed {}", run.seed).into(),
            Sentence::default(),
        ],
    }
}
