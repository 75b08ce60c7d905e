//! The two result cards of a won game: one for its time, and one for its move count.

use itertools::Itertools;

use super::{Review, ReviewOf};
use crate::coach::{Chapter, Feat, Ladder, Mark, Rung};
use crate::context::Context;
use crate::game::{Lead, Try};
use crate::humanize::{grouped, stopwatch};
use crate::places::Activity;
use crate::text::{
    Role, Scorecard, Sentence, accent, best_score, days_in_a_row, fact_rows, figure, good, muted,
    no_record, signed, strong,
};

impl Review {
    /// The result card's heading, such as `Solved: perfect, a new best`.
    pub(super) fn headline(&self) -> Sentence {
        let figures = &self.figures;
        match self.of {
            ReviewOf::Ladder { rung, feat, .. } if figures.is_perfect() || !self.is_first_win => {
                return ladder_headline(rung, Mark::of(figures), feat);
            }
            _ if self.is_first_win => return good("Solved") + strong(": your first win!"),
            // Omit "perfect" and "assisted", as the daily's share text under the card says them.
            ReviewOf::Daily { date, .. } => {
                return good("Solved") + strong(date.strftime(": %A %-d %B"));
            }
            _ => {}
        }
        let manner = match figures.wasted() {
            _ if figures.assisted => Some("assisted"),
            0 if figures.undos > 0 => Some("with undo"),
            0 => Some("perfect"),
            _ => None,
        };
        let remarks = match self.game.meta().won_before {
            true => "the first win counts".into(),
            false => manner
                .into_iter()
                .chain(self.placing.is_new_best.then_some("a new best"))
                .join(", "),
        };
        good("Solved") + strong(if remarks.is_empty() { remarks } else { format!(": {remarks}") })
    }

    pub(super) fn time_card(&self, context: &Context) -> Scorecard {
        let [last_5, last_12] = self.placing.averages.map(|mean| mean.map(stopwatch));
        Scorecard {
            headline: self.headline(),
            figure: stopwatch(self.figures.time),
            role: self.role(),
            aside: self.lead().unwrap_or_default(),
            facts: fact_rows([
                vec![Some(self.move_count()), self.best()],
                vec![
                    last_5.map(|mean| figure("Last 5", mean)),
                    last_12.map(|mean| figure("Last 12", mean)),
                ],
                vec![no_record(&self.figures).or(self.streak())],
                vec![self.day_remark(context)],
            ]),
        }
    }

    pub(super) fn moves_card(&self, context: &Context) -> Scorecard {
        let is_daily = matches!(self.of, ReviewOf::Daily { .. });
        let time = (!is_daily).then(|| figure("Time", stopwatch(self.figures.time)));
        let card = Scorecard {
            headline: self.headline(),
            figure: self.figures.moves.to_string(),
            role: self.role(),
            aside: muted(if self.figures.moves == 1 { "move" } else { "moves" }),
            facts: fact_rows([
                vec![self.shortest().filter(|_| !is_daily), time],
                vec![self.best().or(self.streak()), self.day_remark(context)],
            ]),
        };
        self.as_ladder_card(card, &context.history.ladder)
    }

    /// Adapts `card` for a ladder win, showing stars instead of times. If the win completes a chapter
    /// or the ladder, the large figure counts puzzles or stars instead of moves.
    fn as_ladder_card(&self, card: Scorecard, ladder: &Ladder) -> Scorecard {
        let ReviewOf::Ladder { feat, next, .. } = self.of else { return card };
        let stars = feat
            .filter(|feat| feat.mark == Mark::Solved)
            .map(|feat| ladder.count(Mark::Star, feat.chapter));
        let stars = stars.filter(|&count| count > 0).map(|count| figure("Stars", count));
        let facts = fact_rows([
            vec![feat.map(|_| self.move_count()), self.shortest(), stars],
            vec![self.way_to_star().or(Some(next_words(next)))],
        ]);
        let Some(Feat { chapter, mark }) = feat else { return Scorecard { facts, ..card } };
        Scorecard {
            figure: ladder.count(mark, chapter).to_string(),
            role: Role::Accent,
            aside: strong(if mark == Mark::Star { "stars" } else { "puzzles solved" }),
            facts,
            ..card
        }
    }

    /// What a win on the ladder lacked, if it earned no star.
    pub(super) fn way_to_star(&self) -> Option<Sentence> {
        Some(muted(match self.figures.wasted() {
            _ if self.figures.is_perfect() => return None,
            0 => "For a star, use no hint or undo",
            _ => "For a star, find the shortest way",
        }))
    }

    fn day_remark(&self, context: &Context) -> Option<Sentence> {
        let ReviewOf::Daily { date, counts_as } = self.of else { return None };
        match counts_as {
            Try::Practice => Some(muted("Practice: it does not count")),
            Try::Late => Some(muted("Late: no streak")),
            Try::First => match context.history.dailies.streak(date) {
                ..=1 => (date == context.today()).then(|| muted("Another comes at midnight")),
                days => Some(days_in_a_row(days).into()),
            },
        }
    }

    fn move_count(&self) -> Sentence {
        figure("Moves", grouped(self.figures.moves))
    }

    /// The length of the shortest solution, if the game took longer. A first win's invitation gives it
    /// instead.
    fn shortest(&self) -> Option<Sentence> {
        (self.figures.wasted() > 0 && !self.is_first_win)
            .then(|| figure("Shortest", grouped(self.figures.shortest)))
    }

    fn streak(&self) -> Option<Sentence> {
        (self.placing.streak > 1).then(|| strong(self.placing.streak) + " perfect in a row")
    }

    fn role(&self) -> Role {
        match self.figures.is_perfect() {
            _ if self.placing.is_new_best || self.is_first_win => Role::Accent,
            true => Role::Good,
            false => Role::Strong,
        }
    }

    fn best(&self) -> Option<Sentence> {
        let best = self.placing.old_best.filter(|_| !self.placing.is_new_best)?;
        Some(figure("Best", best_score(&best.figures)))
    }

    /// The gap between this game's time and the best game's. Games rank by moves before time, so it is
    /// `None` unless this win was unassisted and took as many moves as the best.
    fn lead(&self) -> Option<Sentence> {
        let (own, best) = (self.figures, self.placing.old_best?.figures);
        let is_comparable = !own.assisted && best.moves == own.moves;
        Some(signed(Lead::between(own.score()?, best.score()?))).filter(|_| is_comparable)
    }
}

/// Names the activity to play next, as in `Next: the daily puzzle`.
fn next_words(next: Activity) -> Sentence {
    figure("Next:", next.rung().map_or_else(|| next.name(), |rung| rung.to_string()))
}

fn ladder_headline(rung: Rung, mark: Mark, feat: Option<Feat>) -> Sentence {
    let Some(feat) = feat else {
        let verdict = if mark == Mark::Star { accent("★ A star") } else { good("✓ Solved") };
        return verdict + strong(format!(": {rung}"));
    };
    accent(match (feat.chapter.map(Chapter::title), feat.mark) {
        (Some(title), Mark::Solved) => format!("You have finished {title}"),
        (Some(title), Mark::Star) => format!("Every star in {title}"),
        (None, Mark::Solved) => "You have climbed the ladder".into(),
        (None, Mark::Star) => "Every star on the ladder".into(),
    })
}
