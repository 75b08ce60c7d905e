//! Draws the calendar screen, and the board of a daily puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{text, vertical};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::weeks::Weeks;
use super::{Calendar, Daily, streak_title};
use crate::context::Context;
use crate::game::Try;
use crate::humanize::clock;
use crate::keys::Action;
use crate::live::{CaptionedBoard, Paused, move_counts};
use crate::puzzle::{Position, Puzzle, Rod};
use crate::screen::{Chrome, View};
use crate::text::{Role, muted};
use crate::widgets::{Board, Purpose, Scene, Ui, wrapped};

/// The fixed height of the text under the calendar, so that choosing a day does not shift it.
const ROWS_OF_WORDS: u16 = 4;

impl View for Calendar {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let (look, puzzle) = (ui.look, ui.context.history.daily_puzzle(self.date));
        let day =
            if ui.size.is_tall() && !ui.size.is_narrow() { Weeks::ROOMY } else { Weeks::TIGHT };
        let weeks = Weeks { ui, chosen: Some(self.date), day };
        let rows = weeks.rows(if ui.size.is_short() { 3 } else { 5 });
        let board =
            Board { ui, scene: &self.picture(puzzle, ui.context), purpose: Purpose::Picture };
        let page = board.illustrate(2 + 1 + rows + 1 + ROWS_OF_WORDS, area, buffer);
        let [top, calendar, bottom] =
            vertical![==2, ==rows, ==ROWS_OF_WORDS].spacing(1).areas(page);
        let (date, sizes) = self.heading(puzzle);
        let (standing, remark, purpose) = self.offer_words(ui.context);
        let invitation = ui.invitation(Action::Confirm, purpose);
        let yesterday = self.yesterday(ui, area.width).unwrap_or_default();

        text![look.line(date), look.fitting(area.width, sizes)].centered().render(top, buffer);
        weeks.render(calendar, buffer);
        wrapped(look.text([standing, remark]) + text![invitation, yesterday])
            .centered()
            .render(bottom, buffer);
        ui.button(bottom, Action::Confirm);
    }

    fn chrome(&self, ui: &Ui) -> Chrome {
        Chrome { title: streak_title(ui.context), ..Chrome::default() }
    }
}

impl Calendar {
    /// The selected day's scramble, once it is solved. Until then it is a secret, so the picture has its
    /// disks in one tower.
    fn picture(&self, puzzle: Puzzle, context: &Context) -> Scene {
        let dailies = &context.history.dailies;
        let is_solved = dailies.state(self.date).is_solved() || dailies.late.contains(&self.date);
        let tower =
            Position::tower(puzzle.disk_count(), puzzle.goal().tower_rod().unwrap_or(Rod::B));
        Scene::still(if is_solved { puzzle } else { puzzle.starting_at(tower) })
    }

    fn yesterday(&self, ui: &Ui, width: u16) -> Option<Line<'static>> {
        let key = Role::Key.of(ui.context.key(Action::Left)?);
        let wordings = self.unfinished_yesterday(ui.context)?;
        Some(
            ui.look.fitting(width, wordings.map(|words| muted(format!("{words}: ")) + key.clone())),
        )
    }
}

impl View for Daily {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let live = &self.live;
        if live.is_covered() {
            return Paused { ui, live, so_far: live.so_far(ui.context) }.render(area, buffer);
        }
        let idle = Vec::from_iter(live.game.moves().is_empty().then(|| self.stakes()));
        CaptionedBoard { ui, live, figures: self.figures(ui), idle }.render(area, buffer);
    }

    fn chrome(&self, ui: &Ui) -> Chrome {
        Chrome::board(streak_title(ui.context))
    }
}

impl Daily {
    fn figures(&self, ui: &Ui) -> Vec<Line<'static>> {
        let meta = self.live.game.meta();
        let time = ui.context.shows_clock.then(|| ui.look.figure("Time", clock(meta.time)));
        let kind = match self.counts_as {
            Try::Practice => Some("Practice"),
            _ if meta.assisted => Some("Assisted"),
            Try::Late => Some("Late"),
            Try::First => None,
        };
        let kind = kind.map(|kind| ui.look.muted(kind).into());
        move_counts(ui, &self.live.game).into_iter().chain(time).chain(kind).collect()
    }
}
