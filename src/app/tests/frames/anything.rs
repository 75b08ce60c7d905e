//! Random keys, clicks, waits and resizes against the whole app.

use crossterm::event::{MouseButton::Left, MouseEventKind};
use proptest::prelude::*;

use super::screens::gallery;
use crate::app::tests::frame_rig::{Rig, notice};
use crate::game::Game;
use crate::screens::daily::Daily;
use crate::screens::play::{PLAYING, WON};
use crate::testing::*;
use crate::widgets::{Colors, ThemeName};

const KEYS: &str = "1 2 3 12 13 21 23 31 32 Left Right Up Down Enter Enter Space Esc Tab Shift-Tab Home End \
                    Backspace u y h z r + - [ ] p o e e s d j l n g 50% t f v ? é й x w i k m Ctrl-D Shift-Tab PageUp PageDown";

#[derive(Clone, Debug)]
enum Step {
    Keys(&'static str),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Wait(u64),
    Notice,
    /// Without this, no daily puzzle would ever be won.
    WinDaily,
}

fn steps() -> impl Strategy<Value = Step> {
    use MouseEventKind::*;
    let kinds = prop::sample::select(&[Down(Left), Drag(Left), Up(Left), Moved, ScrollDown][..]);
    let place = |most: u16| prop_oneof![9 => 0..most, 1 => Just(u16::MAX)];
    prop_oneof![
        60 => prop::sample::select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(Step::Keys),
        12 => (kinds, place(90), place(26)).prop_map(|(kind, x, y)| Step::Mouse(kind, x, y)),
        3 => (40..44_u16, 14..18_u16).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        4 => (40..210_u16, 14..64_u16).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        1 => (0..45_u16, 0..16_u16).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        8 => (0..600_u64).prop_map(Step::Wait),
        1 => Just(Step::Notice),
        1 => Just(Step::WinDaily),
    ]
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn nothing_panics_and_the_game_stays_legal(
        puzzle in puzzles_to_play(),
        colors in prop::sample::select(&[Colors::None, Colors::Indexed256, Colors::Rgb][..]),
        ascii: bool,
        opening in prop::sample::select(&["", "", "Tab Tab Tab Up Enter Enter", "Tab Tab Tab Enter", "Tab Tab Tab Down Down Down Enter 23 12 31", "Tab Tab Tab Up Up Enter Enter"][..]),
        steps in prop::collection::vec(steps(), 120),
    ) {
        let mut rig = Rig::playing(puzzle);
        rig.look(ThemeName::Terminal, colors, ascii).keys(opening);
        survive(&mut rig, &steps);
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn the_same_goes_for_a_start_on_any_screen(steps in prop::collection::vec(steps(), 40)) {
        for (_, mut rig) in gallery(80, 24) {
            survive(&mut rig, &steps);
        }
    }
}

fn survive(rig: &mut Rig, steps: &[Step]) {
    for step in steps {
        let is_in_daily = rig.on_top::<Daily>().is_some();
        match *step {
            Step::Keys(keys) => rig.keys(keys),
            Step::Mouse(kind, column, row) => rig.mouse(kind, column, row),
            Step::Resize(columns, rows) => rig.resize(columns, rows),
            Step::Wait(milliseconds) => rig.wait(milliseconds),
            Step::WinDaily if is_in_daily => rig.solve_daily(usize::MAX),
            Step::WinDaily => continue,
            Step::Notice => rig.send(notice("A long 塔 notice. ".repeat(12))),
        }
        .draw();
        let game = rig.game();
        let mut replayed = Game::new(game.puzzle());
        for &step in game.moves() {
            assert_eq!(replayed.play(step.from, step.to), Ok(step));
        }
        assert_eq!(replayed.position(), game.position());
        assert!(rig.app.context.mode != if game.is_solved() { PLAYING } else { WON });
    }
}
