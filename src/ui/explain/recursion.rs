//! The stack of open goals.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};

use crate::coach::Goals;
use crate::puzzle::{DiskCount, Move};
use crate::ui::Look;
use crate::ui::text::first_fitting;
use crate::words::{span, tower};

/// The words point at the board only if the sub-tower `is_marked` there.
pub fn lines(
    look: &Look,
    goals: &Goals,
    disks: DiskCount,
    is_marked: bool,
    area: Rect,
) -> Vec<Line<'static>> {
    let (stack, rows) = (goals.stack(), usize::from(area.height).max(3));
    let indent =
        |depth: usize| " ".repeat(depth.min(usize::from(area.width.saturating_sub(38) / 3)));
    let entry = |depth: usize, goal: Move| {
        let aim = format!("disk {} to {}", goal.disk, goal.to);
        let line = line![indent(depth), look.chip(goal.disk, disks, " "), " "];
        let (line, remark) = match Goals::needs(goal).filter(|_| goal != goals.next_move()) {
            Some(sub) => {
                let line = line
                    + Span::raw(format!("{aim} needs {} on {}", span(1, sub.disks.get()), sub.to));
                (line, if is_marked && Some(goal) == goals.waiting() { "  ◀ marked" } else { "" })
            }
            None => (line + look.strong(format!("{aim} is free to go")), ""),
        };
        let stopover = if goals.is_stopover(goal) { "  (a stopover: it moves twice)" } else { "" };
        let marked = line.clone() + look.accent(remark);
        first_fitting(area.width, [marked.clone() + look.muted(stopover), marked, line])
    };

    // Too deep a stack keeps its largest goal and those nearest the next move.
    let hidden = if stack.len() > rows { stack.len() - rows + 1 } else { 0 };
    let mut lines = vec![entry(0, stack[0])];
    if hidden > 0 {
        lines.push(look.muted(format!("{}  and {hidden} more goals, down to", indent(1))).into());
    }
    let depth = lines.len();
    lines.extend(stack[1 + hidden..].iter().zip(depth..).map(|(&goal, depth)| entry(depth, goal)));
    if let Some(sub) = goals.sub_tower().filter(|_| is_marked) {
        if lines.len() + 2 <= rows {
            lines.push(line![]);
        }
        lines.push(
            look.muted(format!("Marked: {}, gathering on {}.", tower(sub.disks), sub.to)).into(),
        );
    }
    lines
}
