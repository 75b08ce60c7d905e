//! What the board shows. A move counts at once; the disk in flight only follows it.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::coach::Goals;
use crate::puzzle::{Disk, Move, Position, Puzzle, Rod};

const LIFT: Duration = Duration::from_millis(80);
const CARRY: Duration = Duration::from_millis(200);

/// Everything that the board widget draws.
#[derive(Clone, Debug)]
pub struct Scene {
    pub position: Position,
    pub goal: Position,
    pub flight: Option<Flight>,
    /// The rod that the arrow keys are on.
    pub cursor: Option<Rod>,
    pub marked: Option<RangeInclusive<Disk>>,
    /// Where a hint says to drop the marked disk.
    pub target: Option<Rod>,
}

impl Scene {
    pub fn still(position: Position, goal: Position) -> Self {
        Self { position, goal, flight: None, cursor: None, marked: None, target: None }
    }

    /// Marks the sub-tower that the next move helps to build.
    pub(super) fn with_sub_tower(self) -> Self {
        let goals = Puzzle::new(self.position, self.goal).and_then(Goals::of);
        let sub = goals.and_then(|goals| goals.sub_tower());
        let marked = sub.map(|sub| Disk::SMALLEST..=sub.disks.largest());
        Self { marked, ..self }
    }
}

/// Where a flight starts or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waypoint {
    On(Rod),
    Above(Rod),
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub disk: Disk,
    pub from: Waypoint,
    pub to: Waypoint,
    elapsed: Duration,
    duration: Duration,
}

impl Flight {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.elapsed.div_duration_f32(self.duration)
    }
}

/// At most one disk flies at a time. A new flight lands the last at once, so none ever queue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Animation(Option<Flight>);

impl Animation {
    pub fn flight(self) -> Option<Flight> {
        self.0
    }

    pub fn fly(&mut self, disk: Disk, from: Waypoint, to: Waypoint) {
        let duration = match (from, to) {
            (Waypoint::On(a), Waypoint::Above(b)) | (Waypoint::Above(a), Waypoint::On(b))
                if a == b =>
            {
                LIFT
            }
            (Waypoint::Above(_), Waypoint::Above(_)) => LIFT,
            _ => CARRY,
        };
        self.0 = Some(Flight { disk, from, to, elapsed: Duration::ZERO, duration });
    }

    /// Shows a whole move, or stops showing any.
    pub fn carry(&mut self, step: Option<Move>) {
        self.carry_in(step, CARRY);
    }

    pub fn carry_in(&mut self, step: Option<Move>, duration: Duration) {
        self.0 = step.map(|Move { disk, from, to }| Flight {
            disk,
            from: Waypoint::On(from),
            to: Waypoint::On(to),
            elapsed: Duration::ZERO,
            duration,
        });
    }

    pub fn advance(&mut self, time: Duration) {
        if let Some(flight) = &mut self.0 {
            flight.elapsed = flight.elapsed.saturating_add(time).min(flight.duration);
        }
        // A disk in the hand stays in the air.
        self.0.take_if(|flight| {
            flight.elapsed == flight.duration && matches!(flight.to, Waypoint::On(_))
        });
    }

    /// A larger window has larger disks, and so gets fewer frames: a move should send only a few
    /// kilobytes, to play well over SSH.
    pub fn next_frame(self, (columns, rows): (u16, u16)) -> Option<Duration> {
        let flight = self.0.filter(|flight| flight.elapsed < flight.duration)?;
        let frames = (560 / (u32::from(columns) * u32::from(rows)).isqrt().max(1)).clamp(5, 13);
        Some(flight.duration.max(CARRY) / frames)
    }
}
