//! Lists a solution as tower transfers and the single moves between them. The Bits and Code panels show
//! this list during such a single move, which has no binary counter or call stack.

use ratatui::macros::line;
use ratatui::text::Line;

use crate::humanize::{counted, tower};
use crate::solver::{Leg, Plan, Transfer};
use crate::widgets::{Look, first_fitting};

/// A heading, then a line for each leg of `plan`. If they need more than `rows` lines, only those
/// around the leg that is reached after `made` moves are shown.
pub fn lines(look: &Look, plan: &Plan, made: u64, width: u16, rows: u16) -> Vec<Line<'static>> {
    let starts = plan
        .legs()
        .iter()
        .scan(0, |start, leg| Some(std::mem::replace(start, *start + leg.distance())));
    let current = starts.take_while(|&start| start < made).count();
    let row = |(index, leg): (usize, &Leg)| {
        let words = match *leg {
            Leg::Single(step) => step.to_string(),
            Leg::Tower(Transfer { disks, from, to, .. }) => {
                format!("{} from {from} to {to}, {}", tower(disks), counted(leg.distance(), "move"))
            }
        };
        if index == current {
            line![look.accent(format!("▶ {words}"))]
        } else {
            line![look.muted(format!("  {words}"))]
        }
    };
    let room = usize::from(rows.saturating_sub(1));
    let first = current.saturating_sub(room / 2).min(plan.legs().len().saturating_sub(room));
    let headings = [
        "A single move between towers. Calls and counts start afresh with each:",
        "A single move between towers:",
    ];
    let heading = first_fitting(width, headings.map(Line::from));
    [heading]
        .into_iter()
        .chain(plan.legs().iter().enumerate().skip(first).take(room).map(row))
        .collect()
}
