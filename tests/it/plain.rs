//! Plain mode, through pipes and on a terminal.

use std::fs;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::pty::{Pty, command};
use crate::{HANOI, run, run_in, run_with};

const OPENING: &str = "3 disks, from A, to C. Type a move, such as ac, or help.\n\
    Never put a disk on a smaller one. Each rod is read from the bottom up, and 1 is the smallest disk.\n\
    On A, 3 2 1. On B, nothing. On C, nothing.\nNew to this? You can type lessons.\n> \n";

#[test]
fn a_program_plays_through_a_pipe() {
    let run = run_with("--plain", "ac\nac\nquit\nab\n");
    assert_eq!(
        run.out,
        format!("{OPENING}1 to C.\n> \nNo. Disk 2 cannot go on the smaller disk 1.\n> \n")
    );
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn every_command_that_opens_the_game_takes_the_flag_and_names_it_to_a_pipe() {
    let data = tempdir().unwrap();
    run_in(data.path(), &["--plain"], b"13 12 32 13 21 23 13");
    for (name, opening) in [
        ("play", "3 disks"),
        ("watch", "Solution"),
        ("practice", "Practice"),
        ("daily", "Daily puzzle"),
        ("rush", "Rush"),
        ("replay", "Replay"),
    ] {
        let plain = run_in(data.path(), &[name, "--plain"], b"");
        assert!(plain.code == 0 && plain.out.starts_with(opening), "{name}: {}", plain.out);
        let refused = run_in(data.path(), &[name], b"");
        assert!(refused.code == 2 && refused.err.contains("--plain"), "{name}");
    }
    assert_eq!(run_with("watch --plain --moves -", "AC").code, 2);
    assert_eq!(run("solve 1 --plain").out, run("solve 1").out);
}

#[test]
fn the_config_file_and_a_dumb_terminal_choose_it() {
    let data = tempdir().unwrap();
    let mut dumb = command(data.path(), HANOI, &[]);
    dumb.env("TERM", "dumb");
    let mut game = Pty::spawn(dumb);
    assert_eq!(game.shows("> ").send("ac\n").shows("1 to C.\n> ").send("\x04").exit_code(), 0);
    assert!(game.bytes.is_ascii() && !game.bytes.contains(&0x1b));

    fs::write(data.path().join("config.toml"), "plain = true").unwrap();
    assert!(run_in(data.path(), &[], b"").out.starts_with("Resumed your game, 1 move in."));
    assert_eq!(run_in(data.path(), &["--no-plain"], b"").code, 2);
}

#[test]
fn a_line_of_any_bytes_gets_one_line() {
    let input = [&[b'a'; 100_000][..], b"\n\xff\x07[2J\0\n\x1b[A\nac"].concat();
    let out = run_in(tempdir().unwrap().path(), &["--plain"], &input).out;
    let replies: Vec<&str> = out.strip_prefix(OPENING).unwrap().split("\n> \n").collect();
    assert!(replies[0].starts_with("No, that line is too long."));
    assert!(replies[1].starts_with("\"??[2j?\" does nothing here."));
    assert!(replies[2].starts_with("Keys such as the arrows do nothing here."));
    assert_eq!(replies[3], "1 to C.");
}

#[test]
fn a_file_with_a_byte_order_mark_plays_as_a_clean_one_does() {
    let play = |input: &[u8]| run_in(tempdir().unwrap().path(), &["--plain"], input).out;
    let marked = "\u{feff}ac\r\nab\r\n";
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for input in [marked.as_bytes(), &little, &big] {
        assert_eq!(play(input), format!("{OPENING}1 to C.\n> \n2 to B.\n> \n"));
    }
}

#[test]
fn a_first_line_shorter_than_a_byte_order_mark_is_answered_at_once() {
    let data = tempdir().unwrap();
    Pty::hanoi(data.path(), &["--plain"]).shows("> ").send("\n").shows("The goal is C.");
}

#[test]
fn a_reply_waits_for_the_data_folder() {
    let data = tempdir().unwrap();
    run_in(data.path(), &["--plain"], b"13 12 32 13 21 23 13\nnew 4\nab\n");
    let out = run_in(data.path(), &["play", "3", "--plain"], b"stats\nreview\nplay\nbigger\n").out;
    let replies: Vec<&str> = out.split("\n> \n").collect();
    assert!(replies[2].starts_with("Solved in 7 moves."), "{out}");
    assert!(replies[4].ends_with("On A, 4 3 2. On B, 1. On C, nothing."), "{out}");
}

#[test]
fn ctrl_c_and_signals_save_and_leave() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        let data = tempdir().unwrap();
        let mut game = Pty::hanoi(data.path(), &["--plain"]);
        game.shows("> ").send("ac\n").shows("1 to C.");
        if signal == Signal::INT {
            game.send("\x03")
        } else {
            game.signal(signal)
        };
        assert_eq!(game.exit_code(), 128 + signal.as_raw() as u32);
        Pty::hanoi(data.path(), &[]).shows("Resumed").shows("Moves 1");
    }
}
