//! From what the mouse does to an action.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::Drawn;
use super::targets::Target;
use crate::app::{Action, BoardAction, Jump, ListAction, Pointing, ReviewAction, WatchAction};

/// Follows a drag from one event to the next.
#[derive(Debug, Default)]
pub struct Pointer {
    pressed: Option<(Rect, Target)>,
}

impl Pointer {
    pub fn action(&mut self, event: MouseEvent, drawn: &Drawn) -> Option<Action> {
        let MouseEvent { kind, column, row, .. } = event;
        let mut targets = drawn.targets.iter().copied();
        let under = targets.clone().rfind(|(area, _)| area.contains(Position::new(column, row)));
        let pointing = match under {
            Some((_, Target::Rod(rod))) => Some(Pointing { rod, column }),
            _ => None,
        };
        let has_review = targets.any(|(_, target)| target == Target::ReviewTimeline);
        Some(match kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                press(under?, column)
            }
            MouseEventKind::Drag(MouseButton::Left) => match self.pressed? {
                (_, Target::Button(_)) => return None,
                (_, Target::Rod(_)) => BoardAction::Drag(pointing?).into(),
                timeline => press(timeline, column),
            },
            MouseEventKind::Up(MouseButton::Left) => match self.pressed.take()? {
                (_, Target::Rod(_)) => BoardAction::Release(pointing?.rod).into(),
                _ => return None,
            },
            MouseEventKind::Moved if drawn.follows_mouse => BoardAction::Point(pointing?).into(),
            MouseEventKind::ScrollUp if has_review => ReviewAction::PreviousMistake.into(),
            MouseEventKind::ScrollDown if has_review => ReviewAction::NextMistake.into(),
            MouseEventKind::ScrollUp => ListAction::Up.into(),
            MouseEventKind::ScrollDown => ListAction::Down.into(),
            _ => return None,
        })
    }
}

fn press((area, target): (Rect, Target), column: u16) -> Action {
    let of = area.width.saturating_sub(1);
    let along = Jump::Along { at: column.saturating_sub(area.x).min(of), of };
    match target {
        Target::Button(action) => action,
        Target::Rod(rod) => BoardAction::Rod(rod).into(),
        Target::WatchTimeline => WatchAction::Seek(along).into(),
        Target::ReviewTimeline => ReviewAction::Seek(along).into(),
    }
}
