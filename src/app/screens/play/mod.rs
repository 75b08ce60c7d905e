//! The Play tab: a game of the player's choosing. A win pushes its review over it.

mod games;
mod hints;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::{Request, Review, ReviewOf, Route, Screen, StatsPage, Watch};
use crate::app::choices::after;
use crate::app::{
    Action, Aids, BoardAction, Context, Event, Explanation, KeyHint, LiveGame, Mode, PlayAction,
    Remark, SECOND, WinAction,
};
use crate::coach::{Dice, Scramble};
use crate::game::{Category, Game, GameId, SaveKey, SavedGame, Unfair};
use crate::puzzle::{DiskCount, Puzzle, Rules};
use crate::store::{Change, News, Setting};
use crate::words::TENTHS_UNTIL;

/// After this long without a move the clock ticks in whole seconds, so that waiting costs nothing.
const BRISK: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Play {
    pub live: LiveGame,
    pub key: SaveKey,
    pub explanation: Option<Explanation>,
    /// Play points to what is next once a day, until the first move.
    pub is_reminding: bool,
    /// The game that a restart replaced, until the new attempt is played.
    before_restart: Option<Game>,
    /// The other games opened since launch. They outlive a data folder that cannot be written.
    shelf: HashMap<SaveKey, SavedGame>,
    /// The game to go back to.
    previous: Option<SaveKey>,
    /// Every attempt that has been on this board. A slow read of the data folder must not bring
    /// back one that has ended since.
    seen: HashSet<GameId>,
    /// Moves are saved in batches. This is the time until the next.
    save_in: Option<Duration>,
    /// What the clock showed at the last save.
    saved_time: Duration,
}

impl Play {
    fn act_on_play(&mut self, action: PlayAction, context: &mut Context) -> Route {
        let (disks, rules) = (self.key.puzzle.disk_count(), self.key.puzzle.rules());
        match action {
            PlayAction::Autoplay => return Route::Open(Request::Autoplay(self.unsolved(context))),
            PlayAction::Lessons => return Route::Open(Request::Lessons),
            PlayAction::Restart => self.restart(context),
            PlayAction::MoreDisks => self.open_tower(disks.more(), rules, context),
            PlayAction::FewerDisks => self.open_tower(disks.fewer(), rules, context),
            PlayAction::NextRules => {
                let puzzle = self.key.puzzle.under_next_rules();
                self.switch_to(puzzle.into(), context);
                if puzzle.disk_count() < disks {
                    self.live.report(Remark::NoSuchSize(puzzle.rules()), context);
                }
            }
            PlayAction::Scramble(scramble) => {
                let puzzle = scramble.deal(self.key.puzzle, &mut Dice::new(context.rng.u64(..)));
                self.switch_to(puzzle.into(), context);
            }
            PlayAction::LastGame => match self.previous {
                Some(key) => self.switch_to(key, context),
                None => self.live.report(Remark::NoOtherPuzzle, context),
            },
            PlayAction::Pause => self.live.pause(),
            PlayAction::ToggleClock => context.shows_clock = !context.shows_clock,
            PlayAction::Coach if self.live.aids == Aids::CoachOn => {
                self.live.aids = Aids::CoachOff;
                self.live.report(Remark::CoachOff, context);
            }
            PlayAction::Coach => {
                self.live.aids = Aids::CoachOn;
                self.live.report(Remark::CoachOn, context);
                self.assist(context);
            }
            PlayAction::NextExplanation => {
                self.explanation = after(self.explanation, Explanation::OF_ANY_POSITION);
                self.assist(context);
            }
            PlayAction::Explain(explanation) => {
                self.explanation = Some(explanation);
                self.assist(context);
            }
        }
        Route::Stay
    }

    fn act_on_live(&mut self, action: Action, context: &mut Context) -> Route {
        if action == BoardAction::Undo.into() && self.can_take_restart_back() {
            self.take_restart_back(context);
            return Route::Stay;
        }
        let was_assisted = self.is_assisted();
        let Some(event) = self.live.act(action, context) else { return Route::Stay };
        if event.is_play() {
            self.note_play(context);
            self.is_reminding = false;
        }
        if event == Event::Won {
            return self.win(context);
        }
        if self.is_assisted() && !was_assisted {
            self.note_help(context);
        }
        Route::Stay
    }

    fn win(&mut self, context: &mut Context) -> Route {
        let game = &mut self.live.game;
        if self.key.is_scramble() && context.history.has_earlier_try(game) {
            game.mark_unfair(Unfair::Repeated);
        }
        let is_first_win = context.history.records.add(game.record(context.now.date));
        context.save(Change::Won { game: game.clone(), date: context.now.date });
        context.remember(Setting::LastPlayed(self.key));
        self.save_in = None;
        self.explanation = None;
        let review = self.review().celebrating(&mut self.live, context);
        if is_first_win {
            review.drill_mistakes(context);
        }
        Route::push(review)
    }

    fn review(&self) -> Review {
        Review::new(self.live.game.clone(), ReviewOf::Play(self.key))
    }

    /// The puzzle for autoplay to solve. Watching it counts as help, unless the game is over.
    fn unsolved(&mut self, context: &mut Context) -> Puzzle {
        if self.live.game.is_solved() {
            return self.key.puzzle;
        }
        self.live.put_back(context);
        self.assist(context);
        self.live.game.remaining()
    }

    fn open_tower(&mut self, disks: Option<DiskCount>, rules: Rules, context: &mut Context) {
        match disks.and_then(|disks| self.key.puzzle.tower_like(disks, rules)) {
            Some(tower) => self.switch_to(tower.into(), context),
            None => self.live.report(Remark::NoSuchSize(rules), context),
        }
    }

    /// After a scramble comes another of its kind, and after a tower a taller one.
    fn next_puzzle(&self) -> PlayAction {
        match self.key.puzzle.goal().tower_rod() {
            _ if !self.key.is_scramble() => PlayAction::MoreDisks,
            Some(_) => PlayAction::Scramble(Scramble::Start),
            None => PlayAction::Scramble(Scramble::StartAndGoal),
        }
    }

    fn is_assisted(&self) -> bool {
        self.live.game.tally().assisted
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        if self.live.clock.is_paused { Mode::Paused } else { Mode::Playing }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        hints::of(self, &context.history)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let route = match action {
            Action::Win(WinAction::Undo) => self.act_on_live(BoardAction::Undo.into(), context),
            Action::Play(action) => self.act_on_play(action, context),
            Action::Win(WinAction::NextPuzzle) => self.act_on_play(self.next_puzzle(), context),
            _ => self.act_on_live(action, context),
        };
        if matches!(route, Route::Stay) { self.refresh(context) } else { route }
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.key.puzzle)
    }

    fn pass_time(&mut self, time: Duration, context: &mut Context) -> Route {
        self.save_in = self.save_in.map(|wait| wait.saturating_sub(time));
        if self.save_in == Some(Duration::ZERO) {
            self.save_play(context);
        }
        Route::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let (time, times) = (self.live.game.tally().time, self.live.game.latest_times());
        let is_brisk = time < TENTHS_UNTIL && time < times.after(times.len()) + BRISK;
        let tick = self.live.next_tick(if is_brisk { SECOND / 10 } else { SECOND });
        tick.filter(|_| context.shows_clock).into_iter().chain(self.save_in).min()
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        let category = Category::of(self.key.puzzle);
        context.puzzle_in_play = self.key.puzzle;
        context.stats_page = StatsPage::Games(category);
        context.has_game_under_way = self.live.game.is_under_way() || self.before_restart.is_some();
        context.race(context.history.records.standing(category).best);
        if !self.live.clock.has_started && context.history.is_whole && !context.is_plain {
            self.is_reminding |= context.take_reminder();
        }
        if self.live.game.is_solved() { Route::push(self.review()) } else { Route::Stay }
    }

    fn save(&mut self, context: &mut Context) {
        if self.save_in.is_some() {
            self.save_play(context);
        } else if self.saved_time != self.live.game.tally().time && !self.live.game.is_solved() {
            self.save_marks(context);
        }
    }

    fn hear(&mut self, news: &News, context: &mut Context) -> Route {
        match news {
            News::Attempt(game) => self.catch_up(game, context),
            News::Game(key, Some(saved)) if *key == self.key => self.adopt(saved, context),
            News::Deleted(id) => self.forget(*id, context),
            _ => return Route::Stay,
        }
        if self.live.game.is_solved() { Route::push(self.review()) } else { Route::Stay }
    }

    fn serve(&mut self, request: &Request, context: &mut Context) -> Route {
        match request {
            Request::Tower(disks, rules) => self.open_tower(Some(*disks), *rules, context),
            Request::TakeOver(puzzle) => self.take_over(*puzzle, context),
            Request::GoOn(key, game) => self.go_on_with(*key, game, context),
            Request::Replay(game) => return Watch::replay(game, context),
            _ => {}
        }
        Route::Stay
    }
}
