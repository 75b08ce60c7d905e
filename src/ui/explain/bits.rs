//! The move number in binary, and the two rod formulas worked on it.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};

use crate::coach::Stage;
use crate::puzzle::{Disk, DiskCount, Rod};
use crate::solver::Formula;
use crate::ui::Look;
use crate::ui::text::first_fitting;
use crate::words::{grouped, ordinal};

/// The most bits that leave room for words beside them in a regular window.
pub const MOST_IN_A_TABLE: u16 = 13;
/// What those words and the names of the rows take.
const TABLE_WORDS: u16 = 61;

pub fn lines(look: &Look, stage: &Stage, disks: DiskCount, area: Rect) -> Vec<Line<'static>> {
    let (formula, step, width) = (stage.formula, stage.formula.result(), area.width);
    let (m, bits) = (u128::from(formula.m), stage.tower.disks.get());
    let deciding = Some((step.disk, disks));
    let disk = look.strong(format!("disk {}", step.disk));
    let lowest = format!("lowest 1 is {} from the right: ", ordinal(step.disk.number()));
    let rods = [
        ("m & (m-1)", u128::from(formula.source()), format!("from {}", step.from)),
        ("(m | (m-1)) + 1", formula.target(), format!("to {}", step.to)),
    ];

    // Side by side, the three numbers show the bits changing. A long counter needs its own row.
    let mut lines = Vec::from_iter(super::piece(stage, width));
    let is_table = u16::from(bits) + TABLE_WORDS <= width;
    if is_table {
        let row = |name: String, value, deciding| {
            let mut row = line![look.muted(format!("{name:<17}"))];
            row.extend(counter(look, value, bits + 1, deciding, u8::MAX));
            row + Span::raw("  ")
        };
        lines.push(row(format!("m = {m}"), m, deciding) + Span::raw(lowest) + disk);
        lines.extend(rods.map(|(name, value, rod)| {
            row(name.into(), value, None)
                + Span::raw(format!("{value} mod 3 = {}: ", value % 3))
                + look.strong(rod)
        }));
    } else {
        let mut top = line![look.muted("m ")];
        let beside = width < 50;
        let room = width.saturating_sub(if beside { 11 } else { 2 }).min(64) as u8;
        top.extend(counter(look, m, bits, deciding, room));
        if beside {
            lines.push(top + Span::raw("  ") + disk);
        } else {
            let long =
                line![look.muted(format!("m = {}; ", grouped(m))), lowest.clone(), disk.clone()];
            lines.extend([top, first_fitting(width, [long, line![lowest, disk]])]);
        }
        lines.extend(rods.map(|(name, value, rod)| {
            let (rest, rod) = (format!("mod 3 = {}: ", value % 3), look.strong(rod));
            let long = line![
                look.muted(format!("{name:<15} = ")),
                grouped(value),
                ", ",
                rest.clone(),
                rod.clone()
            ];
            let middling = line![
                look.muted(name.replace(' ', "")),
                format!(" = {value}, {rest}"),
                rod.clone()
            ];
            first_fitting(
                width,
                [long, middling, line![look.muted(format!("({name}) ")), rest, rod]],
            )
        }));
    }
    lines.push(labels(look, stage, width));
    lines.push(
        look.muted("m is the move's number. & keeps the 1s both have, | the 1s either has.").into(),
    );
    if area.height >= super::ROWS_FOR_A_LIST {
        lines.extend([line![], look.muted("Counting on, each new 1 is a disk that moves:").into()]);
        lines.extend(upcoming(look, stage, disks, area));
    }
    lines
}

/// The lowest `bits` of `value`, with a disk's bit in its colour. Where they need more than `room`
/// columns, those around the disk's.
pub fn counter(
    look: &Look,
    value: u128,
    bits: u8,
    deciding: Option<(Disk, DiskCount)>,
    room: u8,
) -> Vec<Span<'static>> {
    let place = deciding.map_or(0, |(disk, _)| disk.number() - 1);
    let shown = bits.min(room.max(5));
    let low = place.saturating_sub(shown / 2).min(bits - shown);
    let digit = |bit: u8| match deciding {
        Some((disk, of)) if bit == place => look.chip(disk, of, value >> bit & 1),
        _ if (bit == low && low > 0) || (bit + 1 == low + shown && bit + 1 < bits) => {
            look.muted("…")
        }
        _ if value >> bit & 1 == 1 => Span::raw("1"),
        _ => look.muted("0"),
    };
    (low..low + shown).rev().map(digit).collect()
}

fn labels(look: &Look, stage: &Stage, width: u16) -> Line<'static> {
    let [zero, one, two] = stage.formula.labels;
    let key = format!("0 = {zero}, 1 = {one}, 2 = {two}");
    if stage.formula.labels == Rod::ALL {
        return look.muted(format!("Rods: {key}")).into();
    }
    let is_even = stage.tower.disks.get().is_multiple_of(2);
    let short = line![look.accent("Relabelled "), key];
    let why = if is_even {
        ", as an even tower goes from rod 0 to 1"
    } else {
        ", as an odd tower goes from rod 0 to 2"
    };
    first_fitting(width, [short.clone() + look.muted(why), short])
}

fn upcoming(
    look: &Look,
    stage: &Stage,
    disks: DiskCount,
    area: Rect,
) -> impl Iterator<Item = Line<'static>> {
    let (tower, room) = (stage.tower, area.width.saturating_sub(24).min(64) as u8);
    let last = if stage.alone { stage.formula.m } else { tower.distance() };
    (stage.formula.m..=last).take(area.height.into()).map(move |m| {
        let step = Formula::new(tower, m).result();
        let mut row =
            Line::from(counter(look, m.into(), tower.disks.get(), Some((step.disk, disks)), room));
        let words = format!("  {step}");
        row.push_span(if m == stage.formula.m { look.strong(words) } else { look.muted(words) });
        row
    })
}
