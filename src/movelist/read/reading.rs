//! The ways to understand a list's numbers. Each is tried on the list's first records.

use super::record::{Beside, Link, Record, Wording};
use super::tokens::Naming;
use super::{Job, Refusal};
use crate::movelist::Replay;
use crate::puzzle::{Disk, Rod};

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// The numbers of rods A, B and C.
    pub rods: [u32; 3],
    pub order: Order,
    pub disks: Numbering,
}

/// What a record's numbers are, in the order that they are written.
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

/// Records, played by one reading.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub reading: Reading,
    pub replay: Replay,
    pub refusal: Option<Refusal>,
    misfits: usize,
}

impl Reading {
    fn interpret(self, record: &Record) -> Result<(Rod, Rod, Option<Disk>), Refusal> {
        let [first, second] = record.rods;
        let (from, to, disk) = match (self.order, record.beside) {
            (Order::FromToDisk, Some((number, _))) => (number, first, Some(second)),
            (Order::StepFromTo, Some((_, Beside::Bare | Beside::SetOff))) => (first, second, None),
            (Order::DiskToFrom, beside) => (second, first, beside.map(|(number, _)| number)),
            (_, beside) => (first, second, beside.map(|(number, _)| number)),
        };
        let rod = |number| {
            self.rods
                .iter()
                .position(|&it| it == number)
                .map(|at| Rod::ALL[at])
                .ok_or(Refusal::FourthRod(record.line))
        };
        let disk = disk.map(|number| {
            let larger = match self.disks {
                Numbering::Up(smallest) => number.checked_sub(smallest),
                Numbering::Down(smallest) => smallest.checked_sub(number),
            };
            larger
                .and_then(|it| Disk::new(u8::try_from(it).ok()?.checked_add(1)?))
                .ok_or(Refusal::NoSuchDisk(record.line, number))
        });
        Ok((rod(from)?, rod(to)?, disk.transpose()?))
    }
}

impl Attempt {
    pub fn new(reading: Reading, records: &[Record], job: &Job) -> Self {
        let mut attempt =
            Self { reading, replay: Replay::new(job.puzzle, job.keep), refusal: None, misfits: 0 };
        records.iter().for_each(|record| attempt.play(record));
        attempt.replay.audit();
        attempt
    }

    /// The usual reading that fits best. If another would end differently, it is refused.
    pub fn best(records: &[Record], wording: &Wording, job: &Job) -> Self {
        let (usual, unusual) = orders(records, wording, job);
        let attempts = |orders: &[Order]| -> Vec<Self> {
            let reading = |rods, order| {
                let first_disk = if order == Order::FromToDisk {
                    Some(records[0].rods[1])
                } else {
                    records.iter().find_map(|it| Some(it.beside?.0))
                };
                Reading { rods, order, disks: Numbering::Up(first_disk.unwrap_or(1).min(1)) }
            };
            let readings = rod_numbers(wording.naming, job)
                .into_iter()
                .flat_map(|rods| orders.iter().map(move |&order| reading(rods, order)));
            readings.map(|reading| Self::new(reading, records, job)).collect()
        };
        let mut likely = attempts(&usual);
        let unlikely =
            attempts(&unusual).into_iter().filter(|it| it.misfits == 0).collect::<Vec<_>>();
        let fewest = likely.iter().map(|it| it.misfits).min().unwrap_or(0);
        likely.retain(|it| it.misfits == fewest);
        if let Some(only) =
            unlikely.iter().find(|it| fewest > 0 && it.reading.order == Order::FromToDisk)
        {
            return only.clone();
        }
        // `solve` numbers rods from 1, and its shortest lists use only two of them.
        if likely[0].replay.verdict().reaches_goal() {
            let rods = likely[0].reading.rods;
            likely.retain(|it| it.reading.rods == rods);
        }

        let mut best = likely.remove(0);
        let (Replay { made, illegal, .. }, line) = (&best.replay, records[0].line);
        let differs = |it: &&Self| it.replay.outcome() != best.replay.outcome();
        let does_better = |it: &&Self| {
            illegal.is_some() && (it.replay.illegal.is_none() || it.replay.made > *made + 2)
        };
        let doubt = match likely.iter().find(differs).or(unlikely.iter().find(does_better)) {
            Some(rival) if rival.reading.order == best.reading.order => {
                Some(Refusal::WhichRods(line))
            }
            Some(rival) => Some(Refusal::WhichOrder(line, Some(rival.reading.order))),
            // Nothing but their legality shows that numbers among unknown words are moves.
            None => (illegal.is_some()
                && *made < 2
                && (wording.naming, wording.link) == (Naming::Numbers, Link::Worded))
                .then_some(Refusal::WhichOrder(line, None)),
        };
        best.refusal = best.refusal.or(doubt);
        best
    }

    /// How many of `records` would be legal next, whichever disks they name.
    pub fn would_take(&self, records: &[Record]) -> u64 {
        let mut position = self.replay.position;
        let is_legal = |record: &&Record| {
            self.reading
                .interpret(record)
                .is_ok_and(|(from, to, _)| position.play(from, to).is_ok())
        };
        records.iter().filter(|_| self.replay.illegal.is_none()).take_while(is_legal).count() as u64
    }

    pub fn play(&mut self, record: &Record) {
        match self.reading.interpret(record) {
            Ok((from, to, disk)) if self.misfits == 0 => {
                self.replay.play(from, to, disk, record.line)
            }
            Ok(_) => {}
            Err(refusal) => {
                self.misfits += 1;
                if self.replay.illegal.is_none() {
                    self.refusal.get_or_insert(refusal);
                }
            }
        }
    }
}

fn rod_numbers(naming: Naming, job: &Job) -> Vec<[u32; 3]> {
    match (naming, job.names.and_then(|names| names.numbers()), job.puzzle.tower_rods()) {
        (Naming::Numbers, Some(given), _) => vec![given],
        (Naming::Numbers, None, _) => vec![[1, 2, 3], [0, 1, 2]],
        (Naming::Roles, _, Some((start, goal))) => {
            vec![Rod::ALL.map(|rod| if rod == start { 0 } else { 1 + u32::from(rod == goal) })]
        }
        // A scramble has no rods to play the roles.
        (Naming::Roles, _, None) => vec![[u32::MAX; 3]],
        _ => vec![[0, 1, 2]],
    }
}

/// The usual orders, and those that have to earn their place by being legal.
fn orders(records: &[Record], wording: &Wording, job: &Job) -> (Vec<Order>, Vec<Order>) {
    let unnamed =
        records.iter().take(8).filter_map(|it| it.beside.filter(|(_, kind)| *kind != Beside::Disk));
    let (numbers, kinds): (Vec<u32>, Vec<Beside>) = unnamed.unzip();
    let (disks, is_rising) =
        (job.puzzle.disk_count().get().into(), numbers.is_sorted_by(|one, next| one < next));
    let usual = match numbers[..] {
        // Only a label has it, as in `Result for 3: (1, 3), (1, 2)`.
        [_] if records.len() > 1 && records[0].beside.is_some() => vec![Order::StepFromTo],
        [first, .., last] if numbers.is_sorted() && (last - first >= 3 || first > 64) => {
            vec![Order::StepFromTo]
        }
        [_, .., last] if is_rising && (last > disks || kinds[0] == Beside::SetOff) => {
            vec![Order::StepFromTo]
        }
        [first, _, _, .., last]
            if first == last && numbers.is_sorted() && !wording.lead.is_empty() =>
        {
            vec![Order::StepFromTo]
        }
        [1, 1] | [1, 1, 1] if !wording.lead.is_empty() => {
            vec![Order::DiskFromTo, Order::StepFromTo]
        }
        [..=1, _, ..] if is_rising => vec![Order::DiskFromTo, Order::StepFromTo],
        _ => vec![Order::DiskFromTo],
    };
    let is_free = wording.link < Link::Directed;
    let has_three = wording.naming == Naming::Numbers
        && kinds.first() == Some(&Beside::Bare)
        && usual[0] == Order::DiskFromTo;
    let unusual =
        [(is_free && has_three).then_some(Order::FromToDisk), is_free.then_some(Order::DiskToFrom)];
    (usual, unusual.into_iter().flatten().collect())
}
