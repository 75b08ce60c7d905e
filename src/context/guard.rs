use std::time::Duration;

use super::Context;

/// Ignores key presses for a moment after the screen changes by itself, as they were meant for the old
/// screen.
#[derive(Debug, Default)]
pub struct KeyGuard {
    until: Duration,
}

impl KeyGuard {
    /// How long keys are dropped for. Nobody reads a new screen this fast.
    const REACTION: Duration = Duration::from_millis(300);

    pub fn raised(context: &Context) -> Self {
        Self { until: context.now.uptime + Self::REACTION }
    }

    /// A guard against keys that trail from the last move. It is down in plain mode, where every line is
    /// meant, and a program's lines come at once.
    pub fn after_play(context: &Context) -> Self {
        if context.is_plain { Self::default() } else { Self::raised(context) }
    }

    /// Whether to drop a key that arrives now. Each dropped key restarts the wait, so that a whole
    /// burst is dropped.
    pub fn drops_key(&mut self, context: &Context) -> bool {
        let is_raised = context.now.uptime < self.until;
        if is_raised {
            *self = Self::raised(context);
        }
        is_raised
    }
}
