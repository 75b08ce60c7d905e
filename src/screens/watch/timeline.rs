//! Moving along the timeline: by the clock, and by the player's keys.

use std::time::Duration;

use super::Watch;
use super::blur::FASTEST_FLIGHTS;
use crate::coach::Chain;
use crate::game::Jump;
use crate::puzzle::{Move, Position, Puzzle};
use crate::widgets::{Animation, Occasion};

/// In a replay at the recorded pace, moves quicker than this are not animated.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(80);
const LONGEST_FLIGHT: Duration = Duration::from_millis(480);
/// The shortest interval between frames. At higher speeds playback jumps several moves at once, so a
/// frame costs the same at any speed.
const JUMP_FRAME: Duration = Duration::from_millis(40);
/// When looping, how long to pause on the finished tower before moving it again.
const REST_BETWEEN_LAPS: Duration = Duration::from_secs(1);

impl Watch {
    pub(super) fn play_for(&mut self, time: Duration) {
        self.announcement = self.announcement.saturating_sub(time);
        if self.playback.left() == 0 && self.looping {
            self.rested += time;
            if self.rested >= REST_BETWEEN_LAPS {
                self.solve(self.next_lap());
            }
            return;
        }
        let due = self.pace.advance(time);
        if due == 1 && self.flies_each_move() {
            let flight = (self.pace.interval() * 19 / 20).min(LONGEST_FLIGHT);
            self.animation.carry_in(self.playback.step_forward(), flight);
        } else if due > 0 {
            self.jump_ahead(due);
        }
        self.playing &= !self.is_over();
    }

    pub(super) fn until_next_move(&self) -> Duration {
        match self.playback.left() {
            0 => REST_BETWEEN_LAPS.saturating_sub(self.rested),
            _ if self.pace.interval() < JUMP_FRAME => JUMP_FRAME,
            _ => self.pace.until_next_move(),
        }
    }

    fn flies_each_move(&self) -> bool {
        let least = if self.pace.is_as_played() { SHORTEST_FLIGHT } else { FASTEST_FLIGHTS };
        self.pace.interval() >= least && self.blurred().is_none()
    }

    fn jump_ahead(&mut self, moves: u64) {
        let (before, was_blurred) = (self.shown(), self.blurred().is_some());
        self.playback.seek(self.playback.made().saturating_add(moves));
        if self.shown() != before {
            let step = self.blurred().and_then(|_| self.sharp_move_since(before));
            self.animation.carry_in(step, FASTEST_FLIGHTS);
        }
        if was_blurred && self.is_over() && self.playback.remaining().is_solved() {
            self.animation.celebrate(Occasion::Win);
        }
    }

    pub(super) fn seek(&mut self, made: u64) {
        self.playback.seek(made);
        self.calls_before_move = 0;
        self.rested = Duration::ZERO;
        self.animation = Animation::default();
        self.pace.go_to(self.playback.made());
        self.playing &= !self.is_over();
    }

    pub(super) fn pause_at(&mut self, made: u64) {
        self.playing = false;
        self.seek(made);
    }

    /// Moves along the timeline, and returns the move made if that was a single step.
    pub(super) fn jump(&mut self, jump: Jump) -> Option<Move> {
        let target = jump.target(self.playback.made(), self.playback.total());
        self.playing &= jump == Jump::Start;
        let step = match jump {
            Jump::Back => self.playback.step_back(),
            Jump::Forward => self.playback.step_forward(),
            Jump::Start | Jump::End | Jump::To(_) | Jump::Along { .. } => None,
        };
        self.seek(target);
        self.animation.carry(step);
        if jump == Jump::Start && !self.playing {
            self.go_to_first_call();
        }
        step
    }

    /// Skips to the end of the current sub-tower or, in a replay, to the next wasteful move.
    pub(super) fn skip(&mut self) {
        let made = self.playback.made();
        let total = self.playback.total();
        self.pause_at(match self.playback.recording() {
            Some(list) => list.next_slip(made as usize + 1).map_or(total, |index| index as u64),
            None => {
                let chain = Chain::of(self.playback.remaining());
                made + chain.map_or(0, |chain| chain.moves_to_finish_sub_tower())
            }
        });
    }

    /// The next puzzle when looping. It starts at this puzzle's goal, and ends with all the disks one
    /// rod to the right of where the largest is now.
    fn next_lap(&self) -> Puzzle {
        let puzzle = self.playback.puzzle();
        let disks = puzzle.disk_count();
        let start = puzzle.goal();
        let goal = Position::tower(disks, start.rod_of(disks.largest()).right());
        puzzle.starting_at(start).ending_at(goal)
    }
}
