use strum::VariantArray;

use super::*;
use crate::testing::disks;

const BLACK: Color = Color::Rgb(0, 0, 0);
const WHITE: Color = Color::Rgb(255, 255, 255);

/// The contrast ratio of WCAG 2, which asks for 4.5 in text, and for 3 in large text.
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

fn looks() -> impl Iterator<Item = Look> {
    let capabilities = Capabilities { colors: Colors::Rgb, ascii: false };
    ThemeName::VARIANTS.iter().map(move |&name| Look::new(name, capabilities))
}

#[test]
fn text_is_readable_on_every_background_that_it_can_meet() {
    for look in looks() {
        let backgrounds = match look.theme.background {
            Some(own) => vec![(look.color(own), 4.5)],
            // No colour does as well on both.
            None => vec![(BLACK, 4.5), (WHITE, 3.5)],
        };
        for role in [Role::Accent, Role::Good, Role::Bad, Role::Muted] {
            for &(background, least) in &backgrounds {
                let contrast = contrast(look.role_color(role), background);
                assert!(contrast >= least, "{} {role:?} {contrast}", look.name);
            }
        }
    }
}

#[test]
fn ink_is_readable_on_every_disk_and_badge() {
    for look in looks() {
        let chips = disks(64).iter().map(|disk| look.chip(disk, disks(64), disk).style);
        for style in chips.chain([Role::Highlight, Role::Praise].map(|role| look.style(role))) {
            assert!(
                contrast(style.fg.unwrap(), style.bg.unwrap()) >= 4.5,
                "{} {style:?}",
                look.name
            );
        }
    }
}
