//! Lists that would get a wrong verdict from a guess, and the flags that settle them.

use super::*;

const QUOTE: char = if cfg!(windows) { '"' } else { '\'' };

/// What each flag in the refusal leads to, in the order that they are offered.
fn following(text: &str) -> Vec<String> {
    let refusal = outcome(text);
    let values = |flag, end| refusal.split(flag).skip(1).filter_map(move |it| it.split(end).next());
    let with_names = |names| summary(read_from(text.as_bytes(), classic(3), names));
    let with_lines = |lines: &str| {
        let (first, last) = lines.split_once('-')?;
        let lines = first.parse().ok()?..=last.parse().ok()?;
        Some(summary(check(text.as_bytes(), &Job { lines, ..Job::new(classic(3), None) })))
    };
    let format_flag = format!("--format {QUOTE}");
    let formats = values(format_flag.as_str(), [QUOTE; 2]).map(|format| with_format(text, format));
    let names = values("--rods ", [' ', '.']).map(with_names);
    formats.chain(names).chain(values("--lines ", [' ', '.']).filter_map(with_lines)).collect()
}

#[test]
fn a_refusal_names_its_cause_and_its_ways_out_work() {
    #[rustfmt::skip]
    let texts: &[(&str, &str, &[&str])] = &[
        ("> A C\nWent from A to C\n> A C\nNot from A to C\n> A B\nWent from A to B\n> C B\nWent from C to B", "said twice", &["illegal 1"]),
        ("1. AC\n2. AB\n6. BC\n7. AC", "line 3 (\"6. BC\") has a step number that", &["unfinished 2"]),
        ("1. AC\n2. AB\n2. AB\n3. CB\n4. AC\n5. BA\n6. BC\n7. AC", "repeats or jumps", &["unfinished 2"]),
        ("Step 5: B -> A\nStep 6: B -> C\nStep 7: A -> C", "repeats or jumps", &[]),
        ("AC\nAB\nCB\nAt the end:\nBA\nBC\nAC", "line 5 (\"BA\") starts a piece", &["unfinished 3"]),
        ("First move: A -> C\nLast move: A -> C", "does not join up", &["unfinished 1"]),
        ("AC\nAB\nCB\n\nIt ends with (2, 3), (1, 3)", "does not join up", &["unfinished 3"]),
        ("AB AC BC AB CA CB AB\nNo, rather:\nAC AB CB AC BA BC AC", "do not agree", &["unfinished 7", "optimal 7"]),
        ("moves = [AC, AB, CB, AC, BA]\nmoves = [AC, AB, AC]", "do not agree", &["unfinished 5", "illegal 2"]),
        ("AC\nAB\nCB\nAC\nBA\nBC\nAC\n\nAnd then:\nAB", "do not agree", &["optimal 7", "unfinished 1"]),
        ("(move d1 d2 peg3)\n(move d2 d3 peg2)", "line 1 (\"(move d1 d2 peg3)\") puts a disk on", &[]),
    ];
    for (text, cause, ways_out) in texts {
        assert!(outcome(text).contains(cause), "{text}: {}", outcome(text));
        assert_eq!(following(text), *ways_out, "{text}");
    }
}

#[test]
fn no_order_of_the_numbers_makes_a_solution_illegal() {
    for fields in [
        &["{f}", "{t}"][..],
        &["{f}", "{t}", "{d}"],
        &["{f}", "{t}", "{n}"],
        &["{f}", "{t}", "{d}", "{n}"],
    ] {
        let orders = fields.iter().permutations(fields.len());
        for (order, rods) in iproduct!(orders, ["1,2,3", "0,1,2", "A,B,C"]) {
            let list = listing(&order.iter().join(" "), rods, "\n");
            let first_offer = following(&list).into_iter().next();
            assert_eq!(first_offer.unwrap_or(outcome(&list)), "optimal 7", "{list}");

            let on_one_line = listing(&format!("[{}]", order.iter().join(", ")), rods, ", ");
            assert!(!outcome(&on_one_line).starts_with("illegal"), "{on_one_line}");
        }
    }
}

#[test]
fn the_order_that_fits_is_offered_before_the_one_that_was_guessed() {
    let list = listing("{f} {d} {t}", "1,2,3", "\n\n");
    assert!(outcome(&list).replace(QUOTE, "'").contains("Give --format '{from} {disk} {to}' or"));
    assert_eq!(following(&list), ["optimal 7", "illegal 1"]);
    for style in ["{n}. nach {t} von {f}", "Rod {t} takes disk {d} from rod {f}"] {
        assert_eq!(following(&listing(style, "A,B,C", "\n")), ["optimal 7", "illegal 0"]);
    }
    assert_eq!(following("1 A C\n2 A B\n3 C B"), ["unfinished 3", "illegal 2"]);
    assert_eq!(outcome("C -> A"), "illegal 0", "an arrow leaves no doubt");
}

#[test]
fn an_offered_format_keeps_the_disk_and_so_finds_a_wrong_one() {
    let list = listing("柱{f}の円盤{d}を柱{t}へ", "1,2,3", "\n");
    assert_eq!(following(&list)[0], "optimal 7");
    assert_eq!(following(&list.replace("柱2の円盤2", "柱2の円盤3"))[0], "illegal 5");
}

#[test]
fn of_two_numberings_the_legal_one_comes_first() {
    assert_eq!(following("1 2"), ["unfinished 1", "illegal 0"]);
    assert!(outcome("title\n1 2\n2 1").starts_with("line 2 "));
    assert_eq!(summary(read_from(&b"1 2"[..], puzzle("A", "B"), "")), "optimal 1", "a solution");
}

#[test]
fn an_article_is_not_a_rod() {
    let french =
        listing("Passer l'anneau {d} de {f} vers {t}", "la source,l'appui,la destination", "\n");
    assert!(outcome(&french).ends_with("--rods source,appui,destination"), "{}", outcome(&french));
    assert_eq!(following(&french), ["optimal 7"]);

    let portuguese = listing("Levar a peça {d} de {f} a {t}", "1,2,3", "\n");
    assert_eq!(following(&portuguese), ["optimal 7"]);
    let one_line =
        "Mueve el disco 1 de 1 a 2; mueve el disco 2 de 1 a 3; mueve el disco 1 de 2 a 3";
    assert!(outcome(one_line).contains("which words are the rods"));
}

#[test]
fn three_rods_with_numbers_of_their_own_are_not_four() {
    for (style, rods) in
        [("disk {d}: {f} -> {t}", "10,20,30"), ("{f} {t}", "5,7,9"), ("{f} to {t}", "2,3,4")]
    {
        let list = listing(style, rods, "\n");
        assert!(outcome(&list).ends_with(&format!("--rods {rods}")), "{}", outcome(&list));
        assert_eq!(following(&list), ["optimal 7"]);
    }
    assert_eq!(following("disk 1: 10 -> 30\ndisk 2: 10 -> 30\ndisk 1: 30 -> 20"), ["illegal 1"]);
    assert!(outcome("disk 1: 10 -> 30").ends_with("give all three with --rods."));
}

#[test]
fn a_list_with_moves_left_out_has_no_verdict() {
    let list = listing("{f} -> {t}", "A,B,C", "\n");
    for dots in ["...", "…", ". . .", "⋮", "[...]", "... (3 more)", "// ... and so on"] {
        for (start, end) in [(2, 5), (3, 3), (4, 7), (0, 2)] {
            let mut lines = list.lines().collect_vec();
            lines.splice(start..end, [dots]);
            let text = lines.join("\n");
            assert!(outcome(&text).contains("leaves moves out"), "{text}: {}", outcome(&text));
            assert!(with_format(&text, "{from} -> {to}").contains("leaves moves out"), "{text}");
        }
    }
    for text in [
        "A -> C\nA -> B\n\nand so on...",
        "A -> C\nA -> B, ...",
        "moves = [[1, 0, 2], [2, 0, 1], ..., [1, 0, 2]]",
        "A -> C, A -> B, ...",
        "A -> C\n...\nA -> C\n...\nA -> C",
        "First: [(1, 3), (1, 2), (3, 2)]\n\nLast: [(2, 1), ..., (1, 3)]",
        "from,to\nA,C\n...,...\nB,C",
    ] {
        assert!(outcome(text).contains("leaves moves out"), "{text}: {}", outcome(text));
    }
}

#[test]
fn dots_that_leave_nothing_out_are_passed_over() {
    for (style, between) in [
        ("Moving {f} to {t}...", "\n"),
        ("Moving {f} to {t}...", " "),
        ("{f} {t} ...", "\n"),
        ("{f} {t}", "\n...|...\n"),
    ] {
        let list = listing(style, "1,2,3", between);
        assert_eq!(outcome(&format!("Solving...\n{list}\n... done")), "optimal 7", "{list}");
    }
    assert_eq!(outcome("Solving...\nA -> C\nA -> B"), "unfinished 2");
    assert_eq!(outcome("A -> C\nA -> C\nPress any key to continue . . ."), "illegal 1");
}

#[test]
fn a_failing_list_shows_the_size_that_it_is_for() {
    let job = Job { is_size_assumed: true, ..Job::new(classic(3), None) };
    let size = |text: &[u8]| check(text, &job).unwrap().other_size;
    let list =
        |count, moves, format| written(classic(count), 0..moves, Method::Bitwise, format, "");
    assert_eq!(size(&list(4, 15, "pairs")), Some(OtherSize::Fits(disks(4))));
    assert_eq!(size(&list(2, 3, "text")), Some(OtherSize::Fits(disks(2))));
    assert_eq!(size(&list(5, 20, "pairs")), Some(OtherSize::Fits(disks(5))));
    assert_eq!(size(b"disk 1: A -> B\ndisk 6: A -> C"), Some(OtherSize::Names(disks(6))));
    assert_eq!(size(&list(20, 70_000, "text")), Some(OtherSize::AtLeast(disks(17))));
    assert_eq!([size(&list(3, 7, "text")), size(&list(3, 5, "text")), size(b"AC AC")], [None; 3]);
}
