//! ratatui's crossterm backend, made to send each frame in one piece and in fewer bytes.

use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::escapes;

/// Between these a terminal that knows them shows nothing half drawn.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

pub struct FrugalBackend(CrosstermBackend<WholeFrames>);

impl FrugalBackend {
    pub fn new() -> Self {
        Self(CrosstermBackend::new(WholeFrames(BEGIN_FRAME.to_vec())))
    }
}

impl Backend for FrugalBackend {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        escapes::write_cells(&mut self.0, changes)
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.0.hide_cursor()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.0.show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.0.get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.0.set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.0.clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.0.clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.0.window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Backend::flush(&mut self.0)
    }
}

/// Never fails. ratatui panics when it cannot write as it is dropped, and it is the event loop's
/// job to notice a terminal that has gone.
struct WholeFrames(Vec<u8>);

impl Write for WholeFrames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.0.len() > BEGIN_FRAME.len() {
            self.0.extend_from_slice(END_FRAME);
            let mut out = io::stdout().lock();
            let _ = out.write_all(&self.0).and_then(|()| out.flush());
            self.0.truncate(BEGIN_FRAME.len());
        }
        Ok(())
    }
}
