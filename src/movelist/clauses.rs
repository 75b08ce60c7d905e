//! Finds the moves in one line.
//!
//! A move is two rods, either linked (`from A to C`, `A -> C`) or just side by side (`AC`,
//! `(1, 3)`), with perhaps a disk and a step number near them. A line with none is passed over,
//! unless it looks as if it was meant to hold one.

use super::tokens::{Token, Word};
use crate::puzzle::{DiskCount, Rod};

/// What stands where a rod should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Rod(Rod),
    Number(u64),
    Unknown,
}

/// A number beside a move that does not say what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extra {
    pub number: u64,
    /// It is set off by a colon, as step numbers are.
    pub labels: bool,
}

/// One move as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    pub from: End,
    pub to: End,
    pub disk: Option<u64>,
    pub extra: Option<Extra>,
    /// It is nothing but numbers.
    pub bare: bool,
}

/// Why a line cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    Incomplete,
    Ungrouped,
    SeveralDisks,
    MoveOrTitle,
}

/// What a line held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Moves,
    /// One number: a count, or half of a pair.
    Number(u64),
    Prose,
}

/// What the last word says about the next value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cue {
    From,
    To,
    Disk,
    Ignore,
}

#[derive(Clone, Copy, Debug, Default)]
struct Draft {
    from: Option<End>,
    to: Option<End>,
    disk: Option<u64>,
    extra: Option<Extra>,
    bare: bool,
}

/// Whether the line reads as a title that merely mentions a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Title {
    #[default]
    No,
    Yes,
    /// A title, a colon, and then something that could be the first move.
    Perhaps,
}

#[derive(Default)]
struct Parser {
    draft: Draft,
    cue: Option<Cue>,
    /// Numbers and a rod that have no role yet.
    numbers: [u64; 4],
    count: usize,
    loose: Option<End>,
    /// The punctuation since the last number, and the kind that joins the numbers of one move.
    gap: u8,
    joint: Option<u8>,
    /// Unknown words since the last label or prompt.
    prose: usize,
    /// The last token was an unknown word.
    after_prose: bool,
    /// The draft is complete and prose has followed, so a disk named now is not its disk.
    sealed: bool,
    found: usize,
    linked: bool,
    about_moving: bool,
    is_state: bool,
    is_prompt: bool,
    title: Title,
    snag: Option<Snag>,
}

/// Hands each move in `tokens` to `emit`.
pub fn parse(
    tokens: impl Iterator<Item = Token>,
    disks: DiskCount,
    emit: &mut impl FnMut(Clause),
) -> Result<Content, Snag> {
    let (mut parser, mut tokens) = (Parser::default(), tokens);
    let mut next = tokens.next();
    while let Some(token) = next {
        next = tokens.next();
        parser.token(token, next, disks, emit);
        parser.after_prose =
            matches!(token, Token::Word(Word::Other | Word::Source | Word::Target | Word::Via));
    }
    parser.finish(emit)
}

impl Parser {
    #[inline(always)]
    fn token(
        &mut self,
        token: Token,
        next: Option<Token>,
        disks: DiskCount,
        emit: &mut impl FnMut(Clause),
    ) {
        let next_word = match next {
            Some(Token::Word(word)) => Some(word),
            _ => None,
        };
        let is_key = matches!(next, Some(Token::Mark(b':' | b'=')));
        let wants_rod = matches!(self.cue, Some(Cue::From | Cue::To));
        match token {
            Token::Number(number) if self.cue.is_some() => self.cued(End::Number(number), emit),
            Token::Number(count) if next_word == Some(Word::Disks) => match count {
                1 if disks.get() > 1 => {}
                _ if count == u64::from(disks.get()) => self.title = Title::Yes,
                _ => (self.title, self.snag) = (Title::Yes, Some(Snag::SeveralDisks)),
            },
            Token::Number(1) if next_word == Some(Word::Disk) => {}
            Token::Number(number) => self.number(number, next, emit),
            Token::Ordinal(number) if next_word == Some(Word::Disk) => self.set_disk(number, emit),
            Token::Ordinal(number) if wants_rod || next_word == Some(Word::RodNoun) => {
                let rod = Rod::ALL.get((number as usize).wrapping_sub(1));
                self.named(rod.map_or(End::Unknown, |&rod| End::Rod(rod)), emit);
            }
            Token::Rod(_) if !wants_rod && (is_key || next == Some(Token::Mark(b'['))) => {
                self.is_state = true
            }
            Token::Letter if !wants_rod && is_key => self.cue = Some(Cue::Ignore),
            // The article, or the likes of `I` and `it's`.
            Token::Rod(Rod::A) | Token::Letter
                if self.cue.is_none()
                    && self.loose.is_none()
                    && matches!(
                        next_word,
                        Some(Word::Disk | Word::Other | Word::Filler | Word::Title)
                    ) => {}
            Token::Rod(rod) => self.named(End::Rod(rod), emit),
            Token::Letter => self.named(End::Unknown, emit),
            Token::Arrow => self.link(true, emit),
            Token::BackArrow => {
                if let Some(to) = self.take_last_value() {
                    self.begin(emit);
                    (self.draft.to, self.cue, self.linked) = (Some(to), Some(Cue::From), true);
                }
            }
            Token::Mark(mark) => self.mark(mark),
            Token::Word(Word::Source) if is_key => self.word(Word::From, next_word, emit),
            Token::Word(Word::Target) if is_key => self.cue = Some(Cue::To),
            Token::Word(Word::To) if is_key => self.cue = Some(Cue::To),
            Token::Word(word) => self.word(word, next_word, emit),
            Token::Ordinal(_) => self.word(Word::Other, next_word, emit),
        }
    }

    fn word(&mut self, word: Word, next: Option<Word>, emit: &mut impl FnMut(Clause)) {
        let awaits_target = self.draft.from.is_some() && self.draft.to.is_none();
        match word {
            Word::From => self.cue = Some(Cue::From),
            Word::To => self.link(false, emit),
            Word::Onto if awaits_target => self.cue = Some(Cue::To),
            Word::Filler => {}
            Word::RodNoun => {
                self.about_moving = true;
                self.cue.take_if(|cue| *cue == Cue::Disk);
                if next == Some(Word::From) && self.cue.is_none() {
                    self.title = Title::Yes;
                }
            }
            Word::Verb => {
                self.about_moving = true;
                self.cue.take_if(|cue| *cue != Cue::Ignore);
                if self.title == Title::Perhaps {
                    self.title = Title::No;
                }
            }
            Word::Disk => self.cue = Some(Cue::Disk),
            Word::Step => self.cue = Some(Cue::Ignore),
            _ if self.cue == Some(Cue::From) || self.cue == Some(Cue::To) && awaits_target => {
                self.cued(End::Unknown, emit);
            }
            Word::Via => self.cue = Some(Cue::Ignore),
            _ => {
                (self.cue, self.count, self.prose) = (None, 0, self.prose + 1);
                self.sealed = self.is_complete();
                self.is_state |= word == Word::State;
                self.is_prompt |= word == Word::Prompt;
                if matches!(word, Word::Title | Word::Disks) && !self.sealed {
                    self.title = Title::Yes;
                }
            }
        }
    }

    fn mark(&mut self, mark: u8) {
        let is_bracket = b"()[]{}".contains(&mark);
        if is_bracket || self.gap != b'(' {
            self.gap = if is_bracket { b'(' } else { mark };
        }
        let is_blank = self.draft.from.is_none() && self.draft.to.is_none();
        match mark {
            b'#' if self.cue.is_none() => self.cue = Some(Cue::Ignore),
            // A label or a prompt has ended, and what follows stands on its own.
            b':' | b'=' | b'?' if is_blank && self.cue != Some(Cue::Disk) => {
                self.prose = 0;
                if self.title == Title::Yes {
                    self.title =
                        if self.is_prompt || mark == b'?' { Title::No } else { Title::Perhaps };
                }
            }
            _ => {}
        }
    }

    /// `to` or an arrow: the value just before it is a source.
    fn link(&mut self, is_arrow: bool, emit: &mut impl FnMut(Clause)) {
        self.cue = Some(Cue::To);
        if self.draft.from.is_some() && self.draft.to.is_none() {
            return;
        }
        match self.take_last_value().or((is_arrow && self.after_prose).then_some(End::Unknown)) {
            Some(from) => {
                self.begin(emit);
                (self.draft.from, self.linked) = (Some(from), true);
            }
            None if is_arrow => self.cue = None,
            None => {}
        }
    }

    fn cued(&mut self, value: End, emit: &mut impl FnMut(Clause)) {
        match (self.cue.take(), value) {
            (Some(Cue::From), _) => {
                if self.draft.from.is_some() || self.draft.to.is_none() {
                    self.begin(emit);
                }
                (self.draft.from, self.linked) = (Some(value), true);
            }
            (Some(Cue::To), _) => {
                if self.draft.to.is_some() {
                    self.begin(emit);
                }
                (self.draft.to, self.linked) = (Some(value), true);
            }
            (Some(Cue::Disk), End::Number(number)) => self.set_disk(number, emit),
            _ => {}
        }
    }

    fn set_disk(&mut self, number: u64, emit: &mut impl FnMut(Clause)) {
        if self.is_complete() && (self.draft.disk.is_some() || self.sealed) {
            self.close(emit);
        }
        (self.draft.disk, self.draft.extra, self.count) = (Some(number), None, 0);
    }

    /// A rod by name. Two side by side are a move.
    fn named(&mut self, value: End, emit: &mut impl FnMut(Clause)) {
        self.cue.take_if(|cue| *cue == Cue::Disk);
        if self.cue.is_some() {
            return self.cued(value, emit);
        }
        match self.loose.take() {
            None => self.loose = Some(value),
            Some(from) => {
                self.begin(emit);
                (self.draft.from, self.draft.to) = (Some(from), Some(value));
            }
        }
    }

    /// A number with no cue. Those of one move are joined alike; other punctuation parts moves.
    fn number(&mut self, number: u64, next: Option<Token>, emit: &mut impl FnMut(Clause)) {
        let gap = std::mem::take(&mut self.gap);
        if self.count > 0 && (gap == b'(' || *self.joint.get_or_insert(gap) != gap) {
            self.close_group(emit);
        }
        match next {
            // A step number, set off as in `1.` or `[1]`.
            Some(Token::Mark(b'.' | b')' | b']'))
                if self.count == 0 && self.loose.is_none() && !self.draft.bare => {}
            Some(Token::Mark(b':')) if self.count == 0 => {
                if self.is_complete() {
                    self.close(emit);
                }
                self.draft.extra = Some(Extra { number, labels: true });
            }
            _ => {
                self.numbers[self.count.min(3)] = number;
                self.count += 1;
            }
        }
    }

    fn close_group(&mut self, emit: &mut impl FnMut(Clause)) {
        let (count, numbers) = (std::mem::take(&mut self.count), self.numbers);
        if self.is_state || self.prose > 0 || matches!(self.draft.to, Some(End::Rod(_))) {
            return;
        }
        match count {
            1 if !self.draft.bare => {}
            2..=4 if !self.linked => {
                self.count = count - 2;
                self.begin(emit);
                let [from, to] = [2, 1].map(|back| Some(End::Number(numbers[count - back])));
                self.draft = Draft { from, to, bare: true, ..self.draft };
                if count == 4 {
                    self.draft.extra = Some(Extra { number: numbers[0], labels: true });
                }
            }
            _ => self.snag = Some(Snag::Ungrouped),
        }
    }

    fn take_last_value(&mut self) -> Option<End> {
        self.loose.take().or_else(|| {
            self.count = self.count.checked_sub(1)?;
            Some(End::Number(self.numbers[self.count.min(3)]))
        })
    }

    /// Starts a move, with the numbers just before it as its disk or step.
    fn begin(&mut self, emit: &mut impl FnMut(Clause)) {
        if self.draft.from.is_some() || self.draft.to.is_some() {
            self.close(emit);
        }
        let last = self.numbers[self.count.saturating_sub(1).min(3)];
        match std::mem::take(&mut self.count) {
            _ if self.draft.disk.is_some() => self.draft.extra = None,
            0 => {}
            1 if self.draft.extra.is_none() => {
                self.draft.extra = Some(Extra { number: last, labels: false })
            }
            1 | 2 => (self.draft.disk, self.draft.extra) = (Some(last), None),
            _ => self.snag = Some(Snag::Ungrouped),
        }
    }

    fn is_complete(&self) -> bool {
        self.draft.from.is_some() && self.draft.to.is_some()
    }

    fn close(&mut self, emit: &mut impl FnMut(Clause)) {
        let Draft { from, to, disk, extra, bare } = std::mem::take(&mut self.draft);
        self.sealed = false;
        match (from, to) {
            // `Result => 7`, `3 ways to win`.
            (Some(End::Unknown), Some(End::Number(4..)))
            | (Some(End::Number(4..)), Some(End::Unknown)) => {}
            (Some(from), Some(to)) => {
                self.found += 1;
                emit(Clause { from, to, disk, extra, bare });
            }
            (Some(End::Rod(_)), _) | (_, Some(End::Rod(_))) => self.snag = Some(Snag::Incomplete),
            (Some(End::Number(..=3)), _) | (_, Some(End::Number(..=3))) => {
                self.snag = Some(Snag::Incomplete)
            }
            _ if disk.is_some() && self.found == 0 && self.about_moving => {
                self.snag = Some(Snag::Incomplete)
            }
            _ => {}
        }
    }

    fn finish(mut self, emit: &mut impl FnMut(Clause)) -> Result<Content, Snag> {
        let is_blank = self.found == 0 && self.draft.from.is_none() && self.draft.to.is_none();
        match (self.count, self.draft.to) {
            (0, _) => {}
            (1, _) if is_blank && self.loose.is_none() && self.draft.disk.is_none() => {
                let is_alone = self.prose == 0 && !self.about_moving && self.title == Title::No;
                return Ok(if is_alone {
                    Content::Number(self.numbers[0])
                } else {
                    Content::Prose
                });
            }
            (1, Some(_)) if !self.draft.bare => {
                let number = self.numbers[0];
                let is_unnumbered = self.draft.disk.is_none() && self.draft.extra.is_none();
                if is_unnumbered && !self.sealed && !self.is_state {
                    self.draft.extra = Some(Extra { number, labels: false });
                }
            }
            (2, None)
                if self.prose == 1
                    && self.title == Title::No
                    && self.numbers[..2].iter().all(|&rod| rod <= 3) =>
            {
                return Err(Snag::Incomplete);
            }
            _ => self.close_group(emit),
        }

        // Until a second move turns up, the line may be something else that mentions rods.
        if self.found == 0 && self.draft.disk.is_none() {
            let is_rod_list = self.loose == Some(End::Rod(Rod::C))
                && (self.draft.from, self.draft.to)
                    == (Some(End::Rod(Rod::A)), Some(End::Rod(Rod::B)));
            let is_prose = match self.loose {
                Some(End::Rod(_)) if !self.is_complete() => {
                    self.prose > 0
                        || self.about_moving && self.draft.extra.is_none() && self.count == 0
                }
                Some(End::Unknown) => !self.is_complete() && self.count == 0,
                _ => self.prose > 2,
            };
            match self.title {
                _ if !self.linked && (self.is_state || is_rod_list || is_prose) => {
                    return Ok(Content::Prose);
                }
                _ if self.snag == Some(Snag::SeveralDisks) && self.is_complete() => {
                    return Err(Snag::SeveralDisks);
                }
                Title::Perhaps if self.is_complete() => return Err(Snag::MoveOrTitle),
                Title::Yes | Title::Perhaps => return Ok(Content::Prose),
                Title::No => {}
            }
        }
        let is_garbled = !self.linked && self.prose > 0 && self.is_complete();
        let is_stray =
            self.loose.is_some_and(|rod| rod != End::Unknown || !self.linked) && !self.is_state;
        self.close(emit);
        match self.snag {
            Some(snag) if snag != Snag::SeveralDisks => Err(snag),
            _ if is_garbled || is_stray => Err(Snag::Incomplete),
            _ if self.found > 0 => Ok(Content::Moves),
            _ => Ok(Content::Prose),
        }
    }
}
