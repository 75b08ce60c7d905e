//! The top row: the tabs, and a word on what is open.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::horizontal;
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::app::{AnyScreen, AppAction, Climb, Mode, Review, ReviewOf, Screen, Tab};
use crate::coach::Rung;
use crate::puzzle::Puzzle;
use crate::sentences::{days_in_a_row, muted};
use crate::ui::Ui;
use crate::ui::parts::Choices;
use crate::ui::text::{first_fitting, width_of};
use crate::words::{counted, other_rules};

const NAME: &str = " Hanoi  ";

/// Its area includes the window's left margin, without which the tabs would not fit the narrowest
/// window.
pub struct Header<'a>(pub &'a Ui<'a>);

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, app) = (self.0, self.0.app);
        let choices = self.tabs(Tab::VARIANTS);
        let name_width = self.name_width();
        let [name, tabs, summary] = horizontal![==name_width, ==choices.width(), *=1].areas(area);

        ui.look.accent(NAME).render(name, buffer);
        choices.render(tabs, buffer);
        if app.theme_is_new {
            // The theme's name covers the last tab if it must.
            let name = ui.look.fitting(
                summary.width,
                [format!("Theme: {}", app.theme), format!("  {}", app.theme)].map(muted),
            );
            return name.right_aligned().render(area, buffer);
        }
        let is_about_days = matches!(app.mode(), Mode::Puzzles | Mode::Calendar);
        let wordings = match (app.screen(), app.screen().puzzle()) {
            (screen, _) if is_about_days || matches!(screen, AnyScreen::Daily(_)) => {
                match app.context.history.dailies.streak(app.context.today()) {
                    0 => return,
                    streak => [days_in_a_row(streak), counted(streak, "day")],
                }
            }
            _ if app.mode() == Mode::DailyResult => return,
            (
                AnyScreen::Climb(Climb { rung, .. })
                | AnyScreen::Review(Review { of: ReviewOf::Ladder { rung, .. }, .. }),
                _,
            ) => {
                let place = format!("{} of {}", rung.number(), Rung::COUNT);
                [format!("puzzle {place}"), place]
            }
            (AnyScreen::Watch(watch), Some(puzzle)) if watch.is_replay => {
                describe(puzzle).map(|puzzle| format!("Your game   {puzzle}"))
            }
            (_, Some(puzzle)) => describe(puzzle),
            (_, None) => return,
        };
        let wordings = wordings.map(|text| ui.look.muted(text).into());
        let words = first_fitting(summary.width, wordings);
        if width_of(&words) <= summary.width {
            words.right_aligned().render(summary, buffer);
        }
    }
}

impl<'a> Header<'a> {
    /// The column of the window at which the name of `tab` begins.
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

/// A long wording, and a short one for a small window.
fn describe(puzzle: Puzzle) -> [String; 2] {
    let disks = counted(puzzle.disk_count().get(), "disk");
    let [start, goal] = [puzzle.start(), puzzle.goal()]
        .map(|position| position.tower_rod().map_or("scramble".into(), |rod| rod.to_string()));
    match other_rules(puzzle.rules()) {
        // Leave out `A → C`: beside rules such as "all but A to C", it would look like another
        // route.
        Some(rules) => [format!("{disks}   {rules}"), disks],
        None => [format!("{disks}   {start} → {goal}"), disks],
    }
}
