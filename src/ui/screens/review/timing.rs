//! Where the time went.

use ratatui::macros::line;
use ratatui::text::{Line, Text};

use crate::app::Review;
use crate::game::{Ghost, Split};
use crate::sentences::{Sentence, signed};
use crate::ui::{Look, Ui};
use crate::words::stopwatch;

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
        let time = shows_times.then(|| format!(" {:>time_width$}", stopwatch(split.time)));
        let lead = lead(split).map(|lead| Sentence::from(" ") + signed(lead, stopwatch));
        let chip = look.chip(split.disk, disks, format!(" {:>disk_width$} ", split.disk));
        let mut row = line![chip, time.unwrap_or_default()];
        row.extend(look.line(lead.unwrap_or_default()));
        row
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
