//! Random keys in two windows on one folder. The model knows nothing of files: it keeps a ledger of
//! the moves that the player is owed, and of the attempts that have had help.

use std::collections::HashSet;

use fastrand::Rng;

use super::rig::{DataFolder, Rig};
use crate::app::{AppAction, Input, Mode, Tab};
use crate::game::{AttemptId, Game};
use crate::puzzle::Move;
use crate::solver::Plan;
use crate::testing::*;

const KEYS: [&str; 22] = [
    "12", "13", "21", "23", "31", "32", "u", "u", "y", "r", "r", "+", "-", "-", "l", "s", "h", "e",
    "p", "o", "t", "Esc",
];

#[derive(Default)]
struct Ledger {
    owed: Vec<Game>,
    helped: HashSet<AttemptId>,
    /// Each win, and whether its attempt had had help by then.
    wins: Vec<(Game, bool)>,
}

fn attempt(game: &Game) -> AttemptId {
    game.tally().attempt
}

fn is_start_of(part: &Game, whole: &Game) -> bool {
    attempt(part) == attempt(whole) && whole.history().starts_with(part.history())
}

/// Presses Enter on a game in Stats, and comes back to Play.
fn go_on_with_any(rig: &mut Rig, rng: &mut Rng) {
    rig.send(Input::Mouse(AppAction::ShowTab(Tab::Stats).into()));
    rig.keys(&"Down ".repeat(rng.usize(..4))).keys("Enter");
    rig.send(Input::Mouse(AppAction::ShowTab(Tab::Play).into()));
}

impl Ledger {
    fn press(&mut self, rig: &mut Rig, keys: &str) {
        let before = rig.game().clone();
        if rig.app.mode() == Mode::Playing {
            let turns_coach_on = keys == "o" && !rig.app.play.tabletop.coach;
            if ["h", "e", "p"].contains(&keys) || turns_coach_on {
                self.helped.insert(attempt(&before));
                self.helped.extend(rig.app.games.restarted().map(attempt));
            }
        }
        let after = rig.keys(keys).game();
        let is_play = !["+", "-", "l", "s", "r", "t"].contains(&keys);
        if !is_play || attempt(after) != attempt(&before) || after.moves() == before.moves() {
            return;
        }
        // The player's own move may replace moves that they undid, and a win settles the attempt.
        self.owed.retain(|owed| !is_start_of(owed, &before));
        if !after.is_solved() {
            self.owed.push(after.clone());
        } else if before.tally().win.is_none() {
            self.wins.push((after.clone(), self.helped.contains(&attempt(after))));
        }
    }

    fn audit(&self, folder: &DataFolder, seed: u64) {
        let mut store = folder.store();
        let mut found = left_games(&mut store);
        for (key, _) in store.game_files() {
            found.extend(store.game(key).map(|saved| saved.game));
        }
        for owed in &self.owed {
            let mut kept = found.iter().chain(self.wins.iter().map(|(won, _)| won));
            assert!(kept.any(|it| is_start_of(owed, it)), "seed {seed} lost {owed:?}");
        }
        for game in found.iter().filter(|game| self.helped.contains(&attempt(game))) {
            assert!(game.tally().assisted, "seed {seed} hid help in {game:?}");
        }
        let records = folder.records();
        for (won, was_helped) in &self.wins {
            let record = records.iter().find(|record| Some(record.id) == won.tally().win);
            assert!(record.is_some_and(|it| it.assisted || !was_helped), "seed {seed}: {record:?}");
        }
        assert_eq!(store.take_news(), [], "seed {seed}");
    }
}

#[test]
fn no_attempt_is_lost_and_no_help_is_hidden() {
    let (mut owed, mut left, mut helped_wins, mut clean_wins) = (0, 0, 0, 0);
    for seed in 0..60 {
        let (mut rng, folder) = (Rng::with_seed(seed), DataFolder::new());
        let mut ledger = Ledger::default();
        let mut windows: [Rig; 2] = [folder.open(classic(2)), folder.open(classic(2))];
        for _ in 0..150 {
            let rig = &mut windows[rng.usize(..2)];
            match rng.u8(..100) {
                0..45 => ledger.press(rig, rng.choice(KEYS).unwrap()),
                45..70 if rig.app.mode() == Mode::Playing => {
                    let Move { from, to, .. } =
                        Plan::new(rig.game().remaining()).move_at(1).unwrap();
                    ledger.press(rig, &format!("{from}{to}"));
                }
                45..70 => ledger.press(rig, rng.choice(["Esc", "r"]).unwrap()),
                70..74 => go_on_with_any(rig, &mut rng),
                74..84 => _ = rig.wait(rng.u64(..600)),
                84..87 => _ = rig.held_back.get_or_insert_default(),
                87..92 => _ = rig.catch_up(),
                _ => {
                    rig.quit();
                    *rig = folder
                        .open(rng.choice([None, Some(classic(2)), Some(classic(3))]).unwrap());
                }
            }
        }
        windows.iter_mut().for_each(|rig| _ = rig.quit());
        ledger.audit(&folder, seed);

        owed += ledger.owed.len();
        left += folder.left().len();
        helped_wins += ledger.wins.iter().filter(|(_, was_helped)| *was_helped).count();
        clean_wins += folder.records().iter().filter(|record| !record.assisted).count();
    }
    let reached = [owed, left, helped_wins, clean_wins];
    assert!(reached.iter().all(|&count| count > 50), "too few cases: {reached:?}");
}
