//! The panel that says why the next move is right.

mod bits;
mod map;
mod parity;
mod recursion;
mod subject;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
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
/// The least that the Map takes when it shares the side.
const LEAST_MAP_ROWS: u16 = 14;

pub struct Explainer<'a> {
    pub ui: &'a Ui<'a>,
    pub subject: Subject<'a>,
    pub shown: Explanation,
    pub choices: &'a [Explanation],
    pub choose: fn(Explanation) -> Action,
}

impl Widget for Explainer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, shown, choices, choose, .. } = self;
        let [first, second] = self.panels(area);
        let [tabs] = vertical![==1].areas(first.inner(Margin::new(2 * ui.size.gap(), 0)));

        self.render_panel(shown, self.frame(), first, buffer);
        Choices { ui, all: choices, chosen: shown, choose }.render(tabs, buffer);
        if !second.is_empty() {
            let name = title(ui.look, Role::Muted, &self.companion().to_string());
            self.render_panel(self.companion(), self.frame().title(name), second, buffer);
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

    /// Rows beside the board, with the frame.
    fn rows_beside(&self, explanation: Explanation) -> u16 {
        let disks = u16::from(self.subject.disks().get());
        match explanation {
            Explanation::Map => map::rows_for(SIDE_WIDTH) + 3,
            Explanation::Recursion => (disks + 5).min(LONGEST_LIST),
            Explanation::OddAndEven => (disks + 10).clamp(ROWS_FOR_A_LIST + 3, LONGEST_LIST),
            Explanation::Bits => ROWS_FOR_A_LIST + 6,
        }
    }

    /// What a tall side shows under the chosen explanation.
    fn companion(&self) -> Explanation {
        if self.shown == Explanation::Map { Explanation::Recursion } else { Explanation::Map }
    }

    /// The chosen explanation's panel, and its companion's if there is room. One of the two is the
    /// Map, which takes what the other leaves.
    fn panels(&self, area: Rect) -> [Rect; 2] {
        if !self.ui.size.is_wide() {
            return [area, Rect::ZERO];
        }
        let [first, second] = [self.shown, self.companion()].map(|it| self.rows_beside(it));
        let words = if self.shown == Explanation::Map { second } else { first };
        match self.shown {
            _ if area.height < words + LEAST_MAP_ROWS => vertical![<=first, ==0].areas(area),
            Explanation::Map => vertical![<=first, ==second].areas(area),
            _ => vertical![==first, <=second].areas(area),
        }
    }

    fn render_panel(
        &self,
        explanation: Explanation,
        frame: Block,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let inside = frame.inner(area);
        frame.render(area, buffer);
        if explanation == Explanation::Map {
            MapView { look: self.ui.look, subject: self.subject }.render(inside, buffer);
        } else {
            let lines = self.lines(explanation, inside);
            whole_lines(lines, inside.width, inside.height).render(inside, buffer);
        }
    }

    fn frame(&self) -> Block<'static> {
        let frame = panel(self.ui.look);
        match self.ui.size {
            size if size.is_short() => frame.borders(Borders::TOP).padding(Padding::ZERO),
            size if size.is_wide() => frame.padding(Padding::new(2, 1, 1, 0)),
            _ => frame,
        }
    }

    fn lines(&self, explanation: Explanation, area: Rect) -> Vec<Line<'static>> {
        let (look, remaining) = (self.ui.look, self.subject.remaining());
        let disks = remaining.disk_count();
        match (explanation, self.subject.stage(), Goals::of(remaining)) {
            (Explanation::Bits, Some(stage), _) => bits::lines(look, &stage, disks, area),
            (Explanation::OddAndEven, Some(stage), _) => {
                parity::lines(look, &stage, remaining.start(), area)
            }
            (_, _, Some(goals)) => {
                let is_marked = self.shown == Explanation::Recursion;
                recursion::lines(look, &goals, disks, is_marked, area)
            }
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
