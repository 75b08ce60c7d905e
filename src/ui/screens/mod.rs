//! A folder for each screen, named as in `app`. A lesson, a drill and a retry are each a [`Task`].

mod climb;
mod daily;
mod drills;
mod help;
mod play;
mod practice;
mod puzzles;
mod review;
mod rush;
mod stats;
mod watch;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Ui;
use crate::app::AnyScreen;
use crate::sentences::Task;

pub fn render(ui: &Ui, screen: &AnyScreen, area: Rect, buffer: &mut Buffer) {
    match screen {
        AnyScreen::Play(play) => ui.view(play).render(area, buffer),
        AnyScreen::Review(review) => ui.view(review).render(area, buffer),
        AnyScreen::Retry(retry) => ui.view(&Task::of_retry(ui.voice, retry)).render(area, buffer),
        AnyScreen::Watch(watch) => ui.view(watch).render(area, buffer),
        AnyScreen::Practice(practice) => ui.view(practice).render(area, buffer),
        AnyScreen::Lesson(lesson) => {
            ui.view(&Task::of_lesson(ui.voice, lesson)).render(area, buffer)
        }
        AnyScreen::Drills(drills) => {
            ui.view(&Task::of_drill(ui.voice, drills)).render(area, buffer)
        }
        AnyScreen::DrillsReport(report) => ui.view(report).render(area, buffer),
        AnyScreen::Puzzles(puzzles) => ui.view(puzzles).render(area, buffer),
        AnyScreen::Climb(climb) => ui.view(climb).render(area, buffer),
        AnyScreen::Calendar(calendar) => ui.view(calendar).render(area, buffer),
        AnyScreen::Daily(daily) => ui.view(daily).render(area, buffer),
        AnyScreen::Rush(rush) => ui.view(rush).render(area, buffer),
        AnyScreen::RushResult(result) => ui.view(result).render(area, buffer),
        AnyScreen::Stats(stats) => ui.view(stats).render(area, buffer),
        AnyScreen::Help(help) => ui.view(help).render(area, buffer),
    }
}
