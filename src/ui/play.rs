use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use super::explain::{self, Subject};
use super::table::{counts, figure, note};
use super::text::{join_fitting, take_bottom, take_top, wrap, wrap_all};
use super::{Canvas, Look, board, breathing_room, review};
use crate::app::{App, Explanation, PlayAction};
use crate::puzzle::Position;
use crate::words::clock;

pub fn draw(canvas: &mut Canvas, app: &App, body: Rect) {
    let play = &app.play;
    let (look, game, mut area) = (canvas.look, app.games.game(), body);
    let status = status(look, app, area.width);
    if let Some(review) = &play.review {
        return review::draw(
            canvas,
            review,
            app.history.records.merit(&review.record),
            status,
            body,
        );
    }
    let gap = if play.explanation.is_some() && body.height < 28 { 0 } else { breathing_room(body) };
    let message = match note(look, &app.keymap, &play.tabletop, game) {
        Some(note) => wrap(note, area.width),
        None => wrap_all(guidance(look, app), area.width),
    };
    canvas.lines_below(&mut area, 2, &message);
    take_bottom(&mut area, gap);
    canvas.lines_below(&mut area, 1, &[status]);
    take_bottom(&mut area, gap);
    take_top(&mut area, u16::from(body.height >= 28));

    let panel = play
        .explanation
        .map(|shown| (shown, explain::make_room(&mut area, shown, game.puzzle().disk_count())));
    let board = board::draw(canvas, &play.scene(game), area);
    board::add_rod_targets(canvas, board, body);
    if let Some((shown, panel)) = panel {
        let subject =
            Subject::Moves { puzzle: game.puzzle(), made: game.moves(), now: game.position() };
        explain::draw(
            canvas,
            &subject,
            shown,
            Explanation::OF_ANY_POSITION,
            |it| PlayAction::Explain(it).into(),
            panel,
        );
    }
}

fn status(look: &Look, app: &App, width: u16) -> Line<'static> {
    let (game, tally) = (app.games.game(), app.games.game().tally());
    let narrow = width < 60;
    let time = if narrow {
        look.strong(clock(tally.time)).into()
    } else {
        figure(look, "Time", clock(tally.time))
    };
    let best = match &app.play.review {
        Some(review) => app.history.records.best_before(&review.record),
        None => app.history.records.best(game.puzzle()),
    };
    let best =
        best.map(|best| figure(look, if narrow { "Best" } else { "Your best" }, best.score()));
    let assisted = tally.assisted.then(|| look.muted("Assisted").into());
    let parts = counts(look, game, width).into_iter().chain([time]).chain(best).chain(assisted);
    join_fitting(width, if narrow { "  " } else { "    " }, parts)
}

/// What to say when the table has nothing to.
fn guidance(look: &Look, app: &App) -> Vec<Line<'static>> {
    let (game, puzzle) = (app.games.game(), app.games.game().puzzle());
    let mut lines = Vec::new();
    if game.moves().is_empty() {
        let aim = match (puzzle.start().tower_rod(), puzzle.goal().tower_rod()) {
            (Some(_), Some(rod)) => format!("Move the tower to {rod}."),
            (None, Some(rod)) => format!("Stack them all on {rod}."),
            (_, None) => "Match the goal.".into(),
        };
        lines.push(match app.play.tabletop.held() {
            Some(disk) => {
                line![format!("Now pick a rod for disk {disk}. No disk may rest on a smaller one.")]
            }
            None => line![
                look.strong(aim),
                " Keys ",
                look.accent(app.keymap.fill("{rod_a} {rod_b} {rod_c}")),
                " pick rods A B C: one to lift, one to drop."
            ],
        });
    }
    // The full command for a tall scramble would crowd the board out for the whole game.
    let is_scramble = puzzle.tower_rods().is_none() && !app.games.key().taken_over;
    if is_scramble && (game.moves().is_empty() || puzzle.disk_count().get() <= 16) {
        let short = |at: Position| at.tower_rod().map_or(at.to_string(), |rod| rod.to_string());
        let (start, goal) = (short(puzzle.start()), short(puzzle.goal()));
        lines.push(line![look.muted("Share: "), format!("hanoi play --from {start} --to {goal}")]);
    }
    lines
}
