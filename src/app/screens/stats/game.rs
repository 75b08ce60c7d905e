//! What can be done with a game in the list. It is looked up first, as another window may have moved on.

use super::{Stats, StatsRemark};
use crate::app::{Context, Request, Review, ReviewOf, Route, Screen, Watch};
use crate::game::{Ending, Entry, GameId};
use crate::store::{Change, Found, News, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Replay,
    Review,
    GoOn,
    Delete,
}

impl Stats {
    pub(super) fn look_up(&mut self, intent: Intent, context: &mut Context) {
        let Some(entry) = self.entry() else { return };
        if intent == Intent::Delete && entry.is_won() {
            // No other window can have played on with a win, so it needs no looking up.
            let _ = self.delete(entry, context);
        } else if !entry.record.has_replay {
            self.remark = Some(StatsRemark::MovesNotKept);
        } else if intent == Intent::Review && !entry.is_won() {
            self.remark = Some(StatsRemark::NotWon);
        } else {
            self.awaited = Some((entry, intent));
            context.ask(Query::Find(entry.record.id));
        }
    }

    pub(super) fn use_found(
        &mut self,
        id: GameId,
        found: Option<&Found>,
        context: &mut Context,
    ) -> Route {
        let Some((listed, intent)) = self.awaited.take_if(|(it, _)| it.record.id == id) else {
            return Route::Stay;
        };
        let Some(Found { entry, game }) = found else {
            context.history.records.delete(id);
            return self.report(StatsRemark::DeletedElsewhere, context);
        };
        if entry.is_won() && !listed.is_won() {
            context.history.records.correct(entry.record);
            return self.report(StatsRemark::PlayedElsewhere, context);
        }
        let [then, now] =
            [listed, *entry].map(|it| (it.record.figures.moves, it.record.figures.undos));
        match (intent, game, entry.ending) {
            (Intent::Delete, ..) if then != now => {
                self.report(StatsRemark::PlayedElsewhere, context)
            }
            (Intent::Delete, ..) => self.delete(*entry, context),
            (_, None, _) => self.report(StatsRemark::MovesLost, context),
            (Intent::Replay, Some(game), _) => Watch::replay(game, context),
            (Intent::Review, Some(game), _) => {
                Route::push(Review::new(game.clone(), ReviewOf::History))
            }
            (Intent::GoOn, Some(game), ending) => {
                let key =
                    if let Ending::Unfinished(key) = ending { key } else { game.puzzle().into() };
                Route::Open(Request::GoOn(key, game.clone().into()))
            }
        }
    }

    fn delete(&mut self, entry: Entry, context: &mut Context) -> Route {
        let id = entry.record.id;
        context.history.records.delete(id);
        context.save(Change::Deleted(entry));
        if !entry.is_won() {
            context.news.push(News::Deleted(id));
        }
        self.unsolved.retain(|other| other.record.id != id);
        self.report(StatsRemark::Deleted, context)
    }

    fn report(&mut self, remark: StatsRemark, context: &mut Context) -> Route {
        self.remark = Some(remark);
        self.refresh(context)
    }
}
