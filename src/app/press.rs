//! From a key or a click to an action, and the actions that belong to no screen.

use std::mem::discriminant;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use strum::VariantArray;

use super::choices::after;
use super::{
    Action, AnsweredAction, AnyScreen, App, AppAction, BoardAction, Effect, Help, Key, Mode,
    Request, Route, Screen, ThemeName,
};
use crate::store::Settings;

impl App {
    pub(super) fn press(&mut self, mut event: KeyEvent) {
        // Windows reports releases too.
        if event.kind == KeyEventKind::Release
            || self.escape.swallows(event.code, self.context.now.uptime)
        {
            return;
        }
        self.stop_celebrating();
        // Esc and a character, read together, look like Alt. Control with Alt is AltGr on Windows.
        let is_alt_gr = cfg!(windows) && event.modifiers.contains(KeyModifiers::CONTROL);
        if event.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr {
            event.modifiers.remove(KeyModifiers::ALT);
            match event.code {
                KeyCode::Char(_) if self.escapes_to_another_screen() => return,
                // This is how the Linux console sends Shift-Tab.
                KeyCode::Tab => event.code = KeyCode::BackTab,
                _ => {}
            }
        }
        let Some(key) = Key::pressed(event) else { return };
        match self.keymap.action_for(key, self.mode()) {
            Some(action) => self.act(action),
            None if key.is_foreign_letter() => self.notices.warn_of_layout(),
            None => {}
        }
    }

    pub(super) fn choose(&mut self, action: Action) {
        use BoardAction::{Drag, Point, Release, Rod};
        // The mouse still moves and is released after the winning click, and that must not stop the
        // celebration.
        if matches!(action, Action::Board(Point(_) | Drag(_) | Release(_))) {
            return self.act(action);
        }
        self.stop_celebrating();
        match (self.screen(), action) {
            (screen, Action::Board(Rod(rod))) if screen.mode() == Mode::Answered => {
                return self.act(AnsweredAction::TryFrom(rod).into());
            }
            // A key that is clicked in the help acts on the screen under it.
            (AnyScreen::Help(help), _) if !self.mode().allows(action) && help.of.allows(action) => {
                self.follow(Route::Back);
            }
            _ => {}
        }
        self.act(action);
    }

    pub(super) fn act(&mut self, action: Action) {
        // A drag can outlast the screen that it began on, and a paste can come at any time.
        if !self.mode().allows(action) {
            return;
        }
        self.gone_at = None;
        self.check_attention();
        self.theme_is_new = false;
        self.notices.dismiss_if_read();
        let route = self.route_for(action);
        self.follow(route);
    }

    /// Gives `action` to the app or to the screen on top, whichever it is for.
    pub(super) fn route_for(&mut self, action: Action) -> Route {
        match action {
            Action::Everywhere(action) => self.act_on_app(action),
            _ => self.on_top(|screen, context| screen.act(action, context)),
        }
    }

    fn act_on_app(&mut self, action: AppAction) -> Route {
        match action {
            AppAction::Quit => self.context.effects.push(Effect::Quit),
            AppAction::Suspend => self.context.effects.push(Effect::Suspend),
            _ if self.mode() == Mode::TooSmall => {}
            AppAction::Help if matches!(self.screen(), AnyScreen::Help(_)) => return Route::Back,
            AppAction::Help => return Route::push(Help::on(self.screen())),
            AppAction::NextTab => return Route::Open(Request::Turn(self.tab.next())),
            AppAction::PreviousTab => return Route::Open(Request::Turn(self.tab.previous())),
            AppAction::ShowTab(tab) => return Route::Open(Request::Turn(tab)),
            AppAction::Begin(activity) => return Route::begin(activity),
            AppAction::NextTheme => {
                self.theme = after(Some(self.theme), ThemeName::VARIANTS).unwrap_or_default();
                self.theme_is_new = true;
                let theme = Some(self.theme.to_string());
                self.context.remember(Settings { theme, ..Settings::default() });
            }
        }
        Route::Stay
    }

    /// Acts as if Esc were pressed, and returns whether the screen or the mode changed. If so, the
    /// caller drops the character, which may have been an Alt key meant for the old screen.
    fn escapes_to_another_screen(&mut self) -> bool {
        let place = |app: &Self| {
            let mode = if app.mode() == Mode::Holding { Mode::Exercising } else { app.mode() };
            (discriminant(app.screen()), mode)
        };
        let before = place(self);
        if let Some(action) = self.keymap.action_for(Key::Plain(KeyCode::Esc), self.mode()) {
            self.act(action);
        }
        place(self) != before
    }

    fn stop_celebrating(&mut self) {
        if let Some(animation) = self.top().animation() {
            animation.stop_celebrating();
        }
    }
}
