//! A lesson's step, a drill or a retry: the task above the board, and the feedback below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{line, vertical};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::live::{between_figures, counts, note};
use super::parts::{Caption, CaptionText};
use super::reason::Reason;
use super::text::{join_fitting, rows_of, wrapped};
use crate::app::{Event, Exercise, Outcome};
use crate::coach::{Aid, Chain, Requirement, Rule};

pub struct ExerciseView<'a> {
    pub ui: &'a Ui<'a>,
    pub exercise: &'a Exercise,
    pub title: String,
    pub task: String,
    /// Said on a pass. Without one, a right move gets its reason.
    pub moral: Option<String>,
    pub rule: Option<Rule>,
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

impl<'a> ExerciseView<'a> {
    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let size = self.ui.size;
        let task = wrapped(ui.look.strong(&self.task)).centered();
        let column = area.centered_horizontally(Constraint::Max(Caption::WIDEST));
        let board = Board { ui, scene: &self.exercise.live.scene(), purpose: Purpose::Playing };
        let [head, rest] = vertical![==2 + rows_of(&task, column.width), *=1].areas(area);
        let [rods, caption] = board.over_words(rest, self.caption_rows());
        let over_rods = Rect { y: rods.y.saturating_sub(head.height), ..head };
        let [_, heading, words] = vertical![==1, ==1, *=1].areas(over_rods);

        self.heading(area.width).centered().render(heading, buffer);
        task.render(words.intersection(column), buffer);
        board.render(rods, buffer);
        if let Some(message) = self.message() {
            Caption { size, status: Vec::new(), message }.render(caption, buffer);
        }
    }

    /// One text at a time: the task, until there is something newer to say.
    fn render_short(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let size = self.ui.size;
        let exercise = self.exercise;
        let [rods, caption] = vertical![*=1, ==self.caption_rows()].areas(area);
        let has_begun = !exercise.live.game.is_untouched() || exercise.live.note.is_some();
        let message = self.message().filter(|_| has_begun);
        let message =
            message.unwrap_or_else(|| CaptionText::Words(ui.look.strong(&self.task).into()));

        Board { ui, scene: &exercise.live.scene(), purpose: Purpose::Playing }.render(rods, buffer);
        Caption { size, status: vec![self.heading(area.width)], message }.render(caption, buffer);
    }

    fn caption_rows(&self) -> u16 {
        Caption::rows_with_reason(self.ui.size, self.exercise.live.game.puzzle().disk_count())
    }

    fn heading(&self, width: u16) -> Line<'static> {
        let Self { ui, exercise, .. } = *self;
        let counts = (exercise.requirement != Requirement::BestMove)
            .then(|| counts(ui, &exercise.live.game));
        let parts =
            [ui.look.accent(&self.title).into()].into_iter().chain(counts.into_iter().flatten());
        join_fitting(width, between_figures(ui), parts)
    }

    fn message(&self) -> Option<CaptionText<'a>> {
        let Self { ui, exercise, .. } = *self;
        if exercise.outcome() == Some(Outcome::Passed) {
            return Some(self.praise());
        }
        if let Some(Event::TakenBack(_, chain)) = &exercise.live.note {
            let reason = Reason::new(ui, ui.look.bad("Not that one."), chain.clone());
            return Some(CaptionText::Reason(Reason { rule: self.rule_says(), ..reason }));
        }
        // An aid says more than the coach's praise does.
        let aid = self.aid().filter(|_| {
            matches!(exercise.live.note, None | Some(Event::Moved(..) | Event::Undone(_)))
        });
        aid.or_else(|| note(ui, &exercise.live))
    }

    fn praise(&self) -> CaptionText<'a> {
        let Self { ui, exercise, .. } = *self;
        let verdict = ui.look.good(match exercise.requirement {
            Requirement::BestMove => "Right.",
            Requirement::Shortest if exercise.stumbled => "Solved, with help.",
            Requirement::Finish | Requirement::Shortest => "Solved.",
        });
        let remark = match (&self.moral, exercise.reason_for_answer()) {
            (Some(moral), _) => moral.clone(),
            (None, Some(chain)) => {
                return CaptionText::Reason(Reason {
                    is_past: true,
                    ..Reason::new(ui, verdict, chain)
                });
            }
            (None, None) if exercise.requirement == Requirement::BestMove => {
                "Two ways are equally short from there.".into()
            }
            (None, None) => "Not a move wasted.".into(),
        };
        CaptionText::Words(line![verdict, " ", remark].into())
    }

    fn aid(&self) -> Option<CaptionText<'a>> {
        Some(match self.aid? {
            Aid::Chain => CaptionText::Reason(Reason::new(
                self.ui,
                "",
                Chain::of(self.exercise.live.game.remaining())?,
            )),
            Aid::Rule => {
                CaptionText::Words(line![self.ui.look.muted("Now: "), self.rule_says()?].into())
            }
        })
    }

    fn rule_says(&self) -> Option<String> {
        let game = &self.exercise.live.game;
        self.rule?.says(game.puzzle(), game.moves().len() as u64)
    }
}
