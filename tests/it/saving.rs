use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::pty::{Pty, command, eventually, is_stored};
use crate::run_in;

const WIN: &str = "13123213212313";

fn stats(data: &Path) -> Value {
    serde_json::from_str(&run_in(data, &["stats", "--json"], b"").out).unwrap()
}

fn connect(data: &Path) -> Connection {
    Connection::open(data.join("hanoi.db")).unwrap()
}

fn kill_once_stored(game: &mut Pty, data: &Path, rows: &str) {
    eventually("the save", || is_stored(data, rows));
    game.signal(Signal::KILL).exit_code();
}

fn games(data: &Path) -> Vec<Value> {
    let stats = stats(data);
    let essentials =
        |game: &Value| json!([game["disks"], game["moves"], game["shortest"], game["assisted"]]);
    stats["games"].as_array().unwrap().iter().map(essentials).collect()
}

#[test]
fn a_killed_game_reopens_with_its_history_and_its_assistance() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &[]);
    game.shows("Moves 0").send("h131232u");
    kill_once_stored(&mut game, data.path(), "attempt WHERE undos = 1");
    Pty::hanoi(data.path(), &["play", "3"]).shows("Moves 2").send("y13212313q").exit_code();
    assert_eq!(games(data.path()), [json!([3, 7, 7, true])]);
}

#[test]
fn a_killed_rush_keeps_its_answers() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &["rush", "--seed", "7", "--plain"]);
    // Whichever rod disk 1 is on, one of these is legal.
    game.shows("to start").send("\rAB\rBC\rCA\r");
    kill_once_stored(&mut game, data.path(), "rush");
    assert_eq!(stats(data.path())["rush"][0]["seed"], "7");
}

#[test]
fn windows_that_write_at_once_keep_every_win() {
    let data = tempdir().unwrap();
    std::thread::scope(|scope| {
        for (rod, moves) in [("B", "AB"), ("C", "AC")] {
            let (data, lines) = (data.path(), format!("{moves}\nrestart\n").repeat(30));
            scope.spawn(move || {
                run_in(data, &["play", "1", "--to", rod, "--plain"], lines.as_bytes())
            });
        }
    });
    assert_eq!(games(data.path()).len(), 60);
}

#[test]
fn one_game_won_in_two_windows_is_one_record() {
    let data = tempdir().unwrap();
    Pty::hanoi(data.path(), &[]).shows("Moves 0").send("1221q").exit_code();
    let mut windows = [(); 2].map(|()| Pty::hanoi(data.path(), &[]));
    for window in &mut windows {
        window.shows("Moves 2");
    }
    for window in &mut windows {
        window.send(WIN).send("q");
    }
    assert_eq!(windows.map(|mut window| window.exit_code()), [0, 0]);
    assert_eq!(games(data.path()), [json!([3, 9, 7, false])]);
    assert!(run_in(data.path(), &["stats"], b"").out.starts_with("1 game, 0 perfect"));
}

#[test]
fn a_replay_prints_what_check_reads_and_opens_in_watch() {
    let data = tempdir().unwrap();
    let hanoi = |args: &str, input: &str| {
        run_in(data.path(), &args.split(' ').collect::<Vec<_>>(), input.as_bytes())
    };
    assert!(hanoi("replay --print", "").err.contains("no finished game"));
    Pty::hanoi(data.path(), &[]).shows("Moves 0").send(&format!("{WIN}r12r1221{WIN}q")).exit_code();

    let stats: Value = serde_json::from_str(&hanoi("stats --json", "").out).unwrap();
    let [first, left] =
        [&stats["games"][0], &stats["left"][0]].map(|attempt| attempt["id"].as_str().unwrap());
    for (game, moves, code) in [("last", 9, 0), ("best", 7, 0), (first, 7, 0), (left, 1, 1)] {
        let list = hanoi(&format!("replay {game} --print"), "").out;
        assert_eq!((list.lines().count(), hanoi("check 3", &list).code), (moves, code), "{game}");
    }
    for game in ["12345", "first", "\x1b[2J"] {
        let refusal = hanoi(&format!("replay {game} --print"), "");
        assert!(refusal.code == 2 && refusal.out.is_empty() && !refusal.err.contains('\x1b'));
    }
    Pty::hanoi(data.path(), &["replay"]).shows("9 of 9");
}

#[test]
fn flags_choose_a_drill_and_an_explanation_that_is_then_remembered() {
    let data = tempdir().unwrap();
    let opens = |args: &str, words| {
        let args: Vec<&str> = args.split(' ').collect();
        assert_eq!(Pty::hanoi(data.path(), &args).shows(words).send("q").exit_code(), 0);
    };
    opens("watch --paused", "move 1 is its turn");
    opens("watch --paused --explain code", "hanoi(1, A, C, B)");
    opens("watch --paused", "hanoi(1, A, C, B)");
    opens("practice 9 --drill first-move", "A tower of 9 disks");
    opens("practice --drill endgame", "Finish in");
    opens("practice --drill mistakes", "No such mistakes");
}

#[test]
fn the_last_size_the_theme_and_the_lessons_are_remembered() {
    let data = tempdir().unwrap();
    let mut first = Pty::hanoi(data.path(), &["--theme", "dark"]);
    first.shows("Moves 0").send("++\t\t\r13\r1323q").exit_code();
    Pty::hanoi(data.path(), &[])
        .shows("5 disks")
        .send("v")
        .shows("Theme: light")
        .send("\t\t")
        .shows("done");
}

#[test]
fn the_players_own_game_is_one_key_from_a_reopened_take_over() {
    let data = tempdir().unwrap();
    Pty::hanoi(data.path(), &[]).shows("Moves 0").send("1312p\x1b[Ct13q").exit_code();
    Pty::hanoi(data.path(), &[])
        .shows("your take-over")
        .send("l")
        .shows("Resumed your game, 2 moves in");
}

#[test]
fn an_unwritable_folder_still_plays() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("file"), "").unwrap();
    let mut game = Pty::hanoi(&data.path().join("file/below"), &[]);
    game.shows("Moves 0").send("13").shows("not saving").send("+-").send(&WIN[2..]).shows("Solved");
    assert_eq!(game.send("q").exit_code(), 0);
    game.shows("is not saved").assert_handed_back();
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_history_whole() {
    let data = tempdir().unwrap();
    Pty::hanoi(data.path(), &[]).shows("Moves 0").send(&format!("{WIN}q")).exit_code();
    let mut game = Pty::spawn(command(data.path(), "sh", &["-c", r#"ulimit -f 2; exec "$HANOI""#]));
    game.shows("Moves 0").send(WIN).shows("not saving").send("q").exit_code();
    assert_eq!(games(data.path()), [json!([3, 7, 7, false])]);
}

#[test]
fn after_damage_the_player_is_told_and_has_the_history_as_it_was_on_leaving() {
    let data = tempdir().unwrap();
    Pty::hanoi(data.path(), &[]).shows("Moves 0").send(&format!("{WIN}r{WIN}q")).exit_code();
    fs::write(data.path().join("hanoi.db"), b"\xff\x1b[2J").unwrap();
    Pty::hanoi(data.path(), &[]).shows("was damaged");
    assert_eq!(fs::read(data.path().join("hanoi.db.damaged-1")).unwrap(), b"\xff\x1b[2J");
    assert_eq!(games(data.path()).len(), 2);
}

#[test]
fn commands_print_nothing_and_fail_where_they_cannot_read() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("hanoi.db")).unwrap();
    let unreadable = run_in(data.path(), &["stats"], b"");
    fs::remove_dir(data.path().join("hanoi.db")).unwrap();
    connect(data.path()).pragma_update(None, "user_version", 2).unwrap();
    let newer = run_in(data.path(), &["stats", "--json"], b"");
    let ladder = run_in(data.path(), &["ladder", "--print"], b"");
    for (run, cause) in
        [(unreadable, "unable to open"), (newer, "newer version"), (ladder, "newer version")]
    {
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn keys_go_on_while_a_lock_is_held_and_the_game_is_saved_once_it_is_free() {
    for lock in ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"] {
        let data = tempdir().unwrap();
        Pty::hanoi(data.path(), &["play", "3"]).shows("Moves 0").send("q").exit_code();
        let (mut game, holder) = (Pty::hanoi(data.path(), &[]), connect(data.path()));
        game.shows("Moves 0");
        holder.execute_batch(lock).unwrap();
        game.send("13").shows("not saving").send("+").shows("4 disks").send("-").shows("Moves 1");
        game.send(&WIN[2..]).shows("Solved");
        drop(holder);
        eventually("the save", || games(data.path()).len() == 1);
    }
}

#[test]
fn stats_lists_left_attempts_apart_from_finished_games() {
    let data = tempdir().unwrap();
    Pty::hanoi(data.path(), &[]).shows("Moves 0").send(&format!("1312r{WIN}q")).exit_code();
    let stats = stats(data.path());
    let [left] = &stats["left"].as_array().unwrap()[..] else { panic!("{stats}") };
    assert_eq!(json!([left["disks"], left["moves"]]), json!([3, 2]));
    assert_eq!(games(data.path()), [json!([3, 7, 7, false])]);
}

#[test]
fn a_daily_result_is_kept_and_printed_on_leaving() {
    let data = tempdir().unwrap();
    let today = jiff::ZonedDateTime::now().date().to_string();
    let play = run_in(data.path(), &["daily", "--date", &today, "--print"], b"").out;
    let solve = ["solve", "--format", "pairs"].into_iter().chain(play.split_whitespace().skip(2));
    let keys = run_in(data.path(), &solve.collect::<Vec<_>>(), b"").out.replace([' ', '\n'], "");

    let mut begun = Pty::hanoi(data.path(), &["daily", "--date", &today]);
    begun.shows("first try counts").send("\r");
    kill_once_stored(&mut begun, data.path(), "attempt WHERE kind = 'daily'");
    let mut game = Pty::hanoi(data.path(), &["daily", "--date", &today]);
    game.shows("still counts").send("\r").shows("Moves 0").send(&keys).send("q");
    assert_eq!(game.exit_code(), 0);
    game.shows(&format!("Hanoi daily {today}")).shows("■■■■■■■■").assert_handed_back();

    let stats = stats(data.path());
    let result = &stats["daily"][0];
    assert_eq!(
        json!([result["date"], result["moves"], result["perfect"], result["fair"]]),
        json!([today, keys.len() / 2, true, false])
    );
}

#[test]
fn a_stopped_process_loses_no_time_and_sets_no_fair_one() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &[]);
    game.shows("Moves 0").send("13").shows("Moves 1").signal(Signal::STOP);
    std::thread::sleep(Duration::from_millis(2500));
    game.signal(Signal::CONT)
        .send(&WIN[2..])
        .shows("Solved")
        .send("\t\t\t\t")
        .shows("No record: the clock stopped")
        .send("q")
        .exit_code();
    let stats = stats(data.path());
    let win = &stats["games"][0];
    assert!(win["fair"] == false && win["perfect"] == true && win["time_ms"].as_u64() < Some(2500));
}

/// Makes every lock fail, as on a network share whose lock service is off.
#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
#[test]
fn a_file_system_without_locks_saves_and_backs_up_even_after_a_crash() {
    const NO_LOCKS: &str = "
        #include <errno.h>
        #include <fcntl.h>
        #include <sys/syscall.h>
        long syscall(long, ...);
        int flock(int file, int how) { errno = ENOLCK; return -1; }
        int fcntl64(int file, int job, long value) {
            int is_lock = job == F_GETLK || job == F_SETLK || job == F_SETLKW;
            return is_lock ? flock(file, 0) : syscall(SYS_fcntl, file, job, value);
        }";
    let (tools, data) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(tools.path().join("no_locks.c"), NO_LOCKS).unwrap();
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o", "no_locks.so", "no_locks.c"]).current_dir(&tools);
    assert!(compiler.status().unwrap().success());

    for left_behind in ["hanoi.db.lock", "hanoi.backup.db.lock"].map(|name| data.path().join(name))
    {
        fs::create_dir(&left_behind).unwrap();
        fs::File::open(left_behind).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }

    let mut hanoi = command(data.path(), crate::HANOI, &[]);
    hanoi.env("LD_PRELOAD", tools.path().join("no_locks.so"));
    Pty::spawn(hanoi).shows("Moves 0").send(WIN).shows("Solved").send("q").exit_code();
    assert_eq!(games(data.path()), [json!([3, 7, 7, false])]);
    fs::remove_file(data.path().join("hanoi.db")).unwrap();
    assert_eq!(games(data.path()).len(), 1, "the backup lacks the win");
}
