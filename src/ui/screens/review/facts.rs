//! What the result card says of a won game.

use jiff::civil::Date;
use ratatui::macros::line;
use ratatui::text::{Line, Span};

use crate::app::{Review, ReviewOf};
use crate::game::{Lead, Merit};
use crate::ui::card::{Card, Fact};
use crate::ui::look::{Role, Swatch};
use crate::ui::score::{best_score, signed, why_unfair};
use crate::ui::text::figure;
use crate::ui::{Look, View};
use crate::words::{grouped, seconds, stopwatch};

/// `Solved`, with a badge for each honour.
pub fn headline(look: &Look, review: &Review) -> Line<'static> {
    let record = &review.figures;
    let merit = review.placing.merit;
    let perfect = record.is_perfect().then(|| look.span(Role::Praise, " Perfect "));
    let best = match merit {
        Merit::NewBest => Some(look.span(Role::Highlight, " ★ New best ")),
        Merit::FirstBest if !record.is_fair() => None,
        Merit::FirstBest if record.is_perfect() => {
            Some(look.span(Role::Highlight, " Time to beat "))
        }
        Merit::FirstBest => Some(look.muted("· your time to beat")),
        Merit::WonBefore => Some(look.muted("The first win counts")),
        Merit::Ordinary => record.assisted.then(|| look.muted("with help")),
    };
    let badges = perfect.into_iter().chain(best).flat_map(|badge| [" ".into(), badge]);
    [look.good("Solved")].into_iter().chain(badges).collect()
}

impl<'a> View<'a, Review> {
    pub(super) fn card(&self) -> Card<'a> {
        let Self { ui, of: review, .. } = *self;
        let brief = |fact: &Fact| figure(ui.look, fact.name, &fact.value);
        let (facts, in_short) = match review.of {
            ReviewOf::Daily { date, is_first_try } => {
                let days = self.days(date, is_first_try);
                let row = vec![brief(&days), days.remark.clone()];
                let time = self.unfairness().map(|_| self.score());
                let in_short = self.unfairness().map_or(row, |why| vec![brief(&days), why]);
                (time.into_iter().chain([self.moves(), days]).collect(), vec![in_short])
            }
            ReviewOf::Play(_) | ReviewOf::History => {
                let facts = [self.score(), self.moves(), self.best(), self.streak()];
                let [score, moves, best, streak] = facts.each_ref().map(brief);
                let shortest = figure(ui.look, "Shortest", grouped(review.figures.shortest));
                let top =
                    [self.unfairness().or(Some(score)), self.lead().map(Line::from), Some(streak)];
                let top = top.into_iter().flatten().collect();
                (facts.into(), vec![top, vec![moves, shortest, best]])
            }
        };
        let (headline, figure) = (headline(ui.look, review), stopwatch(review.figures.time));
        Card { ui, headline, figure, honour: self.honour(), facts, in_short }
    }

    fn days(&self, date: Date, is_first_try: bool) -> Fact {
        let (name, value, remark) = match self.ui.context.history.dailies.streak(date) {
            _ if !is_first_try => ("Try", "practice".into(), "does not count"),
            1 if date == self.ui.context.today() => ("Streak", "1".into(), "come back tomorrow"),
            1 => ("Streak", "1".into(), "day"),
            days => ("Streak", days.to_string(), "days in a row"),
        };
        Fact { name, value, remark: self.ui.look.muted(remark).into() }
    }

    fn honour(&self) -> Option<Swatch> {
        let theme = &self.ui.look.theme;
        match self.of.placing.merit {
            Merit::NewBest => Some(theme.accent),
            _ => self.of.figures.is_perfect().then_some(theme.good),
        }
    }

    /// The time, or for a scramble the pace.
    fn score(&self) -> Fact {
        let look = self.ui.look;
        let record = &self.of.figures;
        let remark = self.lead().map(|lead| line![lead, look.muted(" on your best")]);
        let remark = remark.or_else(|| self.unfairness()).unwrap_or_default();
        match record.pace().filter(|_| record.category().scrambled) {
            Some(pace) => Fact { name: "Pace", value: record.category().show(pace) + " s", remark },
            None => Fact { name: "Time", value: seconds(record.time), remark },
        }
    }

    fn unfairness(&self) -> Option<Line<'static>> {
        Some(self.ui.look.muted(why_unfair(self.of.figures.why_unfair()?)).into())
    }

    fn lead(&self) -> Option<Span<'static>> {
        let record = &self.of.figures;
        let rival = self.of.placing.rival?;
        let lead = Lead::between(record.score()?, rival.figures.score()?);
        Some(signed(self.ui.look, lead, |by| record.category().show(by)))
    }

    fn moves(&self) -> Fact {
        let look = self.ui.look;
        let record = &self.of.figures;
        let remark = match record.wasted() {
            0 => look.good("the shortest"),
            wasted => look.bad(format!("{} over the shortest", grouped(wasted))),
        };
        Fact { name: "Moves", value: grouped(record.moves), remark: remark.into() }
    }

    /// The best that the game was up against.
    fn best(&self) -> Fact {
        let Review { figures, placing, .. } = self.of;
        let rival = placing.rival.map(|rival| rival.figures);
        let (name, best) = match placing.merit {
            Merit::FirstBest => ("Best", Some(*figures)),
            Merit::NewBest => ("Was", rival),
            Merit::Ordinary | Merit::WonBefore => ("Best", rival),
        };
        let value = best.map_or("none yet".into(), |best| best_score(&best));
        let remark = if placing.merit == Merit::NewBest { "your old best" } else { "" };
        Fact { name, value, remark: self.ui.look.muted(remark).into() }
    }

    fn streak(&self) -> Fact {
        let record = &self.of.figures;
        let streak = self.of.placing.streak;
        let remark = match streak {
            0 if record.wasted() == 0 && record.undos > 0 => "an undo is not perfect",
            1 => "perfect game",
            _ => "perfect games in a row",
        };
        Fact {
            name: "Streak",
            value: streak.to_string(),
            remark: self.ui.look.muted(remark).into(),
        }
    }
}
