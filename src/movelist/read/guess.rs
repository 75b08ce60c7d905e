//! Guesses what the numbers in a list mean, and refuses the list if the guess is too doubtful.

use itertools::{Itertools, iproduct};

use super::bare_numbers::meanings;
use super::mention::{Beside, Join, Mention, Wording, commonest};
use super::reading::{Numbering, Order, Reading, Third};
use super::tokens::Naming;
use super::trial::{FEW, TELLING, Trial};
use super::{Job, Refusal};
use crate::movelist::RodNames;
use crate::puzzle::Rod;

/// A list's first mentions, used to compare the possible readings of its numbers.
struct Opening<'a> {
    mentions: &'a [Mention],
    wording: &'a Wording,
    job: &'a Job<'a>,
}

/// Picks the likeliest way to read the numbers in `mentions` as moves, and plays them. If that reading
/// is doubtful, the returned trial's `refusal` says why.
pub fn likeliest_trial(mentions: &[Mention], job: &Job) -> Trial {
    let first = &mentions[..mentions.len().min(TELLING)];
    let opening = Opening { mentions: first, wording: &commonest(first), job };
    let likely = opening.likely_readings();
    let mut trial = Trial::new(likely[0], mentions, job);

    let others = likely[1..].iter().map(|&reading| Trial::new(reading, mentions, job));
    let which_order = Refusal::WhichOrder(first[0].line, first.len() as u64);
    // A short solution like `1 2` from `hanoi solve` also fits rods 0, 1 and 2, but needs no proof.
    let is_open = |other: &Trial| other.reading.rods == trial.reading.rods || !trial.is_solved();
    let differs = |other: &Trial| other.playthrough.outcome() != trial.playthrough.outcome();
    trial.refusal = match others.filter(|_| trial.refusal.is_none()).filter(is_open).find(differs) {
        _ if opening.has_better_order(&trial) => Some(which_order),
        // `1 2` is A to B if rods count from 1, but B to C if they count from 0.
        Some(other) if other.reading.order == trial.reading.order => {
            Some(Refusal::WhichRods(first[0].line))
        }
        Some(_) => Some(which_order),
        None => trial.refusal.clone().or(opening.is_no_list(&trial).then_some(which_order)),
    };
    trial
}

impl Opening<'_> {
    /// The readings that fit the most moves, likeliest first. The disk or step is taken to come before
    /// the rods, unless nothing fits so, as in `1 2 4`, where 4 cannot be a rod.
    fn likely_readings(&self) -> Vec<Reading> {
        let thirds = meanings(self.mentions, self.wording, self.job);
        let usual = self.readings(thirds.iter().map(|&third| Order::usual(third)));
        let usual = usual.into_iter().min_set_by_key(|&reading| self.misfits(reading));

        let has_bare_disk = self.wording.beside == Some(Beside::Bare) && thirds[0] == Third::Disk;
        if self.wording.is_plain() || !has_bare_disk || self.misfits(usual[0]) == 0 {
            return usual;
        }
        let disk_last = self.fitting([Order::DISK_LAST]).next();
        disk_last.map_or(usual, |reading| vec![reading])
    }

    /// Whether another order of the fields makes more of an illegal list legal. The list `1 1 3; 1 2 2` is
    /// illegal as disk, source, target, but legal as source, disk, target.
    fn has_better_order(&self, trial: &Trial) -> bool {
        if trial.made() >= self.mentions.len() as u64 || self.wording.join == Join::Directed {
            return false;
        }
        let as_read = |it: Order| it.keeps_the_pair() && it.third == trial.reading.order.third;
        // Try a column as steps only if it counts up, as reading disks so would hide a wrong disk.
        let is_fair = |&it: &Order| it.third == Third::Disk || as_read(it) || self.counts_up(it);
        let mut fitting = self.fitting(self.possible_orders().filter(is_fair));
        // The first of four columns was taken for the step, but the last counts in `1 1 3 1; 2 1 2 2`.
        self.wording.beside == Some(Beside::AfterStep)
            && self.possible_orders().any(|order| self.counts_up(order))
            || fitting.any(|reading| Trial::new(reading, self.mentions, self.job).discredits(trial))
    }

    /// Whether numbers joined by unknown words fail at once, as headings like `Kapitel 3 Teil 1` would.
    fn is_no_list(&self, trial: &Trial) -> bool {
        let is_vague = (self.wording.naming, self.wording.join) == (Naming::Numbers, Join::Worded);
        is_vague && !trial.is_legal() && trial.made() < FEW
    }

    /// Any two of three numbers may be the rods, if nothing says which.
    fn possible_orders(&self) -> impl Iterator<Item = Order> {
        let are_loose =
            !self.wording.is_plain() && self.wording.beside.is_some_and(|it| it != Beside::Disk);
        Order::all().filter(move |order| order.keeps_the_pair() || are_loose)
    }

    /// Whether the number that is not a rod under `order` rises by one with each move.
    fn counts_up(&self, order: Order) -> bool {
        let number = |mention: &Mention| order.third_number(mention).map(i32::from);
        let follows =
            |two: &[Mention]| number(&two[0]).is_some_and(|last| number(&two[1]) == Some(last + 1));
        self.mentions.len() as u64 > FEW && self.mentions.windows(2).all(follows)
    }

    fn fitting(&self, orders: impl IntoIterator<Item = Order>) -> impl Iterator<Item = Reading> {
        self.readings(orders).into_iter().filter(|&reading| self.misfits(reading) == 0)
    }

    fn misfits(&self, reading: Reading) -> usize {
        self.mentions.iter().filter(|mention| reading.interpret(mention).is_err()).count()
    }

    /// A reading for each of `orders` with each way to number the rods. Disks count from 0 if the first
    /// disk named is 0, and otherwise from 1.
    fn readings(&self, orders: impl IntoIterator<Item = Order>) -> Vec<Reading> {
        let reading = |(rods, order): (_, Order)| {
            let first_disk = self.mentions.iter().find_map(|mention| order.third_number(mention));
            Reading { rods, order, disks: Numbering::Up(if first_disk == Some(0) { 0 } else { 1 }) }
        };
        iproduct!(self.rod_numberings(), orders.into_iter().collect_vec()).map(reading).collect()
    }

    fn rod_numberings(&self) -> Vec<[u16; 3]> {
        let Job { names, puzzle, .. } = self.job;
        match (self.wording.naming, names.and_then(RodNames::numbers), puzzle.tower_rods()) {
            (Naming::Numbers, Some(given), _) => vec![given],
            (Naming::Numbers, None, _) => vec![[1, 2, 3], [0, 1, 2]],
            (Naming::Roles, _, Some((start, goal))) => {
                vec![Rod::ALL.map(|rod| if rod == start { 0 } else { 1 + u16::from(rod == goal) })]
            }
            // A scrambled puzzle has no single start or goal rod, so names like `source` match no rod.
            (Naming::Roles, _, None) => vec![[u16::MAX; 3]],
            _ => vec![[0, 1, 2]],
        }
    }
}
