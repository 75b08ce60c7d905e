//! Whose clock runs, and when the app next needs waking.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};

use super::animation::FRAME;
use super::clock::until_next;
use super::context::context;
use super::{Animation, App, Mode, Query, Review, Tab};

/// Moves are saved in batches, at most this long after the first.
const SAVE_DELAY: Duration = Duration::from_millis(250);

impl App {
    pub fn today(&self) -> Date {
        self.local(self.now.date).date()
    }

    pub fn local(&self, date: Timestamp) -> DateTime {
        (self.find_zone)().to_datetime(date)
    }

    /// When, counting from launch, something will next change by itself.
    pub fn next_deadline(&mut self) -> Option<Duration> {
        let change = match self.running_tab() {
            Some(Tab::Play) => self.play.next_change(self.games.game()),
            Some(Tab::Watch) => self.watch.next_change(),
            Some(Tab::Practice) => {
                self.practice.activity.next_change().or_else(|| self.until_midnight())
            }
            Some(Tab::Stats) | None => None,
        };
        // Frames keep to one beat, so that a late one does not delay the rest.
        let is_moving = self.animation().is_some_and(|animation| animation.is_moving());
        let frame = is_moving.then(|| until_next(FRAME, self.now.since_launch));
        let waits = [change, frame].into_iter().flatten();
        waits.map(|wait| self.now.since_launch + wait).chain(self.save_at).min()
    }

    /// While a game's clock stands still, its board must not be there to study.
    pub fn is_paused(&self) -> bool {
        let is_timing = match self.tab {
            Tab::Play => self.play.is_timing(),
            Tab::Practice => self.practice.activity.is_timing(),
            Tab::Watch | Tab::Stats => false,
        };
        self.tab_mode() == Mode::Paused || is_timing && !self.focused
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        self.advance_animation(time);
        match self.running_tab() {
            Some(Tab::Play) => self.play.pass_time(time, &mut self.games),
            Some(Tab::Watch) => self.watch.pass_time(time),
            Some(Tab::Practice) => self.practice.activity.pass_time(time, context!(self)),
            Some(Tab::Stats) | None => {}
        }
        if self.fits() {
            self.notices.pass_time(time);
        }
    }

    pub(super) fn advance_animation(&mut self, time: Duration) {
        if let Some(animation) = self.animation() {
            animation.advance(time);
        }
    }

    pub(super) fn stop_celebrating(&mut self) {
        if let Some(animation) = self.animation() {
            animation.stop_celebrating();
        }
    }

    pub(super) fn is_save_due(&mut self) -> bool {
        if self.games.has_unsaved_play() {
            self.save_at.get_or_insert(self.now.since_launch + SAVE_DELAY);
        }
        // An answer has to take in everything played so far.
        let is_urgent = !self.changes.is_empty()
            || self.games.has_urgent_changes()
            || self.queries.contains(&Query::Unsolved);
        is_urgent || self.save_at.is_some_and(|at| at <= self.now.since_launch)
    }

    /// When the calendar turns.
    fn until_midnight(&self) -> Option<Duration> {
        let midnight =
            (self.find_zone)().to_timestamp(self.today().tomorrow().ok()?.into()).ok()?;
        midnight.duration_since(self.now.date).try_into().ok()
    }

    /// The tab whose clocks run. Only Watch goes on while another window has the focus.
    fn running_tab(&self) -> Option<Tab> {
        let is_attended = self.focused || self.tab == Tab::Watch;
        (self.fits() && self.help.is_none() && is_attended).then_some(self.tab)
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        match self.tab {
            _ if self.help.is_some() => None,
            Tab::Play => Some(self.play.animation()),
            Tab::Watch => Some(&mut self.watch.animation),
            Tab::Practice => self.practice.activity.animation(),
            Tab::Stats => self.stats.review.as_mut().map(Review::animation),
        }
    }
}
