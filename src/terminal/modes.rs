//! Taking the terminal over, and always handing it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, queue};

/// Makes the keypad send digits. Another program may have left it sending sequences that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Whether the game has taken over the terminal. Shared with the panic hook, so that the terminal is
/// restored exactly once.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Installs a panic hook that restores the terminal first, so that the panic's message is not lost
/// with the alternate screen.
pub fn hand_back_on_panic(mouse: bool) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        hand_back(mouse);
        report(panic);
    }));
}

/// Turns on raw mode, the alternate screen and input reporting. Safe to call again on resuming.
pub fn take(mouse: bool) -> io::Result<()> {
    let was_taken = TAKEN.swap(true, Ordering::SeqCst);
    // Disable raw mode first: a shell may have reset it, and `enable_raw_mode` does nothing while
    // crossterm believes it to be on.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    let mut out = io::stdout();
    if !was_taken {
        queue!(out, EnterAlternateScreen)?;
    }
    // Clear explicitly, because GNU screen has its alternate screen turned off by default.
    queue!(out, Print(NUMERIC_KEYPAD), Clear(ClearType::All), cursor::Hide)?;
    // Errors are ignored: the game is playable on a console that lacks these two modes.
    let _ = queue!(out, EnableFocusChange, EnableBracketedPaste);
    if mouse {
        queue!(out, EnableMouseCapture)?;
    }
    out.flush()
}

pub fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

/// Restores the terminal. Errors are ignored, as a closed terminal leaves nowhere to report them.
pub fn hand_back(mouse: bool) {
    if !TAKEN.swap(false, Ordering::SeqCst) || !is_in_foreground() {
        return;
    }
    let mut out = io::stdout();
    if mouse {
        let _ = queue!(out, DisableMouseCapture);
    }
    let _ = queue!(out, DisableFocusChange, DisableBracketedPaste);
    let _ = queue!(out, Clear(ClearType::All), cursor::MoveTo(0, 0));
    let _ = queue!(out, LeaveAlternateScreen, cursor::Show);
    let _ = out.flush();
    let _ = terminal::disable_raw_mode();
}

/// Whether this process is the terminal's foreground job. A background job that sets terminal modes
/// gets suspended.
pub fn is_in_foreground() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetpgrp(io::stdout())
        .ok()
        .is_none_or(|group| group == rustix::process::getpgrp());
    #[cfg(not(unix))]
    true
}

/// Whether a shell could resume the game after Ctrl-Z. Under `ssh -t host hanoi` there is none.
pub fn has_shell() -> bool {
    #[cfg(unix)]
    return rustix::process::getsid(None).is_ok_and(|leader| leader != rustix::process::getpgrp());
    #[cfg(not(unix))]
    false
}

/// Suspends only this process, for a Ctrl-Z that the terminal has already sent to the whole job.
pub fn stop_process() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
    Ok(())
}

/// Stops the whole job, for a Ctrl-Z that raw mode delivered as a key. Returns once it is resumed.
pub fn stop_job() -> io::Result<()> {
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?;
    Ok(())
}
