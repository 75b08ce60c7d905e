//! What the Practice tab can be showing, and what each has to say for itself.

use std::time::Duration;

use jiff::civil::Date;

use crate::app::{
    Animation, AppAction, Calendar, Context, Daily, Exercise, History, KeyHint, ListAction,
    MenuAction, MenuRow, Mode, Round, Rush,
};
use crate::coach::{RoundReport, lessons};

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
    Calendar(Calendar),
    Daily(Box<Daily>),
    Rush(Box<Rush>),
}

impl Activity {
    pub(super) const MENU: Self = Self::Menu { chosen: None };

    pub(super) fn menu_at(row: MenuRow) -> Self {
        Self::Menu { chosen: Some(row) }
    }

    /// The next step. One core lesson leads straight into the next.
    pub(super) fn after(lesson: usize, step: usize) -> Option<Self> {
        let has_core_after = lessons().get(lesson + 1).is_some_and(|next| !next.extra);
        Self::lesson(lesson, step + 1)
            .or_else(|| Self::lesson(lesson + 1, 0).filter(|_| has_core_after))
    }

    pub(super) fn lesson(lesson: usize, step: usize) -> Option<Self> {
        let task = lessons().get(lesson)?.steps.get(step)?;
        Some(Self::Lesson { lesson, step, exercise: Exercise::new(task.puzzle, task.demand) })
    }

    pub fn is_about_days(&self) -> bool {
        matches!(self, Self::Menu { .. } | Self::Calendar(_) | Self::Daily(_))
    }

    pub(in crate::app) fn mode(&self) -> Mode {
        match self {
            Self::Lesson { exercise, .. } | Self::Round(Round { exercise, .. }) => exercise.mode(),
            Self::Menu { .. } => Mode::Menu,
            Self::Report(_) => Mode::Browsing,
            Self::Calendar(_) => Mode::Calendar,
            Self::Daily(daily) => daily.mode(),
            Self::Rush(rush) => rush.mode(),
        }
    }

    pub(in crate::app) fn key_hints(&self, history: &History, today: Date) -> Vec<KeyHint> {
        match self {
            Self::Menu { chosen } => {
                let is_at_drills =
                    chosen.unwrap_or_else(|| MenuRow::next_for(history, today)) == MenuRow::Drills;
                let hints = [
                    Some(KeyHint::new(ListAction::Open, "start")),
                    Some(KeyHint::new(ListAction::Up, "choose")),
                    KeyHint::new(MenuAction::NextKind, "drill kind").when(is_at_drills),
                    KeyHint::new(MenuAction::MoreDisks, "drill size").when(is_at_drills),
                    Some(KeyHint::new(AppAction::NextTab, "next tab")),
                ];
                hints.into_iter().flatten().collect()
            }
            Self::Lesson { lesson, step, exercise } => {
                let is_last = step + 1 == lessons()[*lesson].steps.len();
                exercise.key_hints(match Self::after(*lesson, *step) {
                    None => "finish",
                    Some(_) if is_last => "next lesson",
                    Some(_) => "go on",
                })
            }
            Self::Round(round) => round.key_hints(),
            Self::Report(_) => vec![
                KeyHint::new(ListAction::Open, "another round"),
                KeyHint::new(ListAction::Close, "menu"),
            ],
            Self::Calendar(calendar) => calendar.key_hints(today, &history.dailies),
            Self::Daily(daily) => daily.key_hints(),
            Self::Rush(rush) => rush.key_hints(),
        }
    }

    /// That of a lesson or a drill.
    pub(in crate::app) fn exercise(&mut self) -> Option<&mut Exercise> {
        match self {
            Self::Lesson { exercise, .. } | Self::Round(Round { exercise, .. }) => Some(exercise),
            _ => None,
        }
    }

    pub(in crate::app) fn animation(&mut self) -> Option<&mut Animation> {
        match self {
            Self::Daily(daily) => Some(daily.animation()),
            Self::Rush(rush) => Some(rush.animation()),
            other => other.exercise().map(|exercise| &mut exercise.tabletop.animation),
        }
    }

    /// A clock is on the screen, and runs as long as the player is looking.
    pub(in crate::app) fn is_timing(&self) -> bool {
        self.next_change().is_some()
    }

    pub(in crate::app) fn next_change(&self) -> Option<Duration> {
        match self {
            Self::Daily(daily) => daily.next_change(),
            Self::Rush(rush) => rush.next_change(),
            _ => None,
        }
    }

    pub(in crate::app) fn pass_time(&mut self, time: Duration, context: &mut Context) {
        match self {
            Self::Daily(daily) => daily.pass_time(time, context),
            Self::Rush(rush) => rush.pass_time(time, context),
            other => other.exercise().into_iter().for_each(|exercise| exercise.time += time),
        }
    }

    /// Keeps what would be lost if the activity were dropped.
    pub(in crate::app) fn close(&mut self, context: &mut Context) {
        match self {
            Self::Daily(daily) => daily.save(context),
            Self::Rush(rush) => rush.end(context),
            _ => {}
        }
    }
}
