use itertools::Itertools;

use crate::app::tests::frame_rig::Rig;
use crate::game::{Playback, Recording, Speed};
use crate::puzzle::Rod;
use crate::screens::watch::Watch;
use crate::testing::*;
use crate::text::LOOP;

#[test]
fn the_timeline_says_where_it_is_and_what_comes_next() {
    let mut rig = Rig::watching(classic(3), 0);
    rig.shows("disk 1 from A to C").keys("Space").wait(1200).shows("Playing").shows("3 of 7");
    rig.keys("g 8 Enter").shows("the range is 0 to 7").keys("Esc").shows("Paused");
    rig.lacks("Solved").keys("End").shows("Solved").keys("] b").shows("4 disks A → B");
    Rig::watching(classic(64), 0).keys("-").shows("585 billion years left");
}

#[test]
fn the_bar_can_be_clicked_and_dragged_past_its_ends() {
    let mut rig = Rig::watching(classic(64), 0);
    let row = rig.screen().lines().position(|line| line.contains("Paused")).unwrap() as u16;
    assert!(rig.drag(&[(44, row)]).watch().playback.made().abs_diff(1 << 63) < 1 << 58);
    rig.drag(&[(44, row), (79, 3)]).shows("Solved").drag(&[(44, row), (0, 0)]);
    assert_eq!(rig.watch().playback.made(), 0);
}

#[test]
fn recursion_speaks_of_marks_only_while_the_board_has_them() {
    let mut rig = Rig::watching(classic(5), 12);
    rig.resize(160, 45).keys("e").shows("◀").shows("The marked disks are gathering on B.");
    rig.keys("e e e").shows("so disks 1-4 wait on B").lacks("◀").lacks("marked");
    Rig::playing(classic(5)).keys("e").lacks("◀").lacks("marked");
}

#[test]
fn code_shows_the_line_the_stack_the_tree_and_the_count() {
    for (columns, rows) in [(80, 24), (161, 38)] {
        let mut rig = Rig::watching(classic(4), 5);
        rig.resize(columns, rows).keys("e e").shows("▶ move(n, source, goal)").shows("2^n - 1");
        rig.shows("hanoi(4, A, C, B) clearing").shows("hanoi(3, A, B, C) stacking");
        rig.shows("hanoi(2, C, B, A) moving").shows("T(n) = 2 T(n-1) + 1");
        rig.keys("Up Up")
            .shows("▶ if n == 0: return")
            .shows("hanoi(0, B, A, C)")
            .shows("base case");
    }
    let mut rig = Rig::watching(classic(64), 0);
    rig.keys("e e").shows("60 calls outside").shows("hanoi(1, A, B, C)");
    Rig::watching(puzzle("BBBA", "CCCC"), 1)
        .keys("e e")
        .shows("takes disks 1-3 from B to C")
        .shows("hanoi(3, B, C, A)");
}

#[test]
fn bits_opens_on_the_loop_and_then_says_why_a_page_at_a_time() {
    for (columns, rows) in [(80, 24), (161, 38)] {
        let mut rig = Rig::watching(classic(4), 5);
        rig.resize(columns, rows)
            .keys("e e e")
            .shows("m = 6")
            .shows("lowest_one(m) 0 1 1 0 6 disk 2");
        rig.shows("4 % 3 = 1 from C").shows("8 % 3 = 2 to B").shows("A C B when n is even");
        for question in
            ["the rightmost 1?", "% 3?", "m & (m-1)?", "(m | (m-1)) + 1?", "odd and even?"]
        {
            rig.keys("Down").shows(&format!("Why {question}")).lacks("for m in");
        }
        rig.keys("Down").shows("for m in");
    }
}

#[test]
fn the_loop_is_whole_at_any_size() {
    for (count, window) in itertools::iproduct!([3, 4, 64], [(40, 14), (80, 24)]) {
        let mut rig = Rig::watching(classic(count), disks(count).all_ones() / 3);
        rig.resize(window.0, window.1).keys("e e e").shows("A B C").shows("A C B");
        LOOP.into_iter().for_each(|line| _ = rig.shows(line));
    }
}

#[test]
fn a_single_move_between_towers_is_given_no_call_and_no_count() {
    for keys in ["e e", "e e e"] {
        let mut rig = Rig::watching(puzzle("BBBA", "CCCC"), 0);
        rig.keys(keys).shows("▶ disk 4 from A to C disks 1-3 from B to C, 7 moves");
        rig.lacks("hanoi(").lacks("m =");
    }
}

#[test]
fn a_large_window_fills_its_side_with_other_explanations() {
    for (columns, rows) in [(161, 38), (200, 60)] {
        for (count, made) in [(3, 0), (4, 5), (4, 15), (8, 127), (64, 1 << 63)] {
            let mut rig = Rig::watching(classic(count), made);
            for _ in 0..5 {
                let screen = rig.resize(columns, rows).screen();
                let has_side = |row: &str| row.chars().count() > usize::from(columns) - 79;
                let last = screen.lines().take(usize::from(rows) - 1).positions(has_side).last();
                assert!(last > Some(usize::from(rows) / 2), "{screen}");
                rig.keys("e");
            }
        }
    }
}

#[test]
fn a_change_of_size_or_goal_says_that_it_starts_again() {
    let mut rig = Rig::watching(classic(3), 4);
    rig.keys("]").shows("Restarted: 4 disks to C.").keys("Space").lacks("Restarted");
    rig.keys("b").wait(2000).shows("Restarted: 4 disks to B.").wait(2000).lacks("Restarted");
}

#[test]
fn a_list_marks_its_waste_and_stops_with_the_reason() {
    let moves = played(classic(3), "AC AB CA").moves().to_vec();
    let playback = Playback::replaying(Recording::new(classic(3), moves));
    let mut watch = Watch::of(playback, Speed::default(), false);
    watch.stopped_by = Some("Why.".into());
    let mut rig = Rig::showing(watch);
    rig.shows("─+─").keys("n").shows("disk 1 from C to A, a mistake").keys("Space").wait(1000);
    rig.shows("Illegal").shows("Why.").lacks("Solved");
}

#[test]
fn every_top_disk_is_numbered_and_every_disk_counted() {
    let spread = puzzle(&"ABC".repeat(22)[..64], &"C".repeat(64));
    for made in (0..40).map(|step| step * (u64::MAX / 67)) {
        for explanation in ["", "eeee", "eeeee"] {
            let mut rig = Rig::watching(spread, made);
            let position = rig.keys(explanation).watch().playback.position();
            for rod in Rod::ALL {
                let (Some(top), count) = (position.top(rod), position.stack(rod).count()) else {
                    continue;
                };
                let third = |line: &str| {
                    line.chars().skip(1 + 26 * rod.index()).take(26).collect::<String>()
                };
                let column: Vec<String> = rig.screen().lines().skip(1).map(third).collect();
                let labels = column.iter().position(|row| row.contains(rod.letter())).unwrap();
                // A disk's number, or `+9` for those that share bands.
                let stamps: Vec<&str> = column[..labels]
                    .iter()
                    .map(|row| row.trim_matches(|c: char| !c.is_ascii_digit() && c != '+'))
                    .filter(|stamp| !stamp.is_empty())
                    .collect();
                let disks_in =
                    |stamp: &&str| stamp.strip_prefix('+').map_or(1, |n| n.parse().unwrap());
                assert_eq!(stamps[0], top.to_string());
                assert_eq!(stamps.iter().map(disks_in).sum::<usize>(), count);
            }
        }
    }
}

#[test]
fn zen_shows_only_the_board_until_a_key_or_a_click() {
    let mut rig = Rig::watching(classic(3), 0);
    assert!(!rig.keys("f").screen().contains(char::is_alphabetic));
    rig.keys("Right").lacks("Watch").keys("f").shows("1 of 7");
    rig.keys("f Esc").shows("Paused").keys("f g").shows("Go to").keys("Esc");
    rig.keys("f ?").shows("show only the board").keys("Esc").lacks("Watch");
    rig.drag(&[(40, 12)]).shows("Paused").keys("f Tab Shift-Tab").shows("Paused");
}

#[test]
fn a_flying_disk_clears_the_header_and_the_footer_keeps_quit() {
    for (count, keys) in [(3, "Space"), (5, "Space"), (5, "e e e e Space"), (8, "e e e Space")] {
        let mut rig = Rig::watching(classic(count), 0);
        rig.keys(keys);
        for _ in 0..40 {
            assert_eq!(rig.wait(50).shows("q quit").screen().lines().nth(1), Some(""), "{keys}");
        }
    }
}

#[test]
fn six_disks_are_all_numbered_over_the_first_explanation_at_80_by_24() {
    let screen = Rig::watching(classic(6), 0).screen();
    let board: String = screen.lines().skip(1).take_while(|row| !row.contains("goal C")).collect();
    let numbers: String =
        board.matches(|sign: char| sign.is_ascii_digit() || sign == '+').collect();
    assert_eq!(numbers, "123456", "{screen}");
}
