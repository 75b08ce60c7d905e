//! What the Practice menu says of each row.

use ratatui::macros::line;
use ratatui::text::{Line, Span};

use crate::app::{MenuRow, Practice, challenge};
use crate::coach::{RoundChoice, lessons};
use crate::game::{DayState, RushRecord};
use crate::ui::View;
use crate::words::counted;

impl View<'_, Practice> {
    pub fn next(&self) -> Line<'static> {
        let next = MenuRow::next_for(&self.ui.context.history, self.ui.context.today());
        let name = match next {
            MenuRow::Lesson(index) if !lessons()[index].extra => {
                format!("lesson {}, {}", index + 1, self.name(next))
            }
            MenuRow::Daily => "today's puzzle".into(),
            MenuRow::Drills => "a round of drills".into(),
            MenuRow::Rush | MenuRow::Lesson(_) | MenuRow::Challenge => self.name(next),
        };
        line![self.ui.look.accent("Next: "), self.ui.look.strong(name)]
    }

    /// Only the core lessons have one.
    pub fn number(row: MenuRow) -> String {
        match row {
            MenuRow::Lesson(index) if !lessons()[index].extra => (index + 1).to_string(),
            _ => " ".into(),
        }
    }

    pub fn state(&self, row: MenuRow) -> Span<'static> {
        let look = self.ui.look;
        let history = &self.ui.context.history;
        match row {
            MenuRow::Daily => match history.dailies.state(self.ui.context.today()) {
                DayState::Unplayed => look.accent("not played yet"),
                DayState::Unfinished => look.accent("unfinished"),
                DayState::Solved => look.good("✓ solved"),
                DayState::Perfect => look.good("★ perfect"),
            },
            MenuRow::Rush => {
                let best = RushRecord::best_score(&history.rushes);
                best.map_or(Span::default(), |best| look.muted(format!("best {best}")))
            }
            MenuRow::Lesson(index) if history.progress.has_finished(&lessons()[index]) => {
                look.good("✓ done")
            }
            MenuRow::Lesson(index) if lessons()[index].extra => look.muted("extra"),
            MenuRow::Drills | MenuRow::Lesson(_) | MenuRow::Challenge => Span::default(),
        }
    }

    pub fn name(&self, row: MenuRow) -> String {
        match row {
            MenuRow::Daily => "Daily puzzle".into(),
            MenuRow::Rush => "Rush".into(),
            MenuRow::Lesson(index) => lessons()[index].title.clone(),
            MenuRow::Challenge => {
                format!("Play {} disks perfectly", challenge(&self.ui.context.history))
            }
            MenuRow::Drills => {
                let RoundChoice { kind, disks } = self.of.choice;
                let kind = kind.map_or("any kind".into(), |kind| kind.name().to_lowercase());
                let size = disks.map_or("any size".into(), |disks| counted(disks.get(), "disk"));
                format!("Drills: {kind}, {size}")
            }
        }
    }

    pub fn about(&self, row: MenuRow) -> Span<'static> {
        self.ui.look.muted(match row {
            MenuRow::Daily
                if self.ui.context.history.dailies.state(self.ui.context.today()).is_solved() =>
            {
                "Your result, with lines to share. The next puzzle comes at midnight.".into()
            }
            MenuRow::Daily => "The same scramble for everyone today. Your first try counts.".into(),
            MenuRow::Rush => {
                "One best move after another, for three minutes or three misses.".into()
            }
            MenuRow::Lesson(index) => lessons()[index].about.clone(),
            MenuRow::Challenge => "A real game: the fewest moves, with no help and no undo.".into(),
            MenuRow::Drills => self.about_drills(),
        })
    }

    fn about_drills(&self) -> String {
        let practice = self.of;
        let progress = &self.ui.context.history.progress;
        let dealt = practice.deal(progress).len() as u64;
        let questions = counted(dealt, "question");
        match (practice.choice.kind, progress.waiting() as u64) {
            _ if dealt == 0 => "No such mistakes are waiting. Choose another kind or size.".into(),
            (Some(kind), _) => format!("{questions} on {}.", kind.about()),
            (None, 0) => format!("{questions} that grow with you."),
            (None, old) => format!("{questions}, with {} to put right.", counted(old, "old one")),
        }
    }
}
