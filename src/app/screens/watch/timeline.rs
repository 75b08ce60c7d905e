//! Moving along the timeline: by the clock, and by the player's keys.

use std::time::Duration;

use super::Watch;
use crate::app::Jump;
use crate::coach::Chain;
use crate::puzzle::{Move, Position, Puzzle};

/// Moves that come faster than this are not animated.
const FASTEST_FLIGHT: Duration = Duration::from_millis(80);
const SLOWEST_FLIGHT: Duration = Duration::from_millis(480);
/// Faster than one move a frame, the cursor jumps, so a frame costs the same at any speed.
const JUMP_FRAME: Duration = Duration::from_millis(40);

impl Watch {
    pub(super) fn play_for(&mut self, time: Duration) {
        self.announcement = self.announcement.saturating_sub(time);
        let due = self.pace.advance(time);
        let flight = (self.pace.interval() * 19 / 20).min(SLOWEST_FLIGHT);
        if due > 0 && self.playback.left() == 0 && self.looping {
            // This takes the time of one move, for which the tower stands whole.
            self.load(self.next_lap());
        } else if due == 1 && flight >= FASTEST_FLIGHT {
            self.animation.carry_in(self.playback.step_forward(), flight);
        } else if due > 0 {
            self.playback.seek(self.playback.made().saturating_add(due));
            self.animation.carry(None);
        }
        self.playing &= !self.is_over();
    }

    pub(super) fn until_next_move(&self) -> Duration {
        let jumps = self.pace.interval() < JUMP_FRAME;
        if jumps { JUMP_FRAME } else { self.pace.until_next_move() }
    }

    pub(super) fn seek(&mut self, made: u64) {
        self.playback.seek(made);
        self.calls_before_move = 0;
        self.animation.carry(None);
        self.pace.go_to(self.playback.made());
        self.playing &= !self.is_over();
    }

    pub(super) fn pause_at(&mut self, made: u64) {
        self.playing = false;
        self.seek(made);
    }

    /// Returns the move, if it was a single step.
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

    /// A solution skips to the end of the sub-tower, and a list to its next wasteful move.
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

    /// From the goal to a tower on the rod after its largest disk's.
    fn next_lap(&self) -> Puzzle {
        let puzzle = self.playback.puzzle();
        let disks = puzzle.disk_count();
        let start = puzzle.goal();
        let goal = Position::tower(disks, start.rod_of(disks.largest()).right());
        Puzzle::new(start, goal).unwrap_or(puzzle)
    }
}
