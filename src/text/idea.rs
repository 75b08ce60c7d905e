//! The idea of a daily puzzle, worked out from the choices in it.

use crate::coach::Choice;
use crate::humanize::tower;
use crate::puzzle::Puzzle;

/// `None` if `puzzle` has no choice in it, like most of those that earlier releases dealt.
pub fn idea_of(puzzle: Puzzle) -> Option<String> {
    let choice = Choice::crux(&Choice::all_in(puzzle))?;
    let (disk, smaller) = (choice.way.disk, tower(choice.way.disk.smaller()?));
    let idea = match choice.is_stopover() {
        true => format!("stopped on {}, to save stacking {smaller} there", choice.stop()),
        false => format!("went straight, saving {smaller} an extra trip"),
    };
    Some(format!(
        "Disk {disk} {idea}: {} moves, not {}.",
        choice.moves,
        choice.moves_the_other_way()
    ))
}
