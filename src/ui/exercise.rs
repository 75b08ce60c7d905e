//! A lesson's step, a drill or a retry: the task above the board, and the feedback below.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::{Line, Span};

use super::table::{counts, note};
use super::text::{join_fitting, take_bottom, take_top, wrap};
use super::{Canvas, Look, board, breathing_room};
use crate::app::{Exercise, Keymap, Note, Outcome};
use crate::coach::{Aid, Demand, Goals, Judgement};
use crate::game::Game;
use crate::puzzle::Disk;
use crate::solver::{Transfer, distance};
use crate::words::counted;

pub struct Brief {
    pub title: String,
    pub task: String,
    /// Said on a pass.
    pub moral: String,
    pub aid: Option<Aid>,
}

pub fn draw(canvas: &mut Canvas, exercise: &Exercise, brief: Brief, body: Rect) {
    let (look, game, gap, mut area) = (canvas.look, &exercise.game, breathing_room(body), body);
    // One piece of advice at a time: a hint or a slip's reason takes the aid's place.
    let is_advised = matches!(
        exercise.tabletop.note,
        Some(Note::Hint(_) | Note::Judgement(Judgement::Slip { .. }))
    );
    let aid = brief
        .aid
        .filter(|_| exercise.outcome().is_none() && !is_advised)
        .and_then(|aid| aid_line(look, aid, game));
    let feedback = feedback(look, canvas.keymap, exercise, &brief.moral);
    let title = look.accent(brief.title);
    let task = look.strong(brief.task);
    let counts = (exercise.demand != Demand::BestMove).then(|| counts(look, game, area.width));

    if gap == 0 {
        // One text at a time: the task, until there is something newer to say.
        let is_mere_praise = exercise.outcome().is_none()
            && exercise.tabletop.note == Some(Note::Judgement(Judgement::Shortest));
        let text = match (feedback, aid) {
            (Some(_), Some(aid)) if is_mere_praise => {
                line![look.good("Good. ")].into_iter().chain(aid).collect()
            }
            (Some(feedback), _) => feedback,
            (None, _) => task.into(),
        };
        canvas.lines_below(&mut area, 4, &wrap(text, body.width));
        let parts = [title.into()].into_iter().chain(counts.into_iter().flatten());
        canvas.lines_below(&mut area, 1, &[join_fitting(body.width, "  ", parts)]);
    } else {
        take_top(&mut area, 1);
        let parts = [title.into()].into_iter().chain(counts.into_iter().flatten());
        canvas.render(take_top(&mut area, 1), join_fitting(body.width, "    ", parts));
        canvas.lines(take_top(&mut area, 2), &wrap(task.into(), body.width));
        canvas.lines_below(&mut area, 2, &wrap(feedback.unwrap_or_default(), body.width));
        canvas.lines_below(&mut area, 1, &wrap(aid.unwrap_or_default(), body.width));
        take_bottom(&mut area, u16::from(body.height >= 28));
    }
    let board = board::draw(canvas, &exercise.scene(), area);
    board::add_rod_targets(canvas, board, body);
}

fn feedback(
    look: &Look,
    keymap: &Keymap,
    exercise: &Exercise,
    moral: &str,
) -> Option<Line<'static>> {
    let (table, game) = (&exercise.tabletop, &exercise.game);
    Some(match (exercise.outcome(), exercise.demand, &table.note) {
        (None, ..) => note(look, keymap, table, game)?,
        (Some(Outcome::Passed), Demand::BestMove, _) => {
            line![look.good("Right. "), moral.to_owned()]
        }
        (Some(Outcome::Passed), ..) => line![look.good("Solved. "), moral.to_owned()],
        (_, Demand::BestMove, Some(Note::Judgement(Judgement::Slip { waste, reason }))) => line![
            look.bad(format!("Not quite: +{waste} wasted. ")),
            format!("{reason} The best move was "),
            look.strong(exercise.answer()?),
            "."
        ],
        (Some(Outcome::Failed), ..) => {
            let (moves, shortest) =
                (counted(game.moves().len() as u64, "move"), distance(game.puzzle()));
            line![
                look.bad("Nearly. "),
                format!("That took {moves}, and it can be done in {shortest}.")
            ]
        }
    })
}

fn aid_line(look: &Look, aid: Aid, game: &Game) -> Option<Line<'static>> {
    let (disks, goals) = (game.puzzle().disk_count(), Goals::of(game.remaining())?);
    if aid == Aid::Goal || game.wasted() > 0 {
        // Off the shortest path the rhythm and the counter no longer hold, but the rule does.
        return Some(line![look.muted("Now: "), goals.sentence(goals.lead())]);
    }
    let (from, to) = game.puzzle().tower_rods()?;
    let [first, second, third] = Transfer { disks, from, to }.circle(Disk::SMALLEST);
    let (number, disk) = (game.moves().len() + 1, goals.next_move().disk);
    Some(match aid {
        Aid::Counter => {
            let mut line = line![look.muted(format!("Move {number} is "))];
            line.extend(super::explain::counter(
                look,
                number as u128,
                disks.get(),
                Some((disk, disks)),
                u8::MAX,
            ));
            line + Span::raw(format!(": disk {disk}'s turn."))
        }
        _ if disk == Disk::SMALLEST => {
            line![
                look.muted("Now: "),
                format!("disk 1 steps on, round {first} → {second} → {third} → {first}.")
            ]
        }
        _ => line![look.muted("Now: "), "disk 1 rests. Make the only other move."],
    })
}
