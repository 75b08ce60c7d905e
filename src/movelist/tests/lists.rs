//! Telling a list from what is around it.

use super::*;

pub const SURROUNDINGS: &[&str] = &[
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
    "Enter the rods: 1 2 3",
    "Disk 3 is now on C.",
    "This is a solution I wrote",
    "Here is a list of moves",
    "Exercise 2",
    "Goal: move everything to peg C",
    "Result => 7",
    "$ python3 hanoi.py 3",
    "C:\\Users\\me> hanoi.exe",
    "# A -> B is where I went wrong",
    "-----",
    "```",
    "With n=3, source=A, target=C, spare=B:",
    "def solve(n, source, target, spare):",
    "The least is 2^3 - 1 = 7.",
];

#[test]
fn titles_prompts_and_totals_are_passed_over() {
    let lists = [listing("{f} -> {t}", "A,B,C", "\n"), listing("{f} {t}", "1,2,3", "\n")];
    for (line, list) in iproduct!(SURROUNDINGS, &lists) {
        let read = read_from(format!("{line}\n{list}\n{line}").as_bytes(), classic(3), "").ok();
        let found = read.map(|read| (read.playthrough.verdict(), read.passed_over));
        assert_eq!(found, Some((Verdict::Optimal, 2)), "{line}");
    }
    for prompt in
        ["Enter the number of disks: ", "Disks? ", "n: ", "Disks> ", "Type the number of disks "]
    {
        assert_eq!(outcome(&format!("{prompt}{}", lists[0])), "optimal 7");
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
        "Move disk 2 to B",
        "Move disk 2 from A",
        "Move 2 disks from A to B",
        "Move disk 99 from A to B",
        "from source to spare",
        "1 -> 2",
        "left to rigth",
        "Move to B",
        "Put disk 2 on B",
        "2. Disk 2 now goes on rod B",
    ];
    let broken_digits = ["1 4", "0 2", "1", "12", "1 x", "2 1 2", "1 2 1 3 2 3", "1 2, 3", "A B"];
    for (first, lines) in [("A -> C", &broken_names[..]), ("1 3", &broken_digits)] {
        for line in lines {
            let found = outcome(&format!("{first}\r\n\r\n{line}\r\n{first}"));
            assert!(found.starts_with("line 3 "), "{line}: {found}");
        }
    }
    for (row, read) in [("#N/A,A,C", "unfinished 1"), ("1,A,", "line 2 "), ("1,#N/A,C", "line 2 ")]
    {
        assert!(outcome(&format!("disk,from,to\n{row}")).starts_with(read), "{row}");
    }
    assert_eq!(outcome("1 3\n1 2\n12"), "unfinished 2", "a closing total is no move");
    assert!(outcome("Nothing to see").starts_with("no move found"));
}

#[test]
fn pictures_comments_and_headings_may_come_between_moves() {
    let pictures = [
        "",
        "[[3], [2], [1]]",
        "Peg 0: [3, 2]\nPeg 1: []\nPeg 2: [1]",
        "A: 3 2\nB:\nC: 1",
        " =|=   |    |\n  A    B    C",
        "Now the next one.",
    ];
    for (picture, rods) in iproduct!(pictures, ["A,B,C", "0,1,2"]) {
        let list = listing(&format!("{{f}} {{t}}\n{picture}"), rods, "\n");
        assert_eq!(outcome(&list), "optimal 7", "{list}");
    }
}

#[test]
fn a_solution_may_follow_an_outline_or_a_list_that_agrees() {
    let list = listing("{f} -> {t}", "A,B,C", "\n");
    let tuples = listing("({f}, {t})", "1,2,3", ", ");
    for before in ["A -> B\nA -> C\nB -> C", "Move disk 3 from A to C.", &list, &tuples] {
        assert_eq!(outcome(&format!("{before}\n\nIn full:\n{list}")), "optimal 7", "{before}");
    }
}

#[test]
fn prose_that_could_be_a_missing_move_is_not_taken_for_it() {
    let list = listing("Move disk {d} from {f} to {t}", "A,B,C", "\n");
    let (first_six, _) = list.rsplit_once('\n').unwrap();
    assert!(outcome(&format!("{first_six}\nThat gets us from A to C.")).starts_with("line 7 "));
    let arrows = listing("{f} -> {t}", "A,B,C", "\n");
    assert!(outcome(&format!("Goal: A -> C\n{arrows}")).starts_with("line 1 "));
    let twice = "\nSource: A, Destination: C".repeat(2);
    assert!(outcome(&(list + &twice)).starts_with("line 8 "));
    assert!(outcome(&format!("Go from A to C.{}", "\n13".repeat(7))).contains("--lines 1-1"));
}

#[test]
fn an_odd_line_with_two_rods_is_read_or_refused_wherever_it_touches_the_list() {
    let list = listing("Move {f} to {t}", "A,B,C", "\n");
    let odd_lines = ["B too A", "mvoe C A", "Oops: C -> B", "back from 3 to 1", "(C, A)"];
    for (odd, at) in iproduct!(odd_lines, 0..=7) {
        let mut lines: Vec<&str> = list.lines().collect();
        lines.insert(at, odd);
        assert_ne!(outcome(&lines.join("\n")), "optimal 7", "{odd} at {at}");
    }
}

#[test]
fn the_move_after_a_prompt_counts_even_if_the_list_is_better_without_it() {
    for between in ["\n", "\n\n"] {
        let list = listing("{f} -> {t}", "A,B,C", between);
        assert_eq!(outcome(&format!("How many disks? A -> C{between}{list}")), "illegal 1");
    }
}

#[test]
fn a_list_whose_every_other_line_is_unread_gets_no_verdict() {
    let list = listing("disk {d}: {f} -> {t}", "1,2,3", "\n");
    for other in ["Scheibe 1 von 1 nach 3", "1 3", "Put disk 1 on 3"] {
        let text = list.replace("disk 1: 1 -> 3", other);
        assert!(read_from(text.as_bytes(), classic(3), "").is_err(), "{other}: {}", outcome(&text));
    }
}

#[test]
fn a_very_long_list_is_watched_to_its_end() {
    let list = solution_text(17, "{n}. {from} to {to}", "");
    let (start, _) = list.split_once("100001.").unwrap();
    for (text, expected) in [
        (format!("{list}The disks end on C and A is empty"), "optimal 131071"),
        (format!("{list}\nOnce more:\n{list}"), "line 131074 looks like a move"),
        (format!("{start}..."), "line 100001 leaves moves out"),
        (format!("{start}131071. A to C"), "line 100001 has a step number"),
        (list.replace("\n65536. ", "\nThe largest:\n1. "), "optimal 131071"),
    ] {
        assert!(outcome_for(17, &text).starts_with(expected), "{expected}");
    }
}
