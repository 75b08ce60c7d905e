//! A page of Stats: its figures, and one game at a time.

use jiff::civil::Date;

use super::puzzles::chapter_lines;
use super::{Question, ROWS_AT_A_TIME, Spoken, Told, figures, numbered};
use crate::app::{Action, Mode, Screen, Stats, StatsAction, StatsPage};
use crate::game::Figures;
use crate::plain::speech::Speech;
use crate::sentences::{grade, outcome, page_name};
use crate::words::{counted, day, seconds};

impl Spoken for Told<'_, Stats> {
    fn describe(&self, speech: &mut Speech) {
        let Self { voice, of: stats } = *self;
        let mut remark = voice.stats_remark(stats);
        // The outcome of an action, such as deleting, is said before the page.
        speech.lines_of(remark.take_if(|_| stats.remark.is_some()));
        if stats.mode() == Mode::Deleting {
            return;
        }
        speech.line(format!("Stats, {}. {}", page_name(stats.page, false), self.summary()));
        if stats.page == StatsPage::Practice {
            let lines = stats.progress.drill_lines().into_iter();
            speech.lines_of(lines.map(|(name, account)| format!("{name}: {account}.")));
        }
        if stats.entry().is_some() {
            let (number, count) = (stats.selected + 1, stats.row_count());
            speech.line(format!("Game {number} of {count}: {}", self.game(stats.selected)));
            speech.lines_of(remark);
        }
        speech.row("Type next or previous for another page, list for its rows, or help.");
    }

    fn words(&self) -> Vec<&'static str> {
        match self.of.row_count() {
            _ if self.of.mode() == Mode::Deleting => Vec::new(),
            ..=Stats::PAGE => vec!["list"],
            _ => vec!["list", "older", "newer"],
        }
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let Self { voice, of: stats } = *self;
        let history = &voice.context.history;
        let latest: Vec<String> = match stats.page {
            _ if question != Question::List || stats.mode() == Mode::Deleting => return None,
            StatsPage::Games(_) if stats.entry().is_some() => {
                return Some(numbered("Game", stats.row_count(), stats.selected, |it| {
                    self.game(it)
                }));
            }
            StatsPage::Ladder => chapter_lines(voice).collect(),
            StatsPage::Daily => (history.dailies.solved().rev().take(ROWS_AT_A_TIME))
                .map(|(date, win)| self.row(date, &win.figures, &grade(&win.figures).1))
                .collect(),
            StatsPage::Rush => (stats.runs.iter().rev().take(ROWS_AT_A_TIME))
                .map(|run| {
                    let day = self.day(voice.context.local(run.date).date());
                    format!("{day}, score {}, seed {}.", run.score, run.seed)
                })
                .collect(),
            StatsPage::Games(_) | StatsPage::Practice => Vec::new(),
        };
        let mut speech = Speech::default();
        speech.lines_of(latest.is_empty().then_some("There is nothing to list."));
        speech.lines_of(latest);
        Some(speech)
    }

    fn choices(&self) -> Vec<Action> {
        (0..self.of.row_count()).map(|row| StatsAction::Select(row).into()).collect()
    }
}

impl Told<'_, Stats> {
    fn summary(&self) -> String {
        self.voice.page_figures(self.of).map_or_else(|[fact, _]| fact.into(), figures)
    }

    fn game(&self, index: usize) -> String {
        let Some(entry) = self.of.entry_at(index) else { return String::new() };
        let date = self.voice.context.local(entry.date).date();
        self.row(date, &entry.figures, &outcome(self.of, entry).1)
    }

    fn row(&self, date: Date, figures: &Figures, outcome: &str) -> String {
        let (moves, time) = (counted(figures.moves, "move"), seconds(figures.time));
        format!("{}, {moves} in {time}, {outcome}.", self.day(date))
    }

    /// A short month, such as `Mar`, would be read as it is spelt.
    fn day(&self, date: Date) -> String {
        let [short, long] = ["%b", "%B"].map(|format| date.strftime(format).to_string());
        day(date, self.voice.context.today()).replace(&short, &long)
    }
}
