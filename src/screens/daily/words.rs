//! The text for the daily puzzle's calendar screen and game screen.

use jiff::civil::Date;

use super::{Calendar, Daily, DayOffer};
use crate::context::{Context, Event};
use crate::game::{DayState, Try};
use crate::humanize::{clock, counted};
use crate::keys::Action;
use crate::live::PAUSED_WORDS;
use crate::puzzle::Puzzle;
use crate::screen::{Question, Spoken};
use crate::solver::distance;
use crate::text::{
    Message, Role, Sentence, Speech, TYPE_A_MOVE, accent, days_in_a_row, muted, puzzle_heading,
    strong,
};

/// A daily puzzle's result in the calendar: its style, its symbol and its word in the legend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DayMark {
    pub role: Role,
    pub sign: char,
    pub word: &'static str,
}

impl DayMark {
    pub const ALL: [Self; 4] = [
        Self { role: Role::Accent, sign: '★', word: "perfect" },
        Self { role: Role::Good, sign: '✓', word: "solved" },
        Self { role: Role::Strong, sign: '○', word: "late" },
        Self { role: Role::Accent, sign: '…', word: "unfinished" },
    ];

    /// `None` for a day that has not been played.
    pub fn of(date: Date, context: &Context) -> Option<Self> {
        let [perfect, solved, late, unfinished] = Self::ALL;
        let dailies = &context.history.dailies;
        match dailies.state(date) {
            DayState::Perfect => Some(perfect),
            DayState::Solved => Some(solved),
            DayState::Unfinished => Some(unfinished),
            DayState::Unplayed => dailies.late.contains(&date).then_some(late),
        }
    }
}

/// `4 days in a row` for the header, and a shorter wording for a small window.
pub fn streak_title(context: &Context) -> Option<[String; 2]> {
    let streak = context.history.dailies.streak(context.today());
    (streak > 0).then(|| [days_in_a_row(streak), counted(streak, "day")])
}

impl Calendar {
    /// The selected date, then a long and a short summary of its puzzle (disks and fewest moves).
    pub(super) fn heading(&self, puzzle: Puzzle) -> (Sentence, [Sentence; 2]) {
        let size = format!("{} disks, shortest {} moves", puzzle.disk_count(), distance(puzzle));
        let routes = match puzzle.rules().closed_routes().count() {
            0 => String::new(),
            count => format!(", with {} closed", counted(count as u64, "route")),
        };
        (accent(self.date.strftime("%A %-d %B %Y")), [size.clone() + &routes, size].map(muted))
    }

    /// The day's status, a remark on it, and the end of the prompt to open it, such as `to start`.
    pub(super) fn offer_words(&self, context: &Context) -> (Sentence, Sentence, &'static str) {
        const COUNTS: &str = "Your first try counts.";
        const PRACTICE: &str = "Another try would be practice.";
        let (date, today, dailies) = (self.date, context.today(), &context.history.dailies);
        let so_far = dailies.first_tries.get(&date).map_or(String::new(), |first| {
            format!("{} in {}", counted(first.figures.moves, "move"), clock(first.figures.time))
        });
        let (unfinished, solved) =
            (format!("Your first try: {so_far}."), format!("Solved: {so_far}."));
        let (standing, remark, purpose) = match self.offer(context) {
            DayOffer::FirstTry if dailies.seen_early.contains(&date) => {
                (COUNTS, "You have seen it, so it is assisted.", "to start")
            }
            DayOffer::FirstTry => {
                let start = muted("The clock starts as the board appears.");
                return (
                    strong(COUNTS),
                    start.spoken_as("The clock starts when you do."),
                    "to start",
                );
            }
            DayOffer::GoOn => (&*unfinished, "It is unfinished, and still counts.", "to go on"),
            DayOffer::Result if date == today => {
                (&*solved, "The next puzzle comes at midnight.", "for the result")
            }
            DayOffer::Result => (&*solved, PRACTICE, "for the result"),
            DayOffer::Late => {
                ("You can still solve it late.", "That earns a mark, but no streak.", "to start")
            }
            DayOffer::Practice if date > today => (
                "This day's puzzle is practice.",
                "On its day it will count as assisted.",
                "to practise",
            ),
            DayOffer::Practice => ("Solved late.", PRACTICE, "to practise"),
        };
        (strong(standing), muted(remark), purpose)
    }

    /// A reminder that yesterday's first try is unfinished, in a long wording and a short one. `None`
    /// unless today is selected.
    pub(super) fn unfinished_yesterday(&self, context: &Context) -> Option<[&'static str; 2]> {
        let is_unfinished = |day| context.history.dailies.state(day) == DayState::Unfinished;
        (self.date == context.today() && self.date.yesterday().is_ok_and(is_unfinished))
            .then_some(["Yesterday's is unfinished, and still counts", "Yesterday's is unfinished"])
    }
}

impl Spoken for Calendar {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        let (date, [size, _]) = self.heading(context.history.daily_puzzle(self.date));
        let (standing, remark, purpose) = self.offer_words(context);
        speech.line(format!("Daily puzzle, {date}: {size}."));
        speech.line(standing.then(Some(remark)).then(context.invite(Action::Confirm, purpose)));
        speech.tip("Type previous or next for another day.");
        let way_there = context.invite(Action::Left, "for it").unwrap_or_default();
        speech.lines_of(
            self.unfinished_yesterday(context).map(|[words, _]| format!("{words}. {way_there}")),
        );
    }
}

impl Daily {
    /// Whether this try counts.
    pub(super) fn stakes(&self) -> Sentence {
        muted(match self.counts_as {
            Try::First => "This try counts.",
            Try::Late => "It will count as late.",
            Try::Practice => "This is practice.",
        })
    }
}

impl Spoken for Daily {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        let game = &self.live.game;
        if self.live.clock.is_paused {
            return speech.line(format!("{PAUSED_WORDS}, or type back to leave."));
        }
        speech.line(format!("{}. {}", puzzle_heading(game.puzzle()), self.stakes()));
        speech.tip(TYPE_A_MOVE);
        speech.show(game.remaining());
        speech.lines_of(self.live.hint_offer(context));
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        if self.live.clock.is_paused {
            vec!["status"]
        } else {
            vec!["undo", "hint", "why", "status"]
        }
    }

    fn answer(&self, question: Question, context: &Context) -> Option<Speech> {
        (question == Question::Status).then(|| Speech::of(self.live.status(context)))
    }

    fn note(&self, event: &Event, context: &Context) -> Option<Message> {
        self.live.note_on(Some(event), context)
    }
}
