//! What earlier releases stored opens whole.

use jiff::civil::date;

use super::*;
use crate::coach::{DrillKind, Mark, Rung};
use crate::game::{Category, DayState, GameKind, GameState, SaveSlot, Unfair};

fn replace(scratch: &Scratch, name: &str, from: &str, to: &str) {
    scratch.edit(name, |bytes| *bytes = String::from_utf8_lossy(bytes).replace(from, to).into());
}

fn left(scratch: &Scratch) -> Vec<Game> {
    let left = scratch
        .read(|db| db.all_records())
        .into_iter()
        .filter(|record| record.state.is_abandoned());
    left.map(|record| scratch.read(|db| db.game(record.id)).unwrap()).collect()
}

#[test]
fn every_sample_is_imported_once_without_a_notice_and_left_untouched() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves");
    for sample in fs::read_dir(samples).unwrap() {
        let name = sample.unwrap().file_name().into_string().unwrap();
        let scratch = Scratch::with_sample(&name);
        let (before, mut database) = (files(scratch.0.path()), scratch.open());
        let (listed, runs) = (ids(&mut database), scratch.read(|db| db.runs()));
        assert_eq!(database.take_status().notices, [""; 0], "{name}");
        let is_old = |(path, _): &(PathBuf, _)| path != Path::new("hanoi.db");
        assert!(
            files(scratch.0.path())
                .into_iter()
                .filter(is_old)
                .eq(before.into_iter().filter(is_old))
        );

        fs::write(scratch.path("rush.jsonl"), "never read").unwrap();
        let mut later = scratch.open();
        assert_eq!((ids(&mut later), scratch.read(|db| db.runs())), (listed, runs));
        assert_eq!(later.take_status().notices, [""; 0]);
    }
}

#[test]
fn the_sample_opens_with_the_schema_of_a_new_database() {
    let schema = |db: Reader| {
        let columns = "SELECT part.name || ' ' || ifnull(field.name, '') FROM sqlite_schema AS part \
            LEFT JOIN pragma_table_info(part.name) AS field ORDER BY part.name, field.cid";
        db.rows(columns, [], |row| row.get::<_, String>(0))
    };
    let [sample, new] = [Scratch::with_sample("database-1"), Scratch::empty()];
    assert_eq!(sample.read(schema), new.read(schema), "a change to schema.sql needs a migration");
}

#[test]
fn version_1_of_the_database() {
    let scratch = Scratch::with_sample("database-1");
    let listed = scratch.read(|db| db.all_records()).into_iter();
    let facts = |Record { id, state, .. }| {
        let game = scratch.read(|db| db.game(id)).unwrap();
        (state, game.position().to_string(), game.can_redo(), game.meta().assisted)
    };
    assert!(listed.map(facts).eq([
        (GameState::Won, "CCC".into(), false, false),
        (GameState::GivenUp, "CAA".into(), false, false),
        (GameState::Unfinished, "BAA".into(), true, false),
        (GameState::Unfinished, "CAAA".into(), false, true),
    ]));
    let best = scratch.read(|db| db.standing(Category::of(classic(3)), None)).best.unwrap();
    assert_eq!(best.figures.time.as_millis(), 365);

    let history = scratch.read(|db| db.history());
    assert_eq!(
        (history.ladder.mark(Rung::FIRST), history.lessons_finished()),
        (Some(Mark::Star), 1)
    );
    assert_eq!(history.dailies.state(date(2026, 12, 29)), DayState::Unfinished);
    assert_eq!(Vec::from_iter(history.dailies.late), [date(2026, 12, 21)]);
    assert_eq!(scratch.read(|db| db.runs())[0].unfair, Some(Unfair::Untimed));
    assert_eq!(scratch.read(|db| db.progress()).waiting(), 2);
    let settings = scratch.read(|db| db.settings());
    assert_eq!(
        (settings.theme, settings.last_played),
        (Some("light".into()), Some(classic(4).into()))
    );
}

#[test]
fn the_first_release() {
    let scratch = Scratch::with_sample("v1");
    let settings = scratch.read(|db| db.settings());
    assert_eq!(
        (settings.theme, settings.last_played),
        (Some("light".into()), Some(classic(4).into()))
    );

    let wins: Vec<Record> =
        scratch.read(|db| db.all_records()).into_iter().filter(Record::is_won).collect();
    let summary = |Record { figures: game, .. }: &Record| {
        (game.moves, game.time.as_millis(), game.undos, game.assisted)
    };
    assert!(wins.iter().map(summary).eq([
        (9, 21_500, 1, false),
        (5, 8000, 0, true),
        (7, 6250, 0, false)
    ]));
    assert!(wins.iter().all(|win| win.figures.is_fair() && !win.has_replay));
    assert_eq!(wins[1].date.to_string(), "2026-12-21T09:00:00Z");

    let progress = scratch.read(|db| db.progress());
    assert_eq!(DrillKind::ALL.map(|kind| progress.skill(kind).right), [1, 0, 1, 1]);
    assert_eq!((scratch.read(|db| db.history()).lessons_finished(), progress.waiting()), (1, 2));

    let game = scratch.read(|db| db.game_at(classic(4).into())).unwrap();
    assert_eq!((game.position().to_string().as_str(), game.can_redo()), ("BCAA", true));
    assert_eq!((game.meta().time.as_millis(), game.meta().undos), (4200, 1));
    let [restarted] = &left(&scratch)[..] else { panic!() };
    assert_eq!(restarted.position().to_string(), "CBAA");
    assert_eq!(
        [Some(restarted.id()), game.meta().replaces],
        [Some(GameId(0x70b2_2829_4b97_aed5)); 2]
    );
    let key = SaveSlot { puzzle: puzzle("BBA", "CCC"), kind: GameKind::TakenOver };
    let taken = scratch.read(|db| db.game_at(key)).unwrap();
    assert_eq!((taken.id(), taken.meta().assisted), (GameId(0xd4), true));
}

#[test]
fn unfair_times_and_games_given_up() {
    let scratch = Scratch::with_sample("one-id");
    let overview = scratch.read(|db| db.overview(Category::of(classic(2))));
    let flaw = overview.standing.best.unwrap().figures.unfair;
    assert_eq!((overview.totals.longest_streak, overview.standing.streak), (1, 0));
    assert!(left(&scratch).iter().map(Game::id).eq([2, 3].map(GameId)));
    assert_eq!(
        [flaw, scratch.read(|db| db.runs())[0].unfair],
        [Unfair::Stopped, Unfair::Repeated].map(Some)
    );
    let fresh = scratch.read(|db| db.game_at(classic(2).into())).unwrap();
    assert!(fresh.is_untouched() && fresh.meta().replaces == Some(GameId(3)));
}

#[test]
fn left_games_and_help() {
    let facts = |game: &Game| (game.position().to_string(), game.can_redo(), game.meta().assisted);
    let left: Vec<_> = left(&Scratch::with_sample("left-and-helped")).iter().map(facts).collect();
    assert_eq!(left, [("CBA".into(), true, true), ("BAAA".into(), false, false)]);
}

#[test]
fn replays_with_their_times() {
    let scratch = Scratch::with_sample("replays");
    assert_eq!(scratch.read(|db| db.game(GameId(7))), Some(timed_win(7)));
    let [game] = &left(&scratch)[..] else { panic!() };
    assert_eq!(game.id(), GameId(0xc90a_d6ed_66cf_f7d6));
    assert!(game.times().unwrap().gaps().eq([0, 1500]));
}

#[test]
fn a_daily_try_with_its_puzzle_a_run_and_the_reminder() {
    let (scratch, monday) = (Scratch::with_sample("daily-and-rush"), date(2026, 12, 21));
    // The try is found by its day, and brings its own puzzle.
    let key = SaveSlot { puzzle: classic(1), kind: GameKind::Daily(monday) };
    let game = scratch.read(|db| db.game_at(key)).unwrap();
    assert_eq!((game.puzzle(), game.moves().len()), (puzzle("CCAB", "AAAA"), 2));
    assert!(game.meta().assisted && game.times().unwrap().gaps().eq([8000, 1000]));
    let [run] = scratch.read(|db| db.runs())[..] else { panic!() };
    assert_eq!((run.seed, run.score, run.misses, run.time.as_secs()), (u64::MAX, 17, 3, 150));
    assert_eq!(scratch.read(|db| db.settings()).reminded, Some(monday));
}

#[test]
fn a_daily_try_gets_the_puzzle_that_its_release_dealt() {
    let known = [
        ("2026-12-21", "CCAB", "AAAA"),
        ("2026-12-22", "CCBBC", "AAAAA"),
        ("2026-12-23", "AAACC", "AAAAA"),
        ("2026-12-24", "CAAAAB", "CCCCCC"),
        ("2026-12-25", "CCCCBA", "CCCCCC"),
        ("2026-12-26", "BAAACA", "CCAAAB"),
        ("2026-12-27", "ABBCABB", "BBCBAAC"),
        ("2027-01-03", "BCCABBA", "ACAAAAB"),
        ("2027-01-09", "CABABC", "ACCCCB"),
        ("2028-02-29", "CACCB", "AAAAA"),
        ("2036-01-05", "BAAACA", "BACBCC"),
        ("2036-01-13", "BBBABCC", "BAACBAB"),
    ];
    let scratch = Scratch::with_sample("daily-and-rush");
    let opened = r#"{"game":{"history":0,"made":0,"time_ms":900,"undos":0,"assisted":false}}"#;
    for (day, ..) in known {
        fs::write(scratch.path(&format!("daily/{day}.jsonl")), opened).unwrap();
    }
    let history = scratch.read(|db| db.history());
    for (day, start, goal) in known {
        assert_eq!(history.daily_puzzle(day.parse().unwrap()), puzzle(start, goal), "{day}");
    }
}

#[test]
fn an_early_look_at_an_old_daily_does_not_count_against_the_new_one() {
    let (scratch, day) = (Scratch::with_sample("daily-and-rush"), date(2027, 1, 1));
    let seen = r#"{"game":{"history":0,"made":0,"time_ms":0,"undos":0,"assisted":true}}"#;
    fs::write(scratch.path("daily/2027-01-01.jsonl"), seen).unwrap();
    let dailies = scratch.read(|db| db.history()).dailies;
    assert!(dailies.state(day) == DayState::Unplayed && dailies.seen_early.is_empty());
}

#[test]
fn the_ladder_late_dailies_and_the_explanation() {
    let history = Scratch::with_sample("puzzles").read(|db| db.history());
    let marks = Rung::all().filter_map(|rung| Some((rung.number(), history.ladder.mark(rung)?)));
    assert!(marks.eq([(1, Mark::Star), (2, Mark::Solved)]));
    assert_eq!(Vec::from_iter(history.dailies.late), [date(2026, 12, 21)]);
    let settings = Scratch::with_sample("watch").read(|db| db.settings());
    assert_eq!(settings.explanation.as_deref(), Some("code"));
}

#[test]
fn other_rules() {
    let scratch = Scratch::with_sample("other-rules");
    let (cyclic, last) =
        (|count| under("cyclic", classic(count)), under("AB,BA,BC,CA", classic(3)));
    assert_eq!(scratch.read(|db| db.settings()).last_played, Some(last.into()));
    assert_eq!(scratch.read(|db| db.game_at(last.into())).unwrap().moves().len(), 3);
    let listed = scratch.read(|db| db.all_records()).into_iter();
    assert!(listed.map(|record| (record.figures.puzzle, record.state, record.figures.moves)).eq([
        (cyclic(2), GameState::GivenUp, 1),
        (cyclic(1), GameState::Won, 2),
        (last, GameState::Unfinished, 3),
    ]));
}

#[test]
fn a_win_that_was_undone_resumes_and_one_left_behind_by_a_crash_does_not() {
    for (undos, made, resumed) in [(1, 6, Some(6)), (0, 6, None)] {
        let scratch = Scratch::with_sample("replays");
        fs::create_dir(scratch.path("games")).unwrap();
        fs::copy(
            scratch.path("replays/0000000000000007.jsonl"),
            scratch.path("games/AAA-CCC.jsonl"),
        )
        .unwrap();
        replace(&scratch, "games/AAA-CCC.jsonl", r#""made":7"#, &format!(r#""made":{made}"#));
        replace(&scratch, "games/AAA-CCC.jsonl", r#""undos":0"#, &format!(r#""undos":{undos}"#));
        let game = scratch.read(|db| db.game_at(classic(3).into()));
        assert_eq!(game.map(|game| game.moves().len()), resumed);
        assert_eq!(scratch.read(|db| db.all_records()).len(), 2);
    }
}

#[test]
fn damage_costs_only_itself_and_is_told() {
    let scratch = Scratch::with_sample("v1");
    replace(&scratch, "records.jsonl", r#""moves":9"#, "\0?");
    replace(&scratch, "games/AAAA-CCCC.jsonl", "AB AC BC", "AB AB BC");
    let mut database = scratch.open();
    assert_eq!(ids(&mut database).len(), 5);
    let [notice] = &database.take_status().notices[..] else { panic!() };
    assert!(notice.contains("records.jsonl, games/AAAA-CCCC.jsonl"));
    let game = scratch.read(|db| db.game_at(classic(4).into())).unwrap();
    assert_eq!((game.history().len(), left(&scratch)[0].moves().len()), (1, 2));
}

#[test]
fn files_as_an_editor_saves_them_give_the_same_history() {
    let (clean, edited) = (Scratch::with_sample("one-id"), Scratch::with_sample("one-id"));
    for (name, bytes) in files(edited.0.path()) {
        let text =
            String::from_utf8(bytes).unwrap().replace('\n', "\r\n\r\n").replace("\":", "\": ");
        fs::write(edited.0.path().join(name), format!("\u{feff}{text}")).unwrap();
    }
    let figures = |scratch: &Scratch| {
        Vec::from_iter(
            scratch.read(|db| db.all_records()).iter().map(|record| (record.id, record.figures)),
        )
    };
    assert_eq!(figures(&edited), figures(&clean));
}

#[test]
fn a_file_that_cannot_be_read_puts_the_whole_import_off() {
    let scratch = Scratch::with_sample("v1");
    fs::create_dir(scratch.path("rush.jsonl")).unwrap();
    let refusal = scratch.open().read(|db| db.all_records()).unwrap_err();
    assert!(format!("{refusal:#}").contains("rush.jsonl"));
    fs::remove_dir(scratch.path("rush.jsonl")).unwrap();
    assert_eq!(ids(&mut scratch.open()).len(), 6);
}

#[test]
fn a_folder_that_cannot_be_written_is_imported_into_memory() {
    let scratch = Scratch::with_sample("v1");
    let blocker = Connection::open(scratch.path("hanoi.db")).unwrap();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(ids(&mut scratch.open()).len(), 6);
    assert_eq!(fs::metadata(scratch.path("hanoi.db")).unwrap().len(), 0);
}
