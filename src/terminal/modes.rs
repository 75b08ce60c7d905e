//! Taking the terminal over, and always handing it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, queue};

/// Shared with the panic hook, so that the terminal is restored exactly once.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Raw mode, the alternate screen and the rest, for as long as this lives.
pub struct Modes {
    mouse: bool,
}

impl Modes {
    pub fn enter(mouse: bool) -> io::Result<Self> {
        // Restoring first puts the panic's message on the screen that stays.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore(mouse);
            report(panic);
        }));
        let modes = Self { mouse };
        modes.reassert()?;
        Ok(modes)
    }

    /// Sets every mode, whatever state the terminal is in.
    pub fn reassert(&self) -> io::Result<()> {
        let was_taken = TAKEN.swap(true, Ordering::SeqCst);
        // crossterm skips enabling raw mode while it believes it to be on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        if !was_taken {
            queue!(out, EnterAlternateScreen)?;
        }
        queue!(out, cursor::Hide)?;
        // Consoles without these still make a playable game.
        let _ = queue!(out, EnableFocusChange, EnableBracketedPaste);
        if self.mouse {
            queue!(out, EnableMouseCapture)?;
        }
        out.flush()
    }

    pub fn leave(&self) {
        restore(self.mouse);
    }

    /// Hands the terminal to the shell, and returns when the shell hands it back.
    pub fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
            // With no shell above it, as under `ssh -t host hanoi`, nothing would wake the game.
            if getsid(None)? != getpgrp() {
                self.leave();
                kill_current_process_group(Signal::STOP)?;
                self.reassert()?;
            }
        }
        Ok(())
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Ignores errors: the terminal may be gone, and there would be nowhere to report them.
fn restore(mouse: bool) {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    if mouse {
        let _ = queue!(out, DisableMouseCapture);
    }
    let _ = queue!(out, DisableFocusChange, DisableBracketedPaste);
    let _ = queue!(out, LeaveAlternateScreen, cursor::Show);
    let _ = out.flush();
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Runs itself on a pseudo-terminal, where it panics with the terminal taken.
    #[test]
    fn a_panic_hands_the_terminal_back_before_its_message() {
        if std::env::var_os("HANOI_TEST_PANIC").is_some() {
            let _modes = super::Modes::enter(true).unwrap();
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
}
