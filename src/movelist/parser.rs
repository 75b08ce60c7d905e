//! Finds the moves in one line.
//!
//! A move is two rods, either linked (`from A to C`, `A -> C`) or just side by side (`AC`,
//! `(1, 3)`), with perhaps a disk and a step number near them. A line with none is passed over,
//! unless it looks as if it was meant to hold one.

use super::clause::{Clause, Content, End, Extra, Snag};
use super::clues::{Clues, Title};
use super::tokens::{Token, Word};
use crate::puzzle::{DiskCount, Rod};

/// What the last word says about the next value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cue {
    From,
    To,
    Disk,
    Ignore,
}

/// The move being put together. It is handed on only when the next begins or the line ends, since
/// its disk may still follow.
#[derive(Clone, Copy, Debug, Default)]
struct Draft {
    from: Option<End>,
    to: Option<End>,
    disk: Option<u64>,
    extra: Option<Extra>,
    bare: bool,
    /// Prose has followed it, so a disk named now is not its disk.
    sealed: bool,
}

/// Numbers that have no role yet.
#[derive(Default)]
struct Group {
    numbers: [u64; 4],
    count: usize,
    /// The punctuation since the last number, and the kind that joins the numbers of one move.
    gap: u8,
    joint: Option<u8>,
}

struct Parser<F> {
    emit: F,
    disks: DiskCount,
    draft: Draft,
    cue: Option<Cue>,
    group: Group,
    /// A named rod that has no role yet.
    loose: Option<End>,
    after_unknown_word: bool,
    /// Some `from`, `to` or arrow has given a rod its role.
    linked: bool,
    found: usize,
    clues: Clues,
    snag: Option<Snag>,
}

/// Hands each move in `tokens` to `emit`.
pub fn parse(
    mut tokens: impl Iterator<Item = Token>,
    disks: DiskCount,
    emit: impl FnMut(Clause),
) -> Result<Content, Snag> {
    let mut parser = Parser {
        emit,
        disks,
        draft: Draft::default(),
        cue: None,
        group: Group::default(),
        loose: None,
        after_unknown_word: false,
        linked: false,
        found: 0,
        clues: Clues::default(),
        snag: None,
    };
    let mut next = tokens.next();
    while let Some(token) = next {
        next = tokens.next();
        parser.token(token, next.unwrap_or(Token::Mark(b'\n')));
        parser.after_unknown_word =
            matches!(token, Token::Word(Word::Other | Word::Source | Word::Target | Word::Via));
    }
    parser.finish()
}

impl Draft {
    fn is_begun(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    fn is_complete(&self) -> bool {
        self.from.is_some() && self.to.is_some()
    }

    fn awaits_target(&self) -> bool {
        self.from.is_some() && self.to.is_none()
    }
}

impl<F: FnMut(Clause)> Parser<F> {
    fn token(&mut self, token: Token, next: Token) {
        let is_key = matches!(next, Token::Mark(b':' | b'='));
        let wants_rod = matches!(self.cue, Some(Cue::From | Cue::To));
        match (token, next) {
            (Token::Word(Word::Source), _) if is_key => self.cue = Some(Cue::From),
            (Token::Word(Word::Target | Word::To), _) if is_key => self.cue = Some(Cue::To),
            (Token::Word(word), _) => self.word(word, next),
            (Token::Number(number), _) => self.number(number, next),
            (Token::Mark(mark), _) => self.mark(mark),
            (Token::Arrow, _) => self.link(true),
            (Token::BackArrow, _) => {
                if let Some(to) = self.take_last_value() {
                    self.begin();
                    (self.draft.to, self.cue, self.linked) = (Some(to), Some(Cue::From), true);
                }
            }
            (Token::Ordinal(number), Token::Word(Word::Disk)) => self.set_disk(number),
            (Token::Ordinal(number), _) if wants_rod || next == Token::Word(Word::RodNoun) => {
                let rod = Rod::ALL.get((number as usize).wrapping_sub(1));
                self.named(rod.map_or(End::Unknown, |&rod| End::Rod(rod)));
            }
            (Token::Ordinal(_), _) => self.word(Word::Other, next),
            (Token::Rod(_), Token::Mark(b':' | b'=' | b'[')) if !wants_rod => {
                self.clues.is_state = true
            }
            (Token::Letter, _) if is_key && !wants_rod => self.clues.aside(Word::Other, true),
            // The article.
            (Token::Rod(Rod::A), Token::Word(Word::Disk))
                if self.cue.is_none() && self.loose.is_none() => {}
            (Token::Rod(rod), _) => self.named(End::Rod(rod)),
            (Token::Letter, _) => self.named(End::Unknown),
        }
    }

    fn word(&mut self, word: Word, next: Token) {
        let wants_rod =
            self.cue == Some(Cue::From) || self.cue == Some(Cue::To) && self.draft.awaits_target();
        match word {
            Word::From => {
                // A letter among other words, as in `a small disk`, was a word too.
                self.loose.take_if(|_| self.clues.prose > 0);
                self.cue = Some(Cue::From);
            }
            Word::To => self.link(false),
            Word::Onto if self.draft.awaits_target() => self.cue = Some(Cue::To),
            Word::Filler | Word::Of => {}
            Word::Disk => self.cue = Some(Cue::Disk),
            Word::Step => self.cue = Some(Cue::Ignore),
            Word::RodNoun => {
                self.clues.about_moving = true;
                self.cue.take_if(|cue| *cue == Cue::Disk);
                // `the tower from A to C`.
                if next == Token::Word(Word::From) && self.cue.is_none() {
                    self.clues.title = Title::Yes;
                }
            }
            Word::Verb => {
                self.clues.verb();
                self.cue.take_if(|cue| *cue != Cue::Ignore);
            }
            // Any word can stand for `rod`, as in `from spindle A`.
            _ if wants_rod
                && matches!(
                    next,
                    Token::Rod(_) | Token::Number(_) | Token::Word(Word::RodNoun)
                ) => {}
            _ if wants_rod => self.cued(End::Unknown),
            Word::Via => self.cue = Some(Cue::Ignore),
            _ => {
                (self.cue, self.group.count) = (None, 0);
                self.draft.sealed = self.draft.is_complete();
                self.clues.aside(word, self.draft.sealed);
            }
        }
    }

    fn mark(&mut self, mark: u8) {
        if self.group.gap != b'(' {
            self.group.gap = if b"()[]{}".contains(&mark) { b'(' } else { mark };
        }
        // Whatever a prompt says, such as `from 1 to 10`, is no move.
        let is_open = !self.draft.is_begun() || self.clues.is_prompt && self.found == 0;
        match mark {
            b'#' if self.cue.is_none() => self.cue = Some(Cue::Ignore),
            b':' | b'=' | b'?' if is_open && self.cue != Some(Cue::Disk) => {
                if std::mem::take(&mut self.clues.prose) > 0 || self.clues.about_moving {
                    (self.loose, self.group.count) = (None, 0);
                }
                self.clues.end_label(mark);
                if std::mem::take(&mut self.clues.is_prompt) {
                    (self.draft, self.linked) = (Draft::default(), false);
                }
            }
            _ => {}
        }
    }

    fn number(&mut self, number: u64, next: Token) {
        match (self.cue, next) {
            // `3 of 7`, `3/7`.
            (None | Some(Cue::Ignore), Token::Mark(b'/') | Token::Word(Word::Of)) => {
                self.cue = Some(Cue::Ignore)
            }
            (Some(_), _) => self.cued(End::Number(number)),
            (None, Token::Word(Word::Disk)) if number == 1 => {}
            (None, Token::Word(Word::Disks)) => {
                self.clues.title = Title::Yes;
                self.clues.sub_tower = number != u64::from(self.disks.get());
            }
            (None, _) => self.gather(number, next),
        }
    }

    /// The numbers of one move are joined alike. Any other punctuation parts moves.
    fn gather(&mut self, number: u64, next: Token) {
        let gap = std::mem::take(&mut self.group.gap);
        if self.group.count > 0 && (gap == b'(' || *self.group.joint.get_or_insert(gap) != gap) {
            self.close_group();
        }
        let is_alone = self.group.count == 0;
        match next {
            // A step number, set off as in `1.` or `[1]`.
            Token::Mark(b'.' | b')' | b']')
                if is_alone && self.loose.is_none() && !self.draft.bare => {}
            Token::Mark(b':') if is_alone => {
                if self.draft.is_complete() {
                    self.close();
                }
                self.draft.extra = Some(Extra { number, labels: true });
            }
            _ => {
                self.group.numbers[self.group.count.min(3)] = number;
                self.group.count += 1;
            }
        }
    }

    /// Two to four numbers are a move: step, disk, source and target, counted from the right.
    fn close_group(&mut self) {
        let (count, numbers) = (std::mem::take(&mut self.group.count), self.group.numbers);
        match count {
            _ if self.clues.is_state || self.clues.prose > 0 => {}
            _ if matches!(self.draft.to, Some(End::Rod(_))) => {}
            1 if !self.draft.bare => {}
            2..=4 if !self.linked => {
                self.group.count = count - 2;
                self.begin();
                let [from, to] = [2, 1].map(|back| Some(End::Number(numbers[count - back])));
                self.draft = Draft { from, to, bare: true, ..self.draft };
                if count == 4 {
                    self.draft.extra = Some(Extra { number: numbers[0], labels: true });
                }
            }
            _ => self.snag = Some(Snag::Ungrouped),
        }
    }

    /// A rod by name. Two side by side are a move.
    fn named(&mut self, value: End) {
        self.cue.take_if(|cue| *cue == Cue::Disk);
        if self.cue.is_some() {
            self.cued(value);
        } else if let Some(from) = self.loose.replace(value) {
            self.begin();
            (self.draft.from, self.draft.to, self.loose) = (Some(from), Some(value), None);
        }
    }

    /// `to` or an arrow: the value just before it is a source.
    fn link(&mut self, is_arrow: bool) {
        self.cue = Some(Cue::To);
        if self.draft.awaits_target() {
            return;
        }
        match self
            .take_last_value()
            .or((is_arrow && self.after_unknown_word).then_some(End::Unknown))
        {
            Some(from) => {
                self.begin();
                (self.draft.from, self.linked) = (Some(from), true);
            }
            None if is_arrow => self.cue = None,
            None => {}
        }
    }

    fn cued(&mut self, value: End) {
        match (self.cue.take(), value) {
            (Some(Cue::From), _) => {
                if self.draft.from.is_some() || self.draft.to.is_none() {
                    self.begin();
                }
                (self.draft.from, self.linked) = (Some(value), true);
            }
            (Some(Cue::To), _) => {
                if self.draft.to.is_some() {
                    self.begin();
                }
                (self.draft.to, self.linked) = (Some(value), true);
            }
            (Some(Cue::Disk), End::Number(number)) => self.set_disk(number),
            _ => {}
        }
    }

    fn set_disk(&mut self, number: u64) {
        if self.draft.is_complete() && (self.draft.disk.is_some() || self.draft.sealed) {
            self.close();
        }
        (self.draft.disk, self.draft.extra, self.group.count) = (Some(number), None, 0);
    }

    fn take_last_value(&mut self) -> Option<End> {
        self.loose.take().or_else(|| {
            self.group.count = self.group.count.checked_sub(1)?;
            Some(End::Number(self.group.numbers[self.group.count.min(3)]))
        })
    }

    /// Starts a move, with the numbers just before it as its disk or step.
    fn begin(&mut self) {
        if self.draft.is_begun() {
            self.close();
        }
        let count = std::mem::take(&mut self.group.count);
        let last = self.group.numbers[count.saturating_sub(1).min(3)];
        match count {
            _ if self.draft.disk.is_some() => self.draft.extra = None,
            0 => {}
            1 if self.draft.extra.is_none() => {
                self.draft.extra = Some(Extra { number: last, labels: false })
            }
            1 | 2 => (self.draft.disk, self.draft.extra) = (Some(last), None),
            _ => self.snag = Some(Snag::Ungrouped),
        }
    }

    fn close(&mut self) {
        let Draft { from, to, disk, extra, bare, .. } = std::mem::take(&mut self.draft);
        let could_be_rod = |end| matches!(end, Some(End::Rod(_) | End::Number(..=3)));
        match (from, to) {
            // `Result => 7`, `7 moves to finish`.
            (Some(End::Unknown), Some(End::Number(4..)))
            | (Some(End::Number(4..)), Some(End::Unknown)) => {}
            (Some(from), Some(to)) => {
                self.found += 1;
                (self.emit)(Clause { from, to, disk, extra, bare });
            }
            _ if could_be_rod(from) || could_be_rod(to) => self.snag = Some(Snag::Incomplete),
            _ if disk.is_some() && self.found == 0 && self.clues.about_moving => {
                self.snag = Some(Snag::Incomplete)
            }
            _ => {}
        }
    }

    fn finish(mut self) -> Result<Content, Snag> {
        let is_blank = self.found == 0 && !self.draft.is_begun() && self.draft.disk.is_none();
        match (self.group.count, self.group.numbers) {
            (0, _) => {}
            (1, [number, ..]) if is_blank && !matches!(self.loose, Some(End::Rod(_))) => {
                return Ok(match number {
                    _ if !self.clues.has_no_words() => Content::Prose,
                    ..=3 => Content::Fragment,
                    _ => Content::Figure,
                });
            }
            (1, [number, ..]) if self.draft.to.is_some() && !self.draft.bare => {
                if self.draft.disk.is_none() && !self.draft.sealed && !self.clues.is_state {
                    self.draft.extra.get_or_insert(Extra { number, labels: false });
                }
            }
            // A pair after one misspelt word.
            (2, [..=3, ..=3, ..])
                if is_blank && self.clues.prose == 1 && self.clues.title == Title::No =>
            {
                return Err(Snag::Incomplete);
            }
            _ => self.close_group(),
        }
        if let Some(judgement) = self.judge_lone_mention() {
            return judgement;
        }
        let is_garbled = !self.linked && self.clues.prose > 0 && self.draft.is_complete();
        let is_stray = self.loose.is_some_and(|rod| rod != End::Unknown || !self.linked)
            && !self.clues.is_state;
        self.close();
        match self.snag {
            Some(snag) => Err(snag),
            None if is_garbled || is_stray => Err(Snag::Incomplete),
            None if self.found > 0 => Ok(Content::Moves),
            None => Ok(Content::Prose),
        }
    }

    /// With no disk named and no second move, the line may be something else that mentions rods.
    fn judge_lone_mention(&self) -> Option<Result<Content, Snag>> {
        let (Draft { from, to, disk, .. }, clues) = (self.draft, &self.clues);
        if self.found > 0 || disk.is_some() {
            return None;
        }
        let is_rod_list = [from, to, self.loose] == Rod::ALL.map(|rod| Some(End::Rod(rod)));
        let is_prose = match self.loose {
            Some(End::Rod(_)) if !self.draft.is_complete() => clues.prose > 0,
            Some(End::Unknown) => !self.draft.is_complete(),
            _ => clues.prose > 2,
        };
        Some(match clues.title {
            _ if !self.linked && (clues.is_state || is_rod_list || is_prose) => Ok(Content::Prose),
            _ if clues.sub_tower && self.draft.is_complete() => Err(Snag::SeveralDisks),
            Title::Perhaps if self.draft.is_complete() => Err(Snag::MoveOrTitle),
            Title::Yes | Title::Perhaps => Ok(Content::Prose),
            Title::No => return None,
        })
    }
}
