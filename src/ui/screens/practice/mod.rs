//! Everything that there is to practise, with the calendar, the method and what to do next.

mod method;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect, Size};
use ratatui::macros::{horizontal, line, text, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use crate::app::{MenuAction, MenuRow, Practice, Scene, challenge};
use crate::coach::lessons;
use crate::puzzle::{DiskCount, Position, Rod};
use crate::sentences::Role;
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::parts::{panel, title};
use crate::ui::screens::daily::Weeks;
use crate::ui::text::wrapped;

/// Room for the longest title, with its number and its state.
const LIST_WIDTH: u16 = 40;
/// Room for what a lesson is about, under its title.
const FULL_LIST_WIDTH: u16 = 78;

impl Widget for View<'_, Practice> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.ui.size {
            size if size.is_large() => self.render_with_preview(area, buffer),
            size if size.is_compact() => self.render_compact(area, buffer),
            _ => self.render_regular(area, buffer),
        }
    }
}

impl<'a> View<'a, Practice> {
    /// The calendar and the method take turns.
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let steps = method::steps(self.ui.look);
        let gap = self.ui.size.gap();
        let column = area.centered_horizontally(Constraint::Max(LIST_WIDTH));
        let [next, list, about, card] =
            vertical![==1, <=self.list_rows(), ==2, ==steps.height() as u16]
                .spacing(gap)
                .flex(Flex::Center)
                .areas(column);

        self.next().render(next, buffer);
        self.render_list(list, buffer);
        wrapped(self.about(self.chosen())).render(about, buffer);
        match self.chosen() {
            MenuRow::Daily => self.weeks().render(card, buffer),
            _ => steps.render(card, buffer),
        }
    }

    fn render_regular(&self, area: Rect, buffer: &mut Buffer) {
        let (card, card_size) = self.method();
        let [main, about] = vertical![<=self.weeks().rows(4) + card_size.height, ==2]
            .flex(Flex::Center)
            .areas(area);
        let [left, right] =
            horizontal![<=LIST_WIDTH, ==card_size.width].spacing(2).flex(Flex::Center).areas(main);
        let [next, list] =
            vertical![==1, <=self.list_rows()].spacing(1).flex(Flex::Center).areas(left);
        let [calendar, method] = vertical![*=1, ==card_size.height].areas(right);

        self.next().render(next, buffer);
        self.render_list(list, buffer);
        wrapped(self.about(self.chosen())).centered().render(about, buffer);
        self.weeks().render(calendar, buffer);
        card.render(method, buffer);
    }

    fn render_with_preview(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let look = self.ui.look;
        let frame = panel(self.ui.look);
        let (card, card_size) = self.method();
        let [next, main] =
            vertical![==1, <=self.list_rows() + 2].spacing(1).flex(Flex::Center).areas(area);
        let [left, right] = horizontal![==FULL_LIST_WIDTH + 4, *=1].spacing(1).areas(main);
        let [calendar, method, picture] =
            vertical![==self.weeks().rows(4), ==card_size.height, *=1].areas(right);
        let [calendar, method] =
            [calendar, method].map(|it| it.centered_horizontally(Constraint::Max(card_size.width)));

        self.next().centered().render(next, buffer);
        self.render_list(frame.inner(left), buffer);
        frame.title(title(look, Role::Strong, "Practice")).render(left, buffer);
        self.weeks().render(calendar, buffer);
        card.render(method, buffer);
        Board { ui, scene: &self.preview(), purpose: Purpose::Picture }.render(picture, buffer);
    }

    fn chosen(&self) -> MenuRow {
        self.of.chosen(self.ui.context)
    }

    fn next(&self) -> Line<'static> {
        self.ui.look.line(self.ui.voice.next_row(self.of))
    }

    fn about(&self, row: MenuRow) -> Line<'static> {
        self.ui.look.line(self.ui.voice.row_about(self.of, row))
    }

    fn weeks(&self) -> Weeks<'a> {
        Weeks { ui: self.ui, chosen: None }
    }

    fn method(&self) -> (impl Widget, Size) {
        let look = self.ui.look;
        let words = method::in_full(self.ui.look);
        let size = (words.width() as u16 + 4, words.height() as u16 + 2).into();
        (wrapped(words).block(panel(look).title(title(look, Role::Strong, "The method"))), size)
    }

    fn render_list(&self, area: Rect, buffer: &mut Buffer) {
        let rows = MenuRow::all();
        let mut state =
            ListState::default().with_selected(rows.iter().position(|&it| it == self.chosen()));
        let list = List::new(rows.iter().map(|&row| self.entry(row, area.width))).scroll_padding(1);
        StatefulWidget::render(list, area, buffer, &mut state);

        let mut y = area.y;
        for &row in rows.iter().skip(state.offset()) {
            let height = self.rows_of(row);
            let place = Rect { y, height, ..area }.intersection(area);
            self.ui.button(place, MenuAction::Begin(row));
            if row == self.chosen() {
                self.ui.select(place);
            }
            y += height;
        }
    }

    fn list_rows(&self) -> u16 {
        MenuRow::all().into_iter().map(|row| self.rows_of(row)).sum()
    }

    /// A large window says what each is about, and any but a short one has a gap before the course.
    fn rows_of(&self, row: MenuRow) -> u16 {
        let size = self.ui.size;
        1 + u16::from(size.is_large()) + if row == MenuRow::Drills { size.gap() } else { 0 }
    }

    fn entry(&self, row: MenuRow, width: u16) -> Text<'static> {
        let is_chosen = row == self.chosen();
        let mark = if is_chosen { '›' } else { ' ' };
        let state = self.ui.look.line(self.ui.voice.row_state(row));
        let room = usize::from(width).saturating_sub(state.width() + 1);
        let number = match row {
            MenuRow::Lesson(index) if !lessons()[index].extra => (index + 1).to_string(),
            _ => " ".into(),
        };
        let name = format!("{mark} {number} {}", self.ui.voice.row_name(self.of, row));
        let mut heading = line![format!("{name:<room$}")];
        heading.extend(state);
        heading.push_span(" ");
        if is_chosen {
            heading = self.ui.look.span(Role::Highlight, heading).into();
        }
        let mut entry = text![heading];
        if self.ui.size.is_large() {
            entry.push_line(line!["    ", self.ui.look.muted(self.about(row))]);
        }
        entry.lines.resize(self.rows_of(row).into(), line![]);
        entry
    }

    /// Where a lesson's last step starts, the tower to play, or some scattered disks.
    fn preview(&self) -> Scene {
        let scattered = Position::from_fn(DiskCount::clamped(5), |disk| {
            Rod::ALL[usize::from(disk.number() % 3)]
        });
        let position = match self.chosen() {
            MenuRow::Lesson(index) => {
                lessons()[index].steps.last().map_or(scattered, |step| step.puzzle.start())
            }
            MenuRow::Challenge => Position::tower(challenge(&self.ui.context.history), Rod::A),
            MenuRow::Daily | MenuRow::Rush | MenuRow::Drills => scattered,
        };
        Scene::still(position, position)
    }
}
