use super::{Sentence, bad, muted, strong};
use crate::app::Watch;
use crate::solver::distance;
use crate::words::counted;

/// The next move, or how it all ended.
pub fn what_is_next(watch: &Watch) -> Sentence {
    let playback = &watch.playback;
    let made = watch.moves_before_topic();
    let Some(next) = playback.move_after(made) else { return ending(watch) };
    let words = muted(if watch.blurred().is_some() { "Coming: " } else { "Next: " }) + strong(next);
    let made = made as usize;
    match playback.recording().map(|list| list.waste_in(made..made + 1)) {
        Some(waste @ 1..) => words + bad(format!("  +{waste} wasted")),
        _ => words,
    }
}

fn ending(watch: &Watch) -> Sentence {
    let playback = &watch.playback;
    let made = playback.made();
    let short = distance(playback.remaining());
    match &watch.stopped_by {
        Some(reason) => bad(reason),
        None if short > 0 => {
            let what = if watch.is_replay { "game" } else { "list" };
            format!("The {what} ends {} short of the goal.", counted(short, "move")).into()
        }
        None => match (counted(made, "move"), made - distance(playback.puzzle())) {
            (moves, 0) => format!("Solved in {moves}: the shortest.").into(),
            (moves, wasted) => format!("Solved in {moves}, with {wasted} wasted.").into(),
        },
    }
}
