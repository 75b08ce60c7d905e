//! The labels under the base: the rods' names and, if the rules forbid moves between some rods, arrows
//! for the moves allowed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::geometry::Geometry;
use super::{Board, Purpose};
use crate::keys::Action;
use crate::puzzle::Rod;
use crate::text::{Role, muted};
use crate::widgets::{first_fitting, width_of};

/// The least height of a board that gets a second row of labels, for the arrow between A and C.
const ROWS_FOR_A_LOOP: u16 = 7;
/// With fewer columns than this per rod, labels drop hints like `key 3` to fit the arrows.
const ROOM_FOR_KEY_AND_ARROW: u16 = 17;
const GOAL: &str = "goal";
const REFUSAL: [&str; 2] = ["× no", "×"];

pub struct Labels<'a> {
    pub board: Board<'a>,
    pub geometry: &'a Geometry,
}

pub fn rows(board: &Board, height: u16) -> u16 {
    let rules = board.scene.rules;
    let has_loop =
        shows_routes(board) && (rules.is_open(Rod::A, Rod::C) || rules.is_open(Rod::C, Rod::A));
    u16::from(board.purpose != Purpose::Zen) + u16::from(has_loop && height >= ROWS_FOR_A_LOOP)
}

fn shows_routes(board: &Board) -> bool {
    matches!(board.purpose, Purpose::Playing | Purpose::Watching)
        && !board.scene.rules.are_all_open()
}

impl Widget for Labels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut rows = area.rows();
        let Some(names) = rows.next() else { return };
        let between = |left: u16, right: u16, row: Rect| {
            Rect { x: left, width: right.saturating_sub(left), ..row }.intersection(row)
        };
        for rod in Rod::ALL {
            self.label(rod).render(between(self.start_of(rod), area.right(), names), buffer);
        }
        if !shows_routes(&self.board) {
            return;
        }
        for (left, right) in [(Rod::A, Rod::B), (Rod::B, Rod::C)] {
            let gap = u16::from(self.is_goal(right));
            let place = between(self.end_of(left), self.start_of(right).saturating_sub(gap), names);
            self.arrow(left, right, place.width).render(place, buffer);
        }
        let [a, c] = [Rod::A, Rod::C].map(|rod| self.geometry.column_of(rod));
        match rows.next() {
            Some(row) => self.the_loop(c - a - 1).render(between(a, c + 1, row), buffer),
            None => {
                let place = between(self.end_of(Rod::C), area.right(), names);
                self.onward_to_a(place.width).render(place, buffer);
            }
        }
    }
}

impl Labels<'_> {
    /// The label under `rod`, such as `goal C key 3`.
    fn label(&self, rod: Rod) -> Line<'static> {
        let Board { ui, scene, .. } = self.board;
        let name = match scene.cursor {
            Some(cursor) if cursor == rod => ui.look.span(Role::Highlight, format!("[{rod}]")),
            _ => ui.look.strong(format!(" {rod} ")),
        };
        let before = self.is_goal(rod).then(|| ui.look.accent(GOAL));
        let after = if scene.refusing.contains(&rod) { self.refusal() } else { self.key(rod) };
        before.into_iter().chain([name]).chain(after).collect()
    }

    fn key(&self, rod: Rod) -> Line<'static> {
        let Board { ui, purpose, .. } = self.board;
        let key = ui
            .context
            .key(Action::Rod(rod))
            .filter(|_| purpose == Purpose::Playing && !self.is_cramped());
        let wordings = key.map(|key| [format!("key {key}"), format!("({key})")].map(muted));
        wordings
            .map(|wordings| {
                ui.look.fitting((self.geometry.area.width / 6).saturating_sub(2), wordings)
            })
            .unwrap_or_default()
    }

    fn refusal(&self) -> Line<'static> {
        line![self.board.ui.look.bad(REFUSAL[usize::from(self.is_cramped())])]
    }

    fn is_cramped(&self) -> bool {
        shows_routes(&self.board) && self.geometry.area.width / 3 < ROOM_FOR_KEY_AND_ARROW
    }

    fn is_goal(&self, rod: Rod) -> bool {
        self.board.scene.goal.tower_rod() == Some(rod)
    }

    /// The column at which `rod`'s label starts, chosen to put the rod's letter right under the rod.
    fn start_of(&self, rod: Rod) -> u16 {
        let before = if self.is_goal(rod) { GOAL.len() as u16 } else { 0 };
        self.geometry.column_of(rod).saturating_sub(1 + before)
    }

    /// The first column after `rod`'s label. It allows for the widest label, so that the arrows do not
    /// move when the label changes.
    fn end_of(&self, rod: Rod) -> u16 {
        let after = match self.board.purpose {
            Purpose::Playing => width_of(&self.key(rod)).max(width_of(&self.refusal())),
            _ => 0,
        };
        self.geometry.column_of(rod) + 2 + after + u16::from(after > 1)
    }

    /// `───▶`, `◀───` or `◀──▶`.
    fn arrow(&self, left: Rod, right: Rod, width: u16) -> Span<'static> {
        let rules = self.board.scene.rules;
        let head = |from, to, head| if rules.is_open(from, to) { head } else { "" };
        let (back, forth) = (head(right, left, "◀"), head(left, right, "▶"));
        match back.chars().chain(forth.chars()).count() {
            0 => Span::default(),
            heads => self.board.ui.look.accent(format!(
                "{back}{}{forth}",
                "─".repeat(usize::from(width).saturating_sub(heads))
            )),
        }
    }

    /// The arrow for the routes between A and C, which loops under B across `gap` columns. Its ends are far
    /// apart, so its middle gives the direction again, with heads and in words.
    fn the_loop(&self, gap: u16) -> Span<'static> {
        let rules = self.board.scene.rules;
        let (left, middle, right) =
            match (rules.is_open(Rod::C, Rod::A), rules.is_open(Rod::A, Rod::C)) {
                (true, true) => ('▲', "◀─ both ways ─▶", '▲'),
                (true, false) => ('▲', "◀─ C to A ◀─", '╯'),
                (false, _) => ('╰', "─▶ A to C ─▶", '▲'),
            };
        let gap = usize::from(gap);
        let middle = if middle.chars().count() <= gap { middle } else { "" };
        self.board.ui.look.accent(format!("{left}{middle:─^gap$}{right}"))
    }

    /// Shows the routes between C and A after C's label, as in `──▶ A`. Used when there is no second
    /// row for the arrow that loops under B.
    fn onward_to_a(&self, width: u16) -> Line<'static> {
        let look = self.board.ui.look;
        let wording = |width: u16, gap: &'static str| match self.arrow(Rod::C, Rod::A, width) {
            none if none.content.is_empty() => Line::default(),
            arrow => line![arrow, gap, look.strong(Rod::A)],
        };
        first_fitting(width, [wording(3, " "), wording(2, " "), wording(1, "")])
    }
}
