//! The ways to understand a list's numbers. Each is tried on the list's first mentions.

use itertools::{Itertools, iproduct};

use super::list::commonest;
use super::mention::{Beside, Join, Mention, Wording};
use super::tokens::Naming;
use super::{Job, Refusal};
use crate::movelist::{Playthrough, RodNames};
use crate::puzzle::{Disk, Rod};

/// A few moves can be legal by chance.
pub const FEW: u64 = 2;
/// This many are enough to tell how a list is meant.
pub const TELLING: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// The numbers of rods A, B and C.
    pub rods: [u32; 3],
    pub order: Order,
    pub disks: Numbering,
}

/// What a mention's numbers are, in the order that they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    DiskFromTo,
    StepFromTo,
    FromToDisk,
    DiskToFrom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// The smallest disk has this number, and each larger one the next.
    Up(u32),
    Down(u32),
}

/// Mentions, played by one reading.
#[derive(Clone, Debug)]
pub struct Trial {
    pub reading: Reading,
    pub playthrough: Playthrough,
    pub refusal: Option<Refusal>,
}

impl Reading {
    fn interpret(self, mention: &Mention) -> Result<(Rod, Rod, Option<Disk>), Refusal> {
        let [first, second] = mention.rods;
        let (from, to, disk) = match (self.order, mention.beside) {
            (Order::FromToDisk, Some(number)) => (number, first, Some(second)),
            (Order::StepFromTo, _) if mention.wording.beside != Some(Beside::Disk) => {
                (first, second, None)
            }
            (Order::DiskToFrom, disk) => (second, first, disk),
            (_, disk) => (first, second, disk),
        };
        let rod = |number| self.rod(number).ok_or(Refusal::FourthRod(mention.line));
        let disk =
            disk.map(|number| self.disk(number).ok_or(Refusal::NoSuchDisk(mention.line, number)));
        Ok((rod(from)?, rod(to)?, disk.transpose()?))
    }

    fn rod(self, number: u32) -> Option<Rod> {
        self.rods.iter().position(|&it| it == number).map(|at| Rod::ALL[at])
    }

    fn disk(self, number: u32) -> Option<Disk> {
        let smaller_disks = match self.disks {
            Numbering::Up(smallest) => number.checked_sub(smallest)?,
            Numbering::Down(smallest) => smallest.checked_sub(number)?,
        };
        Disk::new(u8::try_from(smaller_disks).ok()?.checked_add(1)?)
    }
}

impl Trial {
    pub fn new(reading: Reading, mentions: &[Mention], job: &Job) -> Self {
        let mut trial =
            Self { reading, playthrough: Playthrough::new(job.puzzle, job.keep), refusal: None };
        for mention in mentions {
            trial.play(mention);
            if !trial.wants_more(job) {
                break;
            }
        }
        trial.playthrough.audit();
        trial
    }

    /// By the usual reading that fits best. If another would end differently, it is refused.
    pub fn best(mentions: &[Mention], job: &Job) -> Self {
        let first = &mentions[..mentions.len().min(TELLING)];
        let wording = commonest(first);
        let misfits =
            |reading: &Reading| first.iter().filter(|it| reading.interpret(it).is_err()).count();
        let usual = usual_orders(first, &wording, job);
        let likely =
            readings(usual, first, wording.naming, job).into_iter().min_set_by_key(misfits);
        let mut unlikely = readings(unusual_orders(usual[0], &wording), first, wording.naming, job);
        unlikely.retain(|it| misfits(it) == 0);
        let disk_last = unlikely.iter().find(|it| it.order == Order::FromToDisk);
        if let Some(&only) = disk_last.filter(|_| misfits(&likely[0]) > 0) {
            return Self::new(only, mentions, job);
        }

        let mut best = Self::new(likely[0], mentions, job);
        let Playthrough { made, illegal, .. } = best.playthrough;
        let playthrough = |reading: Reading| Self::new(reading, mentions, job).playthrough;
        // `solve` numbers rods from 1, and its shortest lists use only two of them.
        let is_open = |it: &&Reading| it.rods == likely[0].rods || !best.is_solved();
        let differs = |it: &&Reading| playthrough(**it).outcome() != best.playthrough.outcome();
        let does_better = |it: &&Reading| {
            let other = playthrough(**it);
            let margin = if it.order == Order::FromToDisk { 0 } else { FEW };
            illegal.is_some() && (other.illegal.is_none() || other.made > made + margin)
        };
        let rival =
            likely[1..].iter().filter(is_open).find(differs).or(unlikely.iter().find(does_better));
        // Nothing but their legality shows that numbers among unknown words are moves.
        let is_vague = (wording.naming, wording.join) == (Naming::Numbers, Join::Worded);
        let line = mentions[0].line;
        let doubt = match rival.map(|it| it.order) {
            Some(order) if order == best.reading.order => Some(Refusal::WhichRods(line)),
            Some(order) => Some(Refusal::WhichOrder(line, Some(order))),
            None if is_vague && illegal.is_some() && made < FEW => {
                Some(Refusal::WhichOrder(line, None))
            }
            None => None,
        };
        best.refusal = best.refusal.or(doubt);
        best
    }

    /// Does nothing once a move has been illegal.
    pub fn play(&mut self, mention: &Mention) {
        match self.reading.interpret(mention) {
            Ok((from, to, disk)) => self.playthrough.play(from, to, disk, mention.line),
            Err(refusal) if self.playthrough.illegal.is_none() => self.refusal = Some(refusal),
            Err(_) => {}
        }
    }

    pub fn wants_more(&self, job: &Job) -> bool {
        let is_full = job.keep > 0 && self.playthrough.kept.len() == job.keep;
        self.refusal.is_none() && self.playthrough.illegal.is_none() && !is_full
    }

    pub fn is_solved(&self) -> bool {
        self.refusal.is_none() && self.playthrough.verdict().reaches_goal()
    }
}

/// Each order with each way to number the rods. Disks count from 0 if the first one does.
fn readings(orders: &[Order], mentions: &[Mention], naming: Naming, job: &Job) -> Vec<Reading> {
    let rods = match (naming, job.names.and_then(RodNames::numbers), job.puzzle.tower_rods()) {
        (Naming::Numbers, Some(given), _) => vec![given],
        (Naming::Numbers, None, _) => vec![[1, 2, 3], [0, 1, 2]],
        (Naming::Roles, _, Some((start, goal))) => {
            vec![Rod::ALL.map(|rod| if rod == start { 0 } else { 1 + u32::from(rod == goal) })]
        }
        // A scramble has no rods to play the roles.
        (Naming::Roles, _, None) => vec![[u32::MAX; 3]],
        _ => vec![[0, 1, 2]],
    };
    let reading = |(rods, &order)| {
        let first_disk = match order {
            Order::FromToDisk => Some(mentions[0].rods[1]),
            _ => mentions.iter().find_map(|it| it.beside),
        };
        Reading { rods, order, disks: Numbering::Up(if first_disk == Some(0) { 0 } else { 1 }) }
    };
    iproduct!(rods, orders).map(reading).collect()
}

/// Steps rise, and disks soon fall again. A short list may leave it open.
fn usual_orders(mentions: &[Mention], wording: &Wording, job: &Job) -> &'static [Order] {
    let is_unnamed =
        |it: &&Mention| matches!(it.wording.beside, Some(Beside::Bare | Beside::SetOff));
    let unnamed = mentions.iter().filter(is_unnamed).collect_vec();
    let numbers = unnamed.iter().filter_map(|it| it.beside).take(8).collect_vec();
    let rises = numbers.is_sorted_by(|one, next| one < next);
    let are_set_off = wording.beside == Some(Beside::SetOff);
    let is_too_high = |number: u32| number > job.puzzle.disk_count().get().into();
    // As in `Bewege 1 Scheibe`.
    let could_be_count = unnamed.len() == mentions.len() && numbers.iter().all_equal();
    let steps = &[Order::StepFromTo];
    let either = &[Order::DiskFromTo, Order::StepFromTo];
    match numbers[..] {
        // One wording may have steps, and another disks.
        _ if !unnamed.iter().map(|it| (&it.wording.joint, it.wording.beside)).all_equal() => either,
        [first, .., last] if numbers.is_sorted() && (last - first > 2 || is_too_high(first)) => {
            steps
        }
        [_, .., last] if rises && (is_too_high(last) || are_set_off) => steps,
        [0 | 1, _, ..] if rises => either,
        [_, _, _, _, ..] if could_be_count => steps,
        [1, _, ..] if could_be_count && wording.join == Join::Worded => either,
        _ => &[Order::DiskFromTo],
    }
}

/// Those that have to earn their place by being legal.
fn unusual_orders(usual: Order, wording: &Wording) -> &'static [Order] {
    match (wording.join, wording.naming, wording.beside, usual) {
        (Join::Directed, ..) => &[],
        (_, Naming::Numbers, Some(Beside::Bare), Order::DiskFromTo) => {
            &[Order::FromToDisk, Order::DiskToFrom]
        }
        _ => &[Order::DiskToFrom],
    }
}
