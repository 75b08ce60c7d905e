//! The result screen for a round of drills.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

use ratatui::widgets::Widget;

use crate::coach::RoundReport;
use crate::context::Context;
use crate::keys::{Action, KeyHint, Mode, hint};
use crate::places::Activity;
use crate::screen::{Route, Screen, Spoken, View};
use crate::text::{Role, Scorecard, Speech, answer_pace, figure, good};
use crate::widgets::{Board, Card, Purpose, Scene, Ui, rows_of, wrapped};

pub struct RoundResult(pub RoundReport);

impl RoundResult {
    fn card(&self) -> Scorecard {
        let RoundReport { right, asked, pace, .. } = self.0;
        Scorecard {
            headline: good("Round complete"),
            figure: right.to_string(),
            role: if right == asked { Role::Good } else { Role::Strong },
            aside: format!("of {asked} right").into(),
            facts: vec![vec![figure("Pace", answer_pace(pace))]],
        }
    }
}

impl Screen for RoundResult {
    fn mode(&self) -> Mode {
        Mode::BROWSING
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![hint(Action::Confirm, "another round"), hint(Action::Back, "back")]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Route {
        match action {
            Action::Confirm => Route::begin(Activity::Drills),
            Action::Back => Route::Back,
            _ => Route::Stay,
        }
    }
}

impl View for RoundResult {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let card = Card { ui, words: self.card() };
        let advice = wrapped(self.0.advice.as_str());
        let column = area.centered_horizontally(Constraint::Max(card.size().width + 4));
        // A card has room for several rows of facts but this one has only one, so trim a blank row.
        let rows = [card.size().height - 1, rows_of(&advice, column.width)];
        let sample = Board { ui, scene: &Scene::sample(), purpose: Purpose::Picture };
        let page = sample.illustrate(rows.iter().sum(), area, buffer);
        let [top, words] = Layout::vertical(rows).areas(page.intersection(column));

        card.render(top, buffer);
        advice.render(words, buffer);
    }
}

impl Spoken for RoundResult {
    fn describe(&self, _: &Context, speech: &mut Speech) {
        let Scorecard { headline, figure, aside, .. } = self.card();
        speech.line(format!("{headline}: {figure} {aside}."));
        speech.line(&self.0.advice);
        speech.line("Press Enter for another round, or type back.");
    }
}
