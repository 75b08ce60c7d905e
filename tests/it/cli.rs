use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{HANOI, run, run_in, run_with};

#[test]
fn a_bad_argument_names_what_is_allowed() {
    for (args, allowed) in [
        ("play 0", "1 to 64"),
        ("watch 65", "1 to 64"),
        ("solve -1", "1 to 64"),
        ("play --to D", "A, B and C"),
        ("play --from AB --to ABC", "one letter for each disk"),
        ("check 4 --from ABC", "one letter for each disk"),
        ("check 65", "1 to 64"),
        ("check --lines 5-2", "first and the last"),
        ("check --format {disk}", "{from} and {to}"),
        ("watch --lines 1-2", "--moves"),
        ("watch --speed 0", "0.01"),
        ("watch 3 --at 8", "0 to 7"),
        ("show 3 --at 1e3", "number of moves"),
        ("solve --at 1 --method parity", "bitwise"),
        ("solve --rules cyclic --method recursive", "classic rules only"),
        ("watch --rules cyclic --explain bits", "classic rules only"),
        ("play 41 --rules cyclic", "1 to 40"),
        ("show --at 1 --rules AB,BA,AC", "rod C is cut off"),
        ("check --rules round", "cyclic, adjacent"),
        ("solve --format xml", "text, pairs, csv, jsonl"),
        ("rush --seed x", "whole number"),
        ("practice --seed -1", "whole number"),
        ("--theme pink", "dark, light, colorblind"),
        ("", "needs a terminal"),
    ] {
        let run = run(args);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(allowed),
            "{args}: {}",
            run.err
        );
    }
}

#[test]
fn control_characters_in_arguments_are_not_echoed() {
    for args in
        ["play \x1b[2J\x07", "\x1b]0;x\x07", "check 3 \x1b[2J\u{9b}", "solve --rods \x08,b,c"]
    {
        let err = run(args).err;
        assert!(!err.is_empty() && !err.replace('\n', "").contains(char::is_control), "{err:?}");
    }
}

#[test]
fn a_start_equal_to_the_goal_is_solved_already() {
    for args in
        ["play --to A", "watch --from cab --to 312", "solve --from C", "show --from C --at 0"]
    {
        let run = run(args);
        assert!(run.code == 0 && (run.out + &run.err).contains("solved already"), "{args}");
    }
}

#[test]
fn every_method_prints_the_same_moves() {
    for puzzle in ["12", "11 --from b --to 1", "--from CCABBAC --to BACCABA", "64 --limit 3000"] {
        let bitwise = run(&format!("solve {puzzle}")).out;
        assert_eq!(
            format!("{}\n", bitwise.lines().count()),
            run(&format!("solve {puzzle} --count")).out
        );
        for method in ["counter", "recursive", "parity"] {
            assert!(
                run(&format!("solve {puzzle} --method {method}")).out == bitwise,
                "{method} {puzzle}"
            );
        }
    }
}

#[test]
fn the_last_move_of_64_disks_comes_at_once() {
    let last = run("solve 64 --at 18,446,744,073,709,551,614 --format jsonl").out;
    assert_eq!(last, "{\"n\":18446744073709551615,\"disk\":1,\"from\":\"B\",\"to\":\"C\"}\n");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let mut command = Command::new(HANOI);
    let mut child = command
        .args(["solve", "64"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (first.as_str(), output.status.code(), output.stderr.len()),
        ("Move disk 1 from A to B", Some(0), 0)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    for args in [&["solve", "2"][..], &["solve", "--count"], &["show", "--at", "1"], &["--help"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = Command::new(HANOI).args(args).stdout(full).output().unwrap();
        assert!(
            output.status.code() == Some(2) && output.stderr.starts_with(b"hanoi: cannot write")
        );
    }
}

#[test]
fn each_verdict_has_its_exit_code_and_its_json() {
    for (list, code, verdict, moves, says) in [
        ("AB AC BC", 0, "optimal", 3, "the shortest"),
        ("AC CB AC BC", 0, "solved", 4, "first wasteful move is move 1 (line 1)"),
        ("AC AB CB", 1, "unfinished", 3, "--to B"),
        ("AB AC BC CA", 1, "unfinished", 4, "solved after move 3"),
        ("AB\n\nAB", 1, "illegal", 1, "Move 2 (line 3)"),
    ] {
        let (text, as_json) = (run_with("check 2", list), run_with("check 2 - --json", list));
        assert!(text.out.starts_with(verdict) && text.out.contains(says), "{}", text.out);
        let report: Value = serde_json::from_str(&as_json.out).unwrap();
        let found = json!([
            text.code,
            as_json.code,
            report["verdict"],
            report["moves"],
            report["shortest"]
        ]);
        assert_eq!(found, json!([code, code, verdict, moves, 3]));
    }
    assert_eq!([run_with("check 2", "A -> D").code, run("check 2 absent.txt").code], [2, 2]);
}

#[test]
fn completions_and_the_manual_page_know_every_flag() {
    for args in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = run(args).out.replace("\\-", "-");
        assert!(
            ["no-mouse", "method", "seed", "paused"].iter().all(|flag| text.contains(flag)),
            "{args}"
        );
    }
    assert_eq!(run("--version").out, format!("hanoi {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn an_impossible_date_is_refused() {
    for date in
        ["2026-02-29", "2026-13-01", "2026-1-5", "20260105", "2026-01-05T10:00", "today", "\x1b[2J"]
    {
        let refusal = run(&format!("daily --print --date {date}"));
        assert!(refusal.code == 2 && refusal.err.contains("no such date"), "{date}");
        assert!(refusal.out.is_empty() && !refusal.err.contains('\x1b'));
    }
}

#[test]
fn a_class_gets_a_row_each_and_the_worst_exit_code() {
    let class = tempfile::tempdir().unwrap();
    for (name, list) in [("ann.txt", "AB AC BC"), ("bo.txt", "AC"), ("cy.txt", "No idea")] {
        std::fs::write(class.path().join(name), list).unwrap();
    }
    let check = |args: &str| run_in(class.path(), &args.split(' ').collect::<Vec<_>>(), b"");
    let all = "ann.txt cy.txt \x1b[2J\u{9b}.txt bo.txt";

    let table = check(&format!("check 2 {all}"));
    let starts: Vec<&str> = table.out.lines().map(|row| &row[..21]).collect();
    assert_eq!(
        starts,
        [
            "ann.txt    optimal   ",
            "cy.txt     unreadable",
            "?[2J?.txt  unreadable",
            "bo.txt     unfinished",
            "4 files: 1 optimal, 1"
        ]
    );

    let objects = check(&format!("check 2 --json {all}")).out;
    assert!(!objects.replace('\n', "").contains(char::is_control));
    let objects: Vec<Value> =
        objects.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(objects.iter().map(|object| &object["file"]).eq(all.split(' ')));
    assert!(
        objects[1]["verdict"] == "unreadable"
            && objects[1]["reason"].as_str().unwrap().contains("no move")
    );
    assert_eq!(
        [table.code, check("check 2 ann.txt bo.txt").code, check("check 2 ann.txt ann.txt").code],
        [2, 1, 0]
    );
    assert!(
        check("check ann.txt --to BB --from AA").out.starts_with("unfinished"),
        "DISKS may be left out"
    );
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_on_windows() {
    let class = tempfile::tempdir().unwrap();
    for name in ["ann.txt", "bo.txt", "notes.md"] {
        std::fs::write(class.path().join(name), "AB AC BC").unwrap();
    }
    let table = run_in(class.path(), &["check", "2", "*.txt"], b"").out;
    assert!(table.ends_with("2 files: 2 optimal.\n"), "{table}");
}

#[test]
fn commands_that_only_print_accept_the_display_flags_without_listing_them() {
    for command in ["solve 1", "show --at 0", "check 3", "stats"] {
        let flagged = run_with(&format!("--ascii {command} --theme dark --no-mouse"), "AC");
        assert_eq!(flagged.out, run_with(command, "AC").out, "{}", flagged.err);
        assert!(!run(&format!("{command} --help")).out.contains("--theme"), "{command}");
    }
    let help = run("watch --help").out;
    assert!(help.starts_with("Watch the shortest solution") && help.contains("--theme"));
}

#[test]
fn only_files_complete_as_paths_and_names_complete_as_names() {
    let script = run("completions zsh").out;
    let completes_files = |flag: &str| {
        let mut lines = script.lines().filter(|line| line.starts_with(&format!("'{flag}=")));
        lines.any(|line| line.contains(":_files") || line.contains(":_default"))
    };
    assert_eq!(["--moves", "--format", "--from"].map(completes_files), [true, false, false]);
    for names in ["(text pairs csv jsonl)", "(classic cyclic adjacent)", "(last best)"] {
        assert!(script.contains(names), "{names}");
    }
}

#[test]
fn the_manual_has_a_title_a_true_synopsis_and_the_files() {
    let page = run("man").out;
    assert!(page.starts_with(r#".TH HANOI 1 "" "hanoi "#));
    assert!(page.contains(r"hanoi show [OPTIONS] \-\-at <K> [DISKS]"), "{page}");
    assert!(
        ["HANOI_DATA_DIR", "HANOI_CONFIG", "config.toml"].iter().all(|name| page.contains(name))
    );
}

#[test]
fn check_judges_by_the_rules_and_knows_a_solution_under_named_ones() {
    for rules in ["cyclic", "adjacent"] {
        let list = run(&format!("solve 4 --rules {rules}")).out;
        assert!(run_with(&format!("check 4 --rules {rules}"), &list).out.starts_with("optimal"));
        let unflagged = run_with("check 4", &list);
        assert!(unflagged.code == 0 && unflagged.out.starts_with("solved"));
        assert!(unflagged.out.contains(&format!("give --rules {rules}.")));
    }
    let closed = run_with("check 3 --rules adjacent", &run("solve 3").out);
    assert!(closed.code == 1 && closed.out.contains("The route from A to C is closed"));
    // As long as the cyclic solution, but by other routes.
    assert!(!run_with("check 2", "AB BA AB BC CB AC BC").out.contains("--rules"));
}

#[test]
fn stats_keep_games_under_other_rules_out_of_the_four_lists() {
    let data = tempfile::tempdir().unwrap();
    run_in(data.path(), &["--plain", "play", "1", "--rules", "cyclic"], b"ab\nrestart\nab bc\n");
    let stats: Value =
        serde_json::from_str(&run_in(data.path(), &["stats", "--json"], b"").out).unwrap();
    assert_eq!([&stats["games"], &stats["left"]], [&json!([]); 2]);
    assert_eq!(
        ["games", "left"].map(|list| &stats["other_rules"][list][0]["rules"]),
        ["cyclic"; 2]
    );
    assert!(run_in(data.path(), &["stats"], b"").out.contains("1 disk, cyclic"));
    assert!(run_in(data.path(), &["replay", "--print"], b"").err.contains("--rules cyclic"));
}

#[test]
fn stats_speak_of_no_finished_games_only_to_somebody_who_has_none() {
    assert!(run("stats").out.starts_with("No finished games yet."));
    let daily = r#"{"hanoi":"daily","version":1}
{"game":{"history":15,"made":15,"time_ms":9000,"undos":0,"assisted":false}}
{"moves":"CA CB AB AC BA BC AC BA CA CB AB CA BC BA CA"}"#;
    for (file, text, line) in [
        ("daily/2026-12-21.jsonl", daily, "Daily: 1 solved"),
        ("puzzles.jsonl", include_str!("../saves/puzzles/puzzles.jsonl"), "Ladder: 2 of 48 solved"),
    ] {
        let data = tempfile::tempdir().unwrap();
        std::fs::create_dir(data.path().join("daily")).unwrap();
        std::fs::write(data.path().join(file), text).unwrap();
        let stats = run_in(data.path(), &["stats"], b"").out;
        assert!(stats.starts_with("Practice: ") && stats.contains(line), "{stats}");
    }
}

#[test]
fn check_says_first_when_it_has_assumed_three_disks() {
    let list = run("solve 4 --to B").out;
    let assumed = run_with("check --to B", &list);
    let first =
        "illegal: 3 disks were assumed, but the list fits 4. Run: hanoi check 4 --to B\nMove 8 ";
    assert!(assumed.code == 1 && assumed.out.starts_with(first), "{}", assumed.out);
    for given in ["check 3 --to B", "check --to BBB"] {
        assert!(run_with(given, &list).out.starts_with("illegal: Move 8 "));
    }

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my list"), run("solve 2").out).unwrap();
    std::fs::write(folder.path().join("other"), run("solve 3").out).unwrap();
    let rows = crate::run_in(folder.path(), &["check", "my list", "other"], b"").out;
    let quoted = if cfg!(windows) { r#""my list""# } else { "'my list'" };
    assert!(rows.contains(&format!("fits 2. Run: hanoi check 2 {quoted}")), "{rows}");
}
