//! The recursive function at work: its lines, its stack, the tree of its calls, and their count.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::tree::CallTree;
use crate::coach::{Call, CallStep, Doing};
use crate::puzzle::{Disk, DiskCount};
use crate::sentences::call_doing;
use crate::ui::Look;
use crate::ui::text::first_fitting;
use crate::words::{counted, grouped};

const LISTING: [&str; 5] = [
    "def hanoi(n, source, goal, spare):",
    "  if n == 0: return",
    "  hanoi(n - 1, source, spare, goal)",
    "  move(n, source, goal)",
    "  hanoi(n - 1, spare, goal, source)",
];
const LISTING_ROWS: u16 = LISTING.len() as u16;
/// With a gap before the stack.
const LISTING_WIDTH: u16 = 42;
/// The listing, a gap and the count.
pub const LEAST_ROWS: u16 = LISTING_ROWS + 2;
/// A deeper stack shows its innermost calls, and counts the rest.
const MOST_STACK_ROWS: u16 = 10;
/// Room for a call, and for a word on what it is doing.
const LEAST_STACK_WIDTH: u16 = 30;
/// Room to indent the calls too, and to say more.
const FULL_STACK_WIDTH: u16 = 60;

/// A count too long for this is on the timeline already.
const WIDEST_COUNT: u16 = 78;

pub struct CodeView<'a> {
    pub look: &'a Look,
    pub step: CallStep,
    /// Those on the board, which may be more than the call moves.
    pub disks: DiskCount,
    /// Which part of a scramble this is.
    pub remark: Option<Line<'static>>,
}

/// The rows in which everything has a place of its own.
pub fn rows_for(disks: DiskCount) -> u16 {
    LEAST_ROWS + tree_rows(disks) + 1 + stack_rows(disks)
}

fn stack_rows(disks: DiskCount) -> u16 {
    MOST_STACK_ROWS.min(u16::from(disks.get()) + 1)
}

/// The same with the stack beside the listing.
pub fn rows_side_by_side(disks: DiskCount) -> u16 {
    (LEAST_ROWS + tree_rows(disks)).max(stack_rows(disks) + 2)
}

/// With its heading, and a gap above that.
fn tree_rows(disks: DiskCount) -> u16 {
    CallTree::size_for(disks).map_or(0, |size| 2 + size.height)
}

impl Widget for CodeView<'_> {
    /// Short of room, the stack goes beside the listing, then the tree goes, and last the listing
    /// shrinks to its current line.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let has_tree = area.height >= rows_side_by_side(self.disks)
            && CallTree::size_for(self.disks).is_some_and(|size| size.width <= area.width);
        let tree_rows = if has_tree { tree_rows(self.disks) } else { 0 };
        let remark_rows = u16::from(area.height >= LEAST_ROWS);
        let [top, calls, remark, count] =
            vertical![*=1, ==tree_rows, ==remark_rows, ==1].areas(area);
        let [listing, stack] = match top.height {
            _ if area.height >= rows_for(self.disks) => {
                vertical![==LISTING_ROWS, *=1].spacing(1).areas(top)
            }
            _ if area.width >= LISTING_WIDTH + LEAST_STACK_WIDTH => {
                horizontal![==LISTING_WIDTH, *=1].areas(top)
            }
            rows if rows >= LISTING_ROWS + 2 => vertical![==LISTING_ROWS, *=1].areas(top),
            _ => vertical![==1, *=1].areas(top),
        };
        let [_, heading, tree] = vertical![==1, ==1, *=1].areas(calls);

        self.listing(listing.height).render(listing, buffer);
        self.stack(stack).render(stack, buffer);
        if has_tree {
            look.muted("Every call, in the order of its move").render(heading, buffer);
            self.tree().render(tree, buffer);
        }
        self.remark.clone().render(remark, buffer);
        self.count(area.width).render(count, buffer);
    }
}

impl CodeView<'_> {
    fn tree(&self) -> CallTree<'_> {
        CallTree { look: self.look, step: self.step, disks: self.disks }
    }

    /// As many lines as `rows`, among them the current one.
    fn listing(&self, rows: u16) -> Text<'static> {
        let current = match self.step.doing {
            Doing::Starting => 0,
            Doing::Returning if self.step.height == 0 => 1,
            Doing::Clearing => 2,
            Doing::Moving => 3,
            Doing::Stacking | Doing::Returning => 4,
        };
        let row = |(index, code): (usize, &str)| match index == current {
            true => Line::from(self.look.accent(format!("▶ {code}"))),
            false => Line::from(format!("  {code}")),
        };
        LISTING
            .into_iter()
            .enumerate()
            .skip((current + 1).saturating_sub(rows.into()))
            .map(row)
            .collect()
    }

    fn stack(&self, area: Rect) -> Text<'static> {
        let calls = self.step.stack();
        let rows = usize::from(area.height);
        let hidden =
            if calls.len() > rows { calls.len() - rows.saturating_sub(1).max(1) } else { 0 };
        let outer = (hidden > 0 && rows > 1).then(|| {
            self.look.muted(format!("… {} outside", counted(hidden as u64, "call"))).into()
        });
        let shown = calls[hidden..].iter().enumerate();
        outer
            .into_iter()
            .chain(shown.map(|(depth, &call)| self.frame(call, depth, area.width)))
            .collect()
    }

    fn frame(&self, call: Call, depth: usize, width: u16) -> Line<'static> {
        let look = self.look;
        let is_full = width >= FULL_STACK_WIDTH;
        let [long, short] = call_doing(call);
        let (indent, column) = if is_full {
            (depth, (20 + usize::from(MOST_STACK_ROWS)).saturating_sub(depth))
        } else {
            (0, 19)
        };
        let chip =
            Disk::new(call.height).map_or(Span::raw(" "), |disk| look.chip(disk, self.disks, " "));
        let name = format!("{:<column$}", call.to_string());
        let doing = if is_full { long } else { short };
        let [name, doing] = match call.height == self.step.height {
            true => [look.strong(name), look.accent(doing)],
            false => [name.into(), look.muted(doing)],
        };
        line![" ".repeat(indent), chip, " ", name, doing]
    }

    fn count(&self, width: u16) -> Line<'static> {
        let tower = self.step.tower;
        let here = format!("T({}) = {}", tower.disks, grouped(tower.distance()));
        let wordings = [
            format!("n disks take T(n) = 2 T(n-1) + 1 moves, which is 2^n - 1. So {here}."),
            "n disks take T(n) = 2 T(n-1) + 1 = 2^n - 1 moves.".into(),
            "Moves: T(n) = 2 T(n-1) + 1 = 2^n - 1".into(),
        ];
        first_fitting(width.min(WIDEST_COUNT), wordings.map(Line::from))
    }
}
