//! What the mouse can reach. Views record it as they draw, so clicks and pictures cannot disagree.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::app::{Action, BoardAction, Jump, ListAction, ReviewAction, WatchAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(Action),
    WatchTimeline,
    ReviewTimeline,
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
        let along = |bar: Rect| {
            let of = bar.width.saturating_sub(1);
            Jump::Along { at: event.column.saturating_sub(bar.x).min(of), of }
        };
        let press = |(area, target)| match target {
            Target::Button(action) => action,
            Target::WatchTimeline => WatchAction::Seek(along(area)).into(),
            Target::ReviewTimeline => ReviewAction::Seek(along(area)).into(),
        };
        let rod = |target| match target {
            Some((_, Target::Button(Action::Board(BoardAction::Rod(rod))))) => Some(rod),
            _ => None,
        };
        let has_review = targets.0.iter().any(|&(_, target)| target == Target::ReviewTimeline);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                under.map(press)
            }
            MouseEventKind::Drag(MouseButton::Left) => match self.pressed? {
                (_, Target::Button(_)) => {
                    rod(self.pressed).and(rod(under)).map(|rod| BoardAction::DragOver(rod).into())
                }
                timeline => Some(press(timeline)),
            },
            MouseEventKind::Up(MouseButton::Left) => {
                rod(self.pressed.take()).and(rod(under)).map(|rod| BoardAction::Release(rod).into())
            }
            MouseEventKind::ScrollUp if has_review => Some(ReviewAction::PreviousMistake.into()),
            MouseEventKind::ScrollDown if has_review => Some(ReviewAction::NextMistake.into()),
            MouseEventKind::ScrollUp => Some(ListAction::Up.into()),
            MouseEventKind::ScrollDown => Some(ListAction::Down.into()),
            _ => None,
        }
    }
}
