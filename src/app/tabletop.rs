//! A hand that lifts and drops a game's disks, and a coach who looks on. Play, lessons, drills and
//! retries each have one.

use super::{Animation, BoardAction, KeyHint, Mode, PlayAction, Pointing, Scene};
use crate::coach::{Chain, Hint, HintStep, Judgement, moves_since_slip};
use crate::game::Game;
use crate::puzzle::{Disk, IllegalMove, Rod};

#[derive(Debug)]
pub struct Tabletop {
    pub coach: bool,
    pub note: Option<Note>,
    pub animation: Animation,
    /// A chain has been asked for. The board then keeps room for one, and so moves only once.
    has_reasoned: bool,
    hand: Option<Hand>,
    cursor: Rod,
    /// The cursor is drawn only for those who steer with it.
    steering: bool,
}

/// What there is to say about the last thing done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A remark, and perhaps what to press next.
    Plain(String, Option<KeyHint>),
    Refusal(IllegalMove),
    Hint(Hint),
    Judgement(Judgement),
    /// A slip has been undone, and this is the reason for the move to make instead.
    TakenBack(Chain),
}

#[derive(Clone, Copy, Debug)]
struct Hand {
    disk: Disk,
    from: Rod,
    follows_mouse: bool,
    /// It has been dragged off its rod, so letting go there puts it back.
    dragged: bool,
}

impl Tabletop {
    pub fn new(coach: bool) -> Self {
        let animation = Animation::default();
        Self {
            coach,
            note: None,
            animation,
            has_reasoned: false,
            hand: None,
            cursor: Rod::A,
            steering: false,
        }
    }

    pub fn held(&self) -> Option<Disk> {
        self.hand.map(|hand| hand.disk)
    }

    pub fn needs_room_for_chain(&self) -> bool {
        self.coach || self.has_reasoned
    }

    pub fn scene(&self, game: &Game) -> Scene {
        let hint = match &self.note {
            Some(Note::Hint(hint)) => Some(hint),
            _ => None,
        };
        let is_pointing = self.hand.is_some_and(|hand| hand.follows_mouse);
        let cursor = (self.steering || is_pointing).then_some(self.cursor);
        let would_refuse = |&rod: &Rod| {
            let is_illegal = |hand: Hand| game.position().check(hand.from, rod).is_err();
            self.hand.filter(|hand| hand.from != rod).is_some_and(is_illegal)
        };
        let has_refused = self.animation.flight().and_then(|flight| flight.refused_by);
        Scene {
            animation: self.animation,
            cursor,
            refusing: cursor.filter(would_refuse).or(has_refused),
            marked: hint.map(|hint| hint.disk()..=hint.disk()),
            target: hint.and_then(Hint::target),
            ..Scene::still(game.position(), game.puzzle().goal())
        }
    }

    pub fn has_slipped(&self) -> bool {
        matches!(self.note, Some(Note::Judgement(Judgement::Slip { .. })))
    }

    /// In Practice, Esc puts a disk back before it leaves.
    pub(super) fn practice_mode(&self) -> Mode {
        if self.hand.is_some() { Mode::Holding } else { Mode::Exercising }
    }

    pub(super) fn key_hints(&self, game: &Game) -> Vec<KeyHint> {
        let choose = if self.steering { BoardAction::LiftOrDrop } else { BoardAction::Rod(Rod::A) };
        let hints = [
            Some(KeyHint::new(choose, if self.hand.is_some() { "drop" } else { "lift" })),
            KeyHint::new(BoardAction::PutBack, "put back").when(self.hand.is_some()),
            KeyHint::new(BoardAction::BeforeSlip, "undo slip").when(self.has_slipped()),
            // It stays at the start of a game, or one click too many would land on redo.
            KeyHint::new(BoardAction::Undo, "undo").when(!game.is_untouched()),
            KeyHint::new(BoardAction::Redo, "redo").when(game.can_redo()),
            Some(KeyHint::new(BoardAction::Hint, "hint")),
        ];
        hints.into_iter().flatten().collect()
    }

    pub(super) fn act(&mut self, action: BoardAction, game: &mut Game) {
        match action {
            BoardAction::Rod(rod) => {
                self.steering = false;
                self.touch(rod, game);
            }
            BoardAction::LiftOrDrop => {
                self.steering = true;
                self.touch(self.cursor, game);
            }
            BoardAction::CursorLeft => self.steer(self.cursor.left()),
            BoardAction::CursorRight => self.steer(self.cursor.right()),
            BoardAction::Point(at) => self.follow_mouse(at),
            BoardAction::Drag(at) => {
                self.follow_mouse(at);
                if let Some(hand) = &mut self.hand {
                    hand.dragged |= at.rod != hand.from;
                }
            }
            BoardAction::Release(rod) => {
                if self.hand.is_some_and(|hand| hand.dragged || hand.from != rod) {
                    self.touch(rod, game);
                }
            }
            BoardAction::PutBack => self.put_back(),
            BoardAction::Undo => self.undo(1, game),
            BoardAction::Redo => self.redo(game),
            BoardAction::BeforeSlip => self.back_to_slip(game),
            BoardAction::Hint => self.hint(game),
        }
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.note = Some(Note::Plain(text.into(), None));
    }

    /// Says `text`, and then which key to press for `tip`.
    pub(super) fn suggest(&mut self, text: impl Into<String>, tip: KeyHint) {
        self.note = Some(Note::Plain(text.into(), Some(tip)));
    }

    pub(super) fn put_back(&mut self) {
        if let Some(hand) = self.hand.take() {
            self.animation.land(hand.from);
        }
    }

    fn steer(&mut self, rod: Rod) {
        self.steering = true;
        self.cursor = rod;
        if self.hand.is_some() {
            self.animation.hover(rod);
        }
    }

    fn follow_mouse(&mut self, at: Pointing) {
        if let Some(hand) = &mut self.hand {
            hand.follows_mouse = true;
            self.cursor = at.rod;
            self.animation.follow(at.column);
        }
    }

    fn touch(&mut self, rod: Rod, game: &mut Game) {
        match self.hand {
            None => self.lift(rod, game),
            Some(hand) if hand.from == rod => self.put_back(),
            Some(hand) => self.drop_on(hand, rod, game),
        }
        self.cursor = rod;
    }

    fn lift(&mut self, from: Rod, game: &Game) {
        let Some(disk) = game.position().top(from) else {
            self.note = Some(Note::Refusal(IllegalMove::EmptyRod(from)));
            return;
        };
        self.note.take_if(|note| matches!(note, Note::Plain(..) | Note::Refusal(_)));
        self.hand = Some(Hand { disk, from, follows_mouse: false, dragged: false });
        self.animation.lift(disk, from);
    }

    fn drop_on(&mut self, hand: Hand, rod: Rod, game: &mut Game) {
        match game.play(hand.from, rod) {
            Ok(_) => {
                self.animation.land(rod);
                self.judge(game);
            }
            Err(refusal) => {
                self.note = Some(Note::Refusal(refusal));
                self.hand = None;
                self.animation.refuse(rod, hand.from);
            }
        }
    }

    fn redo(&mut self, game: &mut Game) {
        self.put_back();
        match game.redo() {
            Some(step) => {
                self.animation.carry(Some(step));
                self.judge(game);
            }
            None => self.say("There is nothing to redo."),
        }
    }

    /// Empties the hand after a move, and lets the coach speak.
    fn judge(&mut self, game: &mut Game) {
        self.hand = None;
        self.note = None;
        if let Some(&step) = game.moves().last().filter(|_| self.coach) {
            let before = game.puzzle().starting_at(game.position().with(step.disk, step.from));
            self.note = Some(Note::Judgement(Judgement::of(before, step)));
            game.mark_assisted();
        }
    }

    fn undo(&mut self, moves: usize, game: &mut Game) {
        self.put_back();
        match (0..moves).filter_map(|_| game.undo()).last() {
            Some(last) => {
                self.animation.carry(Some(last));
                self.note = None;
            }
            None => self.say("There is nothing to undo."),
        }
    }

    fn back_to_slip(&mut self, game: &mut Game) {
        // Even "no slip so far" is help, so only the coach may say it.
        if !self.coach {
            let tip = KeyHint::new(PlayAction::Coach, "to turn it on");
            return self.suggest("Only the coach knows where a slip was.", tip);
        }
        game.mark_assisted();
        match moves_since_slip(game) {
            Some(moves) => {
                self.undo(moves, game);
                self.note = Chain::of(game.remaining()).map(Note::TakenBack);
            }
            None => self.say("There is no slip to go back to."),
        }
    }

    fn hint(&mut self, game: &mut Game) {
        let step = match &self.note {
            Some(Note::Hint(hint)) => hint.step.next(),
            _ => HintStep::FirstLink,
        };
        if let Some(hint) = Hint::new(game.remaining(), step) {
            self.has_reasoned |= step == HintStep::WholeChain;
            self.note = Some(Note::Hint(hint));
            game.mark_assisted();
        }
    }
}
