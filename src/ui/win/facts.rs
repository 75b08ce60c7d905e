//! What the result card says of a won game.

use ratatui::macros::line;
use ratatui::text::{Line, Span};

use crate::app::Review;
use crate::game::{Lead, Merit};
use crate::ui::card::{Card, Fact};
use crate::ui::look::{Role, Swatch};
use crate::ui::score::{best_score, signed};
use crate::ui::text::figure;
use crate::ui::{Look, Ui};
use crate::words::{grouped, seconds, stopwatch};

pub struct Facts<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
}

/// `Solved`, with a badge for each honour.
pub fn headline(look: &Look, review: &Review) -> Line<'static> {
    let record = &review.record;
    let merit = review.placing.merit;
    let perfect = record.is_perfect().then(|| look.span(Role::Praise, " Perfect "));
    let best = match merit {
        Merit::NewBest => Some(look.span(Role::Highlight, " ★ New best ")),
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

impl<'a> Facts<'a> {
    pub fn card(&self) -> Card<'a> {
        let Self { ui, review } = *self;
        let facts = [self.score(), self.moves(), self.best(), self.streak()];
        let [score, moves, best, streak] =
            facts.each_ref().map(|fact| figure(ui.look, fact.name, &fact.value));
        let shortest = figure(ui.look, "Shortest", grouped(review.record.shortest));
        let lead = self.lead().map(Line::from);
        Card {
            ui,
            headline: headline(ui.look, review),
            figure: stopwatch(review.record.time),
            honour: self.honour(),
            facts: facts.into(),
            in_short: vec![
                [score].into_iter().chain(lead).chain([streak]).collect(),
                vec![moves, shortest, best],
            ],
        }
    }

    fn honour(&self) -> Option<Swatch> {
        let theme = &self.ui.look.theme;
        match self.review.placing.merit {
            Merit::NewBest => Some(theme.accent),
            _ => self.review.record.is_perfect().then_some(theme.good),
        }
    }

    /// The time, or for a scramble the pace.
    fn score(&self) -> Fact {
        let look = self.ui.look;
        let record = &self.review.record;
        let remark = self.lead().map(|lead| line![lead, look.muted(" on your best")]);
        let remark = remark.unwrap_or_default();
        match record.pace().filter(|_| record.category().scrambled) {
            Some(pace) => Fact { name: "Pace", value: record.category().show(pace) + " s", remark },
            None => Fact { name: "Time", value: seconds(record.time), remark },
        }
    }

    fn lead(&self) -> Option<Span<'static>> {
        let record = &self.review.record;
        let rival = self.review.placing.rival?;
        let lead = Lead::between(record.score()?, rival.score()?);
        Some(signed(self.ui.look, lead, |by| record.category().show(by)))
    }

    pub fn moves(&self) -> Fact {
        let look = self.ui.look;
        let record = &self.review.record;
        let remark = match record.wasted() {
            0 => look.good("the shortest"),
            wasted => look.bad(format!("{} over the shortest", grouped(wasted))),
        };
        Fact { name: "Moves", value: grouped(record.moves), remark: remark.into() }
    }

    /// The best that the game was up against.
    fn best(&self) -> Fact {
        let Review { record, placing, .. } = self.review;
        let (name, best) = match placing.merit {
            Merit::FirstBest => ("Best", Some(*record)),
            Merit::NewBest => ("Was", placing.rival),
            Merit::Ordinary | Merit::WonBefore => ("Best", placing.rival),
        };
        let value = best.map_or("none yet".into(), |best| best_score(&best));
        let remark = if placing.merit == Merit::NewBest { "your old best" } else { "" };
        Fact { name, value, remark: self.ui.look.muted(remark).into() }
    }

    fn streak(&self) -> Fact {
        let record = &self.review.record;
        let streak = self.review.placing.streak;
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
