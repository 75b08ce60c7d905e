use super::rig::{Rig, SLOPPY_WIN, WIN};
use crate::testing::*;

/// Long enough for any celebration.
const MOMENT: u64 = 1600;

/// Plays `keys`, of which all after the first move come `milliseconds` later.
fn win<'a>(rig: &'a mut Rig, keys: &str, milliseconds: u64) -> &'a mut Rig {
    rig.keys("r").keys(&keys[..2]).wait(milliseconds).keys(&keys[2..]).wait(MOMENT)
}

fn three() -> Rig {
    Rig::playing(classic(3))
}

#[test]
fn the_card_gives_the_time_the_moves_the_best_and_the_streak() {
    let mut rig = three();
    win(&mut rig, SLOPPY_WIN, 9000).shows("Solved for a first best").shows("Time 9.00 s");
    rig.shows("Moves 10 shortest 7, +3").shows("Best 10 moves in 9.00 s").shows("Streak 0");
    win(&mut rig, WIN, 7970).shows("Solved Perfect ★ New best").shows("Moves 7 the shortest");
    win(&mut rig, WIN, 7840).shows("Time 7.84 s -0.13 on your best").shows("Streak 2");
    win(&mut rig, WIN, 61_000)
        .shows("Time 1:01.00 +53.16")
        .shows("Best 7 moves in 7.84 s")
        .lacks("New");
    rig.resize(40, 14).shows("Time 1:01.00 Moves 7 Shortest 7 Best 7 moves in 7.84 s Streak 3");
    rig.resize(80, 24).keys("r").shows("Your best 7 in 0:07");
}

#[test]
fn a_win_is_celebrated_for_longer_if_perfect_and_says_solved_at_once() {
    three()
        .keys(SLOPPY_WIN)
        .shows("Solved")
        .wait(600)
        .shows("•")
        .lacks("★")
        .wait(600)
        .shows("Streak");
    three()
        .keys(WIN)
        .shows("Solved")
        .wait(1200)
        .shows("★")
        .lacks("Streak")
        .wait(400)
        .shows("Streak");
}

#[test]
fn the_board_stays_with_the_card_wherever_both_fit() {
    for (columns, rows) in [(60, 26), (100, 18), (72, 22), (200, 14), (40, 60)] {
        for keys in [WIN, SLOPPY_WIN] {
            three().resize(columns, rows).keys(keys).wait(MOMENT).shows("Streak").shows("goal C");
        }
    }
}

#[test]
fn any_key_ends_the_celebration_and_acts() {
    three().keys(WIN).keys("x").shows("Streak");
    three().keys(WIN).keys("Home").shows("Move 1: disk 1 from A to C");
    three().keys(WIN).shows("n next: 4 disks").keys("n").stands_at("AAAA");
}

#[test]
fn the_click_that_wins_does_not_end_the_celebration() {
    three()
        .keys(&WIN[..18])
        .drag(&[(14, 9)])
        .drag(&[(66, 9), (67, 9)])
        .shows("Solved")
        .lacks("Streak");
}

#[test]
fn undoing_a_win_and_winning_again_is_one_game() {
    let mut rig = three();
    rig.keys(WIN).keys("u").lacks("Solved").keys("13").shows("Solved").lacks("Perfect");
    rig.keys("u").shows("Your best 7").keys("h 12 23").shows("The first win counts");
    assert!(matches!(rig.folder.records()[..], [only] if only.is_perfect()));
}

#[test]
fn mistakes_can_be_stepped_to_and_retried_before_the_answer_shows() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).wait(MOMENT).shows("Move 1 +1").shows("+ moves wasted");
    rig.keys("Down").shows("› 2/2 Move 7 +2").shows("Move 1 +1");
    rig.keys("Home Right").shows("Move 2: disk 1 from B to C");
    rig.keys("Enter").shows("Find the best move").lacks("from A to C");
    rig.keys("12").shows("The best move was disk 1 from A to C");
    rig.keys("z 13").shows("Right.").keys("Enter").shows("Mistake 2 of 2");
    rig.keys("23 Enter End").shows("Solved").shows("Moves 10");
    assert_eq!((rig.folder.records().len(), rig.app.history.progress.waiting()), (1, 2));
}

#[test]
fn a_click_on_a_mark_goes_to_its_move() {
    let mut rig = three();
    let mark = rig.keys(SLOPPY_WIN).wait(MOMENT).find("+2      ·");
    rig.drag(&[mark]).shows("Move 7: disk 1 from A to B +2");
}

#[test]
fn the_review_of_a_long_game_reaches_every_mistake() {
    let game = wandered(classic(7), 1000, 5);
    let remaining = game.remaining();
    let mut rig = Rig::playing(classic(7));
    rig.keys(&game.moves().iter().map(|it| format!("{}{}", it.from, it.to)).collect::<String>());
    let count = rig.solve(remaining, usize::MAX).app.play.review.as_ref().unwrap().mistakes.len();
    rig.wait(MOMENT).shows(&format!("› 1/{count}"));
    rig.keys(&"Down ".repeat(count)).shows(&format!("› {count}/{count}"));
}
