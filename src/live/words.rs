//! The status lines and messages shared by every screen on which the player moves disks.

use super::LiveGame;
use crate::coach::{Hint, HintStep, History, Judgement};
use crate::context::{Context, Event, Remark};
use crate::game::Game;
use crate::humanize::{counted, grouped, running, seconds};
use crate::keys::Action;
use crate::puzzle::{Disk, IllegalMove, Position};
use crate::solver::distance;
use crate::text::{
    Message, ONE_RULE, Reasoning, Role, Sentence, accent, aim, bad, good, mistake_cost, muted,
    routes, strong,
};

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

    /// The reply to plain mode's `status` command, as in `4 moves in 9.50 s. Shortest 7.`
    pub fn status(&self, context: &Context) -> String {
        let game = &self.game;
        let moves = counted(game.moves().len() as u64, "move");
        let is_timed = context.shows_clock && (game.has_started() || self.clock.has_started);
        let time =
            if is_timed { format!(" in {}", seconds(game.meta().time)) } else { String::new() };
        let assisted = if game.meta().assisted { " Assisted." } else { "" };
        format!("{moves}{time}. Shortest {}.{assisted}", grouped(distance(game.puzzle())))
    }

    /// The message under the board: the task, and then a comment on the latest event, or else `idle`.
    /// The task goes at the first move, but stays for a player who has yet to win.
    pub fn caption(&self, idle: Vec<Sentence>, context: &Context) -> Message {
        let note = self.note_on(self.note.as_ref(), context);
        let has_task = !context.history.has_won() || note.is_none() && self.game.moves().is_empty();
        let aim = has_task.then(|| strong(aim(self.game.puzzle())));
        let rest = match note {
            // A narrow window needs every row for the reason, which names the goal anyway.
            Some(Message::Reason(reasoning)) => {
                let aim = aim.filter(|_| !context.is_brief()).unwrap_or_default();
                let verdict = aim.then(Some(reasoning.verdict).filter(|words| !words.is_empty()));
                return Message::Reason(Reasoning { verdict, ..reasoning });
            }
            Some(Message::Words(note)) => note,
            None => self.hint_offer(context).into_iter().chain(idle).collect(),
        };
        // In a narrow window the rule takes a second row, which leaves one row for the rest.
        let width: usize = rest.iter().map(Sentence::width).sum();
        let has_room = !context.is_brief() || width + 2 <= context.window.width.into();
        let task = aim.map(|aim| aim.then(self.rule(context).filter(|_| has_room)));
        Message::Words(task.into_iter().chain(rest).collect())
    }

    /// The closed routes or, if there are none, the game's one rule for a newcomer.
    fn rule(&self, context: &Context) -> Option<Sentence> {
        let one_rule = context.history.is_newcomer().then(|| ONE_RULE.into());
        routes(self.game.puzzle().rules()).or(one_rule)
    }

    pub fn hint_offer(&self, context: &Context) -> Option<Sentence> {
        if !self.is_lost(&context.history) {
            return None;
        }
        Some(accent("Stuck? ") + context.invite(Action::Hint, "for a hint")?)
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
            Event::Refused(_, why) => refusal(*why, self.game.position(), &context.history).into(),
            Event::Hinted(hint) => hint_words(hint, self.held(), context),
            Event::Moved(_, Some(Judgement::Shortest)) => good("Good.").into(),
            Event::Moved(_, Some(Judgement::Slip { waste, reason })) => {
                Message::Reason(Reasoning::past(mistake_cost(*waste), reason.clone()))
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

/// Why a move is illegal. On screen, a second sentence helps with the next key.
fn refusal(why: IllegalMove, position: Position, history: &History) -> Sentence {
    // Say that the lifted disk has gone back, since the next key will lift and not drop.
    let (reason, advice) = match why {
        // A newcomer has most likely pressed a disk's number.
        IllegalMove::EmptyRod(rod) => (
            format!("There is no disk on {rod}."),
            history.is_newcomer().then(|| "Keys name rods, not disks.".into()),
        ),
        IllegalMove::LargerOnSmaller { disk, onto } => (
            format!("Disk {disk} cannot go on the smaller disk {onto}."),
            Some(format!("It is back on {}.", position.rod_of(disk))),
        ),
        IllegalMove::ClosedRoute { from, to } => (
            format!("Closed from {from} to {to}: go by way of {}.", from.third(to)),
            Some(format!("The disk is back on {from}.")),
        ),
        IllegalMove::SameRod(_) => ("A move takes two different rods.".into(), None),
        _ => (format!("{why}."), None),
    };
    bad(&reason).then(advice).spoken_as(format!("No. {reason}"))
}

fn hint_words(Hint { step, chain }: &Hint, held: Option<Disk>, context: &Context) -> Message {
    let best = chain.next_move();
    let put_back = held.filter(|&disk| disk != best.disk);
    let put_back = put_back.map(|disk| accent(format!("Put disk {disk} back first.")));
    if *step == HintStep::WholeChain {
        return Message::Reason(Reasoning::new(put_back.unwrap_or_default(), chain.clone()));
    }
    // Name the keys, as a newcomer would press the disk's number.
    let keys =
        [best.from, best.to].map(|rod| context.key(Action::Rod(rod)).map(|key| Role::Key.of(key)));
    let how = match (keys, held) {
        ([Some(from), Some(to)], None) => {
            Some(muted("Press ") + from + muted(", then ") + to + muted("."))
        }
        ([_, Some(to)], Some(_)) => Some(muted("Press ") + to + muted(".")),
        _ => context.invite(Action::Hint, "again for the reason"),
    };
    (accent("Hint.") + format!(" Move {best}.")).then(put_back.or(how)).into()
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
                "Yours did: the mistake came later.".into()
            } else {
                format!("Yours went to {went}.")
            };
            format!("With an {count} number of disks the first move goes to the {name}. {blame}")
        }
    };
    let fact = accent(format!("The tower is on {rod}")) + format!(", but the goal is {goal}.");
    let why = (puzzle.disk_count().get() > 1).then(|| why.into());
    Some(Message::Words([fact].into_iter().chain(why).collect()))
}
