//! Games under other rules, which earlier releases must not find.

use super::*;
use crate::game::Category;

const SAMPLES: [&str; 4] = [
    "other-records.jsonl",
    "other-left.jsonl",
    "other-settings.jsonl",
    "games/AB,BA,BC,CA-AAA-CCC.jsonl",
];

fn cyclic(count: u8) -> crate::puzzle::Puzzle {
    under("cyclic", classic(count))
}

fn unfinished() -> Game {
    played(under("AB,BA,BC,CA", classic(3)), "AB BC AB").with_id(GameId(3))
}

fn save_one_of_each(store: &mut Store) {
    let date = Timestamp::UNIX_EPOCH;
    store.save(vec![
        Change::Won { game: played(cyclic(1), "AB BC").with_id(GameId(1)), date },
        Change::Left { game: played(cyclic(2), "AB").with_id(GameId(2)), date, given_up: true },
        Change::Setting(Setting::LastPlayed(unfinished().puzzle().into())),
    ]);
    store.save(keep(unfinished()));
}

#[test]
fn they_are_written_as_the_samples_are_and_change_no_file_of_version_1() {
    let (scratch, untouched) = (Scratch::with_version_1(), Scratch::with_version_1());
    save_one_of_each(&mut scratch.store());
    let samples = Scratch::with_samples("other-rules", &SAMPLES);
    SAMPLES.iter().for_each(|name| assert_eq!(scratch.read(name), samples.read(name)));
    VERSION_1.iter().for_each(|name| assert_eq!(scratch.read(name), untouched.read(name)));
    assert!(!scratch.path("left.jsonl").exists());
}

#[test]
fn the_samples_open_whole() {
    let scratch = Scratch::with_samples("other-rules", &SAMPLES);
    let (mut store, key) = (scratch.store(), unfinished().puzzle().into());
    assert_eq!(store.settings().last_played, Some(key));
    assert_eq!(store.game(key), Some(unfinished().into()));
    let games = [cyclic(1), classic(1)].map(|it| store.records().standing(Category::of(it)).games);
    assert_eq!(games, [1, 0]);
    let unsolved: Vec<_> = store.unsolved().iter().map(|it| it.record.figures.puzzle).collect();
    assert_eq!(unsolved, [cyclic(2), key.puzzle]);
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
fn the_game_last_played_is_the_latest_under_any_rules() {
    let scratch = Scratch::empty();
    for puzzle in [classic(4), cyclic(3), classic(4), cyclic(5), cyclic(2), classic(2)] {
        scratch.store().save(vec![Change::Setting(Setting::LastPlayed(puzzle.into()))]);
        assert_eq!(scratch.store().settings().last_played, Some(puzzle.into()));
    }
}

#[test]
fn a_saved_move_by_a_closed_route_is_damage() {
    let scratch = Scratch::with_samples("other-rules", &SAMPLES);
    scratch.edit(SAMPLES[3], |text| text.replace("AB BC AB", "AB BC CB"));
    let mut store = scratch.store();
    assert_eq!(store.game(unfinished().puzzle().into()).unwrap().game.moves().len(), 2);
    assert_eq!(notices(&mut store).len(), 1);
}
