//! A stack of screens for each tab, and the moves between them. The tab's own screen is never popped.

use super::{AnyScreen, App, Context, Route, Screen};

impl App {
    /// The screen on top of the open tab.
    pub fn screen(&self) -> &AnyScreen {
        let stack = &self.stacks[self.tab as usize];
        &stack[stack.len() - 1]
    }

    pub(super) fn top(&mut self) -> &mut AnyScreen {
        self.on_top(|screen, _| screen)
    }

    /// Calls on the screen on top, and goes where it says.
    pub(super) fn ask_top(&mut self, call: impl FnOnce(&mut AnyScreen, &mut Context) -> Route) {
        let route = self.on_top(call);
        self.follow(route);
    }

    pub(super) fn follow(&mut self, route: Route) {
        if !matches!(route, Route::Stay) {
            self.look_away();
            self.take(route);
            self.look_at();
        }
    }

    /// Stops the clock of the screen on top and saves it, as the player turns elsewhere.
    pub(super) fn look_away(&mut self) {
        if let Some(live) = self.top().live() {
            live.go_away();
        }
        self.save();
    }

    pub(super) fn look_at(&mut self) {
        let is_attended = self.is_attended;
        if let Some(live) = self.top().live() {
            live.clock.is_away = !is_attended;
        }
        self.ask_top(AnyScreen::refresh);
    }

    /// Has the open tab read what it shows.
    pub(super) fn load(&mut self) {
        self.context.load_history();
        self.stacks[self.tab as usize].iter_mut().for_each(|screen| screen.load(&mut self.context));
    }

    fn take(&mut self, route: Route) {
        match route {
            Route::Stay => {}
            Route::Push(screen) => self.stacks[self.tab as usize].push(*screen),
            Route::Replace(screen) => {
                self.pop();
                self.take(Route::Push(screen));
            }
            Route::Back => _ = self.pop(),
            Route::BackWith(action) => {
                self.pop();
                let route = self.route_for(action);
                self.take(route);
            }
            Route::Open(request) => {
                if matches!(self.screen(), AnyScreen::Help(_)) {
                    self.pop();
                }
                self.tab = request.tab();
                self.load();
                loop {
                    match self.on_top(|screen, context| screen.serve(&request, context)) {
                        Route::Back if self.pop() => {}
                        route => return self.take(route),
                    }
                }
            }
        }
    }

    /// Returns whether there was a screen over the tab's own.
    fn pop(&mut self) -> bool {
        let stack = &mut self.stacks[self.tab as usize];
        stack.len() > 1 && stack.pop().is_some()
    }

    pub(super) fn on_top<'a, T>(
        &'a mut self,
        call: impl FnOnce(&'a mut AnyScreen, &'a mut Context) -> T,
    ) -> T {
        let stack = &mut self.stacks[self.tab as usize];
        let top = stack.len() - 1;
        call(&mut stack[top], &mut self.context)
    }
}
