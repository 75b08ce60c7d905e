//! The win screen: the result, and where the moves went.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};

use super::targets::Target;
use super::text::{first_fitting, take_bottom, take_top, width_of, wrap};
use super::{Canvas, Look, board, breathing_room, exercise};
use crate::app::{Outcome, Review, ReviewAction};
use crate::coach::Mistake;
use crate::game::Merit;
use crate::words::{clock, counted, span};

pub fn draw(canvas: &mut Canvas, review: &Review, merit: Merit, status: Line<'static>, body: Rect) {
    let (look, gap, mut area) = (canvas.look, breathing_room(body), body);
    if let Some(retry) = &review.retry {
        let mistake = &review.mistakes[review.selected];
        let brief = exercise::Brief {
            title: format!("Mistake {} of {}", review.selected + 1, review.mistakes.len()),
            task: format!(
                "You stood here before move {}. Find the best move.",
                mistake.moves.start + 1
            ),
            moral: match retry.outcome() {
                Some(Outcome::Passed) => {
                    let account = mistake.first_slip(&review.recording).explain(&review.recording);
                    format!("Your slip in the game: {account}")
                }
                _ => String::new(),
            },
            aid: None,
        };
        return exercise::draw(canvas, retry, brief, body);
    }

    let stepping = review.shown < review.recording.moves().len();
    let headline =
        if stepping { step_line(look, review) } else { result(look, review, merit, area.width) };
    if review.mistakes.is_empty() {
        canvas.lines_below(&mut area, 2, &wrap(headline, body.width));
        take_bottom(&mut area, gap);
    } else {
        let rows = if gap == 0 { 3 } else { (body.height / 6).max(4) };
        mistakes(canvas, review, take_bottom(&mut area, rows));
        strip(canvas, review, take_bottom(&mut area, 1));
        take_bottom(&mut area, gap);
        canvas.lines_below(&mut area, 1, &wrap(headline, body.width));
    }
    canvas.lines_below(&mut area, 1, &[status]);
    take_bottom(&mut area, gap);
    take_top(&mut area, u16::from(body.height >= 28));
    board::draw(canvas, &review.scene(), area);
}

fn result(look: &Look, review: &Review, merit: Merit, width: u16) -> Line<'static> {
    let record = &review.record;
    let comparison = match record.wasted() {
        0 if record.is_perfect() => "perfect!".into(),
        0 => "the shortest possible.".into(),
        wasted => format!("{wasted} more than the shortest."),
    };
    let best = match merit {
        Merit::Ordinary => "",
        Merit::FirstBest => " Your first best.",
        Merit::NewBest => " New best!",
        Merit::WonBefore => " The first win counts.",
    };
    let (moves, time) = (counted(record.moves, "move"), clock(record.time));
    let wording = |text: String| line![look.good("Solved"), text, look.accent(best)];
    let long = wording(format!(" in {moves} and {time}: {comparison}"));
    first_fitting(width, [long, wording(format!(": {comparison}"))])
}

fn step_line(look: &Look, review: &Review) -> Line<'static> {
    let (game, at) = (&review.recording, review.shown);
    let verdict = match game.waste_in(at..at + 1) {
        0 => look.good("  good"),
        waste => look.bad(format!("  +{waste}")),
    };
    line![look.muted(format!("Move {}: ", at + 1)), look.strong(game.moves()[at]), verdict]
}

/// A mark for each move. In a long game, each cell stands for several.
fn strip(canvas: &mut Canvas, review: &Review, mut row: Rect) {
    let (look, game) = (canvas.look, &review.recording);
    if row.width >= 60 {
        canvas.put(&mut row, look.muted("Your moves  "));
    }
    let length = game.moves().len();
    let roomy = 3 * length <= row.width.into();
    let cells = length.min(row.width.into());
    let marks = (0..cells).map(|cell| {
        let moves = cell * length / cells..(cell + 1) * length / cells;
        let mark = match game.waste_in(moves.clone()) {
            0 => look.good("·"),
            waste if roomy => look.bad(format!("+{waste}")),
            waste @ ..=9 => look.bad(waste),
            _ => look.bad("#"),
        };
        let padding = Span::raw(" ".repeat(if roomy { 3 - mark.width() } else { 0 }));
        let style = if moves.contains(&review.shown) { mark.style.reversed() } else { mark.style };
        [mark.style(style), padding]
    });
    let area = canvas.put(&mut row, marks.flatten().collect::<Line>());
    canvas.drawn.targets.add(area, Target::ReviewTimeline);
}

/// The chosen mistake, and as many after it as fit whole.
fn mistakes(canvas: &mut Canvas, review: &Review, mut area: Rect) {
    let (look, count) = (canvas.look, review.mistakes.len());
    let narrow = area.width < 60;
    let heading = |index: usize, mistake: &Mistake| {
        let noun = if mistake.moves.len() == 1 { "Move" } else { "Moves" };
        let moves = format!("{noun} {}", span(mistake.moves.start + 1, mistake.moves.end));
        let place = if count > 1 { format!("{}/{count} ", index + 1) } else { String::new() };
        line![
            look.accent(if index == review.selected { "› " } else { "  " }),
            look.muted(place),
            look.bad(format!("{moves} +{} ", mistake.waste))
        ]
    };
    let listed = review.mistakes.iter().enumerate().skip(review.selected).take(area.height.into());
    let widest = listed.clone().map(|(index, mistake)| width_of(&heading(index, mistake))).max();
    let indent = widest.filter(|_| !narrow).map_or(0, |width| width + 1);
    for (index, mistake) in listed {
        let (is_chosen, mut heading) = (index == review.selected, heading(index, mistake));
        let words = mistake.explain(&review.recording);
        let words = if is_chosen { Span::raw(words) } else { look.muted(words) };
        let text = match narrow {
            true => wrap(std::mem::take(&mut heading) + words, area.width),
            false => wrap(words.into(), area.width.saturating_sub(indent)),
        };
        if !is_chosen && text.len() > area.height.into() {
            break;
        }
        let rows = take_top(&mut area, text.len() as u16);
        canvas.lines(rows, &[heading]);
        canvas.lines(
            Rect { x: rows.x + indent, width: rows.width.saturating_sub(indent), ..rows },
            &text,
        );
        canvas.button(rows, ReviewAction::ChooseMistake(index));
    }
}
