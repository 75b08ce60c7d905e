//! Moves and their times: kept, read, damaged and deleted.

use std::time::Duration;

use super::*;
use crate::game::{Ending, Entry, GameId, Record};
use crate::puzzle::Rod;

/// A win of three disks, with a move every 100 ms.
fn timed_win(id: u64) -> (Record, Game, Vec<Change>) {
    let mut game = Game::begin(classic(3), AttemptId(id));
    for (from, to) in pairs("AC AB CB AC BA BC AC") {
        game.add_time(Duration::from_millis(if game.is_untouched() { 0 } else { 100 }));
        game.play(from, to).unwrap();
    }
    let record = game.record_win(GameId(id), Timestamp::UNIX_EPOCH);
    let changes = vec![Change::Won(record, AttemptId(id)), Change::Replay(record.id, game.clone())];
    (record, game, changes)
}

const REPLAY: &str = "replays/0000000000000007.jsonl";

#[test]
fn replays_open_as_they_were_first_written() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/replays");
    let (scratch, (record, game, mut changes)) = (Scratch::empty(), timed_win(7));
    let mut left = played(classic(4), "AB");
    left.add_time(Duration::from_millis(1500));
    left.play(Rod::A, Rod::C).unwrap();
    changes.push(Change::Left(LeftGame { game: left.clone(), date: Timestamp::UNIX_EPOCH }));
    scratch.store().save(changes);
    let left_replay = format!("replays/{}.jsonl", left.unsolved_id());
    for name in ["records.jsonl", "left.jsonl", REPLAY, &left_replay] {
        assert_eq!(scratch.read(name), fs::read_to_string(samples.join(name)).unwrap());
    }
    let mut store = scratch.store();
    assert_eq!(store.records().games(), [record]);
    assert_eq!((store.replay(&record), left_games(&mut store)), (Some(game), vec![left]));
}

#[test]
fn a_replay_is_read_only_when_it_is_wanted_and_mended_then() {
    let (scratch, (record, _, changes)) = (Scratch::empty(), timed_win(7));
    scratch.store().save(changes);
    let whole = scratch.read(REPLAY);
    for (copy, length) in (1..).zip((0..whole.len() - 1).step_by(5)) {
        scratch.edit(REPLAY, |_| whole[..length].into());
        let mut store = scratch.store();
        assert_eq!((store.records().games().len(), store.unsolved().len()), (1, 0));
        assert_eq!(notices(&mut store), [""; 0]);
        assert!(
            !Entry { record, ending: Ending::Won }.is_ended_by(&store.replay(&record).unwrap())
        );
        assert!(notices(&mut store)[0].contains("damaged"));
        assert_eq!(scratch.read(&format!("{REPLAY}.damaged-{copy}")), whole[..length]);
    }
}

#[test]
fn impossible_times_cost_a_game_its_times_and_not_its_moves() {
    for gaps in ["[0,100,100,100,100,100,4294967295]", "[0,0,0,0,0,0,0,0]"] {
        let (scratch, (record, game, changes)) = (Scratch::empty(), timed_win(7));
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
    let before = store.game(key).unwrap();
    let mut after = before.clone();
    after.game.redo();
    store.save(vec![edit(before, after, key)]);
    let game = store.game(key).unwrap().game;
    assert_eq!((game.times(), game.latest_times().gaps().collect()), (None, vec![4200]));
}

#[test]
fn a_replay_from_a_newer_version_is_left_untouched() {
    let (scratch, (record, _, changes)) = (Scratch::empty(), timed_win(7));
    let mut store = scratch.store();
    store.save(changes);
    let newer = scratch.edit(REPLAY, |text| text.replace("\"version\":1", "\"version\":2"));
    assert_eq!((store.replay(&record), scratch.read(REPLAY)), (None, newer));
    assert!(notices(&mut store)[0].contains("newer version"));
}

#[test]
fn a_replay_that_cannot_be_written_is_served_from_memory_and_caught_up_with() {
    let (scratch, (record, game, changes)) = (Scratch::empty(), timed_win(7));
    fs::write(scratch.path("replays"), "a file where the folder should be").unwrap();
    let mut store = scratch.store();
    store.save(changes);
    assert!(notices(&mut store)[0].contains("not saving"));
    assert_eq!((store.records().games().len(), store.replay(&record).as_ref()), (1, Some(&game)));
    fs::remove_file(scratch.path("replays")).unwrap();
    store.save(Vec::new());
    assert_eq!((scratch.store().replay(&record), store.is_behind()), (Some(game), false));
}

#[cfg(target_os = "linux")]
#[test]
fn a_deletion_that_meets_a_full_disk_loses_nothing_and_is_tried_again() {
    let (scratch, (record, game, changes)) = (Scratch::with_version_1(), timed_win(7));
    let mut store = scratch.store();
    store.save(changes);
    std::os::unix::fs::symlink("/dev/full", scratch.path("draft.tmp")).unwrap();
    store.save(vec![Change::Delete(Entry { record, ending: Ending::Won })]);
    assert_eq!((store.records().games().len(), store.replay(&record)), (4, Some(game)));
    store.save(Vec::new());
    assert_eq!(scratch.read("records.jsonl"), Scratch::with_version_1().read("records.jsonl"));
    assert!(!scratch.path(REPLAY).exists());
}

#[test]
fn a_deletion_keeps_the_wins_that_other_stores_add_meanwhile() {
    let scratch = Scratch::empty();
    (0..15).for_each(|id| scratch.store().save(timed_win(id).2));
    std::thread::scope(|scope| {
        let (mut adder, mut deleter) = (scratch.store(), scratch.store());
        scope.spawn(move || (100..115).for_each(|id| adder.save(timed_win(id).2)));
        for id in 0..15 {
            deleter
                .save(vec![Change::Delete(Entry { record: timed_win(id).0, ending: Ending::Won })]);
        }
    });
    assert!(scratch.store().records().games().iter().map(|it| it.id.0).eq(100..115));
    assert_eq!(fs::read_dir(scratch.path("replays")).unwrap().count(), 15);
}
