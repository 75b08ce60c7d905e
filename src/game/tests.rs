use std::time::Duration;

use jiff::Timestamp;
use proptest::prelude::*;

use super::*;
use crate::puzzle::Rod;
use crate::store::RushRecord;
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
    assert_eq!((game.redo(), game.moves().len(), game.meta().undos), (None, 2, 2));
}

#[test]
fn the_best_finish_can_pass_u64() {
    assert_eq!(Recording::of(&played(classic(64), "AC")).waste_in(0..1), 1);
}

#[test]
fn of_two_copies_of_an_attempt_the_further_stands_and_help_always_counts() {
    let (mut helped, mut undone) = (played(classic(3), "AC AB"), played(classic(3), "AB AC"));
    helped.mark_assisted();
    undone.undo();
    for (mut own, other, is_behind) in
        [(helped.clone(), &undone, true), (undone.clone(), &helped, false)]
    {
        assert_eq!(own.catch_up(other), is_behind);
        assert_eq!((own.moves(), own.meta().assisted), (undone.moves(), true));
    }
}

#[test]
fn splits_are_the_first_moments_that_a_search_of_the_moves_finds() {
    for (puzzle, seed) in all_puzzles(3).filter(|puzzle| puzzle.disk_count().get() > 1).zip(0..) {
        let (mut game, mut positions) = (Game::new(puzzle), Vec::new());
        for step in wandered(puzzle, 30, seed).moves() {
            game.add_time(Duration::from_secs(1));
            game.play(step.from, step.to).unwrap();
            positions.push(game.position().to_string());
        }
        let (start, goal) = (puzzle.start().to_string(), puzzle.goal().to_string());
        let unsettled = (0..goal.len()).rev().filter(|&disk| start[disk..] != goal[disk..]);
        let first = |disk: usize| {
            Some((
                disk + 1,
                1 + positions.iter().position(|position| position[disk..] == goal[disk..])?,
            ))
        };
        let found = game
            .splits()
            .into_iter()
            .map(|split| (split.disk.number().into(), split.time.as_secs() as usize));
        assert!(found.eq(unsettled.filter_map(first)), "{puzzle:?}");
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
    assert_eq!(recording.waste_in(0..700), 700 + crate::solver::distance(game.remaining()) - 63);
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
    let mut pace = Pace::even("3".parse().unwrap());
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

#[test]
fn a_rush_average_drops_the_best_and_the_worst_of_the_latest_runs() {
    let date = Timestamp::UNIX_EPOCH;
    let run = |score| RushRecord {
        id: GameId(1),
        date,
        seed: 1,
        score,
        misses: 3,
        time: Duration::ZERO,
        unfair: None,
    };
    let runs = [99, 4, 30, 1, 7, 10].map(run);
    assert_eq!(RushRecord::average(&runs, 5), Some(7.0));
    assert_eq!(RushRecord::average(&runs[..4], 5), None);
}
