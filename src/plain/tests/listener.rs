//! A player who knows the method, and nothing of the game but what it says.

use super::Talk;
use crate::coach::lessons;
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};
use crate::solver::Plan;
use crate::testing::{pairs, under};
use itertools::Itertools;

/// The position in a line such as `A: 3 2 1. B: empty. C: empty.`
pub fn position_in(line: &str) -> Option<Position> {
    let mut placed: Vec<(u8, Rod)> = Vec::new();
    for rod in Rod::ALL {
        let stack = line.split_once(&format!("{rod}: "))?.1.split('.').next()?;
        let mut is_range = false;
        for word in stack.split([' ', ',']) {
            let Ok(disk) = word.parse::<u8>() else {
                is_range |= word == "down";
                continue;
            };
            let above = if std::mem::take(&mut is_range) { placed.last()?.0 } else { disk + 1 };
            placed.extend((disk..above).rev().map(|disk| (disk, rod)));
        }
    }
    let rod_of = |number| placed.iter().find(|(disk, _)| *disk == number).unwrap().1;
    Some(Position::from_fn(DiskCount::new(placed.len() as u8)?, |disk| rod_of(disk.number())))
}

impl Talk {
    fn best_move(&mut self) -> String {
        let start = position_in(&self.reply("look")).unwrap();
        let reply = self.reply("goal");
        let (goal, routes) =
            reply.split_once("\nOpen routes: ").unwrap_or((&reply, "AB AC BA BC CA CB"));
        // `A to B and back` is two routes.
        let both_ways = |route: &str| match route.split_once(" and back") {
            Some((there, _)) => there.chars().chain(there.chars().rev()).collect(),
            None => route.to_owned(),
        };
        let routes: String = routes.split(';').map(both_ways).collect();
        let routes = pairs(&routes.replace(char::is_lowercase, ""))
            .into_iter()
            .map(|(from, to)| format!("{from}{to}"))
            .join(",");
        let tower = || Rod::try_from(goal.chars().nth_back(1).unwrap()).unwrap();
        let goal =
            position_in(goal).unwrap_or_else(|| Position::tower(start.disk_count(), tower()));
        let step = Plan::new(under(&routes, Puzzle::new(start, goal).unwrap())).move_at(1).unwrap();
        format!("{}{}", step.from, step.to)
    }

    /// Makes best moves, and presses Enter when told to, until it hears `end`.
    fn play_until(&mut self, end: &str) -> String {
        let mut reply = String::new();
        while !reply.contains(end) {
            let line = if reply.contains("Press Enter") { String::new() } else { self.best_move() };
            reply = self.reply(&line);
        }
        reply
    }
}

#[test]
fn every_lesson_can_be_finished_and_none_speaks_of_what_is_seen() {
    let mut talk = Talk::playing(None);
    talk.lines("lessons").play_until("Puzzle 1, Gather 1");
    talk.lines("practice; 7").play_until("Lessons: 7 of 9");
    talk.lines("8").play_until("Lessons: 8 of 9");
    talk.lines("9").play_until("Lessons: 9 of 9");
    assert_eq!(talk.rig.app.context.history.lessons_finished(), lessons().len());
    let heard = talk.transcript.to_lowercase().replace("press enter", "");
    for word in ["picture", "colour", "key", "press", "lift", "drop", "watch", "screen", "{"] {
        assert!(!heard.contains(word), "{word}");
    }
}

#[test]
fn the_whole_ladder_can_be_starred_by_ear() {
    let mut talk = Talk::playing(None);
    talk.reply("ladder");
    for _ in 1..48 {
        talk.play_until("A star.");
        talk.reply("next");
    }
    assert!(talk.play_until("A star.").contains("Every star on the ladder."));
    assert_eq!(talk.transcript.matches("Every star in").count(), 5);
}

#[test]
fn a_round_of_drills_the_daily_and_rush_can_be_played_by_ear() {
    let mut talk = Talk::playing(None);
    assert!(talk.lines("drills").play_until("Round complete").contains("10 of 10"));
    assert!(talk.lines("daily; ").play_until("Solved in").contains("Perfect."));
    talk.mentions("share", "Hanoi daily 2026-03-10: ");
    talk.lines("rush; ").play_until("Score 30.");
}

#[test]
fn a_second_move_is_never_made_on_a_board_that_has_not_been_heard() {
    let mut talk = Talk::playing(None);
    let best = talk.lines("rush; ").best_move();
    talk.reply(&format!("{best} ab ba ac"));
    assert_eq!(talk.rig.rush().run.answers.len(), 1);
}
