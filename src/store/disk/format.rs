//! What every file has in common: JSON, one value a line, under a line that gives its kind and
//! version. Lines and fields that this release does not know are passed over, and kept.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A line as it stands in a file, without its end.
pub type RawLine = Vec<u8>;

/// The format version, shared by every kind of file. Adding a field or a kind of line does not need
/// a new version.
pub const VERSION: usize = 1;

#[derive(Clone, Copy)]
pub struct Kind {
    /// As the file's first line gives it.
    pub name: &'static str,
    /// What to call the file when telling the player about it.
    pub title: &'static str,
    /// Every line that this release knows has one of these keys.
    pub keys: &'static [&'static str],
}

/// A file, and how to turn its lines into a value and back.
pub trait DataFile {
    type Line: Serialize + DeserializeOwned;
    type Value;

    fn kind(&self) -> Kind;

    /// Its place within the data folder.
    fn path(&self) -> PathBuf;

    /// Reads as much as it can. A line that is damaged comes as `None`.
    fn decode(&self, lines: impl Iterator<Item = Option<Self::Line>>) -> Decoded<Self::Value>;

    fn encode(&self, value: &Self::Value) -> impl Iterator<Item = Self::Line>;

    /// Whether `new` is a later state of `old`, and so inherits its unknown fields.
    fn supersedes(new: &Self::Line, old: &Self::Line) -> bool;
}

/// A file whose lines stand alone, so that a bad one costs only itself, and one can be added without
/// reading the rest.
pub trait Log {
    type Line: Serialize + DeserializeOwned;
    type Item;

    fn kind(&self) -> Kind;

    /// `None` for a line that cannot be true.
    fn item(line: Self::Line) -> Option<Self::Item>;

    fn line(item: &Self::Item) -> Self::Line;

    fn supersedes(_new: &Self::Line, _old: &Self::Line) -> bool {
        false
    }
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
    version: usize,
}

enum Parsed<L> {
    Known(L),
    Unknown,
    Damaged,
}

impl Kind {
    pub const fn new(name: &'static str, title: &'static str, keys: &'static [&str]) -> Self {
        Self { name, title, keys }
    }

    /// The version that a file has, if `line` is its header.
    pub fn version_in(self, line: &[u8]) -> Option<usize> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let Header { hanoi, version } = serde_json::from_slice(line).ok()?;
        // A newer release may call the kind something else.
        (version > VERSION || version >= 1 && hanoi == self.name).then_some(version)
    }

    /// A file's header if it has one, and its other lines. `None` for a file from a newer version.
    fn split(
        self,
        lines: impl Iterator<Item = RawLine>,
    ) -> Option<(Option<RawLine>, impl Iterator<Item = RawLine>)> {
        let mut lines = lines.filter(|line| !line.trim_ascii().is_empty()).peekable();
        let version = lines.peek().and_then(|line| self.version_in(line));
        let header = lines.next_if(|_| version.is_some());
        (version <= Some(VERSION)).then_some((header, lines))
    }

    fn parse<L: DeserializeOwned>(self, line: &[u8]) -> Parsed<L> {
        let known = |line: &[u8]| serde_json::from_slice(line).map(Parsed::Known);
        known(line).unwrap_or_else(|_| {
            let Ok(mut fields) = serde_json::from_slice::<Map<_, _>>(line) else {
                return Parsed::Damaged;
            };
            // serde reads `{"theme":"dark"}` as an enum only if no other field stands beside it.
            fields.retain(|key, _| self.keys.contains(&key.as_str()));
            let failure = if fields.is_empty() { Parsed::Unknown } else { Parsed::Damaged };
            known(&json(&fields)).unwrap_or(failure)
        })
    }
}

impl<L: Log> DataFile for L {
    type Line = L::Line;
    type Value = Vec<L::Item>;

    fn kind(&self) -> Kind {
        Log::kind(self)
    }

    fn path(&self) -> PathBuf {
        format!("{}.jsonl", Log::kind(self).name).into()
    }

    fn decode(&self, lines: impl Iterator<Item = Option<L::Line>>) -> Decoded<Vec<L::Item>> {
        let mut whole = true;
        let items = lines.map(|line| L::item(line?));
        let value = items.inspect(|item| whole &= item.is_some()).flatten().collect();
        Decoded { value, whole }
    }

    fn encode(&self, items: &Vec<L::Item>) -> impl Iterator<Item = L::Line> {
        items.iter().map(L::line)
    }

    fn supersedes(new: &L::Line, old: &L::Line) -> bool {
        <L as Log>::supersedes(new, old)
    }
}

/// `None` for a file from a newer version.
pub fn read<F: DataFile>(
    file: &F,
    lines: impl Iterator<Item = RawLine>,
) -> Option<Decoded<F::Value>> {
    let (header, lines) = file.kind().split(lines)?;
    let decoded = file.decode(lines.filter_map(|line| match file.kind().parse(&line) {
        Parsed::Known(line) => Some(Some(line)),
        Parsed::Damaged => Some(None),
        Parsed::Unknown => None,
    }));
    Some(Decoded { whole: decoded.whole && header.is_some(), ..decoded })
}

/// The bytes of a file that holds `value`, and all that is unknown in its `old` lines. `None` if those
/// are from a newer version.
pub fn write<F: DataFile>(
    file: &F,
    value: &F::Value,
    old: impl Iterator<Item = RawLine>,
) -> Option<Vec<u8>> {
    let kind = file.kind();
    let (header, old) = kind.split(old)?;
    let header =
        header.unwrap_or_else(|| json(&Header { hanoi: kind.name.into(), version: VERSION }));

    let mut unknown = Vec::new();
    // The old lines that have unknown fields, each keyed by how this release would write it.
    let mut fuller: HashMap<RawLine, (F::Line, RawLine)> = HashMap::new();
    for raw in old {
        match kind.parse(&raw) {
            Parsed::Known(line) if json(&line) != raw => {
                _ = fuller.insert(json(&line), (line, raw))
            }
            Parsed::Unknown => unknown.push(raw),
            Parsed::Known(_) | Parsed::Damaged => {}
        }
    }
    let with_unknown_fields = |line: F::Line| {
        let plain = json(&line);
        if let Some((_, unchanged)) = fuller.get(&plain) {
            return unchanged.clone();
        }
        let Some((known, (_, raw))) = fuller.iter().find(|(_, (old, _))| F::supersedes(&line, old))
        else {
            return plain;
        };
        let [mut line, old, known] =
            [&plain, raw, known].map(|line| serde_json::from_slice(line).unwrap_or_default());
        inherit(&mut line, &old, &known);
        json(&line)
    };
    let lines = [header].into_iter().chain(file.encode(value).map(with_unknown_fields));
    Some(lines.chain(unknown).flat_map(|line| line.into_iter().chain(*b"\n")).collect())
}

/// Gives `new` the fields of `old` that are not among the `known` ones, at any depth.
fn inherit(new: &mut Value, old: &Value, known: &Value) {
    let (Value::Object(new), Value::Object(old)) = (new, old) else { return };
    for (key, field) in old {
        match (new.get_mut(key), known.get(key)) {
            (Some(inner), Some(known)) => inherit(inner, field, known),
            (None, None) => _ = new.insert(key.clone(), field.clone()),
            _ => {}
        }
    }
}

pub fn json(line: &impl Serialize) -> RawLine {
    serde_json::to_vec(line).expect("lines hold only strings, numbers and booleans")
}
