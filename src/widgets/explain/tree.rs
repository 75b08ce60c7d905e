//! The tree of all recursive calls: a row for each `n`, with each call as wide as the moves it makes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::coach::{CallStep, Doing};
use crate::humanize::grouped;
use crate::puzzle::{Disk, DiskCount, Puzzle};
use crate::widgets::Look;

/// The most disks that the tree is drawn for. Each move needs a column, and the 63 moves of six
/// disks fit the side panel.
const MOST_LEVELS: u8 = 6;

/// Draws calls on the stack as coloured bars, finished calls as `━` and future calls as `─`.
pub struct CallTree<'a> {
    pub look: &'a Look,
    pub step: CallStep,
    /// How many disks the board has, which decides their colours.
    pub disks: DiskCount,
}

impl CallTree<'_> {
    /// The tree's smallest size, including the row that points at the current call. `None` if there are
    /// too many calls to draw, or if the rules forbid some moves, which makes the tree uneven.
    pub fn size_for(puzzle: Puzzle) -> Option<Size> {
        let disks = puzzle.disk_count();
        (disks.get() <= MOST_LEVELS && puzzle.rules().are_all_open())
            .then(|| Size::new(disks.all_ones() as u16, u16::from(disks.get()) + 1))
    }

    /// The index, in `disk`'s row, of the call that is running, has just returned or is about to start.
    fn present(&self, disk: Disk) -> u64 {
        self.step.made / disk.bit() / 2
    }

    fn call(&self, disk: Disk, index: u64, width: u16) -> Span<'static> {
        let CallStep { height, doing, .. } = self.step;
        let look = self.look;
        let width = usize::from(width);
        let present = self.present(disk);
        let name = Some(disk.to_string()).filter(|name| name.len() <= width).unwrap_or_default();
        let has_just_returned = doing != Doing::Starting;
        match index {
            _ if index == present && disk.number() >= height => {
                look.chip(disk, self.disks, format!("{name:^width$}"))
            }
            _ if index < present || index == present && has_just_returned => {
                Span::raw(format!("{name:━^width$}"))
            }
            _ => look.muted(format!("{name:─^width$}")),
        }
    }

    fn pointer(&self) -> String {
        let CallStep { made, height, doing, .. } = self.step;
        match doing {
            Doing::Moving(_) => format!("move {}", grouped(made + 1)),
            _ if height == 0 => "base case".into(),
            _ => "this call".into(),
        }
    }
}

impl Widget for CallTree<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tower = self.step.tower.disks;
        let levels = tower.get();
        // Give each move a slot `pitch` columns wide. A call spans its own move and its sub-calls'
        // moves.
        let slots = (1_u16 << levels) - 1;
        let pitch = area.width / slots;
        let place_of = |level: u8, index: u64| {
            let span = 1_u16 << (levels - level);
            let x = area.x + index as u16 * span * pitch;
            Rect::new(x, area.y + u16::from(level), (span - 1) * pitch, 1)
        };

        let mut innermost = Rect::ZERO;
        for (level, disk) in (0..levels).zip(tower.iter().rev()) {
            for index in 0..1 << level {
                let place = place_of(level, index);
                self.call(disk, index, place.width).render(place, buffer);
            }
            if disk.number() >= self.step.height {
                innermost = place_of(level, self.present(disk));
            }
        }

        let x = innermost.x + innermost.width.saturating_sub(1) / 2;
        let words = self.pointer();
        let (x, pointer) = match words.len() as u16 + 1 {
            room if x + room < area.right() => (x, format!("▲ {words}")),
            room => (x.saturating_sub(room), format!("{words} ▲")),
        };
        let row = Rect { x, y: area.y + u16::from(levels), height: 1, ..area };
        self.look.accent(pointer).render(row.intersection(area), buffer);
    }
}
