//! Why a move is the best one. Hints, the coach, drills, lessons, the review and the Recursion
//! panel all draw this.

mod links;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{line, text, vertical};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::Ui;
use super::size::SizeClass;
use super::text::{first_fitting, rows_of, width_of, wrapped};
use crate::coach::Chain;
use crate::puzzle::{DiskCount, Move};
pub use links::sentence;

/// A verdict and a conclusion.
const ROWS_OF_WORDS: u16 = 2;
/// The first link, the middle ones in brief, and the last.
const FEWEST_LINK_ROWS: u16 = 3;

#[derive(Clone)]
pub struct Reason<'a> {
    pub ui: &'a Ui<'a>,
    pub verdict: Line<'static>,
    /// A short cut to the same move, if one is being taught.
    pub rule: Option<String>,
    pub chain: Chain,
    /// The board has gone on from the position that the chain is about.
    pub is_past: bool,
}

impl<'a> Reason<'a> {
    pub fn new(ui: &'a Ui<'a>, verdict: impl Into<Line<'static>>, chain: Chain) -> Self {
        Self { ui, verdict: verdict.into(), rule: None, chain, is_past: false }
    }

    /// The rows to keep for one under a board.
    pub fn rows(size: SizeClass, disks: DiskCount) -> u16 {
        let most_links = match size {
            _ if size.is_short() => FEWEST_LINK_ROWS,
            _ if size.is_tall() => 10,
            _ => 5,
        };
        ROWS_OF_WORDS + u16::from(disks.get()).clamp(FEWEST_LINK_ROWS, most_links)
    }

    /// The words before the links, and after them.
    fn words(&self, area: Rect) -> [Text<'static>; 2] {
        let look = self.ui.look;
        let best = self.chain.next_move();
        let mut opening = self.verdict.clone();
        if let Some(rule) = &self.rule {
            opening = then(opening, rule.clone());
        }
        let (lead_in, tense) = match self.is_past {
            true => ("Here is how it stood:", "was"),
            false => ("Work down from the largest:", "is"),
        };
        let conclusions = [format!("So the way {tense} clear for "), "Best move: ".into()];
        let conclusion =
            first_fitting(area.width, conclusions.map(|so| line![so, look.strong(best), "."]));
        let introduction = match then(opening.clone(), lead_in) {
            both if width_of(&both) <= area.width => text![both],
            _ => text![opening.clone(), lead_in],
        };
        let in_full = [introduction, conclusion.into()];
        let rows: u16 =
            in_full.iter().map(|text| rows_of(&wrapped(text.clone()), area.width)).sum();
        let link_rows = u16::from(self.chain.disk_count().get()).min(FEWEST_LINK_ROWS + 1);
        if rows + link_rows <= area.height {
            return in_full;
        }
        if self.rule.is_none() {
            let Move { disk, from, to } = best;
            let answers = [format!("{best}."), format!("disk {disk}, {from} to {to}.")];
            let with = |answer| then(opening.clone(), "Best: ") + look.strong(answer);
            opening = first_fitting(area.width, answers.map(with));
        }
        [opening.into(), Text::default()]
    }
}

impl Widget for Reason<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let words = self.words(area);
        // No narrower than the links may be, so that the block does not shift from move to move.
        let widest = words
            .iter()
            .flat_map(|text| &text.lines)
            .map(width_of)
            .fold(links::ROOM_FOR_SENTENCES, u16::max);
        let column = area.centered_horizontally(Constraint::Max(widest));
        let [opening, conclusion] = words.map(wrapped);
        let [above, below] = [&opening, &conclusion].map(|words| rows_of(words, column.width));
        let room = area.height.saturating_sub(above + below);
        let links = Text::from(links::lines(self.ui.look, &self.chain, column.width, room));
        let [top, middle, bottom] =
            vertical![==above, ==links.height() as u16, ==below].areas(column);

        Clear.render(area, buffer);
        opening.render(top, buffer);
        links.render(middle, buffer);
        conclusion.render(bottom, buffer);
    }
}

/// Adds a sentence to a line that may be empty.
fn then(line: Line<'static>, sentence: impl Into<String>) -> Line<'static> {
    let gap = if line.width() == 0 { "" } else { " " };
    line + Span::raw(gap.to_owned() + &sentence.into())
}
