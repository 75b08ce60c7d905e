//! Splits the input into numbered lines, in bounded memory.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

/// How many bytes are read at a time. A longer line is passed on in parts.
pub const CHUNK: usize = 64 << 10;
const NOT_TEXT: &str = "this is binary data, or UTF-16 with no byte order mark: save it as UTF-8";

#[derive(Clone, Copy)]
pub struct NumberedLine<'a> {
    pub number: u64,
    pub text: &'a [u8],
    /// False if this is a part of a long line, and more of that line follows.
    pub is_whole: bool,
}

/// Passes each line to `take` until it returns false. LF, CRLF and CR each end a line. Returns the
/// text's first lines, up to `CHUNK` bytes.
pub fn for_each_line(
    input: impl Read,
    mut take: impl FnMut(NumberedLine) -> bool,
) -> io::Result<Vec<u8>> {
    let mut input = DecodeReaderBytes::new(input);
    let mut text = Vec::new();
    let mut opening = Vec::new();
    let mut number = 1;
    loop {
        let length = input.by_ref().take(CHUNK as u64).read_to_end(&mut text)?;
        let is_last = length < CHUNK;
        if text.contains(&0) {
            return Err(io::Error::new(ErrorKind::InvalidData, NOT_TEXT));
        }
        if opening.is_empty() {
            let last_end = memchr::memrchr(b'\n', &text).filter(|_| length == CHUNK);
            opening = text[..last_end.map_or(text.len(), |end| end + 1)].to_vec();
        }

        let mut rest = &text[..];
        // A line break in the chunk's last byte waits for the next chunk, as it may be half a CRLF.
        while let Some(end) =
            memchr::memchr2(b'\n', b'\r', rest).filter(|end| is_last || end + 1 < rest.len())
        {
            if !take(NumberedLine { number, text: &rest[..end], is_whole: true }) {
                return Ok(opening);
            }
            rest = &rest[end + if rest[end..].starts_with(b"\r\n") { 2 } else { 1 }..];
            number += 1;
        }
        if is_last {
            take(NumberedLine { number, text: rest, is_whole: true });
            return Ok(opening);
        }
        if rest.len() > CHUNK {
            let (part, after) =
                rest.split_at(rest.iter().rposition(u8::is_ascii).unwrap_or(CHUNK).max(1));
            if !take(NumberedLine { number, text: part, is_whole: false }) {
                return Ok(opening);
            }
            rest = after;
        }
        text = rest.to_vec();
    }
}
