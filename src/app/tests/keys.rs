use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::rig::Rig;
use crate::app::Input;
use crate::keys::{Action, DEFAULTS, Key, KeyTaken, Keymap};
use crate::places::Tab;
use crate::puzzle::Rod;
use crate::screens;
use crate::screens::play::{PLAYING, WON};
use crate::screens::watch::WATCHING;
use crate::testing::*;

fn key(name: &str) -> Key {
    name.parse().unwrap()
}

fn rebound(choices: &[(Action, &str)]) -> Result<Keymap, KeyTaken> {
    let mut keymap = Keymap::default();
    for &(name, keys) in choices {
        keymap.bind(name, &Vec::from_iter(keys.split_whitespace().map(key)), &screens::modes())?;
    }
    Ok(keymap)
}

fn playing_with(choices: &[(Action, &str)]) -> Rig {
    let mut rig = Rig::playing(classic(3));
    rig.app.context.keymap = rebound(choices).unwrap();
    rig
}

#[test]
fn every_name_is_bound_and_no_defaults_clash() {
    let (mut keymap, modes) = (Keymap::default(), screens::modes());
    for &(action, name, texts) in DEFAULTS {
        let keys: Vec<Key> = texts.iter().copied().map(key).collect();
        assert!(modes.iter().any(|mode| mode.has(action)), "{name}");
        assert_eq!(keymap.bind(action, &keys, &modes), Ok(()), "{name}");
        assert_eq!(Vec::from_iter(keys.iter().map(Key::to_string)), texts);
    }
    for action in modes.iter().flat_map(|mode| mode.actions()) {
        assert!(!action.default_keys().is_empty(), "{action:?} is not in DEFAULTS");
    }
}

#[test]
fn the_players_keys_replace_the_defaults_and_win_over_others() {
    let home_row =
        [(Action::Rod(Rod::A), "j"), (Action::Rod(Rod::B), "K"), (Action::Rod(Rod::C), "l")];
    let mut rig = playing_with(&home_row);
    rig.keys("+ 13 ac").has_made(0).keys("jl Jk").stands_at("CBAA");
    assert_eq!(rig.app.context.key(Action::LastGame), None);
    assert_eq!(rig.keys("Tab k").watch().playback.puzzle(), puzzle("AAAA", "BBBB"));
}

#[test]
fn a_default_is_given_up_only_where_it_competes() {
    let keymap = rebound(&[(Action::Faster, "r")]).unwrap();
    assert_eq!(keymap.key_for(Action::Restart, WATCHING), None);
    assert_eq!(keymap.key_for(Action::Restart, PLAYING), Some(key("r")));
}

#[test]
fn a_rods_key_that_trails_the_winning_move_does_not_get_its_default_back() {
    let mut rig = playing_with(&[(Action::Rod(Rod::A), "q"), (Action::Rod(Rod::C), "j")]);
    rig.keys("qj qb jb qj bq bj qj").keys("j q");
    assert_eq!((rig.app.context.mode, rig.has_quit), (WON, false));
}

#[test]
fn two_actions_share_a_key_only_if_no_screen_has_both() {
    let share = |one, other| rebound(&[(one, "x"), (other, "X")]).err().map(|taken| taken.owner);
    assert_eq!(share(Action::Undo, Action::Restart), Some(Action::Undo));
    assert_eq!(share(Action::Faster, Action::Quit), Some(Action::Faster));
    assert_eq!(share(Action::Hint, Action::Faster), None);
}

#[test]
fn control_c_always_quits() {
    for keys in ["", "?", "Tab g"] {
        let mut rig = playing_with(&[(Action::Quit, "")]);
        assert!(!rig.keys(keys).keys("q").has_quit && rig.keys("Ctrl-C").has_quit);
    }
    assert!(rebound(&[(Action::Undo, "Ctrl-C")]).is_err());
}

#[test]
fn control_keys_can_be_bound() {
    let mut rig = playing_with(&[(Action::Undo, "Ctrl-Z")]);
    rig.keys("13 12 Ctrl-U u").has_made(2).keys("Ctrl-Z").has_made(1);
}

#[test]
fn what_is_not_a_key_is_refused() {
    for text in
        ["", "jk", "F0", "F13", "Ctrl-", "Ctrl-1", "Ctrl-H", "Ctrl-M", "Alt-x", "\x1b", "\t"]
    {
        assert!(text.parse::<Key>().is_err(), "{text:?}");
    }
    assert_eq!(["ESC", "ctrl-r", "Ж"].map(|name| key(name).to_string()), ["Esc", "Ctrl-R", "ж"]);
}

#[test]
fn releases_pastes_and_alt_are_understood() {
    let mut rig: Rig = Rig::playing(classic(3));
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('1'), KeyModifiers::NONE, KeyEventKind::Release);
    rig.keys("1").send(Input::Key(release)).send(Input::Paste("2q\t".into())).keys("3");
    assert_eq!(rig.stands_at("CAA").app.tab, Tab::Play);
    let escape_then_three = KeyEvent::new(KeyCode::Char('3'), KeyModifiers::ALT);
    rig.keys("1").send(Input::Key(escape_then_three)).keys("2").stands_at("BAA");
}

fn with(modifiers: KeyModifiers, code: KeyCode) -> Input {
    Input::Key(KeyEvent::new(code, modifiers))
}

#[test]
fn alt_never_acts_on_another_screen() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 Tab").send(with(KeyModifiers::ALT, KeyCode::Right));
    assert_eq!((rig.app.tab, rig.watch().playback.made()), (Tab::Watch, 1));
    rig.send(with(KeyModifiers::ALT, KeyCode::Char('e')));
    assert_eq!((rig.app.tab, rig.game().meta().assisted), (Tab::Play, false));
}

#[test]
fn control_c_quits_under_any_layout() {
    // The C key in Russian, Serbian, Greek, Hebrew, Arabic and Thai.
    let c_keys = "\u{441}цψ\u{5d1}\u{624}แ".chars().map(|letter| (letter, true));
    for (letter, quits) in c_keys.chain([('é', false), ('x', false)]) {
        let mut rig: Rig = Rig::playing(classic(3));
        assert_eq!(rig.send(with(KeyModifiers::CONTROL, KeyCode::Char(letter))).has_quit, quits);
    }
}

#[test]
fn alt_tab_is_shift_tab() {
    let mut rig: Rig = Rig::playing(classic(3));
    assert_eq!(rig.send(with(KeyModifiers::ALT, KeyCode::Tab)).app.tab, Tab::Stats);
}

#[test]
fn control_h_is_backspace() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13").send(with(KeyModifiers::CONTROL, KeyCode::Char('h'))).has_made(0);
}

#[test]
fn the_tail_of_a_split_sequence_is_not_typed() {
    let mut rig: Rig = Rig::playing(classic(3));
    for tail in ["[A", "OB", "[1;5C", "[<0;13;9M"] {
        rig.keys("Esc").wait(30).keys(tail).keys("13").stands_at("CAA").keys("u");
    }
    rig.keys("Esc").wait(300).keys("[").stands_at("AA");
}

#[test]
fn letters_of_another_script_are_explained_once() {
    let mut rig: Rig = Rig::playing(classic(3));
    assert!(rig.keys("é w").app.notices.waiting.is_empty());
    assert_eq!(rig.keys("й λ 13").stands_at("CAA").app.notices.waiting.len(), 1);
    assert!(playing_with(&[(Action::Quit, "й")]).keys("й").has_quit);
}

#[test]
fn a_letter_means_one_thing_on_every_screen() {
    use Action::{Autoplay, BeforeSlip, Copy, Next, PlayPause, Skip, TryAgain, Undo};
    let synonyms = [[Autoplay, PlayPause], [Next, Skip], [Undo, TryAgain], [BeforeSlip, TryAgain]];
    // Where there is something to copy, there are no rods to name.
    let name_and_verb = [Action::Rod(Rod::C), Copy];
    for letter in ('a'..='z').map(String::from) {
        let has_letter = |name: &Action| name.default_keys().contains(&letter.as_str());
        let names: Vec<_> =
            DEFAULTS.iter().map(|&(action, ..)| action).filter(has_letter).collect();
        assert!(
            names.len() < 2 || synonyms.iter().any(|pair| names == pair) || names == name_and_verb,
            "{letter} is the key for each of {names:?}: choose a free letter"
        );
    }
}
