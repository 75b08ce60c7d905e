//! What the mouse can reach. Views record it as they draw, so clicks and pictures cannot disagree.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::app::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(Action),
    Timeline,
}

/// The targets of one frame. Later ones lie on top.
#[derive(Debug, Default)]
pub struct Targets(Vec<(Rect, Target)>);

/// Follows a drag from one event to the next.
#[derive(Debug, Default)]
pub struct Pointer {
    pressed: Option<(Rect, Target)>,
}

impl Targets {
    pub(super) fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    fn at(&self, position: Position) -> Option<(Rect, Target)> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).copied()
    }
}

impl Pointer {
    pub fn action(&mut self, event: MouseEvent, targets: &Targets) -> Option<Action> {
        let under = targets.at(Position::new(event.column, event.row));
        let scrub = |bar: Rect| {
            let of = bar.width.saturating_sub(1);
            Action::Scrub { at: event.column.saturating_sub(bar.x).min(of), of }
        };
        let rod = |target| match target {
            Some((_, Target::Button(Action::Rod(rod)))) => Some(rod),
            _ => None,
        };
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                under.map(|(area, target)| match target {
                    Target::Button(action) => action,
                    Target::Timeline => scrub(area),
                })
            }
            MouseEventKind::Drag(MouseButton::Left) => match self.pressed {
                Some((bar, Target::Timeline)) => Some(scrub(bar)),
                pressed => rod(pressed).and(rod(under)).map(Action::Hover),
            },
            MouseEventKind::Up(MouseButton::Left) => {
                rod(self.pressed.take()).and(rod(under)).map(Action::Release)
            }
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            _ => None,
        }
    }
}
