//! The row of page names.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::app::{Stats, StatsAction};
use crate::sentences::{Role, page_name};
use crate::ui::View;
use crate::ui::parts::Buttons;

impl View<'_, Stats> {
    /// The chosen page, and as many around it as fit.
    pub(super) fn render_tabs(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: stats } = *self;
        let chosen = stats.pages.iter().position(|&page| page == stats.page).unwrap_or(0);
        let around = |reach: usize| {
            self.row(chosen.saturating_sub(reach), stats.pages.len().min(chosen + reach + 1))
        };
        let rows = (0..stats.pages.len()).map(around);
        let widest = rows.take_while(|row| row.width() <= area.width).last();
        widest.unwrap_or_else(|| Buttons::new(ui)).render(area, buffer);
    }

    fn row(&self, start: usize, end: usize) -> Buttons<'_> {
        let Self { ui, of: stats } = *self;
        let mut row = Buttons::new(ui);
        if start > 0 {
            row.push(ui.look.muted("…"), Some(StatsAction::PreviousPage.into()));
        }
        for &page in &stats.pages[start..end] {
            let is_chosen = page == stats.page;
            let name = format!(" {} ", page_name(page, !is_chosen));
            row.push_choice(Role::Muted, name, is_chosen, StatsAction::ShowPage(page));
            row.push(" ", None);
        }
        if end < stats.pages.len() {
            row.push(ui.look.muted("…"), Some(StatsAction::NextPage.into()));
        }
        row
    }
}
