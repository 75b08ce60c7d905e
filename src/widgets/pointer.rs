//! Turns mouse events into actions.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{Drawn, Target};
use crate::game::Jump;
use crate::keys::{Action, Pointing};

/// Remembers what the mouse button was pressed on, for the drag and release events that follow.
#[derive(Debug, Default)]
pub struct Pointer {
    pressed: Option<(Rect, Target)>,
}

impl Pointer {
    pub fn action(&mut self, event: MouseEvent, drawn: &Drawn) -> Option<Action> {
        let MouseEvent { kind, column, row, .. } = event;
        let under = drawn
            .targets
            .iter()
            .copied()
            .rfind(|(area, _)| area.contains(Position::new(column, row)));
        let pointing = match under {
            Some((_, Target::Rod(rod))) => Some(Pointing { rod, column }),
            _ => None,
        };
        Some(match kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                match under? {
                    (_, Target::Button(_)) => return None,
                    (_, Target::Rod(rod)) => Action::Rod(rod),
                    (area, Target::Timeline) => seek(area, column),
                }
            }
            MouseEventKind::Drag(MouseButton::Left) => match self.pressed? {
                (_, Target::Button(_)) => return None,
                (_, Target::Rod(_)) => Action::Drag(pointing?),
                (area, Target::Timeline) => seek(area, column),
            },
            // A button acts on the release, which after `quit` would otherwise reach the shell as text.
            MouseEventKind::Up(MouseButton::Left) => match self.pressed.take()? {
                (_, button @ Target::Button(action)) if under?.1 == button => action,
                (_, Target::Rod(_)) => Action::Release(pointing?.rod),
                _ => return None,
            },
            MouseEventKind::Moved if drawn.follows_mouse => Action::Point(pointing?),
            MouseEventKind::ScrollUp if drawn.takes_wheel => Action::Up,
            MouseEventKind::ScrollDown if drawn.takes_wheel => Action::Down,
            _ => return None,
        })
    }
}

fn seek(timeline: Rect, column: u16) -> Action {
    let of = timeline.width.saturating_sub(1);
    Action::Seek(Jump::Along { at: column.saturating_sub(timeline.x).min(of), of })
}
