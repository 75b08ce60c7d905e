//! The shapes and the surroundings that docs/move-lists.md promises to read.

use super::*;

/// A line of each shape, as the first move for one disk.
const FIRST_MOVES: &[&str] = &[
    "Move disk 1 from A to C",
    "Move the top disk from the left rod to the right rod.",
    "The first disk is moved from peg 1 to peg 3",
    "Move disk 0 to C from A",
    "Step 1: A -> C",
    "1. **Disk 1**: `A` → `C`",
    "C <- A",
    "1 3",
    "(0, 2)",
    "[1, 0, 2]",
    "1 1 1 3",
    "1: 1 3",
    "move(1, a, c).",
    "X -> Z",
    "L R",
    "source -> destination",
    "How many disks? A -> C",
    "Scheibe 1 von A nach C",
    "把盘子1从A移到C",
    r#"{"disk": 1, "from": "A", "to": "C"}"#,
    "{'source': 1, 'target': 3}",
    "to;from\nC;A",
    "| Step | From | To |\n|---|---|---|\n| 1 | A | C |",
    "A -> C    [[], [], [1]]",
    "A -> C  # from the start to the goal",
];

/// Titles and echoed calls, with `{a}`, `{b}` and `{c}` for the rods.
const REMARKS: &[&str] = &[
    "Pegs {a} and {c}",
    "Enter rods: {a} {c}",
    "We use {a} as the start and {c} as the end",
    "The disks end on {c} and {a} is empty",
    "Tower of Hanoi, {a} to {c}",
    "Solution ({a} -> {c})",
    "Total of 7 moves from {a} to {c}",
    "3 disks: {a} -> {c}",
    "== A B C ==",
    "hanoi(3, {a}, {c})",
    "(hanoi 3 '{a} '{c} '{b})",
    "./towers 3 {a} {c} {b}",
    "Lab 2 part 3",
    "Case 1: 3",
];

#[test]
fn a_line_of_each_shape_is_read() {
    for line in FIRST_MOVES {
        assert_eq!(outcome_for(1, line), "optimal 1", "{line}");
    }
    assert_eq!(outcome(&listing("{n}: {f} {t}", "1,2,3", "; ")), "optimal 7");
}

#[test]
fn a_title_or_an_echoed_call_is_surroundings() {
    let styles = ["Move disk {d} from {f} to {t}", "{f} -> {t}", "{f} {t}", "{d} {f} {t}"];
    for (remark, style, rods) in iproduct!(REMARKS, styles, ["A,B,C", "1,2,3"]) {
        let names = [("{a}", &rods[..1]), ("{b}", &rods[2..3]), ("{c}", &rods[4..])];
        let remark = names.iter().fold(remark.to_string(), |text, (a, b)| text.replace(a, b));
        let list = listing(style, rods, "\n");
        let text = format!("{remark}\n{list}\n{remark}");
        assert_eq!(outcome(&text), "optimal 7", "{text}");

        let (first_six, _) = list.rsplit_once('\n').unwrap();
        assert_eq!(outcome(&format!("{remark}\n{first_six}")), "unfinished 6", "{remark}\n{list}");
    }
    let echo = format!("go(3, 1, 3)\n{}", listing("{d} {f} {t}", "1,2,3", "\n"));
    assert_eq!(outcome(&echo), "optimal 7");
}

#[test]
fn a_remark_that_could_be_the_missing_move_is_read_or_refused() {
    for rods in ["A,B,C", "1,2,3"] {
        let list = listing("{f} -> {t}", rods, "\n");
        assert_eq!(outcome(&format!("Solution {list}")), "optimal 7");

        let sentences = listing("Next the one on {f} lands on {t}", rods, "\n");
        for (at, sentence) in sentences.lines().enumerate() {
            let mut lines: Vec<&str> = list.lines().collect();
            lines[at] = sentence;
            let found = outcome(&lines.join("\n"));
            let is_blamed = found.starts_with(&format!("line {} ", at + 1));
            assert!(found == "optimal 7" || is_blamed, "{found}");
        }
        let (first_six, last) = list.rsplit_once('\n').unwrap();
        assert!(outcome(&format!("{first_six}\nSolution ({last})")).starts_with("line 7 "));
    }
}
