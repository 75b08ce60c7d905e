//! The panel that says why the next move is right.

mod bits;
mod map;
mod parity;
mod recursion;
mod subject;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Padding, Widget};

use super::Ui;
use super::look::Role;
use super::parts::{Choices, panel, title};
use super::text::{first_fitting, whole_lines};
use crate::app::{Action, Explanation};
use crate::coach::{Goals, Stage};
use crate::solver::Transfer;
use crate::words::tower;
pub use bits::counter;
use map::MapView;
pub use subject::Subject;

/// Room for a counter of 64 bits, and for each sentence on one row.
const SIDE_WIDTH: u16 = 77;
/// With this many rows inside, an explanation adds a list to its gist.
const ROWS_FOR_A_LIST: u16 = 11;
/// A panel with a row for each disk stops growing here.
const LONGEST_LIST: u16 = 30;
/// The least that a panel takes under a board, and the least that it leaves to the board.
const LEAST_ROWS: u16 = 5;
const LEAST_BOARD_ROWS: u16 = 7;
/// Beside the board, this many spare rows show the Map too.
const ROWS_FOR_A_SECOND_PANEL: u16 = 14;

pub struct Explainer<'a> {
    pub ui: &'a Ui<'a>,
    pub subject: Subject<'a>,
    pub shown: Explanation,
    pub choices: &'a [Explanation],
    pub choose: fn(Explanation) -> Action,
}

impl Widget for Explainer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, subject, shown, choices, choose } = self;
        let [first, second] = self.panels(area);
        let frame = self.frame();
        let inside = frame.inner(first);
        let [tabs] = vertical![==1].areas(first.inner(Margin::new(2 * ui.size.gap(), 0)));

        frame.render(first, buffer);
        Choices { ui, all: choices, chosen: shown, choose }.render(tabs, buffer);
        if shown == Explanation::Map {
            MapView { look: ui.look, subject }.render(inside, buffer);
        } else {
            whole_lines(self.lines(inside), inside.width, inside.height).render(inside, buffer);
        }
        if !second.is_empty() {
            let frame = panel(ui.look).title(title(ui.look, Role::Muted, "Map"));
            MapView { look: ui.look, subject }.render(frame.inner(second), buffer);
            frame.render(second, buffer);
        }
    }
}

impl Explainer<'_> {
    /// Parts `area` between the board, which has `words` rows under it, and the explainer. That goes
    /// beside the board where there is room, and otherwise below.
    pub fn split(&self, area: Rect, words: u16) -> [Rect; 2] {
        if self.ui.size.is_wide() {
            let [main, side] = horizontal![*=1, ==SIDE_WIDTH].spacing(2).areas(area);
            return [main, side.inner(Margin::new(0, self.ui.size.gap()))];
        }
        let most = area.height.saturating_sub(words + LEAST_BOARD_ROWS);
        vertical![*=1, ==self.rows_below(area.height).min(most).max(LEAST_ROWS)].areas(area)
    }

    /// Rows depend on the puzzle and never on the move, so that nothing jumps.
    fn rows_below(&self, height: u16) -> u16 {
        let disks = u16::from(self.subject.disks().get());
        match self.shown {
            Explanation::Map => (height * 2 / 5).max(10),
            Explanation::Recursion => (disks + 4).min(height / 3).max(7),
            _ if self.ui.size.is_narrow() => 9,
            Explanation::Bits if disks > bits::MOST_IN_A_TABLE => 8,
            Explanation::Bits | Explanation::OddAndEven => 7,
        }
    }

    /// The chosen explanation's panel, and the Map's if there is room for it too.
    fn panels(&self, area: Rect) -> [Rect; 2] {
        let disks = u16::from(self.subject.disks().get());
        let rows = match self.shown {
            _ if !self.ui.size.is_wide() => area.height,
            Explanation::Map => area.height.min(map::rows_for(SIDE_WIDTH) + 2),
            Explanation::Recursion => (disks + 5).min(LONGEST_LIST),
            Explanation::OddAndEven => (disks + 10).clamp(ROWS_FOR_A_LIST + 3, LONGEST_LIST),
            Explanation::Bits => 17,
        };
        let spare = area.height.saturating_sub(rows);
        let has_second = self.shown != Explanation::Map && spare >= ROWS_FOR_A_SECOND_PANEL;
        let second = if has_second { spare.min(map::rows_for(SIDE_WIDTH) + 2) } else { 0 };
        vertical![==rows, ==second].areas(area.centered_vertically(Constraint::Max(rows + second)))
    }

    fn frame(&self) -> Block<'static> {
        let frame = panel(self.ui.look);
        match self.ui.size {
            size if size.is_short() => frame.borders(Borders::TOP).padding(Padding::ZERO),
            size if size.is_wide() => frame.padding(Padding::new(2, 1, 1, 0)),
            _ => frame,
        }
    }

    fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let (look, remaining) = (self.ui.look, self.subject.remaining());
        let disks = remaining.disk_count();
        match (self.shown, self.subject.stage(), Goals::of(remaining)) {
            (Explanation::Bits, Some(stage), _) => bits::lines(look, &stage, disks, area),
            (Explanation::OddAndEven, Some(stage), _) => {
                parity::lines(look, &stage, remaining.start(), area)
            }
            (_, _, Some(goals)) => recursion::lines(look, &goals, disks, area),
            (_, _, None) => vec![look.muted("Every disk is home. Step back to see why.").into()],
        }
    }
}

/// Says which tower the moves are counted for, where that is not simply the whole puzzle.
fn piece(stage: &Stage, width: u16) -> Option<Line<'static>> {
    let Transfer { disks, from, to } = stage.tower;
    let (largest, disks) = (disks.largest(), tower(disks));
    let wordings = match (stage.whole, stage.alone) {
        (true, _) => return None,
        (_, true) => [
            format!(
                "Disk {largest} moves by itself, just as it would halfway through moving {disks}."
            ),
            format!("As if halfway through {disks}:"),
        ],
        (_, false) => [
            format!("This stretch takes {disks} from {from} to {to}, and counts its moves from 1."),
            format!("Counting for {disks}, {from} to {to}:"),
        ],
    };
    Some(first_fitting(width, wordings.map(Line::from)))
}
