//! The Play tab: the open game at the tabletop, and its review once it is won.

mod hints;

use std::time::Duration;

use super::choices::after;
use super::review::Review;
use super::tabletop::Tabletop;
use super::{
    Animation, BoardAction, Clock, Context, Explanation, Games, KeyHint, Mode, PauseAction,
    PlayAction, Scene, WinAction,
};
use crate::coach::Scramble;
use crate::game::Game;
use crate::puzzle::{DiskCount, Puzzle};
use crate::words::counted;

#[derive(Debug)]
pub struct Play {
    pub tabletop: Tabletop,
    /// Present while the game stands won.
    pub review: Option<Review>,
    pub explanation: Option<Explanation>,
    pub clock: Clock,
}

/// Why the player leaves Play.
pub(super) enum PlayExit {
    Autoplay(Puzzle),
    Lessons,
}

impl Play {
    pub(super) fn new(games: &Games, hides_clock: bool) -> Self {
        let mut play = Self::cleared(false, hides_clock);
        play.welcome(games);
        play
    }

    pub fn scene(&self, game: &Game) -> Scene {
        let scene = self.tabletop.scene(game);
        let explains = self.explanation == Some(Explanation::Recursion) && scene.marked.is_none();
        if explains { scene.with_sub_tower() } else { scene }
    }

    pub(super) fn mode(&self) -> Mode {
        match &self.review {
            Some(review) => review.retry_mode().unwrap_or(Mode::Won),
            None if self.clock.is_paused => Mode::Paused,
            None => Mode::Playing,
        }
    }

    pub(super) fn act(&mut self, action: PlayAction, games: &mut Games) -> Option<PlayExit> {
        let disks = games.key().puzzle.disk_count();
        match action {
            PlayAction::Autoplay => return Some(PlayExit::Autoplay(self.hand_to_autoplay(games))),
            PlayAction::Lessons => return Some(PlayExit::Lessons),
            PlayAction::Restart => self.restart(games),
            PlayAction::MoreDisks => self.resize(disks.more(), games),
            PlayAction::FewerDisks => self.resize(disks.fewer(), games),
            PlayAction::Scramble(scramble) => self.scramble(scramble, games),
            PlayAction::LastGame => match games.previous() {
                Some(key) => {
                    games.switch_to(key);
                    self.welcome(games);
                }
                None => self.tabletop.say("This is the only puzzle opened so far."),
            },
            PlayAction::Coach => self.toggle_coach(games),
            PlayAction::Pause => self.clock.is_paused = self.review.is_none(),
            PlayAction::ToggleClock => self.clock.is_hidden = !self.clock.is_hidden,
            PlayAction::NextExplanation => {
                let next = after(self.explanation, Explanation::OF_ANY_POSITION);
                self.explain(next, games);
            }
            PlayAction::Explain(explanation) => self.explain(Some(explanation), games),
        }
        None
    }

    pub(super) fn act_on_pause(&mut self, action: PauseAction) {
        match action {
            // Play has no screen to go back to.
            PauseAction::Resume | PauseAction::Leave => self.clock.is_paused = false,
        }
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction, context: &mut Context) {
        let games = &mut *context.games;
        if action == BoardAction::Undo && games.restarted().is_some() {
            games.take_restart_back();
            self.clear();
            return self.tabletop.say("The restart is taken back.");
        }
        let made = games.game().moves().len();
        games.edit(|game| self.tabletop.act(action, game));
        self.clock.has_started |= games.game().moves().len() != made;
        if games.game().is_solved() {
            self.win(context);
        }
    }

    pub(super) fn act_on_win(&mut self, action: WinAction, context: &mut Context) {
        let games = &mut *context.games;
        match action {
            WinAction::NextPuzzle => match next_scramble(games) {
                Some(scramble) => self.scramble(scramble, games),
                None => self.resize(games.key().puzzle.disk_count().more(), games),
            },
            WinAction::Undo => {
                self.review = None;
                self.act_on_board(BoardAction::Undo, context);
            }
        }
    }

    pub(super) fn take_over(&mut self, puzzle: Puzzle, games: &mut Games) {
        if games.game().remaining() == puzzle {
            games.assist();
            self.clock.is_paused = false;
            return self.tabletop.say("Your turn, from where you left off.");
        }
        games.take_over(puzzle);
        self.clear();
        let tip = KeyHint::new(PlayAction::LastGame, "for your own game");
        self.tabletop.suggest("Your turn, from where autoplay stood.", tip);
    }

    /// Starts afresh with the game that has just been opened.
    pub(super) fn welcome(&mut self, games: &Games) {
        self.clear();
        if let made @ 1.. = games.game().moves().len() as u64 {
            let whose =
                if games.key().taken_over { "your take-over from autoplay" } else { "your game" };
            let text = format!("Resumed {whose}, {} in.", counted(made, "move"));
            self.tabletop.suggest(text, KeyHint::new(PlayAction::Restart, "to start afresh"));
        } else if games.restarted().is_some() {
            self.offer_restart_back("Resumed after a restart.");
        }
    }

    pub(super) fn pass_time(&self, time: Duration, games: &mut Games) {
        if self.is_timing() {
            games.add_time(time);
        }
    }

    /// The clock runs, as long as the player is looking.
    pub(super) fn is_timing(&self) -> bool {
        self.clock.is_running() && self.review.is_none()
    }

    pub(super) fn next_change(&self, game: &Game) -> Option<Duration> {
        self.clock.next_tick(game).filter(|_| self.is_timing())
    }

    pub(super) fn animation(&mut self) -> &mut Animation {
        self.review.as_mut().map_or(&mut self.tabletop.animation, Review::animation)
    }

    fn cleared(coach: bool, hides_clock: bool) -> Self {
        let clock = Clock { is_hidden: hides_clock, ..Clock::default() };
        Self { tabletop: Tabletop::new(coach), review: None, explanation: None, clock }
    }

    /// Only the coach, and whether the clock shows, stay from one game to the next.
    fn clear(&mut self) {
        *self = Self::cleared(self.tabletop.coach, self.clock.is_hidden);
    }

    fn scramble(&mut self, scramble: Scramble, games: &mut Games) {
        games.scramble(scramble);
        self.welcome(games);
    }

    /// Seeing the solution is help, unless the game is over.
    fn hand_to_autoplay(&mut self, games: &mut Games) -> Puzzle {
        if self.review.is_some() {
            return games.key().puzzle;
        }
        self.tabletop.put_back();
        games.assist();
        games.game().remaining()
    }

    fn restart(&mut self, games: &mut Games) {
        games.restart();
        self.clear();
        if games.restarted().is_some() {
            self.offer_restart_back("Restarted.");
        }
    }

    fn offer_restart_back(&mut self, text: &str) {
        self.tabletop.suggest(text, KeyHint::new(BoardAction::Undo, "to take the restart back"));
    }

    pub(super) fn resize(&mut self, disks: Option<DiskCount>, games: &mut Games) {
        let Some(disks) = disks else {
            return self.tabletop.say(format!("A puzzle has 1 to {} disks.", DiskCount::MAX));
        };
        games.switch_to(games.key().puzzle.resized(disks).into());
        self.welcome(games);
    }

    fn toggle_coach(&mut self, games: &mut Games) {
        if self.review.is_some() {
            return;
        }
        self.tabletop.coach = !self.tabletop.coach;
        if self.tabletop.coach {
            self.tabletop
                .say("The coach is on and will judge each move. The game counts as assisted.");
            games.assist();
        } else {
            self.tabletop.say("The coach is off.");
        }
    }

    fn explain(&mut self, explanation: Option<Explanation>, games: &mut Games) {
        if self.review.is_none() {
            self.explanation = explanation;
            games.assist();
        }
    }

    fn win(&mut self, context: &mut Context) {
        let is_first_win = context.games.game().tally().win.is_none();
        let record = context.games.record_win();
        let records = &mut context.history.records;
        let placing = if is_first_win { records.add(record) } else { records.placing(&record) };
        let mut review = Review::new(context.games.game(), record, placing);
        review.celebrate_after(std::mem::take(&mut self.tabletop.animation));
        if is_first_win {
            context.drill_mistakes_of(&review);
        }
        self.review = Some(review);
        self.explanation = None;
    }
}

/// After a scramble comes another of its kind.
fn next_scramble(games: &Games) -> Option<Scramble> {
    let key = games.key();
    let has_scrambled_goal = key.puzzle.goal().tower_rod().is_none();
    let kind = if has_scrambled_goal { Scramble::StartAndGoal } else { Scramble::Start };
    key.is_scramble().then_some(kind)
}
