use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Buttons, Ui};
use crate::coach::{Chapter, Mark, Rung};
use crate::keys::Action;
use crate::places::Activity;
use crate::text::Role;

/// The ladder of puzzles: a row for each chapter, in which each puzzle is a tick, a star or its number.
/// A click on a puzzle opens it.
pub struct Rungs<'a> {
    pub ui: &'a Ui<'a>,
    pub chosen: Option<Rung>,
}

impl<'a> Rungs<'a> {
    pub const ROWS: u16 = Chapter::COUNT as u16;

    /// The width of the column of chapter titles. The menu rows above the ladder use it to line up.
    pub fn title_width(ui: &Ui) -> usize {
        if ui.size.is_narrow() { 12 } else { 15 }
    }

    pub fn width(&self) -> u16 {
        self.row(Rung::FIRST.chapter()).width()
    }

    fn row(&self, chapter: Chapter) -> Buttons<'a> {
        let Self { ui, chosen } = *self;
        let is_current = chosen.is_some_and(|rung| rung.chapter() == chapter);
        let title = format!(" {:<1$}", chapter.title(), Self::title_width(ui) - 1);
        let mut row = Buttons::new(ui);
        row.push(ui.look.span(if is_current { Role::Strong } else { Role::Ordinary }, title), None);
        for rung in chapter.rungs() {
            let (role, sign) = match ui.context.history.ladder.mark(rung) {
                Some(Mark::Star) => (Role::Accent, "★".into()),
                Some(Mark::Solved) => (Role::Good, "✓".into()),
                None => (Role::Muted, rung.place().to_string()),
            };
            let open = Action::Begin(Activity::Ladder(rung));
            row.push_choice(role, format!(" {sign} "), chosen == Some(rung), open);
        }
        row
    }
}

/// Leaves a blank row between chapters if there is room.
impl Widget for Rungs<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let pitch = if area.height >= 2 * Self::ROWS - 1 { 2 } else { 1 };
        for (chapter, place) in Chapter::all().zip(area.rows().step_by(pitch)) {
            self.row(chapter).render(place, buffer);
        }
    }
}
