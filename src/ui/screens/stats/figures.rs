use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, Widget};

use crate::game::{Overview, Standing};
use crate::ui::Ui;
use crate::words::grouped;

/// Further apart than this, the figures no longer read as a row.
const WIDEST: u16 = 96;

/// A row of figures, each under its name.
pub struct FigureRow<'a> {
    pub ui: &'a Ui<'a>,
    pub figures: Vec<(&'static str, Span<'static>)>,
}

impl<'a> FigureRow<'a> {
    /// The best, the averages and the counts of a category.
    pub fn of_games(ui: &'a Ui<'a>, overview: &Overview) -> Self {
        let look = ui.look;
        let is_narrow = ui.size.is_narrow();
        let Standing { games, perfect, streak, longest_streak, best } = overview.standing;
        let show = |score: Option<_>| score.map_or("-".into(), |it| overview.category.show(it));
        let (perfect, games) = (grouped(perfect), grouped(games));
        let perfect =
            if is_narrow { format!("{perfect}/{games}") } else { format!("{perfect} of {games}") };
        let best_name =
            if overview.category.scrambled && !is_narrow { "Best, a move" } else { "Best" };
        let mut figures = vec![
            (best_name, look.accent(show(best.and_then(|best| best.figures.score())))),
            ("Last 5", look.strong(show(overview.last_5))),
            ("Last 12", look.strong(show(overview.last_12))),
            ("Perfect", look.strong(perfect)),
            ("Left", look.strong(grouped(overview.left as u64))),
        ];
        if !is_narrow {
            figures.push(("Streak", look.strong(format!("{streak}, longest {longest_streak}"))));
        }
        Self { ui, figures }
    }
}

impl Widget for FigureRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let is_narrow = self.ui.size.is_narrow();
        let figures = self.figures;
        let widths = figures
            .iter()
            .map(|(name, value)| Constraint::Length(name.len().max(value.width()) as u16));
        let names: Row = figures.iter().map(|(name, _)| look.muted(name)).collect();
        let values: Row = figures.iter().map(|(_, value)| value.clone()).collect();
        let indent = if is_narrow { 0 } else { 2 };
        let place = Rect { x: area.x + indent, width: WIDEST.min(area.width - 2 * indent), ..area };
        Table::new([names, values], widths).flex(Flex::SpaceBetween).render(place, buffer);
    }
}
