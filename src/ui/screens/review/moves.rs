//! A game's moves from left to right: a bar for the time of each, and under it a mark for its waste.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::app::Review;
use crate::ui::targets::Target;
use crate::ui::{Look, Ui, View};
use crate::words::grouped;

/// The bars of a shorter game are no wider than those of one this long.
const FEWEST_BARS: usize = 9;
/// Bars are cut off at this many times the mean, so that one long think does not flatten the rest.
const TALLEST_BAR: u32 = 5;

/// How moves are spread over a width. In a long game, each column stands for several.
struct BarLayout {
    moves: usize,
    count: usize,
    bar_width: u16,
    gap: u16,
    area: Rect,
}

impl View<'_, Review> {
    pub(super) fn render_bars(&self, area: Rect, buffer: &mut Buffer) {
        let game = &self.of.recording;
        let layout = BarLayout::new(self.of, area);
        let Some(times) = game.times() else { return };
        let mean = |moves: &Range<usize>| {
            (times.after(moves.end) - times.after(moves.start)) / moves.len() as u32
        };
        let tallest = layout.moves().map(|moves| mean(&moves)).max().unwrap_or_default();
        let top = tallest.min(mean(&(0..layout.moves)) * TALLEST_BAR).as_micros().max(1);
        let eighths = u128::from(area.height) * 8;
        let bar = |moves: Range<usize>| {
            // Even a move that took no time shows its colour.
            let height = (mean(&moves).as_micros() * eighths / top).clamp(1, eighths.max(1));
            let slowest = moves.max_by_key(|&index| times.taken_by(index))?;
            let color =
                self.ui.look.disk_color(game.moves()[slowest].disk, game.puzzle().disk_count());
            Some(Bar::new(height as u64).text_value("").style(color))
        };
        BarChart::new(layout.moves().filter_map(bar).collect::<Vec<_>>())
            .max(eighths as u64)
            .bar_width(layout.bar_width)
            .bar_gap(layout.gap)
            .render(layout.area, buffer);
        layout.add_target(self.ui);
    }

    pub(super) fn render_marks(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review } = *self;
        let layout = BarLayout::new(review, area);
        if review.mistakes.is_empty() && review.next_move().is_none() {
            return layout.render_axis(ui.look, buffer);
        }
        let mark = |moves: Range<usize>| {
            let mut mark = match review.recording.waste_in(moves.clone()) {
                0 => ui.look.good("·"),
                waste if layout.bar_width > 1 => ui.look.bad(format!("+{waste}")),
                _ => ui.look.bad("+"),
            };
            mark.content = format!("{:^1$}", mark.content, layout.bar_width.into()).into();
            if moves.contains(&review.shown) {
                mark.style = mark.style.reversed();
            }
            [mark, Span::raw(" ".repeat(layout.gap.into()))]
        };
        layout.moves().flat_map(mark).collect::<Line>().render(layout.area, buffer);
        layout.add_target(ui);
    }
}

impl BarLayout {
    fn new(review: &Review, area: Rect) -> Self {
        let moves = review.recording.moves().len();
        let count = moves.min(area.width.into()).max(1);
        let pitch = (area.width / count.max(FEWEST_BARS) as u16).max(1);
        let gap = pitch.div_ceil(4).min(pitch - 1);
        let width = pitch * count as u16;
        let area =
            Rect { x: area.x + (area.width - width + gap) / 2, width, ..area }.intersection(area);
        Self { moves, count, bar_width: pitch - gap, gap, area }
    }

    fn moves(&self) -> impl Iterator<Item = Range<usize>> {
        let Self { moves, count, .. } = *self;
        (0..count).map(move |column| column * moves / count..(column + 1) * moves / count)
    }

    fn render_axis(&self, look: &Look, buffer: &mut Buffer) {
        let area = Rect { width: self.area.width.saturating_sub(self.gap), ..self.area };
        let first = match self.moves.div_ceil(self.count) {
            1 => "move 1".into(),
            most => format!("move 1, up to {} to a bar", grouped(most as u64)),
        };
        look.muted(grouped(self.moves as u64)).into_right_aligned_line().render(area, buffer);
        look.muted(first).render(area, buffer);
    }

    /// The cell after the last move stands for the end of the game.
    fn add_target(&self, ui: &Ui) {
        let width = (self.bar_width + self.gap) * self.count as u16 + 1;
        ui.target(Rect { width, ..self.area }, Target::ReviewTimeline);
    }
}

/// What the marks mean, if any of them is for waste.
pub fn legend(look: &Look, review: &Review) -> Line<'static> {
    if review.mistakes.is_empty() {
        return Line::default();
    }
    line![
        look.good(" ·"),
        look.muted(" a best move "),
        look.bad(" +"),
        look.muted(" moves wasted ")
    ]
}

/// The move that the board is about to show.
pub fn step_line(look: &Look, review: &Review) -> Option<Line<'static>> {
    let step = review.next_move()?;
    let at = review.shown;
    let judgement = match review.recording.waste_in(at..at + 1) {
        0 => look.good("  good "),
        waste => look.bad(format!("  +{waste} wasted ")),
    };
    Some(line![look.muted(format!(" Move {}: ", at + 1)), look.strong(step), judgement])
}
