//! What every file has in common: JSON, one value a line, under a line that gives its kind and
//! version.

use std::path::PathBuf;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::puzzle::Puzzle;

/// One kind of file, and how to turn its lines into a value and back.
///
/// To store more, add an optional field or a new kind: older releases then go on working. Only a
/// line that changes its meaning needs a migration.
pub trait FileKind {
    type Value;
    /// The kind, as the file's first line gives it.
    const NAME: &'static str;
    /// What to call the file when telling the player about it.
    const TITLE: &'static str;
    /// The first takes a line from version 1 to version 2, and so on.
    const MIGRATIONS: &'static [Migration] = &[];
    /// The version that is written, and that [`decode`](Self::decode) reads.
    const VERSION: usize = Self::MIGRATIONS.len() + 1;

    /// Its place within the data folder.
    fn path(&self) -> PathBuf {
        format!("{}.jsonl", Self::NAME).into()
    }

    /// Reads as much as it can.
    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Self::Value>;

    fn encode(&self, value: &Self::Value, out: &mut Vec<u8>);
}

/// A kind of file whose lines stand alone, so that it can be added to without being read.
pub trait Log: FileKind {}

/// Rewrites one line for the next version.
pub type Migration = fn(Value) -> Value;

pub struct Decoded<T> {
    pub value: T,
    /// Nothing had to be left out.
    pub whole: bool,
}

#[derive(Serialize, Deserialize)]
struct FileHeader {
    #[serde(default)]
    hanoi: String,
    version: usize,
}

/// The version that a file of kind `F` has, if `line` is its header.
pub fn version<F: FileKind>(line: &[u8]) -> Option<usize> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let FileHeader { hanoi, version } = serde_json::from_slice(line).ok()?;
    // A newer release may call the kind something else.
    (version > F::VERSION || version >= 1 && hanoi == F::NAME).then_some(version)
}

/// `None` for a file from a newer version.
pub fn read<F: FileKind>(
    file: &F,
    lines: impl Iterator<Item = Vec<u8>>,
) -> Option<Decoded<F::Value>> {
    let mut lines = lines.filter(|line| !line.trim_ascii().is_empty()).peekable();
    let version = lines.peek().and_then(|line| version::<F>(line));
    let migrations = F::MIGRATIONS.get(version.unwrap_or(F::VERSION) - 1..)?;
    let body = lines.skip(version.is_some().into()).map(|line| migrate(line, migrations));
    let decoded = file.decode(body);
    Some(Decoded { whole: decoded.whole && version.is_some(), ..decoded })
}

/// A line that is not JSON is passed on as it is, for `decode` to report.
fn migrate(line: Vec<u8>, migrations: &[Migration]) -> Vec<u8> {
    migrations.iter().fold(line, |line, step| match serde_json::from_slice(&line) {
        Ok(value) => step(value).to_string().into_bytes(),
        Err(_) => line,
    })
}

pub fn write<F: FileKind>(file: &F, value: &F::Value) -> Vec<u8> {
    let mut out = Vec::new();
    push_line(&mut out, &FileHeader { hanoi: F::NAME.into(), version: F::VERSION });
    file.encode(value, &mut out);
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

/// Decodes a file that holds one fact.
pub fn last_line<L: DeserializeOwned, T>(
    lines: impl Iterator<Item = Vec<u8>>,
    convert: impl Fn(L) -> T,
) -> Decoded<Option<T>> {
    let Decoded { mut value, whole } = each_line(lines, |line| Some(convert(line)));
    Decoded { value: value.pop(), whole }
}

pub fn puzzle(start: &str, goal: &str) -> Option<Puzzle> {
    Puzzle::new(start.parse().ok()?, goal.parse().ok()?)
}

/// The start and the goal, as [`puzzle`] reads them.
pub fn ends(puzzle: Puzzle) -> (String, String) {
    (puzzle.start().to_string(), puzzle.goal().to_string())
}

pub fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
