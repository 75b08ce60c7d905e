use super::rig::{Rig, SLOPPY_WIN, WIN};
use crate::app::Input;
use crate::config::Config;
use crate::store::News;
use crate::testing::*;

fn three() -> Rig {
    Rig::playing(classic(3))
}

#[test]
fn a_disk_is_moved_by_two_clicks_or_a_drag() {
    three().drag(&[(0, 1)]).drag(&[(79, 22)]).stands_at("CAA").shows("Moves 1");
    three().drag(&[(12, 14), (40, 3), (66, 5)]).stands_at("CAA");
    three().drag(&[(12, 14), (40, 3), (12, 5)]).shows("Moves 0").keys("12").stands_at("BAA");
}

#[test]
fn every_sentence_names_the_keys_in_force() {
    let config = "[keys]\nrod_a=['j']\nrod_b=['k']\nrod_c=['l']\nundo=['F2']\nrestart=['x']\n\
                  hint=['i']\ncoach=['m']\nquit=['F4']\nconfirm=['w']";
    let mut rig = three();
    rig.app.keymap = Config::parse(config).unwrap().keymap;
    rig.shows("j k l lift").lacks("1 2 3").keys("z").shows("Press m to");
    rig.keys("i").shows("i: which disk").keys("jl + -").shows("Press x to start afresh");
    rig.keys("x").shows("Press F2 to take").keys("?").shows("j k l lift a disk").keys("Esc");
    rig.keys("Tab Right t").shows("autoplay stood.").lacks("Press").lacks("your game");
    rig.keys("Tab Tab").shows("press w").keys("w").shows("Press j to lift").shows("then l to");
    rig.resize(30, 10).shows("F4 quits");
}

#[test]
fn the_footer_says_so_for_as_long_as_saving_fails() {
    let mut rig = three();
    rig.resize(40, 14).folder.set_writable(false);
    rig.keys("13").wait(300).shows("cannot write to").wait(9000).keys("?").lacks("cannot write");
    rig.shows("not saving").send(Input::Store(News::AllSaved)).lacks("not saving");
}

#[test]
fn an_illegal_move_says_why_and_empties_the_hand() {
    let mut rig = three();
    rig.keys("13 12 32 12").shows("Disk 3 cannot go on disk 1: it is larger").shows("Moves 3");
    rig.keys("13").stands_at("BBC");
}

#[test]
fn a_win_compares_with_the_shortest_and_offers_the_next_size() {
    three().keys(SLOPPY_WIN).shows("Solved in 10 moves and 0:00: 3 more than the shortest.");
    three().keys(WIN).shows("perfect!").shows("n next: 4 disks").keys("n").stands_at("AAAA");
}

#[test]
fn a_small_window_says_what_it_needs_and_keeps_the_game() {
    let mut rig = three();
    rig.keys("13").resize(39, 14).shows("40x14").keys("12 r +").resize(40, 14).stands_at("CAA");
}

#[test]
fn a_best_is_shown_and_beaten() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).keys("r").shows("Your best 10 in 0:00");
    rig.keys(WIN).shows("New best!").keys("r").keys(SLOPPY_WIN).lacks("New best");
    assert_eq!(rig.folder.records().len(), 3);
}

#[test]
fn undoing_a_win_and_winning_again_is_one_game() {
    let mut rig = three();
    rig.keys(WIN).keys("u").lacks("Solved").keys("13").shows("Solved").lacks("perfect");
    rig.keys("u").shows("Your best 7").keys("h 12 23").shows("The first win counts");
    assert!(matches!(rig.folder.records()[..], [only] if only.is_perfect()));
}

#[test]
fn hints_come_in_three_steps() {
    let mut rig = three();
    rig.keys("h").shows("Disk 3 must get to C, so disks 1-2 belong on B.").lacks("Move disk");
    rig.keys("h").shows("Move disk 1").lacks("from A");
    rig.keys("h").shows("disk 1 from A to C").shows("▸").shows("▼").keys("13").lacks("Hint");
}

#[test]
fn the_coach_judges_and_one_key_goes_back() {
    let mut rig = three();
    rig.keys("o 13").shows("on a shortest path").keys("31").shows("+2").shows("Best finish now 9");
    rig.keys("12 23 z").stands_at("CAA").shows("Moves 1");
}

#[test]
fn a_scramble_shows_the_command_that_deals_it() {
    let mut rig = Rig::playing(classic(5));
    let start = rig.keys("s").game().puzzle().start();
    rig.shows(&format!("hanoi play --from {start} --to C")).lacks("Goal");
    let dealt = rig.keys("d").game().puzzle();
    rig.shows(&format!("--from {} --to {}", dealt.start(), dealt.goal())).shows("Goal");
}

#[test]
fn mistakes_can_be_stepped_to_and_retried_before_the_answer_shows() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).shows("Move 1 +1").shows("Move 7 +2");
    rig.keys("Home Right").shows("Move 2: disk 1 from B to C");
    rig.keys("Enter").shows("Find the best move").lacks("from A to C");
    rig.keys("12").shows("The best move was disk 1 from A to C");
    rig.keys("z 13").shows("Right.").keys("Enter").shows("Mistake 2 of 2");
    rig.keys("23 Enter End").shows("Solved in 10 moves");
    assert_eq!((rig.folder.records().len(), rig.app.history.progress.waiting()), (1, 2));
}

#[test]
fn the_review_of_a_long_game_reaches_every_mistake() {
    let game = wandered(classic(7), 1000, 5);
    let remaining = game.remaining();
    let mut rig = Rig::playing(classic(7));
    rig.keys(&game.moves().iter().map(|it| format!("{}{}", it.from, it.to)).collect::<String>());
    let count = rig.solve(remaining, usize::MAX).app.play.review.as_ref().unwrap().mistakes.len();
    rig.shows(&format!("› 1/{count}"))
        .keys(&"Down ".repeat(count))
        .shows(&format!("› {count}/{count}"));
}
