//! The flags that say how the game is shown. Each wins over the config file.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::app::ThemeName;
use crate::config::Config;

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// The colours to use, now and from now on
    #[arg(long, global = true, value_name = "NAME", value_parser = theme_parser())]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII only [default under a locale that is not UTF-8]
    #[arg(long, global = true)]
    ascii: bool,
    /// Move disks at once, without animation
    #[arg(long, global = true)]
    no_animation: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true)]
    no_mouse: bool,
    /// Set aside `ascii = true` in the config file
    #[arg(long, global = true, overrides_with = "ascii")]
    no_ascii: bool,
    /// Set aside `animation = false` in the config file
    #[arg(long, global = true, overrides_with = "no_animation")]
    animation: bool,
    /// Set aside `mouse = false` in the config file
    #[arg(long, global = true, overrides_with = "no_mouse")]
    mouse: bool,
}

impl DisplayArgs {
    pub fn applied_to(self, config: Config) -> Config {
        let choose = |on: bool, off: bool, otherwise: bool| if on || off { on } else { otherwise };
        Config {
            ascii: choose(self.ascii, self.no_ascii, config.ascii),
            animation: choose(self.animation, self.no_animation, config.animation),
            mouse: choose(self.mouse, self.no_mouse, config.mouse),
            ..config
        }
    }
}

fn theme_parser() -> impl TypedValueParser<Value = ThemeName> {
    let names = ThemeName::VARIANTS.iter().map(<&str>::from);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<ThemeName>())
}
