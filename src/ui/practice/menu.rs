//! The lessons and the drills, with the method and what to do next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect, Size};
use ratatui::macros::{horizontal, line, text, vertical};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::method;
use crate::app::{App, ListAction, MenuRow, Scene, challenge};
use crate::coach::{RoundChoice, lessons};
use crate::puzzle::{DiskCount, Position, Rod};
use crate::ui::Ui;
use crate::ui::board::{Board, Purpose};
use crate::ui::look::Role;
use crate::ui::parts::{panel, title};
use crate::ui::text::wrapped;
use crate::words::counted;

/// Room for the longest title, with its number and its state.
const LIST_WIDTH: u16 = 40;
/// Room for what a lesson is about, under its title.
const FULL_LIST_WIDTH: u16 = 78;
/// A title, what it is about, and a gap.
const FULL_ENTRY_ROWS: u16 = 3;

#[derive(Clone, Copy)]
pub struct Menu<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
    pub chosen: MenuRow,
}

impl Widget for Menu<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.ui.size {
            size if size.is_large() => self.render_with_preview(area, buffer),
            size if size.is_compact() => self.render_compact(area, buffer),
            _ => self.render_regular(area, buffer),
        }
    }
}

impl Menu<'_> {
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let (steps, gap) = (method::steps(self.ui.look), self.ui.size.gap());
        let column = area.centered_horizontally(Constraint::Max(LIST_WIDTH));
        let [next, list, about, card] =
            vertical![==1, <=self.list_rows(), ==2, ==steps.height() as u16]
                .spacing(gap)
                .flex(Flex::Center)
                .areas(column);

        self.next().render(next, buffer);
        self.render_list(list, buffer);
        wrapped(self.about(self.chosen)).render(about, buffer);
        steps.render(card, buffer);
    }

    fn render_regular(&self, area: Rect, buffer: &mut Buffer) {
        let (card, card_size) = self.method();
        let [next, main, about] =
            vertical![==1, ==card_size.height, ==2].spacing(1).flex(Flex::Center).areas(area);
        let [left, right] =
            horizontal![<=LIST_WIDTH, ==card_size.width].spacing(1).flex(Flex::Center).areas(main);

        self.next().centered().render(next, buffer);
        self.render_list(left.centered_vertically(Constraint::Max(self.list_rows())), buffer);
        card.render(right, buffer);
        wrapped(self.about(self.chosen)).centered().render(about, buffer);
    }

    fn render_with_preview(&self, area: Rect, buffer: &mut Buffer) {
        let (ui, look, frame) = (self.ui, self.ui.look, panel(self.ui.look));
        let (card, card_size) = self.method();
        let [next, main] =
            vertical![==1, <=self.list_rows() + 2].spacing(1).flex(Flex::Center).areas(area);
        let [left, right] = horizontal![==FULL_LIST_WIDTH + 4, *=1].spacing(1).areas(main);
        let [top, bottom] = vertical![==card_size.height, *=1].areas(right);
        let (list, picture) = (frame.inner(left), frame.inner(bottom));

        self.next().centered().render(next, buffer);
        frame.clone().title(title(look, Role::Strong, "Lessons and drills")).render(left, buffer);
        self.render_list(list, buffer);
        card.render(top.centered_horizontally(Constraint::Max(card_size.width)), buffer);
        Board { ui, scene: &self.preview(), purpose: Purpose::Picture }.render(picture, buffer);
    }

    fn method(&self) -> (impl Widget, Size) {
        let (look, words) = (self.ui.look, method::in_full(self.ui.look));
        let size = (words.width() as u16 + 4, words.height() as u16 + 2).into();
        (wrapped(words).block(panel(look).title(title(look, Role::Strong, "The method"))), size)
    }

    fn render_list(&self, area: Rect, buffer: &mut Buffer) {
        let rows = MenuRow::all();
        let mut state =
            ListState::default().with_selected(rows.iter().position(|&it| it == self.chosen));
        let list = List::new(rows.iter().map(|&row| self.entry(row, area.width))).scroll_padding(1);
        StatefulWidget::render(list, area, buffer, &mut state);

        let height = self.entry_rows();
        for (top, place) in area.rows().step_by(height.into()).zip(state.offset()..rows.len()) {
            self.ui.button(Rect { height, ..top }.intersection(area), ListAction::Choose(place));
        }
    }

    fn entry_rows(&self) -> u16 {
        if self.ui.size.is_large() { FULL_ENTRY_ROWS } else { 1 }
    }

    fn list_rows(&self) -> u16 {
        MenuRow::all().len() as u16 * self.entry_rows()
    }

    fn next(&self) -> Line<'static> {
        let (look, next) = (self.ui.look, MenuRow::next_for(&self.app.history));
        let name = match next {
            MenuRow::Lesson(index) if !lessons()[index].extra => {
                format!("lesson {}, {}", index + 1, self.name(next))
            }
            MenuRow::Drills => "a round of drills".into(),
            MenuRow::Lesson(_) | MenuRow::Challenge => self.name(next),
        };
        line![look.accent("Next: "), look.strong(name)]
    }

    fn entry(&self, row: MenuRow, width: u16) -> Text<'static> {
        let look = self.ui.look;
        let (number, state) = match row {
            MenuRow::Lesson(index) => {
                let lesson = &lessons()[index];
                let state = match self.app.history.progress.has_finished(lesson) {
                    true => look.good("✓ done "),
                    false => look.muted(if lesson.extra { "extra " } else { "" }),
                };
                (if lesson.extra { " ".into() } else { (index + 1).to_string() }, state)
            }
            MenuRow::Challenge | MenuRow::Drills => (" ".into(), Span::default()),
        };
        let mark = if row == self.chosen { '›' } else { ' ' };
        let room = usize::from(width).saturating_sub(state.width());
        let mut heading =
            line![format!("{:<room$}", format!("{mark} {number} {}", self.name(row))), state];
        if row == self.chosen {
            heading = look.span(Role::Highlight, heading).into();
        }
        if self.ui.size.is_large() {
            text![heading, line!["    ", self.about(row)], ""]
        } else {
            heading.into()
        }
    }

    fn name(&self, row: MenuRow) -> String {
        match row {
            MenuRow::Lesson(index) => lessons()[index].title.clone(),
            MenuRow::Challenge => format!("Play {} disks perfectly", challenge(&self.app.history)),
            MenuRow::Drills => {
                let RoundChoice { kind, disks } = self.app.practice.choice;
                let kind = kind.map_or("mixed".into(), |kind| kind.name().to_lowercase());
                let size = disks.map_or("any size".into(), |disks| counted(disks.get(), "disk"));
                format!("Drills: {kind}, {size}")
            }
        }
    }

    fn about(&self, row: MenuRow) -> Span<'static> {
        self.ui.look.muted(match row {
            MenuRow::Lesson(index) => lessons()[index].about.clone(),
            MenuRow::Challenge => "A real game: the fewest moves, with no help and no undo.".into(),
            MenuRow::Drills => self.about_drills(),
        })
    }

    fn about_drills(&self) -> String {
        let (practice, progress) = (&self.app.practice, &self.app.history.progress);
        let dealt = practice.deal(progress).len() as u64;
        let questions = counted(dealt, "question");
        match (practice.choice.kind, progress.waiting() as u64) {
            _ if dealt == 0 => "No such mistakes are waiting. Choose another kind or size.".into(),
            (Some(kind), _) => format!("{questions} on {}.", kind.about()),
            (None, 0) => format!("{questions} that grow with you."),
            (None, old) => format!("{questions}, with {} to put right.", counted(old, "old one")),
        }
    }

    /// Where a lesson's last step starts, the tower to play, or some scattered disks.
    fn preview(&self) -> Scene {
        let scattered = Position::from_fn(DiskCount::clamped(5), |disk| {
            Rod::ALL[usize::from(disk.number() % 3)]
        });
        let position = match self.chosen {
            MenuRow::Lesson(index) => {
                lessons()[index].steps.last().map_or(scattered, |step| step.puzzle.start())
            }
            MenuRow::Challenge => Position::tower(challenge(&self.app.history), Rod::A),
            MenuRow::Drills => scattered,
        };
        Scene::still(position, position)
    }
}
