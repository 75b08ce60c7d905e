//! The two cards of a won game: how fast it was, and how many moves it took.

use super::ladder::ladder_headline;
use super::score::{fact_rows, no_record};
use super::{
    Role, Scorecard, Sentence, Voice, bad, best_score, days_in_a_row, figure, good, muted, signed,
    strong,
};
use crate::app::{Review, ReviewOf};
use crate::coach::Mark;
use crate::game::Lead;
use crate::words::{grouped, stopwatch};

/// `Solved: perfect, a new best`.
pub fn headline(review: &Review) -> Sentence {
    match review.of {
        // Whether it was perfect or had help is in the lines to share, under the card.
        ReviewOf::Daily { date, .. } => {
            return good("Solved") + strong(date.strftime(": %A %-d %B"));
        }
        ReviewOf::Ladder { rung, feat, .. } => {
            return ladder_headline(rung, Mark::of(&review.figures), feat);
        }
        ReviewOf::Play | ReviewOf::History => {}
    }
    let figures = &review.figures;
    let manner = match figures.wasted() {
        _ if figures.assisted => Some("with help"),
        0 if figures.undos > 0 => Some("with undo"),
        0 => Some("perfect"),
        _ => None,
    };
    let remarks: Vec<&str> = match review.game.tally().won_before {
        true => vec!["the first win counts"],
        false => {
            manner.into_iter().chain(review.placing.is_new_best.then_some("a new best")).collect()
        }
    };
    let colon = if remarks.is_empty() { "" } else { ": " };
    good("Solved") + strong(format!("{colon}{}", remarks.join(", ")))
}

impl Voice<'_> {
    pub fn time_card(self, review: &Review) -> Scorecard {
        let Review { figures, placing, .. } = review;
        let [last_5, last_12] = placing.averages;
        let show = |name, score| figure(name, stopwatch(score));
        Scorecard {
            headline: headline(review),
            figure: stopwatch(figures.time),
            honour: honour(review),
            aside: lead(review).unwrap_or_default(),
            facts: fact_rows([
                vec![Some(moves(review)), best(review)],
                vec![last_5.map(|it| show("Last 5", it)), last_12.map(|it| show("Last 12", it))],
                vec![no_record(figures).or(streak(review))],
                vec![self.day_remark(review)],
            ]),
        }
    }

    pub fn moves_card(self, review: &Review) -> Scorecard {
        let figures = &review.figures;
        let is_daily = matches!(review.of, ReviewOf::Daily { .. });
        let time = (!is_daily).then(|| figure("Time", stopwatch(figures.time)));
        let card = Scorecard {
            headline: headline(review),
            figure: figures.moves.to_string(),
            honour: honour(review),
            aside: match figures.wasted() {
                0 => good("the fewest"),
                wasted => bad(format!("{} too many", grouped(wasted))),
            },
            facts: fact_rows([
                vec![Some(moves(review)), time],
                vec![best(review).or(streak(review)), self.day_remark(review)],
            ]),
        };
        self.as_ladder_card(card, review)
    }

    fn day_remark(self, review: &Review) -> Option<Sentence> {
        let ReviewOf::Daily { date, is_first_try } = review.of else { return None };
        match self.context.history.dailies.streak(date) {
            _ if self.is_solved_late(date) => Some(muted("Late: no streak")),
            _ if !is_first_try => Some(muted("Practice: it does not count")),
            ..=1 => (date == self.context.today()).then(|| muted("Another comes at midnight")),
            days => Some(days_in_a_row(days).into()),
        }
    }
}

fn moves(review: &Review) -> Sentence {
    figure("Moves", grouped(review.figures.moves))
}

fn streak(review: &Review) -> Option<Sentence> {
    (review.placing.streak > 1).then(|| strong(review.placing.streak) + " perfect in a row")
}

fn honour(review: &Review) -> Role {
    match review.figures.is_perfect() {
        _ if review.placing.is_new_best => Role::Accent,
        true => Role::Good,
        false => Role::Strong,
    }
}

/// The best that still stands.
fn best(review: &Review) -> Option<Sentence> {
    let rival = review.placing.rival.filter(|_| !review.placing.is_new_best)?;
    Some(figure("Best", best_score(&rival.figures)))
}

/// How far ahead of or behind the best this game's time is. Moves count before time, so it is given
/// only for an unassisted win that wasted as many moves as the best.
fn lead(review: &Review) -> Option<Sentence> {
    let Review { figures, placing, .. } = review;
    let rival =
        placing.rival.filter(|it| !figures.assisted && it.figures.moves == figures.moves)?;
    Some(signed(Lead::between(figures.score()?, rival.figures.score()?)))
}
