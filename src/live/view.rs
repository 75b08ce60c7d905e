//! Widgets shared by every screen on which the player moves disks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{line, text};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::LiveGame;
use crate::game::Game;
use crate::humanize::grouped;
use crate::keys::Action;
use crate::solver::distance;
use crate::text::Sentence;
use crate::widgets::{Board, Caption, Purpose, Scene, Ui, join_fitting, rows_of, wrapped};

/// In a narrow window, a `Shortest` count this large or larger is abbreviated, as in `2^64-1`.
const TOO_LONG: u64 = 10_000_000;

/// `Moves 4` and `Shortest 31`.
pub fn move_counts(ui: &Ui, game: &Game) -> [Line<'static>; 2] {
    let shortest = distance(game.puzzle());
    let is_all_ones = shortest.checked_add(1).is_none_or(u64::is_power_of_two);
    let shortest = match shortest {
        _ if shortest < TOO_LONG || !ui.size.is_narrow() => grouped(shortest),
        _ if is_all_ones => format!("2^{}-1", shortest.count_ones()),
        _ => format!("{shortest:.1e}"),
    };
    [ui.look.figure("Moves", game.moves().len()), ui.look.figure("Shortest", shortest)]
}

/// As many of `figures` as fit on a row.
pub fn figure_line(
    ui: &Ui,
    width: u16,
    figures: impl IntoIterator<Item = Line<'static>>,
) -> Line<'static> {
    join_fitting(width, if ui.size.is_narrow() { "  " } else { "    " }, figures)
}

pub struct CaptionedBoard<'a> {
    pub ui: &'a Ui<'a>,
    pub live: &'a LiveGame,
    pub figures: Vec<Line<'static>>,
    /// The words shown under the board when there is no event to describe.
    pub idle: Vec<Sentence>,
}

impl Widget for CaptionedBoard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, live, figures, idle } = self;
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        let rows = Caption::rows_for(ui.size, live.needs_room_for_chain(), live.game.puzzle());
        let [rods, caption] = board.over_words(area, rows);
        let status = vec![figure_line(ui, area.width, figures)];

        board.render(rods, buffer);
        Caption { ui, status, message: live.caption(idle, ui.context) }.render(caption, buffer);
    }
}

/// The bare rods and the notice that replace the board while the game's clock is stopped.
pub struct Paused<'a> {
    pub ui: &'a Ui<'a>,
    pub live: &'a LiveGame,
    /// The progress so far, as in `4 moves, clock at 2.5`.
    pub so_far: String,
}

impl Widget for Paused<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, live, so_far } = self;
        let way_on = match live.clock.is_paused {
            true => ui.invitation(Action::Confirm, "to go on"),
            false => line!["Come back to this window to go on."],
        };
        let words = wrapped(text![ui.look.accent("Paused"), ui.look.strong(so_far), "", way_on]);
        let scene = &Scene { hides_disks: true, ..Scene::still(live.game.puzzle()) };
        let rods = Board { ui, scene, purpose: Purpose::Zen };
        let middle = rods.illustrate(rows_of(&words, area.width), area, buffer);

        words.centered().render(middle, buffer);
        ui.button(area, Action::Confirm);
    }
}
