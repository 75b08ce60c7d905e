//! Every key, from the key table, with the groups that are live now first.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use super::chrome::key_label;
use super::text::{centered, take_top};
use super::{Canvas, breathing_room};
use crate::app::{App, Page, Scope};

const COLUMN: u16 = 38;

pub fn draw(canvas: &mut Canvas, app: &App, page: &Page, mut area: Rect) {
    let (look, live, gap) = (canvas.look, app.tab_scopes(), breathing_room(area));
    let others = Scope::ALL.iter().filter(|scope| !live.contains(scope));
    let mut columns: Vec<Vec<Line>> =
        vec![Vec::new(); usize::from((area.width / COLUMN).clamp(1, 3))];
    for scope in live.iter().chain(others) {
        let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { return };
        if !column.is_empty() {
            column.push(line![]);
        }
        column.push(look.strong(scope.title()).into());
        column.extend(scope.bindings().iter().map(|binding| {
            line![look.accent(format!("{:<11}", key_label(look, binding.label))), binding.help]
        }));
    }
    take_top(&mut area, gap);
    canvas.page(centered(area, 3 * (COLUMN + 6)), &columns, page.scroll);
}
