//! Why counting in binary gives the disk, and then why two formulas on the count give the rods.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::coach::Stage;
use crate::puzzle::{Disk, DiskCount, Move};
use crate::sentences::{bits, why_this_disk};
use crate::ui::Look;
use crate::ui::text::{first_fitting, most_needed};
use crate::words::grouped;

/// Everything but the counter's rows, with two gaps and a remark.
const ROWS_OF_WORDS: u16 = 11;
const MOST_COUNTER_ROWS: u16 = 7;
/// The marker, and `disk 64`.
const BESIDE_THE_BITS: u16 = 10;
/// A counter this short has room for a space around each bit.
const MOST_SPACED_BITS: u8 = 12;

/// What a small panel keeps, from first to last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Count,
    Why,
    Rods,
    WhyTheRods,
    Detail,
    Comfort,
}

struct Bits<'a> {
    look: &'a Look,
    stage: &'a Stage,
    /// Those on the board, for their colours.
    disks: DiskCount,
    width: u16,
}

pub fn rows_for(disks: DiskCount) -> u16 {
    ROWS_OF_WORDS + disks.all_ones().saturating_add(1).min(MOST_COUNTER_ROWS.into()) as u16
}

pub fn paragraph(
    look: &Look,
    stage: &Stage,
    disks: DiskCount,
    remark: Option<Line<'static>>,
    area: Rect,
) -> Paragraph<'static> {
    let bits = Bits { look, stage, disks, width: area.width };
    let mut lines = Vec::from_iter(remark.map(|remark| (Need::Rods, remark)));
    lines.extend(bits.counter());
    lines.push((Need::Comfort, line![]));
    lines.extend(bits.why_the_disk());
    lines.push((Need::Comfort, line![]));
    lines.push(bits.why_the_rods());
    lines.extend(bits.formulas());
    lines.extend(bits.why_mod_3());
    most_needed(lines, area.width, area.height)
}

impl Bits<'_> {
    fn disk(&self) -> Disk {
        self.stage.formula.result().disk
    }

    /// The move's number among its neighbours. The nearest are the most needed.
    fn counter(&self) -> impl Iterator<Item = (Need, Line<'static>)> {
        let m = self.stage.formula.m;
        let end = self.stage.tower.distance();
        let reach = u64::from(MOST_COUNTER_ROWS - 1);
        let first = m.saturating_sub(reach / 2).min(end.saturating_sub(reach));
        (first..=end.min(first + reach)).map(move |count| {
            let need = match count {
                _ if count == m || count == m - 1 => Need::Count,
                _ if m.checked_add(1) == Some(count) => Need::Detail,
                _ => Need::Comfort,
            };
            (need, self.counter_row(count))
        })
    }

    fn counter_row(&self, count: u64) -> Line<'static> {
        let look = self.look;
        let tower = self.stage.tower;
        let is_now = count == self.stage.formula.m;
        let disk = Disk::smallest_in(count);
        let name = disk.map_or("start".into(), |disk| format!("disk {disk}"));
        let number_width = grouped(tower.distance()).len();
        let bits = tower.disks.get();
        let around = |number: String, digits: Vec<Span<'static>>| {
            let mut row = line![look.accent(if is_now { "▶ " } else { "  " }), look.muted(number)];
            row.extend(digits);
            row + Span::raw(" ") + if is_now { look.strong(&name) } else { look.muted(&name) }
        };
        let number =
            format!("{:<4}{:>number_width$}  ", if is_now { "m =" } else { "" }, grouped(count));
        let spacing = if bits <= MOST_SPACED_BITS { " " } else { "" };
        let room = self.width.saturating_sub(BESIDE_THE_BITS).min(bits.into()) as u8;
        // Every row has to make the same choice, so the longest name decides.
        let fits = |columns: usize| {
            columns + number.len() + usize::from(BESIDE_THE_BITS) <= self.width.into()
        };
        match usize::from(bits) {
            columns if fits(columns * (1 + 2 * spacing.len())) => {
                around(number.clone(), self.digits(count.into(), bits, bits, disk, spacing))
            }
            columns if fits(columns) => {
                around(number.clone(), self.digits(count.into(), bits, bits, disk, ""))
            }
            _ => around(String::new(), self.digits(count.into(), bits, room, disk, "")),
        }
    }

    /// The lowest `bits` of `value`, with the bit of `lit` in that disk's colour. Where only `room`
    /// fit, they are those around the moving disk's.
    fn digits(
        &self,
        value: u128,
        bits: u8,
        room: u8,
        lit: Option<Disk>,
        spacing: &str,
    ) -> Vec<Span<'static>> {
        let low = (self.disk().number() - 1).saturating_sub(room / 2).min(bits - room);
        let digit = |bit: u8| {
            let text = format!("{spacing}{}{spacing}", value >> bit & 1);
            match lit {
                _ if (bit == low && low > 0) || (bit + 1 == low + room && bit + 1 < bits) => {
                    self.look.muted("…")
                }
                Some(disk) if bit + 1 == disk.number() => self.look.chip(disk, self.disks, text),
                _ if value >> bit & 1 == 1 => text.into(),
                _ => self.look.muted(text),
            }
        };
        (low..low + room).rev().map(digit).collect()
    }

    fn why_the_disk(&self) -> [(Need, Line<'static>); 2] {
        let (carry, wait) = why_this_disk(self.disk());
        [(Need::Count, self.look.fitting(self.width, carry)), (Need::Why, wait.into())]
    }

    /// The disk goes the same way as the tower that it is the base of.
    fn why_the_rods(&self) -> (Need, Line<'static>) {
        let formula = self.stage.formula;
        let Move { disk, from, to } = formula.result();
        let (tower, are) = match disk {
            Disk::SMALLEST => ("Disk 1".into(), "is"),
            _ => (format!("Disks 1-{disk}"), "are all"),
        };
        let (before, after) = (grouped(formula.source()), grouped(formula.target() - 1));
        let wordings = [
            format!(
                "Which rods? {tower} {are} on {from} at count {before}, and on {to} at {after}."
            ),
            format!("{tower} {are} on {from} at count {before}, and on {to} at {after}."),
            format!("{tower} {are} on {from} at one count, and on {to} at another:"),
        ];
        (Need::WhyTheRods, first_fitting(self.width, wordings.map(Line::from)))
    }

    fn formulas(&self) -> [(Need, Line<'static>); 3] {
        let look = self.look;
        let formula = self.stage.formula;
        let step = formula.result();
        let columns = self.stage.tower.disks.get() + 1;
        let named = |name: &str| line![look.muted(format!("{name:<17}"))];
        let in_binary = |name: &str, value| {
            let mut row = named(name);
            row.extend(self.digits(value, columns, columns, None, ""));
            row + Span::raw("  ")
        };
        let flipped = Span::raw(format!("is m with {} flipped", bits(step.disk.and_smaller())));
        let before = [in_binary("m - 1", (formula.m - 1).into()), named("m - 1"), "m - 1 ".into()];
        let them = if step.disk == Disk::SMALLEST { "it" } else { "them" };
        let rod = |name: &str, value: u128, deed: String, rod: String| {
            let starts = [
                in_binary(name, value) + Span::raw(format!("{deed}: {value} ")),
                named(name) + Span::raw(format!("{deed}: {} ", grouped(value))),
                named(name) + Span::raw(format!("{deed}; ")),
                line![look.muted(format!("({name}) "))],
            ];
            let end =
                |start| start + Span::raw(format!("mod 3 = {}, ", value % 3)) + look.strong(&rod);
            first_fitting(self.width, starts.map(|start: Line<'static>| end(start)))
        };
        let source = formula.source().into();
        let target = formula.target();
        [
            (Need::WhyTheRods, first_fitting(self.width, before.map(|it| it + flipped.clone()))),
            (
                Need::Rods,
                rod("m & (m-1)", source, format!("clears {them}"), format!("from {}", step.from)),
            ),
            (
                Need::Rods,
                rod(
                    "(m | (m-1)) + 1",
                    target,
                    format!("sets {them}, adds 1"),
                    format!("to {}", step.to),
                ),
            ),
        ]
    }

    fn why_mod_3(&self) -> [(Need, Line<'static>); 2] {
        let [zero, one, two] = self.stage.formula.labels;
        let circle = format!(
            "Why mod 3? Disk 1 is on top, and at even counts 0, 2, 4 it is on {zero}, {two}, {one}."
        );
        let rods = format!(
            "For this tower, a remainder of 0 means {zero}, 2 means {two}, and 1 means {one}."
        );
        [(Need::Detail, circle.into()), (Need::Rods, rods.into())]
    }
}
