//! The result of a game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect, Size};
use ratatui::macros::{line, vertical};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Widget};

use super::digits::Digits;
use crate::app::Review;
use crate::game::{Lead, Merit};
use crate::ui::look::{Role, Swatch};
use crate::ui::parts::panel;
use crate::ui::score::{best_score, signed};
use crate::ui::text::{figure, join_fitting, width_of};
use crate::ui::{Look, Ui};
use crate::words::{grouped, seconds, stopwatch};

/// The reason for a move takes the card's place, so with its frame this is room for one: in brief,
/// and in sentences.
const LEAST_WIDTH: u16 = 40;
const LEAST_WIDTH_IF_WIDE: u16 = 62;

const COMPACT: Size = Size::new(36, 9);

pub struct Card<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
}

/// A figure, and what to make of it.
struct Fact {
    name: &'static str,
    value: String,
    remark: Line<'static>,
}

/// `Solved`, with a badge for each honour.
pub fn headline(look: &Look, review: &Review) -> Line<'static> {
    let (record, merit) = (&review.record, review.placing.merit);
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

impl<'a> Card<'a> {
    /// With its border, if it has one.
    pub fn size(&self) -> Size {
        if self.ui.size.is_compact() {
            return COMPACT;
        }
        let (digits, padding) = (self.digits().size(), self.padding());
        let words = self.facts_in_full().iter().map(width_of).fold(digits.width, u16::max);
        let least = if self.ui.size.is_wide() { LEAST_WIDTH_IF_WIDE } else { LEAST_WIDTH };
        let width = least.max(words + padding.left + padding.right + 2);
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
        match self.review.placing.merit {
            Merit::NewBest => Some(theme.accent),
            _ => self.review.record.is_perfect().then_some(theme.good),
        }
    }

    fn digits(&self) -> Digits<'a> {
        let scale = if self.ui.size.is_large() { 2 } else { 1 };
        Digits {
            look: self.ui.look,
            text: stopwatch(self.review.record.time),
            swatch: self.honour(),
            scale,
        }
    }

    fn facts_in_full(&self) -> Vec<Line<'static>> {
        let line = |Fact { name, value, remark }| {
            let mut line = figure(self.ui.look, &format!("{name:>6}"), value) + Span::raw("  ");
            line.extend(remark);
            line
        };
        [self.score(), self.moves(), self.best(), self.streak()].map(line).into()
    }

    fn facts_in_short(&self, width: u16) -> Vec<Line<'static>> {
        let look = self.ui.look;
        let [score, moves, best, streak] = [self.score(), self.moves(), self.best(), self.streak()]
            .map(|Fact { name, value, .. }| figure(look, name, value));
        let shortest = figure(look, "Shortest", grouped(self.review.record.shortest));
        let lead = self.lead().map(Line::from);
        vec![
            join_fitting(width, "  ", [score].into_iter().chain(lead).chain([streak])),
            join_fitting(width, "  ", [moves, shortest, best]),
        ]
    }

    /// The time, or for a scramble the pace.
    fn score(&self) -> Fact {
        let (look, record) = (self.ui.look, &self.review.record);
        let remark = self.lead().map(|lead| line![lead, look.muted(" on your best")]);
        let remark = remark.unwrap_or_default();
        match record.pace().filter(|_| record.category().scrambled) {
            Some(pace) => Fact { name: "Pace", value: record.category().show(pace) + " s", remark },
            None => Fact { name: "Time", value: seconds(record.time), remark },
        }
    }

    fn lead(&self) -> Option<Span<'static>> {
        let (record, rival) = (&self.review.record, self.review.placing.rival?);
        let lead = Lead::between(record.score()?, rival.score()?);
        Some(signed(self.ui.look, lead, |by| record.category().show(by)))
    }

    fn moves(&self) -> Fact {
        let (look, record) = (self.ui.look, &self.review.record);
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
        let (record, streak) = (&self.review.record, self.review.placing.streak);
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

        headline(look, self.review).centered().render(top, buffer);
        digits.render(time, buffer);
        let width = Constraint::Length(facts.width() as u16);
        facts.render(words.centered_horizontally(width), buffer);
    }
}
