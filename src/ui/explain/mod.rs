//! The panels that say why the next move is right.

mod bits;
mod code;
mod map;
mod parity;
mod route;
mod subject;
mod tree;

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, Padding, Widget};

use super::Ui;
use super::parts::{Choices, panel, title};
use super::text::whole_lines;
use crate::app::{Action, Explanation, Jump, WatchAction};
use crate::coach::{Chain, Doing, SubTower};
use crate::sentences::{Reasoning, Role, good, stretch};
use crate::solver::Transfer;
use crate::words::tower;
use code::CodeView;
use map::MapView;
pub use subject::Subject;

/// Room for a counter of 64 bits, and for each sentence on one row.
const SIDE_WIDTH: u16 = 78;
/// The border and the padding of a panel at the side.
const SIDE_FRAME_ROWS: u16 = 3;
/// A panel with a row for each disk stops growing here.
const LONGEST_LIST: u16 = 27;
/// The least that a panel takes under a board, and the least that it leaves to the board.
const LEAST_ROWS: u16 = 5;
const LEAST_BOARD_ROWS: u16 = 7;
/// Under a board, Code and Bits need this many to be whole.
const ROWS_FOR_A_LECTURE: u16 = 13;

pub struct Explainer<'a> {
    pub ui: &'a Ui<'a>,
    pub subject: Subject<'a>,
    pub shown: Explanation,
    pub choices: &'a [Explanation],
    pub choose: fn(Explanation) -> Action,
    /// The board marks the tower that is being built, so the words may point at it.
    pub marks_sub_tower: bool,
}

impl Widget for Explainer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, shown, choices, choose, .. } = self;
        let panels = self.panels(area.height);
        let places = Layout::vertical(panels.iter().map(|&(_, rows)| rows)).split(area);
        let [tabs] = vertical![==1].areas(area.inner(Margin::new(2 * ui.size.gap(), 0)));

        for (&(explanation, _), &place) in panels.iter().zip(places.iter()) {
            let mut frame = self.frame();
            if explanation != shown {
                frame = frame.title(title(ui.look, Role::Muted, &explanation.to_string()));
            } else if let Some(tip) = self.way_to_first_call() {
                frame = frame.title_bottom(tip.right_aligned());
            }
            (&frame).render(place, buffer);
            self.render_inside(explanation, frame.inner(place), buffer);
        }
        Choices { ui, all: choices, chosen: shown, choose }.render(tabs, buffer);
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
        let share = match self.shown {
            Explanation::Code | Explanation::Bits => (height / 2).max(ROWS_FOR_A_LECTURE),
            Explanation::OddAndEven if !self.ui.size.is_narrow() => 7,
            Explanation::OddAndEven | Explanation::Recursion | Explanation::Map => {
                (height * 2 / 5).max(10)
            }
        };
        share.min(self.rows_inside(self.shown).end() + 2)
    }

    /// The least rows that are worth showing, and the most that it has a use for.
    fn rows_inside(&self, explanation: Explanation) -> RangeInclusive<u16> {
        let disks = self.subject.disks();
        let with_list = |words: u16| (words + u16::from(disks.get())).min(LONGEST_LIST);
        match explanation {
            Explanation::OddAndEven => 5..=with_list(7),
            Explanation::Recursion => 5..=with_list(3 + u16::from(self.ui.size.is_narrow())),
            Explanation::Code => 11..=code::rows_for(disks),
            Explanation::Bits => 5..=bits::rows_for(disks),
            Explanation::Map => 11..=map::rows_for(SIDE_WIDTH),
        }
    }

    /// The chosen explanation, and at the side as many others as fill it, each with its rows.
    fn panels(&self, mut left: u16) -> Vec<(Explanation, u16)> {
        use Explanation::*;
        if !self.ui.size.is_wide() {
            return vec![(self.shown, left)];
        }
        let wanted: &[Explanation] = match self.shown {
            Code => &[Code, Bits, Map, Recursion],
            Map => &[Map, Recursion],
            Recursion => &[Recursion, Map],
            other => &[other, Map, Recursion],
        };
        let mut panels = Vec::new();
        for &explanation in wanted {
            let (least, mut most) = self.rows_inside(explanation).into_inner();
            if explanation == Map && self.shown == Map {
                // The triangle would take everything, and loses little by leaving some.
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

    fn frame(&self) -> Block<'static> {
        let frame = panel(self.ui.look);
        match self.ui.size {
            size if size.is_short() => frame.borders(Borders::TOP).padding(Padding::ZERO),
            size if size.is_wide() => frame.padding(Padding::new(1, 1, 1, 0)),
            _ => frame,
        }
    }

    fn render_inside(&self, explanation: Explanation, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let disks = self.subject.disks();
        let last_move = self.subject.before_solved();
        let subject = last_move.unwrap_or(self.subject);
        let solved = last_move.map(|_| look.good("Solved. This was the last move:").into());
        let remark = |tower| solved.or_else(|| self.stretch(tower, area.width));
        match (explanation, subject.stage(), self.subject.call()) {
            (Explanation::Map, ..) => MapView { look, subject: self.subject }.render(area, buffer),
            (Explanation::Code, Some(stage), Some(step))
                if !stage.alone || step.doing != Doing::Moving =>
            {
                let remark = self.stretch(step.tower, area.width);
                CodeView { look, step, disks, remark }.render(area, buffer);
            }
            (Explanation::Code | Explanation::Bits, Some(stage), _) if stage.alone => {
                self.render_route(subject, area, buffer);
            }
            (Explanation::Bits, Some(stage), _) => {
                bits::paragraph(look, &stage, disks, remark(stage.tower), area)
                    .render(area, buffer);
            }
            (Explanation::OddAndEven, Some(stage), _) => {
                let gist = parity::lines(look, &stage, subject.remaining().start(), area);
                let lines = remark(stage.tower).filter(|_| !stage.alone).into_iter().chain(gist);
                whole_lines(lines.collect(), area.width, area.height).render(area, buffer);
            }
            _ => self.render_chain(subject, area, buffer),
        }
    }

    /// With the reason for the move under it, if there is room.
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
        let look = self.ui.look;
        let is_past = self.subject.remaining().is_solved();
        let Some(chain) = Chain::of(subject.remaining()) else { return };
        let has_room = area.height > LEAST_ROWS;
        let marked = chain.sub_tower().filter(|_| self.marks_sub_tower && has_room && !is_past);
        let [top, bottom] = vertical![*=1, ==u16::from(has_room)].areas(area);

        let verdict = if is_past { good("That was the last move.") } else { "".into() };
        self.ui.view(&Reasoning { is_past, ..Reasoning::new(verdict, chain) }).render(top, buffer);
        if let Some(SubTower { disks, to }) = marked {
            let words = format!("Marked: {}, gathering on {to}.", tower(disks));
            look.muted(words).into_centered_line().render(bottom, buffer);
        }
    }

    fn stretch(&self, transfer: Transfer, width: u16) -> Option<Line<'static>> {
        let Subject::Solution { plan, .. } = self.subject else { return None };
        Some(self.ui.look.fitting(width, stretch(plan, transfer)?))
    }

    /// Code opens at the first move, which is several calls deep.
    fn way_to_first_call(&self) -> Option<Line<'static>> {
        let Ui { look, keymap, size, .. } = self.ui;
        let step = self.subject.call()?;
        let key = keymap.key_for(WatchAction::Seek(Jump::Start)).filter(|_| !size.is_short())?;
        let is_at_start = matches!(self.subject, Subject::Solution { made: 0, .. })
            && step.doing == Doing::Moving;
        is_at_start.then(|| line![" ", look.key(key), look.muted(" goes back to the first call ")])
    }
}
