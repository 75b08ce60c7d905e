//! Detects the terminal's colour depth and Unicode support from environment variables.

use crate::widgets::{Capabilities, Colors};

/// The `TERM` prefixes of terminals with 24-bit colour. Over ssh, `TERM` is the only sign of it.
const RGB_TERMINALS: [&str; 5] = ["xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm"];

/// Reads the capabilities from the environment. If `Some`, `ascii` forces ASCII mode on or off.
pub fn detect(ascii: Option<bool>, variable: impl Fn(&str) -> Option<String>) -> Capabilities {
    let get = |name: &str| {
        variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
    };
    Capabilities { colors: colors(get), ascii: ascii.unwrap_or_else(|| needs_ascii(get)) }
}

/// Detects the colour depth. The `supports-color` and `anstyle-query` crates are not used, as they do
/// not recognise `RGB_TERMINALS` or GNU screen.
fn colors(get: impl Fn(&str) -> Option<String>) -> Colors {
    let term = get("TERM").unwrap_or_default();
    let is_vt100 = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    let has_rgb = get("COLORTERM").is_some_and(|depth| depth == "truecolor" || depth == "24bit")
        || get("WT_SESSION").is_some()
        || term.ends_with("-direct")
        || RGB_TERMINALS.iter().any(|name| term.starts_with(name));
    // Avoid 24-bit colour in GNU screen, which inherits `COLORTERM` but garbles such colour.
    let is_in_screen = get("STY").is_some();
    if get("NO_COLOR").is_some() || is_vt100 {
        Colors::None
    } else if has_rgb && !is_in_screen {
        Colors::Rgb
    } else if term.contains("256") || cfg!(windows) {
        Colors::Indexed256
    } else {
        Colors::Ansi16
    }
}

fn needs_ascii(get: impl Fn(&str) -> Option<String>) -> bool {
    // With none of these set, Unix is in the C locale and needs ASCII. Windows never sets them.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&get);
    // These two consoles need ASCII, as their fonts have no eighth blocks, stars or Braille.
    let is_linux_console = get("TERM").is_some_and(|term| term.starts_with("linux"));
    let is_windows_console = cfg!(windows)
        && ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().all(|name| get(name).is_none());
    !locale.map_or(cfg!(windows), |locale| is_utf8(&locale))
        || is_linux_console
        || is_windows_console
}

/// Whether `locale` uses UTF-8. A locale that names no codeset, such as `en_IN`, is assumed to, unless
/// it is C or POSIX.
fn is_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, codeset)) => codeset.replace('-', "").starts_with("utf8"),
        None => !["c", "posix"].contains(&locale),
    }
}
