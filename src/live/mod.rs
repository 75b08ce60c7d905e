//! A game being played, with the held disk, the clock, and the hints or coaching allowed. Every screen
//! on which the player moves disks has one.

mod attempt;
mod clock;
mod hand;
mod keys;
mod view;
mod words;

use crate::coach::{Chain, Hint, HintStep, History, Judgement, moves_since_slip};
use crate::context::{Context, Event, Remark};
use crate::game::{Game, GameKind, Unfair};
use crate::keys::Action;
use crate::puzzle::{Move, Puzzle, Rod};
use crate::solver::distance;
use crate::widgets::Animation;
pub use clock::{Clock, SECOND, until_next};
use hand::Hand;
pub use keys::{AGAIN, AIDS, BOARD, EXERCISE, EXERCISING, PAUSED, TIMED};
pub use view::{CaptionedBoard, Paused, figure_line, move_counts};
pub use words::PAUSED_WORDS;

#[derive(Debug)]
pub struct LiveGame {
    pub game: Game,
    pub assistance: Assistance,
    pub clock: Clock,
    /// The event that the message under the board describes, if any.
    pub note: Option<Event>,
    pub animation: Animation,
    hand: Hand,
    /// Whether a hint has shown its full explanation. If so, rows stay reserved for explanations, so
    /// that the board does not shift up and down.
    has_reasoned: bool,
    /// `Game::steps` at the latest hint, or 0 if there has been none.
    hinted_at: u64,
    /// `Game::steps` and the `assisted` flag as of the last save. `None` forces the next save.
    saved: Option<(u64, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assistance {
    Hints,
    /// Hints are available, and the coach is off but can be turned on.
    CoachOff,
    CoachOn,
    /// The coach undoes each wasteful move at once, so that its advice matches the board.
    Corrections,
}

impl LiveGame {
    /// Wraps `game` for play. If it is being resumed, marks its time as unfair for records, because its
    /// clock was stopped in between.
    pub fn new(mut game: Game, assistance: Assistance) -> Self {
        if game.has_started() && !game.is_solved() {
            game.mark_unfair(Unfair::Stopped);
        }
        let is_daily = matches!(game.slot().kind, GameKind::Daily(_) | GameKind::DailyPractice);
        Self {
            saved: Some(attempt::saved(&game)),
            game,
            assistance,
            clock: Clock { has_started: is_daily, ..Clock::default() },
            note: None,
            animation: Animation::default(),
            hand: Hand::EMPTY,
            has_reasoned: false,
            hinted_at: 0,
        }
    }

    pub fn needs_room_for_chain(&self) -> bool {
        self.is_coached() || self.has_reasoned
    }

    pub fn has_slipped(&self) -> bool {
        matches!(self.note, Some(Event::Moved(_, Some(Judgement::Slip { .. }))))
    }

    /// Handles an action on the board or while paused, and returns the resulting event. Ignores `Back`
    /// when unpaused with no disk held, so that the screen can handle it.
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Event> {
        use Action::*;
        if self.clock.is_paused {
            self.clock.is_paused = !matches!(action, Pause | Confirm | Back);
            return None;
        }
        if matches!(action, Undo | Redo | Move(..)) {
            self.put_back(context);
        }
        let event = match action {
            Rod(rod) => {
                self.hand.is_steering = false;
                self.touch(rod)
            }
            Move(from, to) => self.play(from, to),
            LiftOrDrop => {
                self.hand.is_steering = true;
                self.touch(self.hand.cursor)
            }
            Left => self.steer(self.hand.cursor.left())?,
            Right => self.steer(self.hand.cursor.right())?,
            Point(at) => self.follow_mouse(at, false)?,
            Drag(at) => self.follow_mouse(at, true)?,
            Release(rod) => self.release(rod)?,
            Back => Event::PutBack(self.hand.grip?.from),
            Undo => self
                .game
                .undo()
                .map_or(Remark::new("There is nothing to undo.").into(), Event::Undone),
            Redo => match self.game.redo() {
                Some(step) => self.judge(step),
                None => Remark::new("There is nothing to redo.").into(),
            },
            BeforeSlip => self.back_to_slip(context)?,
            Hint if self.hint().is_none() => self.give_hint(HintStep::BestMove)?,
            Hint | Why => self.give_hint(HintStep::WholeChain)?,
            _ => return None,
        };
        self.report(event.clone(), context);
        if event.is_play() && self.game.is_solved() {
            self.report(Event::Won, context);
            return Some(Event::Won);
        }
        Some(event)
    }

    /// Like [`Self::act`], for a timed game: `Pause`, or an attempt to leave, pauses the game.
    pub fn act_or_pause(&mut self, action: Action, context: &mut Context) -> Option<Event> {
        if !self.clock.is_paused && (action == Action::Pause || self.is_leaving(action)) {
            self.pause();
            return None;
        }
        self.act(action, context)
    }

    /// Whether a player who has yet to learn the method has taken twice the shortest way, counted from
    /// their last hint.
    pub fn is_lost(&self, history: &History) -> bool {
        let steps = self.game.steps().saturating_sub(self.hinted_at);
        steps / 2 >= distance(self.game.puzzle()) && !history.knows_the_method()
    }

    /// Whether `action` asks to leave the screen. While a disk is held, `Back` only puts it back.
    pub fn is_leaving(&self, action: Action) -> bool {
        action == Action::Back && self.held().is_none()
    }

    pub fn put_back(&mut self, context: &mut Context) {
        if let Some(grip) = self.hand.grip {
            self.report(Event::PutBack(grip.from), context);
        }
    }

    /// Puts another puzzle on the board, and lets the clock run on.
    pub fn set_up(&mut self, puzzle: Puzzle) {
        self.game = Game::new(puzzle).with_meta(self.game.meta());
        self.hand.grip = None;
        self.note = None;
        self.animation = Animation::default();
    }

    pub fn remark(&mut self, words: impl Into<String>, context: &mut Context) {
        self.report(Remark::new(words), context);
    }

    /// Applies `event` to the held disk, the animation, the clock and the message under the board, and
    /// queues it for plain mode to announce.
    pub fn report(&mut self, event: impl Into<Event>, context: &mut Context) {
        let event = event.into();
        self.clock.has_started |= event.is_play();
        let grip = self.hand.grip;
        self.hand.grip.take_if(|_| !matches!(event, Event::Hinted(_) | Event::Remarked(_)));
        match (&event, grip) {
            (&Event::Lifted(disk, rod), _) => {
                self.grasp(disk, rod);
                self.animation.lift(disk, rod);
            }
            (&Event::PutBack(to) | &Event::Moved(Move { to, .. }, _), Some(_)) => {
                self.animation.land(to);
            }
            (&Event::Moved(step, _) | &Event::Undone(step) | &Event::TakenBack(step, _), _) => {
                self.animation.carry(Some(step));
            }
            (&Event::Refused(rod, _), Some(grip)) => self.animation.refuse(rod, grip.from),
            _ => {}
        }
        match event {
            // Lifting or putting back a disk clears only a remark or a refusal, so that a hint can
            // still be read while it is followed.
            Event::Lifted(..) | Event::PutBack(_) => {
                self.note.take_if(|note| matches!(note, Event::Remarked(_) | Event::Refused(..)));
            }
            _ => self.note = Some(event.clone()),
        }
        context.report(event);
    }

    fn is_coached(&self) -> bool {
        matches!(self.assistance, Assistance::CoachOn | Assistance::Corrections)
    }

    fn play(&mut self, from: Rod, to: Rod) -> Event {
        self.game.play(from, to).map_or_else(|why| Event::Refused(to, why), |step| self.judge(step))
    }

    /// The event for a move just made, with the coach's judgement if the coach is on.
    fn judge(&mut self, step: Move) -> Event {
        if !self.is_coached() {
            return Event::Moved(step, None);
        }
        self.game.mark_assisted();
        let before =
            self.game.puzzle().starting_at(self.game.position().with(step.disk, step.from));
        match Judgement::of(before, step) {
            Judgement::Slip { reason, .. } if self.assistance == Assistance::Corrections => {
                self.game.unplay();
                Event::TakenBack(step.reversed(), reason)
            }
            judgement => Event::Moved(step, Some(judgement)),
        }
    }

    fn back_to_slip(&mut self, context: &mut Context) -> Option<Event> {
        if self.assistance != Assistance::CoachOn {
            // Even saying that no move was wasted would be help, so this needs the coach to be on.
            let remark = Remark::new("Only the coach knows where a mistake was.");
            let remark = remark.with_tip(Action::Coach, "to turn it on");
            return Some(remark.into());
        }
        self.game.mark_assisted();
        let Some(moves) = moves_since_slip(&self.game) else {
            return Some(Remark::new("There is no mistake to go back to.").into());
        };
        self.put_back(context);
        let played = self.game.moves()[self.game.moves().len() - moves..].to_vec();
        let last = (0..moves).filter_map(|_| self.game.undo()).last()?;
        Some(Event::TakenBack(last, Chain::of(self.game.remaining())?.against(&played)))
    }

    fn give_hint(&mut self, step: HintStep) -> Option<Event> {
        let hint = Hint::new(self.game.remaining(), step)?;
        self.hinted_at = self.game.steps();
        self.has_reasoned |= step == HintStep::WholeChain;
        self.game.mark_assisted();
        Some(Event::Hinted(hint))
    }
}
