//! What becomes of a game's file when several windows share it. The latest move gets the file, and
//! the moves that it displaces go to the history.

use super::GameEdit;
use crate::game::{Game, SavedGame};

#[derive(Debug, Default)]
pub struct Merge<'a> {
    /// The window's game takes the place of what the file holds.
    pub replaces_file: bool,
    /// Attempts in the file that would be lost with it.
    pub displaced: Vec<&'a Game>,
    /// Attempts that may be listed as left, and that this window has carried on whole.
    pub resumed: Vec<&'a Game>,
}

pub fn merge<'a>(edit: &'a GameEdit, on_disk: Option<&'a SavedGame>) -> Merge<'a> {
    let GameEdit { before, after, taken_up, .. } = edit;
    let is_kept = |old: &&Game| after.games().any(|game| game.holds(old));
    let taken_up = taken_up.iter().filter(is_kept);
    if is_as_expected(on_disk, before) {
        return Merge { replaces_file: true, displaced: Vec::new(), resumed: taken_up.collect() };
    }
    // Time, help and restarts are no reason to displace another window's moves.
    let is_new = |game: &Game| !before.games().any(|old| old.stands_as(game));
    if !after.games().any(|game| !game.is_untouched() && is_new(game)) {
        return Merge::default();
    }

    let resumed = under_way(Some(before)).filter(is_kept).chain(taken_up).collect();
    if after.game.is_solved() {
        // A win is in the records, and needs no file.
        return Merge { resumed, ..Merge::default() };
    }
    let displaced = under_way(on_disk).filter(|theirs| !is_kept(theirs)).collect();
    Merge { replaces_file: true, displaced, resumed }
}

fn is_as_expected(on_disk: Option<&SavedGame>, expected: &SavedGame) -> bool {
    let before_restart = on_disk.and_then(|saved| saved.before_restart.as_ref());
    is_same(on_disk.map(|saved| &saved.game), Some(&expected.game))
        && is_same(before_restart, expected.before_restart.as_ref())
}

/// A game that is not under way is as good as none.
fn is_same(found: Option<&Game>, expected: Option<&Game>) -> bool {
    let is_under_way = |game: &&Game| game.is_under_way();
    match (found.filter(is_under_way), expected.filter(is_under_way)) {
        (Some(found), Some(expected)) => found.stands_as(expected),
        (None, None) => true,
        _ => false,
    }
}

fn under_way(saved: Option<&SavedGame>) -> impl Iterator<Item = &Game> {
    saved.into_iter().flat_map(SavedGame::games).filter(|game| game.is_under_way())
}
