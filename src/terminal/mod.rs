//! The event loops, one for the full screen and one for plain mode. Each feeds the app its input,
//! carries out its effects, and shows or says what has changed.

mod capabilities;
mod clipboard;
mod engine;
mod events;
mod full_screen;
mod lines;
mod modes;
mod output;
mod surface;
mod threads;
mod uptime;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::app::Launch;
use crate::store::Store;
use events::Events;
pub use uptime::{system_date, zone_notice};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether to draw in ASCII only. With `None`, the locale and the kind of terminal decide.
    pub ascii: Option<bool>,
    pub mouse: bool,
}

/// Whether `TERM` says that the terminal is dumb, meaning that it cannot move its cursor.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Checks that standard input and output suit the chosen mode. Only the full screen allows data to be
/// piped in, as crossterm then reads keys from the controlling terminal.
pub fn require(is_plain: bool, stdin_is_data: bool) -> Result<()> {
    if is_plain {
        ensure!(
            !stdin_is_data,
            "plain mode reads its words from standard input, so give --moves a file"
        );
        return Ok(());
    }
    ensure!(
        (stdin_is_data || io::stdin().is_terminal()) && io::stdout().is_terminal(),
        "the game needs a terminal; to play in lines of text, as through a pipe, add --plain"
    );
    ensure!(
        !is_dumb(),
        "the full screen needs a terminal that can move its cursor, and TERM is \"dumb\""
    );
    // A serial console gives its size as 0x0, where not even a message could be drawn.
    ensure!(
        crossterm::terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0),
        "the terminal does not give its size; set it, as with `stty cols 80 rows 24`, or add --plain"
    );
    Ok(())
}

pub fn run(launch: Launch, store: Store, options: Options) -> Result<ExitCode> {
    // Catch signals before changing terminal modes, so that no signal leaves them unrestored.
    let events = Events::catching_signals().context("cannot listen for signals")?;
    match launch.is_plain {
        true => lines::run(launch, store, events),
        false => full_screen::run(launch, store, events, options),
    }
}

#[cfg(test)]
mod tests;
