use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use strum::VariantArray;

use super::rig::Rig;
use crate::app::{ActionName, Input, Key, KeyTaken, Keymap, PlayAction, Scope, Tab, WatchAction};
use crate::testing::*;

fn key(name: &str) -> Key {
    name.parse().unwrap()
}

fn rebound(choices: &[(ActionName, &str)]) -> Result<Keymap, KeyTaken> {
    let mut keymap = Keymap::default();
    for &(name, keys) in choices {
        keymap.unbind(name);
        keys.split_whitespace().try_for_each(|it| keymap.bind(name, key(it)))?;
    }
    Ok(keymap)
}

fn playing_with(choices: &[(ActionName, &str)]) -> Rig {
    let mut rig = Rig::playing(classic(3));
    rig.app.keymap = rebound(choices).unwrap();
    rig
}

#[test]
fn every_name_is_bound_and_no_defaults_clash() {
    let keymap = Keymap::default();
    let groups = || Scope::VARIANTS.iter().flat_map(|&scope| keymap.groups_in(scope));
    let mut chosen = Keymap::default();
    for &name in ActionName::VARIANTS {
        assert!(groups().flat_map(|it| &it.bindings).any(|it| it.name == name), "{name}");
        chosen.unbind(name);
        for &text in name.default_keys() {
            assert_eq!(chosen.bind(name, key(text)), Ok(()), "{name}");
            assert_eq!(key(text).to_string(), text);
        }
    }
}

#[test]
fn the_players_keys_replace_the_defaults_and_win_over_others() {
    let home_row = [(ActionName::RodA, "j"), (ActionName::RodB, "K"), (ActionName::RodC, "l")];
    let mut rig = playing_with(&home_row);
    rig.keys("+ 13 ac").has_made(0).keys("jl Jk").stands_at("CBAA");
    assert_eq!(rig.app.keymap.key_for(PlayAction::LastGame), None);
    assert_eq!(rig.keys("Tab k").watch().playback.puzzle(), puzzle("AAAA", "BBBB"));
}

#[test]
fn a_default_is_given_up_only_where_it_competes() {
    let keymap = rebound(&[(ActionName::Faster, "r")]).unwrap();
    assert_eq!(keymap.key_for(WatchAction::Restart), None);
    assert_eq!(keymap.key_for(PlayAction::Restart), Some(key("r")));
}

#[test]
fn two_actions_share_a_key_only_if_no_screen_has_both() {
    let share = |one, other| rebound(&[(one, "x"), (other, "X")]).err();
    assert_eq!(share(ActionName::Undo, ActionName::Restart), Some(KeyTaken(ActionName::Undo)));
    assert_eq!(share(ActionName::Faster, ActionName::Quit), Some(KeyTaken(ActionName::Faster)));
    assert_eq!(share(ActionName::Hint, ActionName::Faster), None);
}

#[test]
fn control_c_always_quits() {
    for keys in ["", "?", "Tab g"] {
        let mut rig = playing_with(&[(ActionName::Quit, "")]);
        assert!(!rig.keys(keys).keys("q").has_quit && rig.keys("Ctrl-C").has_quit);
    }
    assert!(rebound(&[(ActionName::Undo, "Ctrl-C")]).is_err());
}

#[test]
fn control_keys_can_be_bound() {
    let mut rig = playing_with(&[(ActionName::Undo, "Ctrl-Z")]);
    rig.keys("13 12 Ctrl-U u").has_made(2).keys("Ctrl-Z").has_made(1);
}

#[test]
fn what_is_not_a_key_is_refused() {
    for text in
        ["", "jk", "F0", "F13", "Ctrl-", "Ctrl-1", "Ctrl-H", "Ctrl-M", "Alt-x", "\x1b", "\t"]
    {
        assert!(text.parse::<Key>().is_err(), "{text:?}");
    }
    assert_eq!(["ESC", "ctrl-r", "Ж"].map(|it| key(it).to_string()), ["Esc", "Ctrl-R", "ж"]);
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
    assert_eq!((rig.app.tab, rig.game().tally().assisted), (Tab::Play, false));
}

#[test]
fn control_c_quits_under_a_cyrillic_or_greek_layout() {
    for (letter, quits) in [('\u{441}', true), ('ψ', true), ('я', false)] {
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
    assert!(playing_with(&[(ActionName::Quit, "й")]).keys("й").has_quit);
}

#[test]
fn a_letter_means_one_thing_on_every_screen() {
    use ActionName::{Autoplay, BeforeSlip, Copy, Next, PlayPause, RodC, Skip, TryAgain, Undo};
    let synonyms = [[Autoplay, PlayPause], [Next, Skip], [Undo, TryAgain], [BeforeSlip, TryAgain]];
    // Where there is something to copy, there are no rods to name.
    let name_and_verb = [RodC, Copy];
    for letter in ('a'..='z').map(String::from) {
        let has_letter = |name: &ActionName| name.default_keys().contains(&letter.as_str());
        let names: Vec<_> = ActionName::VARIANTS.iter().copied().filter(has_letter).collect();
        assert!(
            names.len() < 2 || synonyms.iter().any(|pair| names == pair) || names == name_and_verb,
            "{letter}: {names:?}"
        );
    }
}
