//! The keys that Watch's footer offers, most useful first.

use super::Watch;
use crate::app::{BitsPage, Explanation, Jump, KeyHint, PromptAction, WatchAction};
use crate::puzzle::Rod;

impl Watch {
    pub(super) fn hints(&self) -> Vec<KeyHint> {
        if self.prompt.is_some() {
            return vec![
                KeyHint::new(PromptAction::Submit, "go"),
                KeyHint::new(PromptAction::Cancel, "cancel"),
            ];
        }
        let at_end = self.is_over();
        let toggle = match (self.playing, at_end) {
            (true, _) => "pause",
            (false, true) => "again",
            (false, false) => "play",
        };
        let is_resting = at_end || self.playback.made() == 0 && !self.playing;
        let is_solved = self.playback.remaining().is_solved();
        let way_back = if self.is_replay { "back" } else { "back to Play" };
        let shows_way_back = at_end || self.is_replay;
        let hints = [
            Some(KeyHint::new(WatchAction::PlayPause, toggle)),
            Some(KeyHint::new(WatchAction::Seek(Jump::Back), "step")),
            KeyHint::new(WatchAction::NextCall, "call")
                .when(self.explanation == Some(Explanation::Code)),
            KeyHint::new(
                WatchAction::NextCall,
                if self.bits_page == BitsPage::Loop { "why it works" } else { "page" },
            )
            .when(self.explanation == Some(Explanation::Bits)),
            // Code opens at the first move, which is several calls deep.
            KeyHint::new(WatchAction::Restart, "first call")
                .when(self.explanation == Some(Explanation::Code) && is_resting && !at_end),
            KeyHint::new(WatchAction::Faster, "speed").when(!at_end),
            KeyHint::new(WatchAction::Leave, way_back).when(shows_way_back),
            KeyHint::new(WatchAction::MoreDisks, "disks").when(is_resting && !self.is_list()),
            KeyHint::new(WatchAction::Skip, "next slip").when(!at_end && self.is_list()),
            Some(KeyHint::new(WatchAction::NextExplanation, "explain")),
            Some(KeyHint::new(WatchAction::Zen, "board only")),
            KeyHint::new(WatchAction::TakeOver, "take over").when(!is_solved),
            Some(KeyHint::new(WatchAction::GoTo, "go to")),
            KeyHint::new(WatchAction::Skip, "next tower").when(!at_end && !self.is_list()),
            KeyHint::new(WatchAction::NextRules, "rules").when(!self.is_list()),
            KeyHint::new(WatchAction::Goal(Rod::A), "goal").when(!self.is_list()),
            KeyHint::new(WatchAction::Leave, "back").when(!shows_way_back),
        ];
        hints.into_iter().flatten().collect()
    }
}
