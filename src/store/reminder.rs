//! `reminder.jsonl`: the last date on which Play mentioned the daily puzzle.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, FileKind};

pub struct ReminderFile;

#[derive(Serialize, Deserialize)]
struct Line {
    reminded: Date,
}

impl FileKind for ReminderFile {
    type Value = Option<Date>;
    const NAME: &'static str = "reminder";
    const TITLE: &'static str = "The reminder file";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Option<Date>> {
        format::last_line(lines, |line: Line| line.reminded)
    }

    fn encode(&self, date: &Option<Date>, out: &mut Vec<u8>) {
        if let Some(reminded) = *date {
            format::push_line(out, &Line { reminded });
        }
    }
}
