//! The whole app, driven by lines and judged by what it says.

mod anything;
mod listener;
mod transcripts;

use itertools::Itertools;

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

/// Checks that `text` has no colon or semicolon, and no rod A that would be read as the article.
#[track_caller]
fn assert_speakable(text: &str) {
    for line in text.lines().filter(|line| !line.starts_with("hanoi play")) {
        let is_article = |(before, word, after): (&str, &str, &str)| {
            word == "A"
                && (!before.ends_with(['.', '?', '!']) || ["to", "is", "and"].contains(&after))
        };
        let has_article = ["."].into_iter().chain(line.split(' ')).tuple_windows().any(is_article);
        assert!(!line.contains([':', ';']) && !has_article, "{line}");
    }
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
