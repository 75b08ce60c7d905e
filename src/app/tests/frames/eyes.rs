//! What WCAG 2 asks for: text that can be read, and no flashing.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::screens::gallery;
use crate::app::Input;
use crate::app::tests::frame_rig::Rig;
use crate::game::Playback;
use crate::puzzle::Puzzle;
use crate::screens::watch::Watch;
use crate::testing::*;
use crate::widgets::{Colors, ThemeName};

const FRAMES_A_SECOND: usize = 60;

/// Relative luminance, from 0 to 1.
fn luminance(color: Color) -> f64 {
    let channels = match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => [36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]),
        _ => panic!("{color} is the terminal's to choose"),
    };
    let [red, green, blue] = channels.map(|value| match f64::from(value) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn in_a_painted_theme_every_letter_and_digit_has_a_contrast_of_four_and_a_half() {
    let mut faint = std::collections::BTreeSet::new();
    for (name, mut rig) in gallery(80, 24).into_iter().chain(gallery(200, 60)) {
        for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::Colorblind] {
            for colors in [Colors::Rgb, Colors::Indexed256] {
                rig.look(theme, colors, false).draw();
                let cells = rig.view.buffer.content.iter();
                for cell in cells.filter(|cell| cell.symbol().chars().all(char::is_alphanumeric)) {
                    let [ink, paper] = [cell.fg, cell.bg].map(|color| luminance(color) + 0.05);
                    let contrast = ink.max(paper) / ink.min(paper);
                    if contrast < 4.5 {
                        faint.insert(format!(
                            "{theme} {} on {}: {contrast:.1}, {name}",
                            cell.fg, cell.bg
                        ));
                    }
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn on_the_terminals_own_background_text_has_the_terminals_own_colours() {
    for (name, mut rig) in gallery(80, 24) {
        rig.look(ThemeName::Terminal, Colors::Rgb, false).draw();
        let cells = rig.view.buffer.content.iter().filter(|cell| cell.bg == Color::Reset);
        let mut letters = cells.filter(|cell| cell.symbol().chars().all(char::is_alphanumeric));
        assert!(!letters.any(|cell| matches!(cell.fg, Color::Rgb(..))), "{name}");
    }
}

/// Its two colours, each by how much of the cell it covers.
fn brightness(cell: &Cell) -> f64 {
    let inked = match cell.symbol().chars().next().unwrap_or(' ') {
        ' ' => 0.0,
        bar @ '▁'..='█' => f64::from(u32::from(bar) - u32::from('▀')) / 8.0,
        bar @ '▉'..='▏' => f64::from(u32::from('▐') - u32::from(bar)) / 8.0,
        '▙' | '▛' | '▜' | '▟' => 0.75,
        '▀' | '▐' | '▚' | '▞' => 0.5,
        '▖' | '▗' | '▘' | '▝' => 0.25,
        _ => 0.2,
    };
    let inked = if cell.modifier.contains(Modifier::REVERSED) { 1.0 - inked } else { inked };
    inked * luminance(cell.fg) + (1.0 - inked) * luminance(cell.bg)
}

/// The frames at which a cell has turned by a tenth from its last peak or trough.
#[derive(Clone)]
struct Turns {
    low: f64,
    high: f64,
    is_rising: Option<bool>,
    frames: Vec<usize>,
}

impl Turns {
    fn see(&mut self, brightness: f64, frame: usize) {
        (self.low, self.high) = (self.low.min(brightness), self.high.max(brightness));
        let rises = self.is_rising != Some(true) && brightness - self.low >= 0.1;
        if rises || self.is_rising != Some(false) && self.high - brightness >= 0.1 {
            (self.low, self.high, self.is_rising) = (brightness, brightness, Some(rises));
            self.frames.push(frame);
        }
    }

    /// A swing is a turn and the turn back.
    fn swings_in_second_up_to(&self, frame: usize) -> f64 {
        self.frames.iter().rev().take_while(|&&at| at + FRAMES_A_SECOND > frame).count() as f64
            / 2.0
    }
}

/// The most cells that swing more than three times in any one second of three.
fn flashing_cells(rig: &mut Rig) -> usize {
    let window = rig.look(ThemeName::Dark, Colors::Rgb, false).app.context.window;
    let unseen = Turns { low: 1.0, high: 0.0, is_rising: None, frames: Vec::new() };
    let mut cells = vec![unseen; usize::from(window.width * window.height)];
    let mut before = Vec::new();
    let flashing = |frame| {
        rig.wait([17, 17, 16][frame % 3]).send(Input::Tick).draw();
        for (index, (turns, cell)) in cells.iter_mut().zip(&rig.view.buffer.content).enumerate() {
            if before.get(index) != Some(cell) {
                turns.see(brightness(cell), frame);
            }
        }
        before.clone_from(&rig.view.buffer.content);
        cells.iter().filter(|turns| turns.swings_in_second_up_to(frame) > 3.0).count()
    };
    (0..3 * FRAMES_A_SECOND).map(flashing).max().unwrap_or(0)
}

#[test]
fn no_speed_of_autoplay_flashes() {
    let scramble = puzzle(&"BCA".repeat(4), &"CCAB".repeat(3));
    let slow = ["3", "5", "10", "20"].map(|speed| [(classic(3), speed), (classic(6), speed)]);
    let fast = [
        (classic(8), "256"),
        (classic(5), "1e6"),
        (scramble, "1000"),
        (classic(64), "50"),
        (classic(64), "2e18"),
        (under("cyclic", classic(6)), "20"),
        (under("adjacent", classic(8)), "256"),
        (under("adjacent", classic(40)), "2e18"),
    ];
    let cases: Vec<(Puzzle, &str)> = slow.into_iter().flatten().chain(fast).collect();
    let views = ["", "e", "e e", "e e e", "e e e e", "f"];
    let is_thorough = std::env::var_os("HANOI_EVERY_VIEW").is_some();
    let mut worst = Vec::new();
    for (index, (puzzle, speed)) in cases.into_iter().enumerate() {
        for (turn, (window, animate)) in
            itertools::iproduct!([(80, 24), (120, 35)], [true, false]).enumerate()
        {
            let taken =
                |&(view, _): &(usize, _)| is_thorough || view == (index + turn) % views.len();
            for (_, keys) in views.into_iter().enumerate().filter(taken) {
                let mut watch = Watch::of(Playback::solving(puzzle), speed.parse().unwrap(), true);
                watch.looping = true;
                let mut rig = Rig::showing(watch);
                let cells =
                    flashing_cells(rig.animate(animate).resize(window.0, window.1).keys(keys));
                worst.push((
                    cells,
                    format!(
                        "{} disks at {speed}, {window:?}, {animate}, {keys:?}",
                        puzzle.disk_count()
                    ),
                ));
            }
        }
    }
    worst.sort_by_key(|&(cells, _)| std::cmp::Reverse(cells));
    println!("The most cells that flash: {:?}", worst[0]);
    assert!(worst[0].0 < 100);
}

#[test]
fn the_measure_sees_a_board_that_does_flash() {
    let mut turns = Turns { low: 1.0, high: 0.0, is_rising: None, frames: Vec::new() };
    (0..60).for_each(|frame| turns.see(if frame % 12 < 6 { 0.3 } else { 0.42 }, frame));
    assert_eq!(turns.swings_in_second_up_to(59), 4.5);
}
