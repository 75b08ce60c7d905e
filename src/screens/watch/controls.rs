//! Watch's controls: the timeline, the move counter, the speed and the message.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::Watch;
use super::prompt::Prompt;
use crate::game::Speed;
use crate::humanize::{counted, grouped, other_rules, stopwatch, wait};
use crate::keys::Action;
use crate::text::Role;
use crate::widgets::{Target, Ui, first_fitting, join_fitting, rows_of, width_of, wrapped};

const STATE_WIDTH: u16 = 9;

pub struct Controls<'a> {
    pub ui: &'a Ui<'a>,
    pub watch: &'a Watch,
}

impl Widget for Controls<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, watch } = self;
        let [counter_rows, pace_rows, _] = self.rows_of_parts(area.width);
        let [top, under_bar, own_pace_row, bottom] =
            vertical![==1, ==counter_rows, ==pace_rows, *=1].areas(area);
        let counter_width = if counter_rows == 0 { self.counter_width() + 2 } else { 0 };
        let [state, bar, beside_bar] = horizontal![==STATE_WIDTH, *=1, ==counter_width].areas(top);

        self.state().render(state, buffer);
        ui.button(state, Action::PlayPause);
        self.render_timeline(bar, buffer);
        self.counter(area.width).right_aligned().render(beside_bar, buffer);
        self.counter(area.width).render(under_bar, buffer);
        self.pace(area.width).render(own_pace_row, buffer);

        // A message that needs more rows than it has is drawn over the rows above.
        let message = self.message(area.width);
        let beside_message = area.width.saturating_sub(width_of(&message) + 2);
        let message = wrapped(message);
        let height = rows_of(&message, area.width).max(bottom.height);
        let place = Rect { y: bottom.bottom().saturating_sub(height), height, ..bottom };
        Clear.render(place, buffer);
        message.render(place, buffer);
        if pace_rows == 0 && watch.prompt.is_none() {
            self.pace(beside_message).right_aligned().render(bottom, buffer);
        }
    }
}

impl Controls<'_> {
    /// The height of the controls. It does not change during playback, so that the board holds still.
    pub fn rows(&self, width: u16) -> u16 {
        1 + self.rows_of_parts(width).iter().sum::<u16>()
    }

    /// The rows needed by the move counter, the speed and the message. The counter takes 0 if it goes
    /// beside the timeline, and the speed takes 0 if it goes beside the message.
    fn rows_of_parts(&self, width: u16) -> [u16; 3] {
        let Self { ui, watch } = *self;
        let reason = watch.stopped_by.as_deref().map(|reason| rows_of(&wrapped(reason), width));
        [
            u16::from(self.counter_width() > width / 3),
            u16::from(ui.size.is_narrow() && watch.explanation.is_none()),
            reason.unwrap_or(1),
        ]
    }

    fn state(&self) -> Span<'static> {
        let look = self.ui.look;
        let watch = self.watch;
        match watch.playback.left() {
            0 if watch.stopped_by.is_some() => look.bad("Illegal"),
            0 if watch.playback.remaining().is_solved() => look.good("Solved"),
            0 => look.bad("Ended"),
            _ if watch.playing => look.accent("Playing"),
            _ => look.accent("Paused"),
        }
    }

    /// The width of the counter at its longest, as in `255 of 255`.
    fn counter_width(&self) -> u16 {
        2 * grouped(self.watch.playback.total()).len() as u16 + 4
    }

    fn counter(&self, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let playback = &self.watch.playback;
        let made = line![look.strong(grouped(playback.made()))];
        let total = look.muted(format!(" of {}", grouped(playback.total())));
        if self.counter_width() <= width { made + total } else { made }
    }

    fn pace(&self, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let left = self.watch.playback.left();
        let speed = self.watch.pace.speed;
        let playback = &self.watch.playback;
        let (rate, time) = match playback.recording().and_then(|game| game.times()) {
            Some(times) => {
                let [now, end] = [playback.made(), playback.total()]
                    .map(|made| stopwatch(times.after(made as usize)));
                let rate = if speed == Speed::AS_PLAYED {
                    "as played".into()
                } else {
                    format!("{}x", speed.figure())
                };
                (rate, Some(format!("{now} of {end}")))
            }
            None if self.watch.is_replay => {
                (format!("{}/s", speed.figure()), Some("no times kept".into()))
            }
            None => (
                format!("{}/s", speed.figure()),
                (left > 0).then(|| format!("{} left", wait(speed.seconds_for(left)))),
            ),
        };
        let parts = [look.strong(rate)].into_iter().chain(time.map(|time| look.muted(time)));
        join_fitting(width, "  ", parts.map(Line::from))
    }

    fn message(&self, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let watch = self.watch;
        let playback = &self.watch.playback;
        if let Some(prompt) = &watch.prompt {
            return self.prompt(prompt, width);
        }
        if watch.has_started_again() {
            let puzzle = playback.puzzle();
            let goal = puzzle.goal().tower_rod().map_or(String::new(), |rod| format!(" to {rod}"));
            let disks = counted(puzzle.disk_count().get(), "disk");
            let rules =
                other_rules(puzzle.rules()).map_or(String::new(), |rules| format!(", {rules}"));
            return look.accent(format!("Restarted: {disks}{goal}{rules}.")).into();
        }
        look.line(watch.what_is_next())
    }

    fn prompt(&self, prompt: &Prompt, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let field =
            line![look.accent("Go to "), prompt.entry.clone(), look.span(Role::Highlight, "_")];
        match &prompt.error {
            Some(error) => field + look.bad(format!("  Not there: {error}.")),
            None => {
                first_fitting(width, [field.clone() + look.muted("  a move number, or 50%"), field])
            }
        }
    }

    /// Draws the timeline: a dot at the current move, and a `+` wherever a replay makes a mistake.
    fn render_timeline(&self, area: Rect, buffer: &mut Buffer) {
        let (ui, playback) = (self.ui, &self.watch.playback);
        let last = u128::from(area.width.saturating_sub(1));
        let total = u128::from(playback.total());
        let head = (u128::from(playback.made()) * last).checked_div(total).unwrap_or(0);
        // How many moves have been made when the timeline's dot first reaches `cell`.
        let first_move = |cell: u128| (cell * total).div_ceil(last.max(1)).min(total) as usize;
        let is_wasteful = |cell| {
            let moves = first_move(cell)..first_move(cell + 1);
            playback.recording().is_some_and(|list| list.waste_in(moves) > 0)
        };
        let symbol = |cell| match cell {
            _ if cell == head => ui.look.accent("●"),
            _ if is_wasteful(cell) => ui.look.bad("+"),
            _ if cell < head => ui.look.accent("━"),
            _ => ui.look.span(Role::Frame, "─"),
        };
        (0..=last).map(symbol).collect::<Line>().render(area, buffer);
        ui.target(area, Target::Timeline);
    }
}
