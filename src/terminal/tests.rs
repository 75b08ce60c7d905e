//! What the environment says of a terminal, and handing one back after a panic.

use super::capabilities::{System, detect};
use crate::widgets::{Capabilities, Colors};

fn on(system: System, environment: &str) -> Capabilities {
    let pairs = || environment.split(' ').filter_map(|pair| pair.split_once('='));
    detect(system, |name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
}

fn under(environment: &str) -> Capabilities {
    on(System::Unix, environment)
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
    let is_ascii = |locale: &str| under(&format!("TERM=xterm {locale}")).ascii;
    for locale in ["en_GB.UTF-8", "C.utf8", "en_IN", "sr_RS.UTF-8@latin", "UTF-8"] {
        assert!(!is_ascii(&format!("LC_ALL= LC_CTYPE={locale} LANG=C")), "{locale}");
    }
    for locale in ["C", "POSIX", "de_DE.ISO-8859-1", "ja_JP.eucJP"] {
        assert!(is_ascii(&format!("LC_ALL={locale} LANG=en_GB.UTF-8")), "{locale}");
    }
    assert!(under("TERM=linux LANG=en_GB.UTF-8").ascii && under("").ascii);
}

#[test]
fn in_tmux_the_locale_has_to_name_utf8() {
    let is_ascii = |locale| under(&format!("TERM=tmux-256color TMUX=/s,1,0 LANG={locale}")).ascii;
    assert_eq!(["en_IN", "en_IN.UTF-8", "UTF-8"].map(is_ascii), [true, false, false]);
}

#[test]
fn windows_gets_ascii_only_where_the_classic_console_is_the_default() {
    let [windows_10, windows_11] = [19045, 22621].map(|build| System::Windows { build });
    let from_start = on(windows_11, "");
    assert_eq!((from_start.ascii, from_start.colors), (false, Colors::Rgb));
    assert!(on(windows_10, "").ascii && on(windows_10, "LANG=en_GB.UTF-8").ascii);
    for sign in ["WT_SESSION=1f", "TERM_PROGRAM=vscode", "TERM=xterm"] {
        assert!(!on(windows_10, sign).ascii, "{sign}");
    }
}

/// Runs itself on a pseudo-terminal, where it panics with the terminal taken.
#[cfg(unix)]
#[test]
fn a_panic_hands_the_terminal_back_before_its_message() {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    if std::env::var_os("HANOI_TEST_PANIC").is_some() {
        super::modes::hand_back_on_panic(true);
        super::modes::take(true).unwrap();
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_hands_the_terminal_back"]);
    command.env("HANOI_TEST_PANIC", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());
    let (before, after) = output.split_once("on purpose").unwrap();
    for mode in ["?1049h", "?1049l", "?1000l", "?2004l", "?25h"] {
        assert!(before.contains(mode), "{mode}");
    }
    assert!(after.starts_with("\r\n"), "raw mode is still on");
}
