//! Bytes into numbered lines, in bounded memory.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

/// How much is read at a time. A longer line is handed over in parts.
pub const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a [u8],
    /// False if this is a part of a long line, and more of that line follows.
    pub is_whole: bool,
}

/// Gives each line to `take`, for as long as that asks for more. LF, CRLF and CR each end one.
/// Returns the first lines of the text.
pub fn for_each_line(input: impl Read, mut take: impl FnMut(Line) -> bool) -> io::Result<Vec<u8>> {
    let mut input = DecodeReaderBytes::new(input);
    let mut text = Vec::new();
    let mut opening = Vec::new();
    let mut number = 1;
    loop {
        let length = input.by_ref().take(CHUNK as u64).read_to_end(&mut text)?;
        let is_last = length < CHUNK;
        if opening.is_empty() && is_binary(&text) {
            return Err(io::Error::new(ErrorKind::InvalidData, "this is binary data, not text"));
        }
        // Unmarked UTF-16 has a NUL beside each ASCII character.
        if text.contains(&0) {
            text.retain(|&byte| byte != 0);
        }
        if opening.is_empty() {
            let last_end = memchr::memrchr(b'\n', &text).filter(|_| length == CHUNK);
            opening = text[..last_end.map_or(text.len(), |end| end + 1)].to_vec();
        }

        let mut rest = &text[..];
        // The last byte waits for the next chunk, in case it is half of a CRLF.
        while let Some(end) =
            memchr::memchr2(b'\n', b'\r', rest).filter(|end| is_last || end + 1 < rest.len())
        {
            if !take(Line { number, text: &rest[..end], is_whole: true }) {
                return Ok(opening);
            }
            rest = &rest[end + if rest[end..].starts_with(b"\r\n") { 2 } else { 1 }..];
            number += 1;
        }
        if is_last {
            take(Line { number, text: rest, is_whole: true });
            return Ok(opening);
        }
        if rest.len() > CHUNK {
            let (part, after) =
                rest.split_at(rest.iter().rposition(u8::is_ascii).unwrap_or(CHUNK).max(1));
            if !take(Line { number, text: part, is_whole: false }) {
                return Ok(opening);
            }
            rest = after;
        }
        text = rest.to_vec();
    }
}

fn is_binary(bytes: &[u8]) -> bool {
    let controls = bytes.iter().filter(|byte| matches!(byte, 1..7 | 14..26 | 28..32)).count();
    controls > 1 + bytes.len() / 20 || memchr::memmem::find(bytes, &[0; 4]).is_some()
}
