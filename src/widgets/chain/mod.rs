//! Draws a chain: the reason that a move is best, as one step (a link) for each disk. Used by hints,
//! the coach, drills, lessons, the review and the Recursion panel.

mod links;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{text, vertical};
use ratatui::text::Text;
use ratatui::widgets::{Clear, Widget};

use crate::puzzle::DiskCount;
use crate::text::Reasoning;
use crate::widgets::{SizeClass, Ui, rows_of, width_of, wrapped};

/// The rows of text around the links: an opening line above and a conclusion below.
const ROWS_OF_WORDS: u16 = 2;
/// The fewest rows for the links: one for the first, one to sum up the middle, one for the last.
const FEWEST_LINK_ROWS: u16 = 3;

/// The rows to reserve under a board to explain a move. With few disks, this includes a blank row above
/// and below the links.
pub fn chain_rows(size: SizeClass, disks: DiskCount) -> u16 {
    let has_gaps = !size.is_tall() && u16::from(disks.get()) <= FEWEST_LINK_ROWS;
    least_chain_rows(size, disks) + 2 * size.gap() * u16::from(has_gaps)
}

/// `chain_rows` without the blank rows added for few disks, for when other text needs the room.
pub fn least_chain_rows(size: SizeClass, disks: DiskCount) -> u16 {
    let most_links = match size {
        _ if size.is_short() => FEWEST_LINK_ROWS,
        _ if size.is_tall() => 10,
        _ => 5,
    };
    let gaps = 2 * u16::from(size.is_tall());
    ROWS_OF_WORDS + gaps + u16::from(disks.get()).clamp(FEWEST_LINK_ROWS, most_links)
}

pub struct ChainView<'a> {
    pub ui: &'a Ui<'a>,
    pub reasoning: &'a Reasoning,
}

impl Widget for ChainView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let words = self.words(area);
        let widest = words
            .iter()
            .flat_map(|text| &text.lines)
            .map(width_of)
            .fold(links::width(self.ui.look, self.reasoning), u16::max);
        let column = area.centered_horizontally(Constraint::Max(widest));
        let [opening, conclusion] = words.map(wrapped);
        let [above, below] = [&opening, &conclusion].map(|words| rows_of(words, column.width));
        let room = area.height.saturating_sub(above + below);
        let links = Text::from(links::lines(self.ui.look, self.reasoning, column.width, room));
        let rows = links.height() as u16;
        let [gap_above, gap_below] = [2, 1].map(|needed| u16::from(room >= rows + needed));
        let [top, _, middle, _, bottom] =
            vertical![==above, ==gap_above, ==rows, ==gap_below, ==below].areas(column);

        Clear.render(area, buffer);
        opening.render(top, buffer);
        links.render(middle, buffer);
        conclusion.render(bottom, buffer);
    }
}

impl ChainView<'_> {
    /// The words before the links, and after them.
    fn words(&self, area: Rect) -> [Text<'static>; 2] {
        let (look, reasoning) = (self.ui.look, self.reasoning);
        let opening = look.line(reasoning.opening());
        let introduction = match look.line(reasoning.opening().then(Some(reasoning.lead_in()))) {
            both if width_of(&both) <= area.width => text![both],
            _ => text![opening.clone(), reasoning.lead_in()],
        };
        let in_full = [introduction, look.fitting(area.width, reasoning.conclusion()).into()];
        let rows: u16 =
            in_full.iter().map(|text| rows_of(&wrapped(text.clone()), area.width)).sum();
        let link_rows = u16::from(reasoning.chain.disk_count().get()).min(FEWEST_LINK_ROWS + 1);
        match reasoning.short_cut {
            _ if rows + link_rows <= area.height => in_full,
            Some(_) => [opening.into(), Text::default()],
            None => [look.fitting(area.width, reasoning.summary()).into(), Text::default()],
        }
    }
}
