use std::fs;

use tempfile::tempdir;

use crate::pty::Pty;
use crate::run_in;

#[test]
fn the_printed_config_says_where_it_belongs_and_can_be_edited_into_force() {
    let data = tempdir().unwrap();
    let path = data.path().join("config.toml");
    let printed = run_in(data.path(), &["config"], b"").out;
    assert!(printed.contains(path.to_str().unwrap()));
    fs::write(&path, printed.replace("# rod_a = [\"j\"]", "rod_a = [\"j\"]")).unwrap();
    Pty::hanoi(data.path(), &[]).shows("j 2 3 lift").send("j3").shows("Moves 1");
}

#[cfg(target_os = "linux")]
#[test]
fn the_file_is_found_in_the_platforms_config_folder() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("hanoi")).unwrap();
    fs::write(data.path().join("hanoi/config.toml"), "[keys]\nhint = ['x']").unwrap();
    let mut command = crate::pty::command(data.path(), crate::HANOI, &[]);
    command.env_remove("HANOI_CONFIG");
    command.env("XDG_CONFIG_HOME", data.path());
    Pty::spawn(command).shows("x hint");
}

#[test]
fn a_mistake_stops_the_game_before_the_screen_is_touched_and_no_other_command() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("config.toml"), "[keys]\nrod_d = ['j']").unwrap();
    let mut game = Pty::hanoi(data.path(), &[]);
    assert!(game.exit_code() == 2 && !game.bytes.contains(&0x1b));
    game.shows("line 2").shows("rod_d");
    for command in ["config", "solve", "stats"] {
        assert_eq!(run_in(data.path(), &[command], b"").code, 0);
    }
}

#[test]
fn a_flag_wins_over_the_file() {
    for (file, flags, is_plain) in [
        ("ascii = true\nmouse = false", &[][..], true),
        ("ascii = true\nmouse = false", &["--no-ascii", "--mouse"], false),
        ("ascii = false\nmouse = true", &["--ascii", "--no-mouse"], true),
    ] {
        let data = tempdir().unwrap();
        fs::write(data.path().join("config.toml"), file).unwrap();
        let mut game = Pty::hanoi(data.path(), flags);
        game.shows("Moves 0").send("q").exit_code();
        let has_mouse = String::from_utf8_lossy(&game.bytes).contains("?1000h");
        assert_eq!((game.bytes.is_ascii(), has_mouse), (is_plain, !is_plain), "{flags:?}");
    }
}
