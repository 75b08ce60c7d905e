//! Draws frames through ratatui's crossterm backend, and sends each to the terminal in one piece.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::events::Message;
use super::modes;
use super::output::{FrameBytes, Output};

pub struct Surface {
    terminal: Terminal<CrosstermBackend<FrameBytes>>,
    bytes: FrameBytes,
    pub output: Output,
    mouse: bool,
}

impl Surface {
    pub fn new(mouse: bool, events: Sender<Message>) -> io::Result<Self> {
        let bytes = FrameBytes::default();
        let terminal = Terminal::new(CrosstermBackend::new(bytes.clone()))?;
        modes::hand_back_on_panic(mouse);
        Ok(Self { terminal, bytes, output: Output::start(events), mouse })
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    /// Whether output is still being written. No frame is drawn meanwhile, so a slow terminal skips
    /// frames instead of lagging.
    pub fn is_busy(&self) -> bool {
        self.output.is_busy()
    }

    /// Draws a frame with `view`, which returns the cursor's position, or `None` to hide it. Returns
    /// the size that was drawn.
    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<Size> {
        let drawn = self.terminal.draw(|frame| {
            if let Some(cursor) = view(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        });
        let area = drawn?.area;
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        // Wrap all of ratatui's output in the synchronised update, including the screen clear that it
        // sends after a resize.
        frame.append(&mut self.bytes.take());
        queue!(frame, EndSynchronizedUpdate)?;
        self.output.run(move || {
            let mut out = io::stdout().lock();
            // After a panic or in the background, the shell has the screen, so drop the frame.
            if modes::is_taken() && modes::is_in_foreground() {
                out.write_all(&frame).and_then(|()| out.flush())
            } else {
                Ok(())
            }
        });
        Ok(area.as_size())
    }

    /// Asks the terminal to put `text` on the clipboard. It gives no answer, and may ignore the request.
    pub fn ask_to_copy(&self, text: &str) {
        let request = CopyToClipboard::to_clipboard_from(text.to_owned());
        self.output.run(move || {
            // This fails on a Windows console without escape sequences, which must not end the game.
            let _ = execute!(io::stdout(), request);
            Ok(())
        });
    }

    pub fn take(&self) {
        let mouse = self.mouse;
        self.output.run(move || modes::take(mouse));
    }

    /// Forces a full redraw of the next frame, as another program may have written over the last.
    pub fn forget_last_frame(&mut self) -> io::Result<()> {
        // Use `resize`, as `clear` queries the cursor position and the input thread would take the
        // reply.
        self.terminal.resize(self.size()?.into())
    }

    pub fn hand_back(&self) {
        let mouse = self.mouse;
        self.output.run(move || {
            modes::hand_back(mouse);
            Ok(())
        });
    }

    /// Waits for all output to be written. If that is slow, it gives up once `must_go` returns true.
    pub fn finish(&self, must_go: impl FnMut() -> bool) {
        // If the terminal has stopped reading output, still turn off raw mode, which needs no write.
        if !self.output.finish(must_go) && modes::is_in_foreground() {
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}
