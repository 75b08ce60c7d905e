//! A result to paste to friends. It says where the slips were, and names no disk or rod.

use std::mem::discriminant;

use jiff::civil::Date;

use super::Context;
use crate::game::{Figures, RushRecord};

/// In a longer game, each mark stands for several moves.
const MOST_MARKS: usize = 20;

#[derive(Clone, Debug)]
pub struct Share {
    pub of: ShareOf,
    /// Whether each stretch of moves or answers was right.
    pub marks: Vec<bool>,
}

#[derive(Clone, Copy, Debug)]
pub enum ShareOf {
    Daily { date: Date, is_first_try: bool, figures: Figures },
    Rush(RushRecord),
}

impl Share {
    /// `is_right` judges each of `count` moves or answers.
    pub(super) fn new(of: ShareOf, count: usize, is_right: impl Fn(usize) -> bool) -> Self {
        let marks = count.min(MOST_MARKS);
        let mark = |index| (index * count / marks..(index + 1) * count / marks).all(&is_right);
        Self { of, marks: (0..marks).map(mark).collect() }
    }

    fn is_practice(&self) -> bool {
        matches!(self.of, ShareOf::Daily { is_first_try: false, .. })
    }
}

impl Context {
    /// Keeps the latest result of each kind, but practice never takes the place of a first try.
    pub(super) fn print_on_leaving(&mut self, share: Share) {
        let mut kept = self.to_share.iter_mut();
        match kept.find(|kept| discriminant(&kept.of) == discriminant(&share.of)) {
            Some(kept) if share.is_practice() && !kept.is_practice() => {}
            Some(kept) => *kept = share,
            None => self.to_share.push(share),
        }
    }
}
