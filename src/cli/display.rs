//! The flags that say how the game is shown. Each overrides the config file.

use clap::{Arg, Args, Command};

use crate::config::Config;
use crate::terminal::{self, Options};
use crate::widgets::ThemeName;

#[derive(Clone, Copy, Debug, Default, Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// The colour theme, which is remembered
    #[arg(long, global = true, value_name = "NAME")]
    pub theme: Option<ThemeName>,
    /// Play in lines of text, for a screen reader or a pipe
    #[arg(long, global = true)]
    plain: bool,
    /// Draw with ASCII only, for a font that lacks the blocks
    #[arg(long, global = true)]
    ascii: bool,
    /// Move disks at once, without animation
    #[arg(long, global = true)]
    no_animation: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true)]
    no_mouse: bool,
    /// Use the full screen, whatever the config file says
    #[arg(long, global = true, overrides_with = "plain")]
    no_plain: bool,
    /// Draw with blocks, whatever the terminal or the config file says
    #[arg(long, global = true, overrides_with = "ascii")]
    no_ascii: bool,
    /// Let disks fly, whatever the config file says
    #[arg(long, global = true, overrides_with = "no_animation")]
    animation: bool,
    /// Take clicks, whatever the config file says
    #[arg(long, global = true, overrides_with = "no_mouse")]
    mouse: bool,
}

impl DisplayArgs {
    /// Hidden copies of these flags, so that print-only commands accept them but do not list them.
    pub fn hidden() -> Vec<Arg> {
        let flags = Self::augment_args(Command::new("display"));
        flags.get_arguments().map(|flag| flag.clone().hide(true)).collect()
    }

    pub fn animates(self, config: &Config) -> bool {
        chosen(self.animation, self.no_animation).unwrap_or(config.animation)
    }

    pub fn is_plain(self, config: &Config) -> bool {
        chosen(self.plain, self.no_plain).unwrap_or(config.plain || terminal::is_dumb())
    }

    pub fn terminal_options(self, config: &Config) -> Options {
        Options {
            ascii: chosen(self.ascii, self.no_ascii).or(config.ascii.then_some(true)),
            mouse: chosen(self.mouse, self.no_mouse).unwrap_or(config.mouse),
        }
    }
}

fn chosen(on: bool, off: bool) -> Option<bool> {
    (on || off).then_some(on)
}
