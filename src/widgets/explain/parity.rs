//! The Odd and even panel: which disk moves next, and which way each disk circles the rods.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use crate::coach::Stage;
use crate::humanize::circle;
use crate::puzzle::{Disk, Position};
use crate::text::{circling, whose_turn};
use crate::widgets::{Look, first_fitting};

/// With at least this many rows, the summary is followed by a row for each disk.
const ROWS_FOR_A_LIST: u16 = 9;

pub fn lines(look: &Look, stage: &Stage, position: Position, area: Rect) -> Vec<Line<'static>> {
    let tower = stage.tower;
    let step = stage.formula.result();
    let mut lines = Vec::from(whose_turn(stage).map(|wordings| look.fitting(area.width, wordings)));
    if stage.alone {
        let text = "This move lies between two towers. Each tower sets the circles afresh.";
        lines.push(look.muted(text).into());
        return lines;
    }

    lines.extend((area.height > 5).then(Line::default));
    let lit_circle = |disk: Disk| {
        let text = circle(tower.circle(disk));
        if disk.number() % 2 == step.disk.number() % 2 {
            look.accent(text)
        } else {
            look.muted(text)
        }
    };
    let names: Vec<(Disk, String)> =
        tower.disks.iter().take(2).map(|disk| (disk, circling(disk, tower.disks))).collect();
    let widest = names[0].1.chars().count();
    let cause =
        format!("  as the tower is {}", ["even", "odd"][usize::from(tower.disks.get() % 2)]);
    lines.extend(names.into_iter().map(|(disk, name)| {
        let fact = line![format!("{name:<widest$} "), lit_circle(disk)];
        let with_cause = (disk == Disk::SMALLEST).then(|| fact.clone() + look.muted(&cause));
        first_fitting(area.width, with_cause.into_iter().chain([fact]))
    }));

    let largest = tower.disks.largest();
    if largest > Disk::SMALLEST && area.height >= ROWS_FOR_A_LIST {
        let why = format!(
            "Disk {largest} heads straight for {}, and directions alternate from disk to disk.",
            tower.to
        );
        lines.push(look.muted(why).into());
    }

    if area.height >= ROWS_FOR_A_LIST {
        lines.push(line![]);
        lines.extend(tower.disks.iter().map(|disk| {
            let at = position.rod_of(disk);
            let place = match disk == step.disk {
                true => look.strong(format!("goes now from {at} to {}", step.to)),
                false => look.muted(format!("on {at}")),
            };
            line![
                look.chip(disk, position.disk_count(), format!(" {disk:>2} ")),
                format!("  {}   ", circle(tower.circle(disk))),
                place
            ]
        }));
    }
    lines
}
