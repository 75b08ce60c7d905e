//! The daily puzzle and Rush, over the ladder and a picture of the chosen puzzle.

mod rungs;

use jiff::ToSpan;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use crate::app::{Activity, AppAction, Puzzles, Scene};
use crate::coach::Chapter;
use crate::sentences::{Role, Sentence, muted, rung_size};
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::parts::{Buttons, NextStep, section};
use crate::ui::text::{rows_of, wrapped};
pub use rungs::Rungs;

const TITLE: &str = "The ladder";
const DAYS_SHOWN: i32 = 7;

impl Widget for View<'_, Puzzles> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, size) = (self.ui, self.ui.size);
        let (width, ladder_rows) = match size {
            _ if size.is_large() => (124, 22),
            _ if size.is_narrow() => (38, Rungs::ROWS + 1 + size.gap() * Rungs::ROWS),
            _ => (90, Rungs::ROWS + size.gap() * (Rungs::ROWS - 1)),
        };
        let column = area.centered_horizontally(Constraint::Max(width));
        // The rows of the longest chapter's sentence, so that nothing shifts with the choice.
        let about_rows =
            Chapter::all().map(|it| rows_of(&wrapped(it.about()), column.width)).fold(1, u16::max);
        let [daily, rush, heading, ladder, about] =
            vertical![==1, ==1, ==1, <=ladder_rows, ==about_rows]
                .spacing(size.gap())
                .flex(Flex::Center)
                .areas(column);

        self.daily_row().render(daily, buffer);
        self.rush_row().render(rush, buffer);
        self.render_heading(heading, buffer);
        self.render_ladder(ladder, buffer);
        wrapped(ui.look.line(self.about())).centered().render(about, buffer);
    }
}

impl<'a> View<'a, Puzzles> {
    fn chosen(&self) -> Activity {
        self.of.chosen(self.ui.context)
    }

    /// A mark for each of the last days, for somebody who has played any.
    fn daily_row(&self) -> Buttons<'a> {
        let ui = self.ui;
        let mut row =
            self.row(if ui.size.is_narrow() { "Daily" } else { "Daily puzzle" }, Activity::DAILY);
        let today = ui.context.today();
        let week = (0..DAYS_SHOWN).rev().map(|back| today.saturating_sub(back.days()));
        if week.clone().any(|date| ui.voice.day_mark(date).is_some()) {
            for date in week {
                let unplayed =
                    if date == today { (Role::Accent, '●') } else { (Role::Muted, '·') };
                let (role, sign) =
                    ui.voice.day_mark(date).map_or(unplayed, |it| (it.role, it.sign));
                row.push_choice(
                    role,
                    format!(" {sign} "),
                    false,
                    AppAction::Begin(Activity::Daily(Some(date))),
                );
            }
            if ui.size.is_narrow() {
                return row;
            }
            row.push("     ", None);
        }
        self.with_state(row, ui.voice.daily_state(), Activity::DAILY)
    }

    fn rush_row(&self) -> Buttons<'a> {
        let state = self.ui.voice.rush_state().unwrap_or_default();
        self.with_state(self.row("Rush", Activity::RUSH), state, Activity::RUSH)
    }

    fn row(&self, name: &str, activity: Activity) -> Buttons<'a> {
        let mut row = Buttons::new(self.ui);
        row.push_choice(
            Role::Ordinary,
            format!(" {name} "),
            self.chosen() == activity,
            AppAction::Begin(activity),
        );
        row.push(" ".repeat(Rungs::title_width(self.ui) - usize::from(row.width())), None);
        row
    }

    fn with_state(&self, mut row: Buttons<'a>, state: Sentence, activity: Activity) -> Buttons<'a> {
        for span in self.ui.look.line(Sentence::from(" ") + state) {
            row.push(span, Some(AppAction::Begin(activity).into()));
        }
        row
    }

    fn render_heading(&self, area: Rect, buffer: &mut Buffer) {
        let next = NextStep(self.ui);
        let [line, words] = horizontal![*=1, ==next.width()].spacing(1).areas(area);
        let title = if usize::from(line.width) > TITLE.len() { TITLE } else { "Ladder" };
        section(self.ui, title).render(line, buffer);
        next.render(words, buffer);
    }

    /// The chosen puzzle's size stands under its picture, or else under the ladder.
    fn render_ladder(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let rungs = Rungs { ui, chosen: self.chosen().rung() };
        let [list, picture, size] = if ui.size.is_narrow() {
            let [list, size] = vertical![*=1, ==1].spacing(ui.size.gap()).areas(area);
            [list, Rect::ZERO, size]
        } else {
            let [list, side] = horizontal![==rungs.width(), *=1].spacing(2).areas(area);
            let [picture, size] = vertical![*=1, ==1].spacing(ui.size.gap()).areas(side);
            [list.centered_vertically(Constraint::Max(2 * Rungs::ROWS - 1)), picture, size]
        };

        rungs.render(list, buffer);
        if let Some(rung) = self.chosen().rung() {
            // Only a wide window has room for the goal too.
            let purpose = if ui.size.is_wide() { Purpose::Watching } else { Purpose::Picture };
            Board { ui, scene: &Scene::still(rung.puzzle()), purpose }.render(picture, buffer);
            ui.look.line(rung_size(rung)).centered().render(size, buffer);
            ui.button(picture, AppAction::Begin(self.chosen()));
        }
    }

    fn about(&self) -> Sentence {
        match self.chosen() {
            Activity::Ladder(rung) => muted(rung.chapter().about()),
            Activity::Rush(_) => self.ui.voice.about_rush(),
            _ => self.ui.voice.about_daily(),
        }
    }
}
