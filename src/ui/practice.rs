use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use super::exercise::{self, Brief};
use super::look::Role;
use super::text::{centered, first_fitting, take_top, wrap, wrap_all};
use super::{Canvas, breathing_room};
use crate::app::{Activity, ListAction, Practice, Round, best_next};
use crate::coach::{DrillKind, Goals, Progress, RoundReport, lessons};
use crate::words::counted;

pub fn draw(canvas: &mut Canvas, practice: &Practice, progress: &Progress, body: Rect) {
    match &practice.activity {
        Activity::Menu { chosen } => menu(canvas, progress, *chosen, sheet(body)),
        Activity::Lesson { lesson: index, step, exercise } => {
            let lesson = &lessons()[*index];
            let (task, place) =
                (&lesson.steps[*step], format!("{}/{}", step + 1, lesson.steps.len()));
            let title = match body.width {
                ..60 => format!("Lesson {}, {place}", index + 1),
                _ => format!("Lesson {}: {}, {place}", index + 1, lesson.title),
            };
            let brief = Brief {
                title,
                task: canvas.keymap.fill(&task.text),
                moral: task.moral.clone(),
                aid: task.aid,
            };
            exercise::draw(canvas, exercise, brief, body);
        }
        Activity::Round(round) => exercise::draw(canvas, &round.exercise, drill_brief(round), body),
        Activity::Report(round) => report(canvas, round, progress, sheet(body)),
    }
}

/// A column that is comfortable to read, near the middle of a large window.
fn sheet(body: Rect) -> Rect {
    let height = body.height.min(21);
    Rect { y: body.y + (body.height - height).div_ceil(3), height, ..centered(body, 66) }
}

fn drill_brief(round: &Round) -> Brief {
    let drill = round.drills[round.current];
    let is_slow = round.answers.get(round.current).is_some_and(|answer| answer.is_slow());
    let moral = match (drill.kind, Goals::of(drill.puzzle)) {
        _ if round.exercise.stumbled => {
            "After a hint or a slip it counts as missed, and will come back.".into()
        }
        _ if is_slow => "It took a while, so it will come back.".into(),
        (DrillKind::FirstMove, _) if drill.puzzle.disk_count().get() % 2 == 1 => {
            "An odd tower starts on the goal rod.".into()
        }
        (DrillKind::FirstMove, _) => "An even tower starts on the spare rod.".into(),
        (DrillKind::Endgame, _) | (_, None) => "Not a move wasted.".into(),
        (_, Some(goals)) => goals.sentence(goals.lead()),
    };
    let title = format!("Drill {} of {}", round.current + 1, round.drills.len());
    Brief { title, task: drill.question(), moral, aid: None }
}

fn menu(canvas: &mut Canvas, progress: &Progress, chosen: Option<usize>, mut area: Rect) {
    let (look, gap, next) = (canvas.look, breathing_room(area), best_next(progress));
    let chosen = chosen.unwrap_or(next);
    if gap > 0 {
        let rule = [
            line![],
            line![look.strong("One rule solves every position:")],
            line![look.accent("find the largest misplaced disk, and clear its way.")],
        ];
        canvas.lines(take_top(&mut area, 4), &rule);
    }
    let titles = lessons().iter().zip(1..).map(|(lesson, number)| {
        (format!("{number}  {}", lesson.title), progress.has_finished(lesson))
    });
    for (index, (title, is_done)) in titles.chain([("   Drills".into(), false)]).enumerate() {
        take_top(&mut area, if index == lessons().len() { gap } else { 0 });
        let row = take_top(&mut area, 1);
        let title = format!(" {title:<32}");
        let entry = line![
            look.accent(if index == chosen { "›" } else { " " }),
            if index == chosen { look.span(Role::Highlight, title) } else { title.into() }
        ];
        let [long, short] = match (is_done, index == next) {
            (true, _) => [" ✓ done", " ✓"].map(|text| look.good(text)),
            (_, true) => {
                [&canvas.keymap.fill(" up next: press {confirm}"), ""].map(|text| look.accent(text))
            }
            _ => ["", ""].map(Into::into),
        };
        let long = if is_done || chosen == next { long } else { short.clone() };
        canvas.render(row, first_fitting(row.width, [entry.clone() + long, entry + short]));
        canvas.button(row, ListAction::Choose(index));
    }
    let about = match (lessons().get(chosen), progress.waiting()) {
        (Some(lesson), _) => lesson.about.clone(),
        (None, 0) => "Ten quick questions that grow with you.".into(),
        (None, waiting) => {
            format!(
                "Ten quick questions, with {} to put right.",
                counted(waiting as u64, "old question")
            )
        }
    };
    take_top(&mut area, 1);
    canvas.lines(area, &wrap(look.muted(about).into(), area.width));
}

fn report(canvas: &mut Canvas, report: &RoundReport, progress: &Progress, area: Rect) {
    let look = canvas.look;
    let RoundReport { right, asked, pace, advice } = report;
    let row =
        |name: &str, text: String| line![look.muted(format!("{name:<10}")), look.strong(text)];
    let mut lines: Vec<Line> = vec![
        line![],
        line![look.good("Round complete")],
        line![],
        row("Accuracy", format!("{right} of {asked} ({}%)", right * 100 / asked.max(&1))),
        row("Pace", format!("{:.1} seconds a drill", pace.as_secs_f32())),
        line![],
        line![look.accent("To work on")],
        line![advice.clone()],
    ];
    if breathing_room(area) > 0 {
        lines.extend([line![], line![look.accent("So far")]]);
        lines.extend(super::stats::drill_lines(look, progress));
    }
    canvas.lines(area, &wrap_all(lines, area.width));
}
