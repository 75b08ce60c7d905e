//! The Practice tab's menu. Everything that it leads to is pushed over it.

use super::{Drills, Lesson, Request, Route, Screen};
use crate::app::choices::after;
use crate::app::{Action, Activity, AppAction, Context, KeyHint, ListAction, MenuAction, Mode};
use crate::coach::{Drill, DrillKind, Progress, RoundChoice, deal_round, lessons};
use crate::puzzle::DiskCount;

/// The smallest size that the menu offers for drills.
const FEWEST_DISKS: DiskCount = DiskCount::new(3).unwrap();

#[derive(Debug)]
pub struct Practice {
    pub choice: RoundChoice,
    pub progress: Progress,
    /// The selected row. `None` means the next core lesson, or else the drills.
    chosen: Option<Activity>,
    seed: u64,
}

impl Practice {
    pub fn new(choice: RoundChoice, seed: u64) -> Self {
        Self { choice, progress: Progress::default(), chosen: None, seed }
    }

    pub fn rows() -> Vec<Activity> {
        (0..lessons().len()).map(Activity::Lesson).chain([Activity::Drills]).collect()
    }

    /// The round that would begin now.
    pub fn deal(&self) -> Vec<Drill> {
        deal_round(&self.progress, self.choice, self.seed)
    }

    pub fn chosen(&self, context: &Context) -> Activity {
        let lesson = context.history.next_core_lesson().map(Activity::Lesson);
        self.chosen.or(lesson).unwrap_or(Activity::Drills)
    }

    fn act_on_menu(&mut self, action: MenuAction) {
        let RoundChoice { kind, disks } = &mut self.choice;
        let mut kinds = DrillKind::ALL;
        self.chosen = Some(Activity::Drills);
        match action {
            MenuAction::PointAt(row) => self.chosen = Some(row),

            MenuAction::NextKind => *kind = after(*kind, &kinds),
            MenuAction::PreviousKind => {
                kinds.reverse();
                *kind = after(*kind, &kinds);
            }
            MenuAction::MoreDisks => {
                *disks = disks.map_or(Some(FEWEST_DISKS), |it| it.more().or(Some(it)))
            }
            MenuAction::FewerDisks => {
                *disks = disks.and_then(DiskCount::fewer).filter(|&it| it >= FEWEST_DISKS)
            }
        }
    }

    /// Starts a lesson or a round, and clears the selection so that the menu points to what comes
    /// next once it is finished.
    fn begin(&mut self, row: Activity) -> Route {
        let screen = match row {
            Activity::Drills => Drills::new(self.deal()).map(Route::push),
            Activity::Lesson(index) => Lesson::at(index, 0).map(Route::push),
            Activity::Ladder(_) | Activity::Daily(_) | Activity::Rush(_) => return Route::Stay,
        };
        self.chosen = Some(row).filter(|_| screen.is_none());
        screen.unwrap_or(Route::Stay)
    }
}

impl Screen for Practice {
    fn mode(&self) -> Mode {
        Mode::Menu
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let is_at_drills = self.chosen(context) == Activity::Drills;
        let hints = [
            Some(KeyHint::new(ListAction::Open, "start")),
            Some(KeyHint::new(ListAction::Up, "choose")),
            KeyHint::new(MenuAction::NextKind, "drill kind").when(is_at_drills),
            KeyHint::new(MenuAction::MoreDisks, "drill size").when(is_at_drills),
            Some(KeyHint::new(AppAction::NextTab, "next tab")),
        ];
        hints.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let (rows, chosen) = (Self::rows(), self.chosen(context));
        let place = rows.iter().position(|&row| row == chosen).unwrap_or(0);
        let point_at = |place: usize| MenuAction::PointAt(rows[place % rows.len()]);
        let action = match action {
            Action::Menu(action) => action,
            Action::List(ListAction::Open) => return self.begin(chosen),
            Action::List(ListAction::Up) => point_at(place + rows.len() - 1),
            Action::List(ListAction::Down) => point_at(place + 1),
            _ => return Route::Stay,
        };
        self.act_on_menu(action);
        Route::Stay
    }

    fn load(&mut self, context: &mut Context) {
        if let Some(progress) = context.store.read(|db| db.progress()) {
            self.progress = progress;
        }
    }

    /// A round that has just been left has changed what the next will ask.
    fn refresh(&mut self, context: &mut Context) -> Route {
        self.load(context);
        Route::Stay
    }

    fn serve(&mut self, request: &Request, context: &mut Context) -> Route {
        match *request {
            Request::Lessons => (context.history.next_core_lesson())
                .map_or(Route::Stay, |index| self.begin(Activity::Lesson(index))),
            Request::Begin(row) => self.begin(row),
            _ => Route::Stay,
        }
    }
}
