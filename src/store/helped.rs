//! `helped.jsonl`: a line for each attempt that has had help. It outlives the attempt's own file,
//! so a second window that wins the same attempt learns of the help too.

use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, FileKind, Log};
use crate::game::AttemptId;

pub struct HelpedFile;

#[derive(Serialize, Deserialize)]
struct Line {
    attempt: AttemptId,
}

impl Log for HelpedFile {}

impl FileKind for HelpedFile {
    type Value = Vec<AttemptId>;
    const NAME: &'static str = "helped";
    const TITLE: &'static str = "The file of assisted games";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<AttemptId>> {
        format::each_line(lines, |line: Line| Some(line.attempt))
    }

    fn encode(&self, attempts: &Vec<AttemptId>, out: &mut Vec<u8>) {
        for &attempt in attempts {
            format::push_line(out, &Line { attempt });
        }
    }
}
