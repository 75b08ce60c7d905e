//! Autoplay at high speed. A picture that changes more than three times a second would flash, so the
//! board is updated only once per batch of moves (a stride), and the small disks that move in between
//! are blurred.

use std::time::Duration;

use itertools::Itertools;

use super::Watch;
use crate::coach::{Chain, Explanation};
use crate::puzzle::{DiskCount, Move, Position};
use crate::solver::Transfer;

/// The shortest interval between animated moves. Any shorter, and the flying disks would flash.
pub(super) const FASTEST_FLIGHTS: Duration = Duration::from_millis(333);
/// Disks are blurred when moves come faster than this. Between this and `FASTEST_FLIGHTS`, they are
/// drawn sharp but move without animation.
const FASTEST_SHARP_MOVES: Duration = Duration::from_millis(100);

impl Watch {
    pub fn is_too_fast(&self) -> bool {
        self.playing && self.pace.moves_in(FASTEST_SHARP_MOVES) > 1
    }

    /// The explanation to draw. `OddAndEven` is about disk 1, so it is hidden at high speed, when that
    /// disk is blurred. It is also hidden during the celebration, to give the board room.
    pub fn explanation_in_view(&self) -> Option<Explanation> {
        let is_showing_off = self.is_too_fast() || self.animation.celebration().is_some();
        self.explanation.filter(|&shown| shown != Explanation::OddAndEven || !is_showing_off)
    }

    /// How many of the smallest disks are blurred, so that the others move at most once in
    /// `FASTEST_FLIGHTS`. `None` if there is no blur.
    pub fn blurred(&self) -> Option<DiskCount> {
        Some(self.blur()?.0.min(self.playback.puzzle().disk_count()))
    }

    /// How many moves pass between updates of the board: 1 unless disks are blurred. During a tower
    /// transfer, at most one move in each stride is by an unblurred disk.
    pub(super) fn stride(&self) -> u64 {
        self.blur().map_or(1, |(_, stride)| stride)
    }

    fn blur(&self) -> Option<(DiskCount, u64)> {
        if !self.is_too_fast() || self.playback.left() == 0 {
            return None;
        }
        let (rules, least) = (self.playback.puzzle().rules(), self.pace.moves_in(FASTEST_FLIGHTS));
        let with_stride = |disks| (disks, Transfer::fewest_moves(disks, rules).saturating_add(1));
        let mut strides = DiskCount::MAX.iter().map(|disk| with_stride(disk.and_smaller()));
        strides.find(|&(_, stride)| stride >= least)
    }

    pub(super) fn shown(&self) -> Position {
        self.playback.position_after(self.stride_start())
    }

    /// The index of the move that the caption and explanation describe: normally the next move. During
    /// a blur, it is the next move of an unblurred disk or, if none is left, the stride's last move.
    pub fn moves_before_topic(&self) -> u64 {
        let (made, stride_end) =
            (self.playback.made(), self.stride_start().saturating_add(self.stride() - 1));
        let until_sharp =
            |blurred| Chain::of(self.playback.remaining())?.moves_before_one_above(blurred);
        let topic = self
            .blurred()
            .and_then(until_sharp)
            .map_or(stride_end, |wait| made.saturating_add(wait));
        topic.min(self.playback.total().saturating_sub(1)).max(made)
    }

    /// The move from `before` to the position shown, if exactly one unblurred disk has changed rod.
    pub(super) fn sharp_move_since(&self, before: Position) -> Option<Move> {
        let (now, blurred) = (self.shown(), self.blurred());
        let sharp = now.disk_count().iter().filter(|disk| Some(disk.and_smaller()) > blurred);
        let moves =
            sharp.map(|disk| Move { disk, from: before.rod_of(disk), to: now.rod_of(disk) });
        moves.filter(|step| step.from != step.to).exactly_one().ok()
    }

    fn stride_start(&self) -> u64 {
        self.playback.made() / self.stride() * self.stride()
    }
}
