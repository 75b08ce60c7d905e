//! A folder for each screen. In each, `mod.rs` has the state and the actions, `view.rs` draws it,
//! and `words.rs` has its words for both front ends.

pub mod daily;
pub mod exercise;
pub mod help;
pub mod ladder;
pub mod play;
pub mod practice;
pub mod puzzles;
pub mod review;
pub mod rush;
pub mod stats;
pub mod watch;

use crate::coach::{Explanation, RoundChoice};
use crate::context::Context;
use crate::keys::Mode;
use crate::places::{Request, Tab};
use crate::screen::Screen;
use crate::store::Settings;

/// The start-up choices from the command line.
#[derive(Default)]
pub struct Opening {
    pub tab: Tab,
    pub request: Option<Request>,
    pub watch: watch::Watch,
    /// The settings that the command line gives in place of the saved ones.
    pub chosen: Settings,
    pub round: RoundChoice,
    pub seed: Option<u64>,
}

/// The screen at the bottom of each tab's stack, in the order of the tabs.
pub fn roots(opening: Opening, saved: Settings, context: &mut Context) -> Vec<Box<dyn Screen>> {
    let Opening { mut watch, chosen, round, seed, .. } = opening;
    let explanation = chosen.explanation.as_ref().or(saved.explanation.as_ref());
    watch.explain(Explanation::named(explanation.map(String::as_str)));
    vec![
        Box::new(play::Play::resume(chosen.last_played, &saved, context)),
        Box::new(watch),
        Box::new(practice::Practice::new(round, seed.unwrap_or_else(|| context.rng.u64(..)))),
        Box::new(puzzles::Puzzles::default()),
        Box::new(stats::Stats::new(vec![
            Box::new(daily::DailyPage),
            Box::new(rush::RushPage::default()),
        ])),
    ]
}

/// Every mode of every screen, in the order that the manual lists their keys. The config may bind one key
/// to two actions only if no mode here contains both actions.
pub fn modes() -> Vec<Mode> {
    [
        play::MODES,
        review::MODES,
        watch::MODES,
        practice::MODES,
        exercise::MODES,
        puzzles::MODES,
        daily::MODES,
        rush::MODES,
        stats::MODES,
        &[Mode::BROWSING],
    ]
    .concat()
}
