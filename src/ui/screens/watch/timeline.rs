//! The bar that shows how far a playback has got.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::game::Playback;
use crate::sentences::Role;
use crate::ui::View;
use crate::ui::targets::Target;

impl View<'_, Playback> {
    /// A bar with a head at the present move, and a mark wherever a list wastes moves.
    pub(super) fn render_timeline(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: playback } = *self;
        let last = u128::from(area.width.saturating_sub(1));
        let total = u128::from(playback.total());
        let head = (u128::from(playback.made()) * last).checked_div(total).unwrap_or(0);
        // The first move that starts with the head on a cell.
        let first_move = |cell: u128| (cell * total).div_ceil(last.max(1)).min(total) as usize;
        let is_wasteful = |cell| {
            let moves = first_move(cell)..first_move(cell + 1);
            playback.recording().is_some_and(|list| list.waste_in(moves) > 0)
        };
        let symbol = |cell| match cell {
            _ if cell == head => ui.look.accent("●"),
            _ if is_wasteful(cell) => ui.look.bad("+"),
            _ if cell < head => ui.look.accent("━"),
            _ => ui.look.span(Role::Frame, "─"),
        };
        (0..=last).map(symbol).collect::<Line>().render(area, buffer);
        ui.target(area, Target::WatchTimeline);
    }
}
