//! The status lines and messages shared by every screen on which the player moves disks.

use itertools::Itertools;

use super::LiveGame;
use crate::coach::{Chain, Hint, HintStep, Judgement};
use crate::context::{Context, Event, Remark};
use crate::game::Game;
use crate::humanize::{counted, grouped, running, seconds};
use crate::keys::Action;
use crate::puzzle::{Disk, IllegalMove};
use crate::solver::distance;
use crate::text::{Message, Reasoning, Sentence, accent, bad, good, link_sentence, muted};

pub const PAUSED_WORDS: &str = "Paused. Press Enter to go on";

impl LiveGame {
    /// `4 moves, clock at 2.5`.
    pub fn so_far(&self, context: &Context) -> String {
        let moves = counted(self.game.moves().len() as u64, "move");
        match context.shows_clock {
            true => format!("{moves}, clock at {}", running(self.game.meta().time)),
            false => moves,
        }
    }

    /// The reply to plain mode's `status` command, as in `4 moves in 9.50 s. Shortest: 7.`
    pub fn status(&self, context: &Context) -> String {
        let game = &self.game;
        let moves = counted(game.moves().len() as u64, "move");
        let is_timed = context.shows_clock && (game.has_started() || self.clock.has_started);
        let time =
            if is_timed { format!(" in {}", seconds(game.meta().time)) } else { String::new() };
        let assisted = if game.meta().assisted { " Assisted." } else { "" };
        format!("{moves}{time}. Shortest: {}.{assisted}", grouped(distance(game.puzzle())))
    }

    /// The message under the board: a comment on the latest event, or else `task`.
    pub fn caption(&self, task: Vec<Sentence>, context: &Context) -> Message {
        self.note_on(self.note.as_ref(), context).unwrap_or(Message::Words(task))
    }

    /// The message to show after `event`, if any. A tower on the wrong rod is pointed out even when
    /// there is no event.
    pub fn note_on(&self, event: Option<&Event>, context: &Context) -> Option<Message> {
        if matches!(event, None | Some(Event::Moved(..) | Event::Undone(_)))
            && let Some(why) = wrong_tower(&self.game)
        {
            return Some(why);
        }
        Some(match event? {
            Event::Remarked(Remark { words, tip }) => {
                let tip = tip.and_then(|(action, purpose)| context.invite(action, purpose));
                Sentence::from(words.as_str()).then(tip).into()
            }
            Event::Refused(_, why) => refusal(*why).into(),
            Event::Hinted(hint) => hint_words(hint, self.held(), context),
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
}

fn refusal(why: IllegalMove) -> Sentence {
    let spoken = match why {
        IllegalMove::EmptyRod(rod) => format!("there is no disk on {rod}"),
        IllegalMove::LargerOnSmaller { disk, onto } => {
            format!("disk {disk} cannot go on disk {onto}")
        }
        IllegalMove::ClosedRoute { from, to } => {
            format!("there is no route from {from} to {to}. Go by way of {}", from.third(to))
        }
        IllegalMove::SameRod(_) => "a move takes two different rods".into(),
        _ => why.to_string(),
    };
    bad(format!("{why}.")).spoken_as(format!("No: {spoken}."))
}

fn hint_words(Hint { step, chain }: &Hint, held: Option<Disk>, context: &Context) -> Message {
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
    let by_key = context.key(Action::Hint).map(|key| muted(format!(" {key}: {next}")));
    let more = by_key.or_else(|| context.invite(Action::Hint, &format!("again for {next}")));
    accent("Hint.").then(Some(words)).then(more).into()
}

fn which_disk(chain: &Chain) -> String {
    match chain.moves().rev().next_tuple() {
        Some((next, blocked)) => {
            format!("Move disk {}: it is in the way of disk {}.", next.disk, blocked.disk)
        }
        None => format!("Move disk {} itself.", chain.lead().disk),
    }
}

/// A message for a tower built on a rod that is neither the goal nor the start. `None` if a route is
/// closed, as the shortest solution may then pass through such a tower.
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
