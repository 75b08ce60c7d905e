use crate::app::Input;
use crate::app::tests::frame_rig::{Rig, WIN, notice};
use crate::config::Config;
use crate::store::Status;
use crate::testing::*;

fn three() -> Rig {
    Rig::playing(classic(3))
}

#[test]
fn every_sentence_names_the_keys_in_force() {
    let config = "[keys]\nrod_a=['j']\nrod_b=['k']\nrod_c=['l']\nundo=['F2']\nrestart=['x']\n\
                  hint=['i']\ncoach=['m']\nquit=['F4']\nconfirm=['w']";
    let mut rig = three();
    rig.app.context.keymap = Config::parse(config).unwrap().keymap;
    rig.shows("j k l lift").shows("A key j").lacks("1 2 3").keys("z").shows("Press m to");
    rig.keys("i")
        .shows("Press j, then l.")
        .shows("i why")
        .keys("jl + -")
        .shows("Press x to restart");
    rig.keys("x").shows("Press F2 to undo").keys("?").shows("j k l lift a disk").keys("Esc");
    rig.keys("Tab Right t").shows("autoplay stood.").lacks("Press").lacks("your game");
    rig.keys("Tab Tab").shows("w start").keys("w").shows("Press j to lift").shows("then l to");
    rig.resize(30, 10).shows("F4 quits");
}

#[test]
fn the_footer_says_so_for_as_long_as_saving_fails() {
    let mut rig = three();
    rig.resize(40, 14).folder.set_writable(false);
    rig.keys("13").wait(300).shows("cannot write to").wait(9000).keys("?").lacks("cannot write");
    rig.shows("not saving").send(Input::Store(Status::default())).lacks("not saving");
}

#[test]
fn an_illegal_move_says_why_and_empties_the_hand() {
    let mut rig = three();
    rig.keys("13 12 32 12")
        .shows("Disk 3 cannot go on the smaller disk 1. It is back on A.")
        .shows("Moves 3");
    rig.keys("13").stands_at("BBC");
}

#[test]
fn a_small_window_says_what_it_needs_and_keeps_the_game() {
    let mut rig = three();
    rig.keys("13").resize(39, 14).shows("40x14").keys("12 r +").resize(40, 14).stands_at("CAA");
}

#[test]
fn a_first_hint_can_be_acted_on_and_a_second_gives_the_reason() {
    let mut rig = three();
    rig.keys("13 h").shows("Move disk 2 from A to B. Press 1, then 2.").shows("▶").shows("▼");
    rig.keys("1").shows("Move disk 2 from A to B. Press 2.").keys("2").lacks("Hint");
    rig.keys("h h").shows("3 must go from A to C, so disks 1-2 wait on B for now.");
}

#[test]
fn the_panel_takes_the_place_of_a_whole_hint() {
    three().resize(90, 28).keys("h h e").shows("Recursion Map").keys("h h e").shows("route ahead");
}

#[test]
fn the_coach_judges_and_one_key_goes_back() {
    let mut rig = three();
    rig.keys("o 13").shows("Good.").keys("31").shows("A mistake: it costs 2 moves.");
    rig.keys("12 23 z").stands_at("CAA").shows("Moves 1").shows("clear for disk 2 from A to B");
}

#[test]
fn a_hint_the_coach_the_panel_and_the_review_all_give_the_whole_chain() {
    let chain = "4 must go from C to A, so disks 1-3 wait on B for now. \
                 3 must go from A to B, so disks 1-2 wait on C for now. \
                 2 must go from B to C, so disk 1 waits on A for now. \
                 1 is on A already.";
    let brief = "4 C → A, so disks 1-3 wait on B 3 A → B, so disks 1-2 wait on C \
                 2 B → C, so disk 1 waits on A 1 is on A already.";
    let mixed = puzzle("ABAC", "AAAA");
    for keys in ["h h", "o 12 z", "e", "e e h h"] {
        Rig::playing(mixed).keys(keys).shows(chain).shows("B to C.");
    }
    Rig::playing(mixed).resize(40, 14).keys("h h").shows(brief).shows("B to C.");
    // After a slip, the chain is of a position that has gone.
    let mut coached = Rig::playing(mixed);
    coached
        .keys("o 12")
        .shows("4 had to go from C to A, so disks 1-3 had to wait on B.")
        .shows("1 was on A");
    coached.resize(40, 14).shows("4 C → A, so disks 1-3 first to B").shows("B to C.");
    let mut won = Rig::playing(mixed);
    won.keys("12 21").solve(mixed, 99).keys("Down").shows(chain);
    won.wait(300).keys("Enter 12").shows(chain);
}

#[test]
fn a_chain_is_true_of_a_scrambled_goal_and_readable_at_twenty_disks() {
    Rig::playing(puzzle("CCA", "AAC"))
        .keys("h h")
        .shows("3 to C: by way of B, 5 moves; straight, 7. So disks 1-2 wait on C.");
    Rig::playing(under("AB,AC,BC,CA,CB", puzzle("ABCCBCC", "BACBAAA")))
        .keys("h h")
        .shows("then 6 (by way of A, 362 moves; straight, 365), 5 stays");
    let tall = puzzle(&("C".repeat(63) + "A"), &("A".repeat(63) + "C"));
    Rig::playing(tall)
        .keys("h h")
        .shows("by way of B, 9223372036854775809; straight, 18446744073709551615");
    let mut rig = Rig::playing(classic(20));
    rig.keys("h h").shows("then 19→B 18→C").shows("4→C 3→B").shows("2 must go from A to C");
    rig.resize(40, 14)
        .shows("20 A → C, so disks 1-19 wait on B and so on for disks 19 down to 3 2 A → C");
}

#[test]
fn a_click_on_the_offer_of_a_lesson_opens_it() {
    three().click("i for the lessons", 0).shows("Lesson 1");
}

#[test]
fn the_coach_stays_for_one_game() {
    let mut rig = three();
    rig.keys("o 13").shows("Coach").keys("r").lacks("Coach").keys("13").lacks("Good.");
    assert!(!rig.game().meta().assisted);
}

#[test]
fn a_tower_on_the_wrong_rod_is_named_and_explained() {
    let mut rig = three();
    rig.keys("12 21").lacks("The tower is").solve(puzzle("AAA", "BBB"), 7);
    rig.shows("The tower is on B, but the goal is C.")
        .shows("odd number")
        .shows("Yours went to B.");
    Rig::playing(classic(2))
        .keys("o 13 12 32")
        .shows("first move goes to the spare. Yours went to C.");
    assert!(!rig.game().meta().assisted);
}

#[test]
fn a_scramble_shows_the_command_that_deals_it_but_not_to_a_newcomer() {
    let mut rig = three();
    rig.keys("s").lacks("hanoi play").keys("l");
    (0..3).for_each(|_| _ = rig.keys(WIN).keys("r"));
    let start = rig.keys("s").game().puzzle().start();
    rig.shows(&format!("hanoi play --from {start} --to C")).lacks("Goal");
    let dealt = rig.keys("d").game().puzzle();
    rig.shows(&format!("--from {} --to {}", dealt.start(), dealt.goal())).shows("Goal");
}

#[test]
fn the_board_holds_still_whatever_is_said() {
    for (columns, rows) in [(40, 14), (80, 24), (200, 60)] {
        let mut rig = Rig::playing(classic(5));
        let label = rig.resize(columns, rows).find("goal C");
        for keys in ["13", "h", "12", "12", "r"] {
            assert_eq!(rig.keys(keys).wait(500).find("goal C"), label, "{keys}");
        }
        rig.send(notice("Something about a file.".into()));
        assert_eq!(rig.find("goal C"), label);
        // It makes room for the coach's reasons once.
        let label = rig.keys("o").find("goal C");
        for keys in ["13", "31", "z", "h h"] {
            assert_eq!(rig.keys(keys).wait(500).find("goal C"), label, "{keys}");
        }
    }
}

/// The columns of the player and of the ghost.
fn runners(rig: &mut Rig) -> [u16; 2] {
    ["●", "◇"].map(|runner| rig.find(runner).0)
}

#[test]
fn the_race_shows_splits_and_goes_by_moves_made_right_or_wrong() {
    let after_a_best = |keys| {
        let mut rig = three();
        rig.play(WIN, &[1000; 6]).keys("r").lacks("●").play(keys, &[100, 100]);
        rig
    };
    let (mut right, mut wrong) = (after_a_best("13 12 32"), after_a_best("12 23 31"));
    // Three moves and one, of seven, on a bar of 78 cells.
    assert_eq!([runners(&mut right), runners(&mut wrong)], [[34, 12]; 2]);
    right.wait(2490).keys("13").shows("Time 2.6").shows("disk 3 was 0.31 ahead");
    right.wait(3000).keys("21 23").shows("disk 2 was 0.69 behind");
    right.resize(40, 14).shows("0.69 behind").keys("k").lacks("●").lacks("behind").lacks("5.6");
}

#[test]
fn a_pause_hides_the_board_as_losing_the_focus_does() {
    let mut rig = three();
    rig.send(Input::Focus(false)).shows("goal C").keys("13 x").shows("Paused").lacks("goal C");
    rig.click("Paused", 0)
        .shows("goal C")
        .send(Input::Focus(false))
        .wait(5000)
        .shows("Paused")
        .lacks("goal C");
    rig.send(Input::Focus(true)).shows("goal C");
}
