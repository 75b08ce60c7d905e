//! Every key, from the key table, with the groups that are live now first.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;
use strum::VariantArray;

use super::chrome::key_label;
use super::text::{centered, take_top};
use super::{Canvas, Look, breathing_room};
use crate::app::{App, KeyGroup, Page, Scope};

const COLUMN: u16 = 38;

pub fn draw(canvas: &mut Canvas, app: &App, page: &Page, mut area: Rect) {
    let (look, live, gap) = (canvas.look, app.tab_mode().scopes(), breathing_room(area));
    let others = Scope::VARIANTS.iter().filter(|scope| !live.contains(scope));
    let mut columns: Vec<Vec<Line>> =
        vec![Vec::new(); usize::from((area.width / COLUMN).clamp(1, 3))];
    for scope in live.iter().chain(others) {
        let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { return };
        if !column.is_empty() {
            column.push(line![]);
        }
        column.push(look.strong(scope).into());
        column.extend(
            app.keymap
                .groups_in(*scope)
                .flat_map(|group| rows(look, group))
                .map(|(keys, help)| line![look.accent(format!("{keys:<11} ")), help]),
        );
    }
    take_top(&mut area, gap);
    canvas.page(centered(area, 3 * (COLUMN + 6)), &columns, page.scroll);
}

/// A group's first keys with what they do, and then its other keys.
pub fn rows(look: &Look, group: &KeyGroup) -> Vec<(String, &'static str)> {
    let most = group.bindings.iter().map(|binding| binding.keys.len()).max().unwrap_or(0);
    let label = |ranks: std::ops::Range<usize>| {
        let keys =
            ranks.flat_map(|rank| group.bindings.iter().filter_map(move |it| it.keys.get(rank)));
        keys.map(|&key| key_label(look, key)).collect::<Vec<_>>().join(" ")
    };
    match most {
        0 => vec![("(no key)".into(), group.help)],
        _ if most == 1 || group.bindings.len() == 1 && label(0..most).len() <= 11 => {
            vec![(label(0..most), group.help)]
        }
        _ => vec![(label(0..1), group.help), (label(1..most), "the same")],
    }
}
