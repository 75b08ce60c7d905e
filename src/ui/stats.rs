//! The Stats tab.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{horizontal, line, text, vertical};
use ratatui::text::Text;
use ratatui::widgets::{Bar, BarChart, Paragraph, Row, Table, Widget};

use super::Ui;
use super::look::Role;
use super::parts::{Scroll, panel, title};
use super::practice::drill_lines;
use super::text::{rows_of, wrapped};
use crate::app::{App, History};
use crate::coach::lessons;
use crate::game::{Record, Standing};
use crate::words::stopwatch;

const WIDEST: u16 = 130;
/// Of a standing's columns, a narrow window keeps the size, the best and the streak.
const NARROW_COLUMNS: [usize; 3] = [0, 2, 4];
/// The least and the most columns of a bar, with its gap.
const BAR_PITCH: (u16, u16) = (3, 6);
/// The least and the most rows of a chart, with its border.
const CHART_ROWS: (u16, u16) = (7, 24);

pub struct StatsView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

/// The whole page, however tall.
struct Sheet<'a> {
    ui: &'a Ui<'a>,
    history: &'a History,
    /// Headings first.
    standings: Vec<[String; Standing::COLUMNS]>,
}

/// A bar for each recent game, over its number of disks.
struct GameChart<'a> {
    ui: &'a Ui<'a>,
    games: &'a [Record],
    name: &'a str,
    role: Role,
    measure: fn(&Record) -> u64,
    show: fn(u64) -> String,
}

impl Widget for StatsView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app } = self;
        let [_, below] = vertical![==ui.size.gap(), *=1].areas(area);
        let column = below.centered_horizontally(Constraint::Max(WIDEST));
        let sheet =
            Sheet { ui, history: &app.history, standings: app.history.records.standing_table() };

        let [totals, table, charts, practice] = sheet.rows(column.width);
        let spare = column.height.saturating_sub(totals + table + charts + practice);
        let growth = if charts == 0 { 0 } else { spare.min(CHART_ROWS.1 - CHART_ROWS.0) };
        let rows = totals + table + charts + growth + practice;
        Scroll { ui, page: &app.stats, rows, content: sheet }
            .render(column.centered_vertically(Constraint::Max(rows)), buffer);
    }
}

impl Widget for Sheet<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, games) = (self.ui, self.history.records.games());
        let [totals, table, _, practice] = self.rows(area.width);
        let [totals, table, charts, practice] =
            vertical![==totals, ==table, *=1, ==practice].areas(area);
        let [times, waste] = if ui.size.is_narrow() {
            vertical![*=1, *=1].areas(charts)
        } else {
            horizontal![*=1, *=1].spacing(1).areas(charts)
        };

        self.totals().render(totals, buffer);
        self.table().render(table, buffer);
        let measure = |game: &Record| game.time.as_millis() as u64;
        let show = |milliseconds| stopwatch(Duration::from_millis(milliseconds));
        GameChart { ui, games, name: "Time", role: Role::Accent, measure, show }
            .render(times, buffer);
        let show = |moves: u64| moves.to_string();
        GameChart {
            ui,
            games,
            name: "Wasted moves",
            role: Role::Bad,
            measure: Record::wasted,
            show,
        }
        .render(waste, buffer);
        self.practice().render(practice, buffer);
    }
}

impl Sheet<'_> {
    /// The least for the totals, the table, the charts and the practice.
    fn rows(&self, width: u16) -> [u16; 4] {
        let [totals, practice] = [self.totals(), self.practice()].map(|it| rows_of(&it, width));
        if self.history.records.games().is_empty() {
            return [totals, 0, 0, practice];
        }
        let charts = CHART_ROWS.0 * if self.ui.size.is_narrow() { 2 } else { 1 };
        [totals, self.standings.len() as u16 + 2, charts, practice]
    }

    fn totals(&self) -> Paragraph<'static> {
        let (look, records) = (self.ui.look, &self.history.records);
        if records.games().is_empty() {
            let coming = "Win one in Play, and this page will show your best and your run of perfect \
                          games for each size, with a chart of your time and wasted moves.";
            return wrapped(
                text![look.strong("No finished games yet."), look.muted(coming), ""].centered(),
            );
        }
        wrapped(text![look.strong(records.totals())])
    }

    fn table(&self) -> Table<'_> {
        let look = self.ui.look;
        let is_shown =
            |column: &usize| !self.ui.size.is_narrow() || NARROW_COLUMNS.contains(column);
        let columns = (0..Standing::COLUMNS).filter(is_shown);
        let mut rows = self
            .standings
            .iter()
            .map(|cells| columns.clone().map(|column| cells[column].as_str()).collect::<Row>());
        let widths =
            columns.clone().map(|column| Constraint::Min(self.standings[0][column].len() as u16));
        let mut frame = panel(look);
        if self.history.records.standings().iter().any(|standing| standing.best.is_none()) {
            frame = frame.title_bottom(title(look, Role::Muted, "Bests are for unassisted towers"));
        }
        let header = rows.next().unwrap_or_default().style(look.style(Role::Accent));
        Table::new(rows, widths).column_spacing(2).header(header).block(frame)
    }

    fn practice(&self) -> Paragraph<'static> {
        let (look, progress) = (self.ui.look, &self.history.progress);
        let finished = format!("  {} of {} lessons", progress.lessons_finished(), lessons().len());
        let heading = line![look.accent("Practice"), finished];
        let words =
            wrapped([heading].into_iter().chain(drill_lines(look, progress)).collect::<Text>());
        if self.history.records.games().is_empty() { words.centered() } else { words }
    }
}

impl Widget for GameChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, games, name, role, measure, show } = self;
        let (look, frame) = (ui.look, panel(ui.look));
        let room = frame.inner(area).width + 1;
        let recent = &games[games.len().saturating_sub((room / BAR_PITCH.0).into())..];
        let pitch = (room / recent.len().max(1) as u16).clamp(BAR_PITCH.0, BAR_PITCH.1);
        let tallest = recent.iter().map(measure).max().unwrap_or(0);

        let bar = |game: &Record| {
            let disks = look.muted(game.puzzle.disk_count());
            Bar::with_label(disks, measure(game)).text_value("").style(look.role_color(role))
        };
        let frame = frame
            .title(title(look, Role::Strong, name))
            .title(look.muted(format!(" tallest: {} ", show(tallest))).into_right_aligned_line())
            .title_bottom(line![look.muted(" last games, over their disks ")]);
        BarChart::new(recent.iter().map(bar).collect::<Vec<_>>())
            .bar_width(pitch - 1)
            .block(frame)
            .render(area, buffer);
    }
}
