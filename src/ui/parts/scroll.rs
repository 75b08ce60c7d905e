use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use crate::sentences::Role;
use crate::ui::Ui;

/// A window on `content`, which is `rows` tall.
pub struct Scroll<'a, W> {
    pub ui: &'a Ui<'a>,
    /// Lines off the top.
    pub scroll: u16,
    pub rows: u16,
    pub content: W,
}

impl<W: Widget> Widget for Scroll<'_, W> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, scroll, rows, content } = self;
        let limit = rows.saturating_sub(area.height);
        let scroll = scroll.min(limit);
        ui.drawn().scroll_limit = limit;

        // The content draws on a sheet of its own. The part in view is copied, with its targets.
        let mut sheet = Buffer::empty(Rect { height: rows, ..area });
        let other_targets = mem::take(&mut ui.drawn().targets);
        content.render(sheet.area, &mut sheet);
        let sheet_targets = mem::replace(&mut ui.drawn().targets, other_targets);

        let in_view = area.offset(Offset::new(0, scroll.into())).intersection(sheet.area);
        for (from, to) in in_view.positions().zip(area.positions()) {
            buffer[to] = mem::take(&mut sheet[from]);
        }
        for (place, target) in
            sheet_targets.into_iter().filter(|(place, _)| place.intersects(in_view))
        {
            let up = Offset::new(0, -i32::from(scroll));
            ui.target(place.intersection(in_view).offset(up), target);
        }

        if limit > 0 && !area.is_empty() {
            let mut state = ScrollbarState::new(usize::from(limit) + 1).position(scroll.into());
            let with_margin = Rect { width: area.width + 1, ..area };
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .track_style(ui.look.style(Role::Frame))
                .thumb_symbol("┃")
                .thumb_style(ui.look.style(Role::Accent))
                .render(with_margin, buffer, &mut state);
        }
    }
}
