//! A won game: its result, and its moves to step through and to retry where they went wrong.

mod hints;

use std::cmp::Reverse;

use jiff::civil::Date;

use super::{Daily, Request, Retry, Route, Screen, Slips, Watch};
use crate::app::{
    Action, Activity, AgainAction, Animation, ClimbedAction, Context, Effect, Jump, KeyHint,
    ListAction, LiveGame, Mode, Occasion, PlayAction, ReviewAction, Scene, Share, ShareOf,
};
use crate::coach::{Feat, Mistake, Rung, mistakes, stopover_lesson};
use crate::game::{Figures, Game, Placing, Recording};
use crate::puzzle::{Move, Puzzle};
use crate::store::Change;

/// The costliest mistakes of a win become drills, up to this many.
const MISTAKES_TO_DRILL: usize = 3;

#[derive(Debug)]
pub struct Review {
    pub game: Game,
    pub of: ReviewOf,
    pub figures: Figures,
    pub placing: Placing,
    /// Whether the result card shows the game's time, rather than its moves.
    pub shows_time: bool,
    pub is_copied: bool,
    pub recording: Recording,
    pub mistakes: Vec<Mistake>,
    pub selected: usize,
    /// The board shows the game after this many moves.
    pub shown: usize,
    /// The board kept room for a reason during the game, and keeps it for the celebration.
    pub has_room_for_chain: bool,
    animation: Animation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewOf {
    /// The game in Play, which is the screen under this one.
    Play,
    Daily {
        date: Date,
        is_first_try: bool,
    },
    Ladder {
        rung: Rung,
        /// What this win has completed.
        feat: Option<Feat>,
        next: Activity,
    },
    /// A game from Stats.
    History,
}

impl Review {
    pub(super) fn new(game: Game, of: ReviewOf) -> Self {
        let recording = Recording::of(&game);
        let figures = game.figures();
        Self {
            figures,
            shows_time: figures.wasted() == 0
                && !figures.category().scrambled
                && matches!(of, ReviewOf::Play | ReviewOf::History),
            is_copied: false,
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

    /// Of a win that was made earlier, or in another window.
    pub(super) fn stored(game: Game, of: ReviewOf, context: &mut Context) -> Self {
        let mut review = Self::new(game, of);
        review.load(context);
        review
    }

    /// Lets the winning move land, and then celebrates.
    pub(super) fn celebrating(mut self, live: &mut LiveGame) -> Self {
        self.has_room_for_chain = live.needs_room_for_chain();
        self.animation = std::mem::take(&mut live.animation);
        self.animation.celebrate(match self.of {
            ReviewOf::Ladder { feat: Some(_), .. } => Occasion::Feat,
            _ if self.placing.is_new_best || self.figures.is_perfect() => Occasion::FineWin,
            _ => Occasion::Win,
        });
        self
    }

    /// Adds the costliest mistakes to the drills, which have only the classic rules.
    pub(super) fn drill_mistakes(&self, context: &mut Context) {
        if !self.figures.puzzle.rules().are_all_open() {
            return;
        }
        let mut costliest: Vec<_> = self.mistakes.iter().collect();
        costliest.sort_by_key(|mistake| Reverse(mistake.waste));
        for mistake in costliest.into_iter().take(MISTAKES_TO_DRILL) {
            context.store.write(Change::Slip(mistake.puzzle(&self.recording)));
        }
    }

    pub fn scene(&self) -> Scene {
        Scene {
            animation: self.animation,
            ..Scene::still(self.recording.remaining_after(self.shown))
        }
    }

    /// The move that the board is about to show, unless it stands at the end.
    pub fn next_move(&self) -> Option<Move> {
        self.recording.moves().get(self.shown).copied()
    }

    /// The lesson on stopovers, if the chosen mistake lay in moving the largest disk only once.
    pub fn lesson(&self) -> Option<usize> {
        self.mistakes.get(self.selected)?.missed_stopover(&self.recording).and(stopover_lesson())
    }

    /// The lines to share, which only a daily puzzle has.
    pub fn share(&self) -> Option<Share> {
        let ReviewOf::Daily { date, is_first_try } = self.of else { return None };
        let of = ShareOf::Daily { date, is_first_try, figures: self.figures };
        let is_right = |at: usize| self.recording.waste_in(at..at + 1) == 0;
        Some(Share::new(of, self.recording.moves().len(), is_right))
    }

    fn act_on_review(&mut self, action: ReviewAction, context: &mut Context) -> Route {
        match action {
            ReviewAction::Seek(jump) => {
                self.show(jump.target(self.shown as u64, self.figures.moves) as usize);
            }
            ReviewAction::PreviousMistake => self.select(self.selected.saturating_sub(1)),
            // The first press shows the chosen mistake, and only later ones go on to the next.
            ReviewAction::NextMistake if !self.is_at_or_past_chosen() => self.select(self.selected),
            ReviewAction::NextMistake => self.select(self.selected + 1),
            ReviewAction::ChooseMistake(index) => self.select(index),
            // The ladder has no clock.
            ReviewAction::OtherView if self.mode() == Mode::Unstarred => {}
            ReviewAction::OtherView => {
                self.shows_time = !self.shows_time;
                self.show(usize::MAX);
            }
            ReviewAction::Lesson => {
                let lesson = self.lesson().map(Activity::Lesson);
                return lesson.map_or(Route::Open(Request::Lessons), Route::begin);
            }
            ReviewAction::Retry => {
                let slips = Slips::Mistakes(self.recording.clone(), self.mistakes.clone());
                return Retry::of(slips, self.selected).map_or(Route::Stay, Route::push);
            }
            ReviewAction::Replay => return Watch::replay(&self.game, context),
            ReviewAction::Close if self.next_move().is_some() => self.show(usize::MAX),
            ReviewAction::Close => return Route::Back,
        }
        Route::Stay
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
            ReviewOf::Play => Mode::Won,
            ReviewOf::Daily { .. } => Mode::DailyResult,
            ReviewOf::Ladder { .. } if self.figures.is_perfect() => Mode::Starred,
            ReviewOf::Ladder { .. } => Mode::Unstarred,
            ReviewOf::History => Mode::Reviewing,
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        self.hints(&context.history)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        use PlayAction::{Coach, Explain, NextExplanation, Pause};
        match (action, self.of) {
            (Action::Review(action), _) => self.act_on_review(action, context),
            (Action::Again(AgainAction::Copy), _) => {
                context.effects.extend(self.share().map(Effect::Copy));
                (self.is_copied, self.shows_time) = (true, false);
                self.act_on_review(ReviewAction::Seek(Jump::End), context)
            }
            (Action::Again(_), ReviewOf::Daily { date, .. }) => {
                Route::replace(Daily::open(date, false, context))
            }
            (action, ReviewOf::Ladder { rung, next, .. }) => match action {
                Action::Climbed(ClimbedAction::TryAgain) => Route::begin(Activity::Ladder(rung)),
                Action::Climbed(ClimbedAction::GoOn) | Action::List(ListAction::Open) => {
                    Route::begin(next)
                }
                Action::List(ListAction::Close) => Route::Back,
                _ => Route::Stay,
            },
            // A won game takes no help, and has no clock to pause.
            (Action::Play(Coach | Explain(_) | NextExplanation | Pause), _) => Route::Stay,
            _ => Route::BackWith(action),
        }
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        Some(&mut self.animation)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.figures.puzzle)
    }

    /// The store knows of help that was taken in another window, or of a win there that came first.
    fn load(&mut self, context: &mut Context) {
        let (id, key) = (self.game.id(), self.game.key());
        let read = context.store.read(move |db| Ok((db.stored_copy(id, key)?, db.placing(id)?)));
        let Some((stored, placing)) = read else { return };
        if let Some(first) = stored.filter(|win| win.is_solved() && win.figures() != self.figures) {
            *self = Self::new(first, self.of);
        }
        self.placing = placing;
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        if let Some(share) = self.share() {
            context.print_on_leaving(share);
        }
        Route::Stay
    }
}
