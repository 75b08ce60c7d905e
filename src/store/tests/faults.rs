//! Damage, crashes, full disks, newer files and other writers.

use super::*;
use crate::coach::Milestone;

#[test]
fn an_append_does_not_read_the_history() {
    let scratch = Scratch::with_version_1();
    let damaged = scratch.edit("records.jsonl", |text| text + "damage that a reader would mend\n");
    let mut store = scratch.store();
    store.save(win(7));
    assert!(scratch.read("records.jsonl").starts_with(&damaged) && notices(&mut store).is_empty());
    assert_eq!(store.records().wins().len(), 4);
}

#[test]
fn reading_an_absent_folder_creates_nothing() {
    let scratch = Scratch::empty();
    let mut store = Store::at(Some(scratch.path("absent")));
    assert!(store.records().wins().is_empty() && store.game_files().is_empty());
    assert!(notices(&mut store).is_empty() && !scratch.path("absent").exists());
}

#[test]
fn a_game_keeps_its_file_until_its_win_or_its_entry_in_the_history_is_safe() {
    let [before, won] = ["AB AC", "AB AC BC"].map(|moves| played(classic(2), moves));
    let date = Timestamp::UNIX_EPOCH;
    for (log, change) in [
        ("records.jsonl", Change::Won { game: won, date }),
        ("left.jsonl", Change::Left { game: before.clone(), date, given_up: true }),
    ] {
        let (scratch, key) = (Scratch::empty(), classic(2).into());
        let mut store = scratch.store();
        store.save(keep(before.clone()));
        fs::create_dir(scratch.path(log)).unwrap();
        store.save(vec![change]);
        assert_eq!(store.game(key), Some(before.clone().into()));
        fs::remove_dir(scratch.path(log)).unwrap();
        store.save(Vec::new());
        assert_eq!(store.game(key), None);
        assert_eq!(store.records().wins().len() + left_games(&mut scratch.store()).len(), 1);
    }
}

#[test]
fn damaged_records_are_set_aside_and_the_rest_kept() {
    let scratch = Scratch::with_version_1();
    for (copy, damage, left) in [(1, "\"moves\":9", 2), (2, "\"hanoi\":", 2), (3, "\"CCA\"", 1)] {
        let damaged = scratch.edit("records.jsonl", |text| text.replace(damage, "\0?"));
        let mut store = scratch.store();
        assert_eq!(store.records().wins().len(), left);
        assert!(notices(&mut store)[0].contains("damaged"));
        assert_eq!(scratch.read(&format!("records.jsonl.damaged-{copy}")), damaged);
        assert_eq!((store.records().wins().len(), notices(&mut store).len()), (left, 0));
    }
}

#[test]
fn a_record_torn_by_a_crash_does_not_swallow_the_next() {
    let scratch = Scratch::with_version_1();
    let mut store = scratch.store();
    scratch.edit("records.jsonl", |text| text + "{\"id\":\"00");
    store.save(win(7));
    scratch.edit("records.jsonl", |text| text.trim_end().into());
    store.save(win(8));
    assert_eq!(scratch.store().records().wins().len(), 5);
}

#[test]
fn a_game_cut_off_anywhere_keeps_its_whole_lines() {
    let (scratch, game) = (Scratch::empty(), wandered(classic(6), 50, 3));
    scratch.store().save(keep(game.clone()));
    let name = "games/AAAAAA-CCCCCC.jsonl";
    let whole = scratch.read(name);
    for length in (0..whole.len() - 1).step_by(7) {
        scratch.edit(name, |_| whole[..length].into());
        let mut store = scratch.store();
        let lines = whole[..length]
            .split_inclusive('}')
            .filter(|line| line.contains("moves") && line.ends_with('}'))
            .count();
        let kept = store.game(classic(6).into()).map(|saved| saved.game.moves().to_vec());
        assert_eq!(kept.unwrap_or_default(), &game.moves()[..20 * lines]);
        assert_eq!(notices(&mut store).len(), 1, "cut at {length}");
    }
}

#[test]
fn a_saved_game_is_replayed_through_the_rules() {
    let scratch = Scratch::with_version_1();
    scratch.edit("games/AAAA-CCCC.jsonl", |text| text.replace("AB AC BC", "AB AB BC"));
    let mut store = scratch.store();
    let saved = store.game(classic(4).into()).unwrap();
    assert_eq!((saved.game.history().len(), saved.before_restart.unwrap().moves().len()), (1, 2));
    assert!(notices(&mut store)[0].contains("damaged"));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let scratch = Scratch::with_version_1();
    let newer = |text: String| text.replace("\"version\":1", "\"version\":2");
    let before = VERSION_1.map(|name| scratch.edit(name, newer));
    let mut store = scratch.store();
    assert!(store.records().wins().is_empty());
    store.save([win(9), keep(played(classic(4), "AB"))].concat());
    store.save(vec![
        Change::Setting(Setting::Theme("dark".into())),
        Change::Milestone(Milestone::Lesson("x".into())),
    ]);
    assert_eq!(VERSION_1.map(|name| scratch.read(name)), before);
    let notices = notices(&mut store);
    assert!(
        notices.len() == 3
            && notices[2].starts_with("not saving")
            && notices.iter().all(|notice| notice.contains("newer version"))
    );
}

#[test]
fn an_unwritable_folder_is_reported_and_caught_up_with() {
    let scratch = Scratch::empty();
    fs::write(scratch.path("data"), "a file where the folder should be").unwrap();
    let mut store = Store::at(Some(scratch.path("data")));
    store.save(win(1));
    store.save(win(2));
    let notices = notices(&mut store);
    assert!(notices.len() == 2 && notices[1].contains("not saving"));
    fs::remove_file(scratch.path("data")).unwrap();
    store.save(Vec::new());
    assert!(store.records().wins().len() == 2 && matches!(store.take_news()[..], [News::AllSaved]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_earlier_game_whole() {
    let scratch = Scratch::with_version_1();
    let before = scratch.read("games/AAAA-CCCC.jsonl");
    std::os::unix::fs::symlink("/dev/full", scratch.path("games/draft.tmp")).unwrap();
    let mut store = scratch.store();
    let saved = store.game(classic(4).into()).unwrap();
    store.save(keep(saved));
    assert_eq!(scratch.read("games/AAAA-CCCC.jsonl"), before);
    assert!(notices(&mut store)[0].contains("not saving"));
}

#[test]
fn stores_writing_at_once_keep_every_record() {
    let scratch = Scratch::empty();
    std::thread::scope(|scope| {
        for first in [0, 100] {
            let mut store = scratch.store();
            scope.spawn(move || (first..first + 15).for_each(|id| store.save(win(id))));
        }
    });
    assert_eq!(scratch.store().records().wins().len(), 30);
}
