//! The whole app, driven by lines and judged by what it says.

mod anything;
mod listener;
mod transcripts;

use super::Dialogue;
use crate::app::Input;
use crate::app::tests::rig::{DataFolder, Rig};
use crate::puzzle::Puzzle;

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
        let mut dialogue = Dialogue::default();
        let transcript = dialogue.open(&mut rig.app).join("\n") + "\n";
        Self { rig, dialogue, transcript }
    }

    /// Types `line` a second after the last, and returns the reply.
    fn reply(&mut self, line: &str) -> String {
        let app = &mut self.rig.wait(1000).send(Input::Tick).app;
        let reply = self.dialogue.reply(line, app).join("\n");
        self.rig.send(Input::Tick);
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
