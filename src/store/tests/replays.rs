//! Moves and their times: kept, read, damaged and deleted.

use std::time::Duration;

use super::*;
use crate::game::{Ending, Entry, Record};
use crate::puzzle::Rod;

const REPLAY: &str = "replays/0000000000000007.jsonl";

fn won(id: u64) -> (Record, Game, Vec<Change>) {
    (timed_win(id).record(Timestamp::UNIX_EPOCH), timed_win(id), win(id))
}

#[test]
fn replays_open_as_they_were_first_written() {
    let names = ["records.jsonl", "left.jsonl", REPLAY, "replays/c90ad6ed66cff7d6.jsonl"];
    let (record, game, _) = won(7);
    let mut left = played(classic(4), "AB").with_id(GameId(0xc90a_d6ed_66cf_f7d6));
    left.add_time(Duration::from_millis(1500));
    left.play(Rod::A, Rod::C).unwrap();
    let scratch = Scratch::with_samples("replays", &names);
    let mut store = scratch.store();
    assert_eq!(store.records().wins(), [record]);
    assert_eq!((store.replay(&record), left_games(&mut store)), (Some(game), vec![left]));
}

#[test]
fn saving_a_win_twice_is_the_same_as_once() {
    let scratch = Scratch::empty();
    let files =
        || (scratch.store().save(win(7)), ["records.jsonl", REPLAY].map(|it| scratch.read(it)));
    assert_eq!(files(), files());
}

#[test]
fn a_replay_is_read_only_when_it_is_wanted_and_mended_then() {
    let (scratch, (record, _, changes)) = (Scratch::empty(), won(7));
    scratch.store().save(changes);
    let whole = scratch.read(REPLAY);
    for (copy, length) in (1..).zip((0..whole.len() - 1).step_by(5)) {
        scratch.edit(REPLAY, |_| whole[..length].into());
        let mut store = scratch.store();
        assert_eq!((store.records().wins().len(), store.unsolved().len()), (1, 0));
        assert_eq!(notices(&mut store), [""; 0]);
        assert_eq!(store.replay(&record), None);
        assert!(notices(&mut store)[0].contains("damaged"));
        assert_eq!(scratch.read(&format!("{REPLAY}.damaged-{copy}")), whole[..length]);
    }
}

#[test]
fn impossible_times_cost_a_game_its_times_and_not_its_moves() {
    for gaps in ["[0,100,100,100,100,100,4294967295]", "[0,0,0,0,0,0,0,0]"] {
        let (scratch, (record, game, changes)) = (Scratch::empty(), won(7));
        let mut store = scratch.store();
        store.save(changes);
        scratch.edit(REPLAY, |text| text.replace("[0,100,100,100,100,100,100]", gaps));
        let read = store.replay(&record).unwrap();
        assert_eq!((read.moves(), read.times()), (game.moves(), None));
        assert!(notices(&mut store)[0].contains("damaged"));
    }
}

#[test]
fn a_game_saved_without_times_keeps_those_of_its_later_moves() {
    let (scratch, key) = (Scratch::with_version_1(), classic(4).into());
    let mut store = scratch.store();
    let mut saved = store.game(key).unwrap();
    saved.game.redo();
    store.save(keep(saved));
    let game = store.game(key).unwrap().game;
    assert_eq!((game.times(), game.latest_times().gaps().collect()), (None, vec![4200]));
}

#[test]
fn a_replay_from_a_newer_version_is_left_untouched() {
    let (scratch, (record, _, changes)) = (Scratch::empty(), won(7));
    let mut store = scratch.store();
    store.save(changes);
    let newer = scratch.edit(REPLAY, |text| text.replace("\"version\":1", "\"version\":2"));
    assert_eq!((store.replay(&record), scratch.read(REPLAY)), (None, newer));
    assert!(notices(&mut store)[0].contains("newer version"));
}

#[test]
fn a_replay_that_cannot_be_written_is_served_from_memory_and_caught_up_with() {
    let (scratch, (record, game, changes)) = (Scratch::empty(), won(7));
    fs::write(scratch.path("replays"), "a file where the folder should be").unwrap();
    let mut store = scratch.store();
    store.save(changes);
    assert!(notices(&mut store)[0].contains("not saving"));
    assert_eq!((store.records().wins().len(), store.replay(&record).as_ref()), (0, Some(&game)));
    fs::remove_file(scratch.path("replays")).unwrap();
    store.save(Vec::new());
    assert_eq!((scratch.store().replay(&record), store.is_behind()), (Some(game), false));
}

#[cfg(target_os = "linux")]
#[test]
fn a_deletion_that_meets_a_full_disk_loses_nothing_and_is_tried_again() {
    let (scratch, (record, game, changes)) = (Scratch::with_version_1(), won(7));
    let mut store = scratch.store();
    store.save(changes);
    std::os::unix::fs::symlink("/dev/full", scratch.path("draft.tmp")).unwrap();
    store.save(vec![Change::Deleted(Entry { record, ending: Ending::Won })]);
    assert_eq!((store.records().wins().len(), store.replay(&record)), (4, Some(game)));
    store.save(Vec::new());
    assert_eq!(scratch.read("records.jsonl"), Scratch::with_version_1().read("records.jsonl"));
    assert!(!scratch.path(REPLAY).exists());
}

#[test]
fn a_deletion_keeps_the_wins_that_other_stores_add_meanwhile() {
    let scratch = Scratch::empty();
    (0..15).for_each(|id| scratch.store().save(win(id)));
    std::thread::scope(|scope| {
        let (mut adder, mut deleter) = (scratch.store(), scratch.store());
        scope.spawn(move || (100..115).for_each(|id| adder.save(win(id))));
        for id in 0..15 {
            deleter.save(vec![Change::Deleted(Entry { record: won(id).0, ending: Ending::Won })]);
        }
    });
    assert!(scratch.store().records().wins().iter().map(|it| it.id.0).eq(100..115));
    assert_eq!(fs::read_dir(scratch.path("replays")).unwrap().count(), 15);
}
