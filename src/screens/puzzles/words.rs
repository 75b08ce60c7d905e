//! The text of the Puzzles menu, both on screen and in plain mode.

use super::Puzzles;
use crate::coach::{Chapter, Ladder, Mark, Rung};
use crate::context::Context;
use crate::humanize::counted;
use crate::keys::Action;
use crate::places::{Activity, Tab};
use crate::screen::{Question, Spoken};
use crate::screens::daily::DayMark;
use crate::screens::ladder::rung_size;
use crate::text::{FigureList, Sentence, Speech, accent, figure, muted, out_of, unless_zero};

impl Puzzles {
    /// The name and status of the row for the daily puzzle or Rush.
    pub(super) fn row_words(&self, row: Activity, context: &Context) -> (&'static str, Sentence) {
        let is_brief = context.is_brief();
        match (row, self.best_rush) {
            (Activity::Rush(_), Some(best)) if is_brief => ("Rush", figure("best", best)),
            (Activity::Rush(_), best) => {
                let what =
                    if is_brief { "three minutes" } else { "three minutes, three mistakes   " };
                ("Rush", muted(what) + best.map(|best| figure("best", best)).unwrap_or_default())
            }
            _ => {
                let what = if is_brief {
                    "one puzzle a day"
                } else {
                    "one puzzle a day, the same for all"
                };
                let state = Some(daily_state(context)).filter(|state| !state.is_empty());
                (if is_brief { "Daily" } else { "Daily puzzle" }, state.unwrap_or(muted(what)))
            }
        }
    }

    pub(super) fn about_selected(&self, context: &Context) -> Sentence {
        muted(match self.selected(context) {
            Activity::Ladder(rung) => rung.chapter().about(),
            Activity::Rush(_) => "Make the best move in one scramble after another.",
            _ if context.history.dailies.state(context.today()).is_solved() => {
                "Your result, with lines to share. The next puzzle comes at midnight."
            }
            _ => "Your first try counts, and solved days make a streak.",
        })
    }
}

impl Spoken for Puzzles {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        let ladder = &context.history.ladder;
        speech.line(format!("Puzzles. {}.", context.next_step_words(Tab::Puzzles)));
        speech.row(format!("The ladder. {}", ladder_figures(ladder).spoken()));
        Chapter::all().for_each(|chapter| speech.row(chapter_line(chapter, ladder)));
        let today = daily_state(context);
        let today = if today.is_empty() { String::new() } else { format!(": {today}") };
        speech.row(format!("Type daily for the daily puzzle{today}. Type rush for Rush."));
        let selected = match self.selected(context) {
            Activity::Ladder(rung) => rung_line(rung, ladder),
            other => other.name() + ".",
        };
        speech.line(format!("Type a number, or press Enter for {selected}"));
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        vec!["list"]
    }

    fn answer(&self, question: Question, context: &Context) -> Option<Speech> {
        let ladder = &context.history.ladder;
        let rung = self.selected(context).rung().unwrap_or_else(|| ladder.first_to_star());
        let lines = rung.chapter().rungs().map(|rung| rung_line(rung, ladder));
        (question == Question::List).then(|| Speech::of_lines(lines))
    }

    fn choices(&self) -> Vec<Action> {
        Rung::all().map(|rung| Action::Begin(Activity::Ladder(rung))).collect()
    }
}

/// The status of today's daily puzzle, such as `today's is solved`. If unplayed, it has no status
/// unless it is the suggested next activity, when it reads like `Monday is waiting`.
fn daily_state(context: &Context) -> Sentence {
    let today = context.today();
    match DayMark::of(today, context) {
        Some(mark) => mark.role.of(format!("today's is {}", mark.word)),
        None if context.reminder() == Some(Activity::DAILY) => {
            accent(today.strftime("%A is waiting"))
        }
        None => Sentence::default(),
    }
}

fn ladder_figures(ladder: &Ladder) -> FigureList {
    let is_finished =
        |&chapter: &Chapter| ladder.count(Mark::Solved, Some(chapter)) == Chapter::LENGTH;
    FigureList::of([
        ("Solved", out_of(ladder.solved(), Rung::COUNT)),
        ("Stars", unless_zero(ladder.count(Mark::Star, None) as u64)),
        ("Chapters", out_of(Chapter::all().filter(is_finished).count(), Chapter::COUNT)),
    ])
}

/// A chapter's puzzle numbers and progress: `Stopover, 17 to 24: 3 solved, 2 stars.`
fn chapter_line(chapter: Chapter, ladder: &Ladder) -> String {
    let [first, .., last] = chapter.rungs().map(Rung::number);
    let earned = match [Mark::Solved, Mark::Star].map(|mark| ladder.count(mark, Some(chapter))) {
        [0, _] => String::new(),
        [solved, stars] => format!(": {solved} solved, {}", counted(stars as u64, "star")),
    };
    format!("{}, {first} to {last}{earned}.", chapter.title())
}

fn rung_line(rung: Rung, ladder: &Ladder) -> String {
    let earned = match ladder.mark(rung) {
        Some(Mark::Star) => " A star.",
        Some(Mark::Solved) => " Solved.",
        None => "",
    };
    format!("Puzzle {}, {rung}: {}.{earned}", rung.number(), rung_size(rung))
}
