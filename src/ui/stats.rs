use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};

use super::look::Role;
use super::text::{centered, take_top, wrap, wrap_all};
use super::{Canvas, Look, breathing_room};
use crate::app::{History, Page};
use crate::coach::{Progress, lessons};
use crate::game::{Record, Records, Standing};
use crate::words::clock;

const WIDEST: u16 = 110;

pub fn draw(canvas: &mut Canvas, history: &History, page: &Page, mut area: Rect) {
    let (look, records, progress) = (canvas.look, &history.records, &history.progress);
    let gap = breathing_room(area);
    take_top(&mut area, gap);
    let area = centered(area, WIDEST);

    let mut lines = Vec::new();
    if records.games().is_empty() {
        let coming = "Win one in Play, and this page will show your best and your run of perfect \
                      games for each size, with a chart of your time and wasted moves.";
        lines = wrap_all([look.strong("No finished games yet.").into(), coming.into()], area.width);
    } else {
        lines.extend(wrap(look.strong(records.totals()).into(), area.width));
        lines.push(line![]);
        lines.extend(standings(look, records, area.width));
        if records.standings().iter().any(|standing| standing.best.is_none()) {
            lines.push(look.muted("Bests here are for unassisted towers.").into());
        }
        lines.push(line![]);
        lines.extend(charts(look, records.games(), area));
    }
    let finished = format!("  {} of {} lessons", progress.lessons_finished(), lessons().len());
    lines.extend([line![], line![look.accent("Practice"), finished]]);
    lines.extend(drill_lines(look, progress));
    canvas.page(area, &[lines], page.scroll);
}

pub fn drill_lines(look: &Look, progress: &Progress) -> impl Iterator<Item = Line<'static>> {
    let lines = progress.drill_lines().into_iter();
    lines.map(|(name, account)| line![look.muted(format!("{name:<14}")), account])
}

fn standings(look: &Look, records: &Records, width: u16) -> Vec<Line<'static>> {
    let rows = records.standing_table();
    // A narrow window keeps the size, the best and the streak.
    let shown: &[usize] = if width < 60 { &[0, 2, 4] } else { &[0, 1, 2, 3, 4, 5] };
    let text = |row: &[String; Standing::COLUMNS]| -> String {
        shown.iter().map(|&column| format!("{}   ", row[column])).collect()
    };
    let styled =
        |(index, row)| if index == 0 { look.accent(text(row)) } else { Span::raw(text(row)) };
    rows.iter().enumerate().map(styled).map(Line::from).collect()
}

/// Time above wasted moves, with a bar for each recent game.
fn charts(look: &Look, games: &[Record], area: Rect) -> Vec<Line<'static>> {
    let recent = &games[games.len().saturating_sub(usize::from(area.width / 3 - 2))..];
    let rows = u64::from((area.height / 7).max(2));
    let chart = |title: &str, role, value: fn(&Record) -> u64, show: fn(u64) -> String| {
        let most = recent.iter().map(value).max().unwrap_or(0);
        let heading =
            line![look.accent(title), look.muted(format!("  tallest bar: {}", show(most)))];
        let bars = (0..rows).rev().map(move |row| {
            let bar = |game| {
                let eighths =
                    (u128::from(value(game)) * u128::from(8 * rows)).div_ceil(most.max(1).into());
                match (eighths as u64).saturating_sub(8 * row).min(8) {
                    0 if row == 0 => look.muted("·· "),
                    0 => Span::raw("   "),
                    height => {
                        let block = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][height as usize - 1];
                        look.span(role, format!("{block}{block} "))
                    }
                }
            };
            recent.iter().map(bar).collect()
        });
        [heading].into_iter().chain(bars).collect::<Vec<Line>>()
    };
    let milliseconds = |game: &Record| game.time.as_millis() as u64;
    let title = match recent.len() {
        1 => "Your last game".into(),
        count => format!("Your last {count} games"),
    };
    let mut lines = vec![look.strong(title).into()];
    lines.extend(chart("Time", Role::Good, milliseconds, |ms| clock(Duration::from_millis(ms))));
    lines.push(line![]);
    lines.extend(chart("Wasted moves", Role::Bad, Record::wasted, |moves| moves.to_string()));
    let sizes: String =
        recent.iter().map(|game| format!("{:<3}", game.puzzle.disk_count())).collect();
    lines.push(look.muted(sizes + "disks").into());
    lines
}
