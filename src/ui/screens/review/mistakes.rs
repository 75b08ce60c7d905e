use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{Review, ReviewAction};
use crate::sentences::{Sentence, accent, mistake_row, muted};
use crate::ui::View;

impl View<'_, Review> {
    /// One for each if `room` allows, and at least one if there are any.
    pub(super) fn mistake_rows(&self, room: u16) -> u16 {
        self.of.mistakes.len().min(room.max(1).into()) as u16
    }

    fn row(&self, index: usize, width: u16) -> Line<'static> {
        let Review { mistakes, selected, .. } = self.of;
        let mark = accent(if index == *selected { "› " } else { "  " });
        let (cost, deed) = mistake_row(self.of, index);
        let [place, short_place] = match (index + 1, mistakes.len()) {
            (_, 1) => ["Mistake: ".into(), String::new()],
            (number, count) => {
                [format!("Mistake {number} of {count}: "), format!("{number} of {count}: ")]
            }
        }
        .map(muted);
        let with = |place: &Sentence| mark.clone() + place.clone() + cost.clone();
        let in_full = with(&place) + format!(". {deed}");
        self.ui.look.fitting(width, [in_full, with(&place), with(&short_place), with(&"".into())])
    }

    /// A row for each mistake, a page at a time.
    pub(super) fn render_mistakes(&self, area: Rect, buffer: &mut Buffer) {
        let Review { mistakes, selected, .. } = self.of;
        let first = selected - selected % usize::from(area.height.max(1));
        for (place, index) in area.rows().zip(first..mistakes.len()) {
            self.row(index, area.width).render(place, buffer);
            self.ui.button(place, ReviewAction::ChooseMistake(index));
            if index == *selected {
                self.ui.select(place);
            }
        }
    }
}
