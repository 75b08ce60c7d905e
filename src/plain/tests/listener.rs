//! A player who knows the method, and nothing of the game but what it says.

use super::{Talk, assert_speakable};
use crate::coach::lessons;
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};
use crate::solver::Plan;
use crate::testing::under;

/// The position in a line such as `On A, 3 2 1. On B, nothing. On C, nothing.`
pub fn position_in(line: &str) -> Option<Position> {
    let mut placed: Vec<(u8, Rod)> = Vec::new();
    for rod in Rod::ALL {
        let stack = line.split_once(&format!("On {rod}, "))?.1.split('.').next()?;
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

/// The routes that a line such as `Closed from B to A, and between A, and C.` leaves open.
fn open_routes_in(line: &str) -> String {
    let mut open = vec!["AB", "AC", "BA", "BC", "CA", "CB"];
    let line = line.replace("Disks go only from A, to B to C to A.", "from B A from C B from A C");
    let words: Vec<&str> = line
        .split([' ', ',', '.'])
        .filter(|word| word.len() == 1 || ["from", "between"].contains(word))
        .collect();
    for [kind, one, other] in words.as_chunks().0 {
        open.retain(|route| {
            *route != format!("{one}{other}")
                && (*kind == "from" || *route != format!("{other}{one}"))
        });
    }
    open.join(",")
}

impl Talk {
    fn best_move(&mut self) -> String {
        let reply = self.reply("look");
        let mut lines = reply.lines();
        let (start, goal) = (position_in(lines.next().unwrap()).unwrap(), lines.next().unwrap());
        let tower = || Rod::try_from(goal.chars().nth_back(1).unwrap()).unwrap();
        let goal =
            position_in(goal).unwrap_or_else(|| Position::tower(start.disk_count(), tower()));
        let routes = open_routes_in(lines.next().unwrap_or_default());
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
    talk.lines("practice; 7").play_until("Lessons 7 of 9");
    talk.lines("8").play_until("Lessons 8 of 9");
    talk.lines("9").play_until("Lessons 9 of 9");
    assert_eq!(talk.rig.app.context.history.lessons_finished(), lessons().len());
    let heard = talk.transcript.to_lowercase().replace("press enter", "");
    for word in ["picture", "colour", "key", "press", "lift", "drop", "watch", "screen", "{"] {
        assert!(!heard.contains(word), "{word}");
    }
    assert_speakable(&talk.transcript);
}

#[test]
fn the_whole_ladder_can_be_starred_by_ear() {
    let mut talk = Talk::playing(None);
    talk.reply("ladder");
    for _ in 1..48 {
        talk.play_until("A star.");
        talk.reply("");
    }
    assert!(talk.play_until("A star.").contains("Every star on the ladder."));
    assert_eq!(talk.transcript.matches("Every star in").count(), 5);
    assert_speakable(&talk.transcript);
}

#[test]
fn a_round_of_drills_the_daily_and_rush_can_be_played_by_ear() {
    let mut talk = Talk::playing(None);
    assert!(talk.lines("drills").play_until("Round complete").contains("10 of 10"));
    assert!(talk.lines("daily; ").play_until("Solved in").contains("Perfect."));
    talk.mentions("share", "Hanoi daily 2026-03-10, ");
    talk.lines("rush; ").play_until("Score 30.");
}

#[test]
fn a_second_move_is_never_made_on_a_board_that_has_not_been_heard() {
    let mut talk = Talk::playing(None);
    let best = talk.lines("rush; ").best_move();
    talk.reply(&format!("{best} ab ba ac"));
    assert_eq!(talk.rig.rush().run.answers.len(), 1);
}
