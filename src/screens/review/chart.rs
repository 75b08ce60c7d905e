//! A game's moves from left to right: as bars for their times, or as marks for right and wrong.

use std::ops::Range;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::{Bar, BarChart, Widget};

use super::Review;
use crate::text::mark;
use crate::widgets::{Target, Ui};

/// Bars are cut off at this many times their mean, so that one long think does not flatten the rest.
const TALLEST_BAR: u32 = 4;
/// The fewest cells from the start of one chart column to the next: one to draw in, and a gap.
const LEAST_PITCH: u16 = 2;
const MOST_PITCH: u16 = 4;

/// The layout of the chart's columns. In a long game, each column covers several moves.
struct Columns {
    moves: usize,
    moves_each: usize,
    pitch: u16,
    area: Rect,
}

impl Review {
    /// Draws a bar for each move's time. Where a bar stands for several moves, it shows the slowest.
    pub(super) fn draw_bars(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let game = &self.recording;
        let columns = Columns::new(self, area);
        let Some(times) = game.times() else { return };
        // Count the first move's time as zero, since it was spent studying the puzzle.
        let taken = |index| if index == 0 { Duration::ZERO } else { times.taken_by(index) };
        let slowest: Vec<usize> =
            columns.all().filter_map(|moves| moves.max_by_key(|&index| taken(index))).collect();
        let heights = || slowest.iter().map(|&index| taken(index));
        let mean = heights().sum::<Duration>() / slowest.len() as u32;
        let top = heights()
            .max()
            .unwrap_or_default()
            .min(mean * TALLEST_BAR)
            .max(mean * 2)
            .as_micros()
            .max(1);
        let eighths = u128::from(area.height.max(1)) * 8;
        let bar = |&index: &usize| {
            // Draw at least an eighth of a cell, so that even an instant move shows its disk's colour.
            let height = (taken(index).as_micros() * eighths / top).clamp(1, eighths);
            let color = ui.look.disk_color(game.moves()[index].disk, game.puzzle().disk_count());
            Bar::new(height as u64).text_value("").style(color)
        };
        BarChart::new(slowest.iter().map(bar).collect::<Vec<_>>())
            .max(eighths as u64)
            .bar_width(columns.pitch / 2)
            .bar_gap(columns.pitch.div_ceil(2))
            .render(columns.area, buffer);
        columns.add_target(ui);
    }

    /// Marks each column of moves as right or wrong. An arrow points at the current move or, at the end
    /// of the game, at the first mistake. With no room for the arrow, its mark is in reverse video.
    pub(super) fn draw_marks(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let columns = Columns::new(self, area);
        let [marks, under] = vertical![==1, *=1].areas(columns.area);
        let first_mistake = self.mistakes.first().map(|mistake| mistake.moves.start);
        let topic = self.next_move().map(|_| self.shown).or(first_mistake);

        for (moves, x) in columns.all().zip((marks.x..).step_by(columns.pitch.into())) {
            let mut sign = ui.look.line(mark(self.recording.waste_in(moves.clone()) == 0));
            if topic.is_some_and(|index| moves.contains(&index)) {
                ui.look.accent("▲").render(Rect { x, width: 1, ..under }, buffer);
                sign.style = if under.is_empty() { sign.style.reversed() } else { sign.style };
            }
            sign.render(Rect { x, width: 1, ..marks }, buffer);
        }
        columns.add_target(ui);
    }
}

impl Columns {
    fn new(review: &Review, area: Rect) -> Self {
        let moves = review.recording.moves().len().max(1);
        let moves_each = moves.div_ceil((area.width / LEAST_PITCH).max(1).into());
        let count = moves.div_ceil(moves_each) as u16;
        let pitch = (area.width / count).clamp(LEAST_PITCH, MOST_PITCH);
        Self {
            moves,
            moves_each,
            pitch,
            area: area.centered_horizontally(Constraint::Max(pitch * count)),
        }
    }

    fn all(&self) -> impl Iterator<Item = Range<usize>> {
        let Self { moves, moves_each, .. } = *self;
        (0..moves).step_by(moves_each).map(move |first| first..moves.min(first + moves_each))
    }

    /// Makes the chart clickable. One more cell after the last column stands for the end of the game.
    fn add_target(&self, ui: &Ui) {
        ui.target(Rect { width: self.area.width + 1, ..self.area }, Target::Timeline);
        ui.drawn().takes_wheel = true;
    }
}
