//! A line as numbers, rods, punctuation and the few words that matter.

use super::RodNames;
use crate::puzzle::Rod;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(u64),
    /// `first`, `2nd`.
    Ordinal(u64),
    Rod(Rod),
    /// A lone letter that is no rod's name, but would do as one.
    Letter,
    Arrow,
    BackArrow,
    Mark(u8),
    Word(Word),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    From,
    To,
    /// `on`, `onto`: like `to`, but only after a `from`.
    Onto,
    /// `source`, `target`: like `from` and `to`, but only as keys and column headings.
    Source,
    Target,
    Via,
    Disk,
    Disks,
    Step,
    Verb,
    /// `rod`, `peg`, `tower`.
    RodNoun,
    /// `rods`, `state`: what follows is a position, not a move.
    State,
    /// `hanoi`, `goal`: the line speaks of the whole puzzle.
    Title,
    /// `enter`: a prompt, whose line the first move may share.
    Prompt,
    Of,
    Filler,
    Other,
}

pub struct Tokens<'a> {
    rest: &'a [u8],
    /// When given, these replace the usual names.
    names: Option<&'a RodNames>,
    /// The second half of a pair such as `AC`.
    queued: Option<Token>,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a [u8], names: Option<&'a RodNames>) -> Self {
        Self { rest: line, names, queued: None }
    }

    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().position(|&byte| !keep(byte)).unwrap_or(self.rest.len());
        self.take(length)
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// The longest of the given names that stands here. Those made of digits stay numbers, since
    /// only their place in the line can tell them from disks.
    fn given_name(&mut self) -> Option<Token> {
        let names = self.names?;
        let stands_here = |rod: &Rod| {
            let name = names.of(*rod).as_bytes();
            self.rest.split_at_checked(name.len()).is_some_and(|(head, after)| {
                head.eq_ignore_ascii_case(name)
                    && !after.first().is_some_and(u8::is_ascii_alphanumeric)
                    && !after.starts_with(b"\":")
                    && !name.iter().all(u8::is_ascii_digit)
            })
        };
        let rod =
            Rod::ALL.into_iter().filter(stands_here).max_by_key(|&rod| names.of(rod).len())?;
        self.take(names.of(rod).len());
        Some(Token::Rod(rod))
    }

    fn number(&mut self) -> Token {
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        let add =
            |sum: u64, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
        let number = digits.iter().fold(0, add);
        match self.rest {
            // Spreadsheets write 3 as 3.0. Other fractions, and dates, are prose.
            [b'.', b'0', after @ ..] if !after.first().is_some_and(u8::is_ascii_digit) => {
                self.rest = after
            }
            [joint @ (b'.' | b'/' | b'-'), b'0'..=b'9', ..]
                if *joint == b'.' || digits.len() == 4 || self.is_date() =>
            {
                self.take_while(|byte| byte.is_ascii_digit() || b"./-".contains(&byte));
                return Token::Word(Word::Other);
            }
            [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..] => {
                self.take(2);
                return Token::Ordinal(number);
            }
            _ => {}
        }
        Token::Number(number)
    }

    /// Whether what is left reads like the `/12/2026` of a date.
    fn is_date(&self) -> bool {
        let mut parts = self.rest[1..].split(|&byte| byte == self.rest[0]);
        let is_year = |part: &[u8]| part.len() >= 4 && part[..4].iter().all(u8::is_ascii_digit);
        parts.next().is_some_and(|month| month.len() <= 2) && parts.next().is_some_and(is_year)
    }

    fn word(&mut self) -> Token {
        let word = self.take_while(|byte| byte.is_ascii_alphabetic());
        if let [letter] = *word {
            return self.letter(letter);
        }
        let mut lower = [0; 12];
        let Some(lower) = lower.get_mut(..word.len()) else { return Token::Word(Word::Other) };
        lower.iter_mut().zip(word).for_each(|(low, byte)| *low = byte | 0x20);
        match (meaning(lower), word) {
            (Token::Rod(_), _) if self.names.is_some() => Token::Word(Word::Other),
            (Token::Word(Word::Other), &[first, second]) => {
                let pair = [first, second].map(|letter| self.letter(letter));
                let rods = pair.iter().filter(|token| **token != Token::Letter).count();
                // `AD` is a move with a wrong rod, but `at` is a word.
                if rods == 2 || rods == 1 && word.iter().all(u8::is_ascii_uppercase) {
                    self.queued = Some(pair[1]);
                    return pair[0];
                }
                Token::Word(Word::Other)
            }
            (token, _) => token,
        }
    }

    fn letter(&self, letter: u8) -> Token {
        let rod = match self.names {
            None => Rod::try_from(char::from(letter)).ok(),
            Some(names) => Rod::ALL
                .into_iter()
                .find(|&rod| names.of(rod).as_bytes().eq_ignore_ascii_case(&[letter])),
        };
        rod.map_or(Token::Letter, Token::Rod)
    }

    /// `None` for spaces, quotes and decoration.
    fn beyond_ascii(&mut self) -> Option<Token> {
        let head = &self.rest[..self.rest.len().min(4)];
        let Some(letter) = head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next())
        else {
            self.take(1);
            return None;
        };
        self.take(letter.len_utf8());
        match letter {
            '←' | '⇐' | '⟵' | '⬅' => Some(Token::BackArrow),
            '→' | '⇒' | '↦' | '⇨' | '⟶' | '⟹' | '➔'..='➾' | '⮕' => {
                Some(Token::Arrow)
            }
            '–' | '—' | '−' => self.dashes(),
            '│' => Some(Token::Mark(b'|')),
            _ if letter.is_alphanumeric() => {
                self.take_while(|byte| byte.is_ascii_alphabetic());
                Some(Token::Word(Word::Other))
            }
            _ => None,
        }
    }

    fn dashes(&mut self) -> Option<Token> {
        self.take_while(|byte| byte == b'-');
        Some(if self.take_while(|byte| byte == b'>').is_empty() {
            Token::Mark(b'-')
        } else {
            Token::Arrow
        })
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        if let Some(token) = self.queued.take() {
            return Some(token);
        }
        loop {
            self.take_while(|byte| byte == b' ');
            let &first = self.rest.first()?;
            let token = self.given_name().or_else(|| match first {
                b'0'..=b'9' => Some(self.number()),
                b'a'..=b'z' | b'A'..=b'Z' => Some(self.word()),
                0x80.. => self.beyond_ascii(),
                b'-' => self.dashes(),
                b'=' | b'<' => match self.take_while(|byte| b"=<->".contains(&byte)) {
                    [b'=', .., b'>'] => Some(Token::Arrow),
                    [b'<', .., b'-' | b'='] => Some(Token::BackArrow),
                    _ => Some(Token::Mark(first)),
                },
                // A colour code, from a program that did not notice it was being redirected.
                0x1b if self.rest.get(1) == Some(&b'[') => {
                    self.take(2);
                    self.take_while(|byte| byte < 0x40);
                    self.take(self.rest.len().min(1));
                    None
                }
                _ => {
                    self.take(1);
                    b"()[]{},;:|.?#/>".contains(&first).then_some(Token::Mark(first))
                }
            });
            if token.is_some() {
                return token;
            }
        }
    }
}

fn meaning(word: &[u8]) -> Token {
    const ORDINALS: [&[u8]; 12] = [
        b"first",
        b"second",
        b"third",
        b"fourth",
        b"fifth",
        b"sixth",
        b"seventh",
        b"eighth",
        b"ninth",
        b"tenth",
        b"eleventh",
        b"twelfth",
    ];
    Token::Word(match word {
        b"left" => return Token::Rod(Rod::A),
        b"middle" | b"mid" | b"centre" | b"center" => return Token::Rod(Rod::B),
        b"right" => return Token::Rod(Rod::C),
        b"from" | b"off" => Word::From,
        b"to" => Word::To,
        b"on" | b"onto" | b"into" => Word::Onto,
        b"source" | b"src" | b"origin" => Word::Source,
        b"target" | b"destination" | b"dest" | b"dst" => Word::Target,
        b"via" | b"using" | b"through" | b"aux" | b"auxiliary" | b"spare" | b"helper" => Word::Via,
        b"disk" | b"disc" | b"ring" | b"plate" => Word::Disk,
        b"disks" | b"discs" | b"rings" | b"plates" => Word::Disks,
        b"step" | b"turn" => Word::Step,
        b"move" | b"moves" | b"moved" | b"moving" | b"take" | b"put" | b"place" | b"shift"
        | b"transfer" | b"goes" => Word::Verb,
        b"rod" | b"peg" | b"tower" | b"pole" | b"post" | b"stack" | b"pillar" | b"needle"
        | b"pin" | b"column" => Word::RodNoun,
        b"rods" | b"pegs" | b"towers" | b"poles" | b"state" | b"position" | b"initial"
        | b"final" => Word::State,
        b"hanoi" | b"goal" | b"solution" | b"solve" | b"solving" | b"solved" | b"all"
        | b"total" => Word::Title,
        b"enter" | b"input" | b"how" => Word::Prompt,
        b"of" => Word::Of,
        b"the" | b"top" | b"number" | b"no" | b"size" | b"then" => Word::Filler,
        _ => match ORDINALS.iter().position(|ordinal| *ordinal == word) {
            Some(index) => return Token::Ordinal(index as u64 + 1),
            None => Word::Other,
        },
    })
}
