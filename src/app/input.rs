//! What comes into the app, and what it asks of the world.

use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::Timestamp;
use ratatui::layout::Size;

use super::{Action, Request, Share};
use crate::store::News;

/// Something that happened outside the app.
#[derive(Debug)]
pub enum Input {
    /// Only time has passed.
    Tick,
    Key(KeyEvent),
    Paste(String),
    /// What the player chose without a key: by a click, or by a typed word.
    Action(Action),
    /// A place that the player has asked for by name.
    Open(Request),
    Window(Size),
    Focus(bool),
    /// The process was stopped or is about to end, or the machine slept.
    Stopped,
    Store(News),
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since launch, without any time in which the process was stopped.
    pub uptime: Duration,
    pub date: Timestamp,
}

/// Something for the event loop to do.
#[derive(Debug)]
pub enum Effect {
    /// To the clipboard.
    Copy(Share),
    Suspend,
    Quit,
}
