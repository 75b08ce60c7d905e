//! One way to understand a list's numbers. A list is replayed under every reading that fits it.

use super::clause::{Clause, End, Extra};
use super::{Replay, RodNames};
use crate::puzzle::{Disk, Rod};

#[derive(Clone, Debug)]
pub struct Reading {
    pub replay: Replay,
    /// The number of rod A. Each choice is made when a move first needs it.
    pub first_rod: Option<u64>,
    pub extras: Option<Extras>,
    /// The number of the smallest disk, taken from the first disk named.
    first_disk: Option<u64>,
    last_step: Option<u64>,
    steps_are_labels: bool,
}

/// What a clause says under one reading.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub from: Rod,
    pub to: Rod,
    pub disk: Option<Disk>,
    pub step: Option<u64>,
}

/// What the unexplained numbers beside the moves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extras {
    Disks,
    Steps,
    /// Three bare numbers are from, to and disk, rather than disk, from and to.
    DisksLast,
}

/// Why a reading cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    Rod,
    Disk(u64),
    Step(u64),
}

impl Reading {
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            first_rod: None,
            extras: None,
            first_disk: None,
            last_step: None,
            steps_are_labels: false,
        }
    }

    pub fn is_settled_for(&self, clause: &Clause, names: Option<&RodNames>) -> bool {
        let needs_rods = matches!(clause.from, End::Number(_)) && names.is_none();
        (self.first_rod.is_some() || !needs_rods)
            && (self.extras.is_some() || clause.extra.is_none())
    }

    /// This reading with each way of making the choices that `clause` calls for, likeliest first.
    pub fn branches(&self, clause: &Clause, names: Option<&RodNames>) -> Vec<Self> {
        let first_rods = match (self.first_rod, clause.from, names) {
            (None, End::Number(_), None) => vec![Some(1), Some(0)],
            _ => vec![self.first_rod],
        };
        let extras = match (self.extras, clause.extra) {
            (None, Some(_)) if clause.disk.is_some() => vec![Some(Extras::Steps)],
            (None, Some(Extra { labels: false, .. })) if clause.bare => {
                [Extras::Disks, Extras::Steps, Extras::DisksLast].map(Some).into()
            }
            (None, Some(_)) => vec![Some(Extras::Disks), Some(Extras::Steps)],
            _ => vec![self.extras],
        };
        let branch = |first_rod| {
            extras.iter().map(move |&extras| Self { first_rod, extras, ..self.clone() })
        };
        first_rods.into_iter().flat_map(branch).collect()
    }

    pub fn interpret(
        &mut self,
        clause: &Clause,
        names: Option<&RodNames>,
    ) -> Result<Meaning, Misfit> {
        let (Clause { mut from, mut to, mut disk, .. }, mut step) = (*clause, None);
        match (self.extras, clause.extra, to) {
            (Some(Extras::Steps), Some(extra), _) => {
                (step, self.steps_are_labels) = (Some(extra.number), extra.labels)
            }
            (Some(Extras::DisksLast), Some(first), End::Number(last)) => {
                (from, to, disk) = (End::Number(first.number), from, Some(last));
            }
            (_, Some(extra), _) => disk = disk.or(Some(extra.number)),
            (_, None, _) => {}
        }
        let (from, to) = (self.rod(from, names)?, self.rod(to, names)?);
        Ok(Meaning { from, to, disk: disk.map(|number| self.disk(number)).transpose()?, step })
    }

    /// Changes nothing if the step number is out of turn.
    pub fn play(&mut self, meaning: Meaning, line: u64) -> Result<(), Misfit> {
        if let Some(step) = meaning.step {
            if self.last_step.map_or(step > 1, |last| step != last + 1) {
                return Err(Misfit::Step(step));
            }
            self.last_step = Some(step);
        }
        self.replay.play(meaning.from, meaning.to, meaning.disk, line);
        Ok(())
    }

    /// Whether its extras, which count up, are plainly steps and not disks.
    pub fn counts_steps(&self) -> bool {
        let disks = u64::from(self.replay.puzzle.disk_count().get());
        self.last_step.is_some_and(|last| self.steps_are_labels || last > disks)
    }

    pub fn describe(&self) -> impl Iterator<Item = &'static str> {
        let extras = self.extras.map(|extras| match extras {
            Extras::Disks => "the other number as the disk",
            Extras::Steps => "with step numbers",
            Extras::DisksLast => "the last number as the disk",
        });
        extras.into_iter().chain((self.first_disk == Some(0)).then_some("disks counted from 0"))
    }

    fn rod(&self, end: End, names: Option<&RodNames>) -> Result<Rod, Misfit> {
        let rod = match (end, names, self.first_rod) {
            (End::Rod(rod), ..) => Some(rod),
            (End::Number(number), Some(names), _) => {
                Rod::ALL.into_iter().find(|&rod| names.of(rod).parse() == Ok(number))
            }
            (End::Number(number @ ..=3), None, Some(first)) => {
                Rod::ALL.get(number.wrapping_sub(first) as usize).copied()
            }
            _ => None,
        };
        rod.ok_or(Misfit::Rod)
    }

    fn disk(&mut self, number: u64) -> Result<Disk, Misfit> {
        let first = *self.first_disk.get_or_insert(number.min(1));
        let from_one = u8::try_from(number.saturating_add(1 - first)).ok();
        from_one.and_then(Disk::new).ok_or(Misfit::Disk(number))
    }
}
