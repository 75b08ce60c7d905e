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
const LISTING_WIDTH: u16 = 37;
/// A deeper stack shows its innermost calls, and counts the rest.
const MOST_STACK_ROWS: u16 = 10;
/// Two headings, three gaps and the count.
const ROWS_BETWEEN: u16 = 6;
/// Room for a call, and for a word on what it is doing.
const LEAST_STACK_WIDTH: u16 = 30;
/// Room to indent the calls too, and to say more.
const FULL_STACK_WIDTH: u16 = 60;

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
    LISTING_ROWS + stack_rows(disks) + CallTree::rows_for(disks) + ROWS_BETWEEN
}

fn stack_rows(disks: DiskCount) -> u16 {
    MOST_STACK_ROWS.min(u16::from(disks.get()) + 1)
}

impl Widget for CodeView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height >= rows_for(self.disks) {
            self.render_in_full(area, buffer);
        } else {
            self.render_close(area, buffer);
        }
    }
}

impl CodeView<'_> {
    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let tree_rows = CallTree::rows_for(self.disks);
        let [listing, remark, heading, stack, _, tree_heading, tree, _, count] =
            vertical![==LISTING_ROWS, ==1, ==1, *=1, ==1, ==1, ==tree_rows, ==1, ==1].areas(area);

        self.listing(LISTING_ROWS).render(listing, buffer);
        self.remark.clone().render(remark, buffer);
        look.muted("Call stack").render(heading, buffer);
        self.stack(stack).render(stack, buffer);
        look.muted("Every call, in the order of its move").render(tree_heading, buffer);
        self.tree().render(tree, buffer);
        self.count(area.width).render(count, buffer);
    }

    /// Without headings, and with the stack beside the listing if it fits there. The listing shrinks
    /// to its current line before the stack does, and the tree gets what is left.
    fn render_close(&self, area: Rect, buffer: &mut Buffer) {
        let is_beside = area.width > LISTING_WIDTH + LEAST_STACK_WIDTH;
        let remark_rows = u16::from(self.remark.is_some() && area.height > LISTING_ROWS + 1);
        let room = area.height.saturating_sub(remark_rows + 1);
        let with_tree = room.saturating_sub(CallTree::rows_for(self.disks));
        let top_rows =
            with_tree.max(if is_beside { LISTING_ROWS } else { LISTING_ROWS + 3 }).min(room);
        let [remark, top, tree, count] = vertical![==remark_rows, ==top_rows, *=1, ==1].areas(area);
        let [listing, stack] = match top.height {
            _ if is_beside => horizontal![==LISTING_WIDTH, *=1].spacing(1).areas(top),
            rows if rows >= LISTING_ROWS + 2 => vertical![==LISTING_ROWS, *=1].areas(top),
            _ => vertical![==1, *=1].areas(top),
        };

        self.remark.clone().render(remark, buffer);
        self.listing(listing.height).render(listing, buffer);
        self.stack(stack).render(stack, buffer);
        self.tree().render(tree, buffer);
        self.count(area.width).render(count, buffer);
    }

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
        let disks = self.step.tower.disks;
        let moves = self.step.tower.distance();
        let start = format!("T({disks}) = 2 T({}) + 1", disks.get() - 1);
        let half = grouped(moves / 2);
        let total = grouped(moves);
        let wordings = [
            format!(
                "T(n) = 2 T(n-1) + 1, so {start} = 2 × {half} + 1 = {}",
                counted(moves, "move")
            ),
            format!("T(n) = 2 T(n-1) + 1, so {start} = {total}"),
            format!("{start} = {total}"),
            format!("{start} = 2^{disks} - 1"),
        ];
        first_fitting(width, wordings.map(Line::from))
    }
}
