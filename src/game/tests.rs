use std::time::Duration;

use jiff::Timestamp;
use proptest::prelude::*;

use super::*;
use crate::puzzle::Rod;
use crate::testing::*;

#[test]
fn undo_and_redo_walk_the_history_and_a_new_move_cuts_it() {
    let mut game = played(classic(3), "AC AB");
    game.undo();
    assert_eq!(game.position().to_string(), "CAA");
    game.redo();
    assert_eq!(game.position().to_string(), "CBA");
    game.undo();
    game.play(Rod::C, Rod::B).unwrap();
    assert_eq!((game.redo(), game.moves().len(), game.tally().undos), (None, 2, 2));
}

#[test]
fn the_best_finish_can_pass_u64() {
    assert_eq!(played(classic(64), "AC").best_finish(), 1 << 64);
}

#[test]
fn winning_again_after_an_undo_is_one_game() {
    let (mut game, mut records) = (played(classic(1), "AC"), Records::default());
    records.add(game.record(GameId(1), Timestamp::UNIX_EPOCH));
    game.undo();
    game.redo();
    records.add(game.record(GameId(2), Timestamp::UNIX_EPOCH));
    assert_eq!(records.games().iter().map(|game| game.undos).collect::<Vec<_>>(), [0]);
    let twice = vec![record(1, classic(3), 7, 5), record(1, classic(3), 9, 8)];
    assert_eq!(Records::new(twice).games(), [record(1, classic(3), 7, 5)]);
}

#[test]
fn a_best_is_unassisted_and_between_like_puzzles() {
    let records = Records::new(vec![
        record(1, classic(3), 9, 5),
        record(2, puzzle("BBB", "AAA"), 7, 30),
        record(3, classic(3), 7, 31),
        Record { assisted: true, ..record(4, classic(3), 7, 2) },
        record(5, puzzle("ABA", "CCC"), 7, 1),
    ]);
    let best = |puzzle| records.best(puzzle).map(|best| best.id.0);
    assert_eq!(best(classic(3)), Some(2));
    assert_eq!(best(puzzle("BCB", "AAA")), Some(5));
    assert_eq!(best(classic(4)), None);
}

#[test]
fn waste_undo_and_help_each_end_a_streak() {
    let perfect = |id| record(id, classic(3), 7, 10);
    let flawed = [
        Record { moves: 8, ..perfect(9) },
        Record { undos: 1, ..perfect(9) },
        Record { assisted: true, ..perfect(9) },
    ];
    for flaw in flawed {
        let other_size = record(8, classic(4), 99, 10);
        let games = vec![perfect(1), other_size, perfect(2), flaw, perfect(3)];
        let three = Records::new(games).standings()[0];
        assert_eq!((three.games, three.perfect, three.streak, three.longest_streak), (4, 3, 1, 2));
    }
}

#[test]
fn seeking_equals_stepping_on_every_small_puzzle() {
    for puzzle in all_puzzles(4).chain((5..=9).map(classic)) {
        let (mut stepped, mut sought) = (Playback::solving(puzzle), Playback::solving(puzzle));
        let mut position = puzzle.start();
        while let Some(step) = stepped.step_forward() {
            position.apply(step).unwrap();
            sought.seek(stepped.made());
            assert_eq!(sought.position(), position);
        }
        while let Some(step) = stepped.step_back() {
            position.apply(step).unwrap();
        }
        assert_eq!(position, puzzle.start());
    }
}

#[test]
fn a_recording_seeks_to_every_move() {
    let game = wandered(classic(6), 700, 1);
    let recording = Recording::new(game.puzzle(), game.moves().to_vec());
    let mut position = game.puzzle().start();
    for (index, &step) in game.moves().iter().enumerate() {
        assert_eq!(recording.position_after(index), position);
        let slip = (index..700).find(|&at| recording.waste_in(at..at + 1) > 0);
        assert_eq!(recording.next_slip(index), slip);
        position.apply(step).unwrap();
    }
    assert_eq!(u128::from(recording.waste_in(0..700)), game.best_finish() - 63);
}

#[test]
fn typed_places() {
    let place = |text: &str, total| text.parse::<Seek>().map_err(String::from)?.within(total);
    for text in ["1000", "1,000", "1.000", "1_000", " 1 000 ", "1'000", "50%", "50.0 %"] {
        assert_eq!(place(text, 2000), Ok(1000), "{text}");
    }
    assert_eq!(place("100%", u64::MAX), Ok(u64::MAX));
    assert_eq!(place("12.5%", u64::MAX), Ok((1 << 61) - 1));
    for text in ["8", "100.1%", &"9".repeat(60)] {
        assert_eq!(place(text, 7).unwrap_err(), "the range is 0 to 7, or 0% to 100%");
    }
    for text in ["", "%", ".%", "1.5", "-1", "x", "1.2.3%", "1.é%"] {
        assert!(text.parse::<Seek>().is_err(), "{text}");
    }
}

#[test]
fn speeds_run_from_a_move_in_four_seconds_to_64_disks_in_ten() {
    let end = |step: fn(Speed) -> Speed| (0..50).fold(Speed::default(), |speed, _| step(speed));
    assert_eq!(end(Speed::slower).time_per_move(), Duration::from_secs(4));
    assert_eq!(end(Speed::faster).seconds_for(u64::MAX), 10);
    assert_eq!("1e300".parse(), Ok(end(Speed::faster)));
    assert!(["0", "-1", "NaN", "inf"].iter().all(|text| text.parse::<Speed>().is_err()));
}

#[test]
fn pace_carries_fractions_of_a_move() {
    let mut pace = Pace::new("3".parse().unwrap());
    assert_eq!((0..1000).map(|_| pace.advance(Duration::from_millis(7))).sum::<u64>(), 21);
    assert_eq!(pace.advance(pace.until_next_move()), 1);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_equals_stepping_with_64_disks(puzzle in puzzles(Just(64)), made: u64) {
        let mut playback = Playback::solving(puzzle);
        playback.seek(made);
        let mut position = playback.position();
        for _ in 0..20 {
            playback.seek(playback.made());
            prop_assert_eq!(playback.position(), position);
            if let Some(step) = playback.step_forward() {
                position.apply(step).unwrap();
            }
        }
    }
}
