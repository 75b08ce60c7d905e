//! What the environment says that the terminal can show.

use crate::ui::{Capabilities, Colors};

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
    // GNU screen inherits the word of the terminal around it, and garbles 24-bit colour.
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
    let is_utf8 = locale.map_or(cfg!(windows), |locale| locale.replace('-', "").contains("utf8"));
    // The fonts of the Linux console have no eighth blocks, ticks or Braille.
    !is_utf8 || get("TERM").is_some_and(|term| term.starts_with("linux"))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn under(environment: &str) -> Capabilities {
        let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
        detect(None, |name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    #[test]
    fn colour_steps_down() {
        assert_eq!(under("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=").colors, Colors::Rgb);
        assert_eq!(under("TERM=xterm-256color").colors, Colors::Indexed256);
        assert_eq!(under("TERM=xterm").colors, Colors::Ansi16);
        assert_eq!(under("COLORTERM=truecolor NO_COLOR=1").colors, Colors::None);
    }

    #[test]
    fn terminals_are_known_by_name() {
        for term in ["xterm-kitty", "xterm-ghostty", "alacritty", "foot-extra", "wezterm"] {
            assert_eq!(under(&format!("TERM={term}")).colors, Colors::Rgb);
        }
        assert_eq!(under("TERM=xterm-256color WT_SESSION=1f").colors, Colors::Rgb);
        assert_eq!(under("TERM=screen-256color STY=7 COLORTERM=24bit").colors, Colors::Indexed256);
        assert_eq!(under("TERM=screen STY=7 COLORTERM=24bit").colors, Colors::Ansi16);
        assert_eq!(under("TERM=vte-256color").colors, Colors::Indexed256);
        assert_eq!(under("TERM=vt220").colors, Colors::None);
    }

    #[test]
    fn ascii_is_the_default_outside_utf8_and_on_the_linux_console() {
        assert!(!under("LANG=en_GB.UTF-8").ascii && !under("LC_ALL= LC_CTYPE=C.utf8 LANG=C").ascii);
        assert!(under("LC_ALL=C LANG=en_GB.UTF-8").ascii && under("").ascii);
        assert!(under("TERM=linux LANG=en_GB.UTF-8").ascii && !detect(Some(false), |_| None).ascii);
    }
}
