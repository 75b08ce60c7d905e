//! Plain mode: the same app as a dialogue in lines of text, for a screen reader or a pipe.
//!
//! A line becomes actions. The answer tells the events that follow, and then whatever is new in the
//! description of the screen on top.

mod command;
mod help;
mod moves;
mod screen;

use std::any::TypeId;
use std::collections::HashSet;

use crate::app::{App, Input};
use crate::context::Event;
use crate::keys::Action;
use crate::places::{Request, Tab};
use crate::puzzle::{Position, Puzzle};
use crate::text::{Part, PartKind, Speech};
use command::Command;
pub use command::LONGEST_LINE;
use moves::TypedMoves;
use screen::{describe, report};

/// What the player has heard, so that it need not be said again.
#[derive(Debug, Default)]
pub struct Dialogue {
    /// The type of the screen that was on top at the last reply.
    screen: Option<TypeId>,
    description: Speech,
    tips: HashSet<String>,
    /// The position that the player can infer from the replies so far.
    position: Option<Position>,
    answer: Speech,
    last_reply: Vec<String>,
}

impl Dialogue {
    pub fn open(&mut self, app: &mut App) -> Vec<String> {
        let greeting = app.top().live().and_then(|live| live.note.clone());
        // Drop the start-up events, which may be out of date, and report only the game's current
        // message, such as `Resumed your game, 5 moves in.`
        app.context.events = Vec::from_iter(greeting);
        self.interject(app)
    }

    /// The lines to say about changes that the player did not cause, such as a failed save.
    pub fn interject(&mut self, app: &mut App) -> Vec<String> {
        self.tell(app);
        self.finish(app)
    }

    pub fn reply(&mut self, line: &str, app: &mut App) -> Vec<String> {
        match command::read(line, app) {
            Command::Say(speech) => self.say(speech),
            Command::Repeat => return self.last_reply.clone(),
            Command::Describe => self.start_afresh(),
            Command::Moves(moves) => self.play(moves, app),
            Command::Act(action) => _ = self.act(action, app),
            Command::NewGame(tower) => self.new_game(tower, app),
            Command::OpenGame(tower) => self.open_game(tower, app),
            Command::GoTo(place) => {
                self.start_afresh();
                app.handle(Input::Open(place.leads_to(&app.context.history).0));
                self.tell(app);
            }
        }
        let lines = self.finish(app);
        if !lines.is_empty() {
            return lines;
        }
        // Describe the screen again, as silence would leave the player unsure that the line arrived.
        self.description = Speech::default();
        self.finish(app)
    }

    fn act(&mut self, action: Action, app: &mut App) -> Vec<Event> {
        app.handle(Input::Action(action));
        self.tell(app)
    }

    /// Plays the moves in order, but drops the rest after a win, a refused move or a move taken back.
    /// Also stops if the screen or its mode changes, or the disks are not where the player expects.
    fn play(&mut self, typed: TypedMoves, app: &mut App) {
        let start = app.place();
        let mut moves = typed.moves.into_iter();
        while let Some((from, to)) = moves.next() {
            let events = self.act(Action::Move(from, to), app);
            let board = describe(app).puzzle().map(Puzzle::start);
            let stands = matches!(events[..], [Event::Moved(..)]) && board == self.position;
            if !stands || app.place() != start {
                let has_more = moves.len() > 0 || !typed.is_whole_line;
                return self.say(Speech::of_lines(
                    has_more.then_some("The rest of the line was dropped."),
                ));
            }
        }
        if !typed.is_whole_line {
            self.say(Speech::of(help::WHAT_A_MOVE_IS));
        }
    }

    /// Opens `tower`, and restarts any game already under way on it. The restart can be undone.
    fn new_game(&mut self, tower: Puzzle, app: &mut App) {
        self.open_game(tower, app);
        if app.top().live().is_some_and(|live| live.game.is_under_way()) {
            self.act(Action::Restart, app);
        }
    }

    fn open_game(&mut self, tower: Puzzle, app: &mut App) {
        self.description = Speech::default();
        let request = match app.tab {
            Tab::Watch => Request::Autoplay(tower),
            _ => Request::Tower(tower.disk_count(), tower.rules()),
        };
        app.handle(Input::Open(request));
        app.context.events.clear();
    }

    fn start_afresh(&mut self) {
        self.description = Speech::default();
        self.tips.clear();
    }

    /// Adds a report of each pending event to the reply, and returns those events.
    fn tell(&mut self, app: &mut App) -> Vec<Event> {
        let events = std::mem::take(&mut app.context.events);
        for event in &events {
            if let Event::Moved(step, _) | Event::Undone(step) = event {
                self.position = self.position.map(|position| position.with(step.disk, step.to));
            }
            self.say(report(event, app));
        }
        events
    }

    fn say(&mut self, speech: impl IntoIterator<Item = Part>) {
        let is_due =
            |part: &Part| !part.kind.is_said_once() || self.tips.insert(part.words.clone());
        self.answer.extend(speech.into_iter().filter(is_due));
    }

    /// Completes the reply and returns its lines. Adds the screen's description, skipping only the
    /// leading parts that the player has heard. So a new drill's number is followed by its question,
    /// even if the last drill asked the same one.
    fn finish(&mut self, app: &mut App) -> Vec<String> {
        let description = describe(app);
        let before = std::mem::replace(&mut self.description, description.clone());
        let heard = std::mem::replace(&mut self.position, description.puzzle().map(Puzzle::start));
        let (screen, _) = app.place();
        let is_same_screen = self.screen.replace(screen) == Some(screen);
        let is_known = |part: &Part| match part.kind {
            PartKind::Board(puzzle) => heard == Some(puzzle.start()),
            PartKind::Line | PartKind::Tip | PartKind::Row => is_same_screen && before.has(part),
        };
        self.say(description.into_iter().skip_while(is_known));
        app.notices
            .take()
            .into_iter()
            .for_each(|notice| self.answer.extend(Speech::quoting(notice)));
        let lines = std::mem::take(&mut self.answer).lines();
        if !lines.is_empty() {
            self.last_reply.clone_from(&lines);
        }
        lines
    }
}

#[cfg(test)]
mod tests;
