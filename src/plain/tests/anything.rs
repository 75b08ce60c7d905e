//! Every screen, and random lines, against the whole app.

use proptest::prelude::*;
use strum::VariantArray;

use super::listener::position_in;
use super::{Talk, assert_speakable};
use crate::app::tests::frames::screens::gallery;
use crate::keys::ENTER;
use crate::places::Place;
use crate::plain::command::{self, Command};
use crate::plain::help;
use crate::plain::screen::describe;
use crate::puzzle::{Disk, Position, Rod};
use crate::testing::*;

const LINES: &str = ";;;ab;ac;ba;bc;ca;cb;ab ac bc;13 12 32 13 21 23 13;a;1;2;3;9;12;99999999999999999999999;\
    look;repeat;goal;goal b;status;why;why bits;why code;why parity;why map;list;review;share;help;more;help undo;\
    undo;redo;hint;slip;coach;restart;new;new 1;new 2;new 64;scramble;jumble;rules;rules cyclic;last;bigger;smaller;pause;\
    back;back;next;previous;retry;replay;autoplay;take;skip;end;go 50%;again;kind;delete;yes;no;older;\
    newer;play;watch;practice;lessons;drills;daily;rush;stats";

fn lines() -> impl Strategy<Value = String> {
    let known = prop::sample::select(LINES.split(';').collect::<Vec<_>>());
    prop_oneof![
        30 => known.clone().prop_map(String::from),
        1 => (known, any::<String>()).prop_map(|(word, rest)| format!("{word} {rest}")),
        1 => prop::collection::vec(any::<char>(), 0..9).prop_map(String::from_iter),
    ]
}

#[test]
fn every_screen_has_something_to_say_and_understands_each_word_that_it_offers() {
    for (name, mut rig) in gallery(80, 24) {
        rig.app.context.is_plain = true;
        let app = &rig.app;
        assert!(!describe(app).lines().is_empty(), "{name}");
        let places = Place::VARIANTS.iter().map(Place::to_string);
        for word in help::words(app).into_iter().map(String::from).chain(places) {
            if let Command::Say(reply) = command::read(&word, app) {
                assert!(!reply.lines().concat().contains("does nothing"), "{name}: {word}");
            }
            let help = help::on_word(&word, &rig.app).map(|help| help.lines().concat());
            let is_telling = |help: String| help != format!("{word}, {word}.");
            assert!(help.is_some_and(is_telling), "{name}: help {word}");
        }
    }
}

#[test]
fn no_word_of_a_screen_is_hidden_by_one_that_works_everywhere() {
    // The place `lessons` does what the action does, and `why` answers without acting where it can.
    let shared = [ENTER, "lessons", "why"];
    for (name, mut rig) in gallery(80, 24) {
        rig.app.context.is_plain = true;
        for (_, word) in rig.app.context.mode.words().filter(|(_, word)| !shared.contains(word)) {
            let acts = matches!(command::read(word, &rig.app), Command::Act(_));
            assert!(acts, "{name}: plain/command.rs or places.rs already has the word {word}");
        }
    }
}

proptest! {
#![proptest_config(seeded(150))]

    #[test]
    fn every_line_gets_an_answer_that_is_true(
        puzzle in puzzles_to_play(),
        lines in prop::collection::vec(lines(), 150),
    ) {
        survive(&mut Talk::playing(puzzle), &lines);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_same_goes_for_a_start_on_any_screen(lines in prop::collection::vec(lines(), 40)) {
        for (_, mut rig) in gallery(80, 24) {
            rig.app.context.is_plain = true;
            survive(&mut Talk::with(rig), &lines);
        }
    }
}

/// Somebody who keeps the board in mind from what is said is never wrong about it.
fn survive<V: Default>(talk: &mut Talk<V>, lines: &[String]) {
    let mut in_mind = talk.transcript.lines().fold(None, follow);
    for line in lines {
        let reply = talk.reply(line);
        let is_plain = reply.chars().all(|symbol| symbol == '\n' || (' '..='~').contains(&symbol));
        assert!(is_plain && !reply.is_empty(), "{}", talk.transcript);
        assert_speakable(&reply);
        in_mind = reply.lines().filter(|_| line.trim() != "repeat").fold(in_mind, follow);
        if let Some(puzzle) = describe(&talk.rig.app).puzzle() {
            assert_eq!(in_mind, Some(puzzle.start()), "{}", talk.transcript);
        }
    }
}

fn follow(board: Option<Position>, line: &str) -> Option<Position> {
    let moved = || {
        let (disk, rod) = line.split_once(" back to ").or(line.split_once(" to "))?;
        let rod = Rod::try_from(rod.chars().next()?).ok()?;
        Some(board?.with(Disk::new(disk.parse().ok()?)?, rod))
    };
    position_in(line).filter(|_| !line.starts_with("The goal")).or_else(moved).or(board)
}
