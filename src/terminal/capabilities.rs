//! Detects the terminal's colour depth and Unicode support from the system and its environment variables.

use crate::widgets::{Capabilities, Colors};

/// The `TERM` prefixes of terminals with 24-bit colour. Over ssh, `TERM` is the only sign of it.
const RGB_TERMINALS: [&str; 5] = ["xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm"];
/// Windows 11 22H2, the first to open consoles in Windows Terminal. One opened that way, as from the
/// Start menu, has no `WT_SESSION` to tell it from the classic console.
const FIRST_BUILD_WITH_TERMINAL: u32 = 22621;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(windows, test)), expect(dead_code, reason = "only Windows has a build"))]
pub enum System {
    Unix,
    Windows { build: u32 },
}

impl System {
    pub fn current() -> Self {
        #[cfg(windows)]
        return Self::Windows { build: windows_version::OsVersion::current().build };
        #[cfg(not(windows))]
        Self::Unix
    }
}

pub fn detect(system: System, variable: impl Fn(&str) -> Option<String>) -> Capabilities {
    let get = |name: &str| {
        variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
    };
    Capabilities { colors: colors(system, get), ascii: needs_ascii(system, get) }
}

/// Detects the colour depth. The `supports-color` and `anstyle-query` crates are not used, as they do
/// not recognise `RGB_TERMINALS` or GNU screen.
fn colors(system: System, get: impl Fn(&str) -> Option<String>) -> Colors {
    let term = get("TERM").unwrap_or_default();
    let is_vt100 = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    // Both of Windows' own terminals have 24-bit colour, and neither sets `TERM`.
    let is_windows_own = system != System::Unix && term.is_empty();
    let has_rgb = get("COLORTERM").is_some_and(|depth| depth == "truecolor" || depth == "24bit")
        || is_windows_own
        || get("WT_SESSION").is_some()
        || term.ends_with("-direct")
        || RGB_TERMINALS.iter().any(|name| term.starts_with(name));
    // Avoid 24-bit colour in GNU screen, which inherits `COLORTERM` but garbles such colour.
    let is_in_screen = get("STY").is_some();
    if get("NO_COLOR").is_some() || is_vt100 {
        Colors::None
    } else if has_rgb && !is_in_screen {
        Colors::Rgb
    } else if term.contains("256") || system != System::Unix {
        Colors::Indexed256
    } else {
        Colors::Ansi16
    }
}

/// The fonts of Linux's console and of the classic Windows one have no eighth blocks, stars or Braille.
fn needs_ascii(system: System, get: impl Fn(&str) -> Option<String>) -> bool {
    match system {
        System::Unix => get("TERM").is_some_and(|term| term.starts_with("linux")) || !is_utf8(get),
        System::Windows { build } => {
            let names_terminal = ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().find_map(get);
            build < FIRST_BUILD_WITH_TERMINAL && names_terminal.is_none()
        }
    }
}

fn is_utf8(get: impl Fn(&str) -> Option<String>) -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&get).unwrap_or("c".into());
    let names_utf8 = locale.contains("utf-8") || locale.contains("utf8");
    // A locale with no codeset, such as `en_IN`, is usually UTF-8. But tmux assumes that it is not,
    // and shows an underscore for each block.
    let implies_utf8 = !locale.contains('.') && !["c", "posix"].contains(&locale.as_str());
    names_utf8 || implies_utf8 && get("TMUX").is_none()
}
