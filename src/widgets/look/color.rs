//! Colours, their shading, and their fallbacks for terminals with 256 or 16 colours.

use ratatui::style::Color;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colors {
    None,
    Ansi16,
    Indexed256,
    Rgb,
}

/// A theme's colour, in 24 bits and as one of the 16 that every terminal has.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "[String; 2]")]
pub struct Swatch {
    rgb: Rgb,
    ansi: Color,
}

/// Red, green and blue, each from 0 to 1.
type Rgb = [f32; 3];

const WHITE: Rgb = [1.0; 3];
const NIGHT: Rgb = [0.10, 0.04, 0.16];
/// What each channel can be in the 6x6x6 cube of a 256-colour terminal.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// With 256 colours, [`Swatch::lit`] goes one shade lighter or darker once `light` is this far from 0.
pub const ONE_TONE: f32 = 0.25;

impl Swatch {
    pub fn color(self, colors: Colors) -> Color {
        let [red, green, blue] = bytes(self.rgb);
        match colors {
            Colors::None => Color::Reset,
            Colors::Ansi16 => self.ansi,
            Colors::Indexed256 => Color::Indexed(nearest_of_256([red, green, blue])),
            Colors::Rgb => Color::Rgb(red, green, blue),
        }
    }

    /// This colour shaded by `light`, which runs from -1 (deep shadow) through 0 to 1 (white).
    pub fn lit(self, light: f32, colors: Colors) -> Color {
        match colors {
            Colors::None | Colors::Ansi16 => self.color(colors),
            // The palette entry nearest to a shade often has another hue. Stepping all three channels
            // together keeps the hue.
            Colors::Indexed256 => {
                let step = i8::from(light >= ONE_TONE) - i8::from(light <= -ONE_TONE);
                let place = cube_place(bytes(self.rgb));
                Color::Indexed(cube_index(place.map(|at| at.saturating_add_signed(step).min(5))))
            }
            Colors::Rgb if light >= 0.0 => self.towards(WHITE, light).color(colors),
            // Cubing each channel keeps a dark colour rich. Mixing in black alone would turn yellow to
            // mud.
            Colors::Rgb => {
                let deep = self.rgb.map(|channel| channel.powi(3));
                self.towards(deep, -light).towards(NIGHT, -light * 0.75).color(colors)
            }
        }
    }

    /// Mixes the fraction `share` of `other` into this colour. The 16-colour fallback cannot be mixed,
    /// so it is copied from `ansi`.
    pub fn blend(self, other: Self, share: f32, ansi: Self) -> Self {
        Self { ansi: ansi.ansi, ..self.towards(other.rgb, share) }
    }

    fn towards(self, other: Rgb, share: f32) -> Self {
        let share = share.min(1.0);
        Self { rgb: [0, 1, 2].map(|at| self.rgb[at] + (other[at] - self.rgb[at]) * share), ..self }
    }
}

impl TryFrom<[String; 2]> for Swatch {
    type Error = &'static str;

    fn try_from([rgb, ansi]: [String; 2]) -> Result<Self, Self::Error> {
        match (rgb.parse(), ansi.parse()) {
            (Ok(Color::Rgb(red, green, blue)), Ok(ansi)) => {
                Ok(Self { rgb: [red, green, blue].map(|byte| f32::from(byte) / 255.0), ansi })
            }
            _ => Err("expected a #rrggbb colour and the name of an ANSI colour"),
        }
    }
}

fn bytes(rgb: Rgb) -> [u8; 3] {
    rgb.map(|channel| (channel * 255.0 + 0.5) as u8)
}

fn cube_place(rgb: [u8; 3]) -> [u8; 3] {
    let nearest = |byte| (0..6).min_by_key(|&at| CUBE_LEVELS[usize::from(at)].abs_diff(byte));
    rgb.map(|byte| nearest(byte).unwrap_or(0))
}

fn cube_index([red, green, blue]: [u8; 3]) -> u8 {
    16 + 36 * red + 6 * green + blue
}

/// The index of the 256-colour palette entry nearest to `rgb`, from the cube or the 24 greys.
fn nearest_of_256(rgb: [u8; 3]) -> u8 {
    let error = |other: [u8; 3]| {
        (0..3).map(|at| u32::from(rgb[at].abs_diff(other[at])).pow(2)).sum::<u32>()
    };
    let place = cube_place(rgb);
    let grey = (0..24).min_by_key(|step| error([8 + 10 * step; 3])).unwrap_or(0);
    if error([8 + 10 * grey; 3]) < error(place.map(|at| CUBE_LEVELS[usize::from(at)])) {
        232 + grey
    } else {
        cube_index(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_step_down_to_their_xterm_numbers() {
        assert_eq!([[255, 0, 0], [95, 135, 175], [128; 3]].map(nearest_of_256), [196, 67, 244]);
    }

    #[test]
    fn light_keeps_the_hue_in_256_colours() {
        let steel = Swatch::try_from(["#5f87af".into(), "blue".into()]).unwrap();
        // Palette entries 24, 67 and 110 are #005f87, #5f87af and #87afd7.
        let tones = [-0.5, 0.0, 0.5].map(|light| steel.lit(light, Colors::Indexed256));
        assert_eq!(tones, [24, 67, 110].map(Color::Indexed));
    }
}
