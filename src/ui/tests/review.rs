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
    win(&mut rig, SLOPPY_WIN, 9000).shows("Solved · your time to beat").shows("Time 9.00 s");
    rig.shows("Moves 10 3 over the shortest").shows("Best 9.00 in 10 moves").shows("Streak 0");
    win(&mut rig, WIN, 7979).shows("Solved Perfect ★ New best").shows("Moves 7 the shortest");
    win(&mut rig, WIN, 7840).shows("Time 7.84 s -0.13 on your best").shows("Was 7.97");
    win(&mut rig, WIN, 61_000).shows("Time 1:01.00 +53.16").shows("Best 7.84").lacks("New");
    rig.resize(40, 14).shows("Time 1:01.00 +53.16 Streak 3 Moves 7 Shortest 7 Best 7.84");
    rig.resize(80, 24).keys("r").shows("Best 7.84");
}

#[test]
fn the_card_says_where_the_time_went_even_in_a_perfect_game() {
    let mut rig = three();
    rig.play(WIN, &[200; 6]).keys("r").play(WIN, &[100, 100, 100, 900, 100, 100]).wait(MOMENT);
    rig.shows("3 -0.30")
        .resize(140, 32)
        .shows("3 0.30 -0.30")
        .shows("2 1.30 +0.30")
        .shows("1 1.40 +0.20")
        .shows("4.3 moves a second");
    rig.shows("Longest pause: 0.90 s at move 5, starting disks 1-2 from B to C.");
    rig.resize(40, 14).shows("Longest pause: 0.90 s at move 5");
    rig.resize(80, 24).keys("r").play(WIN, &[100, 100, 900, 100, 100, 100]).wait(MOMENT);
    rig.shows("at move 4, moving disk 3 from A to C.").keys("w").shows("as played 0.00 of 1.40");
}

#[test]
fn a_scramble_is_set_against_others_of_its_size_and_leads_to_the_next() {
    let mut rig = Rig::playing(puzzle("BBA", "CCC"));
    let next =
        rig.play("13 21 23 13", &[500; 3]).shows("n next scramble").keys("n").game().puzzle();
    assert!(next.tower_rods().is_none() && next.disk_count() == disks(3));
    let mut rig: Rig = rig.folder.open(puzzle("CAA", "CCC"));
    rig.shows("Best 0.500 a move").play("12 32 13 21 23 13", &[400; 5]).wait(MOMENT);
    rig.shows("New best").shows("Pace 0.400 s -0.100 on your best");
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
    three().keys(WIN).shows("n 4 disks").keys("n").stands_at("AAAA");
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
    rig.keys("u").shows("Best 7 moves").keys("h 12 23").shows("The first win counts");
    assert!(matches!(rig.folder.records()[..], [only] if only.figures.is_perfect()));
}

#[test]
fn mistakes_can_be_stepped_to_and_retried_before_the_answer_shows() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN)
        .wait(MOMENT)
        .shows("Mistake 1 of 2: 1 move wasted at move 1. You moved disk 1 to B.");
    rig.shows("+ moves wasted").keys("Enter").shows("Find the best move").lacks("from A to C");
    rig.keys("12").shows("Not that one.").shows("clear for disk 1 from A to C");
    rig.keys("z 13").shows("Right.").keys("Enter").shows("Mistake 2 of 2");
    rig.keys("23 Enter End").shows("Solved").shows("Moves 10");
    rig.keys("Down")
        .shows("Move 1 wasted 1.")
        .keys("Down")
        .shows("› Mistake 2 of 2: 2 moves wasted at move 7");
    rig.keys("Home Right").shows("Move 2: disk 1 from B to C").shows("Move 2 was right.");
    assert_eq!((rig.folder.records().len(), rig.app.context.history.progress.waiting()), (1, 2));
}

#[test]
fn a_click_on_a_mark_goes_to_its_move() {
    let mut rig = three();
    let mark = rig.keys(SLOPPY_WIN).wait(MOMENT).find("+2    ·");
    rig.drag(&[mark]).shows("Move 7: disk 1 from A to B +2");
}

#[test]
fn the_review_of_a_long_game_reaches_every_mistake() {
    let game = wandered(classic(7), 1000, 5);
    let remaining = game.remaining();
    let mut rig = Rig::playing(classic(7));
    rig.keys(&game.moves().iter().map(|it| format!("{}{}", it.from, it.to)).collect::<String>());
    let count = rig.solve(remaining, usize::MAX).review().mistakes.len();
    rig.wait(MOMENT).shows(&format!("› Mistake 1 of {count}"));
    rig.keys(&"Down ".repeat(count)).shows(&format!("› Mistake {count} of {count}"));
}
