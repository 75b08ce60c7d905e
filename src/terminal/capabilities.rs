//! What the environment says that the terminal can show.

use crate::widgets::{Capabilities, Colors};

/// These have 24-bit colour, and `TERM` is all that tells of it over ssh.
const RGB_TERMINALS: [&str; 5] = ["xterm-kitty", "xterm-ghostty", "alacritty", "foot", "wezterm"];

/// `ascii` is the player's own choice, if there is one.
pub fn detect(ascii: Option<bool>, variable: impl Fn(&str) -> Option<String>) -> Capabilities {
    let get = |name: &str| {
        variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
    };
    Capabilities { colors: colors(get), ascii: ascii.unwrap_or_else(|| needs_ascii(get)) }
}

fn colors(get: impl Fn(&str) -> Option<String>) -> Colors {
    let term = get("TERM").unwrap_or_default();
    let is_vt100 = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    let has_rgb = get("COLORTERM").is_some_and(|depth| depth == "truecolor" || depth == "24bit")
        || get("WT_SESSION").is_some()
        || term.ends_with("-direct")
        || RGB_TERMINALS.iter().any(|name| term.starts_with(name));
    // GNU screen passes on the `COLORTERM` of the terminal around it, but garbles 24-bit colour.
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
    // With none of these set, Unix is in the C locale. Windows has no such variables.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&get);
    // The fonts of these two consoles have no eighth blocks, stars or Braille.
    let is_linux_console = get("TERM").is_some_and(|term| term.starts_with("linux"));
    let is_windows_console = cfg!(windows)
        && ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().all(|name| get(name).is_none());
    !locale.map_or(cfg!(windows), |it| is_utf8(&it)) || is_linux_console || is_windows_console
}

/// Many UTF-8 locales, such as `en_IN`, name no codeset.
fn is_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, codeset)) => codeset.replace('-', "").starts_with("utf8"),
        None => !["c", "posix"].contains(&locale),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FEWEST: Colors = if cfg!(windows) { Colors::Indexed256 } else { Colors::Ansi16 };

    fn under(environment: &str) -> Capabilities {
        let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
        detect(None, |name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    #[test]
    fn colour_steps_down() {
        assert_eq!(under("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=").colors, Colors::Rgb);
        assert_eq!(under("TERM=xterm-256color").colors, Colors::Indexed256);
        assert_eq!(under("TERM=xterm").colors, FEWEST);
        assert_eq!(under("COLORTERM=truecolor NO_COLOR=1").colors, Colors::None);
    }

    #[test]
    fn terminals_are_known_by_name() {
        for term in ["xterm-kitty", "xterm-ghostty", "alacritty", "foot-extra", "wezterm"] {
            assert_eq!(under(&format!("TERM={term}")).colors, Colors::Rgb);
        }
        assert_eq!(under("TERM=xterm-256color WT_SESSION=1f").colors, Colors::Rgb);
        assert_eq!(under("TERM=screen-256color STY=7 COLORTERM=24bit").colors, Colors::Indexed256);
        assert_eq!(under("TERM=screen STY=7 COLORTERM=24bit").colors, FEWEST);
        assert_eq!(under("TERM=vte-256color").colors, Colors::Indexed256);
        assert_eq!(under("TERM=vt220").colors, Colors::None);
    }

    #[test]
    fn ascii_is_the_default_outside_utf8_and_on_the_linux_console() {
        let is_ascii = |locale: &str| under(&format!("TERM=xterm {locale}")).ascii;
        for locale in ["en_GB.UTF-8", "C.utf8", "en_IN", "sr_RS.UTF-8@latin", "UTF-8"] {
            assert!(!is_ascii(&format!("LC_ALL= LC_CTYPE={locale} LANG=C")), "{locale}");
        }
        for locale in ["C", "POSIX", "de_DE.ISO-8859-1", "ja_JP.eucJP"] {
            assert!(is_ascii(&format!("LC_ALL={locale} LANG=en_GB.UTF-8")), "{locale}");
        }
        assert!(under("TERM=linux LANG=en_GB.UTF-8").ascii && under("").ascii);
        assert!(!detect(Some(false), |_| None).ascii);
    }

    #[cfg(windows)]
    #[test]
    fn only_the_classic_console_of_windows_gets_ascii() {
        assert!(under("LANG=en_GB.UTF-8").ascii);
        for sign in ["WT_SESSION=1f", "TERM_PROGRAM=vscode", "TERM=xterm"] {
            assert!(!under(sign).ascii, "{sign}");
        }
    }
}
