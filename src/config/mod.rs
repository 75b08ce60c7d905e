//! `config.toml`: the player's keys and display settings. The game reads it and never writes it.

mod parse;
mod template;

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::humanize::printable;
use crate::keys::Keymap;
pub use template::template;

const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Config {
    pub animation: bool,
    pub mouse: bool,
    pub ascii: bool,
    pub plain: bool,
    pub clock: bool,
    pub keymap: Keymap,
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
    /// Reads the player's config file over the defaults. A missing file is not an error.
    pub fn load() -> Result<Self> {
        path().map_or(Ok(Self::default()), |path| Self::load_from(&path))
    }

    fn load_from(path: &Path) -> Result<Self> {
        let name = printable(&path.to_string_lossy());
        let text = read(path).with_context(|| format!("cannot read {name}"))?;
        Self::parse(&text).map_err(|problem| anyhow!("{name}, {problem}"))
    }
}

/// The file's text. A missing file reads as empty.
fn read(path: &Path) -> Result<String> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(String::new());
        }
        opened => opened?,
    };
    // Decode UTF-16 too, as PowerShell 5.1 uses it for redirected `hanoi config` output.
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(file).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "a config file holds at most 1 MiB");
    String::from_utf8(bytes).map_err(|_| anyhow!("it is not text: save it as UTF-8"))
}

/// `HANOI_CONFIG`, or else `config.toml` in the platform's config folder.
fn path() -> Option<PathBuf> {
    let chosen = std::env::var_os("HANOI_CONFIG").filter(|path| !path.is_empty());
    chosen.map(PathBuf::from).or_else(|| {
        let base = choose_native_strategy().ok()?;
        // On macOS, use the data folder: the config folder is for the system's own preference files.
        let folder = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Some(folder.join("hanoi").join("config.toml"))
    })
}

#[cfg(test)]
mod tests;
