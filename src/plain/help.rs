//! Plain mode's `help`: the command words that work on the current screen, and what each does.

use itertools::Itertools;
use strum::VariantArray;

use super::screen::{action_named, describe, takes_moves};
use crate::app::App;
use crate::keys::ENTER;
use crate::places::{Place, Tab};
use crate::text::{ONE_RULE, Speech};

pub const WHAT_A_MOVE_IS: &str = "A move is two rods, from and to, such as ac.";

pub fn for_screen(app: &App) -> Speech {
    let mut speech = Speech::default();
    if app.tab == Tab::Play && app.context.history.is_newcomer() {
        speech.row("New to this? Type lessons.");
    }
    if takes_moves(app) {
        speech.line(format!("{WHAT_A_MOVE_IS} A line can hold several."));
        speech.row(format!(
            "Rods are read from the bottom up, and 1 is the smallest disk. {ONE_RULE}"
        ));
    }
    let enter = hinted(app).find(|(word, _)| *word == ENTER);
    speech.lines_of(enter.map(|(_, purpose)| format!("{ENTER}: {purpose}.")));
    speech.line(format!("Words: {}.", words(app).join(", ")));
    speech.line(format!("Places: {}.", Place::VARIANTS.iter().join(", ")));
    speech.row("Type help and a word, to hear what it does.");
    speech
}

/// The command words that `help` lists: the screen's own, one for each key hint, and general ones.
pub fn words(app: &App) -> Vec<&'static str> {
    let goal = describe(app).puzzle().map(|_| "goal");
    let hinted = hinted(app).map(|(word, _)| word);
    let own = app.screen().words(&app.context);
    let all =
        ["look"].into_iter().chain(goal).chain(own).chain(hinted).chain(["repeat", "help", "quit"]);
    all.filter(|&word| word != ENTER && word.parse::<Place>().is_err()).unique().collect()
}

/// Each key hint's command word, paired with the hint's text. Actions on the same row of the help are
/// included, so the hint for `+` (more disks) gives both `bigger` and `smaller`.
fn hinted(app: &App) -> impl Iterator<Item = (&'static str, String)> {
    let mode = app.context.mode;
    app.key_hints().flat_map(move |hint| {
        let partners = mode.row_of(hint.action).into_iter().flat_map(|row| row.actions).copied();
        let words = [hint.action]
            .into_iter()
            .chain(partners)
            .filter_map(move |action| mode.word_for(action));
        words.map(move |word| (word, hint.words.clone()))
    })
}

pub fn on_word(phrase: &str, app: &App) -> Option<Speech> {
    let word = phrase.split(' ').next()?;
    let meaning = match word {
        "look" => "where the disks stand, or else the whole screen again",
        "goal" => "where the disks have to go, and by which routes. In Watch, goal B changes that",
        "status" => "the figures, such as moves and time",
        "why" => "the reason for a move. Before the move is made, it is a hint",
        "list" => "the rows that can be chosen by number",
        "share" => "a line or two to send to a friend",
        "new" => "a new tower, of as many disks as you say",
        "rules" => {
            "the next set of open routes. Add classic, cyclic or adjacent for a tower under those"
        }
        "go" => "go to a move's number, or to a percentage",
        "repeat" => "the last reply again",
        "help" => "the words that apply now",
        _ => match (word.parse::<Place>(), action_named(word, app)) {
            (Ok(place), _) => place.leads_to(&app.context.history).1,
            (_, Some(action)) => app.context.mode.row_of(action)?.help,
            _ if word == "review" => "the mistakes, by number",
            _ => return None,
        },
    };
    Some(Speech::of(format!("{word}: {meaning}.")))
}
