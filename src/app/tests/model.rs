//! Random play in two windows on one folder, through kills and spells in which nothing can be
//! written. The model knows nothing of how data is kept: it has a ledger of what the player is owed.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use itertools::Itertools;

use super::rig::{DataFolder, Rig};
use crate::app::Input;
use crate::coach::{Mark, Rung};
use crate::game::{Game, GameId, GameState};
use crate::keys::Action;
use crate::live::Assistance;
use crate::places::{Activity, Tab};
use crate::screens::daily::Daily;
use crate::screens::play::PLAYING;
use crate::screens::stats::{self, Feedback};
use crate::screens::watch::WATCHING;
use crate::testing::*;

const KEYS: [&str; 24] = [
    "12", "13", "21", "23", "31", "32", "u", "u", "y", "r", "r", "+", "-", "-", "l", "j", "j", "s",
    "h", "e", "p", "o", "t", "Esc",
];

/// What a window has been told is so. Once it has had time to save, that is owed.
#[derive(Clone, Copy)]
enum Claim {
    Played(GameId, u64),
    Won(GameId),
    Helped(GameId),
    DailySteps(u64),
    Climbed(Rung, Mark),
    /// A run with this seed and score, which has not been ended.
    Run(u64, u32),
}

#[derive(Default)]
struct Ledger {
    owed: Vec<Claim>,
    unsaved: [Vec<Claim>; 2],
    /// Every attempt that has had a move, and so may be found.
    played: HashSet<GameId>,
    /// Nothing is owed of these, though a window that still has one may bring it back.
    deleted: HashSet<GameId>,
    runs_begun: usize,
    is_failing: bool,
    /// How often each kind of case came up.
    reached: HashMap<&'static str, usize>,
}

fn turn_to(rig: &mut Rig, tab: Tab) -> &mut Rig {
    rig.send(Input::Action(Action::ShowTab(tab)))
}

impl Ledger {
    fn count(&mut self, case: &'static str) {
        *self.reached.entry(case).or_default() += 1;
    }

    fn step(&mut self, window: usize, rig: &mut Rig, rng: &mut Rng) {
        match rng.u8(..100) {
            0..45 => self.press(window, rig, rng.choice(KEYS).unwrap()),
            45..75 if rig.app.context.mode == PLAYING => {
                let best = crate::coach::Chain::of(rig.game().remaining()).unwrap().next_move();
                self.press(window, rig, &format!("{}{}", best.from, best.to));
            }
            45..75 => self.press(window, rig, rng.choice(["Esc", "r", "u"]).unwrap()),
            75..87 => self.use_stats(window, rig, rng),
            87..91 => self.play_daily(window, rig, rng),
            91..93 => self.play_rush(window, rig, rng),
            93..95 => self.climb(window, rig, rng),
            95..97 => _ = rig.stall(),
            _ => _ = rig.catch_up(),
        }
    }

    fn press(&mut self, window: usize, rig: &mut Rig, keys: &str) {
        let before = rig.game().clone();
        let turns_coach_on = keys == "o" && rig.in_play().live.assistance == Assistance::CoachOff;
        let is_help = ["h", "e", "p"].contains(&keys) || turns_coach_on;
        // A board without moves can be thrown away, and its mark with it.
        if rig.app.context.mode == PLAYING && is_help && !before.is_untouched() {
            self.note_help(window, before.id(), rig);
        }
        let after = rig.keys(keys).game();
        if after.id() == before.id() && after.steps() > before.steps() && after.is_on_record() {
            self.played.insert(after.id());
            self.unsaved[window].push(match after.is_solved() {
                true => Claim::Won(after.id()),
                false => Claim::Played(after.id(), after.steps()),
            });
        }
    }

    /// Help that reaches the store after a win does not mark it.
    fn note_help(&mut self, window: usize, id: GameId, rig: &Rig) {
        if !rig.is_stalled() && rig.folder.records().iter().all(|win| win.id != id) {
            self.unsaved[window].push(Claim::Helped(id));
        }
    }

    fn use_stats(&mut self, window: usize, rig: &mut Rig, rng: &mut Rng) {
        turn_to(rig.catch_up(), Tab::Stats).keys(&"Down ".repeat(rng.usize(..4)));
        if let Some(entry) =
            rig.stats().games.selected().filter(|_| rig.app.context.mode == stats::BROWSING)
        {
            let id = entry.id;
            match rng.u8(..3) {
                0 if rig.keys("Enter").app.tab == Tab::Play => self.count("gone on with"),
                1 if rig.keys("w").app.context.mode == WATCHING => {
                    if !entry.is_won() {
                        self.note_help(window, id, rig);
                    }
                    self.count("replayed");
                }
                2 if rig.keys("Ctrl-D Enter").stats().games.feedback == Some(Feedback::Deleted) => {
                    self.deleted.insert(id);
                    let is_same = |(state, game): &(GameState, Game)| {
                        game.id() == id && (*state == GameState::Won) == entry.is_won()
                    };
                    assert!(self.is_failing || !rig.folder.attempts().iter().any(is_same));
                    self.count("deleted");
                }
                _ => {}
            }
            assert!(rig.stats().games.feedback != Some(Feedback::MovesNotKept));
        }
        if rig.app.tab == Tab::Stats {
            turn_to(rig.keys("Esc"), Tab::Play);
        }
    }

    fn play_daily(&mut self, window: usize, rig: &mut Rig, rng: &mut Rng) {
        let today = rig.app.context.today();
        rig.send(Input::Action(Action::Begin(Activity::Daily(Some(today))))).keys("Enter");
        for _ in 0..rng.usize(..9) {
            if let Some(daily) = rig.on_top::<Daily>() {
                self.unsaved[window].push(Claim::DailySteps(daily.live.game.steps()));
                rig.solve_daily(1);
            }
        }
        turn_to(rig, Tab::Play);
    }

    fn play_rush(&mut self, window: usize, rig: &mut Rig, rng: &mut Rng) {
        rig.send(Input::Action(Action::Begin(Activity::Rush(Some(rng.u64(..3))))));
        let score = rng.usize(1..4);
        let seed = rig.keys("Enter").rush_through(&"+".repeat(score)).rush().run.seed;
        turn_to(rig, Tab::Play);
        self.runs_begun += 1;
        self.unsaved[window].push(Claim::Run(seed, score as u32));
    }

    fn climb(&mut self, window: usize, rig: &mut Rig, rng: &mut Rng) {
        let rung = Rung::all().nth(rng.usize(..3)).unwrap();
        rig.send(Input::Action(Action::Begin(Activity::Ladder(rung))));
        if rng.bool() {
            rig.keys("r").slip(rung.puzzle());
        }
        if rng.bool() {
            let mark = Mark::of(&rig.climb_through("*").review().figures);
            self.unsaved[window].push(Claim::Climbed(rung, mark));
        }
        turn_to(rig, Tab::Play);
    }

    fn audit(&mut self, folder: &DataFolder) {
        let listed = folder.attempts();
        assert!(listed.iter().map(|(_, game)| game.id()).all_unique());
        assert!(listed.iter().all(|(_, game)| self.played.contains(&game.id())));

        let (daily, ladder) = (folder.first_tries().pop(), folder.history().ladder);
        let find = |id| listed.iter().find(|(_, game)| game.id() == id).map(|(_, game)| game);
        let mut runs = folder.runs();
        assert!(runs.len() <= self.runs_begun);
        assert!(runs.iter().filter(|run| run.unfair.is_none()).map(|run| run.seed).all_unique());
        for &claim in &self.owed {
            match claim {
                Claim::Climbed(rung, mark) => assert!(ladder.mark(rung) >= Some(mark)),
                Claim::Played(id, _) | Claim::Won(id) | Claim::Helped(id)
                    if self.deleted.contains(&id) => {}
                Claim::Played(id, steps) => {
                    assert!(find(id).is_some_and(|game| game.is_solved() || game.steps() >= steps));
                }
                Claim::Won(id) => assert!(find(id).is_some_and(Game::is_solved)),
                Claim::Helped(id) => assert!(find(id).is_none_or(|game| game.meta().assisted)),
                Claim::DailySteps(steps) => assert!(daily.as_ref().unwrap().steps() >= steps),
                Claim::Run(seed, score) => {
                    let found = runs.iter().position(|run| (run.seed, run.score) == (seed, score));
                    runs.remove(found.unwrap());
                }
            }
        }
    }
}

#[test]
fn each_attempt_is_found_once_with_its_moves_and_its_help() {
    let mut reached = HashMap::new();
    let seeds = std::env::var("HANOI_MODEL_SEEDS").map_or(40, |count| count.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let (mut rng, folder) = (Rng::with_seed(seed), DataFolder::new());
        let mut ledger = Ledger { reached, ..Ledger::default() };
        let mut windows: [Rig; 2] = [folder.open(classic(2)), folder.open(classic(2))];
        for _ in 0..150 {
            let (window, fate) = (rng.usize(..2), rng.u8(..100));
            let rig = &mut windows[window];
            ledger.is_failing = fate < 20;
            if ledger.is_failing {
                folder.set_writable(false);
                (0..rng.usize(..4)).for_each(|_| ledger.step(window, rig, &mut rng));
            }
            ledger.step(window, rig, &mut rng);
            rig.wait(300);
            // A thread that is held up would write after its window had been killed.
            if fate < 25 {
                rig.catch_up();
            }
            if ledger.is_failing {
                folder.set_writable(true);
            }
            let (end, is_owed) = match fate {
                ..10 => (Some("killed while not saving"), false),
                10..20 => (None, rig.catch_up().app.notices.not_saving.is_none()),
                20..25 => (Some("killed"), true),
                25..30 => (Some("quit"), rig.quit().is_empty()),
                _ => (None, true),
            };
            assert_eq!(is_owed, fate >= 10, "it has not caught up");
            if rig.is_stalled() {
                continue;
            }
            let claims = std::mem::take(&mut ledger.unsaved[window]);
            ledger.owed.extend(claims.into_iter().filter(|_| is_owed));
            if let Some(end) = end {
                ledger.count(end);
                ledger.audit(&folder);
                *rig = folder.open(
                    rng.choice([
                        None,
                        Some(classic(2)),
                        Some(classic(3)),
                        Some(under("cyclic", classic(2))),
                    ])
                    .unwrap(),
                );
            }
        }
        windows.iter_mut().for_each(|rig| _ = rig.quit());
        ledger.owed.extend(ledger.unsaved.concat());
        ledger.audit(&folder);
        for (state, game) in folder.attempts() {
            ledger.count(match state {
                GameState::Won if !game.puzzle().rules().are_all_open() => "won under other rules",
                GameState::Won if game.meta().assisted => "won with help",
                GameState::Won => "won",
                GameState::Abandoned => "left",
                GameState::GivenUp => "given up",
                GameState::Unfinished => "unfinished",
            });
        }
        reached = ledger.reached;
    }
    assert!(reached.len() == 12 && reached.values().all(|&count| count > 20), "{reached:?}");
}
