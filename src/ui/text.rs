//! Fitting words into the room there is.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, StyledGrapheme};

/// Cuts `rows` off the bottom of `area`, or as many as it has.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect { x: area.right(), width, ..*area }
}

/// The middle of `area`, at most `columns` wide.
pub fn centered(area: Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

pub fn width_of(line: &Line) -> u16 {
    u16::try_from(line.width()).unwrap_or(u16::MAX)
}

/// The first wording that fits, or else the last.
pub fn first_fitting<const N: usize>(width: u16, wordings: [Line<'static>; N]) -> Line<'static> {
    let at = wordings.iter().position(|line| width_of(line) <= width).unwrap_or(N - 1);
    wordings.into_iter().nth(at).unwrap_or_default()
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

/// Breaks `line` at spaces, and inside words that are wider than a whole row. Unlike a
/// `Paragraph`, this tells the layout how many rows it needs.
pub fn wrap(line: Line<'static>, width: u16) -> Vec<Line<'static>> {
    let width = usize::from(width.max(1));
    if line.width() <= width {
        return vec![line];
    }
    let letters: Vec<_> = line.styled_graphemes(line.style).collect();
    let (mut rows, mut rest) = (Vec::new(), &letters[..]);
    while !rest.is_empty() {
        let mut used = 0;
        let fitting = rest.iter().take_while(|letter| {
            used += Span::raw(letter.symbol).width();
            used <= width
        });
        let end = match fitting.count().max(1) {
            all if all == rest.len() => all,
            most => {
                rest[1..=most].iter().rposition(|it| it.symbol == " ").map_or(most, |at| at + 1)
            }
        };
        let runs = rest[..end].chunk_by(|one, other| one.style == other.style);
        let span = |run: &[StyledGrapheme]| {
            Span::styled(run.iter().map(|letter| letter.symbol).collect::<String>(), run[0].style)
        };
        rows.push(runs.map(span).collect());
        rest = &rest[end + rest[end..].iter().take_while(|it| it.symbol == " ").count()..];
    }
    rows
}

pub fn wrap_all(lines: impl IntoIterator<Item = Line<'static>>, width: u16) -> Vec<Line<'static>> {
    lines.into_iter().flat_map(|line| wrap(line, width)).collect()
}

/// The ASCII stand-in for a symbol of the same width.
pub fn ascii_for(symbol: &str) -> &'static str {
    match symbol {
        "→" | "▸" | "›" => ">",
        "←" | "◂" => "<",
        "↑" => "^",
        "↓" | "▼" => "v",
        "─" => "-",
        "━" => "=",
        "│" => "|",
        "╭" | "╮" | "╰" | "╯" => "+",
        "·" | "…" => ".",
        "✓" => "x",
        "●" => "@",
        "▁" | "▂" | "▃" => "_",
        "▄" | "▅" | "▆" | "▇" | "█" => "#",
        _ => "?",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_no_letter() {
        let rows = |text: &'static str| -> Vec<String> {
            wrap(text.into(), 7).iter().map(Line::to_string).collect()
        };
        assert_eq!(rows("one two three"), ["one two", "three"]);
        assert_eq!(rows("to AAAAAAAAA."), ["to", "AAAAAAA", "AA."]);
        assert_eq!(rows("塔塔塔塔塔"), ["塔塔塔", "塔塔"]);
    }
}
