//! Keeping the screens true to the history, as it is read and as other windows change it.

use super::{App, Query, Tab};
use crate::game::{Category, Ghost};
use crate::store::{News, Past};

impl App {
    pub(super) fn meet_past(&mut self, past: Past) {
        self.history.add_past(past);
        self.practice.meet_progress(&self.history.progress);
        self.rejudge();
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Notice(notice) => self.notices.tell(notice),
            News::NotSaving(reason) => self.notices.saving_failed(&reason),
            News::AllSaved => self.notices.saving_works(),
            News::GameSaved(key, revision) => self.games.note_written(key, revision),
            News::HelpedElsewhere(id) => {
                self.history.records.mark_assisted(id);
                if let Some(review) = self.play.review.as_mut().filter(|it| it.record.id == id) {
                    review.record.assisted = true;
                    self.games.assist();
                }
                self.rejudge();
            }
            News::DailyElsewhere(edit) => {
                let known = self.history.dailies.0.entry(edit.date);
                known.and_modify(|game| edit.correct(game));
                self.practice.daily().into_iter().for_each(|daily| daily.correct(&edit));
                self.practice.note_result();
            }
        }
    }

    /// Follows the best that the game on the screen is up against, and asks for its moves.
    pub(super) fn choose_ghost(&mut self) {
        let best = match (self.tab, &self.play.review, &self.stats.review) {
            (Tab::Play, Some(review), _) | (Tab::Stats, _, Some(review)) => review.placing.rival,
            (Tab::Play, ..) => {
                self.history.records.standing(Category::of(self.games.key().puzzle)).best
            }
            _ => return,
        };
        if best != self.ghost.as_ref().map(|ghost| ghost.best) {
            self.ghost = best.map(Ghost::new);
            let wanting = self.ghost.as_ref().filter(|ghost| ghost.wants_replay());
            self.queries.extend(wanting.map(|ghost| Query::Replay(ghost.best)));
        }
    }

    /// The records have changed under what is on the screen.
    fn rejudge(&mut self) {
        if let Some(review) = &mut self.play.review {
            review.placing = self.history.records.placing(&review.record);
        }
        if self.tab == Tab::Stats {
            self.stats.refresh(&self.history.records);
        }
    }
}
