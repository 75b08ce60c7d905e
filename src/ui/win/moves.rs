//! A game's moves from left to right: a bar for each, and under it a mark for its waste.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::app::Review;
use crate::ui::targets::Target;
use crate::ui::{Look, Ui};

/// The bars of a shorter game are no wider than those of one this long.
const FEWEST_BARS: usize = 9;

pub struct MoveBars<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
}

pub struct MoveMarks<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
}

/// How moves are spread over a width. In a long game, each column stands for several.
struct Columns {
    moves: usize,
    count: usize,
    bar_width: u16,
    gap: u16,
    area: Rect,
}

impl Widget for MoveBars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (game, columns) = (&self.review.recording, Columns::new(self.review, area));
        let disks = game.puzzle().disk_count();
        let bar = |moves: Range<usize>| {
            let disk = game.moves()[moves].iter().map(|step| step.disk).max()?;
            let color = self.ui.look.disk_color(disk, disks);
            Some(Bar::new(disk.number().into()).text_value("").style(color))
        };
        BarChart::new(columns.moves().filter_map(bar).collect::<Vec<_>>())
            .bar_width(columns.bar_width)
            .bar_gap(columns.gap)
            .render(columns.area, buffer);
        columns.add_target(self.ui);
    }
}

impl Widget for MoveMarks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review } = self;
        let columns = Columns::new(review, area);
        let mark = |moves: Range<usize>| {
            let mut mark = match review.recording.waste_in(moves.clone()) {
                0 => ui.look.good("·"),
                waste if columns.bar_width > 1 => ui.look.bad(format!("+{waste}")),
                _ => ui.look.bad("+"),
            };
            mark.content = format!("{:^1$}", mark.content, columns.bar_width.into()).into();
            if moves.contains(&review.shown) {
                mark.style = mark.style.reversed();
            }
            [mark, Span::raw(" ".repeat(columns.gap.into()))]
        };
        columns.moves().flat_map(mark).collect::<Line>().render(columns.area, buffer);
        columns.add_target(ui);
    }
}

impl Columns {
    fn new(review: &Review, area: Rect) -> Self {
        let moves = review.recording.moves().len();
        let count = moves.min(area.width.into());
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

    /// The cell after the last move stands for the end of the game.
    fn add_target(&self, ui: &Ui) {
        let width = (self.bar_width + self.gap) * self.count as u16 + 1;
        ui.target(Rect { width, ..self.area }, Target::ReviewTimeline);
    }
}

pub fn legend(ui: &Ui, review: &Review) -> Line<'static> {
    let look = ui.look;
    let bars = if ui.size.is_compact() { "" } else { " taller bar: larger disk  " };
    let mut legend = line![look.muted(bars), look.good(" ·"), look.muted(" on a shortest path ")];
    if !review.mistakes.is_empty() {
        legend.extend([look.bad(" +"), look.muted(" moves wasted ")]);
    }
    legend
}

/// The move that the board is about to show.
pub fn step_line(look: &Look, review: &Review) -> Option<Line<'static>> {
    let (step, at) = (review.next_move()?, review.shown);
    let judgement = match review.recording.waste_in(at..at + 1) {
        0 => look.good("  good "),
        waste => look.bad(format!("  +{waste} ")),
    };
    Some(line![look.muted(format!(" Move {}: ", at + 1)), look.strong(step), judgement])
}
