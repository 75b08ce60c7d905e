use proptest::prelude::*;

use super::*;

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
        puzzle in prop_oneof![puzzles(1..8_u8), puzzles_under_any_rules(1..6_u8)],
        format in prop::sample::select(&["text", "pairs", "csv", "jsonl"][..]),
        names in prop::sample::select(&[
            "", "", "1,2,3", "0,1,2", "300,200,100", "C,A,B", "N,E,W", "source,spare,target",
            "T1,T2,T3", "left peg,left,3rd", "左,中,右", "first,second,third", "1a,B,x-2",
        ][..]),
    ) {
        let text = written(puzzle, 0..u64::MAX, Method::Bitwise, format, names);
        let checked = read_from(&text[..], puzzle, names).map_err(|error| error.to_string());
        prop_assert_eq!(checked.map(|checked| checked.playthrough.verdict()), Ok(Verdict::Optimal));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_fast_path_writes_what_the_plain_one_does(
        puzzle in prop_oneof![puzzles(prop_oneof![9..15_u8, Just(64)]), puzzles_under_any_rules(prop_oneof![6..12_u8, Just(40)])],
        start in prop_oneof![Just(0), 0..5000_u64, any::<u64>(), Just(u64::MAX - 3000)],
        length in 0..9000_u64,
    ) {
        let (plan, moves) = (Plan::new(puzzle), start..start.saturating_add(length));
        let steps = moves.clone().filter_map(|made| plan.move_at(made + 1));
        let plain: String = steps.map(|step| format!("Move {step}\n")).collect();
        prop_assert!(written(puzzle, moves.clone(), Method::Bitwise, "text", "") == plain.as_bytes());
        prop_assert!(written(puzzle, moves, Method::Parity, "text", "") == plain.as_bytes());
    }
}
