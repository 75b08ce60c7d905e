//! Copies text through the system's own programs, since many terminals ignore a request to copy.
//!
//! The clipboard crates are not used: they need Apple's frameworks, which cannot be linked from Linux.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Sender;

use super::events::Message;
use super::threads::spawn;
use crate::context::Copied;

/// A program that copies its standard input.
struct Copier {
    program: &'static str,
    args: &'static [&'static str],
    applies: fn() -> bool,
    success: Copied,
}

const COPIERS: [Copier; 4] = [
    Copier {
        program: "pbcopy",
        args: &[],
        // Over ssh it would fill the wrong machine's clipboard.
        applies: || cfg!(target_os = "macos") && !is_set("SSH_CONNECTION"),
        success: Copied::ToClipboard,
    },
    Copier {
        program: "wl-copy",
        args: &[],
        applies: || is_set("WAYLAND_DISPLAY"),
        success: Copied::ToClipboard,
    },
    Copier {
        program: "xclip",
        args: &["-selection", "clipboard"],
        applies: || is_set("DISPLAY"),
        success: Copied::ToClipboard,
    },
    // With `-w`, tmux also asks the terminal outside it to copy.
    Copier {
        program: "tmux",
        args: &["load-buffer", "-w", "-"],
        applies: || is_set("TMUX"),
        success: Copied::ToTmux,
    },
];

/// Gives `text` to each program that applies, and later tells `events` how far it is known to have got.
pub fn copy(text: &str, events: Sender<Message>) {
    // Start them on this thread, so that quitting straight afterwards still copies.
    let started: Vec<(Child, Copied)> = COPIERS
        .iter()
        .filter(|copier| (copier.applies)())
        .filter_map(|copier| Some((copier.start(text).ok()?, copier.success)))
        .collect();
    spawn(move || {
        let outcome =
            |(mut child, success): (Child, _)| child.wait().ok()?.success().then_some(success);
        let best = started.into_iter().filter_map(outcome).max();
        let _ = events.send(Message::Copied(best.unwrap_or(Copied::Unconfirmed)));
    });
}

impl Copier {
    fn start(&self, text: &str) -> io::Result<Child> {
        let mut command = Command::new(self.program);
        command.args(self.args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // `xclip` and `wl-copy` stay behind to serve each paste, so Ctrl-Z must not stop them too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        // A few lines fit in the pipe, so this does not wait for the program.
        child.stdin.take().map(|mut stdin| stdin.write_all(text.as_bytes())).transpose()?;
        Ok(child)
    }
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}
