//! The themes in `assets/themes`.

use clap::ValueEnum;
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use super::color::Swatch;
use crate::puzzle::{Disk, DiskCount};

#[derive(
    Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, ValueEnum, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
    Colorblind,
    // The default, because it keeps the terminal's own background and so suits any terminal.
    #[default]
    Terminal,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// If a theme omits this, the terminal's own colour is kept. The same goes for `text`.
    pub background: Option<Swatch>,
    pub text: Option<Swatch>,
    pub accent: Swatch,
    pub good: Swatch,
    pub bad: Swatch,
    pub muted: Swatch,
    pub frame: Swatch,
    /// The background of whatever is selected.
    pub highlight: Swatch,
    /// The background of a perfect day in the calendar.
    pub praise: Swatch,
    /// The colour of text on a disk, on `highlight` or on `praise`.
    pub ink: Swatch,
    pub rod: Swatch,
    pub wood: Swatch,
    /// The stops of a gradient from the smallest disk to the largest. A 16-colour terminal cannot blend
    /// them, so there the disks take these colours in turn.
    disks: Vec<Swatch>,
}

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        let source = match name {
            ThemeName::Terminal => include_str!("../../../assets/themes/terminal.toml"),
            ThemeName::Dark => include_str!("../../../assets/themes/dark.toml"),
            ThemeName::Light => include_str!("../../../assets/themes/light.toml"),
            ThemeName::Colorblind => include_str!("../../../assets/themes/colorblind.toml"),
        };
        toml::from_str(source).expect("tests read every theme")
    }

    pub fn disk(&self, disk: Disk, of: DiskCount) -> Swatch {
        let stops = &self.disks;
        let index = usize::from(disk.number() - 1);
        let along = (index * (stops.len() - 1)) as f32 / f32::from(of.get() - 1).max(1.0);
        let [low, high] = [along.floor(), along.ceil()].map(|stop| stops[stop as usize]);
        low.blend(high, along.fract(), stops[index % stops.len()])
    }
}
