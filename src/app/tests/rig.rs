//! One window of the app, driven by keys and a pretend clock.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Size;

use crate::app::{App, Input};
use crate::coach::{Drill, History, Judgement, Requirement};
use crate::context::Effect;
use crate::game::{Game, Playback, Record, Speed};
use crate::keys::Key;
use crate::places::{Request, Tab};
use crate::puzzle::Puzzle;
use crate::screen::Screen;
use crate::screens::daily::Daily;
use crate::screens::exercise::Exercise;
use crate::screens::ladder::LadderGame;
use crate::screens::play::Play;
use crate::screens::practice::{Drills, LessonStep};
use crate::screens::review::Review;
use crate::screens::rush::{Rush, RushResult};
use crate::screens::stats::Stats;
use crate::screens::watch::Watch;
use crate::solver::Plan;
use crate::store::Status;
use crate::testing::{classic, neighbours};
use crate::text::Share;

pub use super::data_folder::DataFolder;

pub const WIN: &str = "13 12 32 13 21 23 13";
/// Slips at moves 1 and 7.
pub const SLOPPY_WIN: &str = "12 23 12 32 13 21 12 21 23 13";

/// No read is given up on, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(600);

/// One window. It does the event loop's work, and `V` is whatever looks at it.
pub struct Rig<V = ()> {
    pub app: App,
    pub folder: DataFolder,
    pub view: V,
    pub has_quit: bool,
    pub copied: Option<Share>,
    /// The store's thread is held up until this is dropped.
    stall: Option<Sender<()>>,
    time: Duration,
}

fn downcast<S: Screen>(screen: &dyn Screen) -> Option<&S> {
    (screen as &dyn std::any::Any).downcast_ref()
}

/// The store's report of some trouble.
pub fn notice(words: String) -> Input {
    Input::Store(Status { notices: vec![words], ..Status::default() })
}

/// A method for each kind of screen, which finds it: on top if it is there, or else in any tab.
macro_rules! screens {
    ($($name:ident: $kind:ident),*) => {$(
        #[track_caller]
        pub fn $name(&self) -> &$kind {
            let all = self.app.stacks.iter().flatten().map(|screen| &**screen);
            let found = [self.app.screen()].into_iter().chain(all).find_map(downcast);
            found.expect(stringify!($kind))
        }
    )*};
}

impl<V: Default> Rig<V> {
    pub(super) fn new(app: App, folder: DataFolder) -> Self {
        let mut rig = Self {
            app,
            folder,
            view: V::default(),
            stall: None,
            has_quit: false,
            copied: None,
            time: Duration::ZERO,
        };
        std::thread::spawn(rig.app.context.store.start(|| {}));
        rig.catch_up();
        rig
    }

    pub fn playing(puzzle: Puzzle) -> Self {
        DataFolder::new().open(puzzle)
    }

    /// A player who has won with one disk often enough to be no newcomer.
    pub fn experienced(puzzle: Puzzle) -> Self {
        let mut earlier = Self::playing(classic(1));
        earlier.keys(&"13 r ".repeat(History::ENOUGH_WINS));
        earlier.folder.open(puzzle)
    }

    pub fn practising() -> Self {
        let mut rig = Self::playing(classic(3));
        rig.keys("Tab Tab");
        rig
    }

    pub fn watching(puzzle: Puzzle, made: u64) -> Self {
        let mut playback = Playback::solving(puzzle);
        playback.seek(made);
        Self::showing(Watch::of(playback, Speed::default(), false))
    }

    pub fn showing(watch: Watch) -> Self {
        DataFolder::new().launch(Request::Show(Tab::Watch), None, watch)
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.update(input, self.folder.now(self.time));
        for effect in self.app.context.effects.drain(..) {
            match effect {
                Effect::Quit => self.has_quit = true,
                Effect::Copy(share) => self.copied = Some(share),
                Effect::Redraw | Effect::Suspend => {}
            }
        }
        self.app.save();
        if !self.is_stalled() {
            self.app.context.store.wait_for(|_| {}, PATIENCE);
            while let Some(status) = self.app.context.store.poll() {
                self.send(Input::Store(status));
            }
        }
        self
    }

    /// Puts these wins in the history, without their moves.
    pub fn recall(&mut self, wins: Vec<Record>) -> &mut Self {
        crate::store::tests::add_wins(&self.folder.path(), &wins);
        self.send(Input::Store(Status { is_stale: true, ..Status::default() }))
    }

    /// The disk hangs until [`Self::catch_up`].
    pub fn stall(&mut self) -> &mut Self {
        if self.is_stalled() {
            return self;
        }
        let (stall, wait) = mpsc::channel();
        self.app.context.store.send(move |_| _ = wait.recv());
        (self.app.context.store.patience, self.stall) = (Duration::ZERO, Some(stall));
        self
    }

    pub fn is_stalled(&self) -> bool {
        self.stall.is_some()
    }

    /// Lets the disk work again, and has the store try whatever it could not write.
    pub fn catch_up(&mut self) -> &mut Self {
        (self.app.context.store.patience, self.stall) = (PATIENCE, None);
        self.send(Input::Tick)
    }

    /// Saves as the event loop does on its way out, and returns what is said at the shell.
    pub fn quit(&mut self) -> Vec<String> {
        self.send(Input::Stopped).catch_up().app.notices.last_words()
    }

    /// Words are keys by name, or else text to type.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let events: Vec<KeyEvent> = match word.parse() {
                Ok(Key::Plain(code)) => vec![code.into()],
                Ok(Key::Control(letter)) => {
                    vec![KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)]
                }
                Err(_) => word.chars().map(|letter| KeyCode::Char(letter).into()).collect(),
            };
            events.into_iter().for_each(|event| _ = self.send(Input::Key(event)));
        }
        self
    }

    /// Types the first `most` moves of the shortest solution.
    pub fn solve(&mut self, puzzle: Puzzle, most: usize) -> &mut Self {
        let plan = Plan::new(puzzle);
        let moves: String =
            plan.moves().take(most).map(|step| format!("{}{} ", step.from, step.to)).collect();
        self.keys(&moves)
    }

    /// Types `moves` as a person might, a tenth of a second apart.
    pub fn by_hand(&mut self, moves: &str) -> &mut Self {
        self.play(moves, &vec![100; moves.split(' ').count() - 1])
    }

    /// Types `moves`, the first at once and each other after its gap, in milliseconds.
    pub fn play(&mut self, moves: &str, gaps: &[u64]) -> &mut Self {
        assert_eq!(moves.split(' ').count(), gaps.len() + 1);
        for (keys, &gap) in moves.split(' ').zip([0].iter().chain(gaps)) {
            self.wait(gap).keys(keys);
        }
        self
    }

    /// Passes an exercise.
    pub fn answer(&mut self, puzzle: Puzzle, requirement: Requirement) -> &mut Self {
        self.solve(puzzle, if requirement == Requirement::BestMove { 1 } else { usize::MAX })
    }

    /// Makes a wasteful first move.
    pub fn slip(&mut self, puzzle: Puzzle) -> &mut Self {
        let mut moves = neighbours(puzzle).into_iter().map(|(step, _)| step);
        let slip = moves.find(|&step| Judgement::of(puzzle, step) != Judgement::Shortest).unwrap();
        self.keys(&format!("{}{}", slip.from, slip.to))
    }

    /// Lets time pass as the event loop would, from deadline to deadline.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.time + Duration::from_millis(milliseconds);
        while let Some(due) = self.app.next_deadline().filter(|&due| due <= end) {
            self.time = due;
            self.send(Input::Tick);
        }
        self.time = end;
        self
    }

    pub fn animate(&mut self, animate: bool) -> &mut Self {
        self.app.animate = animate;
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.send(Input::Window(Size::new(columns, rows)))
    }

    /// The one in Play.
    pub fn game(&self) -> &Game {
        &self.in_play().live.game
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        let in_lesson = self.on_top::<LessonStep>().map(|lesson| &lesson.exercise);
        in_lesson.or(self.on_top::<Drills>().map(|drills| &drills.exercise))
    }

    /// The screen on top, if it is an `S`.
    pub fn on_top<S: Screen>(&self) -> Option<&S> {
        downcast(self.app.screen())
    }

    screens! {
        in_play: Play, review: Review, watch: Watch, round: Drills, ladder: LadderGame, daily: Daily, rush: Rush,
        rush_result: RushResult, stats: Stats
    }

    /// Makes up to `most` best moves in the daily puzzle.
    pub fn solve_daily(&mut self, most: usize) -> &mut Self {
        self.solve(self.daily().live.game.remaining(), most)
    }

    /// Wins puzzles of the ladder in turn, and stays on the last result: with a star for a `*`, and
    /// after a slip for a `-`.
    pub fn climb_through(&mut self, tries: &str) -> &mut Self {
        for (index, outcome) in tries.chars().enumerate() {
            self.keys(if index > 0 { "n" } else { "" });
            if outcome == '-' {
                self.slip(self.ladder().rung.puzzle());
            }
            self.solve(self.ladder().live.game.remaining(), usize::MAX);
        }
        self
    }

    /// Answers in Rush after a second each: rightly for a `+`, and wrongly for a `-`.
    pub fn rush_through(&mut self, answers: &str) -> &mut Self {
        for answer in answers.chars() {
            let puzzle = self.wait(1000).rush().run.puzzle;
            if answer == '+' {
                self.solve(puzzle, 1)
            } else {
                self.slip(puzzle)
            };
        }
        self
    }

    pub fn drill(&self) -> Drill {
        self.round().round[self.round().current]
    }

    #[track_caller]
    pub fn stands_at(&mut self, position: &str) -> &mut Self {
        assert_eq!(self.game().position().to_string(), position);
        self
    }

    #[track_caller]
    pub fn has_made(&mut self, moves: usize) -> &mut Self {
        assert_eq!(self.game().moves().len(), moves);
        self
    }
}
