use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use fastrand::Rng;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use ratatui::layout::Size;
use tempfile::TempDir;

use crate::app::{
    Activity, AnyScreen, App, Climb, Daily, Drills, Effect, Event, Exercise, Input, Key, Keymap,
    Launch, Now, Play, Practice, Request, Review, Rush, RushResult, Share, Stats, Tab, Watch,
};
use crate::coach::{Drill, Judgement, Ladder, Requirement, RoundChoice, Rung};
use crate::game::{Ending, Game, Playback, Record, Records, RushRecord, Speed};
use crate::puzzle::Puzzle;
use crate::solver::Plan;
use crate::store::{News, Past, Setting, Store};
use crate::testing::{classic, left_games, neighbours};

/// 20:00 UTC on 10 March 2026, which is 22:00 where the rig is.
const LAUNCH: Timestamp = Timestamp::constant(1_773_172_800, 0);

pub const WIN: &str = "13 12 32 13 21 23 13";
/// Slips at moves 1 and 7.
pub const SLOPPY_WIN: &str = "12 23 12 32 13 21 12 21 23 13";

/// A scratch data folder that windows can share.
#[derive(Clone)]
pub struct DataFolder {
    root: Rc<TempDir>,
    /// Gives each window its own random numbers.
    seeds: Rc<Cell<u64>>,
    /// How far the machine's clock is past the launch, apart from a window's own waits.
    clock: Rc<Cell<SignedDuration>>,
    /// Its windows open in plain mode.
    is_plain: bool,
}

impl DataFolder {
    pub fn new() -> Self {
        Self {
            root: Rc::new(TempDir::new().unwrap()),
            seeds: Rc::default(),
            clock: Rc::default(),
            is_plain: false,
        }
    }

    pub fn plain(&self) -> Self {
        Self { is_plain: true, ..self.clone() }
    }

    pub fn path(&self) -> PathBuf {
        self.root.path().join("data")
    }

    pub fn store(&self) -> Store {
        Store::at(Some(self.path()))
    }

    /// A window, as `hanoi play` opens it with this puzzle or with none.
    pub fn open<V: Default>(&self, puzzle: impl Into<Option<Puzzle>>) -> Rig<V> {
        self.launch(Request::Turn(Tab::Play), puzzle.into(), Watch::default())
    }

    /// A window at today's puzzle, as `hanoi daily` opens it.
    pub fn daily<V: Default>(&self) -> Rig<V> {
        self.launch(Request::Begin(Activity::DAILY), None, Watch::default())
    }

    /// A window at a puzzle of the ladder, as `hanoi ladder N` opens it.
    pub fn ladder<V: Default>(&self, number: usize) -> Rig<V> {
        let rung: Rung = number.to_string().parse().unwrap();
        self.launch(Request::Begin(Activity::Ladder(rung)), None, Watch::default())
    }

    pub fn rush<V: Default>(&self, seed: u64) -> Rig<V> {
        self.launch(Request::Begin(Activity::Rush(Some(seed))), None, Watch::default())
    }

    pub fn turn_clock(&self, hours: i64) {
        self.clock.update(|clock| clock + SignedDuration::from_hours(hours));
    }

    /// How many moves each left attempt has.
    pub fn left(&self) -> Vec<usize> {
        left_games(&mut self.store()).iter().map(|game| game.moves().len()).collect()
    }

    pub fn records(&self) -> Vec<Record> {
        self.store().records().wins().to_vec()
    }

    /// Each attempt that Stats and `hanoi stats` would list, with its moves.
    pub fn attempts(&self) -> Vec<(Ending, Game)> {
        let mut store = self.store();
        let records = store.records();
        let unsolved = store.unsolved().into_iter().map(|entry| entry.record);
        let all =
            records.wins().iter().copied().chain(unsolved.filter(|it| !records.is_won(it.id)));
        let with_moves = |record: Record| {
            let found = store.find(record.id).unwrap();
            let game = found.game.expect("every game has its moves");
            assert!(!found.entry.is_won() || game.figures() == record.figures);
            (found.entry.ending, game)
        };
        all.map(with_moves).collect()
    }

    pub fn first_tries(&self) -> Vec<Game> {
        self.store().dailies().0.into_values().collect()
    }

    pub fn marks(&self) -> Ladder {
        self.store().progress().ladder
    }

    pub fn runs(&self) -> Vec<RushRecord> {
        self.store().rushes()
    }

    /// A folder in the lock file's place stops every write, even for root.
    pub fn set_writable(&self, writable: bool) {
        let lock = self.path().join("lock");
        if writable {
            std::fs::remove_dir(lock).unwrap();
        } else {
            let _ = std::fs::remove_file(&lock);
            std::fs::create_dir_all(lock).unwrap();
        }
    }

    fn now(&self, uptime: Duration) -> Now {
        // No two things happen at one moment.
        self.clock.update(|clock| clock + SignedDuration::from_nanos(1));
        Now { uptime, date: LAUNCH + uptime + self.clock.get() }
    }

    fn launch<V: Default>(&self, request: Request, puzzle: Option<Puzzle>, watch: Watch) -> Rig<V> {
        let mut store = self.store();
        let mut rng = Rng::with_seed(self.seeds.replace(self.seeds.get() + 1));
        let settings = store.settings();
        let launch = Launch {
            tab: request.tab(),
            request: Some(request),
            play: Play::resume(&mut store, puzzle, settings.last_played, &mut rng),
            watch,
            practice: Practice::new(RoundChoice::default(), 1),
            settings,
            new_settings: Vec::from_iter(puzzle.map(|it| Setting::LastPlayed(it.into()))),
            keymap: Keymap::default(),
            animate: true,
            shows_clock: true,
            is_plain: self.is_plain,
            rng,
            find_zone: || TimeZone::fixed(jiff::tz::offset(2)),
        };
        let history = Input::Store(News::Past(store.past().into()));
        let mut rig = Rig {
            app: App::new(launch, Size::new(80, 24), self.now(Duration::ZERO)),
            folder: self.clone(),
            view: V::default(),
            held_back: None,
            has_quit: false,
            reported: Vec::new(),
            copied: None,
            store,
            time: Duration::ZERO,
        };
        rig.send(history);
        rig
    }
}

/// One window. It does the event loop's work, and `V` is whatever looks at it.
pub struct Rig<V = ()> {
    pub app: App,
    pub folder: DataFolder,
    pub view: V,
    /// While this is `Some`, the store is slow: its answers gather here.
    pub held_back: Option<Vec<Input>>,
    pub has_quit: bool,
    pub reported: Vec<Event>,
    pub copied: Option<Share>,
    store: Store,
    time: Duration,
}

/// A method for each kind of screen, which finds it: on top if it is there, or else in any tab.
macro_rules! screens {
    ($($name:ident: $kind:ident),*) => {$(
        #[track_caller]
        pub fn $name(&self) -> &$kind {
            let all = self.app.stacks.iter().flatten();
            let found = [self.app.screen()].into_iter().chain(all).find_map(|screen| match screen {
                AnyScreen::$kind(screen) => Some(screen),
                _ => None,
            });
            found.expect(stringify!($kind))
        }
    )*};
}

impl<V: Default> Rig<V> {
    pub fn playing(puzzle: Puzzle) -> Self {
        DataFolder::new().open(puzzle)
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
        DataFolder::new().launch(Request::Turn(Tab::Watch), None, watch)
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        let mut answers = Vec::new();
        for effect in self.app.update(input, self.folder.now(self.time)) {
            match effect {
                Effect::Save(changes) => self.store.save(changes),
                Effect::Ask(query) => answers.extend(self.store.answer(query)),
                Effect::Quit => self.has_quit = true,
                Effect::Report(event) => self.reported.push(event),
                Effect::Copy(share) => self.copied = Some(share),
                Effect::Suspend => {}
            }
        }
        let news = self.store.take_news().into_iter().chain(answers);
        let mut answers: Vec<Input> = news.map(Input::Store).collect();
        match &mut self.held_back {
            Some(held) => held.append(&mut answers),
            None => answers.into_iter().for_each(|answer| _ = self.send(answer)),
        }
        self
    }

    /// The history arrives, with these records in it.
    pub fn recall(&mut self, records: Records) -> &mut Self {
        self.send(Input::Store(News::Past(Box::new(Past { records, ..Past::default() }))))
    }

    pub fn catch_up(&mut self) -> &mut Self {
        self.held_back.take().into_iter().flatten().for_each(|answer| _ = self.send(answer));
        self
    }

    /// Tries again what could not be written, as the store does every second.
    pub fn retry_saving(&mut self) -> &mut Self {
        self.store.save(Vec::new());
        self.send(Input::Tick).catch_up()
    }

    /// Saves as the event loop does on its way out, and returns what is said at the shell.
    pub fn quit(&mut self) -> Vec<String> {
        self.send(Input::Close).retry_saving().app.notices.last_words()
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
            plan.moves().take(most).map(|it| format!("{}{} ", it.from, it.to)).collect();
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
        let slip = moves.find(|&it| Judgement::of(puzzle, it) != Judgement::Shortest).unwrap();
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
        match self.app.screen() {
            AnyScreen::Lesson(lesson) => Some(&lesson.exercise),
            AnyScreen::Drills(drills) => Some(&drills.exercise),
            _ => None,
        }
    }

    screens! {
        in_play: Play, review: Review, watch: Watch, round: Drills, climb: Climb, daily: Daily, rush: Rush,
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
                self.slip(self.climb().rung.puzzle());
            }
            self.solve(self.climb().live.game.remaining(), usize::MAX);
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
