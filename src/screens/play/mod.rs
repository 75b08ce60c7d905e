//! The Play tab, where the player chooses any puzzle to play. A win opens the review screen.

mod games;
mod keys;
mod status;
mod view;
mod words;

use std::time::Duration;

use jiff::civil::Date;

use crate::coach::{Dice, Explanation, Scramble};
use crate::context::{Context, Event};
use crate::cycle::through_none;
use crate::game::{Game, GameKind, GameMeta, Ghost, SaveSlot, Standing, Unfair};
use crate::humanize::TENTHS_UNTIL;
use crate::keys::{Action, KeyHint, Mode};
use crate::live::{Assistance, LiveGame, SECOND};
use crate::places::Request;
use crate::puzzle::{DiskCount, Puzzle, Rules};
use crate::screen::{Route, Screen};
use crate::screens::review::{Review, ReviewOf};
use crate::screens::watch::Watch;
use crate::store::{Change, Settings};
pub use keys::{MODES, PLAYING, WON};

/// After this long without a move the clock is redrawn only once a second, to save CPU.
const BRISK: Duration = Duration::from_secs(2);

pub struct Play {
    pub live: LiveGame,
    pub standing: Standing,
    pub ghost: Option<Ghost>,
    pub explanation: Option<Explanation>,
    /// Whether the once-a-day suggestion of what to do next is showing. The first move hides it.
    pub is_reminding: bool,
    reminded: Option<Date>,
    /// Whether `standing` and `ghost` need loading from the store. That is left to the next tick, so as
    /// not to delay the first frame.
    is_standing_due: bool,
    /// The game that `LastGame` goes back to.
    previous: Option<SaveSlot>,
    /// The unfinished game that the player last left, cached so that resuming needs no store read.
    put_away: Option<Game>,
}

impl Play {
    pub fn slot(&self) -> SaveSlot {
        self.live.game.slot()
    }

    /// The puzzle from which a new tower or scramble takes its size and rules. A take-over may be of a
    /// ladder puzzle's replay, so its routes give way to those of the player's own game.
    fn model(&self) -> Puzzle {
        let SaveSlot { puzzle, kind } = self.slot();
        let own_rules = self.previous.map_or(Rules::CLASSIC, |own| own.puzzle.rules());
        puzzle.under(own_rules).filter(|_| kind == GameKind::TakenOver).unwrap_or(puzzle)
    }

    fn act_on_board(&mut self, action: Action, context: &mut Context) -> Route {
        let is_restarted = self.live.can_take_restart_back();
        let Some(event) = self.live.act(action, context) else { return Route::Stay };
        self.is_reminding &= !event.is_play();
        let was_won = self.put_away.as_ref().is_some_and(|game| game.meta().won_before);
        if is_restarted && event.is_play() && !was_won {
            self.standing.streak = 0;
        }
        if event == Event::Won { self.win(context) } else { Route::Stay }
    }

    /// Opens the review of a win. The win is ranked against the earlier results cached in `standing`,
    /// so that the last move does not wait for the store.
    fn win(&mut self, context: &mut Context) -> Route {
        let (game, win) = (&self.live.game, self.live.game.record(context.now.date));
        let mut review = Review::new(game.clone(), ReviewOf::Play(WON));
        review.is_first_win = !context.history.has_won();
        if game.is_on_record() {
            review.placing = self.standing.add(&win);
            review.drill_mistakes(context);
        }
        if self.standing.best == Some(win) {
            self.ghost = Ghost::new(game);
        }
        self.explanation = None;
        Route::push(review.celebrating(&mut self.live, context))
    }

    /// Undoes the winning move. The win stays saved, so play continues as a copy with a new id.
    fn undo_win(&mut self, context: &mut Context) {
        let (game, id, unfair) = (self.live.game.clone(), context.new_id(), Some(Unfair::Stopped));
        let meta = GameMeta { id, replaces: None, won_before: true, unfair, ..game.meta() };
        self.live.game = game.with_meta(meta);
        self.live.act(Action::Undo, context);
    }

    /// The puzzle for autoplay to solve: from the current position, or from the start after a win. An
    /// unfinished game is marked as assisted, as the player will see its solution.
    fn unsolved(&mut self, context: &mut Context) -> Puzzle {
        if self.live.game.is_solved() {
            return self.slot().puzzle;
        }
        self.live.put_back(context);
        self.live.game.mark_assisted();
        self.live.game.remaining()
    }

    fn open_tower(&mut self, disks: Option<DiskCount>, rules: Rules, context: &mut Context) {
        match disks.and_then(|disks| self.slot().puzzle.tower_like(disks, rules)) {
            Some(tower) => self.switch_to(tower.into(), context),
            None => self.live.remark(words::size_limit(rules), context),
        }
    }

    fn change_rules(&mut self, context: &mut Context) {
        let old = self.slot().puzzle;
        let new = old.under_next_rules();
        self.switch_to(new.into(), context);
        if new.disk_count() < old.disk_count() {
            self.live.remark(words::size_limit(new.rules()), context);
        }
    }

    /// Whether `Back` would open the closed routes. An experienced player's game must be unplayed, or a
    /// stray key would stop its clock and so cost its record.
    fn offers_classic(&self, context: &Context) -> bool {
        let is_free = self.live.game.moves().is_empty() || context.history.is_newcomer();
        let is_idle = self.live.held().is_none() && !self.live.clock.is_paused;
        is_free && is_idle && !self.slot().puzzle.rules().are_all_open()
    }

    fn toggle_coach(&mut self, context: &mut Context) {
        if self.live.assistance == Assistance::CoachOn {
            self.live.assistance = Assistance::CoachOff;
            self.live.remark("The coach is off.", context);
        } else {
            self.live.assistance = Assistance::CoachOn;
            self.live.game.mark_assisted();
            self.live.remark(
                "The coach will comment on each move of this game, which counts as assisted.",
                context,
            );
        }
    }

    fn explain(&mut self, explanation: Option<Explanation>) {
        // A whole hint would cover the panel.
        (self.explanation, self.live.note) = (explanation, None);
        self.live.game.mark_assisted();
    }

    /// The action for `Next`: another scramble of the same kind, or a tower with one more disk.
    fn next_puzzle(&self) -> Action {
        match self.slot().puzzle.goal().tower_rod() {
            _ if !self.slot().is_scramble() => Action::MoreDisks,
            Some(_) => Action::Scramble(Scramble::Start),
            None => Action::Scramble(Scramble::StartAndGoal),
        }
    }

    /// Suggests a next activity, at most once a day, to a player who has won a game or finished the
    /// core lessons.
    fn remind_if_due(&mut self, context: &mut Context) {
        if !context.history.has_won() && context.history.has_lessons_left() {
            return;
        }
        let reminded = Some(context.today());
        if self.reminded != reminded && context.reminder().is_some() {
            (self.is_reminding, self.reminded) = (true, reminded);
            context.store.write(Change::settings(Settings { reminded, ..Settings::default() }));
        }
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        self.live.mode(PLAYING)
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        keys::hints(self, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let puzzle = self.model();
        match action {
            Action::Autoplay => return Route::Open(Request::Autoplay(self.unsolved(context))),
            Action::Lessons => return Route::Open(Request::Lessons),
            Action::Next => return self.act(self.next_puzzle(), context),
            Action::Undo if self.live.game.is_solved() => self.undo_win(context),
            Action::Undo if self.live.can_take_restart_back() => self.take_restart_back(context),
            Action::Restart => self.restart(context),
            Action::MoreDisks => {
                self.open_tower(puzzle.disk_count().more(), puzzle.rules(), context)
            }
            Action::FewerDisks => {
                self.open_tower(puzzle.disk_count().fewer(), puzzle.rules(), context)
            }
            Action::NextRules => self.change_rules(context),
            Action::Back if self.offers_classic(context) => {
                let puzzle = self.slot().puzzle;
                self.switch_to(puzzle.under(Rules::CLASSIC).unwrap_or(puzzle).into(), context);
            }
            Action::Scramble(scramble) => {
                let dealt = scramble.deal(puzzle, &mut Dice::new(context.rng.u64(..)));
                self.switch_to(dealt.into(), context);
            }
            Action::LastGame => match self.previous {
                Some(slot) => self.switch_to(slot, context),
                None => self.live.remark("This is the only puzzle opened so far.", context),
            },
            Action::Pause if !self.live.clock.is_paused => self.live.pause(),
            Action::ToggleClock => context.shows_clock = !context.shows_clock,
            Action::Coach => self.toggle_coach(context),
            Action::NextExplanation => {
                self.explain(through_none(Explanation::OF_ANY_POSITION, self.explanation, 1))
            }
            Action::Explain(explanation) => self.explain(Some(explanation)),
            _ => return self.act_on_board(action, context),
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    fn load(&mut self, context: &mut Context) {
        let id = self.live.game.id();
        self.live.load(context);
        self.explanation.take_if(|_| self.live.game.id() != id);
        self.is_standing_due = true;
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Route {
        context.puzzle_in_play = self.model();
        if std::mem::take(&mut self.is_standing_due) {
            self.load_standing(context);
        }
        if !self.live.clock.has_started && !context.is_plain {
            self.remind_if_due(context);
        }
        if self.live.game.is_solved() {
            return Route::push(Review::stored(
                self.live.game.clone(),
                ReviewOf::Play(WON),
                context,
            ));
        }
        Route::Stay
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        let (time, times) = (self.live.game.meta().time, self.live.game.latest_times());
        let is_brisk = time < TENTHS_UNTIL && time < times.after(times.len()) + BRISK;
        let tick = self.live.next_tick(if is_brisk { SECOND / 10 } else { SECOND });
        tick.filter(|_| context.shows_clock)
    }

    fn handle(&mut self, request: &Request, context: &mut Context) -> Route {
        match request {
            Request::Tower(disks, rules) => self.open_tower(Some(*disks), *rules, context),
            Request::TakeOver(puzzle) => self.take_over(*puzzle, context),
            Request::Resume(game) => self.go_on_with(*game.clone(), context),
            Request::Replay(game) => {
                let replay = Watch::replay(game, context);
                // Replaying marks an unsolved game as assisted. Reload, in case it is the current game.
                self.live.load(context);
                return replay;
            }
            _ => {}
        }
        Route::Stay
    }
}

#[cfg(test)]
mod tests;
