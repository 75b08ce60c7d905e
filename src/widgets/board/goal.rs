use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::vertical;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{Board, Purpose, Scene};
use crate::puzzle::{Puzzle, Rod};
use crate::text::Role;
use crate::widgets::Ui;

pub struct GoalPicture<'a> {
    pub ui: &'a Ui<'a>,
    pub scene: &'a Scene,
}

impl GoalPicture<'_> {
    /// The picture's width, about a third of `area`: equal room for each rod, a border, and a gap.
    pub fn width_in(area: Rect) -> u16 {
        3 * (area.width / 9).saturating_sub(1).max(3) + 3
    }
}

impl Widget for GoalPicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let goal = self.scene.goal;
        let Some(remaining) = Puzzle::new(self.scene.position, goal) else { return };
        let area = Rect { x: area.x + 1, width: area.width - 1, ..area };
        let mut frame = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(ui.look.style(Role::Frame))
            .title(ui.look.accent(" Goal "));
        let board = Board {
            ui,
            scene: &Scene::still(remaining.starting_at(goal)),
            purpose: Purpose::Picture,
        };
        let rows = board
            .heights_in(frame.inner(area))
            .map_or(area.height, |heights| heights.rows_used() + 2);
        let [_, place] = vertical![*=1, ==rows].areas(area);
        let inside = frame.inner(place);

        // If some disks are too thin to show their numbers, name the largest misplaced disk and its
        // goal rod on the border.
        let is_crowded = board.geometry(inside).is_none_or(|geometry| {
            Rod::ALL.iter().any(|&rod| geometry.stack(goal, rod).iter().any(|slab| slab.is_band))
        });
        if let Some(disk) = remaining.largest_misplaced().filter(|_| is_crowded) {
            frame =
                frame.title_bottom(ui.look.accent(format!(" {disk} on {} ", goal.rod_of(disk))));
        }
        frame.render(place, buffer);
        board.render(inside, buffer);
    }
}
