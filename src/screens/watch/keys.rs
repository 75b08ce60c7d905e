//! Watch's keys, and the key hints in its footer.

use super::Watch;
use crate::coach::{BitsPage, Explanation};
use crate::game::Jump;
use crate::keys::Action::*;
use crate::keys::{Action, ENTER, KeyHint, Mode, NO_WORD, Scope, hint, row, scope};
use crate::text::next_rules_label;

const WATCH: Scope = scope(
    "Watch",
    &[
        row(&[PlayPause], "play or pause", &[]),
        row(
            &[Seek(Jump::Back), Seek(Jump::Forward)],
            "step back or forwards",
            &["previous", ENTER],
        ),
        row(&[Up, Down], "a call, or a page of Bits", &[]),
        row(&[Faster, Slower], "faster or slower", &[]),
        row(&[Seek(Jump::Start), Seek(Jump::End)], "the start or the end", &[NO_WORD, "end"]),
        row(&[Restart], "restart from move 1", &["restart"]),
        row(&[Skip], "on to the next tower", &["skip"]),
        row(&[GoTo], "go to a move, or to 50%", &[]),
        row(&[NextExplanation], "next explanation, or none", &[]),
        row(&[TakeOver], "take over by hand", &["take"]),
        row(&[Zen], "show only the board", &[]),
        row(&[WatchFewerDisks, WatchMoreDisks], "fewer or more disks", &["smaller", "bigger"]),
        row(&[NextRules], "close routes between rods", &["rules"]),
        row(&Action::RODS, "choose the goal rod", &[]),
        row(&[Back], "go back", &["back"]),
    ],
);

const PROMPT: Scope = scope(
    "Going to a move",
    &[row(&[Submit], "go there", &[]), row(&[Erase], "erase", &[]), row(&[Back], "cancel", &[])],
);

pub const WATCHING: Mode = Mode(&[WATCH]);
pub const TYPING: Mode = Mode(&[PROMPT]);
pub const MODES: &[Mode] = &[WATCHING, TYPING];

pub fn hints(watch: &Watch) -> Vec<KeyHint> {
    if watch.prompt.is_some() {
        return vec![hint(Submit, "go"), hint(Back, "cancel")];
    }
    let (at_end, is_list) = (watch.is_over(), watch.is_list());
    let is_resting = at_end || watch.playback.made() == 0 && !watch.playing;
    let shows_code = watch.explanation == Some(Explanation::Code);
    let next_page = if watch.bits_page == BitsPage::Loop { "why it works" } else { "page" };
    let shows_way_back = at_end || watch.is_replay;
    vec![
        hint(PlayPause, if watch.playing { "pause" } else { "play" }),
        hint(Seek(Jump::Back), "step"),
        hint(Down, "call").when(shows_code),
        hint(Down, next_page).when(watch.explanation == Some(Explanation::Bits)),
        // The Code panel opens at the first move, several calls deep, so offer the way back to the
        // first call.
        hint(Restart, "first call").when(shows_code && is_resting && !at_end),
        hint(Faster, "speed").when(!at_end),
        hint(Back, if watch.is_replay { "back" } else { "back to Play" }).when(shows_way_back),
        hint(WatchMoreDisks, "disks").when(is_resting && !is_list),
        hint(Skip, "next mistake").when(!at_end && is_list),
        hint(NextExplanation, "explain"),
        hint(Zen, "board only"),
        hint(TakeOver, "take over").when(!watch.playback.remaining().is_solved()),
        hint(GoTo, "go to"),
        hint(Skip, "next tower").when(!at_end && !is_list),
        hint(NextRules, next_rules_label(watch.playback.puzzle().rules())).when(!is_list),
        hint(Action::RODS[0], "goal").when(!is_list),
        hint(Back, "back").when(!shows_way_back),
    ]
}
