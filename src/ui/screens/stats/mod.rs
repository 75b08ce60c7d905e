//! The Stats tab.

mod chart;
mod daily;
mod figures;
mod list;
mod pages;
mod rush;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{horizontal, line, text, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::drills::drill_lines;
use crate::app::{DeletingAction, Stats, StatsPage, StatsRemark};
use crate::coach::{DrillKind, lessons};
use crate::game::{Ending, Overview};
use crate::ui::look::Role;
use crate::ui::score::why_unfair;
use crate::ui::text::{first_fitting, middle_for, wrapped};
use crate::ui::{Ui, View};
use chart::ScoreChart;
use daily::DailyPage;
use figures::FigureRow;
use rush::RushPage;

impl Widget for View<'_, Stats> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: stats } = self;
        let gap = ui.size.gap();
        let [_, tabs, _, page] = vertical![==gap, ==1, ==gap, *=1].areas(area);

        self.render_tabs(tabs, buffer);
        match (&stats.overview, stats.page) {
            (Some(overview), _) if overview.entries.is_empty() => {
                self.render_words(self.nothing_yet(), page, buffer)
            }
            (Some(overview), _) => self.render_games(overview, page, buffer),
            (None, StatsPage::Daily) => DailyPage(ui).render(page, buffer),
            (None, StatsPage::Rush) if ui.context.history.rushes.is_empty() => {
                let words =
                    text![ui.look.strong("No runs yet."), ui.look.muted("Rush is in Practice.")];
                self.render_words(words.centered(), page, buffer);
            }
            (None, StatsPage::Rush) => RushPage(ui).render(page, buffer),
            (None, _) => self.render_words(self.practice(), page, buffer),
        }
    }
}

impl View<'_, Stats> {
    fn render_games(&self, overview: &Overview, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let figures = FigureRow::of_games(ui, overview);
        let remark = self.remark(area.width);
        // Practice has a page of its own too, so a short window lends its row to a remark.
        let practice_rows = u16::from(!ui.size.is_short());
        let [top, main, about, foot] = vertical![==2, *=1, ==1, ==practice_rows].areas(area);
        let list_rows =
            (overview.entries.len().min(usize::from(main.height) * 2 / 5) as u16).max(2) + 1;
        let [chart, games] = match ui.size {
            _ if overview.trend.is_empty() => vertical![==1 + 2 * ui.size.gap(), *=1].areas(main),
            size if size.is_wide() => horizontal![*=1, ==list::FULL_WIDTH].spacing(2).areas(main),
            _ => vertical![*=1, ==list_rows].areas(main),
        };

        figures.render(top, buffer);
        match ScoreChart::of_games(ui, &overview.trend, overview.category) {
            Some(trend) => trend.render(chart, buffer),
            None => {
                let middle = chart.centered_vertically(Constraint::Length(1));
                ui.look.muted("  A fair win without help starts the chart.").render(middle, buffer);
            }
        }
        self.render_list(games, buffer);
        remark.or_else(|| foot.is_empty().then(|| self.practice_in_short())).render(about, buffer);
        self.practice_in_short().render(foot, buffer);
    }

    fn render_words(&self, words: Text, area: Rect, buffer: &mut Buffer) {
        let column = area.centered_horizontally(Constraint::Max(words.width() as u16));
        let words = wrapped(words);
        let middle = middle_for(&words, column);
        words.render(middle, buffer);
    }

    fn nothing_yet(&self) -> Text<'static> {
        let look = self.ui.look;
        text![
            look.strong("No games here yet."),
            look.muted("Win one in Play to see your best, averages and replays."),
            "",
            self.practice_in_short(),
        ]
        .centered()
    }

    fn practice(&self) -> Text<'static> {
        let mut words = text![self.practice_in_short(), ""];
        words.extend(drill_lines(self.ui.look, &self.ui.context.history.progress));
        words
    }

    fn practice_in_short(&self) -> Line<'static> {
        let look = self.ui.look;
        let progress = &self.ui.context.history.progress;
        let mut words = format!("{} of {} lessons", progress.lessons_finished(), lessons().len());
        let asked = progress.drills_answered();
        if asked > 0 && !self.ui.size.is_narrow() {
            let right: u64 = DrillKind::ALL.iter().map(|&kind| progress.skill(kind).right).sum();
            words += &format!(", {right} of {asked} drills right");
        }
        line![look.accent("Practice  "), look.muted(words)]
    }

    /// About the selected game.
    fn remark(&self, width: u16) -> Option<Line<'static>> {
        let Ui { look, keymap, .. } = self.ui;
        let stats = self.of;
        let entry = stats.entry()?;
        let no_moves =
            ["This game is from before moves were kept, and has none.", "Its moves were not kept."];
        let (role, wordings) = match stats.remark {
            Some(StatsRemark::AskToDelete) => {
                let yes = keymap
                    .key_for(DeletingAction::Confirm)
                    .map(|key| format!(" {key} deletes it."));
                let question =
                    if stats.is_best(entry) { "Delete your best?" } else { "Delete for good?" };
                return Some(line![look.bad(question), yes.unwrap_or_default()]);
            }
            Some(StatsRemark::Deleted) => (Role::Strong, ["The game is deleted."; 2]),
            Some(StatsRemark::MovesNotKept) => (Role::Bad, no_moves),
            Some(StatsRemark::MovesLost) => (Role::Bad, ["Its moves are missing or damaged."; 2]),
            Some(StatsRemark::NotWon) => (Role::Bad, ["Only a finished game has a review."; 2]),
            Some(StatsRemark::PlayedElsewhere) => {
                (Role::Bad, ["It has gone on in another window."; 2])
            }
            Some(StatsRemark::DeletedElsewhere) => {
                (Role::Bad, ["It was deleted in another window."; 2])
            }
            None if !entry.record.has_replay => (Role::Muted, no_moves),
            None if entry.ending != Ending::Won && !entry.record.figures.assisted => (
                Role::Muted,
                [
                    "A replay shows wasted moves, so it marks this game as assisted.",
                    "A replay marks it as assisted.",
                ],
            ),
            None => {
                let unfair = entry.record.figures.why_unfair().filter(|_| entry.is_won())?;
                return Some(look.muted(format!("Its time is {}.", why_unfair(unfair))).into());
            }
        };
        Some(first_fitting(width, wordings.map(|words| look.span(role, words).into())))
    }
}
