//! The Map panel: every position as a point in a triangle, with the solution's path across it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, line, vertical};
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{self, Context, Points};

use super::Subject;
use crate::coach::{Map, Spot};
use crate::humanize::span;
use crate::puzzle::{Position, Rod, Rules};
use crate::solver::Plan;
use crate::text::Role;
use crate::widgets::{Look, join_fitting, middle_for, rows_of, wrapped};

type Edge = [Spot; 2];

/// The scale from the map's points to the canvas's dots.
#[derive(Clone, Copy)]
struct Scale {
    /// Half the distance between neighbouring points in a row, in canvas dots.
    across: u32,
    up: u32,
    /// Blank rows of dots under the triangle, to give its bottom edge a row of cells to itself. That
    /// edge is the classic solution's path, and a cell can show only one colour.
    foot: u32,
}

/// The legend's height when it is under the triangle rather than beside it.
const LEGEND_ROWS: u16 = 3;
const WIDEST_LEGEND: u16 = 40;
const STRAIGHT_EDGE: &str = "A point is a position, and a move is one step. So from tower to tower, \
                             the straight edge is shortest.";
const OPEN_MOVES: &str = "A point is a position, and a step is a move by an open route.";

#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub look: &'a Look,
    pub subject: Subject<'a>,
}

/// The most rows that the map can use at this `width`: the largest triangle and its legend.
pub fn rows_for(width: u16) -> u16 {
    width * 3 / 7 + LEGEND_ROWS + 1
}

impl Widget for MapView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, subject } = self;
        // Allow the triangle two columns per row of its height, and see if the legend fits beside it.
        let has_room_beside = area.height * 2 + WIDEST_LEGEND <= area.width || area.height < 10;
        let [picture, words] = if has_room_beside {
            horizontal![*=1, ==(area.width.saturating_sub(8) / 2).min(WIDEST_LEGEND)]
                .spacing(1)
                .areas(area)
        } else {
            vertical![*=1, ==LEGEND_ROWS].spacing(1).areas(area)
        };

        let map = self.render_triangle(picture, buffer);
        let legend = wrapped(legend(look, map, &subject, words));
        let middle = middle_for(&legend, words);
        legend.render(middle, buffer);
    }
}

impl MapView<'_> {
    fn render_triangle(&self, area: Rect, buffer: &mut Buffer) -> Map {
        let look = self.look;
        let remaining = self.subject.remaining();
        // Measure the room in canvas dots, less two columns on each side for the corners' rod names.
        let (dots_across, dots_up) = if look.capabilities.ascii { (1, 1) } else { (2, 4) };
        let room = [
            u32::from(area.width.saturating_sub(4)) * dots_across,
            u32::from(area.height) * dots_up,
        ];
        let map = Map::fitting(remaining.disk_count(), room[1].min(room[0] / 2));

        let side = map.side();
        let [most_across, most_up] = room.map(|dots| dots.saturating_sub(1));
        let widest = most_across / (2 * side);
        let up = (most_up / side).min(if look.capabilities.ascii { widest } else { widest * 2 });
        if up == 0 {
            return map;
        }
        let across = if look.capabilities.ascii { up } else { (up * 4).div_ceil(7).min(widest) };
        let scale = Scale { across, up, foot: (most_up - side * up).min(dots_up - 1) };
        let width = (2 * side * scale.across + 1).div_ceil(dots_across) as u16;
        let height = (side * scale.up + scale.foot + 1).div_ceil(dots_up) as u16;
        let place = Rect::new(
            area.x + (area.width - width) / 2,
            area.y + (area.height - height) / 2,
            width,
            height,
        );

        let (travelled, ahead) = paths(map, &self.subject);
        let triangle = canvas::Canvas::default()
            .x_bounds([0.0, f64::from(u32::from(width) * dots_across - 1)])
            .y_bounds([0.0, f64::from(u32::from(height) * dots_up - 1)])
            .paint(|context| {
                context.marker(marker(look, Role::Frame));
                scale.lattice(context, map, remaining.rules(), look.role_color(Role::Frame));
                for (edges, role) in [(&ahead, Role::Accent), (&travelled, Role::Good)] {
                    // Setting a marker starts a new layer, which hides the lattice in each cell that
                    // the path touches. Skip that for a Braille path, unless the lattice is so dense
                    // that the path would be lost in it.
                    if marker(look, role) != Marker::Braille || scale.up == 1 {
                        context.marker(marker(look, role));
                    }
                    edges.iter().for_each(|&edge| scale.edge(context, edge, look.role_color(role)));
                }
            });
        triangle.render(place, buffer);

        let mut write = |position: Position, offset: i16, text: Span| {
            let (x, y) = scale.dots(map.spot(position));
            let column = (place.x + (x / dots_across) as u16).saturating_add_signed(offset);
            let cell = Rect::new(column, place.bottom() - 1 - (y / dots_up) as u16, 1, 1);
            text.render(cell.intersection(area), buffer);
        };
        for (rod, offset) in Rod::ALL.into_iter().zip([-2, 3, 2]) {
            write(Position::tower(remaining.disk_count(), rod), offset, look.strong(rod));
        }
        write(remaining.start(), 0, here(look));
        map
    }
}

fn here(look: &Look) -> Span<'static> {
    look.strong("●").patch_style(Color::Reset)
}

/// The canvas marker for the lines drawn in `role`. The path travelled (`Role::Good`) is thicker, so
/// that colour is not the only cue. In ASCII, and for the paths without colour, each role has its own
/// character.
fn marker(look: &Look, role: Role) -> Marker {
    let has_braille = !look.capabilities.ascii && (look.has_color() || role == Role::Frame);
    match role {
        Role::Good if has_braille => Marker::Quadrant,
        _ if has_braille => Marker::Braille,
        Role::Frame => Marker::Custom('.'),
        Role::Good => Marker::Custom('#'),
        _ => Marker::Custom('+'),
    }
}

/// The edges travelled so far, and the edges of the shortest path from here to the goal.
fn paths(map: Map, subject: &Subject) -> (Vec<Edge>, Vec<Edge>) {
    let split = |plan: &Plan, made: u64| {
        let route = map.route(plan);
        let mut edges: Vec<Edge> = route.windows(2).map(|pair| [pair[0].1, pair[1].1]).collect();
        let ahead = edges.split_off(route.partition_point(|&(number, _)| number <= made) - 1);
        (edges, ahead)
    };
    match *subject {
        Subject::Solution { plan, made, .. } => split(plan, made),
        Subject::Moves { puzzle, made, .. } => {
            (map.trail(puzzle.start(), made), split(&Plan::new(subject.remaining()), 0).1)
        }
    }
}

fn legend(look: &Look, map: Map, subject: &Subject, area: Rect) -> Vec<Line<'static>> {
    let key = |role, name: &'static str| {
        let sample = match marker(look, role) {
            Marker::Custom(symbol) => symbol,
            Marker::Braille => '⠶',
            _ => '▄',
        };
        line![look.span(role, sample), " ", name]
    };
    let keys =
        [line![here(look), " now"], key(Role::Good, "travelled"), key(Role::Accent, "route ahead")];
    let is_below = area.height == LEGEND_ROWS && area.width > WIDEST_LEGEND / 2;
    let mut lines = if is_below { vec![join_fitting(area.width, "  ", keys)] } else { keys.into() };

    let finest = map.finest().number();
    let shown = span(finest, subject.disks().get());
    let (long, short): (String, String) = match finest {
        1 if subject.remaining().rules().are_all_open() => {
            (STRAIGHT_EDGE.into(), "All positions".into())
        }
        1 => (OPEN_MOVES.into(), "All positions".into()),
        _ => (
            format!(
                "Too many positions for the dots, so each point shows only where disks {shown} are."
            ),
            format!("Disks {shown}"),
        ),
    };
    let rows_left = area.height.saturating_sub(lines.len() as u16);
    let fits = rows_of(&wrapped(long.as_str()), area.width) <= rows_left;
    lines.push(look.muted(if fits { long } else { short }).into());
    lines
}

impl Scale {
    fn dots(self, spot: Spot) -> (u32, u32) {
        ((spot.towards_b + 2 * spot.towards_c) * self.across, spot.towards_b * self.up + self.foot)
    }

    fn point(self, spot: Spot) -> (f64, f64) {
        let (x, y) = self.dots(spot);
        (x.into(), y.into())
    }

    fn edge(self, context: &mut Context, edge: Edge, color: Color) {
        let [(x1, y1), (x2, y2)] = edge.map(|spot| self.point(spot));
        context.draw(&canvas::Line { x1, y1, x2, y2, color });
    }

    /// Draws every legal move as a line or, if lines would blur together, every position as a dot.
    fn lattice(self, context: &mut Context, map: Map, rules: Rules, color: Color) {
        if self.up < 2 {
            let coords: Vec<_> = map.spots().map(|spot| self.point(spot)).collect();
            return context.draw(&Points { coords: &coords, color });
        }
        map.edges(rules).into_iter().for_each(|edge| self.edge(context, edge, color));
    }
}
