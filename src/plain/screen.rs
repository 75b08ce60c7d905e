//! Plain mode's queries to the current screen: its description, commands and event reports.

use crate::app::App;
use crate::context::Event;
use crate::keys::{Action, ENTER};
use crate::text::{Message, Speech};

pub fn describe(app: &App) -> Speech {
    let mut speech = Speech::default();
    app.screen().describe(&app.context, &mut speech);
    speech
}

pub fn takes_moves(app: &App) -> bool {
    app.context.mode.has(Action::LiftOrDrop)
}

pub fn action_named(word: &str, app: &App) -> Option<Action> {
    let mode = app.context.mode;
    let in_mode =
        mode.words().find(|(_, known)| known.eq_ignore_ascii_case(word)).map(|(action, _)| action);
    // The footer's label for Enter, or its first word, is a command too: typing `start` is like pressing Enter.
    let by_hint = || {
        let hint = app
            .key_hints()
            .find(|hint| hint.words == word || hint.words.split(' ').next() == Some(word))?;
        Some(hint.action).filter(|&action| mode.word_for(action) == Some(ENTER))
    };
    app.screen().read(word, "").and_then(Result::ok).or(in_mode).or_else(by_hint)
}

/// The reply for a game event: the move made or undone, if any, and the screen's comment.
pub fn report(event: &Event, app: &App) -> Speech {
    let mut speech = match event {
        Event::Moved(step, _) => Speech::of(format!("{} to {}.", step.disk, step.to)),
        Event::Undone(step) => Speech::of(format!("{} back to {}.", step.disk, step.to)),
        _ => Speech::default(),
    };
    match (event, app.screen().note(event, &app.context)) {
        (Event::Hinted(_), Some(Message::Reason(reasoning))) => speech = Speech::reason(&reasoning),
        (_, Some(message)) => speech.verdict(message),
        (_, None) => {}
    }
    speech
}
