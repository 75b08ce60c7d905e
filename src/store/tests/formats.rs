//! What was stored opens whole, and what is written keeps its format.

use super::*;
use crate::coach::DrillKind;
use crate::game::{Category, Ending, Entry, Record, Unfair};

#[test]
fn version_1_opens_whole() {
    let scratch = Scratch::with_version_1();
    let mut store = scratch.store();
    let settings = store.settings();
    assert_eq!(
        (settings.theme, settings.last_played),
        (Some("light".into()), Some(classic(4).into()))
    );

    let records = store.records();
    let summary = |Record { figures: game, .. }: &Record| {
        (game.moves, game.time.as_millis(), game.undos, game.assisted)
    };
    let games: Vec<_> = records.wins().iter().map(summary).collect();
    assert_eq!(games, [(9, 21_500, 1, false), (5, 8000, 0, true), (7, 6250, 0, false)]);
    assert!(records.wins().iter().all(|win| win.figures.is_fair()));
    assert_eq!(records.wins()[1].date.to_string(), "2026-12-21T09:00:00Z");

    let progress = store.progress();
    assert_eq!(DrillKind::ALL.map(|kind| progress.skill(kind).right), [1, 0, 1, 1]);
    assert_eq!((progress.lessons_finished(), progress.waiting()), (1, 2));

    let SavedGame { game, before_restart } = store.game(classic(4).into()).unwrap();
    assert_eq!((game.position().to_string().as_str(), game.can_redo()), ("BCAA", true));
    assert_eq!((game.tally().time.as_millis(), game.tally().undos), (4200, 1));
    assert_eq!(before_restart.unwrap().position().to_string(), "CBAA");
    let taken = store.game(taken_over()).unwrap().game;
    assert_eq!((taken.id(), taken.tally().assisted), (GameId(0xd4), true));
    let left: Vec<_> = left_games(&mut store).iter().map(|it| it.position().to_string()).collect();
    assert_eq!(left, ["CBAA"]);
    assert_eq!(notices(&mut store), [""; 0]);
    assert_eq!(
        VERSION_1.map(|name| scratch.read(name)),
        VERSION_1.map(|it| Scratch::with_version_1().read(it))
    );
}

#[test]
fn games_saved_without_an_id_get_the_same_one_in_every_window() {
    let scratch = Scratch::with_version_1();
    let ids = || {
        scratch
            .store()
            .game(classic(4).into())
            .unwrap()
            .games()
            .map(|it| it.id())
            .collect::<Vec<_>>()
    };
    assert!(ids() == ids() && ids()[0] != ids()[1]);
}

#[test]
fn what_is_written_is_version_1() {
    let (sample, copy) = (Scratch::with_version_1(), Scratch::empty());
    let (mut from, to) = (sample.store().folder, copy.store().folder);
    let records = RecordsFile(Family::Classic);
    to.replace(&records, &from.load(&records).unwrap()).unwrap();
    to.replace(&ProgressFile::Practice, &from.load(&ProgressFile::Practice).unwrap()).unwrap();
    to.replace(&SettingsFile::General, &from.load(&SettingsFile::General).unwrap()).unwrap();
    for name in &VERSION_1[..3] {
        assert_eq!(copy.read(name), sample.read(name));
    }
}

#[test]
fn a_game_that_an_earlier_release_restarted_keeps_the_id_it_was_listed_under() {
    let scratch = Scratch::with_version_1();
    let left = || left_games(&mut scratch.store())[0].id().to_string();
    assert_eq!(left(), "70b228294b97aed5");
    let saved = scratch.store().game(classic(4).into()).unwrap();
    scratch.store().save(keep(saved));
    assert_eq!(left(), "70b228294b97aed5");
}

#[test]
fn unknown_lines_and_fields_are_no_damage_and_outlive_every_rewrite() {
    const LINE: &str = r#"{"from":"the future"}"#;
    let scratch = Scratch::with_version_1();
    let fields = |text: &str| text.matches(r#""later":1"#).count();
    let before = VERSION_1.map(|name| {
        let extend = |text: String| {
            let text = text.replace(r#""undos""#, r#""later":1,"undos""#);
            text.replace(r#""light""#, r#""light","later":1"#) + LINE + "\n"
        };
        fields(&scratch.edit(name, extend))
    });
    let mut store = scratch.store();
    let mut saved = store.game(classic(4).into()).unwrap();
    saved.game.redo();
    let deleted = Entry { record: store.records().wins()[0], ending: Ending::Won };
    store.save(keep(saved));
    store.save(vec![Change::Deleted(deleted), Change::Setting(Setting::Theme("dark".into()))]);

    let after = VERSION_1.map(|name| scratch.read(name));
    assert!(after.iter().all(|text| text.contains(LINE)));
    assert_eq!((before, after.map(|text| fields(&text))), ([3, 0, 1, 2, 1], [2, 0, 1, 2, 1]));
    assert_eq!(store.game(classic(4).into()).unwrap().game.moves().len(), 3);
    assert_eq!((store.settings().theme.as_deref(), notices(&mut store)), (Some("dark"), vec![]));
}

#[test]
fn unfair_times_and_games_given_up_open_as_they_were_first_written() {
    let replays = [1, 2].map(|id| format!("replays/{}.jsonl", GameId(id)));
    let names = [
        "records.jsonl",
        "left.jsonl",
        "rush.jsonl",
        "games/AA-CC.jsonl",
        &replays[0],
        &replays[1],
    ];
    let scratch = Scratch::with_samples("one-id", &names);
    let mut store = scratch.store();
    let standing = store.records().standing(Category::of(classic(2)));
    let flaw = standing.best.unwrap().figures.why_unfair();
    assert_eq!((standing.longest_streak, standing.streak, flaw), (1, 0, Some(Unfair::Stopped)));
    assert!(left_games(&mut store).iter().map(Game::id).eq([2, 3].map(GameId)));
    assert_eq!((store.rushes()[0].unfair, notices(&mut store)), (Some(Unfair::Repeated), vec![]));
}

#[test]
fn left_games_and_help_open_as_they_were_first_written() {
    let scratch = Scratch::with_samples("left-and-helped", &["left.jsonl", "helped.jsonl"]);
    let mut store = scratch.store();
    let facts = |it: &Game| (it.position().to_string(), it.can_redo(), it.tally().assisted);
    let left: Vec<_> = left_games(&mut store).iter().map(facts).collect();
    assert_eq!(left, [("CBA".into(), true, true), ("BAAA".into(), false, false)]);
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
fn the_explanation_opens_as_it_was_first_written_unless_it_is_from_a_newer_version() {
    let scratch = Scratch::empty();
    let mut store = scratch.store();
    store.save(vec![Change::Setting(Setting::Explanation("code".into()))]);
    assert_eq!(scratch.read("watch.jsonl"), include_str!("../../../tests/saves/watch/watch.jsonl"));
    assert_eq!(store.settings().explanation.as_deref(), Some("code"));
    let newer = scratch.edit("watch.jsonl", |text| text.replace(":1", ":2"));
    store.save(vec![Change::Setting(Setting::Explanation("map".into()))]);
    assert_eq!((store.settings().explanation, scratch.read("watch.jsonl")), (None, newer));
}
