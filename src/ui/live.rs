//! The words around a game at the board, shared by every screen that has one.

use ratatui::macros::{line, text};
use ratatui::text::{Line, Span, Text};

use super::parts::CaptionText;
use super::reason::{Reason, sentence};
use super::text::figure;
use super::{Look, Ui};
use crate::app::{Action, BoardAction, Event, LiveGame, PlayAction, Remark};
use crate::coach::{Chain, Hint, HintStep, Judgement};
use crate::game::Game;
use crate::puzzle::Puzzle;
use crate::solver::distance;
use crate::words::{counted, grouped, running};

/// A narrow window abridges counts from here up.
const TOO_LONG: u64 = 10_000_000;

/// `Moves 4` and `Shortest 31`.
pub fn counts(ui: &Ui, game: &Game) -> [Line<'static>; 2] {
    let shortest = distance(game.puzzle());
    let is_all_ones = shortest.checked_add(1).is_none_or(u64::is_power_of_two);
    let shortest = match shortest {
        _ if shortest < TOO_LONG || !ui.size.is_narrow() => grouped(shortest),
        _ if is_all_ones => format!("2^{}-1", shortest.count_ones()),
        _ => format!("{shortest:.1e}"),
    };
    [figure(ui.look, "Moves", game.moves().len()), figure(ui.look, "Shortest", shortest)]
}

/// `4 moves, clock at 2.5`.
pub fn so_far(ui: &Ui, game: &Game) -> String {
    let moves = counted(game.moves().len() as u64, "move");
    if !ui.context.shows_clock {
        moves
    } else {
        format!("{moves}, clock at {}", running(game.tally().time))
    }
}

/// What to do, in a sentence.
pub fn aim(puzzle: Puzzle) -> String {
    match (puzzle.start().tower_rod(), puzzle.goal().tower_rod()) {
        (Some(_), Some(rod)) => format!("Move the tower to {rod}."),
        (None, Some(rod)) => format!("Stack them all on {rod}."),
        (_, None) => "Match the goal.".into(),
    }
}

/// The space between the figures of a status line.
pub fn between_figures(ui: &Ui) -> &'static str {
    if ui.size.is_narrow() { "  " } else { "    " }
}

pub fn note<'a>(ui: &'a Ui<'a>, live: &LiveGame) -> Option<CaptionText<'a>> {
    let Ui { look, keymap, .. } = ui;
    let game = &live.game;
    let words = |line: Line<'static>| CaptionText::Words(line.into());
    let next_hint = |what| {
        keymap
            .key_for(BoardAction::Hint)
            .map_or(Span::default(), |key| look.muted(format!("  {key}: {what}")))
    };
    Some(match (&live.note, wrong_tower(look, game)) {
        (None | Some(Event::Moved(..) | Event::Undone(_)), Some(why)) => CaptionText::Words(why),
        (Some(Event::Remarked(remark)), _) => {
            let mut line = line![wording(*remark)];
            if let Some((action, deed)) = tip(*remark)
                && let Some(key) = keymap.key_for(action)
            {
                line.extend(line![" Press ", look.key(key), format!(" {deed}.")]);
            }
            words(line)
        }
        (Some(Event::Refused(_, refusal)), _) => words(line![look.bad(format!("{refusal}."))]),
        (Some(Event::Hinted(Hint { step, chain })), _) => {
            let mut line = line![look.accent("Hint.")];
            match step {
                HintStep::FirstLink => {
                    line.push_span(" ");
                    line.extend(sentence(look, chain.lead_link()));
                    words(line + next_hint("which disk"))
                }
                HintStep::WhichDisk => {
                    words(line + Span::raw(which_disk(chain)) + next_hint("where, and why"))
                }
                HintStep::WholeChain => CaptionText::Reason(Reason::new(ui, line, chain.clone())),
            }
        }
        (Some(Event::Moved(_, Some(Judgement::Shortest))), None) => {
            words(line![look.good("Good. "), "That was the best move from there."])
        }
        (Some(Event::Moved(_, Some(Judgement::Slip { waste, reason }))), None) => {
            let mut verdict = line![look.bad(format!("+{waste} wasted."))];
            if !ui.size.is_compact() {
                let best_finish = counted(game.best_finish(), "move");
                verdict.push_span(look.muted(format!(" At best, {best_finish} in all.")));
            }
            CaptionText::Reason(Reason {
                is_past: true,
                ..Reason::new(ui, verdict, reason.clone())
            })
        }
        (Some(Event::TakenBack(_, chain)), _) => {
            CaptionText::Reason(Reason::new(ui, look.accent("Taken back."), chain.clone()))
        }
        _ => return None,
    })
}

fn wording(remark: Remark) -> String {
    match remark {
        Remark::NothingToUndo => "There is nothing to undo.",
        Remark::NothingToRedo => "There is nothing to redo.",
        Remark::NoSlip => "There is no slip to go back to.",
        Remark::AskTheCoach => "Only the coach knows where a slip was.",
        Remark::NoHelp => "Rush has no hints and no undo.",
        Remark::CoachOn => "The coach is on and will judge each move. The game counts as assisted.",
        Remark::CoachOff => "The coach is off.",
        Remark::Resumed { moves, taken_over } => {
            let whose = if taken_over { "your take-over from autoplay" } else { "your game" };
            return format!("Resumed {whose}, {} in.", counted(moves as u64, "move"));
        }
        Remark::ResumedAfterRestart => "Resumed after a restart.",
        Remark::Restarted => "Restarted.",
        Remark::RestartTakenBack => "The restart is taken back.",
        Remark::FirstTryRestarted => "All undone. It is still your first try, and the clock runs.",
        Remark::PlayedElsewhere => "This is where the game stands, after play in another window.",
        Remark::BackFromAutoplay => "Your turn, from where you left off.",
        Remark::TookOver => "Your turn, from where autoplay stood.",
        Remark::NoOtherPuzzle => "This is the only puzzle opened so far.",
        Remark::NoSuchSize => "A puzzle has 1 to 64 disks.",
    }
    .into()
}

/// What to do next, and what for.
fn tip(remark: Remark) -> Option<(Action, &'static str)> {
    Some(match remark {
        Remark::AskTheCoach => (PlayAction::Coach.into(), "to turn it on"),
        Remark::Resumed { .. } => (PlayAction::Restart.into(), "to start afresh"),
        Remark::TookOver => (PlayAction::LastGame.into(), "for your own game"),
        Remark::ResumedAfterRestart | Remark::Restarted => {
            (BoardAction::Undo.into(), "to take the restart back")
        }
        _ => return None,
    })
}

fn which_disk(chain: &Chain) -> String {
    match chain.moves() {
        [.., blocked, next] => {
            format!(" Move disk {}: it is in the way of disk {}.", next.disk, blocked.disk)
        }
        _ => format!(" Move disk {} itself.", chain.lead().disk),
    }
}

/// The whole tower has been built, but neither on the goal nor where it began.
fn wrong_tower(look: &Look, game: &Game) -> Option<Text<'static>> {
    let puzzle = game.puzzle();
    let rod = game.position().tower_rod()?;
    let goal = puzzle
        .goal()
        .tower_rod()
        .filter(|&goal| goal != rod && game.position() != puzzle.start())?;
    let why = match puzzle.start().tower_rod() {
        None => "The largest disk has to reach the goal, and the rest then follow it.".into(),
        Some(start) => {
            let (count, name, first) = match puzzle.disk_count().get() % 2 {
                1 => ("odd", "goal", goal),
                _ => ("even", "spare", start.third(goal)),
            };
            let went = game.moves().first()?.to;
            let blame = if went == first {
                "A later one strayed.".into()
            } else {
                format!("Yours went to {went}.")
            };
            format!("With an {count} number of disks the first move goes to the {name}. {blame}")
        }
    };
    let fact =
        line![look.accent(format!("The tower is on {rod}")), format!(", but the goal is {goal}.")];
    Some(text![fact, why])
}
