//! The source code of the recursive function, with a mark at the statement being run.

use itertools::Itertools;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use crate::coach::{Call, Doing};
use crate::puzzle::Rules;
use crate::widgets::Look;

/// One row of a listing: its indent level and its statements.
type Row = (usize, &'static [&'static str]);

const ONE_BRANCH: &[Row] = &[
    (0, &["def hanoi(n, source, goal, spare):"]),
    (1, &["if n == 0: return"]),
    (1, &["hanoi(n - 1, source, spare, goal)"]),
    (1, &["move(n, source, goal)"]),
    (1, &["hanoi(n - 1, spare, goal, source)"]),
];
const TWO_BRANCHES: &[Row] = &[
    (0, &["def hanoi(n, x, y, z):  # x to y"]),
    (1, &["if n == 0: return"]),
    (1, &["if is_open(x, y):"]),
    (2, &["hanoi(n-1,x,z,y)", "move(n,x,y)", "hanoi(n-1,z,y,x)"]),
    (1, &["else:"]),
    (2, &["hanoi(n-1,x,y,z)", "move(n,x,z)", "hanoi(n-1,y,x,z)"]),
    (2, &["move(n,z,y)", "hanoi(n-1,x,y,z)"]),
];
const MARK: &str = "▶ ";
const INDENT: &str = "  ";
const BETWEEN_STATEMENTS: &str = "; ";

pub struct Listing {
    rules: Rules,
    rows: Vec<Row>,
}

impl Listing {
    pub fn packed(rules: Rules) -> Self {
        Self { rules, rows: if rules.are_all_open() { ONE_BRANCH } else { TWO_BRANCHES }.into() }
    }

    pub fn spread(rules: Rules) -> Self {
        let apart = |(depth, statements): Row| {
            statements.chunks(1).map(move |statement| (depth, statement))
        };
        Self { rules, rows: Self::packed(rules).rows.into_iter().flat_map(apart).collect() }
    }

    pub fn size(&self) -> Size {
        let width = |&(depth, statements): &Row| {
            (1 + depth) * INDENT.len() + statements.join(BETWEEN_STATEMENTS).len()
        };
        Size::new(self.rows.iter().map(width).max().unwrap_or(0) as u16, self.rows.len() as u16)
    }

    /// At most `rows` lines of the listing, scrolled to show the statement that `call` is at.
    pub fn text(&self, look: &Look, call: Call, rows: u16) -> Text<'static> {
        let current = self.statement_of(call);
        let (mut lines, mut first, mut marked_row) = (Vec::new(), 0, 0);
        for &(depth, statements) in &self.rows {
            let is_marked = (first..first + statements.len()).contains(&current);
            // If a row has several statements, underline the current one, so that colour is not the
            // only cue.
            let span = |(&code, index)| match statements.len() {
                _ if index != current => Span::raw(code),
                1 => look.accent(code),
                _ => look.accent(code).underlined(),
            };
            let mut line = Line::from(look.accent(format!(
                "{}{}",
                if is_marked { MARK } else { INDENT },
                INDENT.repeat(depth)
            )));
            line.extend(Itertools::intersperse(
                statements.iter().zip(first..).map(span),
                BETWEEN_STATEMENTS.into(),
            ));
            marked_row = if is_marked { lines.len() } else { marked_row };
            lines.push(line);
            first += statements.len();
        }
        let rows = usize::from(rows.max(1));
        let mut lines = lines.split_off((marked_row + 1).saturating_sub(rows));
        if rows > 1 && lines.len() > rows {
            lines[rows - 1].push_span(look.muted(" …"));
        }
        lines.into()
    }

    /// The index of the statement that `call` is at, counting from 0 through the whole listing.
    fn statement_of(&self, Call { height, source, goal, doing }: Call) -> usize {
        let (first, last) = match self.rules {
            rules if rules.are_all_open() => (2, 4),
            rules if rules.is_open(source, goal) => (3, 5),
            _ => (7, 11),
        };
        match doing {
            Doing::Starting => 0,
            Doing::Returning if height == 0 => 1,
            Doing::Clearing => first,
            Doing::Moving(step) if step.from == source => first + 1,
            Doing::Crossing => first + 2,
            Doing::Moving(_) => first + 3,
            Doing::Stacking | Doing::Returning => last,
        }
    }
}
