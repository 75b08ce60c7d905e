//! `config.toml`: the player's keys and display settings. The game reads it and never writes it.

mod template;

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use serde::Deserialize;
use toml::Spanned;

use crate::app::{ActionName, Key, KeyTaken, Keymap};
use crate::words::printable;
pub use template::template;

#[derive(Clone, Debug)]
pub struct Config {
    pub animation: bool,
    pub mouse: bool,
    pub ascii: bool,
    pub plain: bool,
    pub clock: bool,
    pub keymap: Keymap,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigFile {
    animation: Option<bool>,
    mouse: Option<bool>,
    ascii: Option<bool>,
    plain: Option<bool>,
    clock: Option<bool>,
    #[serde(default)]
    keys: BTreeMap<Spanned<String>, Vec<Spanned<String>>>,
}

/// What is wrong with the file, and at which bytes.
struct Problem {
    at: Range<usize>,
    message: String,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            animation: true,
            mouse: true,
            ascii: false,
            plain: false,
            clock: true,
            keymap: Keymap::default(),
        }
    }
}

impl Config {
    /// The defaults, with whatever the player's file changes. No file is needed.
    pub fn load() -> Result<Self> {
        let Some(path) = path() else { return Ok(Self::default()) };
        let name = printable(&path.to_string_lossy());
        match std::fs::read_to_string(&path) {
            Ok(text) => Self::parse(&text).map_err(|problem| anyhow!("{name}, {problem}")),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Self::default())
            }
            Err(error) => bail!("cannot read {name}: {error}"),
        }
    }

    /// An error gives the number of the line, what is wrong, and the line itself.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::from_toml(text).map_err(|Problem { at, message }| {
            let before = text.bytes().take(at.start).filter(|&byte| byte == b'\n').count();
            let line = text.lines().nth(before).unwrap_or_default().trim();
            format!("line {}: {}\n  {}", before + 1, printable(&message), printable(line))
        })
    }

    fn from_toml(text: &str) -> Result<Self, Problem> {
        let file: ConfigFile = toml::from_str(text).map_err(|error| Problem {
            at: error.span().unwrap_or_default(),
            message: error.message().into(),
        })?;
        let mut config = Self::default();
        config.animation = file.animation.unwrap_or(config.animation);
        config.mouse = file.mouse.unwrap_or(config.mouse);
        config.ascii = file.ascii.unwrap_or(config.ascii);
        config.plain = file.plain.unwrap_or(config.plain);
        config.clock = file.clock.unwrap_or(config.clock);

        // In the file's order, so that of two lines that clash the later one is blamed.
        let mut entries: Vec<_> = file.keys.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        for (name, keys) in entries {
            let name = action_name(name)?;
            config.keymap.unbind(name);
            keys.iter().try_for_each(|key| bind(&mut config.keymap, name, key))?;
        }
        Ok(config)
    }
}

/// `HANOI_CONFIG`, or else `config.toml` in the platform's config folder.
fn path() -> Option<PathBuf> {
    let chosen = std::env::var_os("HANOI_CONFIG").filter(|path| !path.is_empty());
    chosen.map(PathBuf::from).or_else(|| {
        let base = choose_native_strategy().ok()?;
        // On macOS the config folder is for the system's own preference files.
        let folder = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Some(folder.join("hanoi").join("config.toml"))
    })
}

fn action_name(name: &Spanned<String>) -> Result<ActionName, Problem> {
    name.get_ref().parse().map_err(|_| Problem {
        at: name.span(),
        message: format!("unknown action \"{name}\"; `hanoi config` lists the actions"),
    })
}

fn bind(keymap: &mut Keymap, name: ActionName, text: &Spanned<String>) -> Result<(), Problem> {
    let problem = |message| Problem { at: text.span(), message };
    let key: Key = text.get_ref().parse().map_err(|_| {
        problem(format!("unknown key \"{text}\" for {name}; `hanoi config` lists the keys"))
    })?;
    keymap.bind(name, key).map_err(|KeyTaken(owner)| {
        problem(match key {
            Key::INTERRUPT => format!("\"{text}\" always quits, so {name} cannot have it"),
            _ => format!("the key \"{text}\" is given to both {owner} and {name}"),
        })
    })
}

#[cfg(test)]
mod tests;
