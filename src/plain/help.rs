//! Plain mode's `help`: the command words that work on the current screen, and what each does.

use itertools::Itertools;
use strum::VariantArray;

use super::screen::{action_named, describe, takes_moves};
use crate::app::App;
use crate::keys::ENTER;
use crate::places::Place;
use crate::text::{HOW_RODS_ARE_READ, ONE_RULE, Speech};

pub const WHAT_A_MOVE_IS: &str = "A move is two rods, from and to, such as ac.";

/// How many words `help` gives. `more` gives them all.
const FIRST_WORDS: usize = 4;

pub fn in_short(app: &App) -> Speech {
    let mut speech = Speech::default();
    speech.lines_of(takes_moves(app).then_some(WHAT_A_MOVE_IS));
    let enter = hinted(app).find(|(word, _)| *word == ENTER);
    speech.lines_of(enter.map(|(_, purpose)| format!("{ENTER} means {purpose}.")));
    let first = words(app).into_iter().take(FIRST_WORDS).join(", ");
    speech.line(format!("Try {first}, or more for every word."));
    speech
}

pub fn in_full(app: &App) -> Speech {
    let mut speech = Speech::default();
    speech.line(format!("The words here are {}.", words(app).join(", ")));
    speech.line(format!("The places are {}.", Place::VARIANTS.iter().join(", ")));
    speech.line("Type help and a word, to hear what it does.");
    if takes_moves(app) {
        speech.line(format!("A line can hold several moves. {ONE_RULE} {HOW_RODS_ARE_READ}"));
    }
    speech
}

/// The command words that work now, most useful first: the screen's own, one for each key hint, and
/// general ones.
pub fn words(app: &App) -> Vec<&'static str> {
    let goal = describe(app).puzzle().map(|_| "goal");
    let hinted = hinted(app).map(|(word, _)| word);
    let own = app.screen().words(&app.context);
    let all = ["look"].into_iter().chain(own).chain(hinted).chain(goal).chain(["repeat", "quit"]);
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
    let (word, mode) = (phrase.split(' ').next()?, app.context.mode);
    let meaning = match word {
        "look" => "the board and its goal, or else the whole screen",
        "goal" => "where the disks have to go, and by which routes. In Watch, goal B changes that",
        "status" => "the figures, such as moves and time",
        "why" => "the reason for a move. Before the move is made, it is a hint",
        "list" => "the rows that can be chosen by number",
        "share" => "a line or two to send to a friend",
        "new" => "a new tower, of as many disks as you say",
        "rules" => {
            "close routes between rods, one set after another. Add classic, cyclic or adjacent to choose"
        }
        "go" => "go to a move's number, or to a percentage",
        "repeat" => "the last reply again",
        "help" => "the most useful words",
        _ => match (word.parse::<Place>(), action_named(word, app)) {
            (Ok(place), _) => place.leads_to(&app.context.history).1,
            (_, Some(action)) => mode.help_on(word).or(mode.row_of(action).map(|row| row.help))?,
            _ if word == "review" => "the mistakes, by number",
            _ => return None,
        },
    };
    Some(Speech::of(format!("{word}: {meaning}.")))
}
