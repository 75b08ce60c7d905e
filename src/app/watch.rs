//! The Watch tab: a solution, or somebody's list of moves, on a timeline.

use std::time::Duration;

use super::scene::{Animation, Scene};
use super::{Action, Explanation, Offer, Profile, Scope, Screen, Tab};
use crate::coach::Goals;
use crate::game::{Pace, Playback, Seek, Speed};
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};

/// Moves that come faster than this are not animated.
const FASTEST_FLIGHT: Duration = Duration::from_millis(80);
const SLOWEST_FLIGHT: Duration = Duration::from_millis(600);
/// Faster than one move a frame, the cursor jumps, so a frame costs the same at any speed.
const JUMP_FRAME: Duration = Duration::from_millis(40);
const LONGEST_ENTRY: usize = 30;

#[derive(Debug)]
pub struct Watch {
    pub playback: Playback,
    pub pace: Pace,
    pub playing: bool,
    pub explanation: Option<Explanation>,
    pub prompt: Option<Prompt>,
    /// Why a list of moves stops early.
    pub stopped_by: Option<String>,
    /// The tab follows the size of the game in Play, unless the player has chosen what it shows.
    follows_play: bool,
    animation: Animation,
}

/// The field that `g` opens.
#[derive(Debug, Default)]
pub struct Prompt {
    pub entry: String,
    pub error: Option<String>,
}

/// What to watch, and how.
#[derive(Debug)]
pub struct Showing {
    pub playback: Playback,
    pub speed: Speed,
    pub playing: bool,
    pub stopped_by: Option<String>,
}

impl Watch {
    pub(super) fn new(showing: Option<Showing>, explain: bool) -> Self {
        let follows_play = showing.is_none();
        let Showing { playback, speed, playing, stopped_by } = showing.unwrap_or_else(|| Showing {
            playback: Playback::solving(Puzzle::classic(DiskCount::clamped(1))),
            speed: Speed::default(),
            playing: false,
            stopped_by: None,
        });
        let mut watch = Self {
            playing: playing && playback.left() > 0,
            playback,
            pace: Pace::new(speed),
            explanation: None,
            prompt: None,
            stopped_by,
            follows_play,
            animation: Animation::default(),
        };
        watch.explanation = Some(watch.explanations()[0]).filter(|_| explain);
        watch
    }

    pub fn explanations(&self) -> &'static [Explanation] {
        if self.is_list() { Explanation::OF_ANY_POSITION } else { Explanation::ALL }
    }

    pub fn scene(&self) -> Scene {
        let still = Scene::still(self.playback.position(), self.playback.puzzle().goal());
        let scene = Scene { flight: self.animation.flight(), ..still };
        if self.explanation == Some(Explanation::Recursion) {
            scene.with_sub_tower()
        } else {
            scene
        }
    }

    pub(super) fn follow(&mut self, disks: DiskCount) {
        if self.follows_play && disks != self.playback.puzzle().disk_count() {
            self.playing = false;
            self.load(Puzzle::classic(disks));
        }
    }

    pub(super) fn autoplay(&mut self, puzzle: Puzzle) {
        self.load(puzzle);
        (self.playing, self.follows_play) = (true, true);
    }

    fn is_list(&self) -> bool {
        self.playback.recording().is_some()
    }

    fn load(&mut self, puzzle: Puzzle) {
        (self.playback, self.stopped_by) = (Playback::solving(puzzle), None);
        self.seek(0);
    }

    fn choose(&mut self, puzzle: Puzzle) {
        self.follows_play = false;
        self.load(puzzle);
    }

    fn seek(&mut self, made: u64) {
        self.playback.seek(made);
        self.animation.carry(None);
        self.pace = Pace::new(self.pace.speed);
        self.playing &= self.playback.left() > 0;
    }

    fn pause_at(&mut self, made: u64) {
        self.playing = false;
        self.seek(made);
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

    fn edit_prompt(&mut self, mut prompt: Prompt, action: Action) -> Option<Prompt> {
        match action {
            Action::Cancel => return None,
            Action::Confirm if prompt.entry.is_empty() => return None,
            Action::Confirm => {
                let seek = prompt.entry.parse::<Seek>().map_err(String::from);
                match seek.and_then(|seek| seek.within(self.playback.total())) {
                    Ok(made) => {
                        self.pause_at(made);
                        return None;
                    }
                    Err(error) => prompt = Prompt { entry: String::new(), error: Some(error) },
                }
            }
            Action::Erase => drop(prompt.entry.pop()),
            Action::Type(typed) if prompt.entry.len() < LONGEST_ENTRY => {
                prompt.entry.extend(Some(typed).filter(|c| c.is_ascii_graphic() || *c == ' '));
            }
            _ => {}
        }
        Some(prompt)
    }
}

impl Screen for Watch {
    fn scopes(&self) -> &'static [Scope] {
        if self.prompt.is_some() { &[Scope::Prompt] } else { &[Scope::Watch, Scope::Everywhere] }
    }

    fn offers(&self) -> Vec<Offer> {
        if self.prompt.is_some() {
            return vec![Offer::new(Action::Confirm, "go"), Offer::new(Action::Cancel, "cancel")];
        }
        let at_end = self.playback.left() == 0;
        let toggle = match (self.playing, at_end) {
            (true, _) => "pause",
            (false, true) => "replay",
            (false, false) => "play",
        };
        let at_an_end = at_end || self.playback.made() == 0 && !self.playing;
        Offer::those_that_apply([
            (true, Action::PlayPause, toggle),
            (true, Action::Left, "step"),
            (!at_end, Action::Faster, "speed"),
            (at_end, Action::ShowTab(Tab::Play), "back to Play"),
            (at_an_end && !self.is_list(), Action::MoreDisks, "disks"),
            (!at_end && self.is_list(), Action::Skip, "next slip"),
            (true, Action::NextExplanation, "explain"),
            (!self.playback.remaining().is_solved(), Action::TakeOver, "take over"),
            (true, Action::GoTo, "go to"),
            (!at_end && !self.is_list(), Action::Skip, "skip"),
            (!self.is_list(), Action::Rod(Rod::A), "goal"),
            (!at_end, Action::ShowTab(Tab::Play), "back"),
        ])
    }

    fn act(&mut self, action: Action, _: &mut Profile) {
        if let Some(prompt) = self.prompt.take() {
            self.prompt = self.edit_prompt(prompt, action);
            return;
        }
        let (total, disks) = (self.playback.total(), self.playback.puzzle().disk_count());
        match action {
            Action::PlayPause if self.playback.left() == 0 => {
                self.playing = true;
                self.seek(0);
            }
            Action::PlayPause => {
                self.playing = !self.playing;
                self.pace.hurry();
            }
            Action::Left | Action::Right => {
                self.playing = false;
                let step = if action == Action::Left {
                    Playback::step_back
                } else {
                    Playback::step_forward
                };
                self.animation.carry(step(&mut self.playback));
            }
            Action::Faster => self.pace.speed = self.pace.speed.faster(),
            Action::Slower => self.pace.speed = self.pace.speed.slower(),
            Action::Start | Action::Restart => self.seek(0),
            Action::End => self.seek(total),
            Action::Scrub { at, of } => {
                self.pause_at((u128::from(total) * u128::from(at) / u128::from(of.max(1))) as u64);
            }
            Action::Skip => self.skip(),
            Action::GoTo => (self.playing, self.prompt) = (false, Some(Prompt::default())),
            Action::NextExplanation => {
                self.explanation = Explanation::after(self.explanation, self.explanations());
            }
            Action::Explain(explanation) => self.explanation = Some(explanation),
            _ if self.is_list() => {}
            Action::MoreDisks => self.resize(disks.more()),
            Action::FewerDisks => self.resize(disks.fewer()),
            Action::Rod(rod) => self.set_goal(rod),
            _ => {}
        }
    }

    fn pass_time(&mut self, time: Duration) {
        let due = if self.playing { self.pace.advance(time) } else { 0 };
        let flight = (self.pace.speed.time_per_move() * 4 / 5).min(SLOWEST_FLIGHT);
        if due == 1 && flight >= FASTEST_FLIGHT {
            self.animation.carry_in(self.playback.step_forward(), flight);
        } else if due > 0 {
            self.playback.seek(self.playback.made().saturating_add(due));
            self.animation.carry(None);
        }
        self.playing &= self.playback.left() > 0;
    }

    fn next_change(&self) -> Option<Duration> {
        let jumps = self.pace.speed.time_per_move() < JUMP_FRAME;
        self.playing.then(|| if jumps { JUMP_FRAME } else { self.pace.until_next_move() })
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        Some(&mut self.animation)
    }

    fn runs_unattended(&self) -> bool {
        true
    }
}
