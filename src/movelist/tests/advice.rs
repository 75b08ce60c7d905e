//! Refusals and remarks, and whether their advice works.

use super::*;

#[test]
fn a_format_reads_exactly_the_lines_that_match() {
    let list = listing("  <{t}|{f}> #{n}", "A,B,C", "\nA -> B\n");
    assert_eq!(with_format(&list, "<{to}|{from}> #{n}"), "optimal 7");
    assert_eq!(with_format(&listing("{f}{t}", "1,2,3", "\n"), "{from}{to}"), "optimal 7");
    let run_together = listing("from{f}to{t}", "A,B,C", "\n");
    assert_eq!(with_format(&run_together, "from{from}to{to}"), "optimal 7");
    assert!(with_format(&list, "csv").contains("no line matches"));
    assert!(with_format("A C\nA D", "pairs").contains("line 2 (\"A D\") names a fourth rod"));
}

#[test]
fn other_names_get_the_flag_that_reads_them() {
    for (style, rods) in [
        ("disk {d}: {f} => {t}", "S,A,D"),
        ("Flyt skive {d} fra {f} til {t}", "venstre,midten,højre"),
        ("Move from {f} to {t}", "start,temp,end"),
        ("{f} {t}", "L,C,R"),
        ("Step {n}: {f} -> {t}", "P,Q,R"),
    ] {
        let list = format!("Going from A to C.\n\n{}", listing(style, rods, "\n"));
        assert!(outcome(&list).ends_with(&format!("--rods {rods}")), "{}", outcome(&list));
        assert_eq!(summary(read_from(list.as_bytes(), classic(3), rods)), "optimal 7", "{list}");
    }
}

#[test]
fn a_fourth_rod_is_named_as_such() {
    for list in
        ["A -> C\nA -> D\nC -> B", "1 3\n1 4\n3 2", "0 2\n0 1\n2 3", "X Z\nX Y\nZ W", "AC AB CD"]
    {
        assert!(outcome(list).contains("a fourth rod"), "{list}: {}", outcome(list));
    }
}

#[test]
fn a_failing_list_is_told_how_it_would_be_right() {
    let remark = |text: &str, count| read_from(text.as_bytes(), classic(count), "").unwrap().remark;
    let list = listing("disk {d}: {f} -> {t}", "A,B,C", "\n");
    for count in [2, 4, 64] {
        assert_eq!(remark(&list, count).unwrap(), "It would be optimal for 3 disks.");
    }
    let upside_down = list.replace('1', "x").replace('3', "1").replace('x', "3");
    let hint = remark(&upside_down, 3).unwrap();
    assert!(hint.contains("optimal with the disks numbered from the largest"));
    assert_eq!([remark(&list, 3), remark("A -> B", 3)], [None, None]);
}
