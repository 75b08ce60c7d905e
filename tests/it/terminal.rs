use std::fs::{self, File, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use crate::pty::{Pty, command, eventually, is_stored};
use crate::{HANOI, run};

#[test]
fn a_newcomer_wins_and_watches_autoplay_to_the_end() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &[]);
    game.shows("Move the tower to C")
        .send("13123213212313")
        .shows("Solved")
        .shows("There is no shorter way");
    game.send("np++++++").shows("15 of 15").shows("Solved");
    assert_eq!(game.send("q").exit_code(), 0);
}

#[test]
fn a_new_player_gets_the_dark_theme_wherever_there_are_256_colours() {
    let is_painted = |term: &str, args: &[&str]| {
        let data = tempdir().unwrap();
        let mut hanoi = command(data.path(), HANOI, args);
        hanoi.env("TERM", term);
        let mut game = Pty::spawn(hanoi);
        game.shows("Moves 0").screen().cell(1, 0).unwrap().bgcolor() != vt100::Color::Default
    };
    assert!(is_painted("xterm-256color", &[]) && !is_painted("xterm", &[]));
    assert!(!is_painted("xterm-256color", &["--theme", "terminal"]));
}

/// Wins a daily puzzle and presses `c`, with one variable set and only the programs in `data`.
fn copy_a_daily(data: &Path, variable: &str) -> Pty {
    let play = run("daily --date 2026-12-21 --print").out;
    let keys =
        run(&play.trim().replace("hanoi play", "solve --format {from}{to}")).out.replace('\n', "");
    let mut hanoi = command(data, HANOI, &["daily", "--date", "2026-12-21"]);
    hanoi.env("PATH", data);
    hanoi.env(variable, "set");
    let mut game = Pty::spawn(hanoi);
    game.shows("no streak").send("\r").shows("Moves 0").send(&keys).shows("To share").send("c");
    game
}

#[test]
fn with_no_program_to_copy_a_result_the_terminal_is_asked() {
    let data = tempdir().unwrap();
    let mut game = copy_a_daily(data.path(), "DISPLAY");
    game.shows("Asked the terminal to copy this");
    // `Hanoi daily` in base 64.
    assert!(String::from_utf8_lossy(&game.bytes).contains("\x1b]52;c;SGFub2kgZGFpbH"));
}

#[test]
fn a_result_goes_to_the_systems_own_program_and_is_called_copied_only_if_that_succeeds() {
    for (variable, program, status, claim) in [
        ("DISPLAY", "xclip", 0, "Copied to the clipboard"),
        ("WAYLAND_DISPLAY", "wl-copy", 0, "Copied to the clipboard"),
        ("TMUX", "tmux", 0, "Copied to tmux's buffer"),
        ("DISPLAY", "xclip", 1, "Asked the terminal to copy this"),
    ] {
        let data = tempdir().unwrap();
        let path = data.path().join(program);
        fs::write(&path, format!("#!/bin/sh\n/bin/cat > \"$0.got\"; exit {status}")).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
        copy_a_daily(data.path(), variable).shows(claim);
        let got = fs::read_to_string(path.with_extension("got")).unwrap();
        assert!(got.starts_with("Hanoi daily 2026-12-21") && got.ends_with("★ perfect"), "{got}");
    }
}

#[test]
fn ctrl_l_repaints_over_another_programs_output() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &[]);
    game.shows("Moves 0").intrude("\x1b[2JBroadcast message").shows("Broadcast message");
    assert!(
        !game
            .send("\x0c")
            .shows("Practice")
            .shows("quit")
            .screen()
            .contents()
            .contains("Broadcast")
    );
}

#[test]
fn a_keypad_left_in_application_mode_is_put_back_to_digits() {
    let data = tempdir().unwrap();
    let script = r#"printf '\033=at-the-shell'; read line; "$HANOI""#;
    let mut shell = Pty::spawn(command(data.path(), "sh", &["-c", script]));
    assert!(shell.shows("at-the-shell").screen().application_keypad());
    assert!(!shell.send("\n").shows("Moves 0").screen().application_keypad());
}

#[test]
fn a_terminal_of_no_size_is_told_of_plain_mode() {
    let data = tempdir().unwrap();
    let script = r#"stty cols 0 rows 0; "$HANOI""#;
    let mut shell = Pty::spawn(command(data.path(), "sh", &["-c", script]));
    assert_eq!(shell.shows("does not give its size").shows("--plain").exit_code(), 2);
}

#[test]
fn an_unknown_time_zone_is_named_wherever_a_date_is_used() {
    let data = tempdir().unwrap();
    let output = |zone: &str, args: &[&str]| {
        let mut hanoi = command(data.path(), HANOI, args);
        hanoi.env("TZ", zone);
        Pty::spawn(hanoi)
    };
    for args in [&["daily"][..], &["daily", "--plain"], &["daily", "--print"]] {
        output("Mars/Olympus", args).shows("TZ=Mars/Olympus is not a known time zone");
    }
    let mut known = output("JST-9", &["daily", "--print"]);
    assert!(known.exit_code() == 0 && known.bytes.starts_with(b"hanoi play"));
}

#[test]
fn every_way_out_saves_and_hands_the_terminal_back() {
    let keys = [("q", 0), ("\x03", 0), ("\x1bq", 0)].map(|(keys, code)| (keys, None, code));
    let signals = [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP];
    // Alt-[ leaves crossterm waiting for the rest of a sequence.
    let signals = signals.map(|signal| ("\x1b[", Some(signal), 128 + signal.as_raw() as u32));
    for (keys, signal, code) in keys.into_iter().chain(signals) {
        let data = tempdir().unwrap();
        let mut game = Pty::hanoi(data.path(), &["play", "4"]);
        game.shows("Moves 0").send("12").shows("Moves 1").send(keys);
        if let Some(signal) = signal {
            game.signal(signal);
        }
        assert_eq!(game.exit_code(), code);
        game.assert_handed_back();
        Pty::hanoi(data.path(), &[]).shows("4 disks").shows("Resumed").shows("Moves 1");
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let data = tempdir().unwrap();
    let script = r#"set -m; "$HANOI"; echo at-the-shell; read line; fg"#;
    let mut shell = Pty::spawn(command(data.path(), "sh", &["-c", script]));
    shell.shows("Moves 0").send("13\x1a").shows("at-the-shell").assert_handed_back();
    shell.send("\n").shows("Moves 1").send("12").shows("Moves 2");
    assert_eq!(shell.send("q").exit_code(), 0);
    shell.assert_handed_back();
}

#[test]
fn a_game_that_is_stopped_or_in_the_background_can_be_killed() {
    // As `kill %1` does at a prompt. Until the game has ended, `kill -0` finds it.
    let kill = "kill %1; kill -CONT %1;
        while kill -0 %1 2>/dev/null; do sleep 0.05; jobs >/dev/null; done; echo ended";
    for (start, opening, keys) in [
        (r#""$HANOI";"#, "Moves 0", "13\x1a"),
        (r#""$HANOI"; bg;"#, "Moves 0", "13\x1a"),
        (r#""$HANOI" --plain; bg;"#, "> ", "\x1a"),
        (r#""$HANOI" &"#, "", ""),
        (r#""$HANOI" --plain &"#, "", ""),
    ] {
        let data = tempdir().unwrap();
        let script = format!("set -m; {start} echo at-the-shell; sleep 0.3; {kill}");
        let mut shell = Pty::spawn(command(data.path(), "sh", &["-c", &script]));
        shell.shows(opening).send(keys).shows("at-the-shell").send("typed ahead\n");
        shell.shows("ended").assert_handed_back();
    }
}

#[test]
fn a_game_begun_in_the_background_appears_on_fg() {
    let data = tempdir().unwrap();
    let script = r#"set -m; "$HANOI" & sleep 0.2; echo at-the-shell; read line; fg"#;
    let mut shell = Pty::spawn(command(data.path(), "sh", &["-c", script]));
    shell.shows("at-the-shell").assert_handed_back();
    shell.send("\n").shows("Moves 0").send("13").shows("Moves 1");
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_alone_until_fg() {
    let data = tempdir().unwrap();
    let script = r#"set -m; "$HANOI"; bg; sleep 0.2; echo at-the-shell; read line; fg"#;
    let mut shell = Pty::spawn(command(data.path(), "sh", &["-c", script]));
    shell.shows("Moves 0").send("13\x1a").shows("at-the-shell").assert_handed_back();
    shell.send("\n").shows("Moves 1").send("12").shows("Moves 2");
}

#[test]
fn without_an_alternate_screen_the_game_and_the_shell_do_not_mix() {
    let data = tempdir().unwrap();
    let script = r#"yes shell-text | head -20; "$HANOI"; echo prompt"#;
    let mut shell = Pty::spawn(command(data.path(), "sh", &["-c", script]));
    let on_one_screen = |bytes: &[u8]| {
        let text =
            String::from_utf8_lossy(bytes).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
        let mut terminal = vt100::Parser::default();
        terminal.process(text.as_bytes());
        terminal.screen().contents()
    };
    assert!(!on_one_screen(&shell.shows("Moves 0").bytes).contains("shell"));
    shell.send("q").exit_code();
    assert_eq!(on_one_screen(&shell.bytes).trim_end(), "prompt");
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_plays_on() {
    let data = tempdir().unwrap();
    Pty::hanoi(data.path(), &[]).shows("Moves 0").send("\x1a13").shows("Moves 1");
}

#[test]
fn a_closed_window_ends_the_game_even_without_a_hangup_signal() {
    // A shell that ignores the hangup stays alive, and so does not pass it on.
    for script in [r#"exec "$HANOI""#, r#"trap "" HUP; "$HANOI"; exit"#] {
        let data = tempdir().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child =
            pair.slave.spawn_command(command(data.path(), "sh", &["-c", script])).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        drop(pair);
        eventually("the game to end", || child.try_wait().unwrap().is_some());
        let status = child.wait().unwrap();
        assert!(status.signal().is_none() && [1, 129].contains(&status.exit_code()), "{status:?}");
    }
}

#[test]
fn a_terminal_that_stops_reading_holds_up_neither_a_save_nor_a_signal() {
    for signal in [Signal::TERM, Signal::HUP] {
        let data = tempdir().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pair.slave.spawn_command(command(data.path(), HANOI, &[])).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        // Whatever else writes to the terminal fills it, and then it takes nothing more.
        let mut filler = Command::new("yes");
        let tty = File::options().write(true).open(pair.master.tty_name().unwrap()).unwrap();
        let mut filler = filler.stdout(tty).spawn().unwrap();
        let mut keys = pair.master.take_writer().unwrap();
        for made in [2, 4, 6] {
            keys.write_all(b"1221").unwrap();
            eventually("the save", || {
                is_stored(data.path(), &format!("attempt WHERE made = {made}"))
            });
        }
        kill_process(Pid::from_raw(child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        eventually("the game to end", || child.try_wait().unwrap().is_some());
        assert_eq!(child.wait().unwrap().exit_code(), 128 + signal.as_raw() as u32);
        filler.kill().unwrap();
        filler.wait().unwrap();
    }
}

#[test]
fn bursts_pastes_odd_clicks_and_tiny_windows_are_survived() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &[]);
    game.shows("Moves 0").send(&"1221".repeat(1500)).shows("Moves 3000");
    game.send("\x1b[200~13q\x1b[201~\x1b[<0;0;0M\x1b[<0;0;0m");
    game.resize(0, 0).resize(1, 1).resize(30, 10).shows("40x14").resize(80, 24).shows("Moves 3000");
    game.send("\x1b[<0;14;9M\x1b[<32;66;9M\x1b[<0;66;9m").shows("Moves 3001");
}

#[test]
fn a_restless_mouse_does_not_hold_a_save_back() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &[]);
    game.shows("Moves 0").send("13");
    eventually("the save", || {
        game.send("\x1b[<35;9;9M");
        is_stored(data.path(), "attempt")
    });
}

#[test]
fn a_list_piped_to_watch_leaves_the_keys_working() {
    let data = tempdir().unwrap();
    let script = r#""$HANOI" solve 3 | "$HANOI" watch 3 --moves - --paused"#;
    let mut game = Pty::spawn(command(data.path(), "sh", &["-c", script]));
    assert_eq!(game.shows("0 of 7").send("\x1b[C").shows("1 of 7").send("q").exit_code(), 0);
    game.assert_handed_back();
}

#[test]
fn zen_and_loop_make_a_screensaver() {
    let data = tempdir().unwrap();
    let mut game = Pty::hanoi(data.path(), &["watch", "1", "--zen", "--loop", "--at", "100%"]);
    assert!(!String::from_utf8_lossy(&game.shows("1").bytes).contains("Watch"));
    game.send("f").shows("C → A").shows("A → B");
}

#[test]
fn the_full_screen_refuses_a_dumb_terminal() {
    let data = tempdir().unwrap();
    let mut dumb = command(data.path(), HANOI, &["--no-plain"]);
    dumb.env("TERM", "dumb");
    let mut game = Pty::spawn(dumb);
    assert!(game.exit_code() == 2 && !game.bytes.contains(&0x1b));
}

#[test]
fn the_terminal_gets_only_what_it_can_show() {
    let tour = |variable: &str, value: &str, args: &[&str]| {
        let data = tempdir().unwrap();
        let mut command = command(data.path(), HANOI, args);
        command.env(variable, value);
        let mut game = Pty::spawn(command);
        game.shows("Moves 0").send("\teeee").shows("route ahead").send("q").exit_code();
        String::from_utf8(game.bytes.clone()).unwrap()
    };
    let sets_colour = |output: &str| {
        let styles =
            output.split("\x1b[").filter_map(|rest| rest.split_once('m')).map(|(codes, _)| codes);
        let mut codes = styles
            .filter(|codes| !codes.contains(char::is_alphabetic))
            .flat_map(|codes| codes.split(';'));
        codes.any(|code| matches!(code.parse(), Ok(30..=38 | 40..=48 | 90..=107_u8)))
    };
    let is_among_first_16 =
        |rest: &str| matches!(rest.split([';', 'm']).next().unwrap().parse(), Ok(0..16_u8));
    assert!(tour("COLORTERM", "truecolor", &[]).contains("38;2;"));
    let (indexed, basic) = (tour("TERM", "xterm-256color", &[]), tour("TERM", "xterm", &[]));
    assert!(indexed.contains("38;5;") && !indexed.contains("48;2;") && indexed.contains("?1000h"));
    assert!(
        sets_colour(&basic)
            && basic.split("8;5;").skip(1).all(is_among_first_16)
            && !sets_colour(&tour("NO_COLOR", "1", &[]))
    );
    assert!(tour("LANG", "C", &[]).is_ascii() && !tour("LANG", "C", &["--no-ascii"]).is_ascii());
    let plain = tour("LANG", "C.UTF-8", &["--ascii", "--no-mouse"]);
    assert!(plain.is_ascii() && !plain.contains("?1000h"));
}

#[test]
fn a_list_plays_up_to_its_illegal_move() {
    let data = tempdir().unwrap();
    let list = data.path().join("moves.txt");
    std::fs::write(&list, "A -> C\nA -> C\n").unwrap();
    Pty::hanoi(data.path(), &["watch", "3", "--moves", list.to_str().unwrap(), "--speed", "50"])
        .shows("Move 2 (line 2), from A to C: Disk 2 cannot go on disk 1");
}
