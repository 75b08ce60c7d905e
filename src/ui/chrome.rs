//! What every screen has: tabs above, keys below, and now and then a notice.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use super::look::Role;
use super::text::{first_fitting, take_top, width_of, wrap};
use super::{Canvas, Look};
use crate::app::{Action, App, Offer, Tab, binding_for};
use crate::puzzle::Puzzle;
use crate::words::counted;

pub fn header(canvas: &mut Canvas, app: &App, mut row: Rect) {
    let (look, wide) = (canvas.look, row.width >= 60);
    if wide {
        canvas.put(&mut row, look.accent("Hanoi  "));
    }
    for tab in Tab::ALL {
        let role = if tab == app.tab { Role::Highlight } else { Role::Muted };
        let area = canvas.put(&mut row, look.span(role, format!(" {} ", tab.title())));
        canvas.button(area, Action::ShowTab(tab));
        canvas.put(&mut row, if wide { " " } else { "" });
    }
    let (long, short) = match app.tab {
        _ if app.theme_is_new => (format!("Theme: {}", app.theme.name()), app.theme.name().into()),
        Tab::Play => describe(app.play.table.game.puzzle()),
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
    if let Some(notice) = app.notices.front() {
        let mark = match app.notices.len() {
            1 => "! ".into(),
            count => format!("! 1 of {count}: "),
        };
        let lines = wrap(line![canvas.look.bad(mark), notice.clone()], area.width);
        canvas.lines(take_top(area, (lines.len() as u16).min(4)), &lines);
    }
}

/// As many offers as fit, and always the way to the rest.
pub fn footer(canvas: &mut Canvas, app: &App, mut row: Rect) {
    let (look, scopes) = (canvas.look, app.scopes());
    let entry = |Offer { action, word }| {
        let binding = binding_for(action, scopes)?;
        let line = line![look.accent(key_label(look, binding.label)), format!(" {word}")];
        Some((line, Some(action).filter(|_| binding.has_one_action())))
    };
    let offer = |action, word: &str| Offer { action, word: word.into() };
    let scroll = (canvas.drawn.scroll_limit > 0).then(|| offer(Action::Down, "scroll"));
    let help = app.help.is_none().then(|| offer(Action::Help, "help"));
    // Watch has more keys than any footer holds.
    let quit = (row.width >= if app.tab == Tab::Watch { 100 } else { 60 })
        .then(|| offer(Action::Quit, "quit"));
    let pinned: Vec<_> = help.into_iter().chain(quit).filter_map(entry).collect();

    let cost = |line: &Line| width_of(line) + 2;
    let mut room = (row.width + 2).saturating_sub(pinned.iter().map(|(line, _)| cost(line)).sum());
    let offers = scroll.into_iter().chain(app.offers()).filter_map(entry);
    let fitting =
        offers.filter(|(line, _)| room.checked_sub(cost(line)).map(|left| room = left).is_some());
    for (line, action) in fitting.chain(pinned) {
        let area = canvas.put(&mut row, line);
        canvas.put(&mut row, "  ");
        if let Some(action) = action {
            canvas.button(area, action);
        }
    }
}

/// In ASCII, `<` and `>` would name other keys than the arrows.
pub fn key_label(look: &Look, label: &'static str) -> &'static str {
    match label {
        "← →" if look.can.ascii => "Left Right",
        "↑ ↓" if look.can.ascii => "Up Down",
        _ => label,
    }
}
