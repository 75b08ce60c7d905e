use std::io::Read;

use proptest::prelude::*;

use super::reader::Unreadable;
use super::*;
use crate::puzzle::{Puzzle, Rod};
use crate::solver::{Method, Plan};
use crate::testing::*;

fn read_from(input: impl Read, puzzle: Puzzle, names: &str) -> Result<Checked, Unreadable> {
    check(input, Job { puzzle, names: names.parse().ok().as_ref(), keep: 0 })
}

/// The verdict and legal moves of a list for three disks, or the message that refuses it.
fn outcome(text: &str) -> String {
    match read_from(text.as_bytes(), classic(3), "") {
        Ok(Checked { replay, .. }) => format!("{} {}", replay.verdict().name(), replay.made),
        Err(refusal) => refusal.to_string(),
    }
}

/// The three-disk solution, with `{n}`, `{d}`, `{f}` and `{t}` filled in for each move.
fn listing(template: &str, rods: &str, separator: &str) -> String {
    let rods: Vec<&str> = rods.split(',').collect();
    let moves = pairs("AC AB CB AC BA BC AC").into_iter().zip([1, 2, 1, 3, 1, 2, 1]).zip(1..);
    let fill = |(((from, to), disk), number): (((Rod, Rod), u8), u8)| {
        let text = template.replace("{n}", &number.to_string()).replace("{d}", &disk.to_string());
        text.replace("{f}", rods[from.index()]).replace("{t}", rods[to.index()])
    };
    moves.map(fill).collect::<Vec<_>>().join(separator)
}

const NAMINGS: [&str; 5] = ["A,B,C", "a,b,c", "1,2,3", "0,1,2", "Left,Middle,Right"];

const STYLES: &[&str] = &[
    "Move disk {d} from {f} to {t}",
    "MOVE DISC #{d} FROM PEG {f} TO PEG {t}.",
    "Move a disk from tower {f} to tower {t}",
    "Move 1 disk from {f} to {t}",
    "Move {d} from {f} to {t}",
    "Move the top ring from the {f} rod onto the {t} rod",
    "Take disk {d} off {f} and put it on {t}",
    "Move disk {d} to {t} from {f}",
    "Disk {d} moves from {f} to {t}",
    "Disk {d} on {f} goes to {t}",
    "moving disk{d} from rod_{f} to rod_{t}",
    "Move disk {d} from source {f} to destination {t}",
    "Move from {f} to {t} disk {d}",
    "Move {f} to {t}",
    "move {f} {t}",
    "move({d}, {f}, {t}).",
    "{n}. {f} -> {t}",
    "{n}) {f} --> {t}",
    "{n}: {f} => {t}",
    "#{n} {f}→{t}",
    "[{n}] {f} > {t}",
    "Move {n}: {f} to {t}",
    "Move #{n}: disk {d} from {f} to {t}",
    "Step {n} - disk {d}: {f} -> {t}",
    "Step {n}/7: {f} -> {t}",
    "Move {n} of 7: {f} -> {t}",
    "Move a small disk from spindle {f} to spindle {t}",
    "{n} Move disk {d} from {f} to {t}",
    "- **Disk {d}**: `{f}` -> `{t}`",
    "{f} -> {t} (disk {d})",
    "{f} -> {t} ({d})",
    "{d}: {f}->{t}",
    "{t} <- {f}",
    "Peg {f} -> Peg {t}",
    "[1] \"{f} -> {t}\"",
    "\x1b[1;32m{f}\x1b[0m -> \x1b[31m{t}\x1b[0m",
    "2026-03-01 12:30:45 INFO Move disk {d} from {f} to {t}",
    "Move disk {d} from {f} to {t}   A: [3, 2] B: [] C: [1]",
    "{f} {t}",
    "{f}-{t}",
    "{f},{t}",
    "{f}\t{t}",
    "({f}, {t})",
    "('{f}', '{t}')",
    "{n}. {f} {t}",
    "{n}: {f} {t}",
    "{n} {f} {t}",
    "{d} {f} {t}",
    "{n} {d} {f} {t}",
    "| {n} | {d} | {f} | {t} |",
    "disk {d}: {f} {t}",
    r#"{"n":{n},"disk":{d},"from":"{f}","to":"{t}"}"#,
    r#"{"to": "{t}", "from": "{f}", "disk": {d}}"#,
    "{'source': '{f}', 'target': '{t}'}",
    "Move { disk: {d}, from: {f}, to: {t} }",
];

#[test]
fn every_style_is_read_with_every_naming() {
    let mut misread = Vec::new();
    for (style, rods) in STYLES.iter().flat_map(|style| NAMINGS.map(|rods| (style, rods))) {
        let found = outcome(&listing(style, rods, "\n"));
        if found != "optimal 7" {
            misread.push(format!("{style:?} {rods}: {found}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_whole_list_may_stand_on_one_line() {
    let styles = [
        ("{f}->{t}", " "),
        ("{f} to {t}", ", then "),
        ("{f} {t}", ", "),
        ("{f},{t}", " "),
        ("{f}-{t}", "; "),
        ("[{d}, {f}, {t}]", ", "),
        ("{n}. {f} -> {t}", " "),
        ("Move disk {d} from {f} to {t}.", " "),
        (r#"{"from":"{f}","to":"{t}","disk":{d}}"#, ","),
    ];
    for ((style, separator), rods) in styles.iter().flat_map(|it| NAMINGS.map(|rods| (it, rods))) {
        let list = listing(style, rods, separator);
        for text in [format!("moves = [{list}]"), format!("Solution: {list}"), list] {
            assert_eq!(outcome(&text), "optimal 7", "{text}");
        }
    }
    assert_eq!(outcome("ac ab cb ac ba bc ac"), "optimal 7");
}

#[test]
fn pretty_printed_json_is_read() {
    for element in [
        "  [\n    {f},\n    {t}\n  ]",
        "  {\n    \"from\": {f},\n    \"to\": {t},\n    \"disk\": {d}\n  }",
    ] {
        for rods in ["1,2,3", "\"A\",\"B\",\"C\""] {
            assert_eq!(outcome(&format!("[\n{}\n]", listing(element, rods, ",\n"))), "optimal 7");
        }
    }
}

#[test]
fn titles_prompts_and_totals_are_passed_over() {
    let surroundings = [
        "Tower of Hanoi",
        "Welcome to the Towers of Hanoi!",
        "=== Solution for 3 disks ===",
        "Moving 3 disks from A to C using B:",
        "Solve from A to C",
        "Move the tower from A to C",
        "Enter the number of disks: 3",
        "Enter a number from 1 to 10: 3",
        "How many disks would you like to move? 3",
        "n = 3",
        "7",
        "Total moves: 7",
        "Number of moves = 7",
        "It takes 7 moves to finish",
        "All disks moved to C.",
        "Disks: 3, Moves: 7",
        "Time: 0.003 s",
        "Exported 01/03/2026",
        "2026-03-01",
        "A: [3, 2, 1]",
        "Rod C: 3 2 1",
        "[3, 2] [] [1]",
        "[[2], [3], [1]]",
        "Initial state: [[3, 2, 1], [], []]",
        "Rods: A B C",
        "This is a solution I wrote",
        "Here is a list of moves",
        "Exercise 2",
        "Result => 7",
        "$ python3 hanoi.py 3",
        "C:\\Users\\me> hanoi.exe",
        "# A -> B is where I went wrong",
        "-----",
        "```",
    ];
    let mut misread = Vec::new();
    for line in surroundings {
        for list in [listing("{f} -> {t}", "A,B,C", "\n"), listing("{f} {t}", "1,2,3", "\n")] {
            match read_from(format!("{line}\n\n{list}\n{line}").as_bytes(), classic(3), "") {
                Ok(it) if (it.replay.verdict(), it.passed_over) == (Verdict::Optimal, 2) => {}
                other => {
                    misread.push(format!("{line:?}: {:?}", other.map(|it| it.replay.verdict())))
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    for prompt in ["Enter the number of disks: ", "Disks? ", "n: "] {
        assert_eq!(
            outcome(&(prompt.to_owned() + &listing("{f} -> {t}", "A,B,C", "\n"))),
            "optimal 7"
        );
    }
}

#[test]
fn a_header_orders_the_columns() {
    for (header, row) in [
        ("To;From;Disk", "{t};{f};{d}"),
        ("step,note,source_rod,target_rod", "{n},\"fine, 2 to go\",{f},{t}"),
        ("| Move | From | To | Disk |\n|---|---|---|---|", "| {n} | {f} | {t} | {d} |"),
        ("from   to   disk", "{f}.0   {t}.0   {d}"),
    ] {
        assert_eq!(
            outcome(&format!("{header}\n{}", listing(row, "1,2,3", "\n"))),
            "optimal 7",
            "{header}"
        );
    }
}

#[test]
fn a_line_that_looks_like_a_move_is_never_skipped() {
    let broken_names = [
        "A -> D",
        "A ->",
        "-> B",
        "A",
        "A D",
        "AD",
        "X Y",
        "A -> B -> C",
        "A too B",
        "mvoe A B",
        "Move disk 2 to B",
        "Move disk 2 from A",
        "Move disk 2 form A ot B",
        "Move disk 2",
        "Move 2 disks from A to B",
        "Move disk 99 from A to B",
        "from source to spare",
        "1 -> 2",
        "left to rigth",
        "Goal: A -> B",
        "Move to B",
    ];
    let broken_digits =
        ["1 4", "0 2", "1", "12", "1 x", "2 1 2", "1 2 1 3 2 3", "1 2, 3", "mvoe 1 2", "A B"];
    let mut misread = Vec::new();
    for (first, lines) in [("A -> C", &broken_names[..]), ("1 3", &broken_digits)] {
        for line in lines {
            let found = outcome(&format!("{first}\r\n\r\n{line}\r\n{first}"));
            if !found.starts_with("line 3 ") {
                misread.push(format!("{line:?}: {found}"));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    for row in ["#N/A,A,C", "inf,A,C", "1,A,"] {
        assert!(outcome(&format!("disk,from,to\n{row}")).starts_with("line 2 "), "{row}");
    }
    assert_eq!(outcome("1 3\n1 2\n12"), "unfinished 2", "a closing total is no move");
    assert!(outcome("Nothing to see").starts_with("no move found"));
}

#[test]
fn a_list_with_two_readings_is_refused() {
    assert!(
        outcome("title\n1 2\n2 1").contains("line 2") && outcome("1 2").contains("--rods 0,1,2")
    );
    assert!(outcome("1 A C\n2 A B\n3 C B").contains("two readings"));
    assert!(outcome(&listing("{f} {t} {d}", "1,2,3", "\n")).contains("two readings"));
    let settled = read_from(&b"1 2"[..], classic(3), "1,2,3").unwrap();
    assert_eq!(settled.replay.position.to_string(), "BAA");
}

#[test]
fn a_stated_disk_must_be_the_one_that_moves() {
    for style in
        ["disk {d}: {f} -> {t}", "{d} {f} {t}", "{f} -> {t} (disk {d})", "Move {d} from {f} to {t}"]
    {
        let wrong = listing(style, "A,B,C", "\n").replace('3', "2");
        assert_eq!(outcome(&wrong), "illegal 3", "{style}");
    }
    assert_eq!(outcome("the 1st disk from A to C\nthe third disk from A to B"), "illegal 1");
    assert_eq!(outcome("disk 0 from A to C\ndisk 1 from A to B"), "unfinished 2");
}

#[test]
fn the_goal_is_never_inferred_and_ties_are_not_waste() {
    assert_eq!(outcome(&listing("{f}{t}", "A,C,B", " ")), "unfinished 7");
    for list in ["AC BA CB", "BC AB CA"] {
        let swapped = read_from(list.as_bytes(), puzzle("AB", "BA"), "").unwrap().replay;
        assert_eq!(swapped.verdict(), Verdict::Optimal);
    }
    let replay = read_from(&b"AC AB\nCA\nAB AC BA BC AC"[..], classic(3), "").unwrap().replay;
    let (place, _) = replay.first_wasteful.unwrap();
    assert_eq!(
        (replay.verdict(), replay.wasted(), place.number, place.line),
        (Verdict::Solved, 1, 3, 2)
    );
}

#[test]
fn remembered_lines_still_have_their_numbers_checked() {
    for format in [
        "{n} {from} {to}",
        "{n}: {from} -> {to}",
        "{n} {disk} {from} {to}",
        "{n}: {from} -> {to} (run 1500)",
    ] {
        let text =
            String::from_utf8(written(classic(11), 0..u64::MAX, Method::Bitwise, format, "1,2,3"))
                .unwrap();
        let verdict =
            |text: &str| read_from(text.as_bytes(), classic(11), "").map(|it| it.replay.verdict());
        assert_eq!(verdict(&text).unwrap(), Verdict::Optimal);
        assert!(
            verdict(&text.replace("1501", "1509"))
                .unwrap_err()
                .to_string()
                .starts_with("line 1501 ")
        );
    }
}

#[test]
fn the_first_wasteful_move_is_found_wherever_it_is() {
    let lines: Vec<String> =
        Plan::new(classic(11)).moves().map(|it| format!("{}{}\n", it.from, it.to)).collect();
    for good in [1, 511, 512, 513, 1500, 2047] {
        let back: String = lines[good - 1].trim().chars().rev().collect();
        let text = lines[..good].concat() + &back + "\n" + &lines[good - 1..].concat();
        let replay = read_from(text.as_bytes(), classic(11), "").unwrap().replay;
        assert_eq!(
            (replay.first_wasteful.unwrap().0.number, replay.wasted()),
            (good as u64 + 1, 2)
        );
    }
}

/// Hands over a byte at a time, so that every boundary falls between two reads.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn encodings_and_line_ends() {
    for (mark, end) in [("", "\r\n"), ("\u{feff}", "\r"), ("\u{feff}", "\n")] {
        let text = format!("{mark}My 🗼{end}{}{end}A → C", listing("{f} → {t}", "A,B,C", end));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            let replay = read_from(Trickle(&bytes), classic(3), "").unwrap().replay;
            assert_eq!((replay.made, replay.illegal.unwrap().place.line), (7, 9));
        }
    }
}

#[test]
fn binary_endless_and_hostile_input_get_clear_errors() {
    assert!(outcome("\x7fELF\x02\x01\x01\0\0").contains("binary"));
    let endless = read_from(std::io::repeat(b'x'), classic(3), "").err().unwrap();
    assert_eq!(endless.to_string(), "line 1 is longer than the limit of 128 MiB");
    assert!(!outcome("A -> D \x1b]0;title\x07 \u{9b}").contains(char::is_control));
}

fn written(
    puzzle: Puzzle,
    moves: std::ops::Range<u64>,
    method: Method,
    format: &str,
    names: &str,
) -> Vec<u8> {
    let (plan, format, names) = (Plan::new(puzzle), format.parse().unwrap(), names.parse().ok());
    let mut out = Vec::new();
    Listing { plan: &plan, moves, method, format: &format, names: names.as_ref() }
        .write_to(&mut out)
        .unwrap();
    out
}

#[test]
fn templates() {
    let first =
        |format| String::from_utf8(written(classic(2), 1..2, Method::Bitwise, format, "")).unwrap();
    assert_eq!(first("{{n}: {disk}} {from}{to} {"), "{2: 2} AC {\n");
    for bad in ["json", "{form} {to}", "{to}\x1b", ""] {
        assert!(bad.parse::<Format>().is_err(), "{bad}");
    }
    for bad in ["A,B", "A,B,C,D", "A,a,B", "1,01,2", "A,,C", "A,B,\x1b", "from,via,to", "1,2,C"] {
        assert!(bad.parse::<RodNames>().is_err(), "{bad}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_solve_prints_is_optimal(
        puzzle in puzzles(1..8_u8),
        format in prop::sample::select(&["text", "pairs", "csv", "jsonl"][..]),
        names in prop::sample::select(&[
            "", "", "1,2,3", "0,1,2", "300,200,100", "C,A,B", "N,E,W", "source,spare,target",
            "T1,T2,T3", "left peg,left,3rd", "左,中,右", "first,second,third", "1a,B,x-2",
        ][..]),
    ) {
        let text = written(puzzle, 0..u64::MAX, Method::Bitwise, format, names);
        let checked = read_from(&text[..], puzzle, names).map_err(|error| error.to_string());
        prop_assert_eq!(checked.map(|it| it.replay.verdict()), Ok(Verdict::Optimal));
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in prop::collection::vec(prop_oneof![1..=255_u8, any::<u8>()], 0..200)) {
        if let Err(refusal) = read_from(&bytes[..], classic(3), "") {
            prop_assert!(!refusal.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn arbitrary_words_never_panic(
        text in "(A|c|D|[0-4]|99999999999999999999|from|to|disk|disks|rod|first|0th|->|<-|[]\\[,:.#(-]| | |\n){0,40}",
    ) {
        if let Ok(Checked { replay, .. }) = read_from(text.as_bytes(), classic(3), "") {
            prop_assert!(replay.made > 0 || replay.illegal.is_some());
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_fast_path_writes_what_the_plain_one_does(
        puzzle in puzzles(prop_oneof![9..15_u8, Just(64)]),
        start in prop_oneof![Just(0), 0..5000_u64, any::<u64>(), Just(u64::MAX - 3000)],
        length in 0..9000_u64,
    ) {
        let (plan, moves) = (Plan::new(puzzle), start..start.saturating_add(length));
        let steps = moves.clone().filter_map(|made| plan.move_at(made + 1));
        let plain: String = steps.map(|step| format!("Move {step}\n")).collect();
        prop_assert!(written(puzzle, moves.clone(), Method::Bitwise, "text", "") == plain.as_bytes());
        if start == 0 {
            prop_assert!(written(puzzle, moves, Method::Parity, "text", "") == plain.as_bytes());
        }
    }
}
