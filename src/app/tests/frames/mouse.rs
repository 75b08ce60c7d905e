use crossterm::event::{MouseButton::Left, MouseEventKind};

use super::screens::gallery;
use crate::app::tests::frame_rig::Rig;
use crate::puzzle::Rod;
use crate::screens::play::PLAYING;
use crate::testing::*;
use crate::widgets::Target;

fn three() -> Rig {
    Rig::playing(classic(3))
}

#[test]
fn a_disk_is_moved_by_two_clicks_or_a_drag() {
    three().drag(&[(0, 1)]).drag(&[(79, 22)]).stands_at("CAA").shows("Moves 1");
    three().drag(&[(12, 14), (40, 3), (66, 5)]).stands_at("CAA");
    three().drag(&[(12, 14), (40, 3), (12, 5)]).shows("Moves 0").keys("12").stands_at("BAA");
}

#[test]
fn a_lifted_disk_follows_the_pointer_and_the_rod_under_it_answers() {
    for kind in [MouseEventKind::Moved, MouseEventKind::Drag(Left)] {
        let mut rig = three();
        rig.mouse(MouseEventKind::Down(Left), 14, 12).wait(100);
        for (column, rod) in [(20, "[A]"), (33, "[B]"), (58, "[C]")] {
            assert_eq!(rig.mouse(kind, column, 12).shows(rod).find("█1█").0 + 1, column);
        }
    }
}

#[test]
fn a_rod_that_would_refuse_the_disk_says_so_first() {
    let mut rig = three();
    rig.keys("13 1");
    let refusing = [14, 40, 66].map(|column| {
        rig.mouse(MouseEventKind::Moved, column, 9);
        rig.in_play().live.scene().refusing
    });
    assert_eq!(refusing, [vec![], vec![], vec![Rod::C]]);
    rig.shows("[C]× no");
}

#[test]
fn every_key_in_every_footer_does_on_a_click_what_it_does_when_pressed() {
    for (name, mut rig) in gallery(200, 60).into_iter().filter(|(name, _)| *name != "zen") {
        let footer = rig.screen().lines().last().unwrap().to_owned();
        let mut clicked = 0;
        for (area, target) in
            rig.view.drawn.targets.iter().copied().filter(|(area, _)| area.y == 59)
        {
            let Target::Button(action) = target else { panic!("{target:?} in a footer") };

            let text: String = footer.chars().skip(area.x.into()).take(area.width.into()).collect();
            let is_its_key =
                |(key, its_action)| its_action == action && rig.view.look.key(key).content == text;
            clicked += usize::from(
                rig.app
                    .context
                    .keymap
                    .keys_around(action, rig.app.context.mode)
                    .into_iter()
                    .any(is_its_key),
            );
        }
        // Keys are all that a footer has in bold.
        let cells = &rig.view.buffer.content[59 * 200..];
        let is_bold = |cell: &ratatui::buffer::Cell| !cell.modifier.is_empty();
        assert_eq!(
            clicked,
            cells.split(|cell| !is_bold(cell)).filter(|key| !key.is_empty()).count(),
            "{name}"
        );
    }
}

#[test]
fn a_button_acts_when_it_is_released_and_only_if_the_pointer_is_still_on_it() {
    let mut rig = three();
    let (quit, help) = (rig.find("quit"), rig.find("? help"));
    assert!(!rig.drag(&[quit, help]).shows("Moves 0").has_quit);
    assert!(!rig.mouse(MouseEventKind::Down(Left), quit.0, quit.1).has_quit);
    assert!(rig.mouse(MouseEventKind::Up(Left), quit.0, quit.1).has_quit);
}

#[test]
fn each_half_of_a_pair_of_keys_is_its_own_button() {
    let mut rig = three();
    rig.click("+ - disks", 2).stands_at("AA").click("+ - disks", 0).stands_at("AAA");
    rig.click("1 2 3 lift", 0).click("1 2 3 drop", 4).stands_at("CAA");
    rig.click("+ - disks", 2).stands_at("AA").click("Watch", 0);
    rig.click("← → step", 2).click("← → step", 2).click("← → step", 0).shows("1 of 3");
}

#[test]
fn a_key_that_is_clicked_again_is_still_under_the_pointer() {
    let mut rig = three();
    let (plus, undo) = (rig.keys("13 12").find("+ -"), rig.find("undo"));
    rig.drag(&[undo]).drag(&[undo]).drag(&[undo]).stands_at("AAA");
    rig.drag(&[plus]).drag(&[plus]).stands_at("AAAAA");
}

#[test]
fn a_key_in_the_help_acts_on_the_screen_under_it() {
    let mut rig = three();
    rig.keys("13 u").click("? help", 0).click("bring that move back", 0).stands_at("CAA");
    assert_eq!(rig.app.context.mode, PLAYING);
    rig.resize(40, 14).keys("? Down").click("take back a move", 0).stands_at("AAA");
}
