//! A game with a hand that lifts and drops its disks, and a coach who looks on.
//! Play, lessons, drills and retries all sit at one of these.

use super::scene::{Animation, Perch, Scene};
use super::{Action, Offer};
use crate::coach::{Hint, HintStep, Judgement, moves_since_slip};
use crate::game::Game;
use crate::puzzle::{Disk, IllegalMove, Rod};

#[derive(Debug)]
pub struct Table {
    pub game: Game,
    pub coach: bool,
    pub note: Option<Note>,
    pub animation: Animation,
    hand: Option<Hand>,
    cursor: Rod,
    /// The cursor is drawn only for those who steer with the arrows.
    steering: bool,
}

/// What the table has to say about the last thing done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Plain(String),
    Refusal(IllegalMove),
    Hint(Hint),
    Judgement(Judgement),
}

/// How an action changed the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved,
    Undid,
    Hinted,
}

#[derive(Clone, Copy, Debug)]
struct Hand {
    disk: Disk,
    from: Rod,
    /// It has been dragged off its rod, so letting go there puts it back.
    dragged: bool,
}

impl Table {
    pub fn new(game: Game, coach: bool) -> Self {
        let animation = Animation::default();
        Self { game, coach, note: None, animation, hand: None, cursor: Rod::A, steering: false }
    }

    pub fn held(&self) -> Option<Disk> {
        self.hand.map(|hand| hand.disk)
    }

    pub fn scene(&self) -> Scene {
        let hint = match &self.note {
            Some(Note::Hint(hint)) => Some(hint),
            _ => None,
        };
        Scene {
            flight: self.animation.flight(),
            cursor: self.steering.then_some(self.cursor),
            marked: hint.map(|hint| hint.disk..=hint.disk),
            target: hint.and_then(|hint| hint.target),
            ..Scene::still(self.game.position(), self.game.puzzle().goal())
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        let verb = if self.hand.is_some() { "drop" } else { "lift" };
        let choose = if self.steering { Action::Confirm } else { Action::Rod(Rod::A) };
        let slipped = matches!(self.note, Some(Note::Judgement(Judgement::Slip { .. })));
        let offers = [
            (true, choose, verb),
            (self.hand.is_some(), Action::Cancel, "put back"),
            (slipped, Action::BeforeSlip, "go back"),
            (!self.game.moves().is_empty(), Action::Undo, "undo"),
            (self.game.can_redo(), Action::Redo, "redo"),
            (true, Action::Hint, "hint"),
        ];
        Offer::those_that_apply(offers)
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Rod(rod) => {
                self.steering = false;
                return self.touch(rod);
            }
            Action::Confirm => {
                self.steering = true;
                return self.touch(self.cursor);
            }
            Action::Release(rod)
                if self.hand.is_some_and(|hand| hand.dragged || hand.from != rod) =>
            {
                return self.touch(rod);
            }
            Action::Left | Action::Right => {
                self.steering = true;
                self.hover(if action == Action::Left {
                    self.cursor.left()
                } else {
                    self.cursor.right()
                });
            }
            Action::Hover(rod) if rod != self.cursor => {
                self.hover(rod);
                self.hand = self.hand.map(|hand| Hand { dragged: true, ..hand });
            }
            Action::Cancel => self.put_back(),
            Action::Undo => return self.undo(1),
            Action::Redo => return self.redo(),
            Action::BeforeSlip => return self.back_to_slip(),
            Action::Hint => return self.hint(),
            _ => {}
        }
        None
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.note = Some(Note::Plain(text.into()));
    }

    pub(super) fn put_back(&mut self) {
        if let Some(hand) = self.hand.take() {
            self.animation.fly(hand.disk, Perch::Above(self.cursor), Perch::On(hand.from));
        }
    }

    fn hover(&mut self, rod: Rod) {
        if let Some(hand) = self.hand {
            self.animation.fly(hand.disk, Perch::Above(self.cursor), Perch::Above(rod));
        }
        self.cursor = rod;
    }

    fn touch(&mut self, rod: Rod) -> Option<Event> {
        let event = match self.hand {
            Some(hand) if hand.from != rod => self.drop_on(hand, rod),
            Some(_) => None,
            None => {
                self.lift(rod);
                return None;
            }
        };
        self.put_back();
        self.cursor = rod;
        event
    }

    fn lift(&mut self, from: Rod) {
        self.cursor = from;
        let Some(disk) = self.game.position().top(from) else {
            self.note = Some(Note::Refusal(IllegalMove::EmptyRod(from)));
            return;
        };
        self.note.take_if(|note| matches!(note, Note::Plain(_) | Note::Refusal(_)));
        self.hand = Some(Hand { disk, from, dragged: false });
        self.animation.fly(disk, Perch::On(from), Perch::Above(from));
    }

    fn drop_on(&mut self, hand: Hand, rod: Rod) -> Option<Event> {
        match self.game.play(hand.from, rod) {
            Ok(step) => {
                self.animation.fly(step.disk, Perch::Above(self.cursor), Perch::On(rod));
                self.moved()
            }
            Err(refusal) => {
                self.note = Some(Note::Refusal(refusal));
                None
            }
        }
    }

    fn redo(&mut self) -> Option<Event> {
        self.put_back();
        let Some(step) = self.game.redo() else {
            self.say("There is nothing to redo.");
            return None;
        };
        self.animation.carry(Some(step));
        self.moved()
    }

    fn moved(&mut self) -> Option<Event> {
        self.hand = None;
        self.note = None;
        let &step = self.game.moves().last()?;
        if self.coach {
            let before = self.game.position().with(step.disk, step.from);
            self.note =
                Some(Note::Judgement(Judgement::of(self.game.puzzle().starting_at(before), step)));
            self.game.mark_assisted();
        }
        Some(Event::Moved)
    }

    fn undo(&mut self, moves: usize) -> Option<Event> {
        self.put_back();
        let Some(last) = (0..moves).filter_map(|_| self.game.undo()).last() else {
            self.say("There is nothing to undo.");
            return None;
        };
        self.animation.carry(Some(last));
        self.note = None;
        Some(Event::Undid)
    }

    fn back_to_slip(&mut self) -> Option<Event> {
        // Even "no slip so far" is help, so only the coach may say it.
        if !self.coach {
            self.say("Only the coach knows where a slip was: press o to turn it on.");
            return None;
        }
        self.game.mark_assisted();
        let Some(moves) = moves_since_slip(&self.game) else {
            self.say("No slip so far: you are on a shortest path.");
            return Some(Event::Hinted);
        };
        let event = self.undo(moves);
        self.say("Back to before the slip.");
        event
    }

    fn hint(&mut self) -> Option<Event> {
        let step = match &self.note {
            Some(Note::Hint(hint)) => hint.step.next(),
            _ => HintStep::SubGoal,
        };
        self.note = Some(Note::Hint(Hint::new(self.game.remaining(), step)?));
        self.game.mark_assisted();
        Some(Event::Hinted)
    }
}
