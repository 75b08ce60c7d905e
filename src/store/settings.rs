//! `settings.jsonl`: a line for each thing remembered between runs.

use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, FileKind};
use crate::game::SaveKey;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Option<String>,
    /// The game that was last open in Play.
    pub last: Option<SaveKey>,
}

pub struct SettingsFile;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Theme(String),
    Last { start: String, goal: String, taken_over: bool },
}

impl FileKind for SettingsFile {
    type Value = Settings;
    const NAME: &'static str = "settings";
    const TITLE: &'static str = "The settings file";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Settings> {
        let Decoded { value: lines, mut whole } = format::each_line(lines, Some);
        let mut value = Settings::default();
        for line in lines {
            match line {
                Line::Theme(name) => value.theme = Some(name),
                Line::Last { start, goal, taken_over } => {
                    value.last =
                        format::puzzle(&start, &goal).map(|puzzle| SaveKey { puzzle, taken_over });
                    whole &= value.last.is_some();
                }
            }
        }
        Decoded { value, whole }
    }

    fn encode(&self, settings: &Settings, out: &mut Vec<u8>) {
        if let Some(name) = &settings.theme {
            format::push_line(out, &Line::Theme(name.clone()));
        }
        if let Some(SaveKey { puzzle, taken_over }) = settings.last {
            let (start, goal) = format::ends(puzzle);
            format::push_line(out, &Line::Last { start, goal, taken_over });
        }
    }
}
