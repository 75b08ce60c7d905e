use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{Review, ReviewAction};
use crate::ui::View;
use crate::ui::text::first_fitting;
use crate::words::{counted, grouped};

impl View<'_, Review> {
    /// One for each if `room` allows, and at least one if there are any.
    pub(super) fn mistake_rows(&self, room: u16) -> u16 {
        self.of.mistakes.len().min(room.max(1).into()) as u16
    }

    fn row(&self, index: usize, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let Review { mistakes, selected, recording, .. } = self.of;
        let mistake = &mistakes[index];
        let [first, last] =
            [mistake.moves.start + 1, mistake.moves.end].map(|it| grouped(it as u64));
        let moves = if first == last {
            format!("at move {first}")
        } else {
            format!("in moves {first} to {last}")
        };
        let mark = look.accent(if index == *selected { "› " } else { "  " });
        let cost = look.bad(format!("{} wasted {moves}", counted(mistake.waste, "move")));
        let [place, short_place] = match (index + 1, mistakes.len()) {
            (_, 1) => ["Mistake: ".into(), String::new()],
            (number, count) => {
                [format!("Mistake {number} of {count}: "), format!("{number} of {count}: ")]
            }
        }
        .map(|words| look.muted(words));
        let deed = format!(". {}", mistake.deed(recording));
        first_fitting(
            width,
            [
                line![mark.clone(), place.clone(), cost.clone(), deed],
                line![mark.clone(), place, cost.clone()],
                line![mark.clone(), short_place, cost.clone()],
                line![mark, cost],
            ],
        )
    }

    /// A row for each mistake, a page at a time.
    pub(super) fn render_mistakes(&self, area: Rect, buffer: &mut Buffer) {
        let Review { mistakes, selected, .. } = self.of;
        let first = selected - selected % usize::from(area.height.max(1));
        for (place, index) in area.rows().zip(first..mistakes.len()) {
            self.row(index, area.width).render(place, buffer);
            self.ui.button(place, ReviewAction::ChooseMistake(index));
        }
    }
}
