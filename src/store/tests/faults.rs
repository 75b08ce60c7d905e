//! Damage, newer schemas, and folders that cannot be used.

use super::*;

const DATABASE: &str = "hanoi.db";
const BACKUP: &str = "hanoi.backup.db";
const PAGE: usize = 4096;

/// Three wins, of which the backup has the first two.
fn backed_up() -> Scratch {
    let scratch = Scratch::empty();
    let mut database = scratch.open();
    (1..=2).for_each(|id| win(&mut database, id));
    let backup = fs::read(scratch.path(BACKUP)).unwrap();
    win(&mut database, 3);
    fs::write(scratch.path(BACKUP), backup).unwrap();
    scratch
}

fn connect(scratch: &Scratch) -> Connection {
    Connection::open(scratch.path(DATABASE)).unwrap()
}

fn notices(database: &mut Database) -> String {
    database.take_status().notices.join("\n")
}

#[test]
fn reading_an_absent_or_empty_folder_creates_nothing() {
    let scratch = Scratch::empty();
    for mut database in [Database::at(Some(scratch.path("absent"))), scratch.open()] {
        assert_eq!((ids(&mut database), notices(&mut database)), (vec![], String::new()));
    }
    assert_eq!(fs::read_dir(scratch.0.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_new_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::empty();
    win(&mut Database::at(Some(scratch.path("hanoi"))), 1);
    assert_eq!(fs::metadata(scratch.path("hanoi")).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_damaged_database_is_set_aside_whole_and_the_backup_takes_its_place() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| *bytes = b"\xff\x1b[2J".into(),
        |bytes| bytes[..16].fill(0),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[PAGE..].fill(0x55),
    ];
    for (index, damage) in damages.into_iter().enumerate() {
        let scratch = backed_up();
        let damaged = scratch.edit(DATABASE, damage);
        let mut database = scratch.open();
        assert_eq!(ids(&mut database), [1, 2], "{index}");
        let notice = notices(&mut database);
        assert!(notice.contains("set aside as hanoi.db.damaged-1") && notice.contains("backup"));
        assert_eq!(fs::read(scratch.path("hanoi.db.damaged-1")).unwrap(), damaged);
        win(&mut database, 4);
        assert_eq!(ids(&mut scratch.open()), [1, 2, 4]);
    }
}

#[test]
fn damage_to_any_page_never_reaches_the_backup() {
    let pages = fs::read(backed_up().path(DATABASE)).unwrap().len() / PAGE;
    for page in 0..pages {
        let scratch = backed_up();
        scratch.edit(DATABASE, |bytes| bytes[page * PAGE..][..PAGE].fill(0x55));
        let mut database = scratch.open();
        win(&mut database, 4);
        database.back_up(true);
        assert!(notices(&mut database).contains("damaged-1"), "page {page}");
        assert_eq!(ids(&mut scratch.open()), [1, 2, 4], "page {page}");
    }
}

#[test]
fn a_large_database_is_backed_up_only_on_leaving_and_once_an_hour() {
    let scratch = Scratch::empty();
    add_wins(scratch.0.path(), &Vec::from_iter((10..6000).map(|id| record(id, classic(3), 7, 9))));
    let mut database = scratch.open();
    let mut in_backup_after = |id, is_leaving| {
        win(&mut database, id);
        database.back_up(is_leaving);
        let count = "SELECT count(*) FROM attempt";
        Connection::open(scratch.path(BACKUP)).unwrap().query_one(count, [], |row| row.get(0)).ok()
    };
    assert!(!scratch.path(BACKUP).exists());
    let counts = [in_backup_after(1, true), in_backup_after(2, true)];
    let backup = fs::File::options().write(true).open(scratch.path(BACKUP)).unwrap();
    backup.set_modified(std::time::UNIX_EPOCH).unwrap();
    let later = [in_backup_after(3, false), in_backup_after(4, true)];
    assert_eq!([counts, later], [[Some(5991), Some(5991)], [Some(5991), Some(5994)]]);
}

#[test]
fn a_value_that_no_release_writes_is_damage_too() {
    for spoil in ["goal = 'CXC'", "date = '2026-1r'", "rules = 'clastic'", "replaces = 'x'"] {
        let scratch = backed_up();
        let sql = format!("PRAGMA ignore_check_constraints = 1; UPDATE attempt SET {spoil}");
        connect(&scratch).execute_batch(&sql).unwrap();
        win(&mut scratch.open(), 4);
        assert_eq!(ids(&mut scratch.open()), [1, 2, 4], "{spoil}");
    }
}

#[test]
fn a_database_rebuilt_from_a_dump_is_used_as_it_is() {
    let scratch = backed_up();
    connect(&scratch).pragma_update(None, "user_version", 0).unwrap();
    assert_eq!(ids(&mut scratch.open()), [1, 2, 3]);
}

#[test]
fn a_database_that_is_emptied_or_lost_comes_back_from_the_backup() {
    let losses: [fn(PathBuf) -> std::io::Result<()>; 2] =
        [fs::remove_file, |path| fs::write(path, "")];
    for lose in losses {
        let scratch = backed_up();
        lose(scratch.path(DATABASE)).unwrap();
        let mut database = scratch.open();
        assert!(ids(&mut database) == [1, 2] && notices(&mut database).contains("backup"));
    }
}

#[test]
fn a_damaged_backup_is_replaced_and_never_restored() {
    let scratch = backed_up();
    let spoil = |name| scratch.edit(name, |bytes| bytes[..16].fill(0));
    spoil(BACKUP);
    let mut database = scratch.open();
    win(&mut database, 4);
    database.back_up(true);
    drop(database);
    spoil(DATABASE);
    assert_eq!(ids(&mut scratch.open()), [1, 2, 3, 4]);
    _ = [DATABASE, BACKUP].map(spoil);
    assert_eq!(ids(&mut scratch.open()), [0; 0]);
    assert_eq!(files(scratch.0.path()).len(), 5);
}

/// Windows does not let an open file be renamed, so there the damage waits for the other window to meet it.
#[cfg(unix)]
#[test]
fn a_window_follows_the_database_that_another_has_restored() {
    let scratch = backed_up();
    let mut first = scratch.open();
    assert_eq!(ids(&mut first), [1, 2, 3]);
    scratch.edit(DATABASE, |bytes| bytes[..16].fill(0));
    win(&mut scratch.open(), 4);
    win(&mut first, 5);
    assert_eq!(ids(&mut scratch.open()), [1, 2, 4, 5]);
}

#[test]
fn a_newer_schema_is_neither_used_nor_written() {
    let scratch = backed_up();
    let mut running = scratch.open();
    assert_eq!(ids(&mut running), [1, 2, 3]);
    let upgrade = "PRAGMA user_version = 2; PRAGMA writable_schema = 1; \
                   UPDATE sqlite_schema SET sql = sql || ' FROM THE FUTURE' WHERE name = 'mark'";
    connect(&scratch).execute_batch(upgrade).unwrap();
    let before = files(scratch.0.path());
    for mut database in [running, scratch.open()] {
        let refusal = database.read(|db| db.all_records()).unwrap_err();
        assert!(format!("{refusal:#}").contains("newer version"));
        win(&mut database, 4);
        database.back_up(true);
        assert!(database.take_status().failure.unwrap().contains("newer version"));
        assert_eq!(ids(&mut database), [4]);
    }
    assert!(files(scratch.0.path()) == before);
}

#[test]
fn an_unwritable_folder_is_reported_and_caught_up_with() {
    let scratch = Scratch::empty();
    fs::write(scratch.path("data"), "a file where the folder should be").unwrap();
    let mut database = Database::at(Some(scratch.path("data")));
    // Windows takes such a folder for a missing one.
    assert_eq!(database.read(|db| db.all_records()).is_err(), cfg!(unix));
    (1..=2).for_each(|id| win(&mut database, id));
    assert!(database.take_status().failure.is_some() && ids(&mut database) == [1, 2]);
    fs::remove_file(scratch.path("data")).unwrap();
    database.commit();
    assert_eq!(database.take_status().failure, None);
    assert_eq!(ids(&mut Database::at(Some(scratch.path("data")))), [1, 2]);
}

#[test]
fn a_locked_database_is_read_with_the_changes_that_wait_for_it() {
    let scratch = backed_up();
    let (mut database, blocker) = (scratch.open(), connect(&scratch));
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    win(&mut database, 4);
    assert_eq!([ids(&mut database), ids(&mut scratch.open())], [vec![1, 2, 3, 4], vec![1, 2, 3]]);
}

#[test]
fn saving_a_win_twice_is_the_same_as_once() {
    let scratch = backed_up();
    win(&mut scratch.open(), 1);
    assert_eq!(ids(&mut scratch.open()), [1, 2, 3]);
    assert_eq!(scratch.read(|db| db.game(GameId(1))), Some(timed_win(1)));
}
