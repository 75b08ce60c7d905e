//! Parses a line typed in plain mode into a `Command`.

use super::help;
use super::moves::{self, TypedMoves};
use super::screen::{action_named, describe, takes_moves};
use crate::app::App;
use crate::coach::{Explanation, Rung};
use crate::humanize::{excerpt, sizes};
use crate::keys::{Action, ENTER};
use crate::places::{Activity, Place, Tab};
use crate::puzzle::{DiskCount, Puzzle, Rules};
use crate::screen::Question;
use crate::text::{Speech, TYPE_A_MOVE, goal_words, routes};

/// Lines of more bytes than this are refused, as a terminal silently cuts a line at 4,095.
pub const LONGEST_LINE: usize = 4000;
/// The most characters of an unrecognised line that the reply quotes.
const LONGEST_ECHO: usize = 20;

#[derive(Debug)]
pub enum Command {
    Say(Speech),
    Repeat,
    /// Describe the whole screen again, with its tips.
    Describe,
    Moves(TypedMoves),
    Act(Action),
    /// Start a new game of this tower puzzle.
    NewGame(Puzzle),
    /// Like `NewGame`, but resumes an unfinished game with the same disk count and rules.
    OpenGame(Puzzle),
    GoTo(Place),
}

pub fn read(line: &str, app: &App) -> Command {
    if line.len() > LONGEST_LINE {
        return refuse(format!("that line is too long. The most is {LONGEST_LINE} bytes"));
    }
    let takes_moves = takes_moves(app);
    let advice = if takes_moves { TYPE_A_MOVE } else { "Type help." };
    // A terminal puts such a key into the line as an escape sequence.
    if line.contains('\x1b') {
        return Command::Say(Speech::of(format!(
            "Keys such as the arrows do nothing here. {advice}"
        )));
    }
    let line = line.trim().to_lowercase();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
    let (word, rest) = (usual_word(word), usual_word(rest.trim_start()));
    let command = match app.screen().read(word, rest) {
        Some(own) => Some(own.map_or_else(refuse, Command::Act)),
        None if takes_moves => moves::read(&line).map(Command::Moves),
        None => line.parse().ok().and_then(|number| choice(number, app)),
    };
    command.or_else(|| anywhere(word, rest, app)).unwrap_or_else(|| {
        let echo = excerpt(&line, LONGEST_ECHO).replace([':', ';'], " ");
        Command::Say(Speech::of(format!("\"{echo}\" does nothing here. {advice}")))
    })
}

/// The word that `help` lists, for one that means the same.
fn usual_word(word: &str) -> &str {
    match word {
        "?" => "help",
        "exit" | "q" => "quit",
        "again" => "restart",
        "slip" => "mistake",
        _ => word,
    }
}

fn anywhere(word: &str, rest: &str, app: &App) -> Option<Command> {
    let description = describe(app);
    let ask = |question| app.screen().answer(question, &app.context).map(Command::Say);
    let act = |word| action_named(word, app).map(Command::Act);
    // The rods, if asked for, and then the goal and the closed routes.
    let board = |with_rods: bool| {
        let (puzzle, rods) = description.board()?;
        let mut speech = Speech::of_lines(with_rods.then_some(rods));
        speech.line(goal_words(puzzle.goal()));
        speech.lines_of(routes(puzzle.rules()));
        Some(Command::Say(speech))
    };
    let shown = || description.puzzle().or(app.screen().puzzle());
    let look = || board(true).unwrap_or(Command::Describe);
    match (word, rest) {
        ("", _) => act(ENTER).or_else(|| Some(look())),
        ("look", "") => Some(look()),
        ("repeat", "") => Some(Command::Repeat),
        ("goal", "") => board(false),
        ("status", "") => ask(Question::Status).or(Some(Command::Describe)),
        ("list", "") => ask(Question::List),
        ("review", "") => act(word).or_else(|| ask(Question::List)),
        ("share", "") => ask(Question::Share),
        ("why", "") => ask(Question::Why(None))
            .or_else(|| act(word))
            .or(takes_moves(app).then_some(Command::Act(Action::Why))),
        ("why", name) => ask(Question::Why(Some(explanation_named(name)?))),
        ("help", "") => Some(Command::Say(help::in_short(app))),
        ("more", "") | ("help", "more") => Some(Command::Say(help::in_full(app))),
        ("help", word) => help::on_word(word, app).map(Command::Say),
        ("new", disks) => Some(new_game(disks, shown(), app)),
        ("rules", name) if !name.is_empty() => Some(under_rules(name, shown()?)),
        ("ladder", number) if !number.is_empty() => {
            Some(number.parse().map_or_else(refuse, |rung: Rung| {
                Command::Act(Action::Begin(Activity::Ladder(rung)))
            }))
        }
        (word, "") => word.parse().ok().map(Command::GoTo).or_else(|| act(word)),
        (word, rest) => action_named(&format!("{word} {rest}"), app).map(Command::Act),
    }
}

/// The command for `new`. It keeps the disk count of `shown` if `disks` is empty. It keeps closed routes
/// only where the player has chosen them, and not from a lesson or a puzzle of the ladder.
fn new_game(disks: &str, shown: Option<Puzzle>, app: &App) -> Command {
    let rules = match app.tab {
        Tab::Play => app.context.puzzle_in_play.rules(),
        Tab::Watch => shown.map_or(Rules::CLASSIC, Puzzle::rules),
        Tab::Practice | Tab::Puzzles | Tab::Stats => Rules::CLASSIC,
    };
    let disks = match disks {
        "" => Some(shown.map_or(DiskCount::USUAL, Puzzle::disk_count)),
        given => given.parse().ok(),
    };
    let tower = disks.and_then(|disks| Puzzle::classic(disks).under(rules));
    tower.map_or_else(|| refuse(sizes(rules)), Command::NewGame)
}

fn under_rules(name: &str, shown: Puzzle) -> Command {
    let under = |rules| {
        shown.usual_tower().under(rules).map_or_else(|| refuse(sizes(rules)), Command::OpenGame)
    };
    name.parse().map_or_else(refuse, under)
}

/// The command for a typed menu number. `None` on a screen with no numbered choices.
fn choice(number: usize, app: &App) -> Option<Command> {
    let choices = app.screen().choices();
    let chosen = number.checked_sub(1).and_then(|index| choices.get(index));
    let range =
        (!choices.is_empty()).then(|| format!("the numbers go from 1 to {}", choices.len()));
    chosen.copied().map(Command::Act).or(range.map(refuse))
}

fn explanation_named(name: &str) -> Option<Explanation> {
    Explanation::NAMES.iter().find(|(known, _)| *known == name)?.1
}

fn refuse(why: impl std::fmt::Display) -> Command {
    Command::Say(Speech::of(format!("No, {why}.")))
}
