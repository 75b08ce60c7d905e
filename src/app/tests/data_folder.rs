//! The data folder that test windows share, and what a new process would find in it.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use ratatui::layout::Size;
use rusqlite::Connection;
use tempfile::TempDir;

use super::rig::Rig;
use crate::app::{App, Launch};
use crate::coach::{History, Progress, RoundChoice, Rung};
use crate::context::Now;
use crate::game::{Game, GameState, Record};
use crate::keys::Keymap;
use crate::places::{Activity, Request, Tab};
use crate::puzzle::Puzzle;
use crate::screens::Opening;
use crate::screens::watch::Watch;
use crate::store::{Database, Reader, RushRecord, Settings, Store};

/// 20:00 UTC on 10 March 2026, which is 22:00 where the rig is.
const LAUNCH: Timestamp = Timestamp::constant(1_773_172_800, 0);

/// A scratch data folder that windows can share.
#[derive(Clone)]
pub struct DataFolder {
    root: Rc<TempDir>,
    /// Gives each window its own random numbers.
    seeds: Rc<Cell<u64>>,
    /// How far the machine's clock is past the launch, apart from a window's own waits.
    clock: Rc<Cell<SignedDuration>>,
    /// It holds the database's write lock, which stops every write, even for root.
    blocker: Rc<RefCell<Option<Connection>>>,
    /// Its windows open in plain mode.
    is_plain: bool,
}

impl DataFolder {
    pub fn new() -> Self {
        Self {
            root: Rc::new(TempDir::new().unwrap()),
            seeds: Rc::default(),
            clock: Rc::default(),
            blocker: Rc::default(),
            is_plain: false,
        }
    }

    pub fn plain(&self) -> Self {
        Self { is_plain: true, ..self.clone() }
    }

    pub fn path(&self) -> PathBuf {
        self.root.path().join("data")
    }

    /// What a new process finds.
    pub fn read<T>(&self, query: impl Fn(Reader) -> rusqlite::Result<T>) -> T {
        Database::at(Some(self.path())).read(query).unwrap()
    }

    /// A window, as `hanoi play` opens it with this puzzle or with none.
    pub fn open<V: Default>(&self, puzzle: impl Into<Option<Puzzle>>) -> Rig<V> {
        self.launch(Request::Show(Tab::Play), puzzle.into(), Watch::default())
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

    /// How many moves each abandoned attempt has.
    pub fn abandoned(&self) -> Vec<usize> {
        let left = self.attempts().into_iter().filter(|(state, _)| state.is_abandoned());
        left.map(|(_, game)| game.moves().len()).collect()
    }

    /// The wins.
    pub fn records(&self) -> Vec<Record> {
        self.read(|db| db.all_records()).into_iter().filter(Record::is_won).collect()
    }

    /// Each attempt that Stats and `hanoi stats` would list, with its moves.
    pub fn attempts(&self) -> Vec<(GameState, Game)> {
        self.read(|db| {
            let with_moves = |record: Record| {
                let game = db.game(record.id)?.expect("every game has its moves");
                Ok((record.state, game))
            };
            db.all_records()?.into_iter().map(with_moves).collect()
        })
    }

    pub fn first_tries(&self) -> Vec<Game> {
        let first_tries = self.history().dailies.first_tries.into_values();
        first_tries.map(|first| self.read(|db| db.game(first.id)).unwrap()).collect()
    }

    pub fn history(&self) -> History {
        self.read(|db| db.history())
    }

    pub fn progress(&self) -> Progress {
        self.read(|db| db.progress())
    }

    pub fn runs(&self) -> Vec<RushRecord> {
        self.read(|db| db.runs())
    }

    /// A connection of the test's own.
    pub fn connect(&self) -> Connection {
        std::fs::create_dir_all(self.path()).unwrap();
        Connection::open(self.path().join("hanoi.db")).unwrap()
    }

    pub fn set_writable(&self, writable: bool) {
        let blocker = (!writable).then(|| self.connect());
        blocker.iter().for_each(|blocker| blocker.execute_batch("BEGIN IMMEDIATE").unwrap());
        self.blocker.replace(blocker);
    }

    pub(super) fn now(&self, uptime: Duration) -> Now {
        // No two things happen at one moment.
        self.clock.update(|clock| clock + SignedDuration::from_nanos(1));
        Now { uptime, date: LAUNCH + uptime + self.clock.get() }
    }

    pub(super) fn launch<V: Default>(
        &self,
        request: Request,
        puzzle: Option<Puzzle>,
        watch: Watch,
    ) -> Rig<V> {
        let mut store = Store::new(Database::at(Some(self.path())));
        let rng = Rng::with_seed(self.seeds.replace(self.seeds.get() + 1));
        let settings = store.read(|db| db.settings()).unwrap_or_default();
        let launch = Launch {
            opening: Opening {
                tab: request.tab(),
                request: Some(request),
                watch,
                chosen: Settings { last_played: puzzle.map(Into::into), ..Settings::default() },
                round: RoundChoice::default(),
                seed: Some(1),
            },
            settings,
            keymap: Keymap::default(),
            animate: true,
            shows_clock: true,
            takes_mouse: true,
            is_plain: self.is_plain,
            rng,
            find_zone: || TimeZone::fixed(jiff::tz::offset(2)),
        };
        Rig::new(App::new(launch, store, Size::new(80, 24), self.now(Duration::ZERO)), self.clone())
    }
}
