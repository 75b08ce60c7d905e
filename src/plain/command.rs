//! From a typed line to what it asks for.

use strum::{Display, EnumString, VariantArray};

use super::moves::{self, TypedMoves};
use super::screens::{self, Question};
use super::speech::Speech;
use super::{board, help};
use crate::app::{
    Action, Activity, AnyScreen, App, AppAction, BoardAction, Explanation, Jump, Request, Screen,
    Tab, Watch, WatchAction,
};
use crate::coach::Rung;
use crate::game::Seek;
use crate::puzzle::{DiskCount, Puzzle, Rules};
use crate::sentences::{ENTER, Voice, command_for, open_routes};
use crate::words::{excerpt, sizes};

/// In bytes. A terminal cuts a line at 4,095 without a word, so one that long may not be whole.
pub const LONGEST_LINE: usize = 4000;
/// An unknown word is said back up to this many letters.
const LONGEST_ECHO: usize = 20;

#[derive(Debug)]
pub enum Command {
    /// Words to say, with nothing to do.
    Say(Speech),
    Repeat,
    /// The whole screen, with its tips.
    Describe,
    Moves(TypedMoves),
    Act(Action),
    /// A tower of this size, under these rules.
    NewGame(Puzzle),
    /// Like `NewGame`, but a game under way at that tower is resumed instead of restarted.
    OpenGame(Puzzle),
    GoTo(Place),
}

/// Words that lead somewhere from anywhere.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Play,
    Watch,
    Practice,
    Lessons,
    Drills,
    Puzzles,
    Ladder,
    Daily,
    Rush,
    Stats,
}

impl Place {
    pub fn request(self, app: &App) -> Request {
        match self {
            Self::Play => Request::Home(Tab::Play),
            Self::Watch => Request::Turn(Tab::Watch),
            Self::Practice => Request::Home(Tab::Practice),
            Self::Lessons => Request::Lessons,
            Self::Drills => Request::Begin(Activity::Drills),
            Self::Puzzles => Request::Home(Tab::Puzzles),
            Self::Ladder => {
                Request::Begin(Activity::Ladder(app.context.history.ladder.first_to_star()))
            }
            Self::Daily => Request::Begin(Activity::DAILY),
            Self::Rush => Request::Begin(Activity::RUSH),
            Self::Stats => Request::Home(Tab::Stats),
        }
    }
}

pub fn read(line: &str, voice: Voice) -> Command {
    if line.len() > LONGEST_LINE {
        return refuse(format!("that line is too long. The most is {LONGEST_LINE} characters"));
    }
    let line = line.trim().to_lowercase();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
    let rest = rest.trim_start();
    let takes_moves = takes_moves(voice.app);
    let command = match voice.app.screen() {
        AnyScreen::Watch(watch) => in_watch(word, rest, watch),
        _ if takes_moves => moves::read(&line).map(Command::Moves),
        _ => line.parse().ok().and_then(|number| choice(number, voice)),
    };
    command.or_else(|| anywhere(word, rest, voice)).unwrap_or_else(|| {
        let echo = excerpt(&line, LONGEST_ECHO);
        let advice = if takes_moves { help::TYPE_A_MOVE } else { "Type help." };
        Command::Say(Speech::of(format!("\"{echo}\" does nothing here. {advice}")))
    })
}

pub fn takes_moves(app: &App) -> bool {
    app.mode().allows(BoardAction::Undo.into())
}

/// The action that `word` has on the screen on top.
pub fn action_named(word: &str, app: &App) -> Option<Action> {
    let groups = app.mode().scopes().iter().flat_map(|&scope| app.keymap.groups_in(scope));
    let with_keys = groups.flat_map(|group| &group.bindings).map(|binding| binding.action);
    let why = Some(BoardAction::Why.into()).filter(|&why| app.mode().allows(why));
    let is_named = |&it: &Action| command_for(it).is_some_and(|it| it.eq_ignore_ascii_case(word));
    // What Enter would do can be asked for by its name too, such as `start`.
    let by_hint = || {
        let hint = app.key_hints().into_iter().find(|hint| hint.words == word)?;
        Some(hint.action).filter(|&action| command_for(action) == Some(ENTER))
    };
    let own = screens::on_top(super::voice(app)).action_named(word);
    own.or_else(|| with_keys.chain(why).find(is_named)).or_else(by_hint)
}

fn anywhere(word: &str, rest: &str, voice: Voice) -> Option<Command> {
    let description = screens::describe(voice);
    let ask = |question| screens::on_top(voice).answer(question).map(Command::Say);
    let act = |word| action_named(word, voice.app).map(Command::Act);
    let look =
        || description.board().map_or(Command::Describe, |(_, it)| Command::Say(Speech::of(it)));
    match (word, rest) {
        ("", _) => act(ENTER).or_else(|| Some(look())),
        ("look", "") => Some(look()),
        ("repeat", "") => Some(Command::Repeat),
        ("goal", "") => {
            let puzzle = description.puzzle()?;
            let mut speech = Speech::of(board::goal(puzzle.goal()));
            speech.lines_of(open_routes(puzzle.rules()));
            Some(Command::Say(speech))
        }
        ("status", "") => ask(Question::Status).or(Some(Command::Describe)),
        ("list", "") => ask(Question::List),
        ("review", "") => act(word).or_else(|| ask(Question::List)),
        ("share", "") => ask(Question::Share),
        ("why", "") => ask(Question::Why(None)).or_else(|| act(word)),
        ("why", name) => ask(Question::Why(Some(explanation_named(name)?))),
        ("help" | "?", "") => Some(Command::Say(help::for_screen(voice))),
        ("help", word) => help::on_word(word, voice.app).map(Command::Say),
        ("new", disks) => {
            Some(new_game(disks, description.puzzle().or(voice.app.screen().puzzle())))
        }
        ("rules", name) if !name.is_empty() => {
            Some(under_rules(name, voice.app.screen().puzzle()?))
        }
        ("ladder", number) if !number.is_empty() => {
            Some(number.parse().map_or_else(refuse, |rung: Rung| {
                Command::Act(AppAction::Begin(Activity::Ladder(rung)).into())
            }))
        }
        ("exit" | "q", "") => act("quit"),
        (word, "") => word.parse().ok().map(Command::GoTo).or_else(|| act(word)),
        (word, rest) => action_named(&format!("{word} {rest}"), voice.app).map(Command::Act),
    }
}

/// The rules, and the size if none is given, are those of the puzzle that is `shown`.
fn new_game(disks: &str, shown: Option<Puzzle>) -> Command {
    let rules = shown.map_or(Rules::CLASSIC, Puzzle::rules);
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

fn in_watch(word: &str, rest: &str, watch: &Watch) -> Option<Command> {
    let act = |action: WatchAction| Command::Act(action.into());
    let go_to = |place: &str| {
        let seek = place.parse::<Seek>().map_err(String::from);
        let made = seek.and_then(|seek| seek.within(watch.playback.total()));
        made.map_or_else(refuse, |made| act(WatchAction::Seek(Jump::To(made))))
    };
    match word {
        "goal" => Some(act(WatchAction::Goal(rest.parse::<char>().ok()?.try_into().ok()?))),
        "go" => Some(go_to(rest.trim_start_matches("to "))),
        _ if rest.is_empty() && word.starts_with(|first: char| first.is_ascii_digit()) => {
            Some(go_to(word))
        }
        _ => None,
    }
}

/// `None` on a screen that has nothing numbered.
fn choice(number: usize, voice: Voice) -> Option<Command> {
    let choices = screens::on_top(voice).choices();
    let chosen = number.checked_sub(1).and_then(|index| choices.get(index));
    let range =
        (!choices.is_empty()).then(|| format!("the numbers go from 1 to {}", choices.len()));
    chosen.copied().map(Command::Act).or(range.map(refuse))
}

fn explanation_named(name: &str) -> Option<Explanation> {
    Explanation::NAMES.iter().find(|(known, _)| *known == name)?.1
}

fn refuse(why: impl std::fmt::Display) -> Command {
    Command::Say(Speech::of(format!("No: {why}.")))
}
