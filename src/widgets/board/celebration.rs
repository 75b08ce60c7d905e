//! The moment after a win: light runs up the tower, and confetti bursts from its top.

use fastrand::Rng;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::geometry::Geometry;
use super::units::CELL;
use super::{Celebration, Occasion, Scene};
use crate::puzzle::{Disk, DiskCount};
use crate::widgets::Look;

/// The fraction of the celebration's duration that the light takes to run up the tower.
const WAVE: f32 = 0.3;
/// The fraction of the celebration's duration that passes before the first confetti is thrown.
const BURST: f32 = 0.1;

/// The extra brightness of `disk` as a wave of light runs up the tower. Any occasion but a plain `Win`
/// gets a second wave.
pub fn shine(celebration: Option<Celebration>, disk: Disk, of: DiskCount) -> f32 {
    let Some(Celebration { occasion, timer }) = celebration else { return 0.0 };
    let height = f32::from(of.get() - disk.number()) / f32::from(of.get());
    let wave = |start: f32| {
        let from_crest = (timer.progress() - start) / WAVE - 0.5 - height;
        (0.7 * (1.0 - 2.0 * from_crest.abs())).max(0.0)
    };
    wave(0.0) + if occasion == Occasion::Win { 0.0 } else { wave(0.35) }
}

pub struct Confetti<'a> {
    pub look: &'a Look,
    pub scene: &'a Scene,
    pub geometry: &'a Geometry,
    pub celebration: Celebration,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, scene, geometry, celebration } = self;
        // Confetti is drawn only in `sky`, the area between the header and the board's base.
        let floor = (geometry.base.top / CELL) as u16;
        let sky = Rect { y: 1, height: floor.saturating_sub(1), ..area };
        let rod = scene.goal.rod_of(Disk::SMALLEST);
        let (start_x, start_y) =
            (f32::from(geometry.column_of(rod)), geometry.rod_top as f32 / CELL as f32);
        let cells_a_piece = match celebration.occasion {
            Occasion::Win => 45,
            Occasion::FineWin => 12,
            Occasion::Feat => 5,
        };

        // Use the same seed every frame, so that each piece of confetti keeps its path without any
        // state.
        let mut rng = Rng::with_seed(0);
        for _ in 0..sky.area() / cells_a_piece {
            let delay = BURST + 0.25 * rng.f32();
            let end_x = f32::from(sky.x) + f32::from(sky.width) * rng.f32();
            let peak_y = f32::from(sky.y) + (start_y + 2.0 - f32::from(sky.y)) * rng.f32();
            let end_y = f32::from(floor) * (1.0 + 0.3 * rng.f32());
            let hue = DiskCount::clamped(rng.u8(1..=64)).largest();
            let is_spark = rng.u8(..4) == 0;

            let time = (celebration.timer.progress() - delay) / (1.0 - delay);
            let thrown = 1.0 - (1.0 - time).powi(4);
            let x = start_x + (end_x - start_x) * thrown;
            let y = start_y + (peak_y - start_y) * thrown + (end_y - peak_y) * time.powi(3);
            let at = (x as u16, y as u16);
            if time <= 0.0 || !sky.contains(at.into()) || buffer[at] != Cell::EMPTY {
                continue;
            }
            let symbol = match (x.fract() < 0.5, y.fract() < 0.5) {
                _ if is_spark && celebration.occasion != Occasion::Win => "★",
                _ if is_spark => "•",
                (true, true) => "▘",
                (false, true) => "▝",
                (true, false) => "▖",
                (false, false) => "▗",
            };
            buffer[at].set_symbol(symbol).set_fg(look.disk_color(hue, DiskCount::MAX));
        }
    }
}
