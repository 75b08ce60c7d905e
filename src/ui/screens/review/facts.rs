//! What the result card says of a won game.

use ratatui::text::Line;

use crate::app::{Review, ReviewOf};
use crate::game::Merit;
use crate::sentences::{Fact, Sentence, headline};
use crate::ui::View;
use crate::ui::card::Card;
use crate::ui::look::Swatch;
use crate::ui::text::figure;
use crate::words::{grouped, stopwatch};

impl<'a> View<'a, Review> {
    pub(super) fn headline(&self) -> Sentence {
        let parts = headline(self.of).into_iter().chain(self.ui.voice.time_to_beat(self.of));
        parts.fold(Sentence::default(), |line, part| line.then(Some(part)))
    }

    pub(super) fn card(&self) -> Card<'a> {
        let Self { ui, of: review } = *self;
        let facts = ui.voice.review_facts(review);
        let (headline, figure) = (self.headline(), stopwatch(review.figures.time));
        Card { ui, headline, figure, honour: self.honour(), in_short: self.in_short(&facts), facts }
    }

    fn in_short(&self, facts: &[Fact]) -> Vec<Vec<Line<'static>>> {
        let Self { ui, of: review } = *self;
        let brief = |fact: &Fact| figure(ui.look, fact.name, &fact.value);
        let [unfairness, lead] = [ui.voice.unfairness(review), ui.voice.lead(review)]
            .map(|remark| remark.map(|remark| ui.look.line(remark)));
        match (review.of, facts) {
            (ReviewOf::Daily { .. }, [.., days]) => {
                let remark = unfairness.unwrap_or_else(|| ui.look.line(days.remark.clone()));
                vec![vec![brief(days), remark]]
            }
            (_, [score, moves, best, streak]) => {
                let shortest = figure(ui.look, "Shortest", grouped(review.figures.shortest));
                let top = [unfairness.or(Some(brief(score))), lead, Some(brief(streak))];
                vec![top.into_iter().flatten().collect(), vec![brief(moves), shortest, brief(best)]]
            }
            _ => Vec::new(),
        }
    }

    fn honour(&self) -> Option<Swatch> {
        let theme = &self.ui.look.theme;
        match self.of.placing.merit {
            Merit::NewBest => Some(theme.accent),
            _ => self.of.figures.is_perfect().then_some(theme.good),
        }
    }
}
