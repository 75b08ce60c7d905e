//! The Practice tab: a menu, and the way between it and everything that it leads to.

mod activity;

use jiff::civil::Date;

use super::choices::after;
use super::daily::mark_seen;
use super::exercise::{Exit, Outcome};
use super::{
    BoardAction, Calendar, CalendarAction, Context, Daily, ExerciseAction, ListAction, MenuAction,
    MenuRow, PauseAction, Round, Rush, Shared, challenge,
};
use crate::coach::{
    Drill, DrillKind, Milestone, Progress, RoundChoice, RoundReport, deal_round, is_daily_puzzle,
    lessons,
};
use crate::puzzle::{DiskCount, Puzzle};
pub use activity::Activity;

/// The smallest size that the menu offers for drills.
const FEWEST_DISKS: DiskCount = DiskCount::new(3).unwrap();
/// A run's seed is short enough to tell a friend.
const RUSH_SEEDS: std::ops::Range<u64> = 1000..1_000_000;

#[derive(Debug)]
pub struct Practice {
    pub activity: Activity,
    pub choice: RoundChoice,
    /// The daily result to print on leaving. Practice never takes the place of a first try.
    pub to_share: Option<Shared>,
    /// The command line has asked for a round, which has to wait for the player's progress.
    is_round_due: bool,
    seed: u64,
    rush_seeds: fastrand::Rng,
}

impl Practice {
    pub fn new(choice: RoundChoice, seed: u64) -> Self {
        Self {
            activity: Activity::MENU,
            choice,
            to_share: None,
            is_round_due: choice != RoundChoice::default(),
            seed,
            rush_seeds: fastrand::Rng::with_seed(seed),
        }
    }

    /// The round that would begin now.
    pub fn deal(&self, progress: &Progress) -> Vec<Drill> {
        deal_round(progress, self.choice, self.seed)
    }

    /// Without a seed, the run is a new one.
    pub fn offer_rush(&mut self, seed: Option<u64>) {
        let seed = seed.unwrap_or_else(|| self.rush_seeds.u64(RUSH_SEEDS));
        self.activity = Activity::Rush(Box::new(Rush::new(seed)));
    }

    pub(super) fn meet_progress(&mut self, progress: &Progress) {
        let is_in_menu = matches!(self.activity, Activity::Menu { .. });
        if std::mem::take(&mut self.is_round_due) && is_in_menu {
            self.begin_round(progress);
        }
    }

    /// Goes on with the lesson that is open, or else begins the next of the core.
    pub(super) fn teach(&mut self, context: &mut Context) {
        if !matches!(self.activity, Activity::Lesson { .. }) {
            let next = context.history.progress.next_lesson(false);
            self.activity.close(context);
            self.activity = next.and_then(|it| Activity::lesson(it, 0)).unwrap_or(Activity::MENU);
        }
    }

    pub(super) fn show_calendar(&mut self, date: Date, context: &mut Context) {
        self.activity.close(context);
        self.activity = Activity::Calendar(Calendar::at(date, context.today));
    }

    pub(super) fn daily(&mut self) -> Option<&mut Daily> {
        match &mut self.activity {
            Activity::Daily(daily) => Some(daily),
            _ => None,
        }
    }

    pub(super) fn leave_daily(&mut self, context: &mut Context) {
        if let Some(date) = self.daily().map(|daily| daily.date) {
            self.show_calendar(date, context);
        }
    }

    /// To have today's puzzle on another board, before its first try is won, is help.
    pub(super) fn note_rehearsal(&mut self, shown: Puzzle, context: &mut Context) {
        let today = context.today;
        if is_daily_puzzle(shown, today) && !context.history.dailies.state(today).is_solved() {
            match self.daily().filter(|daily| daily.date == today) {
                Some(daily) => daily.mark_seen(context),
                None => mark_seen(today, context),
            }
        }
    }

    /// Remembers the daily result that is on the screen.
    pub(super) fn note_result(&mut self) {
        let has_first_try = self.to_share.as_ref().is_some_and(|shared| shared.is_first_try);
        let is_wanted =
            |daily: &&mut Daily| daily.game.is_solved() && (daily.is_first_try || !has_first_try);
        if let Some(daily) = self.daily().filter(is_wanted) {
            self.to_share = Some(daily.shared());
        }
    }

    /// Returns the size of tower to open in Play, if that is what was chosen.
    pub(super) fn act_on_list(
        &mut self,
        action: ListAction,
        context: &mut Context,
    ) -> Option<DiskCount> {
        let today = context.today;
        match (&mut self.activity, action) {
            (Activity::Menu { chosen }, _) => {
                let row = chosen.unwrap_or_else(|| MenuRow::next_for(context.history, today));
                return self.steer_menu(row, action, context);
            }
            (Activity::Report(_), ListAction::Open) => self.begin_round(&context.history.progress),
            (Activity::Report(_), ListAction::Close) => self.activity = Activity::MENU,
            (Activity::Calendar(calendar), ListAction::Up) => calendar.turn(-7, context),
            (Activity::Calendar(calendar), ListAction::Down) => calendar.turn(7, context),
            (Activity::Calendar(calendar), ListAction::Open) => {
                self.activity =
                    Activity::Daily(Box::new(Daily::open(calendar.date(today), context)));
            }
            (Activity::Calendar(_), ListAction::Close) => {
                self.activity = Activity::menu_at(MenuRow::Daily)
            }
            (Activity::Rush(rush), _) => {
                let exit = rush.act_on_list(action);
                if exit == Some(Exit::Back) {
                    self.activity = Activity::menu_at(MenuRow::Rush);
                }
            }
            _ => {}
        }
        None
    }

    pub(super) fn act_on_menu(&mut self, action: MenuAction) {
        let RoundChoice { kind, disks } = &mut self.choice;
        let mut kinds = DrillKind::ALL;
        match action {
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
        self.activity = Activity::menu_at(MenuRow::Drills);
    }

    pub(super) fn act_on_calendar(&mut self, action: CalendarAction, context: &Context) {
        if let Activity::Calendar(calendar) = &mut self.activity {
            calendar.act(action, context);
        }
    }

    pub(super) fn act_on_pause(&mut self, action: PauseAction, context: &mut Context) {
        match (&mut self.activity, action) {
            (Activity::Daily(daily), PauseAction::Resume) => daily.is_paused = false,
            (Activity::Daily(_), PauseAction::Leave) => self.leave_daily(context),
            (Activity::Rush(rush), PauseAction::Resume) => rush.start(),
            (Activity::Rush(rush), PauseAction::Leave) if !rush.run.answers.is_empty() => {
                rush.end(context)
            }
            _ => self.activity = Activity::menu_at(MenuRow::Rush),
        }
    }

    pub(super) fn play_again(&mut self) {
        match &mut self.activity {
            Activity::Daily(daily) => daily.play_again(),
            _ => self.offer_rush(None),
        }
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction, context: &mut Context) {
        match &mut self.activity {
            Activity::Lesson { lesson, step, exercise } => {
                exercise.act_on_board(action);
                let lesson = &lessons()[*lesson];
                let is_done =
                    *step + 1 == lesson.steps.len() && exercise.outcome() == Some(Outcome::Passed);
                if is_done && !context.history.progress.has_finished(lesson) {
                    context.learn(Milestone::Lesson(lesson.id.clone()));
                }
            }
            Activity::Round(round) => {
                round.exercise.act_on_board(action);
                round.judge(context);
            }
            Activity::Daily(daily) => daily.act_on_board(action, context),
            Activity::Rush(rush) => rush.act_on_board(action, context),
            Activity::Menu { .. } | Activity::Report(_) | Activity::Calendar(_) => {}
        }
    }

    pub(super) fn act_on_exercise(&mut self, action: ExerciseAction, context: &mut Context) {
        self.activity = match &mut self.activity {
            Activity::Lesson { lesson, step, exercise } => match exercise.act(action, false) {
                Some(Exit::Onward) => Activity::after(*lesson, *step).unwrap_or(Activity::MENU),
                Some(Exit::Back) => Activity::menu_at(MenuRow::Lesson(*lesson)),
                None => return,
            },
            Activity::Round(round) => match round.exercise.act(action, round.is_judged()) {
                Some(Exit::Onward) if round.is_at_last_drill() => {
                    Activity::Report(RoundReport::of(&round.answers))
                }
                Some(Exit::Onward) => return round.next_drill(),
                Some(Exit::Back) => Activity::menu_at(MenuRow::Drills),
                None => return,
            },
            Activity::Daily(daily) => return daily.act_on_exercise(action, context),
            Activity::Rush(rush) => return rush.act_on_exercise(action),
            Activity::Menu { .. } | Activity::Report(_) | Activity::Calendar(_) => return,
        };
    }

    fn steer_menu(
        &mut self,
        row: MenuRow,
        action: ListAction,
        context: &Context,
    ) -> Option<DiskCount> {
        let rows = MenuRow::all();
        let place = rows.iter().position(|&it| it == row)?;
        let menu_at = |place: usize| Activity::menu_at(rows[place % rows.len()]);
        match action {
            ListAction::Open => return self.begin(row, context),
            ListAction::Choose(place) => return self.begin(*rows.get(place)?, context),
            ListAction::Up => self.activity = menu_at(place + rows.len() - 1),
            ListAction::Down => self.activity = menu_at(place + 1),
            ListAction::Close => {}
        }
        None
    }

    fn begin(&mut self, row: MenuRow, context: &Context) -> Option<DiskCount> {
        match row {
            MenuRow::Daily => self.activity = Activity::Calendar(Calendar::default()),
            MenuRow::Rush => self.offer_rush(None),
            MenuRow::Drills => self.begin_round(&context.history.progress),
            MenuRow::Lesson(lesson) => self.activity = Activity::lesson(lesson, 0)?,
            MenuRow::Challenge => {
                self.activity = Activity::MENU;
                return Some(challenge(context.history));
            }
        }
        None
    }

    fn begin_round(&mut self, progress: &Progress) {
        let round = Round::new(self.deal(progress));
        self.activity = round.map_or(Activity::menu_at(MenuRow::Drills), Activity::Round);
    }
}
