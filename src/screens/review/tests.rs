use crate::app::tests::frame_rig::{Rig, SLOPPY_WIN, WIN};
use crate::coach::History;
use crate::testing::*;

/// Long enough for any celebration.
const MOMENT: u64 = 1600;

/// Plays `keys`, of which all after the first move come `milliseconds` later.
fn win<'a>(rig: &'a mut Rig, keys: &str, milliseconds: u64) -> &'a mut Rig {
    rig.keys("r").keys(&keys[..2]).wait(milliseconds).keys(&keys[2..]).wait(MOMENT)
}

fn three() -> Rig {
    Rig::experienced(classic(3))
}

#[test]
fn a_perfect_game_asks_how_fast_and_a_wasteful_one_what_went_wrong() {
    let mut rig = three();
    win(&mut rig, SLOPPY_WIN, 9000).shows("Shortest 7 Time 9.00").lacks("Moves");
    rig.shows("A mistake at move 1 cost 1 move. You moved disk 1 to B.")
        .lacks("time went")
        .lacks("in a row");
    rig.keys("Space").shows("Where the time went").lacks("cost 1");
    win(&mut rig, WIN, 7979).shows("Solved: perfect, a new best").shows("Where the time went");
    win(&mut rig, WIN, 7840).shows("-0.13").shows("2 perfect in a row");
    win(&mut rig, WIN, 61_000).shows("+53.16").shows("Best 7.84").lacks("new best");
    rig.resize(40, 14).shows("+53.16").shows("Moves 7").shows("Best 7.84");
    rig.keys("Space").lacks("Shortest").shows("Not one mistake.");
}

#[test]
fn the_card_has_the_averages_and_no_lead_for_a_game_that_is_no_best() {
    let mut rig = three();
    (1..=12).for_each(|seconds| _ = win(&mut rig, WIN, 1000 * seconds));
    rig.shows("Last 5 10.00 Last 12 6.50");
    win(&mut rig, SLOPPY_WIN, 500).lacks("i lessons").keys("Space").lacks("-0.50");
}

#[test]
fn the_card_says_where_the_time_went() {
    let mut rig = three();
    rig.play(WIN, &[100, 100, 100, 900, 100, 100]).wait(MOMENT);
    rig.shows("Longest pause: 0.90 s at move 5, starting disks 1-2 from B to C.");
    rig.resize(40, 14).shows("Longest pause: 0.90 s at move 5");
    rig.resize(80, 24).keys("r").play(WIN, &[100, 100, 900, 100, 100, 100]).wait(MOMENT);
    rig.shows("at move 4, moving disk 3 from A to C.").keys("w").shows("as played 0.00 of 1.40");
}

#[test]
fn a_missed_stopover_gives_both_counts_and_leads_to_its_lesson() {
    let mut rig = Rig::experienced(puzzle("CCA", "AAC"));
    rig.keys("31 32 12 13 23 21 31").wait(MOMENT);
    rig.shows("Disk 3, from there: by way of B, 5 moves; straight, 7. Press i to learn why.");
    rig.resize(40, 14).shows("Disk 3: by way of B, 5; straight, 7. Press i");
    rig.resize(80, 24).keys("i").shows("The largest moves twice");
}

#[test]
fn a_needless_stopover_gives_both_counts_from_the_move_that_began_it() {
    // The first move only gathers disks 1-3 on C. It is disk 4's stop on B that shows the plan.
    let mut rig = Rig::experienced(puzzle("ACCA", "ABBC"));
    rig.keys("13 12");
    rig.solve(rig.game().remaining(), usize::MAX).wait(MOMENT);
    let counts = "straight, 9 moves; by way of B, 16.";
    rig.shows(&format!("Disk 4, from there: {counts}")).lacks("to learn why");
    rig.keys("Down").shows(&format!("4 to C: {counts}"));
}

#[test]
fn a_fumble_is_not_blamed_on_a_wrong_choice_that_came_later() {
    let mut rig = Rig::experienced(puzzle("CCBA", "AAAB"));
    rig.keys("31 13 31 32 12 23 21 31 23 12 13 23 12 31 32 12 31 23 21 31").wait(MOMENT);
    rig.shows("A mistake at move 2").shows("the first of").lacks("from there");
}

#[test]
fn a_scramble_has_a_card_about_its_moves_and_leads_to_the_next() {
    let mut rig = Rig::experienced(puzzle("BBA", "CCC"));
    let next =
        rig.play("13 21 23 13", &[500; 3]).shows("Enter next scramble").keys("n").game().puzzle();
    assert!(next.tower_rods().is_none() && next.disk_count() == disks(3));
    let mut rig: Rig = rig.folder.open(puzzle("CAA", "CCC"));
    rig.lacks("Best").play("12 32 13 21 23 13", &[400; 5]).wait(MOMENT);
    rig.shows("Solved: perfect").shows("2 perfect in a row").lacks("best").lacks("Best");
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
        .shows("Where the");
    three()
        .keys(WIN)
        .shows("Solved")
        .wait(1200)
        .shows("★")
        .lacks("Where the")
        .wait(400)
        .shows("Where the");
}

#[test]
fn the_board_stays_with_the_card_wherever_both_fit() {
    for (columns, rows) in [(60, 26), (100, 18), (72, 22), (200, 14), (40, 60)] {
        for keys in [WIN, SLOPPY_WIN] {
            three().resize(columns, rows).keys(keys).wait(MOMENT).lacks("key").shows("goal C");
        }
    }
}

#[test]
fn any_key_ends_the_celebration_and_acts() {
    three().keys(WIN).keys("x").shows("Where the");
    three().keys(WIN).keys("Home").shows("Move 1 was right.");
    three().keys(WIN).shows("Enter 4 disks").keys("n").stands_at("AAAA");
}

#[test]
fn the_click_that_wins_does_not_end_the_celebration() {
    three()
        .keys(&WIN[..18])
        .drag(&[(14, 9)])
        .drag(&[(66, 9), (67, 9)])
        .shows("Solved")
        .lacks("Where the");
}

#[test]
fn undoing_a_win_and_winning_again_is_one_game() {
    let mut rig = three();
    rig.keys(WIN).keys("u").lacks("Solved").keys("13").shows("Solved").lacks("perfect");
    rig.keys("u").shows("Best 7 moves").keys("h 12 23").shows("the first win counts");
    assert!(
        matches!(rig.folder.records()[History::ENOUGH_WINS..], [only] if only.figures.is_perfect())
    );
}

#[test]
fn a_mistake_is_retried_from_that_mistake() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).wait(MOMENT).shows(
        "A mistake at move 1 cost 1 move. You moved disk 1 to B. That was the first of 2 mistakes.",
    );
    rig.lacks("retry").keys("Down").shows("Enter retry");
    rig.keys("Enter").shows("Find the best move").lacks("from A to C");
    rig.keys("12").shows("taken back.").shows("clear for disk 1 from A to C");
    rig.keys("Enter 13").shows("Right.").keys("Enter").shows("Mistake 2 of 2");
    rig.keys("23 Enter").shows("Solved").shows("Enter restart");
    rig.keys("Down").shows("Move 1 was a mistake.").keys("Down").shows("Move 7 was a mistake.");
    rig.keys("Home Right").shows("Move 2 was right.").keys("Enter").shows("Solved");
    assert_eq!(
        (rig.folder.records().len(), rig.folder.progress().waiting()),
        (History::ENOUGH_WINS + 1, 2)
    );
}

#[test]
fn a_click_on_a_mark_goes_to_its_move() {
    let mut rig = three();
    let mark = rig.keys(SLOPPY_WIN).wait(MOMENT).find("×");
    rig.drag(&[mark]).shows("Move 7 was a mistake.");
}

#[test]
fn the_review_of_a_long_game_reaches_every_mistake() {
    let game = wandered(classic(7), 1000, 5);
    let remaining = game.remaining();
    let mut rig = Rig::experienced(classic(7));
    rig.keys(
        &game.moves().iter().map(|step| format!("{}{}", step.from, step.to)).collect::<String>(),
    );
    let count = rig.solve(remaining, usize::MAX).review().mistakes.len();
    rig.wait(MOMENT).shows(&format!("the first of {count} mistakes"));
    rig.keys(&"Down ".repeat(count)).keys("Enter").shows(&format!("Mistake {count} of {count}"));
}
