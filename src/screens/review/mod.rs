//! The review of a won game: shows its result, steps through its moves, and retries mistakes.

mod cards;
mod chart;
mod keys;
mod retry;
mod view;
mod words;

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::coach::{Choice, Feat, Mistake, Rung, mistakes, stopover_lesson};
use crate::context::{Context, Effect, KeyGuard};
use crate::game::{Figures, Game, Jump, Placing, Recording, Try};
use crate::keys::{Action, KeyHint, Mode};
use crate::live::LiveGame;
use crate::places::{Activity, Request, Tab};
use crate::puzzle::Move;
use crate::screen::{Route, Screen};
use crate::screens::watch::Watch;
use crate::store::Change;
use crate::widgets::{Animation, Occasion, Scene};
pub use keys::{DAILY_RESULT, MODES, REVIEW, REVIEWING, STARRED, UNSTARRED};
pub use retry::Retry;

/// How many of a won game's worst mistakes are saved for the player to practise as drills.
const MISTAKES_TO_DRILL: usize = 3;

pub struct Review {
    pub game: Game,
    pub of: ReviewOf,
    pub figures: Figures,
    pub placing: Placing,
    /// Whether this is the player's first win of any game. Its result points out no mistakes.
    pub is_first_win: bool,
    /// Whether the result card shows the game's time, rather than its moves.
    pub shows_time: bool,
    pub recording: Recording,
    pub mistakes: Vec<Mistake>,
    pub selected: usize,
    /// The board shows the game after this many moves.
    pub shown: usize,
    /// Whether the game's layout reserved rows for a hint's reasoning. The celebration keeps them, so
    /// that the board does not jump.
    pub has_room_for_chain: bool,
    animation: Animation,
    /// Drops keys that trail from the winning move.
    guard: KeyGuard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewOf {
    /// A win in the Play tab. The `Mode` is the set of keys to accept, which includes Play's own.
    Play(Mode),
    Daily {
        date: Date,
        counts_as: Try,
    },
    Ladder {
        rung: Rung,
        /// The chapter, or the whole ladder, that this win has completed.
        feat: Option<Feat>,
        next: Activity,
    },
    /// A past game, opened from the Stats tab.
    History,
}

impl Review {
    pub fn new(game: Game, of: ReviewOf) -> Self {
        let recording = Recording::of(&game);
        let figures = game.figures();
        Self {
            figures,
            shows_time: figures.wasted() == 0
                && !figures.category().scrambled
                && matches!(of, ReviewOf::Play(_) | ReviewOf::History),
            is_first_win: false,
            guard: KeyGuard::default(),
            placing: Placing::default(),
            mistakes: mistakes(&recording),
            recording,
            selected: 0,
            shown: game.moves().len(),
            has_room_for_chain: false,
            animation: Animation::default(),
            game,
            of,
        }
    }

    /// The review of a win that was made earlier, or in another window.
    pub fn stored(game: Game, of: ReviewOf, context: &mut Context) -> Self {
        let mut review = Self::new(game, of);
        review.load(context);
        review
    }

    /// Takes over `live`'s animation, so that the last disk lands before the celebration starts.
    pub fn celebrating(mut self, live: &mut LiveGame, context: &Context) -> Self {
        self.guard = KeyGuard::after_play(context);
        self.shows_time &= !self.is_first_win;
        self.has_room_for_chain = live.needs_room_for_chain();
        self.animation = std::mem::take(&mut live.animation);
        self.animation.celebrate(match self.of {
            ReviewOf::Ladder { feat: Some(_), .. } => Occasion::Feat,
            _ if self.is_first_win || self.placing.is_new_best || self.figures.is_perfect() => {
                Occasion::FineWin
            }
            _ => Occasion::Win,
        });
        self
    }

    /// Saves the mistakes that wasted most moves as drills. Does nothing unless the game had classic
    /// rules, as drills always use those.
    pub fn drill_mistakes(&self, context: &mut Context) {
        if !self.figures.puzzle.rules().are_all_open() {
            return;
        }
        let mut costliest: Vec<_> = self.mistakes.iter().collect();
        costliest.sort_by_key(|mistake| Reverse(mistake.waste));
        for mistake in costliest.into_iter().take(MISTAKES_TO_DRILL) {
            context.store.write(Change::slip(mistake.puzzle(&self.recording)));
        }
    }

    pub fn scene(&self) -> Scene {
        Scene {
            animation: self.animation,
            ..Scene::still(self.recording.remaining_after(self.shown))
        }
    }

    /// The move played from the position shown. `None` at the end of the game.
    pub fn next_move(&self) -> Option<Move> {
        self.recording.moves().get(self.shown).copied()
    }

    /// The index of the lesson on stopovers, if the selected mistake was to miss one.
    pub fn lesson(&self) -> Option<usize> {
        self.wrong_choice().filter(Choice::is_stopover).and(stopover_lesson())
    }

    fn wrong_choice(&self) -> Option<Choice> {
        self.mistakes.get(self.selected)?.wrong_choice(&self.recording)
    }

    pub fn offer_share(&self, context: &mut Context) {
        if let Some(share) = self.share() {
            context.print_on_quitting(share);
        }
    }

    /// Whether the move from the position shown is part of the selected mistake.
    pub fn is_at_mistake(&self) -> bool {
        self.mistakes.get(self.selected).is_some_and(|mistake| mistake.moves.contains(&self.shown))
    }

    /// Opens a retry of the mistakes from the selected one on, which ends back at the result.
    fn retry(&mut self) -> Route {
        let (game, mistakes, first) =
            (self.recording.clone(), self.mistakes.clone(), self.selected);
        self.show(usize::MAX);
        Retry::push(first, mistakes.len(), move |index| {
            (mistakes[index].puzzle(&game), Some(mistakes[index].moves.start + 1))
        })
    }

    /// Handles an action that leaves the review. Where it leads depends on where the game was played.
    fn go_on(&self, action: Action) -> Route {
        use Action::*;
        match (self.of, action) {
            (ReviewOf::Daily { .. }, Onward) => Route::Open(Request::Home(Tab::Puzzles)),
            (ReviewOf::History, Onward) => Route::Back,
            (_, Onward | Confirm) => {
                self.go_on(if self.figures.is_perfect() { Next } else { Restart })
            }
            // A won board has nothing to go back to.
            (ReviewOf::Play(_), Back) => Route::Stay,
            (_, Back) => Route::Back,
            (ReviewOf::Ladder { rung, .. }, Restart) => Route::begin(Activity::Ladder(rung)),
            (ReviewOf::Ladder { next, .. }, Next) => Route::begin(next),
            (ReviewOf::Daily { .. }, Restart) => Route::BackWith(action),
            (ReviewOf::Play(mode), _) if mode.has(action) => Route::BackWith(action),
            _ => Route::Stay,
        }
    }

    fn select(&mut self, index: usize) {
        if let Some(mistake) = self.mistakes.get(index) {
            self.show(mistake.moves.start);
        }
    }

    fn is_at_or_past_chosen(&self) -> bool {
        let is_reached = |mistake: &Mistake| mistake.moves.start <= self.shown;
        self.next_move().is_some() && self.mistakes.get(self.selected).is_some_and(is_reached)
    }

    fn show(&mut self, made: usize) {
        let moves = self.recording.moves();
        let made = made.min(moves.len());
        self.animation.carry(match made {
            _ if made == self.shown + 1 => Some(moves[self.shown]),
            _ if made + 1 == self.shown => Some(moves[made].reversed()),
            _ => None,
        });
        self.shown = made;
        let begun = self.mistakes.partition_point(|mistake| mistake.moves.start <= made);
        self.selected = if self.next_move().is_some() { begun.saturating_sub(1) } else { 0 };
    }
}

impl Screen for Review {
    fn mode(&self) -> Mode {
        match self.of {
            ReviewOf::Play(mode) => mode,
            ReviewOf::Daily { .. } => DAILY_RESULT,
            ReviewOf::Ladder { .. } if self.figures.is_perfect() => STARRED,
            ReviewOf::Ladder { .. } => UNSTARRED,
            ReviewOf::History => REVIEWING,
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        keys::hints(self, &context.history)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            // These keys also move disks, so they may trail from the winning move.
            Action::Onward
            | Action::Confirm
            | Action::OtherView
            | Action::Seek(Jump::Back | Jump::Forward)
                if self.guard.drops_key(context) => {}
            Action::Seek(jump) => {
                self.show(jump.target(self.shown as u64, self.figures.moves) as usize)
            }
            Action::Up => self.select(self.selected.saturating_sub(1)),
            // The first press shows the selected mistake, and only later ones go on to the next.
            Action::Down if !self.is_at_or_past_chosen() => self.select(self.selected),
            Action::Down => self.select(self.selected + 1),
            Action::Select(index) => self.select(index),
            // The ladder never shows times, so its result has no time view to switch to.
            Action::OtherView if matches!(self.of, ReviewOf::Ladder { .. }) => {}
            Action::OtherView => {
                self.shows_time = !self.shows_time;
                self.show(usize::MAX);
            }
            Action::Copy => {
                context.effects.extend(self.share().map(Effect::Copy));
                self.shows_time = false;
                self.show(usize::MAX);
            }
            Action::Lessons => {
                let lesson = self.lesson().map(Activity::Lesson);
                return lesson.map_or(Route::Open(Request::Lessons), Route::begin);
            }
            Action::Onward if self.is_at_mistake() => return self.retry(),
            Action::Replay => return Watch::replay(&self.game, context),
            Action::Onward | Action::Back if self.next_move().is_some() => self.show(usize::MAX),
            _ => return self.go_on(action),
        }
        Route::Stay
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        Some(&mut self.animation)
    }

    /// Reads how the win ranks among earlier ones. If another window finished this same game first, or
    /// used help in it, the review switches to the stored copy.
    fn load(&mut self, context: &mut Context) {
        let (id, key) = (self.game.id(), self.game.slot());
        let read = context.store.read(move |db| Ok((db.stored_copy(id, key)?, db.placing(id)?)));
        let Some((stored, placing)) = read else { return };
        if let Some(first) = stored.filter(|win| win.is_solved() && win.figures() != self.figures) {
            *self = Self::new(first, self.of);
        }
        self.placing = placing;
        self.offer_share(context);
    }
}

#[cfg(test)]
mod tests;
