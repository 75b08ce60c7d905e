//! The Watch tab: a solution, or somebody's list of moves, on a timeline.

mod explaining;
mod hints;
mod timeline;

use std::time::Duration;

use super::choices::after;
use super::prompt::Prompt;
use super::{Animation, Context, Explanation, Jump, Mode, PromptAction, Scene, Tab, WatchAction};
use crate::game::{Pace, Playback, Recording, Speed};
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};

/// How long autoplay goes on saying that it has started again.
const READING_TIME: Duration = Duration::from_secs(3);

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
    /// How long a change of size or goal has still to be announced for.
    announcement: Duration,
    /// The Code explanation stands this many calls and returns before the next move.
    calls_before_move: usize,
    /// Present during a replay of the player's own game.
    way_back: Option<WayBack>,
    /// The tab follows the size of the game in Play, unless the player has chosen what it shows.
    follows_play: bool,
    pub(super) animation: Animation,
}

/// What to go back to after a replay.
#[derive(Debug)]
struct WayBack {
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
            announcement: Duration::ZERO,
            calls_before_move: 0,
            way_back: None,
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
        self.way_back = Some(WayBack { came_from, displaced });
    }

    pub fn has_started_again(&self) -> bool {
        !self.announcement.is_zero()
    }

    pub fn is_replay(&self) -> bool {
        self.way_back.is_some()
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

    pub(super) fn act(&mut self, action: WatchAction, context: &mut Context) -> Option<WatchExit> {
        self.announcement = Duration::ZERO;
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
                self.calls_before_move = 0;
                self.pace.hurry();
            }
            WatchAction::Faster => self.pace.speed = self.pace.speed.faster(),
            WatchAction::Slower => self.pace.speed = self.pace.speed.slower(),
            WatchAction::Seek(jump) => self.jump(jump),
            WatchAction::PreviousCall => self.step_by_call(Self::previous_call, context),
            WatchAction::NextCall => self.step_by_call(Self::next_call, context),
            WatchAction::Restart => self.jump(Jump::Start),
            WatchAction::Skip => self.skip(),
            WatchAction::GoTo => {
                self.playing = false;
                self.zen = false;
                self.prompt = Some(Prompt::default());
            }
            WatchAction::NextExplanation if self.zen => self.zen = false,
            WatchAction::NextExplanation => {
                self.switch_explanation(after(self.explanation, self.explanations()), context);
            }
            WatchAction::Explain(explanation) => {
                self.switch_explanation(Some(explanation), context)
            }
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

    /// Returns the tab to go back to.
    fn end_replay(&mut self) -> Tab {
        let Some(WayBack { came_from, displaced }) = self.way_back.take() else { return Tab::Play };
        *self = *displaced;
        came_from
    }

    fn is_list(&self) -> bool {
        self.playback.recording().is_some()
    }

    fn is_over(&self) -> bool {
        self.playback.left() == 0 && !self.looping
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
            self.announcement = READING_TIME;
            self.load(puzzle);
        }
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
