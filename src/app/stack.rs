//! A stack of screens for each tab, and navigation between them. A tab's first screen is never popped.

use std::any::{Any, TypeId};
use std::time::Duration;

use super::App;
use crate::context::Context;
use crate::keys::Mode;
use crate::screen::{Route, Screen};

impl App {
    pub fn screen(&self) -> &dyn Screen {
        let stack = &self.stacks[self.tab as usize];
        &**self.overlay.as_ref().unwrap_or(&stack[stack.len() - 1])
    }

    /// The top screen's type and key mode. Callers compare these before and after an action, to tell
    /// whether the next key would go to the same screen and mean the same.
    pub fn place(&self) -> (TypeId, Mode) {
        ((self.screen() as &dyn Any).type_id(), self.context.mode)
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        self.on_top(|screen, _| screen)
    }

    pub(super) fn on_top<'a, T>(
        &'a mut self,
        call: impl FnOnce(&'a mut dyn Screen, &'a mut Context) -> T,
    ) -> T {
        let stack = &mut self.stacks[self.tab as usize];
        let top = stack.len() - 1;
        call(&mut **self.overlay.as_mut().unwrap_or(&mut stack[top]), &mut self.context)
    }

    pub(super) fn tick(&mut self, time: Duration) {
        let route = self.on_top(|screen, context| screen.tick(time, context));
        self.follow(route);
        self.note_mode();
    }

    pub(super) fn follow(&mut self, route: Route) {
        if !matches!(route, Route::Stay) {
            self.look_away();
            self.take(route);
            self.look_at();
        }
    }

    /// Stops the clock of the top screen's game and saves it, for when the player leaves the screen.
    pub(super) fn look_away(&mut self) {
        if let Some(live) = self.top().live() {
            live.go_away();
        }
        self.save();
    }

    /// Resumes the clock of the top screen's game if `is_attended`, and ticks the screen.
    pub(super) fn look_at(&mut self) {
        let is_attended = self.is_attended;
        if let Some(live) = self.top().live() {
            live.clock.is_away = !is_attended;
        }
        self.tick(Duration::ZERO);
    }

    pub(super) fn load(&mut self) {
        self.context.load_history();
        self.stacks[self.tab as usize].iter_mut().for_each(|screen| screen.load(&mut self.context));
    }

    /// Catches up with what another window has saved.
    pub(super) fn reload(&mut self) {
        self.save();
        self.load();
        self.look_at();
    }

    fn take(&mut self, route: Route) {
        match route {
            Route::Stay => {}
            Route::Push(screen) => self.stacks[self.tab as usize].push(screen),
            Route::Replace(screen) => {
                self.pop();
                self.take(Route::Push(screen));
            }
            Route::Back if self.overlay.is_some() => self.overlay = None,
            Route::Back => {
                self.pop();
                self.on_top(|screen, context| screen.load(context));
            }
            Route::BackWith(action) => {
                self.pop();
                let route = self.route_for(action);
                self.take(route);
            }
            Route::Open(request) => {
                (self.tab, self.overlay) = (request.tab(), None);
                self.load();
                loop {
                    match self.on_top(|screen, context| screen.handle(&request, context)) {
                        Route::Back if self.pop() => {}
                        route => return self.take(route),
                    }
                }
            }
        }
    }

    /// Removes the overlay, or else the top screen unless it is the tab's first. Returns whether one
    /// was removed.
    fn pop(&mut self) -> bool {
        let stack = &mut self.stacks[self.tab as usize];
        self.overlay.take().is_some() || stack.len() > 1 && stack.pop().is_some()
    }
}
