//! A result that the player can share. It shows when mistakes were made, but names no disk or rod.

use super::{Sentence, Speech, mark, muted};
use crate::game::Try;

/// The most right-or-wrong marks in a result. With more moves than this, a mark covers several.
const MOST_MARKS: usize = 20;

#[derive(Clone, Debug)]
pub struct Share {
    /// The game mode, such as `daily`. One result of each is printed on quitting: the latest of those
    /// that count for most.
    pub kind: &'static str,
    pub counts_as: Try,
    pub title: Sentence,
    pub figures: Sentence,
    /// One mark for each group of consecutive moves or answers, true if all of them were right.
    pub marks: Vec<bool>,
    /// Whether the player had help, in which case the marks for right moves are drawn hollow.
    pub had_help: bool,
    /// A word or two after the marks.
    pub remark: Sentence,
}

impl Share {
    pub fn marks(count: usize, is_right: impl Fn(usize) -> bool) -> Vec<bool> {
        let marks = count.min(MOST_MARKS);
        let mark = |index| (index * count / marks..(index + 1) * count / marks).all(&is_right);
        (0..marks).map(mark).collect()
    }

    pub fn lines(&self) -> [Sentence; 3] {
        let sign = |is_right| if is_right && self.had_help { muted("□") } else { mark(is_right) };
        let marks =
            self.marks.iter().fold(Sentence::default(), |row, &is_right| row + sign(is_right));
        [self.heading(), self.figures.clone(), marks + self.remark.clone()]
    }

    /// The result as one line for plain mode, without the marks, which cannot be read aloud.
    pub fn spoken(&self) -> Speech {
        let (title, Self { figures, remark, .. }) = (self.heading(), self);
        let remark = remark.to_string().replace('★', "");
        Speech::of(format!(
            "{title}, {figures}{}{remark}",
            if remark.is_empty() { "" } else { "," }
        ))
    }

    fn heading(&self) -> Sentence {
        self.title.clone()
            + match self.counts_as {
                Try::Practice => " (practice)",
                Try::Late => " (late)",
                Try::First => "",
            }
    }
}
