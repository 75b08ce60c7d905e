//! The Watch tab: a solution, or somebody's list of moves, on a timeline.

mod blur;
mod controls;
mod explaining;
mod keys;
mod prompt;
mod timeline;
mod view;
mod words;

use std::time::Duration;

use strum::VariantArray;

use crate::coach::{BitsPage, Explanation};
use crate::context::{Context, Event};
use crate::cycle::{through_none, wrapping};
use crate::game::{Game, Jump, Pace, Playback, Recording, Speed};
use crate::keys::{Action, KeyHint, Mode};
use crate::places::{Request, Tab};
use crate::puzzle::{Disk, DiskCount, Position, Puzzle, Rod};
use crate::screen::{Route, Screen};
use crate::widgets::{Animation, Scene};
pub use keys::{MODES, TYPING, WATCHING};
use prompt::Prompt;

/// How long the message "Restarted" stays up after the player changes the puzzle.
const READING_TIME: Duration = Duration::from_secs(3);

pub struct Watch {
    pub playback: Playback,
    pub pace: Pace,
    pub playing: bool,
    /// Whether playback loops, by moving each finished tower on to the next rod.
    pub looping: bool,
    pub zen: bool,
    pub explanation: Option<Explanation>,
    pub prompt: Option<Prompt>,
    /// The message about the illegal move that cut a list of moves short, if there was one.
    pub stopped_by: Option<String>,
    pub bits_page: BitsPage,
    /// When looping, the time since the tower was finished.
    rested: Duration,
    /// How much longer to show the message that a new puzzle has started.
    announcement: Duration,
    /// How many calls and returns the Code explanation has left to show before the next move.
    calls_before_move: usize,
    /// Whether this is a replay of one of the player's games, pushed over the screen that offered it.
    pub is_replay: bool,
    /// Whether this tab copies the disk count and rules of the game in the Play tab. Cleared when the
    /// player chooses a puzzle here.
    follows_play: bool,
    animation: Animation,
}

impl Default for Watch {
    fn default() -> Self {
        let playback = Playback::solving(Puzzle::classic(DiskCount::USUAL));
        Self { follows_play: true, ..Self::of(playback, Speed::default(), false) }
    }
}

impl Watch {
    pub fn of(playback: Playback, speed: Speed, playing: bool) -> Self {
        Self {
            playing: playing && playback.left() > 0,
            playback,
            pace: Pace::even(speed),
            looping: false,
            zen: false,
            explanation: None,
            prompt: None,
            stopped_by: None,
            bits_page: BitsPage::Loop,
            rested: Duration::ZERO,
            announcement: Duration::ZERO,
            calls_before_move: 0,
            is_replay: false,
            follows_play: false,
            animation: Animation::default(),
        }
    }

    /// Replays one of the player's games, at its recorded pace if it has one. An unsolved game is
    /// marked as assisted, since the replay shows where moves were wasted.
    pub fn replay(game: &Game, context: &mut Context) -> Route {
        if !game.is_solved() {
            let mut helped = game.clone();
            helped.mark_assisted();
            context.save_game(&helped);
        }
        let pace = game.times().cloned().map_or(Pace::even(Speed::default()), Pace::as_played);
        let replay = Self::of(Playback::replaying(Recording::of(game)), Speed::default(), true);
        Route::push(Self { pace, is_replay: true, ..replay })
    }

    pub fn has_started_again(&self) -> bool {
        !self.announcement.is_zero()
    }

    pub fn scene(&self) -> Scene {
        let still = Scene::still(self.playback.puzzle().starting_at(self.shown()));
        let marked = self.marked_tower().map(|disks| Disk::SMALLEST..=disks.largest());
        Scene { animation: self.animation, blurred: self.blurred(), marked, ..still }
    }

    fn act_on_watch(&mut self, action: Action, context: &mut Context) -> Route {
        self.announcement = Duration::ZERO;
        let disks = self.playback.puzzle().disk_count();
        let shows_bits = self.explanation == Some(Explanation::Bits);
        match action {
            Action::Zen => self.zen = !self.zen,
            Action::Back if self.zen => self.zen = false,
            Action::Back if self.is_replay => return Route::Back,
            Action::Back => return Route::Open(Request::Show(Tab::Play)),
            Action::TakeOver if self.playback.remaining().is_solved() => {}
            Action::TakeOver => {
                self.playing = false;
                return Route::Open(Request::TakeOver(self.playback.remaining()));
            }
            Action::PlayPause if self.is_over() => {
                self.playing = true;
                self.seek(0);
            }
            Action::PlayPause => {
                self.playing = !self.playing;
                self.calls_before_move = 0;
                self.pace.hurry();
            }
            Action::Faster => self.pace.speed = self.pace.speed.faster(),
            Action::Slower => self.pace.speed = self.pace.speed.slower(),
            Action::Seek(jump) => match self.jump(jump) {
                Some(step) if jump == Jump::Back => context.report(Event::Undone(step)),
                Some(step) => context.report(Event::Moved(step, None)),
                None => {}
            },
            Action::Up if shows_bits => {
                self.bits_page = BitsPage::VARIANTS[(self.bits_page as usize).saturating_sub(1)];
            }
            Action::Down if shows_bits => {
                self.bits_page = wrapping(BitsPage::VARIANTS, self.bits_page, 1)
            }
            Action::Up => self.step_by_call(Self::previous_call, context),
            Action::Down => self.step_by_call(Self::next_call, context),
            Action::Restart => _ = self.jump(Jump::Start),
            Action::Skip => self.skip(),
            Action::GoTo => {
                self.playing = false;
                self.zen = false;
                self.prompt = Some(Prompt::default());
            }
            Action::NextExplanation if self.zen => self.zen = false,
            Action::NextExplanation => {
                self.switch_explanation(
                    through_none(self.explanations(), self.explanation, 1),
                    context,
                );
            }
            Action::Explain(explanation) => self.switch_explanation(Some(explanation), context),
            Action::WatchMoreDisks => self.resize(disks.more()),
            Action::WatchFewerDisks => self.resize(disks.fewer()),
            Action::NextRules => self.choose(self.playback.puzzle().under_next_rules()),
            Action::Rod(rod) => self.set_goal(rod),
            _ => {}
        }
        Route::Stay
    }

    fn act_on_prompt(&mut self, action: Action) {
        let Some(prompt) = &mut self.prompt else { return };
        match action {
            Action::Type(typed) => prompt.push(typed),
            Action::Erase => _ = prompt.entry.pop(),
            Action::Back => self.prompt = None,
            Action::Submit if prompt.entry.is_empty() => self.prompt = None,
            Action::Submit => {
                if let Some(made) = prompt.submit(self.playback.total()) {
                    self.prompt = None;
                    self.pause_at(made);
                }
            }
            _ => {}
        }
    }

    fn is_list(&self) -> bool {
        self.playback.recording().is_some()
    }

    fn is_over(&self) -> bool {
        self.playback.left() == 0 && !self.looping
    }

    fn solve(&mut self, puzzle: Puzzle) {
        self.playback = Playback::solving(puzzle);
        self.stopped_by = None;
        self.explain(self.explanation);
        self.seek(0);
    }

    /// Switches to solving `puzzle`. Does nothing during a replay, whose moves fit only one puzzle.
    fn choose(&mut self, puzzle: Puzzle) {
        if !self.is_list() {
            self.follows_play = false;
            self.announcement = READING_TIME;
            self.solve(puzzle);
        }
    }

    fn resize(&mut self, disks: Option<DiskCount>) {
        if let Some(puzzle) = disks.and_then(|disks| self.playback.puzzle().resized(disks)) {
            self.choose(puzzle);
        }
    }

    fn set_goal(&mut self, rod: Rod) {
        let old = self.playback.puzzle();
        let goal = Position::tower(old.disk_count(), rod);
        // If the new goal is the start, start from the old goal instead, so that there are moves to
        // watch.
        let start = if old.start() == goal { old.goal() } else { old.start() };
        let puzzle = old.starting_at(start).ending_at(goal);
        if puzzle != old {
            self.choose(puzzle);
        }
    }
}

impl Screen for Watch {
    fn mode(&self) -> Mode {
        if self.prompt.is_some() { TYPING } else { WATCHING }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        keys::hints(self)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        if self.prompt.is_none() {
            return self.act_on_watch(action, context);
        }
        self.act_on_prompt(action);
        Route::Stay
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        Some(&mut self.animation)
    }

    fn tick(&mut self, time: Duration, context: &mut Context) -> Route {
        self.playing &= !context.is_plain;
        if self.playing {
            self.play_for(time);
        }
        Route::Stay
    }

    fn next_tick(&self, _: &Context) -> Option<Duration> {
        self.playing.then(|| self.until_next_move())
    }

    fn handle(&mut self, request: &Request, context: &mut Context) -> Route {
        let tower = context.puzzle_in_play.usual_tower();
        match *request {
            Request::Autoplay(puzzle) => {
                self.solve(puzzle);
                (self.playing, self.looping, self.follows_play) = (true, false, true);
            }
            Request::Show(_)
                if self.follows_play && tower != self.playback.puzzle().usual_tower() =>
            {
                self.playing = false;
                self.solve(tower);
            }
            Request::Show(_) => {}
            _ => return Route::Back,
        }
        self.prompt = None;
        self.zen = false;
        Route::Stay
    }
}

#[cfg(test)]
mod tests;
