use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::horizontal;
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::app::{AnyScreen, AppAction, Mode, Screen, Tab};
use crate::puzzle::Puzzle;
use crate::sentences::days_in_a_row;
use crate::ui::Ui;
use crate::ui::parts::Choices;
use crate::ui::text::first_fitting;
use crate::words::{counted, other_rules};

const NAME: &str = "Hanoi  ";

pub struct Header<'a>(pub &'a Ui<'a>);

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, app) = (self.0, self.0.app);
        let choices = self.tabs(Tab::VARIANTS);
        let name_width = self.name_width();
        let [name, tabs, summary] = horizontal![==name_width, ==choices.width(), *=1].areas(area);

        ui.look.accent(NAME).render(name, buffer);
        choices.render(tabs, buffer);
        let is_about_days = matches!(app.mode(), Mode::Menu | Mode::Calendar);
        let wordings = match (app.screen(), app.screen().puzzle()) {
            _ if app.theme_is_new => [format!("Theme: {}", app.theme), app.theme.to_string()],
            (screen, _) if is_about_days || matches!(screen, AnyScreen::Daily(_)) => {
                match app.context.history.dailies.streak(app.context.today()) {
                    0 => return,
                    streak => [days_in_a_row(streak), counted(streak, "day")],
                }
            }
            _ if app.mode() == Mode::DailyResult => return,
            (AnyScreen::Watch(watch), Some(puzzle)) if watch.is_replay => {
                describe(puzzle).map(|puzzle| format!("Your game   {puzzle}"))
            }
            (_, Some(puzzle)) => describe(puzzle),
            (_, None) => return,
        };
        let wordings = wordings.map(|text| ui.look.muted(text).into());
        first_fitting(summary.width, wordings).right_aligned().render(summary, buffer);
    }
}

impl<'a> Header<'a> {
    /// Where the name of `tab` begins.
    pub fn column_of(&self, tab: Tab) -> u16 {
        let before = Tab::VARIANTS.split(|&it| it == tab).next().unwrap_or_default();
        self.name_width() + self.tabs(before).width() + 1
    }

    fn tabs(&self, all: &'a [Tab]) -> Choices<'a, Tab> {
        Choices {
            ui: self.0,
            all,
            chosen: self.0.app.tab,
            choose: |tab| AppAction::ShowTab(tab).into(),
        }
    }

    fn name_width(&self) -> u16 {
        if self.0.size.is_narrow() { 0 } else { NAME.len() as u16 }
    }
}

/// At length, and in short.
fn describe(puzzle: Puzzle) -> [String; 2] {
    let disks = counted(puzzle.disk_count().get(), "disk");
    let [start, goal] = [puzzle.start(), puzzle.goal()]
        .map(|position| position.tower_rod().map_or("scramble".into(), |rod| rod.to_string()));
    match other_rules(puzzle.rules()) {
        // Beside the name of some routes, an arrow would be read as one more.
        Some(rules) => [format!("{disks}   {rules}"), disks],
        None => [format!("{disks}   {start} → {goal}"), disks],
    }
}
