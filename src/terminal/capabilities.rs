//! What the environment says that the terminal can show.

use crate::ui::{Capabilities, Colors};

pub fn detect(ascii: bool, variable: impl Fn(&str) -> Option<String>) -> Capabilities {
    let get =
        |name| variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase());
    let term = get("TERM").unwrap_or_default();
    let colors = if get("NO_COLOR").is_some() || term.starts_with("vt") {
        Colors::None
    } else if get("COLORTERM").is_some_and(|depth| depth == "truecolor" || depth == "24bit")
        || term.ends_with("-direct")
    {
        Colors::Rgb
    } else if term.contains("256") || cfg!(windows) {
        Colors::Indexed256
    } else {
        Colors::Ansi16
    };
    // With none of these set, Unix is in the C locale. Windows has no such variables.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
    let is_utf8 = locale.map_or(cfg!(windows), |locale| locale.replace('-', "").contains("utf8"));
    Capabilities { colors, ascii: ascii || !is_utf8 }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn under(environment: &str) -> Capabilities {
        let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
        detect(false, |name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    #[test]
    fn colour_steps_down() {
        assert_eq!(under("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=").colors, Colors::Rgb);
        assert_eq!(under("TERM=xterm-256color").colors, Colors::Indexed256);
        assert_eq!(under("TERM=xterm").colors, Colors::Ansi16);
        assert_eq!(under("COLORTERM=truecolor NO_COLOR=1").colors, Colors::None);
    }

    #[test]
    fn ascii_is_the_default_outside_utf8() {
        assert!(!under("LANG=en_GB.UTF-8").ascii && !under("LC_ALL= LC_CTYPE=C.utf8 LANG=C").ascii);
        assert!(under("LC_ALL=C LANG=en_GB.UTF-8").ascii && under("").ascii);
    }
}
