//! What the mouse can reach. Views record it as they draw, so clicks and pictures cannot disagree.

use crate::app::Action;
use crate::puzzle::Rod;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(Action),
    Rod(Rod),
    WatchTimeline,
    ReviewTimeline,
}
