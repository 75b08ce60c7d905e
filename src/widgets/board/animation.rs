//! The board's animations. A move takes effect at once, and the flying disk only illustrates it.

use std::time::Duration;

use crate::puzzle::{Disk, Move, Rod};

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// How long a disk takes to go straight up, straight down, or sideways to another rod.
const HOP: Duration = Duration::from_millis(80);
const CARRY: Duration = Duration::from_millis(200);
/// The duration of an illegal move's flight, long enough for the player to see the disk turn back.
const REFUSAL: Duration = Duration::from_millis(440);

/// The board's running animations. At most one disk flies at a time: a new flight ends the previous one
/// at once, so none ever queue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Animation {
    flight: Option<Flight>,
    celebration: Option<Celebration>,
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub disk: Disk,
    pub from: Waypoint,
    /// For an illegal move, the rod whose top disk this disk bumps into before turning back.
    pub refused_by: Option<Rod>,
    pub to: Waypoint,
    pub timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waypoint {
    On(Rod),
    Above(Rod),
    /// In the air, following the mouse pointer, which is at this column of the window.
    Pointer(u16),
}

#[derive(Clone, Copy, Debug)]
pub struct Celebration {
    pub occasion: Occasion,
    pub timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Win,
    /// A perfect game, or a new personal best.
    FineWin,
    /// Finishing a chapter of the puzzle ladder, or the whole ladder.
    Feat,
}

#[derive(Clone, Copy, Debug)]
pub struct Timer {
    elapsed: Duration,
    duration: Duration,
}

impl Animation {
    pub fn flight(self) -> Option<Flight> {
        self.flight
    }

    pub fn celebration(self) -> Option<Celebration> {
        self.celebration
    }

    /// Whether a disk is lifted, and waiting to be put down.
    pub fn is_holding(self) -> bool {
        self.flight.is_some_and(|flight| !matches!(flight.to, Waypoint::On(_)))
    }

    pub fn is_moving(self) -> bool {
        self.celebration.is_some() || self.flight.is_some_and(|flight| !flight.timer.is_over())
    }

    pub fn lift(&mut self, disk: Disk, rod: Rod) {
        self.flight = Some(Flight::new(disk, Waypoint::On(rod), Waypoint::Above(rod), HOP));
    }

    pub fn hover(&mut self, rod: Rod) {
        self.flight = self.flight.map(|flight| flight.onward(Waypoint::Above(rod), HOP));
    }

    /// Keeps the lifted disk at the mouse, without lagging behind it.
    pub fn follow(&mut self, column: u16) {
        self.flight = self.flight.map(|flight| Flight { to: Waypoint::Pointer(column), ..flight });
    }

    pub fn land(&mut self, rod: Rod) {
        self.flight = self.flight.map(|flight| {
            let is_above = flight.to == Waypoint::Above(rod);
            flight.onward(Waypoint::On(rod), if is_above { HOP } else { CARRY })
        });
    }

    /// Animates an illegal move: the lifted disk bumps into the top of `rod`, and returns to `home`.
    pub fn refuse(&mut self, rod: Rod, home: Rod) {
        self.flight = self.flight.map(|flight| Flight {
            refused_by: Some(rod),
            ..flight.onward(Waypoint::On(home), REFUSAL)
        });
    }

    /// Animates a whole move from rod to rod. If `step` is `None`, ends any flight instead.
    pub fn carry(&mut self, step: Option<Move>) {
        self.carry_in(step, HOP + CARRY);
    }

    pub fn carry_in(&mut self, step: Option<Move>, duration: Duration) {
        self.flight = step.map(|Move { disk, from, to }| {
            Flight::new(disk, Waypoint::On(from), Waypoint::On(to), duration)
        });
    }

    /// Starts a celebration, which waits until the disk in flight has landed.
    pub fn celebrate(&mut self, occasion: Occasion) {
        let timer = Timer::new(Duration::from_millis(match occasion {
            Occasion::Win => 900,
            Occasion::FineWin => 1300,
            Occasion::Feat => 2600,
        }));
        self.celebration = Some(Celebration { occasion, timer });
    }

    pub fn stop_celebrating(&mut self) {
        self.celebration = None;
    }

    pub fn advance(&mut self, time: Duration) {
        let after_landing = self.flight.as_mut().map_or(time, |flight| flight.timer.advance(time));
        // End a finished flight only if it landed on a rod. A lifted disk stays in the air.
        self.flight
            .take_if(|flight| flight.timer.is_over() && matches!(flight.to, Waypoint::On(_)));
        if let Some(celebration) = &mut self.celebration {
            celebration.timer.advance(after_landing);
        }
        self.celebration.take_if(|celebration| celebration.timer.is_over());
    }
}

impl Flight {
    fn new(disk: Disk, from: Waypoint, to: Waypoint, duration: Duration) -> Self {
        Self { disk, from, refused_by: None, to, timer: Timer::new(duration) }
    }

    fn onward(self, to: Waypoint, duration: Duration) -> Self {
        let from = if self.timer.progress() < 0.5 { self.from } else { self.to };
        Self::new(self.disk, from, to, duration)
    }
}

impl Timer {
    fn new(duration: Duration) -> Self {
        Self { elapsed: Duration::ZERO, duration }
    }

    /// The share of the duration that has passed, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.elapsed.div_duration_f32(self.duration)
    }

    fn is_over(self) -> bool {
        self.elapsed == self.duration
    }

    /// Advances the timer, and returns whatever part of `time` is left over after its end.
    fn advance(&mut self, time: Duration) -> Duration {
        let used = time.min(self.duration - self.elapsed);
        self.elapsed += used;
        time - used
    }
}
