//! The ways in which a move can be written.

use super::*;

pub const NAMINGS: [&str; 8] = [
    "A,B,C",
    "a,b,c",
    "1,2,3",
    "0,1,2",
    "Left,Middle,Right",
    "X,Y,Z",
    "L,M,R",
    "source,auxiliary,destination",
];

pub const STYLES: &[&str] = &[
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
    "src={f} dst={t} disk={d}",
    "Move { disk: {d}, from: {f}, to: {t} }",
    "Move {f} to {t} via the other one",
    "[{d}, {f}, {t}],  # disk {d} from {f} to {t}",
    "{f} ──► {t}  [[3], [2], [1]]",
    "Zug {n}: Scheibe {d} von {f} nach {t}",
    "Déplacer le disque {d} de {f} vers {t}",
    "Chuyển đĩa {d} từ cột {f} sang cột {t}",
    "Переложить диск {d} с {f} на {t}",
    "円盤{d}を{f}から{t}へ",
];

#[test]
fn every_style_is_read_with_every_naming() {
    for (style, rods) in iproduct!(STYLES, NAMINGS) {
        let found = outcome(&listing(style, rods, "\n"));
        let is_nonsense = style.contains("from source {f}") && rods.starts_with("source");
        assert!(found == "optimal 7" || is_nonsense, "{style} {rods}: {found}");
    }
}

#[test]
fn a_whole_list_may_stand_on_one_line() {
    let styles = [
        ("{f}->{t}", " "),
        ("{f} to {t}", ", then "),
        ("{f} {t}", ", "),
        ("Move a small disk from {f} to {t}", "; "),
        ("{f},{t}", " "),
        ("{f}-{t}", "; "),
        ("from={f} to={t} disk={d}", "; "),
        ("[{d}, {f}, {t}]", ", "),
        ("{n}. {f} -> {t}", " "),
        ("Move disk {d} from {f} to {t}.", " "),
        (r#"{"from":"{f}","to":"{t}","disk":{d}}"#, ","),
    ];
    for ((style, separator), rods) in iproduct!(styles, NAMINGS) {
        let list = listing(style, rods, separator);
        for text in [format!("moves = [{list}]"), format!("Solution: {list}"), list] {
            assert_eq!(outcome(&text), "optimal 7", "{text}");
        }
    }
    assert_eq!(outcome(&listing("{f}: {t}", "1,2,3", ", ")), "optimal 7");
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
fn a_header_orders_the_columns() {
    for (header, row) in [
        ("To;From;Disk", "{t};{f};{d}"),
        ("step,note,source_rod,target_rod", "{n},\"fine, 2 to go\",{f},{t}"),
        ("| Move | From | To | Disk |\n|---|---|---|---|", "| {n} | {f} | {t} | {d} |"),
        ("from   to   disk", "{f}.0   {t}.0   {d}"),
    ] {
        let text = format!("{header}\n{}", listing(row, "1,2,3", "\n"));
        assert_eq!(outcome(&text), "optimal 7", "{header}");
    }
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
        let swapped = read_from(list.as_bytes(), puzzle("AB", "BA"), "").unwrap().playthrough;
        assert_eq!(swapped.verdict(), Verdict::Optimal);
    }
    let playthrough =
        read_from(&b"AC AB\nCA\nAB AC BA BC AC"[..], classic(3), "").unwrap().playthrough;
    let (place, _) = playthrough.first_wasteful.unwrap();
    assert_eq!((playthrough.verdict(), playthrough.wasted()), (Verdict::Solved, 1));
    assert_eq!((place.number, place.line), (3, 2));
}

#[test]
fn the_first_wasteful_move_is_found_wherever_it_is() {
    let lines: Vec<String> =
        Plan::new(classic(11)).moves().map(|step| format!("{}{}\n", step.from, step.to)).collect();
    for good in [1, 511, 512, 513, 1500, 2047] {
        let back: String = lines[good - 1].trim().chars().rev().collect();
        let text = lines[..good].concat() + &back + "\n" + &lines[good - 1..].concat();
        let playthrough = read_from(text.as_bytes(), classic(11), "").unwrap().playthrough;
        let (place, _) = playthrough.first_wasteful.unwrap();
        assert_eq!((place.number, playthrough.wasted()), (good as u64 + 1, 2));
    }
}

#[test]
fn roles_are_the_puzzles_start_spare_and_goal() {
    let list = listing("{f} -> {t}", "source,spare,target", "\n");
    let towers = Puzzle::towers(disks(3), Rod::B, Rod::A);
    assert_eq!(summary(read_from(list.as_bytes(), towers, "")), "optimal 7");
    assert!(read_from(list.as_bytes(), puzzle("ABC", "CCC"), "").is_err());
}

#[test]
fn a_word_is_not_a_rod() {
    for rods in ["A,B,C", "a,b,c"] {
        assert_eq!(outcome(&listing("Mueve el disco {d} de {f} a {t}", rods, "\n")), "optimal 7");
    }
    assert_eq!(outcome(&listing("Bewege 1 Scheibe von {f} nach {t}", "A,B,C", "\n")), "optimal 7");
    let list = listing("{f} -> {t}", "a,b,c", "\n");
    assert_eq!(outcome(&format!("Go from a full peg to a bare peg.\n{list}")), "optimal 7");
}

#[test]
fn a_very_long_list_streams_through_its_reading() {
    for format in ["{n} {from} {to}", "csv", "{n}. Disk {disk}: {from} -> {to} (move {n})"] {
        let text = solution_text(17, format, "0,1,2");
        let (start, _) = text.trim_end().rsplit_once('\n').unwrap();
        let outcomes = [&text, start].map(|text| outcome_for(17, text));
        assert_eq!(outcomes, ["optimal 131071", "unfinished 131070"], "{format}");
    }
}

#[test]
fn one_line_may_be_longer_than_is_read_at_a_time() {
    for format in [
        "{from}{to}",
        "[{disk}, {from}, {to}],",
        "Move disk {disk}: {from} → {to}.",
        r#"{"from":"{from}","to":"{to}","disk":{disk}},"#,
    ] {
        let text = solution_text(16, format, "");
        let line = format!("Moves: {}", text.replace('\n', " "));
        assert_eq!(outcome_for(16, &line), "optimal 65535", "{format}");
    }
}

#[test]
fn a_long_line_of_numbers_may_be_cut_anywhere() {
    for (format, indent) in iproduct!(["{from} {to},_", "{from},{to}_"], 0..5) {
        let line = " ".repeat(indent) + &solution_text(16, format, "1,2,3").replace("_\n", " ");
        assert_eq!(outcome_for(16, &line), "optimal 65535", "{format}");
    }
    assert_eq!(outcome(&"(1,3),".repeat(100_000)), "illegal 1");
}

#[test]
fn no_move_on_a_line_of_several_is_passed_over() {
    assert_eq!(outcome("A -> C, A to B, C -> B, A to C, B -> A, B to C, A -> C"), "optimal 7");
    for line in [
        "A -> C, A B, C -> B, A C, B -> A",
        "1 -> 3, 1 ->, 3 -> 2",
        "(1, 3), (1), (3, 2), (1, 3)",
        "AC AB C",
        "1 3 1 2 3 2",
        "1 3, 1 2, 3",
        "Move from A to BMove from A to CMove from B to C",
    ] {
        assert!(read_from(line.as_bytes(), classic(3), "").is_err(), "{line}: {}", outcome(line));
    }
}

#[test]
fn empty_cells_at_either_end_of_a_row_are_still_columns() {
    let rows = listing("{n}\t{t}\t{f}\t", "1,2,3", "\n");
    assert_eq!(outcome(&format!("\tto\tfrom\tnote\n{rows}")), "optimal 7");
    assert_eq!(outcome("to,from,note\nC,A,first\nB,A\nB,C,one,two"), "unfinished 3");
    assert!(outcome("from,to\n1,3\n1,2E+00\n3,2").starts_with("line 3 "));
}
