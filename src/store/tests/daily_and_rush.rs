use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::coach::daily_puzzle;
use crate::puzzle::Rod;

const MONDAY: Date = date(2026, 12, 21);
const FILES: [&str; 3] = ["daily/2026-12-21.jsonl", "rush.jsonl", "reminder.jsonl"];

fn first_try() -> Game {
    let mut game = Game::new(daily_puzzle(MONDAY));
    for (seconds, to) in [(8, Rod::A), (1, Rod::B)] {
        game.add_time(Duration::from_secs(seconds));
        game.play(Rod::C, to).unwrap();
    }
    game.mark_assisted();
    game
}

fn run() -> RushRecord {
    let time = Duration::from_secs(150);
    RushRecord {
        date: Timestamp::UNIX_EPOCH,
        seed: u64::MAX,
        score: 17,
        misses: 3,
        time,
        unfair: None,
    }
}

fn changes() -> Vec<Change> {
    vec![
        Change::Daily(MONDAY, first_try()),
        Change::Rush(run()),
        Change::Setting(Setting::Reminded(MONDAY)),
    ]
}

fn saved() -> Scratch {
    let scratch = Scratch::empty();
    scratch.store().save(changes());
    scratch
}

#[test]
fn the_samples_are_what_is_written_and_open_whole() {
    let (scratch, samples) =
        (saved(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/daily-and-rush"));
    for name in FILES {
        assert_eq!(scratch.read(name), fs::read_to_string(samples.join(name)).unwrap());
    }
    let mut store = scratch.store();
    let Past { dailies, rushes, .. } = store.past();
    let reminded = store.settings().reminded;
    assert_eq!((&dailies.0[&MONDAY], rushes, reminded), (&first_try(), vec![run()], Some(MONDAY)));
    assert!(notices(&mut store).is_empty());
}

#[test]
fn damage_is_set_aside_and_costs_only_itself() {
    let scratch = saved();
    let damaged = FILES.map(|name| scratch.edit(name, |text| text + "{\"torn"));
    let mut store = scratch.store();
    let Past { dailies, rushes, .. } = store.past();
    assert_eq!((&dailies.0[&MONDAY], rushes), (&first_try(), vec![run()]));
    assert_eq!((store.settings().reminded, notices(&mut store).len()), (Some(MONDAY), 3));
    assert_eq!(FILES.map(|name| scratch.read(&format!("{name}.damaged-1"))), damaged);
    assert_eq!(store.dailies().0.len(), 1);
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let scratch = saved();
    let newer = FILES.map(|name| scratch.edit(name, |text| text.replacen(":1}", ":2}", 1)));
    let mut store = scratch.store();
    store.save(changes());
    assert!(notices(&mut store)[0].starts_with("not saving"));
    assert_eq!(FILES.map(|name| scratch.read(name)), newer);
}
