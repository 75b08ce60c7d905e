use ratatui::style::Color;
use strum::VariantArray;

use crate::app::tests::frame_rig::{DataFolder, Rig, SLOPPY_WIN, WIN, notice};
use crate::game::Playback;
use crate::keys::{Mode, scopes_of};
use crate::screens;
use crate::screens::daily::tests::frames::{a_fortnight, solved_daily};
use crate::screens::ladder::tests::frames::climbed;
use crate::screens::practice::Drills;
use crate::screens::rush::tests::frames::rushed;
use crate::screens::stats::tests::frames::improving;
use crate::screens::watch::Watch;
use crate::solver::Plan;
use crate::testing::*;
use crate::widgets::{Colors, ThemeName};

/// Each screen, by name, in a window of the given size.
pub fn gallery(columns: u16, rows: u16) -> Vec<(&'static str, Rig)> {
    let play = |puzzle, keys: &str| (Rig::playing(puzzle), keys.to_owned());
    let watch = |puzzle, made, keys: &str| (Rig::watching(puzzle, made), keys.to_owned());
    let won = |moves, keys: &str| {
        let mut rig = Rig::experienced(classic(3));
        rig.by_hand(moves).wait(3000);
        (rig, keys.to_owned())
    };
    let screens = [
        ("first_run", play(classic(3), "")),
        ("lost", play(classic(3), &"12 21 ".repeat(7))),
        ("refused", play(classic(3), "13 13")),
        ("first_win", play(classic(3), SLOPPY_WIN)),
        ("hint", play(classic(5), "13 12 32 13 h 2")),
        ("first_reason", play(classic(3), "h h")),
        ("twelve_disks", play(classic(12), "12 12")),
        ("scrambled_goal", play(puzzle("ABCAB", "CCABA"), "Right")),
        ("own_trail", play(classic(3), "12 13 23 e e")),
        ("review", won(SLOPPY_WIN, "")),
        ("why", won(SLOPPY_WIN, "Down")),
        ("perfect", won(WIN, "")),
        ("unfair", (Rig::experienced(classic(3)), WIN.into())),
        ("review_time", won(SLOPPY_WIN, "Space")),
        ("fast_five", (five_disks_fast(), String::new())),
        ("coach", play(classic(5), "o 13 12 32 21")),
        ("retry", won(SLOPPY_WIN, "Down Enter 12")),
        ("help", play(classic(3), "?")),
        ("odd_and_even", watch(puzzle("CABA", "BBBB"), 7, "")),
        ("recursion", watch(classic(5), 5, "e")),
        ("code", watch(classic(4), 5, "e e")),
        ("code_64", watch(classic(64), u64::MAX / 3, "e e Up")),
        ("bits", watch(classic(8), 43, "e e e")),
        ("bits_why", watch(classic(4), 5, "e e e Down Down Down Down")),
        ("blur", (racing_64(), String::new())),
        ("bits_64", watch(classic(64), u64::MAX - 1, "e e e")),
        ("map", watch(puzzle("CCAA", "ABAC"), 4, "e e e e")),
        ("zen", watch(classic(5), 11, "f")),
        ("practice", play(classic(3), "Tab Tab")),
        ("lesson", play(classic(3), "Tab Tab Down Enter 12")),
        ("drill", play(classic(3), "Tab Tab Up Enter")),
        ("puzzles", play(classic(3), "Tab Tab Tab")),
        ("puzzles_under_way", (climbed("*-******-*****"), "Esc Right".into())),
        ("ladder", (DataFolder::new().ladder(25), String::new())),
        ("ladder_star", (climbed("*-*"), String::new())),
        ("ladder_miss", (climbed("**-"), String::new())),
        ("ladder_chapter", (climbed("*-******"), String::new())),
        ("calendar", (a_fortnight().daily(), String::new())),
        ("daily", (a_fortnight().daily(), "Enter".into())),
        ("past_daily", (a_fortnight().daily(), "Left Left Left Enter".into())),
        ("daily_result", (solved_daily(), String::new())),
        ("daily_stats", (solved_daily(), "Tab".into())),
        ("rush_rules", (DataFolder::new().rush(1), String::new())),
        ("rush", (rushed("++-+"), String::new())),
        ("rush_result", (rushed("++-+++++-++++-"), String::new())),
        ("rush_miss", (rushed("++-+++++-++++-"), "Down Down".into())),
        ("rush_stats", (rushed("+-+--"), "Tab".into())),
        ("stats_empty", play(classic(3), "Shift-Tab")),
        ("stats", (improving(), "Shift-Tab".into())),
        ("replay", won(SLOPPY_WIN, "Shift-Tab Enter")),
        ("race", won(WIN, "r 13 12 32 13")),
        ("go_to", watch(classic(8), 43, "g 5")),
        ("lesson_holding", play(classic(3), "Tab Tab Down Enter 13 12 1")),
        ("round_report", (finished_round(), String::new())),
        ("practice_drills", (finished_round(), "Esc Up".into())),
        ("deleting", (improving(), "Shift-Tab Down Ctrl-D".into())),
        ("stats_review", (improving(), "Shift-Tab Down m".into())),
        ("layout_notice", play(classic(3), "й")),
        ("paused", play(classic(3), "13 x")),
        ("rules_cyclic", play(classic(3), "j")),
        ("rules_coach", play(classic(3), "j o 12 23 12 h h 2")),
        ("rules_scrambled_goal", play(under("AB,BA,BC,CA,CB", puzzle("ABCA", "CCAB")), "13")),
        ("rules_code", watch(under("cyclic", classic(4)), 21, "e")),
        ("rules_map", watch(under("adjacent", classic(5)), 100, "e e")),
        ("rules_lesson", play(classic(3), "Tab Tab Up Up Enter 12 23 Enter")),
        ("rules_review", (sloppy_cyclic_win(), String::new())),
        ("rules_stats", (sloppy_cyclic_win(), "Shift-Tab".into())),
    ];
    let arrange = |(name, (mut rig, keys)): (_, (Rig, String))| {
        rig.resize(columns, rows).keys(&keys).wait(3000);
        (name, rig)
    };
    screens.into_iter().map(arrange).collect()
}

/// Twelve perfect games, each a little quicker.
fn five_disks_fast() -> Rig {
    let mut rig = Rig::playing(classic(5));
    for game in 0..12 {
        rig.keys("r");
        for (step, number) in Plan::new(classic(5)).moves().zip(1_u64..) {
            let thinking = if number % 8 == 1 { 30 * number } else { 40 * (number % 3) };
            rig.wait(260 - 5 * game + thinking).keys(&format!("{}{}", step.from, step.to));
        }
    }
    rig
}

pub fn sloppy_cyclic_win() -> Rig {
    let mut rig = Rig::experienced(under("cyclic", classic(2)));
    rig.by_hand("12 23 31 12 23 12 31 23 12 23");
    rig
}

fn racing_64() -> Rig {
    let mut rig =
        Rig::showing(Watch::of(Playback::solving(classic(64)), "2e18".parse().unwrap(), true));
    rig.wait(1300);
    rig
}

fn finished_round() -> Rig {
    let mut rig = Rig::playing(classic(3));
    rig.keys("Tab Tab Up Enter");
    while let Some(drills) = rig.on_top::<Drills>() {
        let drill = drills.round[drills.current];
        rig.answer(drill.puzzle, drill.requirement()).keys("Enter");
    }
    rig
}

#[test]
fn the_gallery_has_every_mode() {
    let shown: Vec<Mode> = gallery(80, 24).iter().map(|(_, rig)| rig.app.context.mode).collect();
    let listed = screens::modes();
    for mode in &listed {
        assert!(shown.contains(mode), "no screen in the gallery has {mode:#?}");
    }
    for mode in &shown {
        assert!(listed.contains(mode), "`screens::modes` lacks {mode:#?}");
    }
}

#[test]
fn the_cursor_is_on_the_selected_row_of_every_list_and_never_on_a_board() {
    for (columns, rows) in [(40, 14), (80, 24), (200, 60)] {
        for (name, mut rig) in gallery(columns, rows) {
            let screen = rig.screen();
            let row = rig.view.drawn.cursor.and_then(|at| screen.lines().nth(at.y.into()));
            let selected = match name {
                "practice" => "The rules",
                "puzzles" => "Gather",
                "stats" | "deleting" => "›",
                "why" => "mistake",
                "rush_miss" => "Mistake 2",
                "calendar" => "10",
                "first_run" | "hint" | "perfect" | "zen" | "lesson" | "rush" | "paused" => {
                    assert_eq!(row, None, "{name}");
                    continue;
                }
                _ => continue,
            };
            assert!(row.is_some_and(|row| row.contains(selected)), "{name}, {row:?}:\n{screen}");
        }
    }
}

#[test]
fn snapshots() {
    let _in_force = snapshot_settings().bind_to_scope();
    for ((name, mut regular), (_, mut smallest)) in gallery(80, 24).into_iter().zip(gallery(40, 14))
    {
        insta::assert_snapshot!(name, regular.screen() + "\n" + &smallest.screen());
    }
    insta::assert_snapshot!(
        "first_run_at_200x60",
        Rig::playing(classic(3)).resize(200, 60).screen()
    );
}

#[test]
fn ascii_has_a_stand_in_for_every_symbol() {
    for (columns, rows) in [(40, 14), (80, 24), (200, 60)] {
        for (name, mut rig) in gallery(columns, rows) {
            let questions = rig.screen().matches('?').count();
            let screen = rig.look(ThemeName::Terminal, Colors::Rgb, true).screen();
            assert!(
                screen.is_ascii() && screen.matches('?').count() == questions,
                "{name}:\n{screen}"
            );
        }
    }
}

#[test]
fn no_screen_uses_more_colour_than_the_terminal_has() {
    for (name, mut rig) in gallery(80, 24) {
        for colors in [Colors::None, Colors::Ansi16, Colors::Indexed256] {
            rig.look(ThemeName::Dark, colors, false).draw();
            let is_allowed = |color| match color {
                Color::Reset => true,
                Color::Rgb(..) => false,
                Color::Indexed(_) => colors == Colors::Indexed256,
                _ => colors == Colors::Ansi16,
            };
            assert!(
                rig.view
                    .buffer
                    .content
                    .iter()
                    .all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg)),
                "{name}"
            );
        }
    }
}

#[test]
fn every_hinted_key_does_what_it_says() {
    for (name, rig) in gallery(80, 24) {
        for hint in rig.app.key_hints() {
            let key = rig.app.context.key(hint.action).unwrap();
            assert_eq!(
                rig.app.context.keymap.action_for(key, rig.app.context.mode),
                Some(hint.action),
                "{name}"
            );
        }
    }
}

#[test]
fn the_help_gives_the_rule_the_mouse_and_each_live_key_uncut_and_fits_80_by_24() {
    for (columns, rows, scrolls) in [(80, 24, 0), (40, 14, 30)] {
        for (name, mut rig) in gallery(columns, rows) {
            let mode = rig.app.context.mode;
            if mode.is_typing() || name == "help" {
                continue;
            }
            rig.wait(5000).keys("?").shows("Never put a disk on a smaller one.");
            rig.shows("With a mouse");
            assert_eq!(rig.has("↑ ↓ scroll"), scrolls > 0, "{name}");
            let seen: String =
                (0..=scrolls).map(|_| rig.screen() + &rig.keys("Down").screen()).collect();
            for row in mode.scopes().flat_map(|scope| scope.rows) {
                assert!(seen.contains(row.help), "{name}: {}", row.help);
            }
        }
    }
}

#[test]
fn no_screen_is_a_speck_in_a_large_window() {
    for (columns, rows) in [(160, 45), (200, 60)] {
        for (name, mut rig) in gallery(columns, rows) {
            let screen = rig.screen();
            let body = screen.lines().skip(2).take(usize::from(rows) - 3).map(str::trim);
            let used: Vec<usize> =
                body.map(|row| row.chars().count()).filter(|&width| width > 0).collect();
            assert!(used.len() >= 10 && used.iter().any(|&width| width >= 90), "{name}:\n{screen}");
        }
    }
}

#[test]
fn each_idea_has_one_word() {
    let others =
        ["slip", "wasted", "3 too many", "miss", "with help", "helped", "afresh", "mixed", "via "];
    for (name, mut rig) in gallery(200, 60) {
        let screen = (rig.screen() + &rig.keys("?").screen()).to_lowercase();
        assert_eq!(others.iter().find(|&word| screen.contains(word)), None, "{name}");
        assert!(rig.keys("?").app.key_hints().all(|hint| hint.words != "again"), "{name}");
    }
}

#[test]
fn only_the_terminal_theme_leaves_any_cell_to_the_terminal() {
    for (name, mut rig) in gallery(80, 24) {
        for &theme in ThemeName::VARIANTS {
            rig.look(theme, Colors::Rgb, false).draw();
            let mut cells = rig.view.buffer.content.iter();
            let is_bare = cells.any(|cell| cell.fg == Color::Reset || cell.bg == Color::Reset);
            assert_eq!(is_bare, theme == ThemeName::Terminal, "{name} {theme}");
        }
    }
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../../../docs/keys.md");
    let mut table =
        String::from("| Where | What it does | Keys | Action |\n| --- | --- | --- | --- |\n");
    for scope in scopes_of(&screens::modes()) {
        let mut title = format!("**{}** ", scope.title);
        for group in scope.rows {
            let keys = group
                .actions
                .iter()
                .map(|action| format!("`{}`", action.default_keys().join("` `")));
            let names = group.actions.iter().map(|action| format!("`{action}`"));
            let [keys, names] =
                [keys.collect::<Vec<_>>(), names.collect()].map(|words| words.join(", "));
            table +=
                &format!("| {}| {} | {keys} | {names} |\n", std::mem::take(&mut title), group.help);
        }
    }
    assert!(manual.ends_with(&table), "docs/keys.md should end with:\n{table}END");
}

#[test]
fn a_notice_stays_until_it_could_have_been_read() {
    let mut rig = Rig::playing(classic(3));
    rig.send(notice("Not saving.".into())).keys("13").shows("Not saving.").stands_at("CAA");
    rig.wait(5000).shows("Not saving.").keys("1").lacks("Not saving.");
}
