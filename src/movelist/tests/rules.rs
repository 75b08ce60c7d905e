//! A text for each of the reader's rules that no other test would miss.

use super::*;

/// What it has, its disks, the text, and what comes of it.
#[rustfmt::skip]
const TEXTS: &[(&str, u8, &str, &str)] = &[
    ("steps beyond the disks", 2, "1 A B\n2 A C\n3 B C", "optimal 3"),
    ("a number that never falls", 2, "2026 A B\n2026 A C\n2026 B C", "optimal 3"),
    ("steps in one wording and disks in another", 2, "1: A => B\n2026 A C\n3: B => C", "optimal 3"),
    ("a count of the disks that move", 2, "Bewege 1 Scheibe von A nach B\nBewege 1 Scheibe von A nach C\nBewege 1 Scheibe von B nach C", "refused"),
    ("the disk last", 3, "0 2 1\n0 1 2\n2 1 1\n0 2 3\n1 0 1\n1 2 2\n0 2 1", "optimal 7"),
    ("a disk after named rods", 2, "A C 2\nB C 1", "illegal 0"),
    ("numbers among unknown words", 3, "Kapitel 3 Teil 1\nKapitel 3 Teil 2\nKapitel 3 Teil 3", "refused"),
    ("a drawing between moves", 2, "A to B\n3 2 1\nA to C\n3 2 1", "unfinished 2"),
    ("a trace between moves", 2, "from 1 to 2\nhanoi(2, 1, 2, 3)\nfrom 1 to 3\nhanoi(2, 1, 2, 3)\nfrom 2 to 3\nhanoi(2, 1, 2, 3)", "optimal 3"),
    ("a position after a move", 3, "1 3  [3, 2] [] [1]\n1 2  [3] [2] [1]", "unfinished 2"),
    ("a colon after a move", 2, "A B: done\nA C: done", "unfinished 2"),
    ("counts above a sentence", 1, "1 1\n\nMove disk 1 from A to C", "optimal 1"),
    ("a named disk before any remark", 2, "A -> B\nMove disk 2 from A to C, leaving B\nB -> C", "optimal 3"),
    ("a setting with a spare", 2, "n=2 from=1 to=3 via=2\n1 > 2\n1 > 3\n2 > 3", "optimal 3"),
    ("small letters beside capitals", 2, "Mover a peça 1 de A a B\nMover a peça 2 de A a C\nMover a peça 1 de B a C", "optimal 3"),
    ("many pairs beside one arrow", 3, "AC AB CB AC BA BC AC (1 -> 3)", "optimal 7"),
    ("pairs that are joined alike", 2, "Mover a peça 1 de X a Y, Mover a peça 2 de X a Z, Mover a peça 1 de Y a Z", "optimal 3"),
    ("a bracket between two numbers", 2, "Out[1]: 3\n\n[1] A -> B", "unfinished 1"),
    ("a sentence amid a solution", 2, "A B\nThen A goes onto C\nB C", "optimal 3"),
    ("a sentence that is the list", 1, "Переложить диск 1 с A на C\n\nBy A. B. Smith", "refused"),
    ("a call in other words", 2, "hanoi(2, 0, 2)\nmove(1, 0, 1).\nmove(2, 0, 2).\nmove(1, 1, 2).", "optimal 3"),
    ("a remark with a third rod", 2, "Rods: A B C\nA,C\nB,C", "illegal 1"),
    ("talk after a solution", 2, "A -> B\nA -> C\nB -> C\nDisk 2 went from A to C only once", "refused"),
    ("another text", 2, "A,B\nA,C\n\nThen:\nDisk 2 went from A to C only once.", "unfinished 2"),
    ("a fresh start", 3, "1 3\n1 2\n\n1 3\n1 2\n3 2\n\nIn full:\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3", "optimal 7"),
    ("a short fresh start", 3, "AC\nCB\nAC\nBA\nBC\nAC\n\nThen:\nAC\nAB\nCB", "refused"),
    ("a header by role", 2, "source target\nA B\nA C\nB C", "optimal 3"),
    ("a picture under a header", 2, "source, target\n\n[1, 1, 2]\n[1, 1, 3]", "illegal 1"),
    ("other names in a setting", 2, "Start: A, End: C\nfrom 1 to 2\nfrom 1 to 3\nfrom 2 to 3", "optimal 3"),
    ("a third rod on every other line", 3, "A C\nA B C ok\nC B\nA C B ok\nB A", "refused"),
    ("a third rod in other words", 4, "Enter a number from 1 to 10: 3\n0-1\n0-2\n1-2\n0-1", "unfinished 4"),
    ("half of a list unread", 3, "A -> C\n\n\n\nPut disk 2 on B\nPut disk 1 on B", "refused"),
    ("dots far from the list", 3, "A -> C\nA -> B\n\nThat is all.\n\nPlease wait...", "unfinished 2"),
        ("two wordings", 3, "Top one from A to C\nDisk 2 from A to C\nTop one from C to B\nDisk 3 from A to C\nTop one from B to A", "illegal 1"),
    ("a bare disk among named ones", 2, "Move 1 from A to B\nMove disk 2 from A to C\nMove 1 from C to B", "illegal 2"),
    ("a state in the rest of a row", 2, "| 1 | Disk 1: A → B | 6, 5 | 3, 2 |\n| 2 | Disk 2: A → C | 6, 5 | 3, 2 |", "unfinished 2"),
    ("an odd line after an illegal move", 3, "A -> C\nA -> C\nC -> B\nMove disk 1 to C", "illegal 1"),
    ("several disks amid a solution", 2, "A -> B\nMove disks 1-2 from A to B\nA -> C\nB -> C", "refused"),
    ("one move made twice", 2, "1. AB\n2. AB\n3. AC\n4. BC", "illegal 1"),
    ("disks shifted one by one", 3, "AB AB AC BC BC", "illegal 1"),
    ("one move told again", 3, "A -> C\nMoved A -> C\nA -> B\nC -> B", "refused"),
    ("a correction that is also legal", 2, "1. AB\n2. BC\n3. CB\n2. AC\n3. BC", "optimal 3"),
    ("steps that start again in a solution", 2, "1. AB\n2. AC\n\n1. BC", "optimal 3"),
    ("two samples that are the same", 4, "AB AC BC\nAt the end:\nAB AC BC", "refused"),
    ("an outline longer than the solution", 1, "First from A to B\nThen from A to C\nThen from B to C\n\n(1, 3)", "optimal 1"),
    ("a comment on a move after the goal", 2, "1 2\n1 3 # the large one\n2 3\n3 1 # back again", "unfinished 4"),
    ("moves parted by a comment sign", 2, "A->B // A->C // B->C", "refused"),
    ("two moves a line, parted so", 3, "1. A to C # 2. A to B\n3. C to B # 4. A to C", "refused"),
    ("comment signs with no space", 2, "A->B #A->C #B->C", "refused"),
    ("a move behind a second sign", 2, "A->B # A->B // A->C\nB->C", "refused"),
    ("a move that is commented out", 2, "A->B\nA->C\n// B->C", "unfinished 2"),
    ("a move in a comment on a solution", 2, "A->B // A->C\nA->C\nB->C", "optimal 3"),
    ("a move in a comment after the fault", 2, "B->A\nA->B // A->C", "illegal 0"),
    ("a comment that restates or discusses a move", 2, "A->B // A->B\nA->C # not B->C", "unfinished 2"),
    ("steps in quotes", 2, "n,from,to\n\"1\",A,B\n\"2\",B,C\n\"2\",A,C\n\"3\",B,C", "optimal 3"),
    ("a move restated on its line", 2, "Disk 1 from A to B (A -> B)\nDisk 2 from A to C (A -> C)\nDisk 1 from B to C (B -> C)", "optimal 3"),
    ("each move twice under its own step", 2, "1. AB\n2. AB\n3. AC\n4. AC\n5. BC\n6. BC", "refused"),
    ("a heading that repeats a step", 2, "1. A to B\n### A to C\n2. A to C\n3. B to C", "refused"),
    ("steps in two columns", 2, "1. A -> B   3. B -> C\n2. A -> C", "refused"),
    ("a range as a label", 2, "Moves 1-2: A -> B, A -> C\nMoves 3-4: B -> A, A -> C", "solved 4"),
    ("a legal outline", 3, "It circles A -> C, C -> B, B -> A.\n\nSolution:\nAC AB CB AC BA BC AC", "optimal 7"),
    ("a disk between its rods", 3, "A 1 C\nA 2 B\nC 2 B", "illegal 2"),
    ("a header or a move", 2, "source,target\nsource,spare\nsource,target\nspare,target", "refused"),
    ("a disk that lands on a disk", 3, "Disk 1 from A to C\nDisk 2 from A to C, on disk 1", "illegal 1"),
    ("one bare move among many lines", 2, "Exercise 1\nBy me\n\nA -> B\n\nThe end\nGoodbye", "unfinished 1"),
];

#[test]
fn each_rule_has_a_text_that_needs_it() {
    for &(name, count, text, expected) in TEXTS {
        let checked = read_from(text.as_bytes(), classic(count), "");
        let found = if checked.is_ok() { summary(checked) } else { "refused".into() };
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn a_move_behind_a_comment_sign_is_noticed_far_into_a_long_list() {
    let text = solution_text(17, "{from}->{to}", "");
    let (end, _) = text.match_indices('\n').nth(99_999).unwrap();
    let joined = format!("{} // {}", &text[..end], &text[end + 1..]);
    assert!(outcome_for(17, &joined).starts_with("line 100000 has another move behind"));
}

#[test]
fn moves_in_brackets_keep_their_own_lines() {
    let checked = read_from(&b"[\nA -> C\nA -> C\n]"[..], classic(3), "").unwrap();
    assert_eq!(checked.playthrough.illegal.unwrap().place.line, 3);
}
