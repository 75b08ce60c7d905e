//! The Play tab: a game of the player's choosing. A win pushes its review over it.

mod games;
mod hints;

use std::time::Duration;

use super::{Request, Review, ReviewOf, Route, Screen, StatsPage, Watch};
use crate::app::choices::after;
use crate::app::{
    Action, Aids, BoardAction, Context, Event, Explanation, KeyHint, LiveGame, Mode, PlayAction,
    Remark, SECOND, WinAction,
};
use crate::coach::{Dice, Scramble};
use crate::game::{Category, Game, Ghost, SaveKey, Standing, Tally, Unfair};
use crate::puzzle::{DiskCount, Puzzle, Rules};
use crate::words::TENTHS_UNTIL;

/// After this long without a move the clock ticks in whole seconds, so that waiting costs nothing.
const BRISK: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Play {
    pub live: LiveGame,
    pub standing: Standing,
    pub ghost: Option<Ghost>,
    pub explanation: Option<Explanation>,
    /// Play points to what is next once a day, until the first move.
    pub is_reminding: bool,
    /// The standing and the ghost are read at the next `refresh`, which the first frame is spared.
    is_standing_due: bool,
    /// The game to go back to.
    previous: Option<SaveKey>,
    /// The last game to leave the board, so that no slow disk keeps it from coming back.
    put_away: Option<Game>,
}

impl Play {
    pub fn key(&self) -> SaveKey {
        self.live.game.key()
    }

    fn act_on_play(&mut self, action: PlayAction, context: &mut Context) -> Route {
        let (disks, rules) = (self.key().puzzle.disk_count(), self.key().puzzle.rules());
        match action {
            PlayAction::Autoplay => return Route::Open(Request::Autoplay(self.unsolved(context))),
            PlayAction::Lessons => return Route::Open(Request::Lessons),
            PlayAction::Restart => self.restart(context),
            PlayAction::MoreDisks => self.open_tower(disks.more(), rules, context),
            PlayAction::FewerDisks => self.open_tower(disks.fewer(), rules, context),
            PlayAction::NextRules => {
                let puzzle = self.key().puzzle.under_next_rules();
                self.switch_to(puzzle.into(), context);
                if puzzle.disk_count() < disks {
                    self.live.report(Remark::NoSuchSize(puzzle.rules()), context);
                }
            }
            PlayAction::Scramble(scramble) => {
                let puzzle = scramble.deal(self.key().puzzle, &mut Dice::new(context.rng.u64(..)));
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
                self.live.game.mark_assisted();
            }
            PlayAction::NextExplanation => {
                self.explanation = after(self.explanation, Explanation::OF_ANY_POSITION);
                self.live.game.mark_assisted();
            }
            PlayAction::Explain(explanation) => {
                self.explanation = Some(explanation);
                self.live.game.mark_assisted();
            }
        }
        Route::Stay
    }

    fn act_on_live(&mut self, action: Action, context: &mut Context) -> Route {
        let is_restarted = self.live.can_take_restart_back();
        if is_restarted && action == BoardAction::Undo.into() {
            self.take_restart_back(context);
            return Route::Stay;
        }
        let Some(event) = self.live.act(action, context) else { return Route::Stay };
        self.is_reminding &= !event.is_play();
        let was_won = self.put_away.as_ref().is_some_and(|game| game.tally().won_before);
        if is_restarted && event.is_play() && !was_won {
            self.standing.streak = 0;
        }
        if event == Event::Won { self.win(context) } else { Route::Stay }
    }

    /// The win is placed from what is in memory, so that the last move does not wait for the disk.
    fn win(&mut self, context: &mut Context) -> Route {
        let (game, win) = (&self.live.game, self.live.game.record(context.now.date));
        let mut review = Review::new(game.clone(), ReviewOf::Play);
        if game.is_on_record() {
            review.placing = self.standing.add(&win);
            review.drill_mistakes(context);
        }
        if self.standing.best == Some(win) {
            self.ghost = Ghost::new(game);
        }
        self.explanation = None;
        Route::push(review.celebrating(&mut self.live))
    }

    /// The win stands, so play goes on as another attempt.
    fn undo_win(&mut self, context: &mut Context) -> Route {
        let (game, id, unfair) = (self.live.game.clone(), context.new_id(), Some(Unfair::Stopped));
        let tally = Tally { id, replaces: None, won_before: true, unfair, ..game.tally() };
        self.live.game = game.with_tally(tally);
        self.act_on_live(BoardAction::Undo.into(), context)
    }

    /// The puzzle for autoplay to solve. Watching it counts as help, unless the game is over.
    fn unsolved(&mut self, context: &mut Context) -> Puzzle {
        if self.live.game.is_solved() {
            return self.key().puzzle;
        }
        self.live.put_back(context);
        self.live.game.mark_assisted();
        self.live.game.remaining()
    }

    fn open_tower(&mut self, disks: Option<DiskCount>, rules: Rules, context: &mut Context) {
        match disks.and_then(|disks| self.key().puzzle.tower_like(disks, rules)) {
            Some(tower) => self.switch_to(tower.into(), context),
            None => self.live.report(Remark::NoSuchSize(rules), context),
        }
    }

    /// After a scramble comes another of its kind, and after a tower a taller one.
    fn next_puzzle(&self) -> PlayAction {
        match self.key().puzzle.goal().tower_rod() {
            _ if !self.key().is_scramble() => PlayAction::MoreDisks,
            Some(_) => PlayAction::Scramble(Scramble::Start),
            None => PlayAction::Scramble(Scramble::StartAndGoal),
        }
    }

    fn note_puzzle(&self, context: &mut Context) {
        context.puzzle_in_play = self.key().puzzle;
        context.stats_page = StatsPage::Games(Category::of(self.key().puzzle));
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
            Action::Win(WinAction::Undo) if self.live.game.is_solved() => self.undo_win(context),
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
        Some(self.key().puzzle)
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let (time, times) = (self.live.game.tally().time, self.live.game.latest_times());
        let is_brisk = time < TENTHS_UNTIL && time < times.after(times.len()) + BRISK;
        let tick = self.live.next_tick(if is_brisk { SECOND / 10 } else { SECOND });
        tick.filter(|_| context.shows_clock)
    }

    fn load(&mut self, context: &mut Context) {
        let id = self.live.game.id();
        self.live.load(context);
        self.explanation.take_if(|_| self.live.game.id() != id);
        self.is_standing_due = true;
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        self.note_puzzle(context);
        self.load_standing(context);
        if !self.live.clock.has_started && !context.is_plain {
            self.is_reminding |= context.take_reminder();
        }
        if self.live.game.is_solved() {
            return Route::push(Review::stored(self.live.game.clone(), ReviewOf::Play, context));
        }
        Route::Stay
    }

    fn serve(&mut self, request: &Request, context: &mut Context) -> Route {
        match request {
            Request::Tower(disks, rules) => self.open_tower(Some(*disks), *rules, context),
            Request::TakeOver(puzzle) => self.take_over(*puzzle, context),
            Request::GoOn(game) => self.go_on_with(*game.clone(), context),
            Request::Replay(game) => {
                let replay = Watch::replay(game, context);
                // The game that is replayed, and so marked as assisted, may be the one at the board.
                self.live.load(context);
                return replay;
            }
            _ => {}
        }
        Route::Stay
    }
}
