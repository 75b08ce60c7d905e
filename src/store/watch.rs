//! `watch.jsonl`: what Watch remembers. Older releases take an unknown line in the settings file for
//! damage, so it has a file of its own.

use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, FileKind};

pub struct WatchFile;

#[derive(Serialize, Deserialize)]
struct Line {
    explanation: String,
}

impl FileKind for WatchFile {
    /// The name of the explanation.
    type Value = Option<String>;
    const NAME: &'static str = "watch";
    const TITLE: &'static str = "The file of Watch's settings";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Option<String>> {
        format::last_line(lines, |line: Line| line.explanation)
    }

    fn encode(&self, name: &Option<String>, out: &mut Vec<u8>) {
        if let Some(explanation) = name.clone() {
            format::push_line(out, &Line { explanation });
        }
    }
}
