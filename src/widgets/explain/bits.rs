//! The Bits panel: the loop that solves a tower by counting in binary, with this move's numbers beside
//! it. Further pages say why it works.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::coach::{BitsPage, Stage};
use crate::humanize::grouped;
use crate::puzzle::{DiskCount, Move};
use crate::text::{LOOP, bits_idea, loop_terms, rod_names};
use crate::widgets::{Look, first_fitting, most_needed, rows_of, wrapped};

/// The rows needed to show any page of the panel in full.
pub const ROWS: u16 = 7;
/// The width of the code column: the loop's longest line, and a gap.
const CODE_WIDTH: usize = 35;
/// The most bits shown. A longer number is cut to those around the moving disk's bit.
const MOST_BITS: u8 = 17;
/// The most bits that are shown with spaces between them.
const MOST_SPACED_BITS: u8 = 9;

/// A row's priority. A panel that is short of rows drops `Gap` rows first, then `Detail` rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Gist,
    Detail,
    Gap,
}

type Rows = Vec<(Need, Line<'static>)>;

pub struct BitsView<'a> {
    pub look: &'a Look,
    pub stage: Stage,
    /// How many disks the board has, which decides their colours.
    pub disks: DiskCount,
    pub page: BitsPage,
    /// A line under the loop, which says that the puzzle is solved or, if the solution moves several
    /// towers, which one is moving.
    pub remark: Option<Line<'static>>,
}

impl Widget for BitsView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = match bits_idea(self.page) {
            Some((question, answers)) => self.idea(question, answers, area),
            None => self.the_loop(area.width),
        };
        most_needed(rows, area.width, area.height).render(area, buffer);
    }
}

impl BitsView<'_> {
    fn the_loop(&self, width: u16) -> Rows {
        let look = self.look;
        let Stage { tower, formula, .. } = self.stage;
        let Move { disk, from, to } = formula.result();
        let count = look.strong(format!("m = {}", grouped(formula.m)));
        let first = first_fitting(
            width,
            [
                line![
                    format!("{:CODE_WIDTH$}", LOOP[0]),
                    format!("n = {} disks, ", tower.disks),
                    count.clone()
                ],
                line![
                    format!("{:CODE_WIDTH$}", LOOP[0]),
                    format!("n = {}, ", tower.disks),
                    count.clone()
                ],
                line![LOOP[0], "  ", count],
                line![LOOP[0]],
            ],
        );
        let rest = [
            self.worked(LOOP[1], formula.m.into(), None, format!("disk {disk}"), width),
            self.worked(LOOP[2], formula.source().into(), Some("from"), from.to_string(), width),
            self.worked(LOOP[3], formula.target(), Some("to"), to.to_string(), width),
        ];
        let mut rows: Rows = [first].into_iter().chain(rest).map(|row| (Need::Gist, row)).collect();
        rows.push((Need::Gap, line![]));
        rows.push((Need::Gist, look.fitting(width, rod_names(tower))));
        rows.push((Need::Detail, look.fitting(width, loop_terms())));
        rows.extend(self.remark.clone().map(|remark| (Need::Detail, remark)));
        rows
    }

    fn idea(&self, question: &str, [at_length, in_short]: [&'static str; 2], area: Rect) -> Rows {
        let pages = format!("  {} of {}", self.page as usize, BitsPage::VARIANTS.len() - 1);
        let fits = rows_of(&wrapped(at_length), area.width) < area.height.min(ROWS - 2);
        let mut rows = vec![
            (Need::Gist, line![self.look.strong(question), self.look.muted(pages)]),
            (Need::Gist, line![if fits { at_length } else { in_short }]),
            (Need::Gap, line![]),
        ];
        rows.extend(
            self.example(area.width).into_iter().filter(|_| fits).map(|row| (Need::Detail, row)),
        );
        rows
    }

    fn example(&self, width: u16) -> [Line<'static>; 2] {
        let formula = self.stage.formula;
        let Move { disk, from, to } = formula.result();
        let number =
            |name, value, result: &str| self.worked(name, value, None, result.into(), width);
        let table = |name: &str, values: [u32; 6]| {
            line![
                self.look.muted(format!("{name:<13}")),
                values.map(|value| format!("{value:>4}")).concat()
            ]
        };
        let (m, target) = (u128::from(formula.m), formula.target());
        match self.page {
            BitsPage::Loop | BitsPage::Disk => {
                [number("m - 1", m - 1, ""), number("m", m, &format!("disk {disk}"))]
            }
            BitsPage::Circle => {
                let counts = [0, 2, 4, 6, 8, 10];
                [table("after move", counts), table("disk 1 is on", counts.map(|count| count % 3))]
            }
            BitsPage::Source => [
                number("m", m, ""),
                self.worked(
                    "m & (m-1)",
                    formula.source().into(),
                    Some("from"),
                    from.to_string(),
                    width,
                ),
            ],
            BitsPage::Target => [
                number("m | (m-1)", target - 1, ""),
                self.worked("(m | (m-1)) + 1", target, Some("to"), to.to_string(), width),
            ],
            BitsPage::Parity => {
                let sizes = [1, 2, 3, 4, 5, 6];
                [table("n", sizes), table("2**n % 3", sizes.map(|n| 2_u32.pow(n) % 3))]
            }
        }
    }

    /// A row that shows `code`, its `value` in binary, and `result`. With a `preposition` such as "from",
    /// `result` is the rod that `value % 3` selects: `m & (m-1)   0 1 0 0   4 % 3 = 1  from B`.
    fn worked(
        &self,
        code: &str,
        value: u128,
        preposition: Option<&str>,
        result: String,
        width: u16,
    ) -> Line<'static> {
        let look = self.look;
        let column = if self.page == BitsPage::Loop { CODE_WIDTH } else { CODE_WIDTH / 2 };
        let decimal = if value < 1000 { format!("{value:>3}") } else { "  …".into() };
        let outcome = match preposition {
            Some(word) => line![
                format!("{decimal} % 3 = {}  ", value % 3),
                look.strong(format!("{word} {result}"))
            ],
            None => line![format!("{decimal:<13}"), look.strong(&result)],
        };
        let mut in_full = line![format!("{code:column$}")];
        in_full.extend(self.bits(value, preposition.is_none() && !result.is_empty()));
        in_full.push_span(" ");
        in_full.extend(outcome);
        let remainder = preposition.map_or(String::new(), |_| format!("{} ", value % 3));
        first_fitting(
            width,
            [in_full, line![code.to_owned(), "  ", look.muted(remainder), look.strong(result)]],
        )
    }

    /// `value` in binary. If `is_lit`, the moving disk's bit has that disk's colour. There is one more
    /// bit than there are disks, as `(m | (m-1)) + 1` can carry into it.
    fn bits(&self, value: u128, is_lit: bool) -> impl Iterator<Item = Span<'static>> {
        let look = self.look;
        let disk = self.stage.formula.result().disk;
        let all = self.stage.tower.disks.get() + 1;
        let shown = all.min(MOST_BITS);
        let low = (disk.number() - 1).saturating_sub(shown / 2).min(all - shown);
        let gap = if all <= MOST_SPACED_BITS { " " } else { "" };
        let digit = move |bit: u8| match value >> bit & 1 {
            _ if bit == low && low > 0 || bit + 1 == low + shown && bit + 1 < all => {
                look.muted("…")
            }
            0 if bit + 1 == all => " ".into(),
            0 => look.muted(0),
            _ if is_lit && bit + 1 == disk.number() => look.chip(disk, self.disks, 1),
            _ => "1".into(),
        };
        (low..low + shown).rev().flat_map(move |bit| [digit(bit), gap.into()])
    }
}
