//! What is said of a day's puzzle, before it is opened and as it begins.

use jiff::civil::Date;

use super::{Role, Sentence, Voice, accent, aim, muted, strong};
use crate::app::{Calendar, Daily, DayOffer};
use crate::coach::daily_puzzle;
use crate::game::DayState;
use crate::solver::distance;
use crate::words::{clock, counted};

/// The date, and the size of its puzzle: at length, and in short.
pub fn day_heading(date: Date) -> (Sentence, [Sentence; 2]) {
    let puzzle = daily_puzzle(date);
    let size = format!("{} disks, shortest {} moves", puzzle.disk_count(), distance(puzzle));
    let goal = if puzzle.goal().tower_rod().is_none() { ", to match a picture" } else { "" };
    (accent(date.strftime("%A %-d %B %Y")), [size.clone() + goal, size].map(muted))
}

/// How a day went: its sign, and that in a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DayMark {
    pub role: Role,
    pub sign: char,
    pub word: &'static str,
}

pub const DAY_MARKS: [DayMark; 4] = [
    DayMark { role: Role::Accent, sign: '★', word: "perfect" },
    DayMark { role: Role::Good, sign: '✓', word: "solved" },
    DayMark { role: Role::Strong, sign: '○', word: "late" },
    DayMark { role: Role::Accent, sign: '…', word: "unfinished" },
];

impl Voice<'_> {
    /// `None` for a day that has not been played.
    pub fn day_mark(self, date: Date) -> Option<DayMark> {
        let [perfect, solved, late, unfinished] = DAY_MARKS;
        match self.context.history.dailies.state(date) {
            DayState::Perfect => Some(perfect),
            DayState::Solved => Some(solved),
            DayState::Unfinished => Some(unfinished),
            DayState::Unplayed => self.is_solved_late(date).then_some(late),
        }
    }

    pub(super) fn is_solved_late(self, date: Date) -> bool {
        self.context.history.dailies.late.contains(&date)
    }

    pub fn stakes(self, daily: &Daily) -> Sentence {
        muted(match daily.is_first_try {
            true => "This try counts.",
            false if self.context.can_solve_late(daily.date) => "It will count as late.",
            false => "This is practice.",
        })
    }

    /// Until the first move.
    pub fn daily_task(self, daily: &Daily) -> Vec<Sentence> {
        match daily.live.game.moves() {
            [] => vec![strong(aim(daily.live.game.puzzle())).then(Some(self.stakes(daily)))],
            _ => Vec::new(),
        }
    }

    /// How the day stands, a remark on that, and what opening it is for.
    pub fn day_offer(self, calendar: &Calendar) -> (Sentence, Sentence, &'static str) {
        let (date, today) = (calendar.date, self.context.today());
        let dailies = &self.context.history.dailies;
        let so_far = dailies.first_tries.get(&date).map(|first| first.figures);
        let progress = so_far.map_or(String::new(), |it| {
            format!("{} in {}", counted(it.moves, "move"), clock(it.time))
        });
        let (standing, remark, deed): (String, _, _) = match calendar.offer(self.context) {
            DayOffer::FirstTry if dailies.seen_early.contains(&date) => (
                "Your first try counts.".into(),
                "You have seen it, so it is assisted.",
                "to start",
            ),
            DayOffer::FirstTry => (
                "Your first try counts.".into(),
                if self.context.is_plain {
                    "The clock starts when you do."
                } else {
                    "The clock starts as the board appears."
                },
                "to start",
            ),
            DayOffer::GoOn => (
                format!("Your first try: {progress}."),
                "It is unfinished, and still counts.",
                "to go on",
            ),
            DayOffer::Result if date == today => (
                format!("Solved: {progress}."),
                "The next puzzle comes at midnight.",
                "for the result",
            ),
            DayOffer::Result => {
                (format!("Solved: {progress}."), "Another try would be practice.", "for the result")
            }
            DayOffer::Practice if date > today => (
                "This day's puzzle is practice.".into(),
                "On its day it will count as assisted.",
                "to practise",
            ),
            DayOffer::Late => (
                "You can still solve it late.".into(),
                "That earns a mark, but no streak.",
                "to start",
            ),
            DayOffer::Practice => {
                ("Solved late.".into(), "Another try would be practice.", "to practise")
            }
        };
        (strong(standing), muted(remark), deed)
    }

    /// For somebody whom midnight caught in the middle of a puzzle: at length, and in short.
    pub fn loose_end(self, date: Date) -> Option<[&'static str; 2]> {
        let is_unfinished = |day| self.context.history.dailies.state(day) == DayState::Unfinished;
        (date == self.context.today() && date.yesterday().is_ok_and(is_unfinished))
            .then_some(["Yesterday's is unfinished, and still counts", "Yesterday's is unfinished"])
    }
}
