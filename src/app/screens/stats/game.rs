//! What can be done with a game in the list. It is read afresh first, as another window may have moved on.

use super::{Stats, StatsRemark};
use crate::app::{Context, Request, Review, ReviewOf, Route, Watch};
use crate::game::Record;
use crate::store::Change;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Replay,
    Review,
    GoOn,
    Delete,
}

impl Stats {
    pub(super) fn use_game(&mut self, intent: Intent, context: &mut Context) -> Route {
        let Some(listed) = self.entry() else { return Route::Stay };
        let read = context.store.read(move |db| Ok((db.record(listed.id)?, db.game(listed.id)?)));
        let Some((stored, game)) = read else { return Route::Stay };
        let played = |record: Record| (record.figures.moves, record.figures.undos);
        self.remark = Some(match (intent, game) {
            _ if stored.map(played) != Some(played(listed)) => StatsRemark::ChangedElsewhere,
            (Intent::Delete, _) => {
                context.store.write(Change::Delete(listed));
                StatsRemark::Deleted
            }
            (_, None) => StatsRemark::MovesNotKept,
            (Intent::Review, _) if !listed.is_won() => StatsRemark::NotWon,
            (Intent::Review, Some(game)) => {
                return Route::push(Review::stored(game, ReviewOf::History, context));
            }
            (Intent::Replay, Some(game)) => return Watch::replay(&game, context),
            (Intent::GoOn, Some(game)) => return Route::Open(Request::GoOn(game.into())),
        });
        self.read_page(context);
        Route::Stay
    }
}
