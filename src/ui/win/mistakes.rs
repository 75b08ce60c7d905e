use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::{Review, ReviewAction};
use crate::ui::Ui;
use crate::ui::text::{rows_of, width_of, wrapped};
use crate::words::span;

/// The chosen mistake, with as many before and then after it as fit whole.
#[derive(Clone, Copy)]
pub struct Mistakes<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
}

impl Mistakes<'_> {
    /// Enough for any one mistake, and for all of them if `room` allows.
    pub fn rows(&self, room: u16) -> u16 {
        let size = self.ui.size;
        let (usual, longest) = match (size.is_narrow(), size.is_wide()) {
            (true, _) => (3, 4),
            (_, false) => (2, 3),
            (_, true) => (1, 2),
        };
        match self.review.mistakes.len().min(room.into()) as u16 {
            0 => 0,
            count => (count * usual).min(room).max(longest),
        }
    }

    /// What the chosen one takes in a narrow window.
    pub fn rows_of_chosen(&self, width: u16) -> u16 {
        let has_any = !self.review.mistakes.is_empty();
        if has_any { rows_of(&self.words(self.review.selected), width) } else { 0 }
    }

    /// A narrow window runs the heading into the words.
    fn words(&self, index: usize) -> Paragraph<'static> {
        let Self { ui, review } = *self;
        let account = review.mistakes[index].explain(&review.recording);
        let account =
            if index == review.selected { Span::raw(account) } else { ui.look.muted(account) };
        wrapped(if ui.size.is_narrow() { self.heading(index) + account } else { account.into() })
    }

    fn heading(&self, index: usize) -> Line<'static> {
        let (look, Review { mistakes, selected, .. }) = (self.ui.look, self.review);
        let (moves, waste) = (&mistakes[index].moves, mistakes[index].waste);
        let noun = if moves.len() == 1 { "Move" } else { "Moves" };
        let place = match mistakes.len() {
            1 => String::new(),
            count => format!("{}/{count} ", index + 1),
        };
        line![
            look.accent(if index == *selected { "› " } else { "  " }),
            look.muted(place),
            look.bad(format!("{noun} {} +{waste} ", span(moves.start + 1, moves.end)))
        ]
    }
}

impl Widget for Mistakes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review } = self;
        let count = review.mistakes.len();
        if count == 0 {
            return;
        }
        let reach = usize::from(area.height);
        let nearby = review.selected.saturating_sub(reach)..count.min(review.selected + reach);
        let widest = nearby.map(|index| width_of(&self.heading(index)) + 1).max();
        let indent = widest.filter(|_| !ui.size.is_narrow()).unwrap_or(0);
        let rows_for = |index| rows_of(&self.words(index), area.width.saturating_sub(indent));

        let mut used = rows_for(review.selected);
        let earlier = (0..review.selected).rev().take_while(|&index| {
            used += rows_for(index);
            used <= area.height
        });
        let mut rest = area;
        for index in earlier.last().unwrap_or(review.selected)..count {
            let (words, rows) = (self.words(index), rows_for(index));
            if index != review.selected && rows > rest.height {
                break;
            }
            let [entry, below] = vertical![==rows, *=1].areas(rest);
            let [heading, text] = horizontal![==indent, *=1].areas(entry);
            self.heading(index).render(heading, buffer);
            words.render(text, buffer);
            ui.button(entry, ReviewAction::ChooseMistake(index));
            rest = below;
        }
    }
}
