//! From a key to an action, and from an action to the screen that carries it out.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::watch::ToPlay;
use super::{
    Action, App, AppAction, BoardAction, Context, Effect, Key, ListAction, Mode, Page, Tab,
};
use crate::store::Change;

impl App {
    pub(super) fn press(&mut self, mut event: KeyEvent) -> Option<Effect> {
        // Windows reports releases too.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        self.play.stop_celebrating();
        // Esc and the next key, read together, look like Alt. Control with Alt is AltGr on Windows.
        let is_alt_gr = cfg!(windows) && event.modifiers.contains(KeyModifiers::CONTROL);
        if event.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr {
            event.modifiers.remove(KeyModifiers::ALT);
            return self.press(KeyCode::Esc.into()).or_else(|| self.press(event));
        }
        self.act(self.keymap.action_for(Key::pressed(event)?, self.mode())?)
    }

    pub(super) fn click(&mut self, action: Action) -> Option<Effect> {
        // The click that wins a game goes on to move and to let go.
        let is_follow_through = matches!(
            action,
            Action::Board(BoardAction::Point(_) | BoardAction::Drag(_) | BoardAction::Release(_))
        );
        if !is_follow_through {
            self.play.stop_celebrating();
        }
        // A key that is clicked in the help acts on the screen under it.
        let is_live_in = |mode: Mode| mode.scopes().contains(&action.scope());
        if !is_follow_through && !is_live_in(self.mode()) && is_live_in(self.tab_mode()) {
            self.help = None;
        }
        self.act(action)
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Effect> {
        // A drag can outlast the screen that it began on, and a paste can come at any time.
        if !self.mode().scopes().contains(&action.scope()) {
            return None;
        }
        self.focused = true;
        self.theme_is_new = false;
        self.notices.dismiss_if_read();

        let context = &mut Context {
            games: &mut self.games,
            history: &mut self.history,
            changes: &mut self.changes,
            date: self.now.date,
        };
        match (action, self.tab) {
            (Action::App(action), _) => return self.act_on_app(action),
            (Action::List(action), _) => self.act_on_list(action),
            (Action::Board(action), Tab::Practice) => self.practice.act_on_board(action, context),
            (Action::Board(action), _) => self.play.act_on_board(action, context),
            (Action::Exercise(action), Tab::Practice) => self.practice.act_on_exercise(action),
            (Action::Exercise(action), _) => self.play.review.as_mut()?.act_on_retry(action),
            (Action::Review(action), _) => self.play.act_on_review(action, context),
            (Action::Prompt(action), _) => self.watch.act_on_prompt(action),
            (Action::Play(action), _) => {
                let puzzle = self.play.act(action, context.games)?;
                self.watch.autoplay(puzzle);
                self.show(Tab::Watch);
            }
            (Action::Watch(action), _) => {
                if let ToPlay::TakeOver(puzzle) = self.watch.act(action)? {
                    self.play.take_over(puzzle, context.games);
                }
                self.show(Tab::Play);
            }
        }
        None
    }

    fn act_on_app(&mut self, action: AppAction) -> Option<Effect> {
        match action {
            AppAction::Quit => return Some(Effect::Quit),
            AppAction::Suspend => return Some(Effect::Suspend),
            _ if !self.fits() => {}
            AppAction::Help if self.help.is_some() => self.help = None,
            AppAction::Help => self.help = Some(Page::default()),
            AppAction::NextTab => self.show(self.tab.next()),
            AppAction::PreviousTab => self.show(self.tab.previous()),
            AppAction::ShowTab(tab) => self.show(tab),
            AppAction::NextTheme => {
                self.theme = self.theme.next();
                self.theme_is_new = true;
                self.changes.push(Change::Theme(self.theme.to_string()));
            }
        }
        None
    }

    fn act_on_list(&mut self, action: ListAction) {
        let page = match (&mut self.help, self.tab) {
            (Some(help), _) => help,
            (None, Tab::Practice) => {
                return self.practice.act_on_list(action, &self.history.progress);
            }
            (None, _) => &mut self.stats,
        };
        match action {
            ListAction::Up => page.scroll_up(),
            ListAction::Down => page.scroll_down(),
            ListAction::Open | ListAction::Choose(_) | ListAction::Close => self.help = None,
        }
    }

    fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.help = None;
        self.watch.prompt = None;
        self.watch.zen = false;
        self.watch.follow(self.games.key().puzzle.disk_count());
    }
}
