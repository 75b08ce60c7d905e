//! The result of a game.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect, Size};
use ratatui::macros::vertical;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Widget};

use super::digits::Digits;
use crate::game::{Merit, Record, Records, Standing};
use crate::ui::look::{Role, Swatch};
use crate::ui::parts::panel;
use crate::ui::text::{figure, join_fitting, width_of};
use crate::ui::{Look, Ui};
use crate::words::{counted, grouped, stopwatch};

/// The least that the words of any ordinary result fit into.
const TEXT_WIDTH: u16 = 32;

const COMPACT: Size = Size::new(36, 9);

pub struct Card<'a> {
    ui: &'a Ui<'a>,
    record: &'a Record,
    merit: Merit,
    best_before: Option<Record>,
    standing: Option<Standing>,
}

/// A figure, and what to make of it.
struct Fact {
    name: &'static str,
    value: String,
    remark: Span<'static>,
}

/// `Solved`, with a badge for each honour.
pub fn headline(look: &Look, record: &Record, merit: Merit) -> Line<'static> {
    let perfect = record.is_perfect().then(|| look.span(Role::Praise, " Perfect "));
    let best = match merit {
        Merit::NewBest => Some(look.span(Role::Highlight, " ★ New best ")),
        Merit::FirstBest if record.is_perfect() => Some(look.span(Role::Highlight, " First best ")),
        Merit::FirstBest => Some(look.muted("for a first best")),
        Merit::WonBefore => Some(look.muted("The first win counts")),
        Merit::Ordinary => record.assisted.then(|| look.muted("with help")),
    };
    let badges = perfect.into_iter().chain(best).flat_map(|badge| [" ".into(), badge]);
    [look.good("Solved")].into_iter().chain(badges).collect()
}

impl<'a> Card<'a> {
    pub fn new(ui: &'a Ui<'a>, record: &'a Record, records: &Records) -> Self {
        let (merit, best_before) = (records.merit(record), records.best_before(record));
        Self { ui, record, merit, best_before, standing: records.standing(record.puzzle) }
    }

    /// With its border, if it has one.
    pub fn size(&self) -> Size {
        if self.ui.size.is_compact() {
            return COMPACT;
        }
        let (digits, padding) = (self.digits().size(), self.padding());
        let words = self.facts_in_full().iter().map(width_of).fold(TEXT_WIDTH, u16::max);
        let width = words.max(digits.width) + padding.left + padding.right + 2;
        // The headline and four facts, with their gaps.
        let words = 6 + u16::from(self.ui.size.is_large());
        Size::new(width, digits.height + words + padding.top + padding.bottom + 2)
    }

    fn padding(&self) -> Padding {
        if self.ui.size.is_large() { Padding::symmetric(4, 1) } else { Padding::horizontal(1) }
    }

    /// The colour of the digits and the border, if the game has earned one.
    fn honour(&self) -> Option<Swatch> {
        let theme = &self.ui.look.theme;
        match self.merit {
            Merit::NewBest => Some(theme.accent),
            _ => self.record.is_perfect().then_some(theme.good),
        }
    }

    fn digits(&self) -> Digits<'a> {
        let scale = if self.ui.size.is_large() { 2 } else { 1 };
        Digits {
            look: self.ui.look,
            text: stopwatch(self.record.time),
            swatch: self.honour(),
            scale,
        }
    }

    fn facts_in_full(&self) -> Vec<Line<'static>> {
        let line = |Fact { name, value, remark }| {
            figure(self.ui.look, &format!("{name:>6}"), value) + Span::raw("  ") + remark
        };
        [self.time(), self.moves(), self.best(), self.streak()].map(line).into()
    }

    fn facts_in_short(&self, width: u16) -> Vec<Line<'static>> {
        let look = self.ui.look;
        let [time, moves, best, streak] = [self.time(), self.moves(), self.best(), self.streak()]
            .map(|Fact { name, value, .. }| figure(look, name, value));
        let shortest = figure(look, "Shortest", grouped(self.record.shortest));
        vec![
            join_fitting(width, "  ", [time, moves, shortest]),
            join_fitting(width, "  ", [best, streak]),
        ]
    }

    fn time(&self) -> Fact {
        let (look, time) = (self.ui.look, self.record.time);
        // Times compare only between games of one length.
        let remark = match self.best_before.filter(|best| best.moves == self.record.moves) {
            Some(best) if time < best.time => {
                look.good(format!("-{} on your best", stopwatch(best.time - time)))
            }
            Some(best) => look.muted(format!("+{} on your best", stopwatch(time - best.time))),
            None => Span::default(),
        };
        Fact { name: "Time", value: with_unit(time), remark }
    }

    fn moves(&self) -> Fact {
        let (look, record) = (self.ui.look, self.record);
        let remark = match record.wasted() {
            0 => look.good("the shortest"),
            wasted => {
                look.bad(format!("shortest {}, +{}", grouped(record.shortest), grouped(wasted)))
            }
        };
        Fact { name: "Moves", value: record.moves.to_string(), remark }
    }

    fn best(&self) -> Fact {
        let best = match self.merit {
            Merit::FirstBest | Merit::NewBest => Some(*self.record),
            Merit::Ordinary | Merit::WonBefore => self.best_before,
        };
        let score =
            |best: Record| format!("{} in {}", counted(best.moves, "move"), with_unit(best.time));
        Fact { name: "Best", value: best.map_or("none yet".into(), score), remark: Span::default() }
    }

    fn streak(&self) -> Fact {
        let streak = self.standing.map_or(0, |standing| standing.streak);
        let remark = match self.record {
            record if record.wasted() == 0 && record.undos > 0 && streak == 0 => {
                "an undo is not perfect"
            }
            _ if streak == 1 => "perfect game",
            _ => "perfect games in a row",
        };
        Fact { name: "Streak", value: streak.to_string(), remark: self.ui.look.muted(remark) }
    }
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, digits) = (self.ui.look, self.digits());
        let (inside, facts) = if self.ui.size.is_compact() {
            let facts = self.facts_in_short(area.width);
            (area, Text::from(facts).centered())
        } else {
            let border = look.color(self.honour().unwrap_or(look.theme.frame));
            let frame = panel(look).padding(self.padding()).border_style(border);
            let place = area.centered_vertically(Constraint::Length(self.size().height));
            (&frame).render(place, buffer);
            (frame.inner(place), Text::from(self.facts_in_full()))
        };
        let (digit_rows, fact_rows) = (digits.size().height, facts.height() as u16);
        let [top, _, time, _, words] =
            vertical![==1, <=1, ==digit_rows, <=u16::from(self.ui.size.is_large()), ==fact_rows]
                .flex(Flex::Center)
                .areas(inside);

        headline(look, self.record, self.merit).centered().render(top, buffer);
        digits.render(time, buffer);
        let width = Constraint::Length(facts.width() as u16);
        facts.render(words.centered_horizontally(width), buffer);
    }
}

/// `7.84 s`, or `1:07.84`.
fn with_unit(time: Duration) -> String {
    stopwatch(time) + if time.as_secs() < 60 { " s" } else { "" }
}
