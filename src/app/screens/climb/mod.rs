//! A try at one puzzle of the ladder. Its clock is never shown, and only gives its replay a pace.

use super::{Review, ReviewOf, Route, Screen, StatsPage};
use crate::app::{Action, Activity, Aids, Context, Event, ExerciseAction, KeyHint, LiveGame, Mode};
use crate::coach::{Mark, Rung};
use crate::game::{GameKind, SaveKey};
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub struct Climb {
    pub rung: Rung,
    pub live: LiveGame,
}

impl Climb {
    pub(super) fn at(rung: Rung, context: &mut Context) -> Self {
        let key = SaveKey { puzzle: rung.puzzle(), kind: GameKind::Ladder };
        Self { rung, live: LiveGame::open(key, Aids::Hints, context) }
    }

    /// Goes only by what the player can see: help, an undo, or too many moves. Anything more would
    /// give a slip away.
    pub fn has_lost_the_star(&self) -> bool {
        let figures = self.live.game.figures();
        !figures.is_perfect() || figures.moves >= figures.shortest
    }

    fn win(&mut self, context: &mut Context) -> Route {
        let rung = self.rung;
        let feat = context.history.ladder.feat_of(rung, Mark::of(&self.live.game.figures()));
        self.live.save(context);

        let is_at_the_top = feat.is_some_and(|feat| feat.chapter.is_none());
        let next = if is_at_the_top { Activity::DAILY } else { after(rung, context) };
        let review = Review::new(self.live.game.clone(), ReviewOf::Ladder { rung, feat, next });
        Route::replace(review.celebrating(&mut self.live))
    }
}

/// The next puzzle up that has no star, or else one that was skipped. On a ladder with neither, it is
/// simply the next, and from the top it is the daily puzzle.
fn after(rung: Rung, context: &Context) -> Activity {
    let ladder = &context.history.ladder;
    let unstarred = Rung::all().skip(rung.number()).find(|&it| ladder.mark(it) != Some(Mark::Star));
    let next = unstarred.or(ladder.first_without(Mark::Solved)).or(rung.next());
    next.map_or(Activity::DAILY, Activity::Ladder)
}

impl Screen for Climb {
    fn mode(&self) -> Mode {
        self.live.practice_mode()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let is_idle = self.live.held().is_none();
        let own = [
            KeyHint::new(ExerciseAction::Restart, "restart").when(!self.live.game.is_fresh()),
            KeyHint::new(ExerciseAction::Leave, "leave").when(is_idle),
            KeyHint::new(ExerciseAction::Next, "skip").when(is_idle),
        ];
        self.live.key_hints().into_iter().chain(own.into_iter().flatten()).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            Action::Exercise(ExerciseAction::Leave) => Route::Back,
            Action::Exercise(ExerciseAction::Next) => Route::begin(after(self.rung, context)),
            Action::Exercise(ExerciseAction::Restart) => {
                self.live.restart(context);
                Route::Stay
            }
            Action::Board(action) => match self.live.act_on_board(action, context) {
                Some(Event::Won) => self.win(context),
                _ => Route::Stay,
            },
            _ => Route::Stay,
        }
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.rung.puzzle())
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        context.stats_page = StatsPage::Ladder;
        // Another window may have won this try.
        if self.live.game.is_solved() { self.win(context) } else { Route::Stay }
    }
}
