//! The one board widget, for every screen and for the picture of the goal.

mod geometry;
mod pixels;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::look::Role;
use super::text::{take_bottom, take_right};
use super::{Canvas, Look};
use crate::app::{BoardAction, Scene};
use crate::puzzle::{Puzzle, Rod};
use geometry::{Geometry, Slab};
use pixels::{Material, Pixels};

pub struct Board<'a> {
    pub scene: &'a Scene,
    pub look: &'a Look,
    /// A mere picture has no room for lifting, and no notes under its rods.
    pub playable: bool,
}

/// Draws `scene`, with a picture of the goal if no rod can stand for it. Returns the board's area.
pub fn draw(canvas: &mut Canvas, scene: &Scene, mut area: Rect) -> Rect {
    if scene.goal.tower_rod().is_none() {
        // Three columns, a border and a gap.
        let width = 3 * (area.width / 9).clamp(3, 14) + if area.width < 60 { 0 } else { 3 };
        let mut side = take_right(&mut area, width);
        let height = u16::from(scene.goal.disk_count().get()) + 5;
        let frame = take_bottom(&mut side, height);
        goal_picture(
            canvas,
            scene,
            Rect { x: frame.x + 1, width: frame.width.saturating_sub(1), ..frame },
        );
    }
    canvas.render(area, &Board { scene, look: canvas.look, playable: true });
    area
}

/// Makes each rod's column of `board` clickable, over the whole height of `body`.
pub fn add_rod_targets(canvas: &mut Canvas, board: Rect, body: Rect) {
    // The outer rods own the window's margins too.
    let edges = [0, 1, 2, 3].map(|third| match third {
        0 => 0,
        3 => board.right() + 1,
        _ => board.x + board.width % 3 / 2 + third * (board.width / 3),
    });
    for (rod, edge) in Rod::ALL.into_iter().zip(edges.windows(2)) {
        canvas.button(Rect { x: edge[0], width: edge[1] - edge[0], ..body }, BoardAction::Rod(rod));
    }
}

fn goal_picture(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let (look, goal) = (canvas.look, scene.goal);
    let mut frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(look.style(Role::Frame))
        .title(look.accent(" Goal "));
    let inside = frame.inner(area);
    // A tall picture cannot number every disk, so it names the one that matters next.
    let is_crowded = Rod::ALL.iter().any(|&rod| goal.stack(rod).count() + 2 > inside.height.into());
    let next = Puzzle::new(scene.position, goal).and_then(Puzzle::largest_misplaced);
    if let Some(disk) = next.filter(|_| is_crowded) {
        frame = frame.title_bottom(look.accent(format!(" {disk} on {} ", goal.rod_of(disk))));
    }
    canvas.render(area, frame);
    canvas.render(inside, &Board { scene: &Scene::still(goal, goal), look, playable: false });
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (scene, look) = (self.scene, self.look);
        let area = area.intersection(buffer.area);
        let disks = scene.position.disk_count();
        let Some(geometry) = Geometry::new(area, disks, self.playable, look.capabilities.ascii)
        else {
            return;
        };
        let airborne = scene.flight.map(|flight| flight.disk);
        let stacks = Rod::ALL.map(|rod| geometry.stack(scene.position, rod, airborne));
        let flying = scene.flight.map(|flight| geometry.flying(scene.position, &flight));
        let slabs = || stacks.iter().flatten().chain(&flying);

        let (mut pixels, wood) = (Pixels::new(area), look.role_color(Role::Wood));
        pixels.fill(0..area.width, geometry.floor..geometry.floor + 1, Material::Base, wood);
        for x in Rod::ALL.map(|rod| geometry.x(rod)) {
            pixels.fill(x..x + 1, geometry.rod_top..geometry.floor, Material::Rod, wood);
        }
        for slab in slabs() {
            let columns = slab.x.saturating_sub(slab.reach / 2)..slab.x + slab.reach / 2 + 1;
            let color = look.disk_color(slab.disk, disks);
            let bottom = slab.top + slab.height;
            // A thick disk has a shadow along its foot, or without colour a gap.
            let has_foot = slab.height >= 4 && !look.capabilities.ascii;
            pixels.fill(
                columns.clone(),
                slab.top..bottom - u16::from(has_foot),
                Material::Disk,
                color,
            );
            if has_foot && look.has_color() {
                pixels.fill(
                    columns,
                    bottom - 1..bottom,
                    Material::Disk,
                    look.disk_shadow(slab.disk, disks),
                );
            }
        }

        let mut pen = Pen { area, buffer };
        if let Some(rod) = scene.target {
            pen.write(geometry.x(rod), (geometry.rod_top / 2).saturating_sub(1), look.accent("▼"));
        }
        pixels.render(look, pen.buffer);
        slabs().for_each(|slab| self.finish(slab, &mut pen));
        for (rod, stack) in Rod::ALL.into_iter().zip(&stacks) {
            self.label(rod, stack, &geometry, &mut pen);
        }
    }
}

impl Board<'_> {
    /// Adds what pixels cannot: a disk's number, its half-column ends and its marks.
    fn finish(&self, slab: &Slab, pen: &mut Pen) {
        let (look, disks) = (self.look, self.scene.position.disk_count());
        let row = (slab.top + slab.height / 2) / 2;
        let mut flank = |distance: u16, [left, right]: [Span; 2]| {
            if let Some(x) = slab.x.checked_sub(distance) {
                pen.write_if_blank(x, row, left);
            }
            pen.write_if_blank(slab.x + distance, row, right);
        };
        if slab.reach % 2 == 1 {
            let color = look.disk_color(slab.disk, disks);
            flank(slab.reach / 2 + 1, ["▐", "▌"].map(|end| Span::styled(end, color)));
        }
        if self.scene.marked.as_ref().is_some_and(|marked| marked.contains(&slab.disk)) {
            flank(slab.reach.div_ceil(2) + 1, ["▸", "◂"].map(|mark| look.accent(mark)));
        }
        if slab.numbered {
            let x = slab.x - u16::from(slab.disk.number() > 9);
            pen.write(x, row, look.chip(slab.disk, disks, slab.disk));
        }
    }

    fn label(&self, rod: Rod, stack: &[Slab], geometry: &Geometry, pen: &mut Pen) {
        let (look, scene) = (self.look, self.scene);
        let (x, row) = (geometry.x(rod), geometry.label_row);
        let count = scene.position.stack(rod).count();
        if self.playable && stack.iter().filter(|slab| slab.numbered).count() + 1 < count {
            let text =
                if pen.area.width < 36 { format!("{count}") } else { format!(" {count} on") };
            pen.write(x.saturating_sub(text.len() as u16 + 1), row, look.muted(text));
        }
        let name = match scene.cursor {
            Some(cursor) if cursor == rod => look.span(Role::Highlight, format!("[{rod}]")),
            _ => look.strong(format!(" {rod} ")),
        };
        pen.write(x - 1, row, name);
        if self.playable && scene.goal.tower_rod() == Some(rod) {
            pen.write(x + 2, row, look.accent("goal "));
        }
    }
}

/// Writes text at board coordinates, clipped to the board.
struct Pen<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Pen<'_> {
    fn write(&mut self, x: u16, y: u16, span: Span) {
        let place = Rect::new(self.area.x + x, self.area.y + y, span.width() as u16, 1);
        let place = place.intersection(self.area);
        if !place.is_empty() {
            place.positions().for_each(|at| self.buffer[at].reset());
            span.render(place, self.buffer);
        }
    }

    fn write_if_blank(&mut self, x: u16, y: u16, span: Span) {
        let cell = self.buffer.cell((self.area.x + x, self.area.y + y));
        if cell.is_some_and(|cell| *cell == Cell::EMPTY) {
            self.write(x, y, span);
        }
    }
}
