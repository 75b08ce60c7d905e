//! The Code panel: the recursive function's listing, call stack, call tree and count of moves.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::listing::Listing;
use super::tree::CallTree;
use crate::coach::{Call, CallStep};
use crate::humanize::counted;
use crate::puzzle::{Disk, DiskCount, Puzzle};
use crate::text::{Role, call_count, call_doing};
use crate::widgets::{Look, first_fitting};

/// Under the listing: a row for a remark, and one for the count of moves.
const ROWS_UNDER: u16 = 2;
/// The most rows for the call stack. A deeper one shows its innermost calls and counts the rest.
const MOST_STACK_ROWS: u16 = 10;
/// The stack needs this width for a call, such as `hanoi(3, A, C, B)`.
const LEAST_STACK_WIDTH: u16 = 19;
/// The stack width that leaves room for a short note on what each call is doing.
const WORDED_STACK_WIDTH: u16 = 30;
/// The least and the most columns between the listing and a stack beside it.
const GAPS: RangeInclusive<u16> = 2..=5;
/// At this width or more, the stack indents its calls and describes each at greater length.
const FULL_STACK_WIDTH: u16 = 60;

/// The widest that the line counting the moves may be. A wording that exceeds this gives way to a
/// shorter one, as the playback timeline shows the total too.
const WIDEST_COUNT: u16 = 78;

pub struct CodeView<'a> {
    pub look: &'a Look,
    pub step: CallStep,
    /// The whole puzzle, which may have more disks than the outermost call moves.
    pub puzzle: Puzzle,
    /// A line under the listing that says which tower is being moved, if the solution has several.
    pub remark: Option<Line<'static>>,
}

/// The rows needed for just the listing in its shortest form, the remark and the move count.
pub fn least_rows(puzzle: Puzzle) -> u16 {
    Listing::packed(puzzle.rules()).size().height + ROWS_UNDER
}

/// The rows that the panel needs to show the listing, the stack and the tree one above another.
pub fn rows_for(puzzle: Puzzle) -> u16 {
    Listing::spread(puzzle.rules()).size().height
        + ROWS_UNDER
        + tree_rows(puzzle)
        + 1
        + stack_rows(puzzle.disk_count())
}

/// The rows that the panel needs with the stack beside the listing.
pub fn rows_side_by_side(puzzle: Puzzle) -> u16 {
    (least_rows(puzzle) + tree_rows(puzzle)).max(stack_rows(puzzle.disk_count()) + ROWS_UNDER)
}

fn stack_rows(disks: DiskCount) -> u16 {
    MOST_STACK_ROWS.min(u16::from(disks.get()) + 1)
}

/// The rows of the call tree, with its heading and a gap above. 0 if no tree is drawn.
fn tree_rows(puzzle: Puzzle) -> u16 {
    CallTree::size_for(puzzle).map_or(0, |size| 2 + size.height)
}

impl Widget for CodeView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, step, puzzle, .. } = self;
        let has_tree = area.height >= rows_side_by_side(puzzle)
            && CallTree::size_for(puzzle).is_some_and(|size| size.width <= area.width);
        let tree_rows = if has_tree { tree_rows(puzzle) } else { 0 };
        let remark_rows = u16::from(area.height >= least_rows(puzzle));
        // Drop the count of moves if the listing and the stack beside it need every row. The
        // timeline shows the count too.
        let Size { width, height } = Listing::packed(puzzle.rules()).size();
        let count_rows = u16::from(area.height != height || area.width < width + LEAST_STACK_WIDTH);
        let [top, calls, remark, count] =
            vertical![*=1, ==tree_rows, ==remark_rows, ==count_rows].areas(area);
        let (listing, [code, stack]) = self.share(top, area.height >= rows_for(puzzle));
        let [_, heading, tree] = vertical![==1, ==1, *=1].areas(calls);

        let frames = step.stack();
        frames.last().map(|&call| listing.text(look, call, code.height)).render(code, buffer);
        self.stack(&frames, stack).render(stack, buffer);
        if has_tree {
            look.muted("Every call, in the order of its move").render(heading, buffer);
            CallTree { look, step, disks: puzzle.disk_count() }.render(tree, buffer);
        }
        self.remark.render(remark, buffer);
        // Without the remark's row, the count is right under the listing, so mute it to set it apart.
        let role = if remark.is_empty() { Role::Muted } else { Role::Ordinary };
        look.fitting(
            area.width.min(WIDEST_COUNT),
            call_count(step.tower).map(|words| role.of(words)),
        )
        .render(count, buffer);
    }
}

impl CodeView<'_> {
    /// Splits `area` between the listing and the call stack. As rows run short, the stack moves beside
    /// the listing, then statements share rows, and finally only the current line is listed.
    fn share(&self, area: Rect, is_roomy: bool) -> (Listing, [Rect; 2]) {
        let [spread, packed] =
            [Listing::spread, Listing::packed].map(|form| form(self.puzzle.rules()));
        let beside = |listing: &Listing, stack_width: u16| {
            let width = listing.size().width;
            let gap =
                area.width.checked_sub(width + stack_width).filter(|gap| gap >= GAPS.start())?;
            Some(horizontal![==width, *=1].spacing(gap.min(*GAPS.end())).areas(area))
        };
        let rows = spread.size().height;
        if is_roomy {
            (spread, vertical![==rows, *=1].spacing(1).areas(area))
        } else if let Some(places) =
            beside(&packed, LEAST_STACK_WIDTH).filter(|_| area.height < rows)
        {
            (packed, places)
        } else if let Some(places) = beside(&spread, WORDED_STACK_WIDTH) {
            (spread, places)
        } else {
            (spread, vertical![==if area.height >= rows + 2 { rows } else { 1 }, *=1].areas(area))
        }
    }

    fn stack(&self, calls: &[Call], area: Rect) -> Text<'static> {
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
        let chip = Disk::new(call.height)
            .map_or(Span::raw(" "), |disk| look.chip(disk, self.puzzle.disk_count(), " "));
        let name = format!("{:<column$}", call.to_string());
        let doing = if is_full { long } else { short };
        let [name, doing] = match call.height == self.step.height {
            true => [look.strong(name), look.accent(doing)],
            false => [name.into(), look.muted(doing)],
        };
        let row = line![" ".repeat(indent), chip, " ", name];
        first_fitting(width, [row.clone() + doing, row])
    }
}
