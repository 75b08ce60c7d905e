//! The Watch tab: a solution, or somebody's list of moves, on a timeline.

use std::time::Duration;

use strum::VariantArray;

use super::prompt::Prompt;
use super::{Animation, Explanation, Jump, KeyHint, Mode, PromptAction, Scene, Tab, WatchAction};
use crate::coach::Goals;
use crate::game::{Pace, Playback, Recording, Speed};
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};

/// Moves that come faster than this are not animated.
const FASTEST_FLIGHT: Duration = Duration::from_millis(80);
const SLOWEST_FLIGHT: Duration = Duration::from_millis(480);
/// Faster than one move a frame, the cursor jumps, so a frame costs the same at any speed.
const JUMP_FRAME: Duration = Duration::from_millis(40);

#[derive(Debug)]
pub struct Watch {
    pub playback: Playback,
    pub pace: Pace,
    pub playing: bool,
    /// A finished tower goes on to the next rod.
    pub looping: bool,
    /// Only the board is shown.
    pub zen: bool,
    pub explanation: Option<Explanation>,
    pub prompt: Option<Prompt>,
    /// Why a list of moves stops early.
    pub stopped_by: Option<String>,
    replay: Option<Replay>,
    /// The tab follows the size of the game in Play, unless the player has chosen what it shows.
    follows_play: bool,
    pub(super) animation: Animation,
}

/// What to go back to after a replay of the player's own game.
#[derive(Debug)]
struct Replay {
    came_from: Tab,
    displaced: Box<Watch>,
}

/// Why the player leaves Watch.
pub(super) enum WatchExit {
    Back(Tab),
    TakeOver(Puzzle),
}

impl Default for Watch {
    fn default() -> Self {
        let playback = Playback::solving(Puzzle::classic(DiskCount::USUAL));
        Self { follows_play: true, ..Self::of(playback, Speed::default(), false) }
    }
}

impl Watch {
    pub fn of(playback: Playback, speed: Speed, playing: bool) -> Self {
        Self {
            playing: playing && playback.left() > 0,
            playback,
            pace: Pace::even(speed),
            looping: false,
            zen: false,
            explanation: None,
            prompt: None,
            stopped_by: None,
            replay: None,
            follows_play: false,
            animation: Animation::default(),
        }
    }

    /// Plays one of the player's own games, at its own pace if it has times.
    pub fn replay(&mut self, game: Recording, came_from: Tab) {
        self.end_replay();
        let pace = game.times().cloned().map_or(Pace::even(Speed::default()), Pace::as_played);
        let replay = Self { pace, ..Self::of(Playback::replaying(game), Speed::default(), true) };
        let displaced = Box::new(std::mem::replace(self, replay));
        self.replay = Some(Replay { came_from, displaced });
    }

    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    pub fn explanations(&self) -> &'static [Explanation] {
        if self.is_list() { Explanation::OF_ANY_POSITION } else { Explanation::VARIANTS }
    }

    pub fn scene(&self) -> Scene {
        let still = Scene::still(self.playback.position(), self.playback.puzzle().goal());
        let scene = Scene { animation: self.animation, ..still };
        if self.explanation == Some(Explanation::Recursion) && !self.zen {
            scene.with_sub_tower()
        } else {
            scene
        }
    }

    pub(super) fn mode(&self) -> Mode {
        if self.prompt.is_some() { Mode::Typing } else { Mode::Watching }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        if self.prompt.is_some() {
            return vec![
                KeyHint::new(PromptAction::Submit, "go"),
                KeyHint::new(PromptAction::Cancel, "cancel"),
            ];
        }
        let at_end = self.is_over();
        let toggle = match (self.playing, at_end) {
            (true, _) => "pause",
            (false, true) => "replay",
            (false, false) => "play",
        };
        let is_resting = at_end || self.playback.made() == 0 && !self.playing;
        let is_solved = self.playback.remaining().is_solved();
        let came_from = self.replay.as_ref().map_or(Tab::Play, |replay| replay.came_from);
        let shows_way_back = at_end || self.is_replay();
        let hints = [
            Some(KeyHint::new(WatchAction::PlayPause, toggle)),
            Some(KeyHint::new(WatchAction::Seek(Jump::Back), "step")),
            KeyHint::new(WatchAction::Faster, "speed").when(!at_end),
            KeyHint::new(WatchAction::Leave, format!("back to {came_from}")).when(shows_way_back),
            KeyHint::new(WatchAction::MoreDisks, "disks").when(is_resting && !self.is_list()),
            KeyHint::new(WatchAction::Skip, "next slip").when(!at_end && self.is_list()),
            Some(KeyHint::new(WatchAction::NextExplanation, "explain")),
            Some(KeyHint::new(WatchAction::Zen, "board only")),
            KeyHint::new(WatchAction::TakeOver, "take over").when(!is_solved),
            Some(KeyHint::new(WatchAction::GoTo, "go to")),
            KeyHint::new(WatchAction::Skip, "skip").when(!at_end && !self.is_list()),
            KeyHint::new(WatchAction::Goal(Rod::A), "goal").when(!self.is_list()),
            KeyHint::new(WatchAction::Leave, "back").when(!shows_way_back),
        ];
        hints.into_iter().flatten().collect()
    }

    pub(super) fn act(&mut self, action: WatchAction) -> Option<WatchExit> {
        let disks = self.playback.puzzle().disk_count();
        match action {
            WatchAction::Zen => self.zen = !self.zen,
            WatchAction::Leave if self.zen => self.zen = false,
            WatchAction::Leave => return Some(WatchExit::Back(self.end_replay())),
            WatchAction::TakeOver => {
                let puzzle = Some(self.playback.remaining()).filter(|it| !it.is_solved())?;
                self.playing = false;
                return Some(WatchExit::TakeOver(puzzle));
            }
            WatchAction::PlayPause if self.is_over() => {
                self.playing = true;
                self.seek(0);
            }
            WatchAction::PlayPause => {
                self.playing = !self.playing;
                self.pace.hurry();
            }
            WatchAction::Faster => self.pace.speed = self.pace.speed.faster(),
            WatchAction::Slower => self.pace.speed = self.pace.speed.slower(),
            WatchAction::Seek(jump) => self.jump(jump),
            WatchAction::Restart => self.seek(0),
            WatchAction::Skip => self.skip(),
            WatchAction::GoTo => {
                self.playing = false;
                self.zen = false;
                self.prompt = Some(Prompt::default());
            }
            WatchAction::NextExplanation if self.zen => self.zen = false,
            WatchAction::NextExplanation => {
                self.explanation = Explanation::after(self.explanation, self.explanations());
            }
            WatchAction::Explain(explanation) => self.explanation = Some(explanation),
            WatchAction::MoreDisks => self.resize(disks.more()),
            WatchAction::FewerDisks => self.resize(disks.fewer()),
            WatchAction::Goal(rod) => self.set_goal(rod),
        }
        None
    }

    pub(super) fn act_on_prompt(&mut self, action: PromptAction) {
        let Some(prompt) = &mut self.prompt else { return };
        match action {
            PromptAction::Type(typed) => prompt.push(typed),
            PromptAction::Erase => _ = prompt.entry.pop(),
            PromptAction::Cancel => self.prompt = None,
            PromptAction::Submit if prompt.entry.is_empty() => self.prompt = None,
            PromptAction::Submit => {
                if let Some(made) = prompt.submit(self.playback.total()) {
                    self.prompt = None;
                    self.pause_at(made);
                }
            }
        }
    }

    pub(super) fn follow(&mut self, disks: DiskCount) {
        if self.follows_play && disks != self.playback.puzzle().disk_count() {
            self.playing = false;
            self.load(Puzzle::classic(disks));
        }
    }

    pub(super) fn autoplay(&mut self, puzzle: Puzzle) {
        self.end_replay();
        self.load(puzzle);
        self.looping = false;
        self.playing = true;
        self.follows_play = true;
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        let due = if self.playing { self.pace.advance(time) } else { 0 };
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

    pub(super) fn next_change(&self) -> Option<Duration> {
        let jumps = self.pace.interval() < JUMP_FRAME;
        self.playing.then(|| if jumps { JUMP_FRAME } else { self.pace.until_next_move() })
    }

    /// Returns the tab to go back to.
    fn end_replay(&mut self) -> Tab {
        let Some(Replay { came_from, displaced }) = self.replay.take() else { return Tab::Play };
        *self = *displaced;
        came_from
    }

    fn is_list(&self) -> bool {
        self.playback.recording().is_some()
    }

    fn is_over(&self) -> bool {
        self.playback.left() == 0 && !self.looping
    }

    /// From the goal to a tower on the rod after its largest disk's.
    fn next_lap(&self) -> Puzzle {
        let puzzle = self.playback.puzzle();
        let (disks, start) = (puzzle.disk_count(), puzzle.goal());
        let goal = Position::tower(disks, start.rod_of(disks.largest()).right());
        Puzzle::new(start, goal).unwrap_or(puzzle)
    }

    fn load(&mut self, puzzle: Puzzle) {
        self.playback = Playback::solving(puzzle);
        self.stopped_by = None;
        self.seek(0);
    }

    /// A list belongs to its puzzle, so only a solution can be changed for another.
    fn choose(&mut self, puzzle: Puzzle) {
        if !self.is_list() {
            self.follows_play = false;
            self.load(puzzle);
        }
    }

    fn seek(&mut self, made: u64) {
        self.playback.seek(made);
        self.animation.carry(None);
        self.pace.go_to(self.playback.made());
        self.playing &= !self.is_over();
    }

    fn pause_at(&mut self, made: u64) {
        self.playing = false;
        self.seek(made);
    }

    fn jump(&mut self, jump: Jump) {
        let target = jump.target(self.playback.made(), self.playback.total());
        self.playing &= jump == Jump::Start;
        match jump {
            Jump::Back => self.animation.carry(self.playback.step_back()),
            Jump::Forward => self.animation.carry(self.playback.step_forward()),
            Jump::Start | Jump::End | Jump::Along { .. } => self.seek(target),
        }
        self.pace.go_to(target);
    }

    /// A solution skips to the end of the sub-tower, and a list to its next wasteful move.
    fn skip(&mut self) {
        let (made, total) = (self.playback.made(), self.playback.total());
        self.pause_at(match self.playback.recording() {
            Some(list) => list.next_slip(made as usize + 1).map_or(total, |index| index as u64),
            None => {
                let goals = Goals::of(self.playback.remaining());
                made + goals.map_or(0, |goals| goals.moves_to_finish_sub_tower())
            }
        });
    }

    fn resize(&mut self, disks: Option<DiskCount>) {
        if let Some(disks) = disks {
            self.choose(self.playback.puzzle().resized(disks));
        }
    }

    fn set_goal(&mut self, rod: Rod) {
        let old = self.playback.puzzle();
        let goal = Position::tower(old.disk_count(), rod);
        // A tower sent to its own rod comes from the old goal instead, so there is a way to watch.
        let start = if old.start() == goal { old.goal() } else { old.start() };
        if let Some(puzzle) = Puzzle::new(start, goal).filter(|&puzzle| puzzle != old) {
            self.choose(puzzle);
        }
    }
}
