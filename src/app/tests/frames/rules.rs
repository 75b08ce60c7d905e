//! Play and Watch where some routes are closed.

use super::screens::sloppy_cyclic_win;
use crate::app::tests::frame_rig::{DataFolder, Rig, WIN};
use crate::coach::Explanation;
use crate::game::Playback;
use crate::puzzle::Rod;
use crate::screens::watch::Watch;
use crate::testing::*;
use crate::widgets::{Colors, ThemeName};

const PERFECT: &str = "12 23 12 31 23 12 23";

#[test]
fn a_key_steps_through_the_rules_and_each_keeps_its_own_game() {
    let mut rig = Rig::playing(classic(3));
    rig.keys("13 j").shows("cyclic").shows("Shortest 21").shows("only from A to B to C to A.");
    rig.keys("12 j").shows("adjacent").shows("Shortest 26").stands_at("AAA");
    rig.keys("j").shows("all but A to C").shows("Shortest 19");
    rig.keys("j").stands_at("CAA").lacks("▶").keys("j").stands_at("BAA");
    for keys in ["+", "s", "d", "r", "-"] {
        rig.keys(keys).shows("cyclic");
    }
    rig.keys("Tab").shows("cyclic").keys("] 2").shows("cyclic").keys("j").shows("adjacent");
}

#[test]
fn other_rules_stop_at_forty_disks() {
    let mut rig = Rig::playing(classic(64));
    rig.keys("j")
        .shows("40 disks cyclic")
        .shows("1 to 40 disks")
        .keys("- + +")
        .shows("1 to 40 disks");
    let mut rig = Rig::watching(under("adjacent", classic(40)), 0);
    rig.keys("] g 50% Enter").shows("6,078,832,729,528,464,400").shows("40 must go from B to C");
    rig.keys("e").shows("def hanoi(").shows("move(n,z,y); hanoi(n-1,x,y,z)");
}

#[test]
fn every_set_of_rules_can_be_read_from_its_arrows_in_any_window() {
    let mut seen = std::collections::HashSet::new();
    for (rules, (columns, rows), ascii, goal) in
        itertools::iproduct!(all_rules(), [(40, 14), (80, 24)], [false, true], ["CCC", "ABC"])
    {
        for keys in ["", "e"] {
            let mut rig = Rig::playing(puzzle("BAA", goal).under(rules).unwrap());
            let screen = rig
                .resize(columns, rows)
                .look(ThemeName::Terminal, Colors::None, ascii)
                .keys(keys)
                .screen();
            let is_names = |row: &&str| row.contains(" A ") && row.contains(" B ");
            let labels: String =
                screen.lines().skip(1).skip_while(|row| !is_names(row)).take(2).collect();
            let arrows: String = labels
                .matches(['A', 'B', 'C', '◀', '▶', '▲', '╰', '╯', '<', '>', '^', '+'])
                .collect();
            assert!(seen.insert((columns, ascii, goal, keys, arrows)), "{rules}:\n{screen}");
        }
    }
    let mut rig = Rig::playing(under("cyclic", classic(3)));
    rig.resize(40, 14).shows("A ───────▶ B ──▶ goal C ▲─────◀─ C to A ◀───────╯");
}

#[test]
fn a_closed_rod_is_marked_and_its_refusal_gives_the_way() {
    let mut rig = Rig::playing(under("cyclic", classic(3)));
    rig.keys("1").shows("C × no");
    assert_eq!(rig.in_play().live.scene().refusing, [Rod::C]);
    rig.keys("3")
        .shows("Closed from A to C: go by way of B. The disk is back on A.")
        .stands_at("AAA");
    rig.keys("12 u").stands_at("AAA").keys("y").stands_at("BAA");
}

#[test]
fn the_coach_gives_the_true_cost_and_reason() {
    let mut rig = Rig::playing(under("cyclic", classic(3)));
    rig.keys("o h h").shows("3 can reach C only by way of B, so disks 1-2 wait on C for now.");
    rig.keys("12 23 31").shows("A mistake: it costs 3 moves.").keys("z").stands_at("CAA");
    rig.keys("h 3").lacks("▼").shows("Put disk 1 back first.").keys("Esc 1").shows("▼");
    Rig::playing(under("adjacent", classic(1))).keys("12").lacks("but the goal is");
}

#[test]
fn a_win_is_reviewed_retried_and_replayed_under_its_rules_and_adds_no_drill() {
    let mut rig = sloppy_cyclic_win();
    rig.wait(2000).shows("Shortest 7").shows("A mistake at move 3 cost 3 moves.");
    rig.keys("Down Enter 32").shows("Closed from C to B").keys("12").shows("Right.");
    rig.keys("Enter w End").shows("The shortest way takes 7 moves.");
    assert_eq!(rig.folder.progress().waiting(), 0);
}

#[test]
fn records_and_ghosts_are_kept_apart_by_rules_and_rods() {
    let folder = DataFolder::new();
    let open = |puzzle| -> Rig { folder.open(puzzle) };
    open(under("cyclic", classic(2))).by_hand(PERFECT).quit();
    open(classic(3)).by_hand(WIN).quit();
    open(under("cyclic", classic(2))).by_hand("12 23").shows("◇ Best 0.60");
    for other in [classic(2), under("adjacent", classic(2)), under("cyclic", puzzle("AA", "BB"))] {
        open(other).lacks("Best");
    }
    open(under("cyclic", classic(2))).keys("Shift-Tab").shows("2 disks, cyclic").shows("1 of 1");
}

#[test]
fn watch_offers_only_what_is_true_of_the_rules() {
    let mut rig = Rig::watching(classic(3), 0);
    rig.resize(200, 60).keys("e e e j");
    let shown = [(); 4].map(|()| {
        let shown = rig.lacks("Bits").lacks("Odd and even").watch().explanation;
        rig.keys("e");
        shown
    });
    assert_eq!(
        shown,
        [Some(Explanation::Recursion), Some(Explanation::Code), Some(Explanation::Map), None]
    );
    for (columns, rows) in [(80, 24), (120, 35), (200, 60)] {
        let mut rig = Rig::watching(under("cyclic", classic(3)), 13);
        rig.resize(columns, rows)
            .keys("e")
            .shows("def hanoi(")
            .shows("if is_open(x, y):")
            .shows("else:");
        rig.shows("▶ move(n,z,y)").shows("hanoi(3, A, C, B) makes 7 + 1 + 5 + 1 + 7 = 21 moves.");
    }
}

#[test]
fn a_blur_speaks_of_a_disk_that_can_be_seen() {
    let playback = Playback::solving(under("adjacent", classic(40)));
    let mut rig = Rig::showing(Watch::of(playback, "2e18".parse().unwrap(), true));
    for _ in 0..10 {
        let watch = rig.wait(400).watch();
        let coming = watch.playback.move_after(watch.moves_before_topic()).unwrap();
        assert!(coming.disk > watch.blurred().unwrap().largest());
    }
}

#[test]
fn the_move_that_is_coming_is_never_one_that_the_counter_has_passed() {
    for rules in all_rules() {
        let playback = Playback::solving(classic(20).under(rules).unwrap());
        let mut rig = Rig::showing(Watch::of(playback, "5000".parse().unwrap(), true));
        for _ in 0..40 {
            let watch = rig.wait(70).watch();
            assert!(watch.moves_before_topic() >= watch.playback.made(), "{rules}");
        }
    }
}

#[test]
fn the_board_says_how_to_get_back_to_the_classic_game_and_keeps_both() {
    let mut rig = Rig::experienced(classic(3));
    rig.shows("j close routes").keys("13 j").shows("Press Esc for the classic game.");
    rig.keys("j 1 Esc").shows("adjacent").shows("Press Esc for the classic game.");
    rig.keys("Esc")
        .lacks("adjacent")
        .lacks("classic")
        .stands_at("CAA")
        .keys("Esc")
        .stands_at("CAA");
    // In mid-game only a newcomer is offered it, who has no record to lose.
    rig.keys("j 12 Esc").shows("cyclic").lacks("classic").stands_at("BAA");
    Rig::playing(classic(3))
        .keys("j 12")
        .shows("classic game")
        .keys("Esc")
        .lacks("cyclic")
        .keys("j")
        .stands_at("BAA");
}

#[test]
fn a_ladder_puzzles_routes_do_not_outlast_a_take_over_of_its_replay() {
    for keys in ["+", "s", ""] {
        let mut rig: Rig = DataFolder::new().ladder(38);
        let taken = rig.climb_through("-").keys("w t").game().puzzle();
        assert!(!taken.rules().are_all_open());
        rig.solve(taken, usize::MAX).keys(keys).quit();

        let later: Rig = rig.folder.open(None);
        assert!(later.game().puzzle().rules().are_all_open(), "{keys}");
    }
}

#[test]
fn the_footer_offers_the_classic_game_only_while_a_message_hides_the_boards_offer() {
    let mut rig = Rig::playing(classic(3));
    rig.keys("j 12").shows("Press Esc for the classic game.").lacks("Esc classic game");
    rig.keys("12").lacks("Press Esc").shows("Esc classic game");
}
