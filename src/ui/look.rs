//! Styles named by role, for one theme on one kind of terminal.

use std::fmt::Display;

use ratatui::style::{Color, Style};
use ratatui::text::Span;
use serde::Deserialize;

use crate::app::ThemeName;
use crate::puzzle::{Disk, DiskCount};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colors: Colors,
    pub ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Ansi16,
    Indexed256,
    Rgb,
}

#[derive(Debug)]
pub struct Look {
    pub name: ThemeName,
    pub capabilities: Capabilities,
    theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Strong,
    Accent,
    Good,
    Bad,
    Muted,
    Frame,
    Wood,
    Highlight,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Theme {
    accent: Swatch,
    good: Swatch,
    bad: Swatch,
    muted: Swatch,
    frame: Swatch,
    wood: Swatch,
    highlight: Swatch,
    ink: Swatch,
    disks: Vec<Swatch>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "[String; 2]")]
struct Swatch {
    rgb: [u8; 3],
    ansi: Color,
}

impl Look {
    pub fn new(name: ThemeName, capabilities: Capabilities) -> Self {
        let source = match name {
            ThemeName::Default => include_str!("../../assets/themes/default.toml"),
            ThemeName::Dark => include_str!("../../assets/themes/dark.toml"),
            ThemeName::Light => include_str!("../../assets/themes/light.toml"),
            ThemeName::Colorblind => include_str!("../../assets/themes/colorblind.toml"),
        };
        Self { name, capabilities, theme: toml::from_str(source).expect("tests read every theme") }
    }

    pub(super) fn has_color(&self) -> bool {
        self.capabilities.colors != Colors::None
    }

    pub(super) fn style(&self, role: Role) -> Style {
        let text = |swatch| Style::new().fg(self.color(swatch));
        match role {
            Role::Strong => Style::new().bold(),
            Role::Accent => text(self.theme.accent).bold(),
            Role::Good => text(self.theme.good).bold(),
            Role::Bad => text(self.theme.bad).bold(),
            Role::Muted => text(self.theme.muted),
            Role::Frame => text(self.theme.frame),
            Role::Wood => text(self.theme.wood),
            Role::Highlight => self.ink_on(self.color(self.theme.highlight)),
        }
    }

    pub(super) fn role_color(&self, role: Role) -> Color {
        self.style(role).fg.unwrap_or(Color::Reset)
    }

    pub(super) fn span(&self, role: Role, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.style(role))
    }

    pub(super) fn strong(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Strong, text)
    }

    pub(super) fn accent(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Accent, text)
    }

    pub(super) fn good(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Good, text)
    }

    pub(super) fn bad(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Bad, text)
    }

    pub(super) fn muted(&self, text: impl Display) -> Span<'static> {
        self.span(Role::Muted, text)
    }

    /// `text` on the colour of `disk`.
    pub(super) fn chip(&self, disk: Disk, of: DiskCount, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.ink_on(self.disk_color(disk, of)))
    }

    pub(super) fn disk_color(&self, disk: Disk, of: DiskCount) -> Color {
        // Neighbours in a tall tower are nearly one colour, so every other disk is shaded.
        self.shaded(
            disk,
            of,
            if of.get() > 12 && disk.number().is_multiple_of(2) { 84 } else { 100 },
        )
    }

    pub(super) fn disk_shadow(&self, disk: Disk, of: DiskCount) -> Color {
        self.shaded(disk, of, 76)
    }

    fn shaded(&self, disk: Disk, of: DiskCount, percent: usize) -> Color {
        let (stops, index) = (&self.theme.disks, usize::from(disk.number() - 1));
        // In 256ths of the way from one stop to the next.
        let along = index * (stops.len() - 1) * 256 / usize::from(of.get() - 1).max(1);
        let [low, high] =
            [along / 256, along.div_ceil(256)].map(|at| stops[at.min(stops.len() - 1)].rgb);
        let rgb = [0, 1, 2].map(|channel| {
            let (low, high) = (usize::from(low[channel]), usize::from(high[channel]));
            ((low * (256 - along % 256) + high * (along % 256)) / 256 * percent / 100) as u8
        });
        self.color(Swatch { rgb, ansi: stops[index % stops.len()].ansi })
    }

    fn ink_on(&self, background: Color) -> Style {
        match self.capabilities.colors {
            Colors::None => Style::new().bold().reversed(),
            // Many 16-colour terminals show bold black as grey.
            Colors::Ansi16 => Style::new().fg(self.theme.ink.ansi).bg(background),
            _ => Style::new().fg(self.color(self.theme.ink)).bg(background).bold(),
        }
    }

    fn color(&self, swatch: Swatch) -> Color {
        let [red, green, blue] = swatch.rgb;
        match self.capabilities.colors {
            Colors::None => Color::Reset,
            Colors::Ansi16 => swatch.ansi,
            Colors::Indexed256 => Color::Indexed(nearest_of_256(swatch.rgb)),
            Colors::Rgb => Color::Rgb(red, green, blue),
        }
    }
}

/// The closer of the nearest entry in the 6x6x6 cube and the nearest of the 24 greys.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let error = |other: [u8; 3]| {
        (0..3).map(|at| u32::from(rgb[at].abs_diff(other[at])).pow(2)).sum::<u32>()
    };
    let cube = rgb.map(|value| (0..6).min_by_key(|&at| LEVELS[at].abs_diff(value)).unwrap_or(0));
    let grey = (0..24).min_by_key(|step| error([8 + 10 * step; 3])).unwrap_or(0);
    if error([8 + 10 * grey; 3]) < error(cube.map(|at| LEVELS[at])) {
        232 + grey
    } else {
        (16 + 36 * cube[0] + 6 * cube[1] + cube[2]) as u8
    }
}

impl TryFrom<[String; 2]> for Swatch {
    type Error = &'static str;

    fn try_from([rgb, ansi]: [String; 2]) -> Result<Self, Self::Error> {
        match (rgb.parse(), ansi.parse()) {
            (Ok(Color::Rgb(red, green, blue)), Ok(ansi)) => {
                Ok(Self { rgb: [red, green, blue], ansi })
            }
            _ => Err("expected a #rrggbb colour and the name of an ANSI colour"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::disks;

    const BLACK: Color = Color::Rgb(0, 0, 0);
    const WHITE: Color = Color::Rgb(255, 255, 255);

    /// The contrast ratio of WCAG 2.
    fn contrast(one: Color, other: Color) -> f64 {
        let [one, other] = [one, other].map(|color| {
            let Color::Rgb(red, green, blue) = color else { panic!("{color} is not 24-bit") };
            let linear = |value: u8| match f64::from(value) / 255.0 {
                dark @ ..0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            };
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_theme_is_readable_on_its_backgrounds() {
        for &name in <ThemeName as strum::VariantArray>::VARIANTS {
            let look = Look::new(name, Capabilities { colors: Colors::Rgb, ascii: false });
            let backgrounds = match name {
                ThemeName::Dark => &[BLACK][..],
                ThemeName::Light => &[WHITE],
                ThemeName::Default | ThemeName::Colorblind => &[BLACK, WHITE],
            };
            for role in [Role::Accent, Role::Good, Role::Bad, Role::Muted] {
                for &background in backgrounds {
                    assert!(contrast(look.role_color(role), background) > 3.9, "{name:?} {role:?}");
                }
            }
            for disk in disks(64).iter() {
                let style = look.chip(disk, disks(64), disk).style;
                assert!(contrast(style.fg.unwrap(), style.bg.unwrap()) > 3.9, "{name:?} {disk}");
            }
        }
    }

    #[test]
    fn colours_step_down_to_their_xterm_numbers() {
        assert_eq!([[255, 0, 0], [95, 135, 175], [128; 3]].map(nearest_of_256), [196, 67, 244]);
    }
}
