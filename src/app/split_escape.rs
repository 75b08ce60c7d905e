//! Filters out the pieces of a split escape sequence. Over a slow link, an arrow key can arrive as Esc,
//! `[` and `A`, which look like three key presses.

use std::time::Duration;

use crossterm::event::KeyCode;

/// Keys that arrive within this time of each other may be pieces of one escape sequence.
const CLOSE: Duration = Duration::from_millis(100);

/// How far an escape sequence has got, and when its last piece came.
#[derive(Clone, Copy, Debug, Default)]
pub enum SplitEscape {
    #[default]
    None,
    AfterEsc(Duration),
    Begun(Duration),
}

impl SplitEscape {
    /// Whether `code` belongs to a split escape sequence, and so must not count as a key press.
    pub fn swallows(&mut self, code: KeyCode, now: Duration) -> bool {
        let is_close = |last: Duration| now.saturating_sub(last) < CLOSE;
        let (next, is_piece) = match (*self, code) {
            (_, KeyCode::Esc) => (Self::AfterEsc(now), false),
            (Self::AfterEsc(last), KeyCode::Char('[' | 'O')) if is_close(last) => {
                (Self::Begun(now), true)
            }
            // Parameter bytes, such as the `1;5` in `[1;5C`, continue the sequence.
            (Self::Begun(last), KeyCode::Char(' '..='?')) if is_close(last) => {
                (Self::Begun(now), true)
            }
            (Self::Begun(last), KeyCode::Char('@'..='~')) if is_close(last) => (Self::None, true),
            _ => (Self::None, false),
        };
        *self = next;
        is_piece
    }
}
