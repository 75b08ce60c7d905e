//! The words around a game at the board, shared by every screen that has one.

use itertools::Itertools;

use super::{Message, Reasoning, Sentence, Voice, accent, bad, good, link_sentence, muted};
use crate::app::{Action, BoardAction, Event, ExerciseAction, LiveGame, PlayAction, Remark};
use crate::coach::{Chain, Hint, HintStep, Judgement};
use crate::game::{Game, GameKind};
use crate::puzzle::{Disk, IllegalMove, Puzzle, Rules};
use crate::words::{counted, running, sizes};

/// What to do, in a sentence.
pub fn aim(puzzle: Puzzle) -> String {
    match (puzzle.start().tower_rod(), puzzle.goal().tower_rod()) {
        (Some(_), Some(rod)) => format!("Move the tower to {rod}."),
        (None, Some(rod)) => format!("Stack them all on {rod}."),
        (_, None) => "Make the board match the goal.".into(),
    }
}

/// `Open routes: A to B and back; B to C; C to A.` `None` if all are.
pub fn open_routes(rules: Rules) -> Option<String> {
    let words = |(from, to)| match rules.is_open(to, from) {
        true => (from < to).then(|| format!("{from} to {to} and back")),
        false => Some(format!("{from} to {to}")),
    };
    (!rules.are_all_open())
        .then(|| format!("Open routes: {}.", rules.open_routes().filter_map(words).join("; ")))
}

impl Voice<'_> {
    /// `4 moves, clock at 2.5`.
    pub fn so_far(self, game: &Game) -> String {
        let moves = counted(game.moves().len() as u64, "move");
        match self.context.shows_clock {
            true => format!("{moves}, clock at {}", running(game.tally().time)),
            false => moves,
        }
    }

    /// The words under a board: what has just happened there, or else its `task`.
    pub fn caption(self, live: &LiveGame, task: Vec<Sentence>) -> Message {
        self.note(live, live.note.as_ref()).unwrap_or(Message::Words(task))
    }

    /// What there is to say of a game, now that `event` has happened in it.
    pub fn note(self, live: &LiveGame, event: Option<&Event>) -> Option<Message> {
        if matches!(event, None | Some(Event::Moved(..) | Event::Undone(_)))
            && let Some(why) = wrong_tower(&live.game)
        {
            return Some(why);
        }
        Some(match event? {
            Event::Remarked(remark) => {
                let tip = tip(*remark).and_then(|(action, deed)| self.invite(action, deed));
                Sentence::from(wording(*remark)).then(tip).into()
            }
            Event::Refused(_, refusal) => bad(self.refusal(*refusal)).into(),
            Event::Hinted(hint) => self.hint(hint, live.held()),
            Event::Moved(_, Some(Judgement::Shortest)) => good("Good.").into(),
            Event::Moved(_, Some(Judgement::Slip { waste, reason })) => {
                Message::Reason(Reasoning::past(bad(format!("+{waste} wasted.")), reason.clone()))
            }
            Event::TakenBack(_, chain) => {
                Message::Reason(Reasoning::new(accent("Taken back."), chain.clone()))
            }
            Event::Lifted(..)
            | Event::PutBack(_)
            | Event::Moved(_, None)
            | Event::Undone(_)
            | Event::Won => {
                return None;
            }
        })
    }

    fn refusal(self, refusal: IllegalMove) -> String {
        match refusal {
            IllegalMove::EmptyRod(rod) if self.context.is_plain => {
                format!("No: there is no disk on {rod}.")
            }
            IllegalMove::LargerOnSmaller { disk, onto } if self.context.is_plain => {
                format!("No: disk {disk} cannot go on disk {onto}.")
            }
            IllegalMove::ClosedRoute { from, to } if self.context.is_plain => {
                format!(
                    "No: there is no route from {from} to {to}. Go by way of {}.",
                    from.third(to)
                )
            }
            IllegalMove::SameRod(_) => "No: a move takes two different rods.".into(),
            _ => format!("{refusal}."),
        }
    }

    fn hint(self, Hint { step, chain }: &Hint, held: Option<Disk>) -> Message {
        let (words, next) = match step {
            HintStep::FirstLink => (link_sentence(chain.lead_link()), "which disk"),
            HintStep::WhichDisk => (which_disk(chain).into(), "where, and why"),
            HintStep::WholeChain => {
                let verdict = match held.filter(|&disk| disk != chain.next_move().disk) {
                    Some(disk) => accent(format!("Put disk {disk} back first.")),
                    None => accent("Hint."),
                };
                return Message::Reason(Reasoning::new(verdict, chain.clone()));
            }
        };
        let more = match self.context.is_plain {
            true => self.invite(BoardAction::Hint, &format!("again for {next}")),
            false => self.key(BoardAction::Hint).map(|key| muted(format!(" {key}: {next}"))),
        };
        accent("Hint.").then(Some(words)).then(more).into()
    }
}

fn wording(remark: Remark) -> String {
    match remark {
        Remark::NothingToUndo => "There is nothing to undo.",
        Remark::NothingToRedo => "There is nothing to redo.",
        Remark::NoSlip => "There is no slip to go back to.",
        Remark::AskTheCoach => "Only the coach knows where a slip was.",
        Remark::NoHelp => "Rush has no hints and no undo.",
        Remark::HintCounts => "A hint marks today's result as helped.",
        Remark::CoachOn => "The coach will judge each move of this game, which counts as assisted.",
        Remark::CoachOff => "The coach is off.",
        Remark::Resumed { moves, kind } => {
            let whose = if kind == GameKind::TakenOver {
                "your take-over from autoplay"
            } else {
                "your game"
            };
            return format!("Resumed {whose}, {} in.", counted(moves as u64, "move"));
        }
        Remark::Restarted => "Restarted.",
        Remark::RestartTakenBack => "The restart is taken back.",
        Remark::FirstTryRestarted => "All undone. It is still your first try, and the clock runs.",
        Remark::PlayedElsewhere => "This is where the game stands, after play in another window.",
        Remark::BackFromAutoplay => "Your turn, from where you left off.",
        Remark::TookOver => "Your turn, from where autoplay stood.",
        Remark::NoOtherPuzzle => "This is the only puzzle opened so far.",
        Remark::NoSuchSize(rules) => {
            let mut words = sizes(rules) + ".";
            words[..1].make_ascii_uppercase();
            return words;
        }
    }
    .into()
}

/// What to do next, and what for.
fn tip(remark: Remark) -> Option<(Action, &'static str)> {
    const AFRESH: &str = "to start afresh";
    Some(match remark {
        Remark::AskTheCoach => (PlayAction::Coach.into(), "to turn it on"),
        Remark::HintCounts => (BoardAction::Hint.into(), "again to take it"),
        Remark::Resumed { kind, .. } if kind.is_in_play() => (PlayAction::Restart.into(), AFRESH),
        Remark::Resumed { .. } => (ExerciseAction::Restart.into(), AFRESH),
        Remark::TookOver => (PlayAction::LastGame.into(), "for your own game"),
        Remark::Restarted => (BoardAction::Undo.into(), "to take the restart back"),
        _ => return None,
    })
}

fn which_disk(chain: &Chain) -> String {
    match chain.moves().rev().next_tuple() {
        Some((next, blocked)) => {
            format!("Move disk {}: it is in the way of disk {}.", next.disk, blocked.disk)
        }
        None => format!("Move disk {} itself.", chain.lead().disk),
    }
}

/// The whole tower has been built, but neither on the goal nor where it began. Where a route is
/// closed, that can lie on the shortest way.
fn wrong_tower(game: &Game) -> Option<Message> {
    let puzzle = game.puzzle();
    let rod = game.position().tower_rod().filter(|_| puzzle.rules().are_all_open())?;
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
    let fact = accent(format!("The tower is on {rod}")) + format!(", but the goal is {goal}.");
    Some(Message::Words(vec![fact, why.into()]))
}
