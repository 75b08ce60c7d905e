//! From a key to an action, and from an action to the screen that carries it out.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::context::context;
use super::play::PlayExit;
use super::review::ReviewExit;
use super::stats::StatsExit;
use super::watch::WatchExit;
use super::{
    Action, Activity, AgainAction, App, AppAction, BoardAction, Effect, ExerciseAction, Key,
    ListAction, Mode, Page, Query, Review, ReviewAction, StatsAction, StatsPage, Tab,
};
use crate::game::{Game, GameId, Recording};
use crate::store::Change;

impl App {
    pub(super) fn press(&mut self, mut event: KeyEvent) -> Option<Effect> {
        // Windows reports releases too.
        if event.kind == KeyEventKind::Release
            || self.tail.swallows(event.code, self.now.since_launch)
        {
            return None;
        }
        self.stop_celebrating();
        // Esc and a character, read together, look like Alt. Control with Alt is AltGr on Windows.
        let is_alt_gr = cfg!(windows) && event.modifiers.contains(KeyModifiers::CONTROL);
        if event.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr {
            event.modifiers.remove(KeyModifiers::ALT);
            if matches!(event.code, KeyCode::Char(_)) && self.escapes_to_another_screen() {
                return None;
            }
        }

        let key = Key::pressed(event)?;
        match self.keymap.action_for(key, self.mode()) {
            Some(action) => return self.act(action),
            None if key.is_foreign_letter() => self.notices.warn_of_layout(),
            None => {}
        }
        None
    }

    /// Presses Esc. If Alt was meant instead, its character was not meant for where Esc leads.
    fn escapes_to_another_screen(&mut self) -> bool {
        let screen = |app: &Self| match app.mode() {
            Mode::Holding => (app.tab, Mode::Exercising),
            mode => (app.tab, mode),
        };
        let before = screen(self);
        if let Some(action) = self.keymap.action_for(Key::Plain(KeyCode::Esc), self.mode()) {
            self.act(action);
        }
        screen(self) != before
    }

    pub(super) fn click(&mut self, action: Action) -> Option<Effect> {
        // The click that wins a game goes on to move and to let go.
        let is_follow_through = matches!(
            action,
            Action::Board(BoardAction::Point(_) | BoardAction::Drag(_) | BoardAction::Release(_))
        );
        if !is_follow_through {
            self.stop_celebrating();
        }
        if let (Action::Board(BoardAction::Rod(rod)), Mode::Answered) = (action, self.mode()) {
            return self.act(ExerciseAction::TryFrom(rod).into());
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

        let context = context!(self);
        match (action, self.tab) {
            (Action::App(action), _) => return self.act_on_app(action),
            (Action::List(action), _) => self.act_on_list(action),
            (Action::Board(action), Tab::Practice) => self.practice.act_on_board(action, context),
            (Action::Board(action), Tab::Play) if self.play.review.is_none() => {
                self.play.act_on_board(action, context);
            }
            (Action::Board(action), _) => self.review_mut()?.retry.as_mut()?.act_on_board(action),
            (Action::Exercise(action), Tab::Practice) => {
                self.practice.act_on_exercise(action, context)
            }
            (Action::Exercise(action), _) => self.review_mut()?.act_on_retry(action),
            (Action::Win(action), _) => self.play.act_on_win(action, context),
            (Action::Review(action), _) => self.act_on_review(action),
            (Action::Prompt(action), _) => self.watch.act_on_prompt(action),
            (Action::Stats(action), _) => self.act_on_stats(action),
            (Action::Menu(action), _) => self.practice.act_on_menu(action),
            (Action::Calendar(action), _) => self.practice.act_on_calendar(action, context),
            (Action::Again(AgainAction::PlayAgain), _) => self.practice.play_again(),
            (Action::Pause(action), Tab::Practice) => self.practice.act_on_pause(action, context),
            (Action::Pause(action), _) => self.play.act_on_pause(action),
            (Action::Play(action), _) => match self.play.act(action, context.games)? {
                PlayExit::Autoplay(puzzle) => {
                    self.watch.autoplay(puzzle);
                    self.show(Tab::Watch);
                }
                PlayExit::Lessons => {
                    self.practice.teach(context);
                    self.show(Tab::Practice);
                }
            },
            (Action::Watch(action), _) => match self.watch.act(action, context)? {
                WatchExit::Back(tab) => self.show(tab),
                WatchExit::TakeOver(puzzle) => {
                    self.play.take_over(puzzle, context.games);
                    self.show(Tab::Play);
                }
            },
        }
        None
    }

    /// The moves of a game have been read, for the ghost or for Stats.
    pub(super) fn use_replay(&mut self, id: GameId, game: Option<Game>) {
        if let (Some(ghost), Some(game)) = (&mut self.ghost, &game)
            && ghost.best.id == id
        {
            ghost.follow(game);
        }
        if self.tab == Tab::Stats {
            let exit = self.stats.receive(id, game, context!(self));
            self.leave_stats(exit);
        }
    }

    fn review_mut(&mut self) -> Option<&mut Review> {
        match self.tab {
            Tab::Play | Tab::Watch => self.play.review.as_mut(),
            Tab::Practice => self.practice.daily()?.review.as_mut(),
            Tab::Stats => self.stats.review.as_mut(),
        }
    }

    fn act_on_review(&mut self, action: ReviewAction) {
        match self.review_mut().and_then(|review| review.act(action)) {
            Some(ReviewExit::Replay(game)) => self.replay(game),
            Some(ReviewExit::Back) if self.tab == Tab::Practice => {
                self.practice.leave_daily(context!(self))
            }
            Some(ReviewExit::Back) => self.stats.review = None,
            None => {}
        }
    }

    fn act_on_stats(&mut self, action: StatsAction) {
        let was_under_way = self.games.game().is_under_way();
        self.stats.act(action, context!(self));
        // The game that was deleted may be the one in Play.
        if was_under_way && !self.games.game().is_under_way() {
            self.play.welcome(&self.games);
        }
    }

    fn leave_stats(&mut self, exit: Option<StatsExit>) {
        match exit {
            None => return,
            Some(StatsExit::Replay(game)) => return self.replay(game),
            Some(StatsExit::Resume(key)) => self.games.switch_to(key),
            Some(StatsExit::TakeUp(game)) => self.games.take_up(game),
        }
        self.play.welcome(&self.games);
        self.show(Tab::Play);
    }

    fn replay(&mut self, game: Recording) {
        self.watch.replay(game, self.tab);
        self.show(Tab::Watch);
    }

    fn act_on_app(&mut self, action: AppAction) -> Option<Effect> {
        match action {
            AppAction::Quit => return Some(Effect::Quit),
            AppAction::Suspend => return Some(Effect::Suspend),
            _ if !self.fits() => {}
            AppAction::Help if self.help.is_some() => self.help = None,
            AppAction::Help => self.help = Some(Page::default()),
            AppAction::NextTab => self.open(self.tab.next()),
            AppAction::PreviousTab => self.open(self.tab.previous()),
            AppAction::ShowTab(tab) => self.open(tab),
            AppAction::ShowDaily(date) => {
                self.practice.show_calendar(date, context!(self));
                self.show(Tab::Practice);
            }
            AppAction::NextTheme => {
                self.theme = self.theme.next();
                self.theme_is_new = true;
                self.changes.push(Change::Theme(self.theme.to_string()));
            }
        }
        None
    }

    fn act_on_list(&mut self, action: ListAction) {
        match (&mut self.help, action) {
            (Some(help), ListAction::Up) => help.scroll_up(),
            (Some(help), ListAction::Down) => help.scroll_down(),
            (Some(_), _) => self.help = None,
            (None, _) if self.tab == Tab::Stats => {
                let exit = self.stats.act_on_list(action, context!(self));
                self.leave_stats(exit);
            }
            (None, _) => {
                if let Some(disks) = self.practice.act_on_list(action, context!(self)) {
                    self.play.resize(Some(disks), &mut self.games);
                    self.show(Tab::Play);
                }
            }
        }
    }

    /// Stats starts afresh when the player turns to it, but not on the way back from a replay.
    fn open(&mut self, tab: Tab) {
        if tab == Tab::Stats {
            let records = &self.history.records;
            let has_only_dailies = records.games().is_empty()
                && !self.games.game().is_under_way()
                && self.history.dailies.solved().next().is_some();
            let page = match (self.tab, &self.practice.activity) {
                (Tab::Practice, Activity::Calendar(_) | Activity::Daily(_)) => StatsPage::Daily,
                (Tab::Practice, Activity::Rush(_)) => StatsPage::Rush,
                _ if has_only_dailies => StatsPage::Daily,
                _ => StatsPage::for_player_of(self.games.game(), records),
            };
            self.stats.open(page, records);
        }
        self.show(tab);
    }

    fn show(&mut self, tab: Tab) {
        if tab == Tab::Stats {
            self.queries.push(Query::Unsolved);
        }
        self.tab = tab;
        self.help = None;
        self.watch.prompt = None;
        self.watch.zen = false;
        self.watch.follow(self.games.key().puzzle.disk_count());
    }
}
