//! The Practice tab: a menu, the lessons, and rounds of drills.

use super::choices::after;
use super::exercise::{Exercise, Exit, Outcome};
use super::round::Round;
use super::{
    AppAction, BoardAction, Context, ExerciseAction, History, KeyHint, ListAction, MenuAction,
    MenuRow, Mode, challenge,
};
use crate::coach::{
    Drill, DrillKind, Milestone, Progress, RoundChoice, RoundReport, deal_round, lessons,
};
use crate::puzzle::DiskCount;

/// The smallest size that the menu offers for drills.
const FEWEST_DISKS: DiskCount = DiskCount::new(3).unwrap();

#[derive(Debug)]
pub struct Practice {
    pub activity: Activity,
    pub choice: RoundChoice,
    /// The command line has asked for a round, which has to wait for the player's progress.
    is_round_due: bool,
    seed: u64,
}

#[derive(Debug)]
pub enum Activity {
    /// With no row chosen, the one to do next is.
    Menu {
        chosen: Option<MenuRow>,
    },
    Lesson {
        lesson: usize,
        step: usize,
        exercise: Exercise,
    },
    Round(Round),
    Report(RoundReport),
}

impl Activity {
    const MENU: Self = Self::Menu { chosen: None };

    fn menu_at(row: MenuRow) -> Self {
        Self::Menu { chosen: Some(row) }
    }

    /// The next step. One core lesson leads straight into the next.
    fn after(lesson: usize, step: usize) -> Option<Self> {
        let has_core_after = lessons().get(lesson + 1).is_some_and(|next| !next.extra);
        Self::lesson(lesson, step + 1)
            .or_else(|| Self::lesson(lesson + 1, 0).filter(|_| has_core_after))
    }

    fn lesson(lesson: usize, step: usize) -> Option<Self> {
        let task = lessons().get(lesson)?.steps.get(step)?;
        Some(Self::Lesson { lesson, step, exercise: Exercise::new(task.puzzle, task.demand) })
    }
}

impl Practice {
    pub fn new(choice: RoundChoice, seed: u64) -> Self {
        Self {
            activity: Activity::MENU,
            choice,
            is_round_due: choice != RoundChoice::default(),
            seed,
        }
    }

    /// The round that would begin now.
    pub fn deal(&self, progress: &Progress) -> Vec<Drill> {
        deal_round(progress, self.choice, self.seed)
    }

    pub(super) fn mode(&self) -> Mode {
        match &self.activity {
            Activity::Lesson { exercise, .. } | Activity::Round(Round { exercise, .. }) => {
                exercise.mode()
            }
            Activity::Menu { .. } => Mode::Menu,
            Activity::Report(_) => Mode::Browsing,
        }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        match &self.activity {
            Activity::Menu { .. } => vec![
                KeyHint::new(ListAction::Open, "start"),
                KeyHint::new(ListAction::Up, "choose"),
                KeyHint::new(MenuAction::NextKind, "drill kind"),
                KeyHint::new(MenuAction::MoreDisks, "drill size"),
                KeyHint::new(AppAction::NextTab, "next tab"),
            ],
            Activity::Lesson { lesson, step, exercise } => {
                let is_last = step + 1 == lessons()[*lesson].steps.len();
                exercise.key_hints(match Activity::after(*lesson, *step) {
                    None => "finish",
                    Some(_) if is_last => "next lesson",
                    Some(_) => "go on",
                })
            }
            Activity::Round(round) => round.key_hints(),
            Activity::Report(_) => vec![
                KeyHint::new(ListAction::Open, "another round"),
                KeyHint::new(ListAction::Close, "menu"),
            ],
        }
    }

    pub(super) fn exercise(&mut self) -> Option<&mut Exercise> {
        match &mut self.activity {
            Activity::Lesson { exercise, .. } | Activity::Round(Round { exercise, .. }) => {
                Some(exercise)
            }
            Activity::Menu { .. } | Activity::Report(_) => None,
        }
    }

    pub(super) fn meet_progress(&mut self, progress: &Progress) {
        if std::mem::take(&mut self.is_round_due) && self.mode() == Mode::Menu {
            self.begin_round(progress);
        }
    }

    /// Goes on with the lesson that is open, or else begins the next of the core.
    pub(super) fn teach(&mut self, progress: &Progress) {
        if !matches!(self.activity, Activity::Lesson { .. }) {
            let next = progress.next_lesson(false).and_then(|lesson| Activity::lesson(lesson, 0));
            self.activity = next.unwrap_or(Activity::MENU);
        }
    }

    /// For the menu, and for the report, whose one choice is another round. Returns the size of
    /// tower to open in Play, if that is what was chosen.
    pub(super) fn act_on_list(
        &mut self,
        action: ListAction,
        history: &History,
    ) -> Option<DiskCount> {
        let (row, is_menu) = match self.activity {
            Activity::Menu { chosen } => (chosen.unwrap_or(MenuRow::next_for(history)), true),
            _ => (MenuRow::Drills, false),
        };
        let rows = MenuRow::all();
        let place = rows.iter().position(|&it| it == row)?;
        let menu_at = |place: usize| Activity::menu_at(rows[place % rows.len()]);
        match action {
            ListAction::Open => return self.begin(row, history),
            ListAction::Choose(place) => return self.begin(*rows.get(place)?, history),
            ListAction::Up if is_menu => self.activity = menu_at(place + rows.len() - 1),
            ListAction::Down if is_menu => self.activity = menu_at(place + 1),
            ListAction::Close if !is_menu => self.activity = Activity::MENU,
            ListAction::Up | ListAction::Down | ListAction::Close => {}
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
            Activity::Menu { .. } | Activity::Report(_) => {}
        }
    }

    pub(super) fn act_on_exercise(&mut self, action: ExerciseAction) {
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
            Activity::Menu { .. } | Activity::Report(_) => return,
        };
    }

    fn begin(&mut self, row: MenuRow, history: &History) -> Option<DiskCount> {
        match row {
            MenuRow::Lesson(lesson) => self.activity = Activity::lesson(lesson, 0)?,
            MenuRow::Drills => self.begin_round(&history.progress),
            MenuRow::Challenge => {
                self.activity = Activity::MENU;
                return Some(challenge(history));
            }
        }
        None
    }

    fn begin_round(&mut self, progress: &Progress) {
        let round = Round::new(self.deal(progress));
        self.activity = round.map_or(Activity::menu_at(MenuRow::Drills), Activity::Round);
    }
}
