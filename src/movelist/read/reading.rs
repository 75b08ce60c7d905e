//! The ways to understand a list's numbers. Each is tried on the list's first mentions.

use super::mention::{Beside, Bond, Mention, Wording};
use super::tokens::Naming;
use super::{Job, Refusal};
use crate::movelist::Replay;
use crate::puzzle::{Disk, Rod};

/// A few moves can be legal by chance.
pub const FEW: u64 = 2;
/// This many mentions are enough to tell steps from disks.
const TELLING: usize = 8;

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
    pub replay: Replay,
    pub refusal: Option<Refusal>,
    /// How many name a rod or a disk that this reading does not have.
    misfits: usize,
}

impl Reading {
    fn interpret(self, mention: &Mention) -> Result<(Rod, Rod, Option<Disk>), Refusal> {
        let [first, second] = mention.rods;
        let (from, to, disk) = match (self.order, mention.beside) {
            (Order::FromToDisk, Some((number, _))) => (number, first, Some(second)),
            (Order::StepFromTo, Some((_, Beside::Bare | Beside::SetOff))) => (first, second, None),
            (Order::DiskToFrom, beside) => (second, first, beside.map(|(number, _)| number)),
            (_, beside) => (first, second, beside.map(|(number, _)| number)),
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
            Self { reading, replay: Replay::new(job.puzzle, job.keep), refusal: None, misfits: 0 };
        mentions.iter().for_each(|mention| trial.play(mention));
        trial.replay.audit();
        trial
    }

    /// The usual reading that fits best. If another would end differently, it is refused.
    pub fn best(mentions: &[Mention], wording: &Wording, job: &Job) -> Self {
        let usual = usual_orders(mentions, wording, job);
        let mut likely = Self::all(&usual, mentions, wording, job);
        let fewest = likely.iter().map(|it| it.misfits).min().unwrap_or(0);
        likely.retain(|it| it.misfits == fewest);
        let mut unlikely =
            Self::all(&unusual_orders(usual[0], mentions, wording), mentions, wording, job);
        unlikely.retain(|it| it.misfits == 0);
        let disk_last = unlikely.iter().find(|it| it.reading.order == Order::FromToDisk);
        if let Some(only) = disk_last.filter(|_| fewest > 0) {
            return only.clone();
        }

        let mut best = likely.remove(0);
        // `solve` numbers rods from 1, and its shortest lists use only two of them.
        if best.replay.verdict().reaches_goal() {
            likely.retain(|it| it.reading.rods == best.reading.rods);
        }
        let Replay { made, illegal, .. } = best.replay;
        let differs = |it: &&Self| it.replay.outcome() != best.replay.outcome();
        let does_better = |it: &&Self| {
            illegal.is_some() && (it.replay.illegal.is_none() || it.replay.made > made + FEW)
        };
        let rival = likely.iter().find(differs).or(unlikely.iter().find(does_better));
        // Nothing but their legality shows that numbers among unknown words are moves.
        let is_vague = (wording.naming, wording.bond) == (Naming::Numbers, Bond::Worded);
        let line = mentions[0].line;
        let doubt = match rival.map(|it| it.reading.order) {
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

    /// Each order with each way to number the rods. Disks count from 0 if the first one does.
    fn all(orders: &[Order], mentions: &[Mention], wording: &Wording, job: &Job) -> Vec<Self> {
        let mut trials = Vec::new();
        for rods in rod_numbers(wording.naming, job) {
            for &order in orders {
                let first_disk = match order {
                    Order::FromToDisk => Some(mentions[0].rods[1]),
                    _ => mentions.iter().find_map(|it| it.beside).map(|(number, _)| number),
                };
                let disks = Numbering::Up(if first_disk == Some(0) { 0 } else { 1 });
                trials.push(Self::new(Reading { rods, order, disks }, mentions, job));
            }
        }
        trials
    }

    /// How many of `mentions` would be legal next, whichever disks they name.
    pub fn would_take(&self, mentions: &[Mention]) -> u64 {
        let mut position = self.replay.position;
        let is_legal = |mention: &&Mention| {
            self.reading
                .interpret(mention)
                .is_ok_and(|(from, to, _)| position.play(from, to).is_ok())
        };
        mentions.iter().filter(|_| self.replay.illegal.is_none()).take_while(is_legal).count()
            as u64
    }

    pub fn play(&mut self, mention: &Mention) {
        match self.reading.interpret(mention) {
            Ok((from, to, disk)) if self.misfits == 0 => {
                self.replay.play(from, to, disk, mention.line)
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
    match (naming, job.numbered_rods(), job.puzzle.tower_rods()) {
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

/// The first few numbers that could be disks or steps.
fn unnamed_numbers(mentions: &[Mention]) -> impl Iterator<Item = (u32, Beside)> {
    mentions
        .iter()
        .take(TELLING)
        .filter_map(|it| it.beside)
        .filter(|(_, kind)| *kind != Beside::Disk)
}

/// Steps rise, and disks soon fall again. A short list may leave it open.
fn usual_orders(mentions: &[Mention], wording: &Wording, job: &Job) -> Vec<Order> {
    let (numbers, kinds): (Vec<u32>, Vec<Beside>) = unnamed_numbers(mentions).unzip();
    let disks = u32::from(job.puzzle.disk_count().get());
    let never_falls = numbers.is_sorted();
    let always_rises = numbers.is_sorted_by(|one, next| one < next);
    let is_labelled = !wording.lead.is_empty();
    let could_count = is_labelled && !mentions.iter().take(TELLING).any(Mention::names_disk);
    let (steps, either) = (vec![Order::StepFromTo], vec![Order::DiskFromTo, Order::StepFromTo]);
    match numbers[..] {
        // Only a label has it, as in `Result for 3: (1, 3), (1, 2)`.
        [_] if mentions.len() > 1 && mentions[0].beside.is_some() => steps,
        [first, .., last] if never_falls && (last - first > 2 || first > 64) => steps,
        [_, .., last] if always_rises && (last > disks || kinds[0] == Beside::SetOff) => steps,
        // A count, as in `Bewege 1 Scheibe`.
        [first, _, _, .., last] if never_falls && first == last && could_count => steps,
        [1, 1] | [1, 1, 1] if is_labelled => either,
        [0 | 1, _, ..] if always_rises => either,
        _ => vec![Order::DiskFromTo],
    }
}

/// Those that have to earn their place by being legal.
fn unusual_orders(usual: Order, mentions: &[Mention], wording: &Wording) -> Vec<Order> {
    let has_bare_number = matches!(unnamed_numbers(mentions).next(), Some((_, Beside::Bare)));
    match (wording.bond, wording.naming, usual) {
        (Bond::Directed, ..) => Vec::new(),
        (_, Naming::Numbers, Order::DiskFromTo) if has_bare_number => {
            vec![Order::FromToDisk, Order::DiskToFrom]
        }
        _ => vec![Order::DiskToFrom],
    }
}
