//! Turns key presses into actions, and carries out the app-wide ones, such as quit and help.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use strum::VariantArray;

use super::App;
use crate::context::Effect;
use crate::cycle::wrapping;
use crate::keys::{Action, Key};
use crate::places::{Request, Tab};
use crate::screen::Route;
use crate::screens::help::Help;
use crate::store::{Change, Settings};
use crate::widgets::ThemeName;

impl App {
    pub(super) fn press(&mut self, mut event: KeyEvent) {
        // Windows reports key releases as well as presses.
        if event.kind == KeyEventKind::Release
            || self.escape.swallows(event.code, self.context.now.uptime)
        {
            return;
        }
        self.stop_celebrating();
        // Terminals send Alt-x as Esc then x, so treat it as those two keys. Windows reports AltGr as
        // Control with Alt, which must be left alone.
        let is_alt_gr = cfg!(windows) && event.modifiers.contains(KeyModifiers::CONTROL);
        if event.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr {
            event.modifiers.remove(KeyModifiers::ALT);
            match event.code {
                KeyCode::Char(_) if self.escapes_to_another_screen() => return,
                // The Linux console sends Shift-Tab as Alt-Tab.
                KeyCode::Tab => event.code = KeyCode::BackTab,
                _ => {}
            }
        }
        let Some(key) = Key::pressed(event) else { return };
        match self.context.keymap.action_for(key, self.context.mode) {
            Some(action) => self.act(action),
            None if key == Key::REDRAW => self.context.effects.push(Effect::Redraw),
            None if key.is_foreign_letter() => self.notices.warn_of_layout(),
            None => {}
        }
    }

    pub(super) fn choose(&mut self, action: Action) {
        // The mouse still moves and is released after the winning click, and that must not stop the
        // celebration.
        if !matches!(action, Action::Point(_) | Action::Drag(_) | Action::Release(_)) {
            self.stop_celebrating();
        }
        self.act(action);
    }

    pub(super) fn act(&mut self, action: Action) {
        if !self.fits() && !matches!(action, Action::Quit | Action::Suspend) {
            return;
        }
        self.gone_at = None;
        self.check_attention();
        (self.theme_is_new, self.names_plain_mode) = (false, false);
        self.context.copied = None;
        self.notices.dismiss_if_read();
        let route = self.route_for(action);
        self.follow(route);
        self.tick(Duration::ZERO);
    }

    /// Carries out an app-wide `action`, or passes any other to the screen on top.
    pub(super) fn route_for(&mut self, action: Action) -> Route {
        let show_tab = |steps| Route::Open(Request::Show(wrapping(Tab::VARIANTS, self.tab, steps)));
        match action {
            Action::Quit => self.context.effects.push(Effect::Quit),
            Action::Suspend => self.context.effects.push(Effect::Suspend),
            Action::Help if self.overlay.is_some() => return Route::Back,
            Action::Help => {
                self.look_away();
                self.overlay = Some(Box::new(Help::new(self.context.mode)));
            }
            Action::NextTab => return show_tab(1),
            Action::PreviousTab => return show_tab(-1),
            Action::ShowTab(tab) => return Route::Open(Request::Show(tab)),
            Action::Begin(activity) => return Route::begin(activity),
            Action::NextTheme => {
                (self.theme, self.theme_is_new) =
                    (wrapping(ThemeName::VARIANTS, self.theme, 1), true);
                let theme = Some(self.theme.to_string());
                self.context
                    .store
                    .write(Change::settings(Settings { theme, ..Settings::default() }));
            }
            _ => return self.on_top(|screen, context| screen.act(action, context)),
        }
        Route::Stay
    }

    /// Acts as if Esc were pressed, and returns whether the screen or the key mode changed. If so, the
    /// caller drops the character that came with Esc, as it may have been meant for the old screen.
    fn escapes_to_another_screen(&mut self) -> bool {
        let before = self.place();
        let escape = self.context.keymap.action_for(Key::Plain(KeyCode::Esc), self.context.mode);
        escape.into_iter().for_each(|action| self.act(action));
        self.place() != before
    }

    fn stop_celebrating(&mut self) {
        if let Some(animation) = self.top().animation() {
            animation.stop_celebrating();
        }
    }
}
