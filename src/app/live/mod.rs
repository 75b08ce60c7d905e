//! A game at the board, with its hand, its clock and the help that it allows. Play, the ladder,
//! the daily puzzle, Rush and every exercise have one.

mod animation;
mod attempt;
mod clock;
mod event;
mod exercise;
mod hand;
mod scene;

use super::{Action, BoardAction, Context, ExerciseAction, KeyHint, Mode, PauseAction};
use crate::coach::{Chain, Hint, HintStep, Judgement, moves_since_slip};
use crate::game::{Game, GameKind, Unfair};
use crate::puzzle::{Move, Puzzle, Rod};
pub use animation::{Animation, Celebration, FRAME, Flight, Occasion, Waypoint};
pub use clock::{Clock, SECOND, until_next};
pub use event::{Event, Remark};
pub use exercise::{Exercise, Exit, Outcome};
use hand::Hand;
pub use scene::Scene;

#[derive(Debug)]
pub struct LiveGame {
    pub game: Game,
    pub aids: Aids,
    pub clock: Clock,
    /// The last event that is still worth showing.
    pub note: Option<Event>,
    pub animation: Animation,
    hand: Hand,
    /// A hint has shown a whole chain. Room for one is kept from then on, so that the board does
    /// not shift up and down.
    has_reasoned: bool,
    /// Its steps and its help when it was last saved. `None` makes a save due.
    saved: Option<(u64, bool)>,
}

/// The help that a game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aids {
    /// No hints, and not even undo.
    None,
    Hints,
    /// Hints, and a coach who can be turned on.
    CoachOff,
    /// The coach judges each move.
    CoachOn,
    /// The coach takes a slip back at once, so that the reason is read beside its position.
    Corrections,
}

impl LiveGame {
    /// A game that is resumed has had its clock stopped, so its time is no longer fair.
    pub(super) fn new(mut game: Game, aids: Aids) -> Self {
        if game.has_started() && !game.is_solved() {
            game.mark_unfair(Unfair::Stopped);
        }
        let is_daily = matches!(game.key().kind, GameKind::Daily(_) | GameKind::DailyPractice);
        Self {
            saved: Some(attempt::saved(&game)),
            game,
            aids,
            clock: Clock { has_started: is_daily, ..Clock::default() },
            note: None,
            animation: Animation::default(),
            hand: Hand::EMPTY,
            has_reasoned: false,
        }
    }

    pub fn needs_room_for_chain(&self) -> bool {
        self.is_coached() || self.has_reasoned
    }

    pub fn has_slipped(&self) -> bool {
        matches!(self.note, Some(Event::Moved(_, Some(Judgement::Slip { .. }))))
    }

    /// The mode for a game outside Play. Holding a disk has its own mode, so that Esc puts the disk
    /// back instead of leaving.
    pub(super) fn practice_mode(&self) -> Mode {
        match self.held() {
            _ if self.clock.is_paused => Mode::Paused,
            Some(_) => Mode::Holding,
            None => Mode::Exercising,
        }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        let is_holding = self.held().is_some();
        let choose =
            if self.hand.is_steering { BoardAction::LiftOrDrop } else { BoardAction::Rod(Rod::A) };
        let hints = [
            Some(KeyHint::new(choose, if is_holding { "drop" } else { "lift" })),
            KeyHint::new(BoardAction::PutBack, "put back").when(is_holding),
            KeyHint::new(BoardAction::BeforeSlip, "undo slip").when(self.has_slipped()),
            // Undo is offered even when all is undone, or one click too many would land on redo.
            KeyHint::new(BoardAction::Undo, "undo").when(!self.game.is_untouched()),
            KeyHint::new(BoardAction::Redo, "redo").when(self.game.can_redo()),
            KeyHint::new(BoardAction::Hint, "hint").when(self.aids != Aids::None),
        ];
        hints.into_iter().flatten().collect()
    }

    /// The keys of a game against the clock, which can be left only from its pause.
    pub(super) fn timed_key_hints(&self, leave: &str) -> Vec<KeyHint> {
        if self.clock.is_paused {
            return vec![
                KeyHint::new(PauseAction::Resume, "go on"),
                KeyHint::new(PauseAction::Leave, leave),
            ];
        }
        [self.key_hints(), vec![KeyHint::new(ExerciseAction::Pause, "pause")]].concat()
    }

    /// Returns what came of it. It does nothing with an action that is not about the board or the pause.
    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Event> {
        match action {
            Action::Board(action) => return self.act_on_board(action, context),
            Action::Exercise(ExerciseAction::Pause | ExerciseAction::Leave) => self.pause(),
            Action::Paused(_) => self.clock.is_paused = false,
            _ => {}
        }
        None
    }

    pub(super) fn act_on_board(
        &mut self,
        action: BoardAction,
        context: &mut Context,
    ) -> Option<Event> {
        use BoardAction::*;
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
            CursorLeft => self.steer(self.hand.cursor.left())?,
            CursorRight => self.steer(self.hand.cursor.right())?,
            Point(at) => self.follow_mouse(at, false)?,
            Drag(at) => self.follow_mouse(at, true)?,
            Release(rod) => self.release(rod)?,
            PutBack => Event::PutBack(self.hand.grip?.from),
            Undo | Redo | BeforeSlip | Hint | Why if self.aids == Aids::None => {
                Remark::NoHelp.into()
            }
            Undo => self.game.undo().map_or(Remark::NothingToUndo.into(), Event::Undone),
            Redo => self.game.redo().map_or(Remark::NothingToRedo.into(), |it| self.judge(it)),
            BeforeSlip => self.back_to_slip(context)?,
            Hint => self.give_hint(self.hint().map_or(HintStep::FirstLink, |it| it.step.next()))?,
            Why => self.give_hint(HintStep::WholeChain)?,
        };
        self.report(event.clone(), context);
        if event.is_play() && self.game.is_solved() {
            self.report(Event::Won, context);
            return Some(Event::Won);
        }
        Some(event)
    }

    pub(super) fn put_back(&mut self, context: &mut Context) {
        self.act_on_board(BoardAction::PutBack, context);
    }

    /// Puts another puzzle on the board, and lets the clock run on.
    pub(super) fn set_up(&mut self, puzzle: Puzzle) {
        self.game = Game::new(puzzle).with_tally(self.game.tally());
        self.hand.grip = None;
        self.note = None;
        self.animation = Animation::default();
    }

    /// Lets the hand, the flight, the clock and the note follow `event`.
    pub(super) fn report(&mut self, event: impl Into<Event>, context: &mut Context) {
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
            // Advice stays while the player lifts a disk to follow it.
            Event::Lifted(..) | Event::PutBack(_) => {
                self.note.take_if(|note| matches!(note, Event::Remarked(_) | Event::Refused(..)));
            }
            _ => self.note = Some(event.clone()),
        }
        context.report(event);
    }

    fn is_coached(&self) -> bool {
        matches!(self.aids, Aids::CoachOn | Aids::Corrections)
    }

    fn play(&mut self, from: Rod, to: Rod) -> Event {
        self.game.play(from, to).map_or_else(|why| Event::Refused(to, why), |step| self.judge(step))
    }

    /// Has the coach, if it is on, judge a move that has just been made.
    fn judge(&mut self, step: Move) -> Event {
        if !self.is_coached() {
            return Event::Moved(step, None);
        }
        self.game.mark_assisted();
        let before =
            self.game.puzzle().starting_at(self.game.position().with(step.disk, step.from));
        match Judgement::of(before, step) {
            Judgement::Slip { reason, .. } if self.aids == Aids::Corrections => {
                self.game.unplay();
                Event::TakenBack(step.reversed(), reason)
            }
            judgement => Event::Moved(step, Some(judgement)),
        }
    }

    fn back_to_slip(&mut self, context: &mut Context) -> Option<Event> {
        if self.aids != Aids::CoachOn {
            return (self.aids == Aids::CoachOff).then(|| Remark::AskTheCoach.into());
        }
        self.game.mark_assisted();
        let Some(moves) = moves_since_slip(&self.game) else { return Some(Remark::NoSlip.into()) };
        self.put_back(context);
        let last = (0..moves).filter_map(|_| self.game.undo()).last()?;
        Some(Event::TakenBack(last, Chain::of(self.game.remaining())?))
    }

    fn give_hint(&mut self, step: HintStep) -> Option<Event> {
        let hint = Hint::new(self.game.remaining(), step)?;
        self.has_reasoned |= step == HintStep::WholeChain;
        self.game.mark_assisted();
        Some(Event::Hinted(hint))
    }
}
