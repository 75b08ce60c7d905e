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
    let mut misread = Vec::new();
    for line in SURROUNDINGS {
        for list in [listing("{f} -> {t}", "A,B,C", "\n"), listing("{f} {t}", "1,2,3", "\n")] {
            match read_from(format!("{line}\n{list}\n{line}").as_bytes(), classic(3), "") {
                Ok(read)
                    if (read.playthrough.verdict(), read.passed_over) == (Verdict::Optimal, 2) => {}
                other => misread.push(format!(
                    "{line:?}: {:?}",
                    other.map(|checked| checked.playthrough.verdict())
                )),
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    for prompt in
        ["Enter the number of disks: ", "Disks? ", "n: ", "Disks> ", "Type the number of disks "]
    {
        assert_eq!(
            outcome(&(prompt.to_owned() + &listing("{f} -> {t}", "A,B,C", "\n"))),
            "optimal 7"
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
        "Move disks 1-2 from A to B",
    ];
    let broken_digits = ["1 4", "0 2", "1", "12", "1 x", "2 1 2", "1 2 1 3 2 3", "1 2, 3", "A B"];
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
    for (picture, rods) in
        pictures.iter().flat_map(|picture| ["A,B,C", "0,1,2"].map(|rods| (picture, rods)))
    {
        let list = listing(&format!("{{f}} {{t}}\n{picture}"), rods, "\n");
        assert_eq!(outcome(&list), "optimal 7", "{list}");
    }
    assert_eq!(
        outcome("1 3\n1 2 # the middle one\n3 2\n1 3\n2 1\n2 3\n1 3\n3 1 # back again"),
        "unfinished 8"
    );
}

#[test]
fn one_list_may_have_two_wordings() {
    let list = listing("Move disk {d} from {f} to {t}", "A,B,C", "\n")
        .replace("Move disk 1 from", "The small one goes from rod");
    assert_eq!(outcome(&list), "optimal 7");
    assert_eq!(outcome(&list.replace("2 from B", "2 from A")), "illegal 5");
}

#[test]
fn of_several_lists_the_short_are_surroundings_and_the_rest_must_agree() {
    let (list, tuples) =
        (listing("{f} -> {t}", "A,B,C", "\n"), listing("({f}, {t})", "1,2,3", ", "));
    let to_b = listing("{f} -> {t}", "A,C,B", "\n");
    for before in ["A -> B\nA -> C\nB -> C", "Move disk 3 from A to C.", &list, &tuples] {
        assert_eq!(outcome(&format!("{before}\n\nIn full:\n{list}")), "optimal 7", "{before}");
    }
    let both = format!("First try:\n{to_b}\nNo, rather:\n{list}");
    assert!(outcome(&both).ends_with("--lines 2-8 (7 moves) or --lines 10-16 (7 moves)."));
    let picked = [2..=8, 10..=16]
        .map(|lines| summary(check(both.as_bytes(), &Job { lines, ..Job::new(classic(3), None) })));
    assert_eq!(picked, ["unfinished 7", "optimal 7"]);
}

#[test]
fn prose_that_could_be_a_missing_move_is_not_taken_for_it() {
    let list = listing("Move disk {d} from {f} to {t}", "A,B,C", "\n");
    let (first_six, _) = list.rsplit_once('\n').unwrap();
    assert!(outcome(&format!("{first_six}\nThat gets us from A to C.")).starts_with("line 7 "));
    assert!(
        outcome(&format!("Goal: A -> C\n{}", listing("{f} -> {t}", "A,B,C", "\n")))
            .starts_with("line 1 ")
    );
    let twice = "\nSource: A, Destination: C".repeat(2);
    assert!(outcome(&(list + &twice)).starts_with("line 8 "));
    assert!(outcome(&format!("Go from A to C.{}", "\n13".repeat(7))).contains("--lines 1-1"));
}

#[test]
fn an_odd_line_with_two_rods_is_read_or_refused_wherever_it_touches_the_list() {
    let list = listing("Move {f} to {t}", "A,B,C", "\n");
    for (odd, at) in ["B too A", "mvoe C A", "Oops: C -> B", "back from 3 to 1", "(C, A)"]
        .iter()
        .flat_map(|line| (0..=7).map(move |at| (line, at)))
    {
        let mut lines: Vec<&str> = list.lines().collect();
        lines.insert(at, odd);
        assert_ne!(outcome(&lines.join("\n")), "optimal 7", "{odd} at {at}");
    }
}

#[test]
fn a_second_attempt_is_not_joined_to_the_first() {
    let draft = listing("[{d}, {f}, {t}]", "0,2,1", ", ");
    let text = format!(
        "moves = [{draft}]\n\nRather:\nmoves = [[1, 0, 2], [2, 0, 1], [3, 0, 2], [1, 1, 0]]"
    );
    assert!(outcome(&text).ends_with("--lines 1-1 (7 moves) or --lines 4-4 (4 moves)."));
}

#[test]
fn an_odd_line_after_an_illegal_move_cannot_matter() {
    assert_eq!(outcome("A -> C\nA -> C\nC -> B\nMove disk 1 to C"), "illegal 1");
    assert_eq!(outcome("A C\nA C\nC B\nMove 2 disks from A to B"), "illegal 1");
}

#[test]
fn the_move_after_a_prompt_counts_even_if_the_list_is_better_without_it() {
    for between in ["\n", "\n\n"] {
        let list = listing("{f} -> {t}", "A,B,C", between);
        assert_eq!(outcome(&format!("How many disks? A -> C{between}{list}")), "illegal 1");
    }
}

#[test]
fn a_bare_one_among_named_disks_is_a_disk() {
    let list = listing("Move disk {d} from {f} to {t}", "A,B,C", "\n").replace("disk 1", "1");
    assert_eq!(outcome(&list.replace("disk 2 from B", "1 from B")), "illegal 5");
}

#[test]
fn the_state_of_the_rods_may_fill_the_rest_of_a_row() {
    let rows = listing("| {n} | Disk {d}: {f} → {t} | 6, 5 | 3, 2 | 4, 1 |", "A,B,C", "\n");
    assert_eq!(outcome(&rows), "optimal 7");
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
fn a_move_that_a_heading_parts_from_a_solution_is_not_dropped() {
    let list = listing("{f} -> {t}", "A,B,C", "\n");
    assert!(outcome(&format!("{list}\n\nAnd then:\nA -> B")).contains("--lines 10-10"));
}

#[test]
fn a_long_list_that_is_given_twice_is_not_played_twice() {
    let list = written(classic(17), 0..u64::MAX, Method::Bitwise, "text", "");
    let twice = [&list[..], b"\nOnce more:\n", &list].concat();
    assert!(summary(read_from(&twice[..], classic(17), "")).starts_with("line 131074 "));
}
