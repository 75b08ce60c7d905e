//! What is said of a won game's moves: its mistakes, and where its time went.

use super::{Reasoning, Sentence, Voice, bad, good, muted, strong};
use crate::app::{Review, ReviewAction};
use crate::coach::{Chain, Stopover};
use crate::game::Recording;
use crate::solver::{Leg, Plan};
use crate::words::{grouped, seconds, tower};

pub const NO_WASTE: &str = "No move was wasted.";

/// `Moves 5 and 6 wasted 2. You kept moving disk 1.`
pub fn mistake_words(review: &Review, index: usize) -> Sentence {
    let mistake = &review.mistakes[index];
    let [first, last] = [mistake.moves.start + 1, mistake.moves.end].map(|it| grouped(it as u64));
    let moves = match mistake.moves.len() {
        1 => format!("Move {first}"),
        2 => format!("Moves {first} and {last}"),
        _ => format!("Moves {first} to {last}"),
    };
    bad(format!("{moves} wasted {}.", grouped(mistake.waste)))
        .then(Some(mistake.deed(&review.recording)))
}

/// For the position on the board, while the player steps through the game.
pub fn review_reasoning(review: &Review) -> Option<Reasoning> {
    let played = review.next_move()?;
    let (at, game) = (review.shown, &review.recording);
    let chain = Chain::of(game.remaining_after(at))?;
    let number = grouped(at as u64 + 1);
    let verdict = match game.waste_in(at..at + 1) {
        0 if played == chain.next_move() => good(format!("Move {number} was right.")),
        0 => good(format!("Move {number} was as good as this.")),
        waste => bad(format!("Move {number} wasted {waste}.")),
    };
    Some(Reasoning::new(verdict, chain))
}

/// A long wording, and a short one for a small window.
pub fn longest_pause(game: &Recording) -> [Sentence; 2] {
    let Some(times) = game.times() else {
        return ["This game began before move times were kept.", "No move times were kept."]
            .map(muted);
    };
    let Some(index) = times.slowest() else { return Default::default() };
    let start = Sentence::from("Longest pause: ")
        + strong(seconds(times.taken_by(index)))
        + format!(" at move {}", grouped(index as u64 + 1));
    [start.clone() + format!(", {}.", deed(game, index)), start]
}

/// What the player was about to do. A pause often comes before a new tower, so that is named if one
/// begins.
fn deed(game: &Recording, index: usize) -> String {
    let step = game.moves()[index];
    let plan = Plan::new(game.remaining_after(index));
    match plan.legs().first() {
        Some(Leg::Tower(it)) if it.disks.get() > 1 && plan.move_at(1) == Some(step) => {
            format!("starting {} from {} to {}", tower(it.disks), it.from, it.to)
        }
        _ => format!("moving {step}"),
    }
}

impl Voice<'_> {
    /// The method for a tower does not find a stopover, so a mistake that missed one says more.
    pub fn stopover_words(self, review: &Review) -> Option<Sentence> {
        let mistake = review.mistakes.get(review.selected)?;
        let Stopover { disk, twice, once } = mistake.missed_stopover(&review.recording)?;
        let [twice, once] = [twice, once].map(grouped);
        let words = match self.is_brief {
            true => format!("Disk {disk} should move twice: {twice} moves, not {once}."),
            false => format!(
                "Here disk {disk} should move twice: {twice} moves from there, against {once} if it moves once."
            ),
        };
        Some(Sentence::from(words).then(self.invite(ReviewAction::Lesson, "to learn why")))
    }
}
