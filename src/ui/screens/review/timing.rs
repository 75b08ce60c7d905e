//! Where the time went, in figures and in words.

use ratatui::macros::line;
use ratatui::text::{Line, Span, Text};

use crate::app::Review;
use crate::game::{Ghost, Recording, Split};
use crate::solver::{Leg, Plan};
use crate::ui::score::signed;
use crate::ui::{Look, Ui};
use crate::words::{grouped, seconds, stopwatch, tower};

/// A heading, and then a line for each split that fits into `rows`, largest disk first.
pub fn splits(ui: &Ui, review: &Review, ghost: Option<&Ghost>, rows: u16) -> Text<'static> {
    let mut shown = review.game.splits();
    shown.truncate(rows.saturating_sub(1).into());
    let (Some(first), Some(last)) = (shown.first(), shown.last()) else { return Text::default() };
    let lead = |split: Split| ghost?.lead_at(split);
    // A regular window has room for one figure, if five disks are to have a gap between their bars.
    let (heading, shows_times) = match (lead(*first), ui.size.is_wide()) {
        (None, _) => ("disk home", true),
        (Some(_), true) => ("disk home, vs best", true),
        (Some(_), false) => ("vs best", false),
    };
    let look = ui.look;
    let disks = review.figures.puzzle.disk_count();
    let disk_width = first.disk.to_string().len();
    let time_width = stopwatch(last.time).len();
    let row = |&split: &Split| {
        let time = shows_times.then(|| format!("{:>time_width$}", stopwatch(split.time)).into());
        let figures = time.into_iter().chain(lead(split).map(|lead| signed(look, lead, stopwatch)));
        let chip = look.chip(split.disk, disks, format!(" {:>disk_width$} ", split.disk));
        [chip].into_iter().chain(figures.flat_map(|figure| [" ".into(), figure])).collect::<Line>()
    };
    [look.muted(heading).into()].into_iter().chain(shown.iter().map(row)).collect()
}

/// `3.8 moves a second`.
pub fn rate(look: &Look, review: &Review) -> Line<'static> {
    let pace = review.figures.pace().filter(|pace| !pace.is_zero());
    pace.map_or(Line::default(), |pace| {
        line![
            look.strong(format!(" {:.1}", 1.0 / pace.as_secs_f64())),
            look.muted(" moves a second ")
        ]
    })
}

/// At length, and in short.
pub fn longest_pause(look: &Look, game: &Recording) -> [Line<'static>; 2] {
    let Some(times) = game.times() else {
        return ["This game began before move times were kept.", "No move times were kept."]
            .map(|words| look.muted(words).into());
    };
    let Some(index) = times.slowest() else { return Default::default() };
    let start = line![
        "Longest pause: ",
        look.strong(seconds(times.taken_by(index))),
        format!(" at move {}", grouped(index as u64 + 1))
    ];
    [start.clone() + Span::raw(format!(", {}.", deed(game, index))), start]
}

/// People stop to think where a new tower has to be started.
fn deed(game: &Recording, index: usize) -> String {
    let step = game.moves()[index];
    let plan = Plan::new(game.remaining_after(index));
    match plan.legs().first() {
        Some(Leg::Tower(it)) if it.disks.get() > 1 && plan.move_at(1) == Some(step) => {
            format!("starting {} from {} to {}", tower(it.disks), it.from, it.to)
        }
        _ => format!("moving {step}"),
    }
}
