//! Sends each frame in one piece.

use std::io::{self, Write};

use crate::ui::Colors;

/// Between these a terminal that knows them shows nothing half drawn.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

/// Never fails. ratatui panics when it cannot write as it is dropped, and it is the event loop's
/// job to notice a terminal that has gone.
pub struct Output {
    frame: Vec<u8>,
    colors: Colors,
}

impl Output {
    pub fn new(colors: Colors) -> Self {
        Self { frame: BEGIN_FRAME.to_vec(), colors }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.frame.len() > BEGIN_FRAME.len() {
            self.frame.extend_from_slice(END_FRAME);
            if self.colors == Colors::Ansi16 {
                self.frame = with_basic_colors(&String::from_utf8_lossy(&self.frame)).into_bytes();
            }
            let mut out = io::stdout().lock();
            let _ = out.write_all(&self.frame).and_then(|()| out.flush());
            self.frame.truncate(BEGIN_FRAME.len());
        }
        Ok(())
    }
}

/// crossterm writes even the first 16 colours as `38;5;N`, which a 16-colour terminal does not know.
fn with_basic_colors(frame: &str) -> String {
    let mut basic = String::with_capacity(frame.len());
    for piece in frame.split_inclusive('\x1b') {
        let is_code = |c: char| c.is_ascii_digit() || matches!(c, '[' | ';');
        let (codes, rest) = piece.split_at(piece.find(|c| !is_code(c)).unwrap_or(piece.len()));
        let Some(codes) = codes.strip_prefix('[').filter(|_| rest.starts_with('m')) else {
            basic.push_str(piece);
            continue;
        };
        let mut codes = codes.split(';').map(|code| code.parse::<u8>().unwrap_or(0));
        let shortened: Vec<String> = std::iter::from_fn(|| match codes.next()? {
            layer @ (38 | 48) => {
                codes.nth(1).map(|color| layer - 8 + color % 8 + 60 * (color / 8 % 2))
            }
            other => Some(other),
        })
        .map(|code| code.to_string())
        .collect();
        basic.extend(["[", &shortened.join(";"), rest]);
    }
    basic
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_sixteen_colours_get_their_basic_codes() {
        let frame = "\x1b[38;5H\x1b[38;5;3;48;5;12m38;5;1m\x1b[39;49m";
        assert_eq!(super::with_basic_colors(frame), "\x1b[38;5H\x1b[33;104m38;5;1m\x1b[39;49m");
    }
}
