//! The words that apply now, and what each is for.

use itertools::Itertools;
use strum::VariantArray;

use super::command::{Place, action_named, takes_moves};
use super::screens;
use super::speech::Speech;
use crate::app::{App, Tab};
use crate::sentences::{ENTER, ONE_RULE, Voice, command_for};

pub const TYPE_A_MOVE: &str = "Type a move, such as ac, or help.";
pub const WHAT_A_MOVE_IS: &str = "A move is two rods, from and to, such as ac.";

pub fn for_screen(voice: Voice) -> Speech {
    let app = voice.app;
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
    speech.lines_of(enter.map(|(_, deed)| format!("{ENTER}: {deed}.")));
    speech.line(format!("Words: {}.", words(voice).join(", ")));
    speech.line(format!("Places: {}.", Place::VARIANTS.iter().join(", ")));
    speech.row("Type help and a word, to hear what it does.");
    speech
}

/// The screen's own, and one for each key that the full screen would offer.
pub fn words(voice: Voice) -> Vec<&'static str> {
    let goal = screens::describe(voice).puzzle().map(|_| "goal");
    let hinted = hinted(voice.app).map(|(word, _)| word);
    let own = screens::on_top(voice).words();
    let all =
        ["look"].into_iter().chain(goal).chain(own).chain(hinted).chain(["repeat", "help", "quit"]);
    all.filter(|&word| word != ENTER && word.parse::<Place>().is_err()).unique().collect()
}

/// The typed words for each key hint, with the hint's text. Actions shown together all count, so a
/// hint for `+` gives the word for `-` too.
fn hinted(app: &App) -> impl Iterator<Item = (&'static str, String)> {
    app.key_hints().into_iter().flat_map(|hint| {
        let partners = app.keymap.keys_around(hint.action).into_iter().map(|(_, action)| action);
        let words = [hint.action].into_iter().chain(partners).filter_map(command_for);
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
        "play" => "your own game",
        "watch" => "the shortest solution, a move at a time",
        "practice" => "the menu of lessons and drills",
        "lessons" => "the next lesson of the course",
        "drills" => "a round of short questions",
        "puzzles" => "the menu of the ladder, the daily puzzle and Rush",
        "ladder" => "the first of its puzzles without a star. Add a number for another",
        "daily" => "today's puzzle",
        "rush" => "one best move after another",
        "stats" => "your games and records",
        _ => match action_named(word, app) {
            Some(action) => app.keymap.group_of(action)?.help,
            None if word == "review" => "the mistakes, by number",
            None => return None,
        },
    };
    Some(Speech::of(format!("{word}: {meaning}.")))
}
