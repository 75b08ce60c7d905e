//! Helpers that fit text into a given width or number of rows.

use itertools::Itertools;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Wrap};

pub fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

pub fn rows_of(paragraph: &Paragraph, width: u16) -> u16 {
    u16::try_from(paragraph.line_count(width)).unwrap_or(u16::MAX)
}

pub fn middle_for(paragraph: &Paragraph, area: Rect) -> Rect {
    area.centered_vertically(Constraint::Length(rows_of(paragraph, area.width)))
}

pub fn width_of(line: &Line) -> u16 {
    u16::try_from(line.width()).unwrap_or(u16::MAX)
}

/// The first wording that fits, or else the last.
pub fn first_fitting(
    width: u16,
    wordings: impl IntoIterator<Item = Line<'static>>,
) -> Line<'static> {
    wordings.into_iter().find_or_last(|line| width_of(line) <= width).unwrap_or_default()
}

/// Joins as many of `parts` as fit, leaving out whole parts rather than cutting one.
pub fn join_fitting(
    width: u16,
    gap: &'static str,
    parts: impl IntoIterator<Item = Line<'static>>,
) -> Line<'static> {
    let mut joined = Line::default();
    for part in parts {
        let gap = if joined.spans.is_empty() { "" } else { gap };
        if joined.width() + gap.len() + part.width() <= usize::from(width) {
            joined.push_span(gap);
            joined.extend(part);
        }
    }
    joined
}

/// As many of `lines`, from the start, as fit whole into `rows` when wrapped.
pub fn whole_lines(lines: Vec<Line<'static>>, width: u16, rows: u16) -> Paragraph<'static> {
    most_needed(lines.into_iter().enumerate().collect(), width, rows)
}

/// Keeps as many `lines` as fit into `rows`, in their original order. Each line is paired with a rank,
/// and those with the highest values are dropped first.
pub fn most_needed<N: Ord + Copy>(
    lines: Vec<(N, Line<'static>)>,
    width: u16,
    rows: u16,
) -> Paragraph<'static> {
    let mut by_need: Vec<usize> = (0..lines.len()).collect();
    by_need.sort_by_key(|&index| lines[index].0);
    let mut used = 0;
    let fits = |&index: &usize| {
        used += rows_for_line(&lines[index].1, width);
        used <= rows
    };
    let kept: Vec<usize> = by_need.into_iter().take_while(fits).collect();
    let in_order = lines.into_iter().enumerate().filter(|(index, _)| kept.contains(index));
    wrapped(in_order.map(|(_, (_, line))| line).collect::<Text>())
}

fn rows_for_line(line: &Line, width: u16) -> u16 {
    if width_of(line) <= width { 1 } else { rows_of(&wrapped(line.clone()), width) }
}
