//! The panel that says why the next move is right.

mod bits;
mod map;
mod parity;
mod recursion;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders};

use super::Canvas;
use super::look::Role;
use super::text::{first_fitting, take_bottom, take_right, take_top, wrap_all};
use crate::app::{Action, Explanation};
use crate::coach::{Goals, Stage};
use crate::puzzle::{DiskCount, Move, Position, Puzzle};
use crate::solver::{Plan, Transfer};
use crate::words::tower;
pub use bits::counter;

/// What is being explained.
pub enum Subject<'a> {
    Solution {
        plan: &'a Plan,
        made: u64,
    },
    /// Somebody's own moves, which have led to `now`.
    Moves {
        puzzle: Puzzle,
        made: &'a [Move],
        now: Position,
    },
}

impl Subject<'_> {
    fn remaining(&self) -> Puzzle {
        match *self {
            Self::Solution { plan, made } => {
                plan.puzzle().starting_at(plan.position_after(made).unwrap_or(plan.puzzle().goal()))
            }
            Self::Moves { puzzle, now, .. } => puzzle.starting_at(now),
        }
    }

    fn stage(&self) -> Option<Stage> {
        match *self {
            Self::Solution { plan, made } => Stage::after(plan, made),
            Self::Moves { .. } => None,
        }
    }
}

pub fn fits_beside(area: Rect) -> bool {
    area.width >= 138
}

/// Takes the panel's share of `area`: beside the board where there is room, or else under it.
pub fn make_room(area: &mut Rect, shown: Explanation, disks: DiskCount) -> Rect {
    if fits_beside(*area) {
        let mut panel = take_right(area, 76);
        (panel.x, panel.width) = (panel.x + 2, panel.width - 2);
        let spare = if shown == Explanation::Map {
            0
        } else {
            panel.height.saturating_sub(u16::from(disks.get()).max(14) + 12)
        };
        return panel.inner(Margin::new(0, spare / 2));
    }
    let wanted = match shown {
        Explanation::Map => 10.max(area.height * 2 / 5),
        Explanation::Bits if disks.get() > 13 => 8.max(area.height / 3),
        _ => 7.max(area.height / 3),
    };
    take_bottom(area, wanted.min(area.height.saturating_sub(9)).max(5))
}

pub fn draw(
    canvas: &mut Canvas,
    subject: &Subject,
    shown: Explanation,
    choices: &[Explanation],
    choose: fn(Explanation) -> Action,
    area: Rect,
) {
    let look = canvas.look;
    let inside = frame(canvas, shown, choices, choose, area);
    let remaining = subject.remaining();
    let lines = match (shown, subject.stage(), Goals::of(remaining)) {
        (Explanation::Map, ..) => return map::draw(canvas, subject, inside),
        (Explanation::Bits, Some(stage), _) => {
            bits::lines(look, &stage, remaining.disk_count(), inside)
        }
        (Explanation::OddAndEven, Some(stage), _) => {
            parity::lines(look, &stage, remaining.start(), inside)
        }
        (_, _, Some(goals)) => recursion::lines(look, &goals, remaining.disk_count(), inside),
        (_, _, None) => vec![look.muted("Every disk is home. Step back to see why.").into()],
    };
    // A sentence is shown whole or not at all.
    let mut rest = inside;
    for line in lines {
        let rows = wrap_all([line], inside.width);
        if rows.len() > rest.height.into() {
            break;
        }
        canvas.lines(take_top(&mut rest, rows.len() as u16), &rows);
    }
}

/// Draws a box with the choices along its top, and returns the inside.
fn frame(
    canvas: &mut Canvas,
    shown: Explanation,
    choices: &[Explanation],
    choose: fn(Explanation) -> Action,
    area: Rect,
) -> Rect {
    let look = canvas.look;
    let is_cramped = area.height < 7;
    let borders = if is_cramped { Borders::TOP } else { Borders::ALL };
    let block = Block::new()
        .borders(borders)
        .border_type(BorderType::Rounded)
        .border_style(look.style(Role::Frame));
    let inside = block.inner(area).inner(Margin::new(u16::from(!is_cramped), 0));
    canvas.render(area, block);
    let mut title = Rect { height: area.height.min(1), ..area }
        .inner(Margin::new(u16::from(!is_cramped) * 2, 0));
    for &choice in choices {
        let role = if choice == shown { Role::Highlight } else { Role::Muted };
        let place = canvas.put(&mut title, look.span(role, format!(" {choice} ")));
        canvas.button(place, choose(choice));
    }
    inside
}

/// Says which tower the moves are counted for, where that is not simply the whole puzzle.
fn piece(stage: &Stage, width: u16) -> Option<Line<'static>> {
    let Transfer { disks, from, to } = stage.tower;
    let (largest, disks) = (disks.largest(), tower(disks));
    let wordings = match (stage.whole, stage.alone) {
        (true, _) => return None,
        (_, true) => [
            format!(
                "Disk {largest} moves by itself, just as it would halfway through moving {disks}."
            ),
            format!("As if halfway through {disks}:"),
        ],
        (_, false) => [
            format!("This stretch takes {disks} from {from} to {to}, and counts its moves from 1."),
            format!("Counting for {disks}, {from} to {to}:"),
        ],
    };
    Some(first_fitting(width, wordings.map(Line::from)))
}
