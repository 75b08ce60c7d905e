//! What every screen has: tabs above, keys below, and now and then a notice.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;
use strum::VariantArray;

use super::look::Role;
use super::text::{first_fitting, take_top, width_of, wrap};
use super::{Canvas, Look};
use crate::app::{App, AppAction, Key, KeyHint, ListAction, Mode, Tab};
use crate::puzzle::Puzzle;
use crate::words::counted;

pub fn header(canvas: &mut Canvas, app: &App, mut row: Rect) {
    let (look, wide) = (canvas.look, row.width >= 60);
    if wide {
        canvas.put(&mut row, look.accent("Hanoi  "));
    }
    for &tab in Tab::VARIANTS {
        let role = if tab == app.tab { Role::Highlight } else { Role::Muted };
        let area = canvas.put(&mut row, look.span(role, format!(" {tab} ")));
        canvas.button(area, AppAction::ShowTab(tab));
        canvas.put(&mut row, if wide { " " } else { "" });
    }
    let (long, short) = match app.tab {
        _ if app.theme_is_new => (format!("Theme: {}", app.theme), app.theme.to_string()),
        Tab::Play => describe(app.games.game().puzzle()),
        Tab::Watch => describe(app.watch.playback.puzzle()),
        Tab::Practice | Tab::Stats => return,
    };
    let summary = first_fitting(row.width, [long, short].map(|text| look.muted(text).into()));
    canvas.render(row, summary.right_aligned());
}

fn describe(puzzle: Puzzle) -> (String, String) {
    let disks = counted(puzzle.disk_count().get(), "disk");
    let [start, goal] = [puzzle.start(), puzzle.goal()]
        .map(|position| position.tower_rod().map_or("mixed".into(), |rod| rod.to_string()));
    (format!("{disks}   {start} → {goal}"), disks)
}

pub fn notice(canvas: &mut Canvas, app: &App, area: &mut Rect) {
    if let Some(notice) = app.notices.waiting.front() {
        let mark = match app.notices.waiting.len() {
            1 => "! ".into(),
            count => format!("! 1 of {count}: "),
        };
        let lines = wrap(line![canvas.look.bad(mark), notice.clone()], area.width);
        canvas.lines(take_top(area, (lines.len() as u16).min(4)), &lines);
    }
}

/// As many hints as fit, and always the way to the rest.
pub fn footer(canvas: &mut Canvas, app: &App, mut row: Rect) {
    let look = canvas.look;
    if app.notices.not_saving.is_some() {
        canvas.put(&mut row, look.bad("not saving  "));
    }
    let entry = |KeyHint { action, words }| {
        let keys = app.keymap.keys_around(action);
        let labels: Vec<String> = keys.iter().map(|&(key, _)| key_label(look, key)).collect();
        let line = line![look.accent(labels.join(" ")), format!(" {words}")];
        (!keys.is_empty()).then_some((line, Some(action).filter(|_| keys.len() == 1)))
    };
    let scroll = KeyHint::new(ListAction::Down, "scroll").when(canvas.drawn.scroll_limit > 0);
    let help = KeyHint::new(AppAction::Help, "help").when(app.help.is_none());
    // Watch has more keys than any footer holds.
    let quit = KeyHint::new(AppAction::Quit, "quit")
        .when(row.width >= if app.tab == Tab::Watch { 100 } else { 60 });
    let pinned = help.into_iter().chain(quit).filter(|_| app.mode() != Mode::Typing);
    let pinned: Vec<_> = pinned.filter_map(entry).collect();

    let cost = |line: &Line| width_of(line) + 2;
    let mut room = (row.width + 2).saturating_sub(pinned.iter().map(|(line, _)| cost(line)).sum());
    let hints = scroll.into_iter().chain(app.key_hints()).filter_map(entry);
    let fitting =
        hints.filter(|(line, _)| room.checked_sub(cost(line)).map(|left| room = left).is_some());
    for (line, action) in fitting.chain(pinned) {
        let area = canvas.put(&mut row, line);
        canvas.put(&mut row, "  ");
        if let Some(action) = action {
            canvas.button(area, action);
        }
    }
}

/// In ASCII, `<` and `>` would name other keys than the arrows.
pub fn key_label(look: &Look, key: Key) -> String {
    let name = key.to_string();
    match name.as_str() {
        _ if look.capabilities.ascii => name,
        "Left" => "←".into(),
        "Right" => "→".into(),
        "Up" => "↑".into(),
        "Down" => "↓".into(),
        _ => name,
    }
}
