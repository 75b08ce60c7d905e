//! The whole app, driven by lines and judged by what it says.

mod anything;
mod listener;
mod transcripts;

use super::{Dialogue, Driver};
use crate::app::tests::rig::{DataFolder, Rig};
use crate::app::{App, Event, Input};
use crate::puzzle::Puzzle;

impl<V: Default> Driver for Rig<V> {
    fn app(&mut self) -> &mut App {
        &mut self.app
    }

    fn send(&mut self, input: Input) -> Vec<Event> {
        std::mem::take(&mut Rig::send(self, input).reported)
    }
}

/// A window in plain mode, and all that has been said in it.
struct Talk<V = ()> {
    rig: Rig<V>,
    dialogue: Dialogue,
    transcript: String,
}

impl Talk {
    fn playing(puzzle: impl Into<Option<Puzzle>>) -> Self {
        Self::with(DataFolder::new().plain().open(puzzle))
    }
}

impl<V: Default> Talk<V> {
    fn with(mut rig: Rig<V>) -> Self {
        rig.reported.clear();
        let mut dialogue = Dialogue::default();
        let transcript = dialogue.open(&mut rig.app).join("\n") + "\n";
        Self { rig, dialogue, transcript }
    }

    /// Types `line` a second after the last, and returns the reply.
    fn reply(&mut self, line: &str) -> String {
        let reply = self.dialogue.reply(line, self.rig.wait(1000)).join("\n");
        self.transcript += format!("> {line}").trim_end();
        self.transcript += &format!("\n{reply}\n");
        reply
    }

    /// Lines, with a semicolon between each two.
    fn lines(&mut self, lines: &str) -> &mut Self {
        lines.split(';').for_each(|line| _ = self.reply(line.trim()));
        self
    }

    #[track_caller]
    fn answers(&mut self, line: &str, expected: &str) -> &mut Self {
        assert_eq!(self.reply(line), expected, "to {line:?}");
        self
    }

    #[track_caller]
    fn mentions(&mut self, line: &str, expected: &str) -> &mut Self {
        let reply = self.reply(line);
        assert!(reply.contains(expected), "{expected:?} is not in:\n{reply}");
        self
    }
}
