//! A daily puzzle at the tabletop, and its result.

use std::time::Duration;

use jiff::civil::Date;

use super::clock::{SECOND, until_next};
use super::{
    AgainAction, Animation, BoardAction, Context, ExerciseAction, KeyHint, Mode, PauseAction,
    Review, ReviewAction, Tabletop, Visit,
};
use crate::coach::daily_puzzle;
use crate::game::{DailyEdit, Game, Placing};
use crate::store::Change;

#[derive(Debug)]
pub struct Daily {
    pub date: Date,
    /// Only the first try counts, and only it is saved.
    pub is_first_try: bool,
    pub game: Game,
    pub tabletop: Tabletop,
    pub review: Option<Review>,
    pub is_paused: bool,
}

/// A won daily puzzle, to tell friends of.
#[derive(Debug)]
pub struct Shared {
    pub date: Date,
    pub is_first_try: bool,
    pub game: Game,
}

impl Daily {
    pub fn shared(&self) -> Shared {
        Shared { date: self.date, is_first_try: self.is_first_try, game: self.game.clone() }
    }

    pub(super) fn open(date: Date, context: &mut Context) -> Self {
        if Visit::to(date, context.today, &context.history.dailies) == Visit::Practice {
            if date > context.today {
                mark_seen(date, context);
            }
            return Self::practice(date);
        }
        let game = known_first_try(date, context);
        if !game.is_solved() {
            // The store then tells of anything that another window has done with it.
            save_first_try(date, game.clone(), context);
        }
        let daily = Self { is_first_try: true, game, ..Self::practice(date) };
        Self { review: daily.result(), ..daily }
    }

    fn practice(date: Date) -> Self {
        Self {
            date,
            is_first_try: false,
            game: Game::new(daily_puzzle(date)),
            tabletop: Tabletop::new(false),
            review: None,
            is_paused: false,
        }
    }

    pub(super) fn mode(&self) -> Mode {
        match &self.review {
            Some(review) => review.retry_mode().unwrap_or(Mode::DailyResult),
            None if self.is_paused => Mode::Paused,
            None => self.tabletop.practice_mode(),
        }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        if let Some(review) = &self.review {
            let again = KeyHint::new(AgainAction::PlayAgain, "practise");
            return review
                .key_hints(vec![KeyHint::new(ReviewAction::Close, "calendar"), again], Vec::new());
        }
        if self.is_paused {
            return vec![
                KeyHint::new(PauseAction::Resume, "go on"),
                KeyHint::new(PauseAction::Leave, "leave"),
            ];
        }
        let mut hints = self.tabletop.key_hints(&self.game);
        hints.push(KeyHint::new(ExerciseAction::Pause, "pause"));
        hints.extend(
            KeyHint::new(ExerciseAction::Restart, "restart").when(!self.game.moves().is_empty()),
        );
        hints
    }

    fn is_timing(&self) -> bool {
        self.review.is_none() && !self.is_paused
    }

    pub(super) fn next_change(&self) -> Option<Duration> {
        self.is_timing().then(|| until_next(SECOND, self.game.tally().time))
    }

    pub(super) fn animation(&mut self) -> &mut Animation {
        self.review.as_mut().map_or(&mut self.tabletop.animation, Review::animation)
    }

    /// The clock is saved each second, so that neither a crash nor a second window wins back more
    /// thinking than that.
    pub(super) fn pass_time(&mut self, time: Duration, context: &mut Context) {
        if self.is_timing() {
            let is_next_second = time >= until_next(SECOND, self.game.tally().time);
            self.game.add_time(time);
            if is_next_second {
                self.save(context);
            }
        }
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction, context: &mut Context) {
        match self.review.as_mut().and_then(|review| review.retry.as_mut()) {
            Some(retry) => return retry.act_on_board(action),
            // That takes the coach, who stays out of the daily puzzle.
            None if action == BoardAction::BeforeSlip => return,
            None => {}
        }
        let before = self.game.state_of_play();
        self.tabletop.act(action, &mut self.game);
        if self.game.state_of_play() != before {
            self.save(context);
        }
        self.review = self.result();
        if let Some(review) = &mut self.review {
            review.celebrate_after(std::mem::take(&mut self.tabletop.animation));
            context.drill_mistakes_of(review);
        }
    }

    pub(super) fn act_on_exercise(&mut self, action: ExerciseAction, context: &mut Context) {
        match (&mut self.review, action) {
            (Some(review), _) => review.act_on_retry(action),
            (None, ExerciseAction::Restart) => self.restart(context),
            (None, ExerciseAction::Pause | ExerciseAction::Leave) => {
                self.is_paused = true;
                self.save(context);
            }
            (None, _) => {}
        }
    }

    pub(super) fn play_again(&mut self) {
        *self = Self::practice(self.date);
    }

    /// Follows what another window has done to this first try.
    pub(super) fn correct(&mut self, edit: &DailyEdit) {
        if !self.is_first_try || edit.date != self.date {
            return;
        }
        let before = self.game.clone();
        edit.correct(&mut self.game);
        if !self.game.stands_as(&before) {
            self.tabletop = Tabletop::new(false);
            self.tabletop.say("This is where your first try stands, after play in another window.");
        }
        self.review = self.result();
    }

    pub(super) fn mark_seen(&mut self, context: &mut Context) {
        self.game.mark_assisted();
        self.save(context);
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if self.is_first_try && context.history.dailies.0.get(&self.date) != Some(&self.game) {
            save_first_try(self.date, self.game.clone(), context);
        }
    }

    fn result(&self) -> Option<Review> {
        self.game
            .is_solved()
            .then(|| Review::new(&self.game, self.game.figures(), Placing::default()))
    }

    fn restart(&mut self, context: &mut Context) {
        if !self.is_first_try {
            return self.play_again();
        }
        while self.game.undo().is_some() {}
        self.tabletop = Tabletop::new(false);
        self.tabletop
            .say("Every move is undone. It is still your first try, and the clock runs on.");
        self.save(context);
    }
}

pub(super) fn mark_seen(date: Date, context: &mut Context) {
    let mut first_try = known_first_try(date, context);
    if !first_try.tally().assisted {
        first_try.mark_assisted();
        save_first_try(date, first_try, context);
    }
}

fn known_first_try(date: Date, context: &Context) -> Game {
    context.history.dailies.0.get(&date).cloned().unwrap_or_else(|| Game::new(daily_puzzle(date)))
}

fn save_first_try(date: Date, after: Game, context: &mut Context) {
    let before = known_first_try(date, context);
    context.history.dailies.0.insert(date, after.clone());
    context.changes.push(Change::Daily(Box::new(DailyEdit { date, before, after })));
}
