use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Look;
use super::targets::{Target, Targets};
use super::text::{take_bottom, width_of};
use crate::app::{Action, Keymap};

/// What a view draws on.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: &'a Look,
    pub keymap: &'a Keymap,
    pub drawn: Drawn,
}

/// What a frame found out that input needs to know.
#[derive(Debug, Default)]
pub struct Drawn {
    pub targets: Targets,
    /// How many lines of the page on screen did not fit.
    pub scroll_limit: u16,
}

impl Canvas<'_> {
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// One line a row, for as many rows as there are.
    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in area.rows().zip(lines) {
            self.render(row, line);
        }
    }

    /// Draws `lines` at the bottom of `area`, in at least `rows` rows, and takes those rows.
    pub fn lines_below(&mut self, area: &mut Rect, rows: u16, lines: &[Line]) -> Rect {
        let taken = take_bottom(area, rows.max(lines.len() as u16));
        self.lines(taken, lines);
        taken
    }

    /// Draws `line` at the left of `row`, and takes its columns.
    pub fn put(&mut self, row: &mut Rect, line: impl Into<Line<'static>>) -> Rect {
        let line = line.into();
        let taken = Rect { width: width_of(&line).min(row.width), ..*row };
        self.render(taken, line);
        (row.x, row.width) = (taken.right(), row.width - taken.width);
        taken
    }

    pub fn button(&mut self, area: Rect, action: impl Into<Action>) {
        self.drawn.targets.add(area, Target::Button(action.into()));
    }

    /// Columns of lines that scroll together.
    pub fn page(&mut self, mut area: Rect, columns: &[Vec<Line>], scroll: u16) {
        let length = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let overflows = length > area.height;
        let more = take_bottom(&mut area, overflows.into());
        self.drawn.scroll_limit = length.saturating_sub(area.height);
        let scroll = scroll.min(self.drawn.scroll_limit);
        let width = area.width / columns.len().max(1) as u16;
        for (column, at) in columns.iter().zip(0..) {
            let visible = column.get(usize::from(scroll)..).unwrap_or_default();
            self.lines(Rect { x: area.x + at * width, width, ..area }, visible);
        }
        if scroll < self.drawn.scroll_limit {
            self.render(more, Line::from(self.look.muted("↓ more")).right_aligned());
        }
    }
}
