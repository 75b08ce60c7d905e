//! The panels that say why the next move is right.

mod bits;
mod code;
mod listing;
mod map;
mod parity;
mod route;
mod subject;
mod tree;

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::coach::{BitsPage, Chain, Explanation, Stage};
use crate::keys::Action;
use crate::solver::Transfer;
use crate::text::{Reasoning, good, stretch};
use crate::widgets::{Buttons, ChainView, Ui, open_section, whole_lines};
use bits::BitsView;
use code::CodeView;
use map::MapView;
pub use subject::Subject;

/// The width of a panel beside the board: enough for each of its sentences to fit on one row.
const SIDE_WIDTH: u16 = 78;
/// The rows of a side panel's frame: its title line, and a gap above and below its content.
const SIDE_FRAME_ROWS: u16 = 3;
/// The most rows for a panel that lists the disks one to a row.
const LONGEST_LIST: u16 = 18;
/// The fewest rows for a panel's content.
const LEAST_ROWS: u16 = 5;
const LEAST_BOARD_ROWS: u16 = 7;
/// The rows of a board for its labels, its base and a lifted disk.
const ROWS_BESIDES_DISKS: u16 = 3;

pub struct Explainer<'a> {
    pub ui: &'a Ui<'a>,
    pub subject: Subject<'a>,
    pub shown: Explanation,
    pub choices: &'a [Explanation],
    /// Whether the board marks the sub-tower that is being built, so that the text can refer to it.
    pub marks_sub_tower: bool,
    pub bits_page: BitsPage,
    /// Whether to show only the chosen panel even in a wide window, as when autoplay is too fast for
    /// the others.
    pub is_alone: bool,
}

impl Widget for Explainer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, shown, choices, .. } = self;
        let panels = self.panels(area.height);
        let places = Layout::vertical(panels.iter().map(|&(_, rows)| rows)).split(area);

        for (&(explanation, _), &place) in panels.iter().zip(places.iter()) {
            let title = if explanation == shown { String::new() } else { explanation.to_string() };
            let inside = open_section(ui, &title, place, buffer);
            let gap_below = u16::from(ui.size.is_wide());
            // Let the Map extend into the blank row under its title: the triangle's tip is narrow, and
            // each extra row adds detail.
            let top = if explanation == Explanation::Map { place.y + 1 } else { inside.y };
            let inside =
                Rect { y: top, height: place.bottom().saturating_sub(top + gap_below), ..inside };
            self.render_inside(explanation, inside, buffer);
        }
        let tabs = |indent| Buttons::tabs(ui, choices, shown, Action::Explain, indent);
        let width = tabs(" ").width();
        let row = Rect { height: 1, width, ..area }.intersection(area);
        Clear.render(row, buffer);
        tabs(if width <= area.width { " " } else { "" }).render(row, buffer);
    }
}

impl Explainer<'_> {
    /// Splits `area` into the board, with `words` rows of text under it, and the explainer. The
    /// explainer goes beside the board in a wide window, and otherwise below it.
    pub fn split(&self, area: Rect, words: u16) -> [Rect; 2] {
        if self.ui.size.is_wide() {
            let [main, side] = horizontal![*=1, ==SIDE_WIDTH].spacing(2).areas(area);
            return [main, side.inner(Margin::new(0, self.ui.size.gap()))];
        }
        let gap = self.ui.size.gap();
        let most = area.height.saturating_sub(words + LEAST_BOARD_ROWS);
        let rows = (self.rows_below(area.height) + 1 + gap).min(most).max(1 + LEAST_ROWS);
        // The panel's title line parts it from the board, so the gap gives way to a row that the board needs.
        let left = area.height.saturating_sub(words + rows);
        let whole_tower = u16::from(self.subject.disks().get()) + ROWS_BESIDES_DISKS;
        let is_tight = left <= LEAST_BOARD_ROWS || left == whole_tower;
        vertical![*=1, ==rows].spacing(if is_tight { 0 } else { gap }).areas(area)
    }

    /// The rows for the panel's content when it is below the board. They depend on the puzzle and never
    /// on the move, so that the layout does not jump.
    fn rows_below(&self, height: u16) -> u16 {
        let (least, most) = self.rows_inside(self.shown).into_inner();
        match self.shown {
            Explanation::Code if self.ui.size.is_tall() => {
                code::rows_side_by_side(self.subject.remaining())
            }
            Explanation::OddAndEven | Explanation::Code | Explanation::Bits => least,
            Explanation::Recursion | Explanation::Map => (height * 2 / 5).min(most),
        }
    }

    /// The rows for `explanation`'s content, from the fewest worth showing to the most it can use.
    fn rows_inside(&self, explanation: Explanation) -> RangeInclusive<u16> {
        let (puzzle, disks) = (self.subject.remaining(), self.subject.disks());
        let with_list = |words: u16| (words + u16::from(disks.get())).min(LONGEST_LIST);
        match explanation {
            Explanation::OddAndEven => 6..=with_list(8),
            Explanation::Recursion => 5..=with_list(6),
            Explanation::Code => code::least_rows(puzzle)..=code::rows_for(puzzle),
            Explanation::Bits => bits::ROWS..=bits::ROWS,
            Explanation::Map => 11..=map::rows_for(SIDE_WIDTH),
        }
    }

    /// The panels to draw, each with its height: the chosen one and, in a wide window, others that fit.
    fn panels(&self, mut left: u16) -> Vec<(Explanation, u16)> {
        use Explanation::*;
        if !self.ui.size.is_wide() || self.is_alone {
            return vec![(self.shown, left)];
        }
        let wanted: &[Explanation] = match self.shown {
            Code => &[Code, Bits, Map, Recursion],
            Map => &[Map, Recursion],
            Recursion => &[Recursion, Map],
            other => &[other, Map, Recursion],
        };
        let mut panels = Vec::new();
        for &explanation in wanted.iter().filter(|wanted| self.choices.contains(wanted)) {
            let (least, mut most) = self.rows_inside(explanation).into_inner();
            if explanation == Map && self.shown == Map {
                // Limit the Map's height to leave room for the Recursion panel. The Map loses little by
                // it.
                let words = self.rows_inside(Recursion).end() + 2 * SIDE_FRAME_ROWS;
                most = most.min(left.saturating_sub(words).max(left / 2));
            }
            if explanation == self.shown || least + SIDE_FRAME_ROWS <= left {
                let rows = (most + SIDE_FRAME_ROWS).min(left);
                panels.push((explanation, rows));
                left -= rows;
            }
        }
        panels
    }

    fn render_inside(&self, explanation: Explanation, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let disks = self.subject.disks();
        let last_move = self.subject.before_solved();
        let subject = last_move.unwrap_or(self.subject);
        let solved = last_move.map(|_| look.good("This was the last move:").into());
        let remark = |tower| solved.or_else(|| self.stretch(tower, area.width));
        match (explanation, subject.stage(), self.subject.call()) {
            (Explanation::Map, ..) => MapView { look, subject: self.subject }.render(area, buffer),
            (Explanation::Code, _, Some(step)) => {
                let (puzzle, remark) = (subject.remaining(), self.stretch(step.tower, area.width));
                CodeView { look, step, puzzle, remark }.render(area, buffer);
            }
            (Explanation::Code, ..) | (Explanation::Bits, Some(Stage { alone: true, .. }), _) => {
                self.render_route(subject, area, buffer)
            }
            (Explanation::Bits, Some(stage), _) => {
                let (page, remark) = (self.bits_page, remark(stage.tower));
                BitsView { look, stage, disks, page, remark }.render(area, buffer);
            }
            (Explanation::OddAndEven, Some(stage), _) => {
                let gist = parity::lines(look, &stage, subject.remaining().start(), area);
                let lines = remark(stage.tower).filter(|_| !stage.alone).into_iter().chain(gist);
                whole_lines(lines.collect(), area.width, area.height).render(area, buffer);
            }
            _ => self.render_chain(subject, area, buffer),
        }
    }

    /// Lists the solution's tower transfers and single moves and, if it fits, the reason for this move.
    fn render_route(&self, subject: Subject, area: Rect, buffer: &mut Buffer) {
        let Subject::Solution { plan, made, .. } = subject else { return };
        let route = Text::from(route::lines(self.ui.look, plan, made, area.width, area.height));
        let [top, rest] = vertical![==route.height() as u16, *=1].spacing(1).areas(area);
        route.render(top, buffer);
        if rest.height >= LEAST_ROWS {
            self.render_chain(subject, rest, buffer);
        }
    }

    fn render_chain(&self, subject: Subject, area: Rect, buffer: &mut Buffer) {
        let Some(chain) = Chain::of(subject.remaining()) else { return };
        let reasoning = match self.subject.remaining().is_solved() {
            true => Reasoning::past(good("That was the last move."), chain),
            false => Reasoning {
                ends_with_sub_tower: self.marks_sub_tower,
                ..Reasoning::new("".into(), chain)
            },
        };
        ChainView { ui: self.ui, reasoning: &reasoning }.render(area, buffer);
    }

    fn stretch(&self, transfer: Transfer, width: u16) -> Option<Line<'static>> {
        let Subject::Solution { plan, .. } = self.subject else { return None };
        Some(self.ui.look.fitting(width, stretch(plan, transfer)?))
    }
}
