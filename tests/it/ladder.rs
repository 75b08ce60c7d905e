use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{run, run_in};

#[test]
fn a_number_outside_the_ladder_is_a_bad_argument() {
    for number in ["0", "49", "-1", "x", "99999999999999999999"] {
        let refusal = run(&format!("ladder {number} --print"));
        assert!(refusal.code == 2 && refusal.err.contains("from 1 to 48"), "{}", refusal.err);
    }
}

#[test]
fn it_opens_the_first_without_a_star_and_its_wins_are_in_the_stats() {
    let data = tempdir().unwrap();
    let hanoi = |args: &[&str], input: &str| run_in(data.path(), args, input.as_bytes()).out;
    hanoi(&["ladder", "--plain"], "ac ab ca cb ab\nnext\nhint\nab cb ca bc ba ca\n");

    assert_eq!(hanoi(&["ladder", "--print"], ""), "hanoi play --from CAC --to A\n");
    assert!(hanoi(&["ladder", "--plain"], "").starts_with("Puzzle 2, Gather 2"));
    assert!(hanoi(&["stats"], "").contains("Ladder: 2 of 48 solved, 1 star\n"));
    let stats: Value = serde_json::from_str(&hanoi(&["stats", "--json"], "")).unwrap();
    let fields = |at: usize| {
        ["number", "id", "moves", "shortest", "star"].map(|field| &stats["ladder"][at][field])
    };
    assert_eq!(
        json!([fields(0), fields(1)]),
        json!([[1, "keep-off", 5, 5, true], [2, "leave-the-goal", 6, 6, false]])
    );
    assert_eq!([&stats["games"], &stats["daily_late"]], [&json!([]); 2]);
}
