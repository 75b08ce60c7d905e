//! Bytes into lines, whatever their encoding and line ends, in bounded memory.

use std::io::{self, ErrorKind, Read};

/// Room for a million moves on one line at over a hundred bytes each.
pub const LONGEST_LINE: usize = 128 << 20;
const CHUNK: usize = 128 << 10;

pub struct Lines<R> {
    input: R,
    /// Known once the first bytes are in.
    encoding: Option<Encoding>,
    /// Bytes read but not yet decoded.
    raw: Vec<u8>,
    /// UTF-8, or something ASCII-compatible.
    text: Vec<u8>,
    /// Where in `text` the next line starts, and how far it has been searched for an end.
    start: usize,
    searched: usize,
    after_return: bool,
    at_end: bool,
    pub number: u64,
}

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let (raw, text) = (Vec::new(), Vec::new());
        Self {
            input,
            encoding: None,
            raw,
            text,
            start: 0,
            searched: 0,
            after_return: false,
            at_end: false,
            number: 0,
        }
    }

    /// The next line and its number. LF, CRLF and a lone CR each end one.
    pub fn next_line(&mut self) -> io::Result<Option<(u64, &[u8])>> {
        loop {
            let found = memchr::memchr2(b'\n', b'\r', &self.text[self.searched..]);
            let end = found.map_or(self.text.len(), |at| self.searched + at);
            if end - self.start > LONGEST_LINE {
                let (line, limit) = (self.number + 1, LONGEST_LINE >> 20);
                return Err(unreadable(format!(
                    "line {line} is longer than the limit of {limit} MiB"
                )));
            }
            if found.is_none() && !self.at_end {
                self.searched = end;
                self.refill()?;
                continue;
            }
            let line = self.start..end;
            if found.is_none() && line.is_empty() {
                return Ok(None);
            }
            self.start = self.text.len().min(end + 1);
            self.searched = self.start;
            let is_return = self.text.get(end) == Some(&b'\r');
            if !(std::mem::replace(&mut self.after_return, is_return)
                && line.is_empty()
                && !is_return)
            {
                self.number += 1;
                return Ok(Some((self.number, &self.text[line])));
            }
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        self.text.drain(..self.start);
        (self.searched, self.start) = (self.searched - self.start, 0);
        let kept = self.raw.len();
        self.raw.resize(kept + CHUNK, 0);
        let read = loop {
            match self.input.read(&mut self.raw[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        self.raw.truncate(kept + read);
        self.at_end = read == 0;
        if self.encoding.is_none() && (self.raw.len() >= 4 || self.at_end) {
            self.encoding = Some(self.sniff());
        }

        let fresh = self.text.len();
        match self.encoding {
            None => {}
            Some(Encoding::Bytes) => self.text.append(&mut self.raw),
            Some(Encoding::Utf16Le) => self.decode_utf16(u16::from_le_bytes),
            Some(Encoding::Utf16Be) => self.decode_utf16(u16::from_be_bytes),
        }
        if is_binary(&self.text[fresh..], self.number == 0 && fresh == 0) {
            return Err(unreadable("this is binary data, not a list of moves as text".into()));
        }
        Ok(())
    }

    /// Takes any byte order mark off. Without one, UTF-16 shows in its zero bytes.
    fn sniff(&mut self) -> Encoding {
        let (mark, encoding) = match self.raw[..] {
            [0xef, 0xbb, 0xbf, ..] => (3, Encoding::Bytes),
            [0xff, 0xfe, ..] => (2, Encoding::Utf16Le),
            [0xfe, 0xff, ..] => (2, Encoding::Utf16Be),
            [1..=255, 0, 1..=255, 0, ..] => (0, Encoding::Utf16Le),
            [0, 1..=255, 0, 1..=255, ..] => (0, Encoding::Utf16Be),
            _ => (0, Encoding::Bytes),
        };
        self.raw.drain(..mark);
        encoding
    }

    fn decode_utf16(&mut self, unit: impl Fn([u8; 2]) -> u16) {
        let (mut pairs, _) = self.raw.as_chunks::<2>();
        // The first half of a surrogate pair waits for its second.
        if let [earlier @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit(*last))
        {
            pairs = earlier;
        }
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        // Nearly every list is ASCII, which needs no decoding.
        if units.iter().max().is_none_or(|&most| most < 0x80) {
            self.text.extend(units.iter().map(|&unit| unit as u8));
        } else {
            self.text.extend(String::from_utf16_lossy(&units).bytes());
        }
        self.raw.drain(..2 * pairs.len());
    }
}

/// Text has no zero bytes, and does not open with a crowd of control characters.
fn is_binary(bytes: &[u8], is_opening: bool) -> bool {
    let is_odd = |byte: &&u8| matches!(byte, ..7 | 14..26 | 28..32);
    memchr::memchr(0, bytes).is_some()
        || is_opening && bytes.iter().filter(is_odd).count() > bytes.len() / 20
}

fn unreadable(message: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, message)
}
