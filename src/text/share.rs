//! A result to paste to friends. It shows when mistakes were made, but names no disk or rod.

use super::{Sentence, Speech, mark, muted};

/// The most right-or-wrong marks in a result. In a longer game, each covers several moves.
const MOST_MARKS: usize = 20;

#[derive(Clone, Debug)]
pub struct Share {
    /// The kind of result. Only the latest of each kind is printed on quitting.
    pub kind: &'static str,
    /// If set, this result replaces only another that yields. Set for practice at a daily puzzle, so
    /// that the first try is kept.
    pub yields: bool,
    pub title: Sentence,
    pub figures: Sentence,
    /// Whether each stretch of moves or answers was right.
    pub marks: Vec<bool>,
    /// Whether the player had help, in which case the marks for right moves are drawn hollow.
    pub had_help: bool,
    /// A word or two after the marks.
    pub remark: Sentence,
}

impl Share {
    /// Groups `count` moves or answers into marks. A mark is true if `is_right` holds for its whole
    /// group.
    pub fn marks(count: usize, is_right: impl Fn(usize) -> bool) -> Vec<bool> {
        let marks = count.min(MOST_MARKS);
        let mark = |index| (index * count / marks..(index + 1) * count / marks).all(&is_right);
        (0..marks).map(mark).collect()
    }

    pub fn lines(&self) -> [Sentence; 3] {
        let sign = |is_right| if is_right && self.had_help { muted("□") } else { mark(is_right) };
        let marks =
            self.marks.iter().fold(Sentence::default(), |row, &is_right| row + sign(is_right));
        [self.title.clone(), self.figures.clone(), marks + self.remark.clone()]
    }

    /// One line, without the marks, which only the eye can read.
    pub fn spoken(&self) -> Speech {
        let Self { title, figures, remark, .. } = self;
        Speech::quoting(format!("{title}: {figures}{remark}").replace("★ ", ""))
    }
}
