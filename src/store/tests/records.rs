//! Bests, averages and streaks, as the queries give them.

use super::*;
use crate::game::{Category, Figures, Overview, Standing, Unfair};
use crate::puzzle::Puzzle;

fn history_of(wins: &[Record]) -> Scratch {
    let scratch = Scratch::empty();
    add_wins(scratch.0.path(), wins);
    scratch
}

fn overview(wins: &[Record], puzzle: Puzzle) -> Overview {
    history_of(wins).read(|db| db.overview(Category::of(puzzle)))
}

fn altered(mut win: Record, alter: impl FnOnce(&mut Figures)) -> Record {
    alter(&mut win.figures);
    win
}

fn new_bests(wins: Vec<Record>) -> Vec<bool> {
    let history = history_of(&wins);
    wins.iter().map(|win| history.read(|db| db.placing(win.id)).is_new_best).collect()
}

#[test]
fn a_best_is_an_unassisted_tower_of_its_size() {
    let wins = [
        record(1, classic(3), 9, 5),
        record(2, puzzle("BBB", "AAA"), 7, 30),
        record(3, classic(3), 7, 31),
        altered(record(4, classic(3), 7, 2), |figures| figures.assisted = true),
        record(5, puzzle("ABA", "CCC"), 7, 1),
    ];
    let best = |puzzle| overview(&wins, puzzle).standing.best.map(|best| best.id.0);
    assert_eq!(best(classic(3)), Some(2));
    assert_eq!(best(puzzle("CBA", "ABC")), None);
    assert_eq!(best(classic(4)), None);
}

/// Play places a win from memory, and Stats from the database.
#[test]
fn the_queries_agree_with_counting_win_by_win() {
    let mut rng = fastrand::Rng::with_seed(1);
    let win = |id| {
        altered(record(id, classic(3), 7 + rng.u64(..3) / 2 + 3 / (1 + id), 0), |figures| {
            figures.time = Duration::from_millis(rng.u64(3000..3100));
            (figures.assisted, figures.undos) = (rng.u8(..6) == 0, rng.u64(..6) / 5);
            figures.unfair = (rng.u8(..3) == 0).then_some(Unfair::Stopped);
        })
    };
    let wins: Vec<Record> = (0..150).map(win).collect();
    let (history, mut standing) = (history_of(&wins), Standing::default());
    for win in &wins {
        assert_eq!(history.read(|db| db.placing(win.id)), standing.add(win));
    }
}

fn wins_in(milliseconds: &[u64]) -> Vec<Record> {
    let win = |(id, &time)| {
        altered(record(id, classic(3), 7, 0), |figures| figures.time = Duration::from_millis(time))
    };
    (0..).zip(milliseconds).map(win).collect()
}

#[test]
fn a_new_best_never_looks_like_the_old_one() {
    let new_bests = new_bests(wins_in(&[7849, 7840, 7839]));
    assert_eq!(new_bests, [false, false, true]);
}

#[test]
fn an_average_drops_the_best_and_the_worst_and_passes_over_help_and_unfair_times() {
    let times =
        [99_000, 12_000, 11_000, 10_500, 60_000, 10_000, 9500, 9000, 8019, 30_000, 8100, 7000];
    let mut wins = wins_in(&times);
    wins.push(altered(record(97, classic(3), 7, 1), |figures| figures.assisted = true));
    wins.push(altered(record(98, classic(3), 7, 1), |figures| {
        figures.unfair = Some(Unfair::Stopped)
    }));
    wins.push(altered(record(99, classic(3), 7, 0), |figures| {
        figures.unfair = Some(Unfair::TooFast)
    }));
    let shown = |wins: Vec<Record>| {
        overview(&wins, classic(3)).standing.averages().map(|mean| Some(mean?.as_millis()))
    };
    // (8.01 + 8.10 + 9.00) / 3 = 8.37, and the middle ten add up to 168.11.
    assert_eq!(shown(wins), [Some(8370), Some(16_810)]);
    assert_eq!(shown(wins_in(&[1000, 2000, 2010, 2010, 3000])), [Some(2010), None]);
}

#[test]
fn the_trend_keeps_a_best_from_before_its_first_game() {
    let mut times = vec![9000; 150];
    times[3] = 5000;
    let overview = overview(&wins_in(&times), classic(3));
    let bests: Vec<_> = overview.trend.iter().map(|point| point.best.as_secs()).collect();
    assert_eq!(bests, [5; 100]);
}

#[test]
fn waste_undo_and_help_each_end_a_streak() {
    let perfect = |id| record(id, classic(3), 7, 10);
    let flawed = [
        altered(perfect(9), |figures| figures.moves = 8),
        altered(perfect(9), |figures| figures.undos = 1),
        altered(perfect(9), |figures| figures.assisted = true),
    ];
    for flaw in flawed {
        let other_size = record(8, classic(4), 99, 10);
        let games = [perfect(1), other_size, perfect(2), flaw, perfect(3)];
        let Overview { totals, standing, .. } = overview(&games, classic(3));
        assert_eq!(
            (totals.wins, totals.perfect, standing.streak, totals.longest_streak),
            (4, 3, 1, 2)
        );
    }
}
