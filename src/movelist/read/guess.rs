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
    trial.refusal = opening
        .better_order(&trial)
        .or_else(|| opening.steps_out_of_place(&trial))
        .or_else(|| opening.another_ending(&trial, others))
        .or(trial.refusal.clone())
        .or_else(|| opening.no_sign_of_moves(&trial));
    trial
}

impl Opening<'_> {
    /// The readings that fit the most moves, likeliest first. The disk or step is taken to come before
    /// the rods. The disk is read last only if nothing else fits, as in `1 2 4`, where 4 cannot be a
    /// rod.
    fn likely_readings(&self) -> Vec<Reading> {
        let thirds = meanings(self.mentions, self.wording, self.job);
        let usual = self.readings(thirds.iter().map(|&third| Order::usual(third)));
        let usual = usual.into_iter().min_set_by_key(|&reading| self.misfits(reading));

        let could_be_last = self.has_loose_numbers()
            && self.wording.beside == Some(Beside::Bare)
            && thirds[0] == Third::Disk;
        if !could_be_last || self.misfits(usual[0]) == 0 {
            return usual;
        }
        let disk_last = self
            .readings([Order::DISK_LAST])
            .into_iter()
            .find(|&reading| self.misfits(reading) == 0);
        disk_last.map_or(usual, |reading| vec![reading])
    }

    /// Refuses the list if another likely reading gives a different outcome. For example, `1 2` is A to
    /// B if rods count from 1, but B to C if they count from 0.
    fn another_ending(
        &self,
        trial: &Trial,
        others: impl Iterator<Item = Trial>,
    ) -> Option<Refusal> {
        // If the list is a solution, ignore other rod numberings. Otherwise a short solution like `1 2`
        // from `hanoi solve` would be refused, as it also fits rods 0, 1 and 2.
        let is_open =
            |other: &Trial| other.reading.rods == trial.reading.rods || !trial.is_solved();
        let differs = |other: &Trial| other.playthrough.outcome() != trial.playthrough.outcome();
        let other = others.filter(|_| trial.refusal.is_none()).filter(is_open).find(differs)?;
        Some(match other.reading.order {
            order if order == trial.reading.order => Refusal::WhichRods(self.mentions[0].line),
            order => self.which_order(Some(order)),
        })
    }

    /// A refusal that suggests another field order, if that makes more of an illegal list legal. The
    /// list `1 1 3; 1 2 2` is illegal as disk, source, target, but legal as source, disk, target.
    fn better_order(&self, trial: &Trial) -> Option<Refusal> {
        let fails_here = trial.playthrough.made < self.mentions.len() as u64;
        if !fails_here || self.wording.join == Join::Directed {
            return None;
        }
        // Try a column as steps only if it counts up. Steps are not checked, so reading disks as steps
        // would hide a wrong disk.
        let could_be_meant = |&order: &Order| order.third == Third::Disk || self.counts_up(order);
        let swapped = Order::all()
            .filter(|order| order.keeps_the_pair() && order.third == trial.reading.order.third);
        let readings = self.readings(swapped.chain(self.possible_orders().filter(could_be_meant)));
        let fitting = readings.into_iter().filter(|&reading| self.misfits(reading) == 0);
        let trials = fitting.map(|reading| Trial::new(reading, self.mentions, self.job));
        let best = trials
            .filter(|other| other.discredits(trial))
            .max_set_by_key(|other| other.playthrough.made);
        Some(self.which_order(Some(best.first()?.reading.order)))
    }

    /// Refuses a failing list whose first column was taken for the step number, when another column
    /// counts the moves, as the last does in `1 1 3 1`, `2 1 2 2`, `1 3 2 3`.
    fn steps_out_of_place(&self, trial: &Trial) -> Option<Refusal> {
        let is_guessed = self.wording.beside == Some(Beside::AfterStep);
        let is_misread = is_guessed
            && !trial.is_legal()
            && self.possible_orders().any(|order| self.counts_up(order));
        is_misread.then(|| self.which_order(None))
    }

    /// Refuses a list of numbers joined by unknown words if it fails almost at once. Such lines may be
    /// headings, like `Kapitel 3 Teil 1`, and only legal moves would show otherwise.
    fn no_sign_of_moves(&self, trial: &Trial) -> Option<Refusal> {
        let is_vague = (self.wording.naming, self.wording.join) == (Naming::Numbers, Join::Worded);
        (is_vague && !trial.is_legal() && trial.playthrough.made < FEW)
            .then(|| self.which_order(None))
    }

    fn which_order(&self, better: Option<Order>) -> Refusal {
        Refusal::WhichOrder {
            line: self.mentions[0].line,
            moves: self.mentions.len() as u64,
            better,
        }
    }

    fn possible_orders(&self) -> impl Iterator<Item = Order> {
        Order::all().filter(|order| order.keeps_the_pair() || self.has_loose_numbers())
    }

    /// Whether the list's moves have three numbers each, with nothing to say which two are rods.
    fn has_loose_numbers(&self) -> bool {
        !self.wording.is_plain() && self.wording.beside.is_some_and(|beside| beside != Beside::Disk)
    }

    /// Whether the number that is not a rod under `order` rises by one with each move.
    fn counts_up(&self, order: Order) -> bool {
        let numbers = self.mentions.iter().map(|mention| order.third_number(mention));
        let follows = |(one, next): (Option<u32>, Option<u32>)| {
            one.zip(next).is_some_and(|(one, next)| one.checked_add(1) == Some(next))
        };
        self.mentions.len() as u64 > FEW && numbers.tuple_windows().all(follows)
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

    fn rod_numberings(&self) -> Vec<[u32; 3]> {
        let Job { names, puzzle, .. } = self.job;
        match (self.wording.naming, names.and_then(RodNames::numbers), puzzle.tower_rods()) {
            (Naming::Numbers, Some(given), _) => vec![given],
            (Naming::Numbers, None, _) => vec![[1, 2, 3], [0, 1, 2]],
            (Naming::Roles, _, Some((start, goal))) => {
                vec![Rod::ALL.map(|rod| if rod == start { 0 } else { 1 + u32::from(rod == goal) })]
            }
            // A scrambled puzzle has no single start or goal rod, so names like `source` match no rod.
            (Naming::Roles, _, None) => vec![[u32::MAX; 3]],
            _ => vec![[0, 1, 2]],
        }
    }
}
