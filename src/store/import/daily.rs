//! Imports `daily/DATE.jsonl`, the first try at each daily puzzle. The file does not name its puzzle, so
//! this has the dealer of the releases that wrote it. Change nothing that would alter a date's puzzle.

use std::ops::RangeInclusive;

use anyhow::Result;
use jiff::civil::{Date, Weekday};

use super::Import;
use super::attempts::judged;
use super::lines::fingerprint;
use crate::coach::Dice;
use crate::game::{GameKind, Record, SaveSlot};
use crate::puzzle::{DiskCount, Position, Puzzle};
use crate::solver::{distance, ways};
use crate::store::columns::insert;

/// The odds (1 in N) that a weekend puzzle's shortest solution moves the largest disk twice.
const TWISTS_ONE_IN: u64 = 3;

impl Import<'_> {
    pub(super) fn dailies(&mut self) -> Result<()> {
        for (date, name) in self.list("daily")? {
            let Ok(day) = name.parse() else { continue };
            let slot = SaveSlot { puzzle: old_deal(day), kind: GameKind::Daily(day) };
            let Some(game) = self.single_game(&format!("daily/{name}"), slot)? else { continue };
            // This is no try. It notes an early look at a puzzle that its day no longer deals.
            if game.meta().assisted && !game.has_started() {
                continue;
            }
            let (id, record) = (fingerprint(&name, &[]), game.record(date));
            let figures = if record.is_won() { judged(record.figures) } else { record.figures };
            insert(self.db, &Record { id, figures, ..record }, &game)?;
        }
        Ok(())
    }
}

struct Level {
    disks: DiskCount,
    shortest: RangeInclusive<u64>,
    scrambles_goal: bool,
}

impl Level {
    fn of(weekday: Weekday) -> Self {
        let (disks, shortest) = match weekday {
            Weekday::Monday => (4, 8..=15),
            Weekday::Tuesday => (5, 16..=23),
            Weekday::Wednesday => (5, 24..=31),
            Weekday::Thursday => (6, 32..=39),
            Weekday::Friday => (6, 40..=47),
            Weekday::Saturday => (6, 44..=60),
            Weekday::Sunday => (7, 61..=80),
        };
        let scrambles_goal = matches!(weekday, Weekday::Saturday | Weekday::Sunday);
        Self { disks: DiskCount::clamped(disks), shortest, scrambles_goal }
    }
}

fn old_deal(date: Date) -> Puzzle {
    let Level { disks, shortest, scrambles_goal } = Level::of(date.weekday());
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut dice = Dice::new(digits.cast_unsigned());
    let has_twist = scrambles_goal && dice.roll().is_multiple_of(TWISTS_ONE_IN);

    let suits = |puzzle: &Puzzle| {
        ways(*puzzle)
            .first()
            .is_some_and(|lead| lead.disk == disks.largest() && lead.is_round == has_twist)
            && shortest.contains(&distance(*puzzle))
    };
    loop {
        let start = dice.scramble(disks);
        let goal =
            if scrambles_goal { dice.scramble(disks) } else { Position::tower(disks, dice.rod()) };
        if let Some(puzzle) = Puzzle::new(start, goal).filter(suits) {
            return puzzle;
        }
    }
}
