//! How a run went, and each miss with its reason.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::{ListAction, RushResult, Scene};
use crate::coach::{Chain, Run, RushAnswer};
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::card::{Card, Fact};
use crate::ui::look::Role;
use crate::ui::parts::{Buttons, panel};
use crate::ui::reason::Reason;
use crate::ui::score::{answer_pace, why_unfair};
use crate::ui::text::figure;

impl Widget for View<'_, RushResult> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: result } = self;
        match result.misses.get(result.selected) {
            Some(miss) if ui.size.is_compact() => self.render_compact(miss, area, buffer),
            Some(miss) => self.render_in_full(miss, area, buffer),
            None => {
                let card = self.card();
                let width = Constraint::Length(card.size().width);
                card.render(area.centered_horizontally(width), buffer);
            }
        }
    }
}

impl<'a> View<'a, RushResult> {
    fn render_in_full(&self, miss: &RushAnswer, area: Rect, buffer: &mut Buffer) {
        let card = self.card();
        let frame = panel(self.ui.look);
        let [top, bottom] = vertical![>=card.size().height, <=self.reason_rows() + 3].areas(area);
        let [rods, result] = horizontal![*=1, ==card.size().width].spacing(2).areas(top);
        let [_, tabs] = horizontal![==2, *=1].areas(Rect { height: 1, ..bottom });

        self.render_board(miss, rods, buffer);
        card.render(result, buffer);
        self.reason(miss, "").render(frame.inner(bottom), buffer);
        frame.render(bottom, buffer);
        self.tabs().render(tabs, buffer);
    }

    fn render_compact(&self, miss: &RushAnswer, area: Rect, buffer: &mut Buffer) {
        let card = self.card();
        let gap = self.ui.size.gap();
        let [summary, rods, words] =
            vertical![==2, *=1, ==self.reason_rows()].spacing(gap).areas(area);
        let place = format!("Miss {} of {}. ", self.of.selected + 1, self.of.misses.len());

        card.facts_in_short(area.width).centered().render(summary, buffer);
        self.render_board(miss, rods, buffer);
        self.reason(miss, &place).render(words, buffer);
    }

    fn render_board(&self, miss: &RushAnswer, area: Rect, buffer: &mut Buffer) {
        let scene = Scene::still(miss.puzzle.start(), miss.puzzle.goal());
        let purpose = if self.ui.size.is_short() { Purpose::Picture } else { Purpose::Watching };
        Board { ui: self.ui, scene: &scene, purpose }.render(area, buffer);
    }

    /// For the last miss, which has the most disks, so that nothing moves from one to the next.
    fn reason_rows(&self) -> u16 {
        let rows = |miss: &RushAnswer| Reason::rows(self.ui.size, miss.puzzle.disk_count());
        self.of.misses.last().map_or(0, rows)
    }

    fn reason(&self, miss: &RushAnswer, place: &str) -> Option<Reason<'a>> {
        let deed = if self.ui.size.is_narrow() {
            String::new()
        } else {
            format!("You moved {}.", miss.played)
        };
        let verdict = self.ui.look.bad(format!("{place}{deed}").trim_end());
        Chain::of(miss.puzzle).map(|chain| Reason::new(self.ui, verdict, chain))
    }

    fn tabs(&self) -> Buttons<'a> {
        let mut row = Buttons::new(self.ui);
        for index in 0..self.of.misses.len() {
            let role = if index == self.of.selected { Role::Highlight } else { Role::Muted };
            let name = self.ui.look.span(role, format!(" Miss {} ", index + 1));
            row.push(name, Some(ListAction::Choose(index).into()));
        }
        row
    }

    fn card(&self) -> Card<'a> {
        let ui = self.ui;
        let look = self.ui.look;
        let result = self.of;
        let record = result.record;
        let pace = answer_pace(result.record.pace());
        let (name, remark) = match (result.rival, record.unfair) {
            (_, Some(unfair)) => ("Best", look.muted(why_unfair(unfair))),
            (Some(_), _) if result.is_new_best() => ("Was", look.muted("your old best")),
            (Some(best), _) if best == record.score => ("Best", look.good("you matched it")),
            (Some(best), _) => {
                ("Best", look.muted(format!("{} more than this", best - record.score)))
            }
            (None, _) => ("Best", look.muted("your first run")),
        };
        let pace_unit = if record.pace().is_some() { "an answer" } else { "" };
        let best = result.rival.or(record.fair_score()).map_or("-".into(), |best| best.to_string());
        let challenge = format!("hanoi rush --seed {}", record.seed);
        // A compact window has the headline only where there is no miss to show.
        let standing = if result.is_new_best() && !result.misses.is_empty() {
            look.accent("★ New best").into()
        } else if record.unfair.is_some() {
            remark.clone().into()
        } else {
            figure(look, name, &best)
        };
        let score = [figure(look, "Score", record.score), standing, figure(look, "Pace", &pace)];
        Card {
            ui,
            headline: self.headline(),
            figure: record.score.to_string(),
            honour: result.is_new_best().then_some(look.theme.accent),
            in_short: vec![score.into(), vec![look.muted(&challenge).into()]],
            facts: vec![
                Fact { name, value: best, remark: remark.into() },
                Fact { name: "Pace", value: pace, remark: look.muted(pace_unit).into() },
                Fact { name: "Share", value: challenge, remark: Line::default() },
            ],
        }
    }

    fn headline(&self) -> Line<'static> {
        let look = self.ui.look;
        let result = self.of;
        let ending = look.strong(match result.record.time {
            _ if result.misses.len() == Run::LIVES => "Three misses",
            Run::TIME => "Time is up",
            _ => "Run ended",
        });
        if result.is_new_best() {
            line![ending, " ", look.span(Role::Highlight, " ★ New best ")]
        } else {
            ending.into()
        }
    }
}
