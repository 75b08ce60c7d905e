use super::ear::speakable;

#[test]
fn what_would_be_misread_is_reworded() {
    for (written, spoken) in [
        ("A tower goes from A to C, via A.", "A tower goes from A, to C, via A."),
        ("Done. A disk is on A", "Done. A disk is on A"),
        ("disks 1-2, then 1-40.", "disks 1 and 2, then 1 to 40."),
        ("Its circle is A → C → B → A.", "Its circle is A, C, B, A."),
        ("7.84 s, 1:07.84 or 2:00:01.", "7.84 seconds, 1 minute 7 seconds or 2 hours 1 second."),
        ("Best: from A; then C:", "Best, from A, then C,"),
        ("0:00 on 2026-03-10", "0 seconds on 2026-03-10"),
        (" ★ New best \u{1b}é", "New best ??"),
    ] {
        assert_eq!(speakable(written), spoken);
    }
}
