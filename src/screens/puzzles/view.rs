//! Draws the Puzzles menu: its two top rows, then the ladder and a preview.

use jiff::ToSpan;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use super::{Puzzles, ROWS};
use crate::coach::Chapter;
use crate::keys::Action;
use crate::places::{Activity, Tab};
use crate::screen::{Chrome, View};
use crate::screens::daily::{DayMark, streak_title};
use crate::screens::ladder::rung_size;
use crate::text::{Role, Sentence};
use crate::widgets::{Board, Buttons, Purpose, Rungs, Scene, Ui, rows_of, section, wrapped};

const TITLE: &str = "The ladder";
const DAYS_SHOWN: i32 = 7;

impl View for Puzzles {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let size = ui.size;
        let (width, ladder_rows) = match size {
            _ if size.is_large() => (124, 22),
            _ if size.is_narrow() => (38, Rungs::ROWS + 1 + size.gap() * Rungs::ROWS),
            _ => (90, Rungs::ROWS + size.gap() * (Rungs::ROWS - 1)),
        };
        let column = area.centered_horizontally(Constraint::Max(width));
        // Reserve rows for the longest chapter description, so that nothing shifts with the selection.
        let about_rows = Chapter::all()
            .map(|chapter| rows_of(&wrapped(chapter.about()), column.width))
            .fold(1, u16::max);
        let [first, second, heading, ladder, about] =
            vertical![==1, ==1, ==1, <=ladder_rows, ==about_rows]
                .spacing(size.gap())
                .flex(Flex::Center)
                .areas(column);

        for (activity, place) in ROWS.into_iter().zip([first, second]) {
            self.row(ui, activity).render(place, buffer);
        }
        self.draw_heading(ui, heading, buffer);
        self.draw_ladder(ui, ladder, buffer);
        wrapped(ui.look.line(self.about_selected(ui.context))).centered().render(about, buffer);
    }

    fn chrome(&self, ui: &Ui) -> Chrome {
        Chrome { title: streak_title(ui.context), ..Chrome::default() }
    }
}

impl Puzzles {
    /// One of the two rows above the ladder: its name, the past week's results (daily only), and
    /// its status.
    fn row<'a>(&self, ui: &'a Ui, activity: Activity) -> Buttons<'a> {
        let (name, state) = self.row_words(activity, ui.context);
        let (begin, is_selected) = (Action::Begin(activity), self.selected(ui.context) == activity);
        let mut row = Buttons::new(ui);
        row.push_choice(Role::Ordinary, format!(" {name} "), is_selected, begin);
        row.push(" ".repeat(Rungs::title_width(ui) - usize::from(row.width())), None);
        if let Some(week) = last_week(ui).filter(|_| activity == Activity::DAILY) {
            row.append(week);
            if ui.size.is_narrow() {
                return row;
            }
            row.push("     ", None);
        }
        row.append(Buttons::link(ui, Sentence::from(" ") + state, begin));
        row
    }

    fn draw_heading(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let next = ui.next_step(Tab::Puzzles);
        let [line, words] = horizontal![*=1, ==next.width()].spacing(1).areas(area);
        let title = if usize::from(line.width) > TITLE.len() { TITLE } else { "Ladder" };
        section(ui, title).render(line, buffer);
        next.render(words, buffer);
    }

    /// Draws the ladder and the selected puzzle's picture, with its disk count and shortest solution
    /// below. A narrow window has no picture.
    fn draw_ladder(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let rungs = Rungs { ui, chosen: self.selected(ui.context).rung() };
        let [list, picture, size] = if ui.size.is_narrow() {
            let [list, size] = vertical![*=1, ==1].spacing(ui.size.gap()).areas(area);
            [list, Rect::ZERO, size]
        } else {
            let [list, side] = horizontal![==rungs.width(), *=1].spacing(2).areas(area);
            let [picture, size] = vertical![*=1, ==1].spacing(ui.size.gap()).areas(side);
            [list.centered_vertically(Constraint::Max(2 * Rungs::ROWS - 1)), picture, size]
        };

        rungs.render(list, buffer);
        if let Some(rung) = self.selected(ui.context).rung() {
            // `Watching` adds a picture of the goal if it is not one tower, and that needs a wide
            // window.
            let purpose = if ui.size.is_wide() { Purpose::Watching } else { Purpose::Picture };
            Board { ui, scene: &Scene::still(rung.puzzle()), purpose }.render(picture, buffer);
            ui.look.line(rung_size(rung)).centered().render(size, buffer);
            ui.button(picture, Action::Begin(self.selected(ui.context)));
        }
    }
}

/// A mark for each of the last seven daily puzzles. `None` if none of them was played.
fn last_week<'a>(ui: &'a Ui) -> Option<Buttons<'a>> {
    let today = ui.context.today();
    let week = (0..DAYS_SHOWN).rev().map(|back| today.saturating_sub(back.days()));
    week.clone().find_map(|date| DayMark::of(date, ui.context))?;
    let mut row = Buttons::new(ui);
    for date in week {
        let unplayed = if date == today { (Role::Accent, '●') } else { (Role::Muted, '·') };
        let (role, sign) =
            DayMark::of(date, ui.context).map_or(unplayed, |mark| (mark.role, mark.sign));
        row.push(
            ui.look.span(role, format!(" {sign} ")),
            Some(Action::Begin(Activity::Daily(Some(date)))),
        );
    }
    Some(row)
}
