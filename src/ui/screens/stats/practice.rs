use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::Text;
use ratatui::widgets::{LineGauge, Widget};

use crate::coach::{DrillKind, Lesson, Progress, lessons};
use crate::sentences::Role;
use crate::ui::Ui;
use crate::ui::parts::open_section;

/// Room for `Your mistakes`, and for `100 of 100 right, level 8`.
const NAME_WIDTH: u16 = 14;
const ACCOUNT_WIDTH: u16 = 26;

/// How each kind of drill has gone and, if there is room, which lessons are done.
pub struct PracticePage<'a>(pub &'a Ui<'a>, pub &'a Progress);

impl Widget for PracticePage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Ui { look, size, context, .. } = self.0;
        let (history, progress) = (&context.history, self.1);
        let tried =
            DrillKind::ALL.map(|kind| progress.skill(kind)).into_iter().filter(|it| it.asked > 0);
        let drills = progress.drill_lines();
        let (count, pitch) = (drills.len() as u16, 1 + u16::from(size.is_large()));
        let drill_rows = if count == 0 { 0 } else { 1 + 2 * size.gap() + count * pitch };
        let [top, bottom] = vertical![==drill_rows, *=1].areas(area);

        let rows = Layout::vertical(vec![pitch; drills.len()])
            .split(open_section(self.0, "Drills", top, buffer));
        for (((name, account), skill), row) in drills.into_iter().zip(tried).zip(rows.iter()) {
            let [left, middle, bar] =
                horizontal![==NAME_WIDTH, ==ACCOUNT_WIDTH, *=1].areas(Rect { height: 1, ..*row });
            look.muted(name).render(left, buffer);
            account.render(middle, buffer);
            LineGauge::default()
                .ratio(skill.right as f64 / skill.asked as f64)
                .label("")
                .filled_symbol("━")
                .filled_style(look.style(Role::Good))
                .unfilled_style(look.style(Role::Frame))
                .render(bar, buffer);
        }
        let lesson = |lesson: &'static Lesson| match history.has_finished(lesson) {
            true => line![look.good("✓ "), lesson.title.as_str()],
            false => line![look.muted(format!("  {}", lesson.title))],
        };
        let has_room = usize::from(bottom.height) > lessons().len() + usize::from(size.gap());
        if has_room && history.lessons_finished() > 0 {
            let inside = open_section(self.0, "Lessons", bottom, buffer);
            lessons().iter().map(lesson).collect::<Text>().render(inside, buffer);
        }
    }
}
