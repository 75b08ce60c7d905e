//! What is remembered between runs, a line for each thing.

use std::mem::discriminant;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Family, Letters, Routes, ends, puzzle_under};
use crate::game::SaveKey;
use crate::store::disk::{Kind, Log};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(String),
    /// The game that was last open in Play.
    LastPlayed(SaveKey),
    /// The one that Watch last showed.
    Explanation(String),
    /// When Play last pointed to what is next.
    Reminded(Date),
}

/// Earlier releases take an unknown line for damage, so later settings have files of their own.
#[derive(Clone, Copy)]
pub enum SettingsFile {
    General,
    Watch,
    Reminder,
    /// Holds the game last played if that has other rules, and is emptied when a classic one is
    /// opened.
    OtherRules,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Theme(String),
    Last {
        start: Letters,
        goal: Letters,
        taken_over: bool,
        #[serde(default, skip_serializing_if = "Routes::are_classic")]
        rules: Routes,
    },
    Explanation(String),
    Reminded(Date),
}

impl Setting {
    pub(in crate::store) fn file(&self) -> SettingsFile {
        match self {
            Self::LastPlayed(key) if Family::of(key.puzzle) == Family::OtherRules => {
                SettingsFile::OtherRules
            }
            Self::Theme(_) | Self::LastPlayed(_) => SettingsFile::General,
            Self::Explanation(_) => SettingsFile::Watch,
            Self::Reminded(_) => SettingsFile::Reminder,
        }
    }

    pub(in crate::store) fn replaces(&self, earlier: &Self) -> bool {
        discriminant(self) == discriminant(earlier)
    }
}

impl Log for SettingsFile {
    type Line = Line;
    type Item = Setting;

    fn kind(&self) -> Kind {
        match self {
            Self::General => Kind::new("settings", "The settings file", &["theme", "last"]),
            Self::Watch => Kind::new("watch", "The file of Watch's settings", &["explanation"]),
            Self::OtherRules => {
                Kind::new("other-settings", "The settings file for other rules", &["last"])
            }
            Self::Reminder => Kind::new("reminder", "The reminder file", &["reminded"]),
        }
    }

    fn item(line: Line) -> Option<Setting> {
        Some(match line {
            Line::Theme(name) => Setting::Theme(name),
            Line::Last { start, goal, taken_over, rules } => Setting::LastPlayed(SaveKey {
                puzzle: puzzle_under(rules, start, goal)?,
                taken_over,
            }),
            Line::Explanation(name) => Setting::Explanation(name),
            Line::Reminded(date) => Setting::Reminded(date),
        })
    }

    fn line(setting: &Setting) -> Line {
        match setting.clone() {
            Setting::Theme(name) => Line::Theme(name),
            Setting::LastPlayed(SaveKey { puzzle, taken_over }) => {
                let (start, goal) = ends(puzzle);
                Line::Last { start, goal, taken_over, rules: Routes::of(puzzle) }
            }
            Setting::Explanation(name) => Line::Explanation(name),
            Setting::Reminded(date) => Line::Reminded(date),
        }
    }

    fn supersedes(new: &Line, old: &Line) -> bool {
        discriminant(new) == discriminant(old)
    }
}
