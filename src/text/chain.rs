//! The wording of why a move is best: a chain of reasoning, with one link for each disk.

use super::{Sentence, muted, strong};
use crate::coach::{Chain, Choice, Link, SubTower};
use crate::humanize::{counted, grouped, tower};
use crate::puzzle::{Disk, Move};

/// A message about the board: plain sentences, or the reasoning for the best move.
pub enum Message {
    Words(Vec<Sentence>),
    Reason(Reasoning),
}

#[derive(Clone)]
pub struct Reasoning {
    pub verdict: Sentence,
    /// A rule of thumb that also finds the best move, if a lesson or drill is teaching one.
    pub short_cut: Option<Sentence>,
    pub chain: Chain,
    /// Whether to use the past tense, because the chain explains an earlier position.
    pub is_past: bool,
    /// Whether the conclusion names the rod where the highlighted disks are gathering, instead of the
    /// best move. For the Watch tab, which shows the move on another row.
    pub ends_with_sub_tower: bool,
}

impl From<Sentence> for Message {
    fn from(sentence: Sentence) -> Self {
        Self::Words(vec![sentence])
    }
}

impl Reasoning {
    pub fn new(verdict: Sentence, chain: Chain) -> Self {
        Self { verdict, short_cut: None, chain, is_past: false, ends_with_sub_tower: false }
    }

    pub fn past(verdict: Sentence, chain: Chain) -> Self {
        Self { is_past: true, ..Self::new(verdict, chain) }
    }

    pub fn opening(&self) -> Sentence {
        self.verdict.clone().then(self.short_cut.clone())
    }

    pub fn lead_in(&self) -> &'static str {
        if self.is_past { "Here is how it stood:" } else { "Work down from the largest:" }
    }

    /// The sentence that ends the reason, in a long wording and a short one.
    pub fn conclusion(&self) -> [Sentence; 2] {
        if let Some(SubTower { disks, to }) =
            self.chain.sub_tower().filter(|_| self.ends_with_sub_tower)
        {
            return [
                "The marked disks are gathering on ".into(),
                format!("Gathering {} on ", tower(disks)),
            ]
            .map(|words| Sentence::from(words) + strong(to) + ".");
        }
        let tense = if self.is_past { "was" } else { "is" };
        [format!("So the way {tense} clear for "), "Best move: ".into()]
            .map(|so| Sentence::from(so) + strong(self.chain.next_move()) + ".")
    }

    /// The verdict and any short cut, then the best move, in a long wording and a short one.
    pub fn summary(&self) -> [Sentence; 2] {
        let best @ Move { disk, from, to } = self.chain.next_move();
        [format!("{best}."), format!("disk {disk}, {from} to {to}.")]
            .map(|answer| self.opening().then(Some("Best: ")) + strong(answer))
    }
}

/// One link of a chain as a sentence: `Disk 3 must go from A to C, so disks 1-2 wait on B for now.`
pub fn link_sentence(link: Link) -> Sentence {
    let disk = Sentence::from(format!("Disk {} ", link.disk()));
    let Link::Chooses(choice) = link else { return disk + link_words(link, false, false) };
    let counts = disk + format!("has two ways to {}: ", choice.way.to) + both_counts(choice) + ".";
    counts.then(waiting(choice.way.first_move(), false, false).map(|wait| so(wait) + " for now."))
}

/// One link's sentence without the disk's name, as in `must go from A to C, so disks 1-2 wait on B`.
/// For a choice it gives only the better way: [`choice_words`] has the counts.
pub fn link_words(link: Link, is_past: bool, is_brief: bool) -> Sentence {
    let [is, must, can] = if is_past { ["was", "had to", "could"] } else { ["is", "must", "can"] };
    let straight = |step @ Move { from, to, .. }: Move| (step, format!("{from} → {to}"));
    let round = |step @ Move { from, to, .. }| (step, format!("{from}→{to}→{}", from.third(to)));
    let (step, aim) = match link {
        Link::Home(_) => return muted(format!("{is} on its goal already.")),
        Link::Stays(_, rod) => return muted(format!("{is} on {rod} already.")),
        Link::Chooses(choice) if choice.is_stopover() => round(choice.way.first_move()),
        Link::Chooses(choice) => straight(choice.way.first_move()),
        Link::Moves(step) if is_brief => straight(step),
        Link::GoesRound(step) if is_brief => round(step),
        Link::Moves(step @ Move { from, to, .. }) => {
            (step, format!("{must} go from {from} to {to}"))
        }
        Link::GoesRound(step @ Move { from, to, .. }) => {
            (step, format!("{can} reach {} only by way of {to}", from.third(to)))
        }
    };
    let Some(wait) = waiting(step, is_past, is_brief) else {
        return format!("{aim}, and nothing {is} on it.").into();
    };
    let end = match (is_past, is_brief) {
        (_, true) => "",
        (true, false) => ".",
        (false, false) => " for now.",
    };
    Sentence::from(format!("{aim}, so ")) + wait + end
}

/// A choice's link without the disk's name, from the longest wording to the shortest.
pub fn choice_words(choice: Choice, is_past: bool) -> [Sentence; 4] {
    let wait = waiting(choice.way.first_move(), is_past, false).map(|wait| so(wait) + ".");
    let aim = Sentence::from(format!("to {}: ", choice.way.to)) + both_counts(choice) + ".";
    [aim.clone().then(wait), aim, both_counts(choice), bare_counts(choice)]
}

/// `by way of B, 10 moves; straight, 12`, with the shorter way first.
pub fn both_counts(choice: Choice) -> Sentence {
    compared(choice, counted(choice.moves, "move"), grouped(choice.moves_the_other_way()))
}

/// [`both_counts`] for where room is short: `by way of B, 10; straight, 12`.
pub fn bare_counts(choice: Choice) -> Sentence {
    compared(choice, choice.moves.to_string(), choice.moves_the_other_way().to_string())
}

fn compared(choice: Choice, fewer: String, more: String) -> Sentence {
    let round = format!("by way of {}", choice.stop());
    let [better, other] =
        if choice.is_stopover() { [&round, "straight"] } else { ["straight", &round] };
    // A semicolon is spoken as a comma, which would run the two counts together.
    strong(better)
        + format!(", {fewer}")
        + Sentence::from(";").spoken_as(", or")
        + format!(" {other}, {more}")
}

/// Where the smaller disks are during `step`, as in `disks 1-2 wait on B`. `None` if there are none.
fn waiting(step: Move, is_past: bool, is_brief: bool) -> Option<Sentence> {
    let SubTower { disks, to } = Chain::needs(step)?;
    let wait = match (is_past, is_brief) {
        (true, true) => "first to",
        (true, false) => "had to wait on",
        (false, _) if disks.get() == 1 => "waits on",
        (false, _) => "wait on",
    };
    Some(Sentence::from(format!("{} {wait} ", tower(disks))) + strong(to))
}

fn so(consequence: Sentence) -> Sentence {
    Sentence::from("So ") + consequence
}

/// The line shown in place of the middle links of a chain that is too long to show in full.
pub fn and_so_on(largest: Disk, smallest: Disk) -> Sentence {
    muted(format!("and so on for disks {largest} down to {smallest}"))
}
