//! What every file has in common: JSON, one value a line, under a line that gives the version.

use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::puzzle::Puzzle;

const VERSION: u64 = 1;

/// One file, and how to turn its lines into a value and back.
pub trait Format {
    type Value;
    /// The file's kind, in its first line.
    const KIND: &'static str;
    /// What to call the file when telling the player about it.
    const TITLE: &'static str;

    /// Its place within the data folder.
    fn path(&self) -> PathBuf {
        format!("{}.jsonl", Self::KIND).into()
    }

    /// Reads as much as it can.
    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Self::Value>;

    fn encode(&self, value: &Self::Value, out: &mut Vec<u8>);
}

pub struct Decoded<T> {
    pub value: T,
    /// Nothing had to be left out.
    pub whole: bool,
}

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(default)]
    hanoi: String,
    version: u64,
}

/// `None` for a file from a newer version.
pub fn read<F: Format>(
    format: &F,
    lines: impl Iterator<Item = Vec<u8>>,
) -> Option<Decoded<F::Value>> {
    let mut lines = lines.filter(|line| !line.trim_ascii().is_empty()).peekable();
    let header = lines.peek().and_then(|line| {
        serde_json::from_slice::<Header>(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line))
            .ok()
    });
    if header.as_ref().is_some_and(|header| header.version > VERSION) {
        return None;
    }
    let has_header =
        header.is_some_and(|header| header.hanoi == F::KIND && header.version == VERSION);
    let decoded = format.decode(lines.skip(has_header.into()));
    Some(Decoded { whole: decoded.whole && has_header, ..decoded })
}

pub fn write<F: Format>(format: &F, value: &F::Value) -> Vec<u8> {
    let mut out = Vec::new();
    push_line(&mut out, &Header { hanoi: F::KIND.into(), version: VERSION });
    format.encode(value, &mut out);
    out
}

pub fn push_line(out: &mut Vec<u8>, line: &impl Serialize) {
    serde_json::to_writer(&mut *out, line).expect("lines hold only strings, integers and booleans");
    out.push(b'\n');
}

/// Decodes lines that stand alone, so that a bad one costs only itself.
pub fn each_line<L: DeserializeOwned, T>(
    lines: impl Iterator<Item = Vec<u8>>,
    convert: impl Fn(L) -> Option<T>,
) -> Decoded<Vec<T>> {
    let mut whole = true;
    let items = lines.map(|line| serde_json::from_slice(&line).ok().and_then(&convert));
    let value = items.inspect(|item| whole &= item.is_some()).flatten().collect();
    Decoded { value, whole }
}

pub fn puzzle(start: &str, goal: &str) -> Option<Puzzle> {
    Puzzle::new(start.parse().ok()?, goal.parse().ok()?)
}

pub fn milliseconds(time: std::time::Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
