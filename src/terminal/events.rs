//! Keys and signals, each read on a thread of its own into one channel.
//!
//! crossterm's `read` can block on half an escape sequence, or spin once the window has closed.
//! Off the main thread, neither can stop the game from saving and leaving.

use std::io;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crossterm::event::{self, Event};

use super::threads::{read_in_foreground, spawn};
use crate::context::Copied;

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Message {
    Terminal(Event),
    /// A line typed in plain mode. `None` is the end of input.
    Line(Option<String>),
    /// The status of the store may have changed.
    Store,
    /// A write to the terminal has finished, with this outcome.
    Written(io::Result<()>),
    Copied(Copied),
    Leave(ExitCode),
    Resized,
    Suspend,
    /// The process has resumed after being suspended. A shell may have used the terminal meanwhile.
    Continued,
}

pub struct Events {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    #[cfg(unix)]
    signals: Option<signal_hook::iterator::Signals>,
}

impl Events {
    /// Starts catching signals. They queue until `forward_signals` starts their thread, which is left
    /// until later so as not to delay the first frame.
    pub fn catching_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        Ok(Self {
            sender,
            receiver,
            #[cfg(unix)]
            signals: Some(signals::catch()?),
        })
    }

    pub fn forward_keys(&self) {
        let quit = QuitOnDrop(self.sender());
        spawn(move || {
            let read = || read_in_foreground(io::stdout(), event::read);
            while read().is_ok_and(|event| quit.0.send(Message::Terminal(event)).is_ok()) {}
        });
    }

    pub fn forward_signals(&mut self) {
        #[cfg(unix)]
        if let Some(caught) = self.signals.take() {
            let sender = self.sender();
            spawn(move || signals::forward(caught, &sender));
        }
    }

    pub fn sender(&self) -> Sender<Message> {
        self.sender.clone()
    }

    pub fn wait(&self, at_most: Duration) -> Option<Message> {
        self.receiver.recv_timeout(at_most).ok()
    }

    pub fn next_queued(&self) -> Option<Message> {
        self.receiver.try_recv().ok()
    }

    /// Whether a `Leave` message is queued, as after a signal to end the game. This discards other
    /// queued messages, so call it only while exiting.
    pub fn has_signal(&self) -> bool {
        self.receiver.try_iter().any(|message| matches!(message, Message::Leave(_)))
    }
}

/// Ends the game when the input thread ends, however it does.
struct QuitOnDrop(Sender<Message>);

impl Drop for QuitOnDrop {
    fn drop(&mut self) {
        let _ = self.0.send(Message::Leave(ExitCode::FAILURE));
    }
}

#[cfg(unix)]
mod signals {
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };
    use signal_hook::iterator::Signals;

    use super::{Message, Sender, io};

    pub fn catch() -> io::Result<Signals> {
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ])
    }

    pub fn forward(mut signals: Signals, sender: &Sender<Message>) {
        let mut messages = signals.forever().filter_map(|signal| match signal {
            SIGTSTP => Some(Message::Suspend),
            SIGCONT => Some(Message::Continued),
            // crossterm reports resizes too, but not while it is blocked on half an escape sequence.
            SIGWINCH => Some(Message::Resized),
            // Catching this signal makes a write past the file size limit fail, instead of killing
            // the process.
            SIGXFSZ => None,
            _ => Some(Message::Leave((128 + signal as u8).into())),
        });
        let _ = messages.try_for_each(|message| sender.send(message).ok());
    }
}
