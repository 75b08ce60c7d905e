use std::time::Duration;

use super::Context;

/// Drops the keys that come too soon after a screen has changed by itself to be meant for it.
#[derive(Debug, Default)]
pub struct KeyGuard {
    until: Duration,
}

impl KeyGuard {
    /// Nobody reads a new screen this fast.
    const REACTION: Duration = Duration::from_millis(300);

    pub fn raised(context: &Context) -> Self {
        Self { until: context.now.uptime + Self::REACTION }
    }

    /// A dropped key starts the wait again, so that a burst is dropped whole and not just its head.
    pub fn drops_key(&mut self, context: &Context) -> bool {
        let is_raised = context.now.uptime < self.until;
        if is_raised {
            *self = Self::raised(context);
        }
        is_raised
    }
}
