//! A result to paste to friends. It says where the slips were, and names no disk or rod.

use super::{Sentence, Speech, mark, muted};

/// In a longer game, each mark stands for several moves.
const MOST_MARKS: usize = 20;

#[derive(Clone, Debug)]
pub struct Share {
    /// The kind of result. Only the latest of each kind is printed on quitting.
    pub kind: &'static str,
    /// Set for a practice result, which never replaces one that counts.
    pub yields: bool,
    pub title: Sentence,
    pub figures: Sentence,
    /// Whether each stretch of moves or answers was right.
    pub marks: Vec<bool>,
    /// Right marks are drawn hollow after help.
    pub had_help: bool,
    /// A word or two after the marks.
    pub remark: Sentence,
}

impl Share {
    /// `is_right` judges each of `count` moves or answers.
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
