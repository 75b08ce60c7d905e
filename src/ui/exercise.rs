//! A lesson's step, a drill or a retry: the task above the board, and the feedback below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{line, vertical};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::{Board, Purpose};
use super::parts::Caption;
use super::tabletop::{between_figures, counts, note};
use super::text::{join_fitting, rows_of, wrapped};
use super::{Look, Ui, explain};
use crate::app::{Exercise, Note, Outcome};
use crate::coach::{Aid, Demand, Goals, Judgement};
use crate::game::Game;
use crate::puzzle::Disk;
use crate::solver::{Transfer, distance};
use crate::words::counted;

pub struct ExerciseView<'a> {
    pub ui: &'a Ui<'a>,
    pub exercise: &'a Exercise,
    pub title: String,
    pub task: String,
    /// Said on a pass.
    pub moral: String,
    pub aid: Option<Aid>,
}

impl Widget for ExerciseView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.ui.size.is_short() {
            self.render_short(area, buffer);
        } else {
            self.render_in_full(area, buffer);
        }
    }
}

impl ExerciseView<'_> {
    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let (ui, size) = (self.ui, self.ui.size);
        let task = wrapped(ui.look.strong(&self.task)).centered();
        let column = area.centered_horizontally(Constraint::Max(Caption::WIDEST));
        let task_rows = rows_of(&task, column.width).max(2);
        let board = Board { ui, scene: &self.exercise.scene(), purpose: Purpose::Playing };
        let [head, rest] = vertical![==2 + task_rows, *=1].areas(area);
        let [rods, caption] = board.over_words(rest, Caption::rows(size));
        let over_rods = Rect { y: rods.y.saturating_sub(head.height), ..head };
        let [_, heading, words] = vertical![==1, ==1, *=1].areas(over_rods);

        self.heading(area.width).centered().render(heading, buffer);
        task.render(words.intersection(column), buffer);
        board.render(rods, buffer);
        let [status, message] = [self.aid(), self.feedback()].map(Option::unwrap_or_default);
        Caption { size, status: vec![status], message: message.into() }.render(caption, buffer);
    }

    /// One text at a time: the task, until there is something newer to say.
    fn render_short(&self, area: Rect, buffer: &mut Buffer) {
        let (ui, size) = (self.ui, self.ui.size);
        let [rods, caption] = vertical![*=1, ==Caption::rows(size) + 1].areas(area);

        let is_mere_praise = self.exercise.outcome().is_none()
            && self.exercise.tabletop.note == Some(Note::Judgement(Judgement::Shortest));
        let message = match (self.feedback(), self.aid()) {
            (Some(_), Some(aid)) if is_mere_praise => {
                line![ui.look.good("Good. ")].into_iter().chain(aid).collect()
            }
            (Some(feedback), _) => feedback,
            (None, _) => ui.look.strong(&self.task).into(),
        };
        Board { ui, scene: &self.exercise.scene(), purpose: Purpose::Playing }.render(rods, buffer);
        Caption { size, status: vec![self.heading(area.width)], message: message.into() }
            .render(caption, buffer);
    }

    fn heading(&self, width: u16) -> Line<'static> {
        let Self { ui, exercise, .. } = *self;
        let counts = (exercise.demand != Demand::BestMove).then(|| counts(ui, &exercise.game));
        let parts =
            [ui.look.accent(&self.title).into()].into_iter().chain(counts.into_iter().flatten());
        join_fitting(width, between_figures(ui), parts)
    }

    fn feedback(&self) -> Option<Line<'static>> {
        let Self { ui, exercise, .. } = *self;
        let (look, game) = (ui.look, &exercise.game);
        Some(match (exercise.outcome(), exercise.demand, &exercise.tabletop.note) {
            (None, ..) => note(ui, &exercise.tabletop, game)?,
            (Some(Outcome::Passed), Demand::BestMove, _) => {
                line![look.good("Right. "), self.moral.clone()]
            }
            (Some(Outcome::Passed), ..) => line![look.good("Solved. "), self.moral.clone()],
            (_, Demand::BestMove, Some(Note::Judgement(Judgement::Slip { waste, reason }))) => {
                line![
                    look.bad(format!("Not quite: +{waste} wasted. ")),
                    format!("{reason} The best move was "),
                    look.strong(exercise.answer()?),
                    "."
                ]
            }
            (Some(Outcome::Failed), ..) => {
                let moves = counted(game.moves().len() as u64, "move");
                let shortest = distance(game.puzzle());
                line![
                    look.bad("Nearly. "),
                    format!("That took {moves}, and it can be done in {shortest}.")
                ]
            }
        })
    }

    /// One piece of advice at a time: a hint or a slip's reason takes the aid's place.
    fn aid(&self) -> Option<Line<'static>> {
        let exercise = self.exercise;
        let is_advised = matches!(
            exercise.tabletop.note,
            Some(Note::Hint(_) | Note::Judgement(Judgement::Slip { .. }))
        );
        let aid = self.aid.filter(|_| exercise.outcome().is_none() && !is_advised)?;
        aid_line(self.ui.look, aid, &exercise.game)
    }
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
            line.extend(explain::counter(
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
