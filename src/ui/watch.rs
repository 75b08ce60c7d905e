use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use super::explain::{self, Subject};
use super::look::Role;
use super::targets::Target;
use super::text::{first_fitting, join_fitting, take_bottom, take_right, take_top, width_of, wrap};
use super::{Canvas, Look, board, breathing_room};
use crate::app::{Watch, WatchAction};
use crate::game::Playback;
use crate::solver::distance;
use crate::words::{counted, grouped, wait};

pub fn draw(canvas: &mut Canvas, watch: &Watch, body: Rect) {
    let (look, playback, mut area) = (canvas.look, &watch.playback, body);
    let gap =
        if watch.explanation.is_some() && body.height < 28 { 0 } else { breathing_room(body) };
    take_top(&mut area, u16::from(body.height >= 28));
    take_bottom(&mut area, gap);

    let mut controls = Controls::new(look, watch, area.width);
    let beside = explain::fits_beside(area);
    let panel = |area: &mut Rect| {
        watch
            .explanation
            .map(|shown| (shown, explain::make_room(area, shown, playback.puzzle().disk_count())))
    };
    let below = if beside { None } else { panel(&mut area) };
    canvas.lines_below(&mut area, 1, &std::mem::take(&mut controls.message));
    controls.draw(canvas, watch, &mut area);
    let can_spare_a_row = area.height > 12;
    take_bottom(&mut area, can_spare_a_row.into());
    let panel = if beside { panel(&mut area) } else { below };

    board::draw(canvas, &watch.scene(), area);
    if let Some((shown, panel)) = panel {
        let subject = match playback.plan() {
            Some(plan) => Subject::Solution { plan, made: playback.made() },
            None => {
                let made = playback
                    .recording()
                    .map_or(&[][..], |list| &list.moves()[..playback.made() as usize]);
                Subject::Moves { puzzle: playback.puzzle(), made, now: playback.position() }
            }
        };
        explain::draw(
            canvas,
            &subject,
            shown,
            watch.explanations(),
            |it| WatchAction::Explain(it).into(),
            panel,
        );
    }
}

/// The timeline and the words around it. Its rows depend on the puzzle and the window, never on
/// the moment, so that the board holds still.
struct Controls {
    /// Beside the bar, where short enough.
    counter: Option<Line<'static>>,
    /// Under the bar.
    details: Vec<Line<'static>>,
    message: Vec<Line<'static>>,
}

impl Controls {
    fn new(look: &Look, watch: &Watch, width: u16) -> Self {
        let (playback, speed) = (&watch.playback, watch.pace.speed);
        let total = grouped(playback.total());
        let digits = total.len();
        let made = look.strong(format!("{:>digits$}", grouped(playback.made())));
        let counter = line![made.clone(), look.muted(format!(" of {total}"))];
        let left = (playback.left() > 0).then(|| {
            line![look.muted(format!("{} left", wait(speed.seconds_for(playback.left()))))]
        });
        let pace = [line![look.strong(speed)]].into_iter().chain(left);
        let mut message = wrap(message(look, watch, width), width);

        let beside = width_of(&counter) + 26 <= width.min(60);
        let mut details = Vec::new();
        if !beside {
            let made = grouped(playback.made());
            let counter = line![look.strong(&made), look.muted(format!(" of {total}"))];
            details.push(if 2 * digits + 4 <= width.into() {
                counter
            } else {
                look.strong(made).into()
            });
        }
        if width < 70 && watch.explanation.is_none() {
            details.push(join_fitting(width, "  ", pace));
        } else if let [only] = &mut message[..]
            && watch.prompt.is_none()
        {
            let pace = join_fitting(width.saturating_sub(width_of(only) + 2), "  ", pace);
            only.push_span(" ".repeat(usize::from(width - width_of(only) - width_of(&pace))));
            only.extend(pace);
        }
        Self { counter: beside.then_some(counter), details, message }
    }

    fn draw(self, canvas: &mut Canvas, watch: &Watch, area: &mut Rect) {
        let (look, playback) = (canvas.look, &watch.playback);
        canvas.lines_below(area, 0, &self.details);
        let mut row = take_bottom(area, 1);
        let state = match playback.left() {
            0 if watch.stopped_by.is_some() => look.bad("Illegal "),
            0 if playback.remaining().is_solved() => look.good("Solved  "),
            0 => look.bad("Ended   "),
            _ if watch.playing => look.accent("Playing "),
            _ => look.accent("Paused  "),
        };
        let button = canvas.put(&mut row, state);
        canvas.button(button, WatchAction::PlayPause);
        if let Some(counter) = self.counter {
            let place = take_right(&mut row, width_of(&counter) + 2);
            canvas.render(place, counter.right_aligned());
        }
        canvas.render(row, bar(look, playback, row.width));
        canvas.drawn.targets.add(row, Target::WatchTimeline);
    }
}

fn bar(look: &Look, playback: &Playback, width: u16) -> Line<'static> {
    let (cells, total) = (u128::from(width), u128::from(playback.total()));
    let head =
        (u128::from(playback.made()) * cells.saturating_sub(1)).checked_div(total).unwrap_or(0);
    // The moves that start from the positions whose head is on a cell.
    let first_move =
        |cell: u128| (cell * total).div_ceil(cells.saturating_sub(1).max(1)).min(total) as usize;
    let is_wasteful = |cell| {
        playback
            .recording()
            .is_some_and(|list| list.waste_in(first_move(cell)..first_move(cell + 1)) > 0)
    };
    let symbol = |cell| match cell {
        _ if cell == head => look.accent("●"),
        _ if is_wasteful(cell) => look.bad("+"),
        _ if cell < head => look.accent("━"),
        _ => look.span(Role::Frame, "─"),
    };
    (0..cells).map(symbol).collect()
}

fn message(look: &Look, watch: &Watch, width: u16) -> Line<'static> {
    let playback = &watch.playback;
    if let Some(prompt) = &watch.prompt {
        let field =
            line![look.accent("Go to "), prompt.entry.clone(), look.span(Role::Highlight, " ")];
        return match &prompt.error {
            Some(error) => field + look.bad(format!("  Not there: {error}.")),
            None => {
                first_fitting(width, [field.clone() + look.muted("  a move number, or 50%"), field])
            }
        };
    }
    let (made, remaining) = (playback.made(), playback.remaining());
    let waste = |moves| playback.recording().map_or(0, |list| list.waste_in(moves));
    if let Some(next) = playback.next_move() {
        let line = line![look.muted("Next: "), look.strong(next)];
        return match playback.recording().map(|_| waste(made as usize..made as usize + 1)) {
            Some(waste @ 1..) => line + look.bad(format!("  +{waste} wasted")),
            _ => line,
        };
    }
    match &watch.stopped_by {
        Some(reason) => look.bad(reason).into(),
        None if !remaining.is_solved() => {
            format!("The list ends {} short of the goal.", counted(distance(remaining), "move"))
                .into()
        }
        None => match made - distance(playback.puzzle()) {
            0 => format!("Solved in {}: the shortest.", counted(made, "move")).into(),
            wasted => format!("Solved in {}, with {wasted} wasted.", counted(made, "move")).into(),
        },
    }
}
