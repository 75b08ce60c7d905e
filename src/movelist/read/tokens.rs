//! Splits a line into rod names, numbers, punctuation and a few English keywords. The keywords are
//! optional, so a list in any language can be read.

use std::ops::Range;

use logos::Logos;
use strum::EnumIter;

use crate::movelist::RodNames;
use crate::puzzle::Rod;

/// A way of naming rods. All the moves of one list must name their rods the same way.
#[derive(Clone, Copy, Debug, Default, EnumIter, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Naming {
    #[default]
    Abc,
    Xyz,
    Lmr,
    Sides,
    Given,
    Roles,
    Numbers,
}

/// A rod's name: the way of naming, and the rod's index from 0. For `Numbers`, the number as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub Naming, pub u16);

/// A piece of a line. Spaces, quotes, decoration and control characters match nothing and are skipped.
#[derive(Clone, Copy, Debug, Logos, PartialEq, Eq, Hash)]
#[logos(skip r"(?i)the|top|of|number|no|size|id")]
#[logos(skip r"==+")]
// Skip ANSI colour codes, which some programs write even when their output is redirected.
#[logos(skip r"\x1b\[[0-9;]*[a-zA-Z]")]
pub enum Token {
    // `.0` is allowed because spreadsheets write 3 as 3.0. D to H and W are matched so that a fourth
    // rod is noticed.
    #[regex(r"[0-9]+(\.0)?", |lexer| Name(Naming::Numbers, number(lexer.slice())), priority = 9)]
    #[regex(r"[A-Ha-d]|[W-Zx-z]|[LMRlmr]", |lexer| Name::of_letter(lexer.slice().as_bytes()[0]), priority = 9)]
    #[regex(r"(?i)left", |_| Name(Naming::Sides, 0))]
    #[regex(r"(?i)middle|mid|centre|center", |_| Name(Naming::Sides, 1))]
    #[regex(r"(?i)right", |_| Name(Naming::Sides, 2))]
    #[regex(r"(?i)source|src|origin", |_| Name(Naming::Roles, 0))]
    #[regex(r"(?i)auxiliary|aux|spare|helper|temp|temporary|intermediate", |_| Name(Naming::Roles, 1))]
    #[regex(r"(?i)destination|dest|dst|target|goal", |_| Name(Naming::Roles, 2))]
    Name(Name),
    /// Two rod letters run together, as in `AC`.
    #[regex(r"[A-Ca-c]{2}|[A-C]D|D[A-C]|[X-Z]{2}|[LMR]{2}", priority = 9)]
    Pair,
    #[regex(r"(?i)[0-9]+(st|nd|rd|th)", |lexer| number(lexer.slice()))]
    #[regex(r"(?i)first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf)th", |lexer| ordinal(lexer.slice()))]
    Ordinal(u16),
    // `1 disk from` is one token, so that the 1 in `Move 1 disk from A` is not read as a disk number.
    #[regex(r"(?i)(1 dis[ck] )?from|off")]
    From,
    #[regex(r"(?i)to|[-=–—−─━]+[>►▶]|[→⇒↦⇨⟶⟹➔-➾⮕]")]
    To,
    #[regex(r"[<◄◀][-=–—−─━]+|[←⇐⟵⬅]")]
    Back,
    #[regex(r"(?i)dis[ck]|ring|plate")]
    Disk,
    #[regex(r"(?i)[0-9]+ +(dis[ck]|ring|plate)s", |lexer| number(lexer.slice()))]
    Disks(u16),
    /// A word for the whole puzzle, which suggests a title.
    #[regex(r"(?i)(dis[ck]|ring|plate)s|all|everything|hanoi|solv(e|ed|ing)|solution|total")]
    Title,
    /// A word for all the rods or their state, which suggests a description and not a move.
    #[regex(r"(?i)(rod|peg|tower|pole)s|state|position")]
    Setup,
    #[regex(r"(?i)rod|peg|tower|pole|post|stack|pile|pillar|needle|pin|column")]
    RodNoun,
    /// The end of a prompt, such as `How many disks?`. The first move may follow on the same line.
    #[regex(r"(?i)\?|(of|many) dis[ck]s|(n|dis[ck]s) ?[:>]")]
    Prompt,
    /// A word that marks the next value as no part of the move, as in `step 3` or `via 2`.
    #[regex(r"(?i)step|turn|via|using|#+ ?")]
    Label,
    #[regex(r"[a-zA-ZÀ-ÖØ-öø-\u{dff}\u{1e00}-\u{1fff}\u{fffd}]+", priority = 1)]
    // Chinese, Thai and the like use no spaces (`从A移到C`), so each character counts as a word.
    #[regex(r"[\u{e00}-\u{1dff}\u{3040}-\u{d7ff}]", priority = 1)]
    // Numbers that are no part of a move count as words: fractions, times, `3 of 7`, dates, `2^3 - 1`,
    // and `rods 1, 2, 3`.
    #[regex(r"[0-9]+([./][0-9]+|:[0-9]{2}| of [0-9]+)+|[0-9]{4}(-[0-9]+)+", priority = 1)]
    #[regex(r"2(\^|\*\*)[0-9n]+( ?- ?1)?|(?i)(rod|peg)s:? 1,? 2,? 3")]
    // A spreadsheet's `#N/A` and `1.5E+00` count as words too.
    #[regex(r"#[A-Z][A-Z/0]+|[0-9]+(\.[0-9]+)?[eE][-+]?[0-9]+")]
    Word,
    #[regex(r"[(\[{]")]
    Open,
    #[regex(r"[)\]}]")]
    Close,
    #[regex(r"[:=：]")]
    Colon,
    #[regex(r"[.!。]")]
    Stop,
    #[regex(r"[-,;|>，]")]
    Mark,
    #[regex(r"#[ a-zA-Z]|//", priority = 9)]
    Comment,
}

type Spanned = (Token, Range<usize>);

/// Splits `line` into its tokens and the text of any comment after them. Rod names that the user has
/// `given` replace the built-in ones.
pub fn tokens<'a>(line: &'a str, given: Option<&RodNames>) -> (Vec<Spanned>, Option<&'a str>) {
    let mut lexer = Token::lexer(line);
    let mut found = Vec::new();
    let letter = |at: usize| (Token::Name(Name::of_letter(line.as_bytes()[at])), at..at + 1);
    while let Some(token) = lexer.next() {
        let span = lexer.span();
        if let Some(names) = given.and_then(|given| given_names(line, span.clone(), given)) {
            lexer.bump(names[names.len() - 1].1.end - span.end);
            found.extend(names);
            continue;
        }
        match token {
            Ok(token) if given.is_some() && is_usual_name(token) => found.push((Token::Word, span)),
            Ok(Token::Pair) => found.extend(span.map(letter)),
            Ok(Token::Comment) => {
                return (found, Some(line[span.start..].trim_start_matches(['#', '/'])));
            }
            Err(()) => {}
            Ok(token) => found.push((token, span)),
        }
    }
    (found, None)
}

/// Whether `token` is a built-in rod name that `--rods` disables. Numbers and words like `source` stay
/// enabled, as they are also used for disks and field names (`source: A`).
fn is_usual_name(token: Token) -> bool {
    use Naming::{Abc, Lmr, Sides, Xyz};
    matches!(token, Token::Pair | Token::Name(Name(Abc | Xyz | Lmr | Sides, _)))
}

/// The `given` rod name that starts at `span`, or two one-letter names run together, if any.
fn given_names(line: &str, span: Range<usize>, given: &RodNames) -> Option<Vec<Spanned>> {
    let name_at = |at: usize| {
        let (name, length) = Name::given(&line.as_bytes()[at..], given)?;
        (name.0 == Naming::Given).then_some((Token::Name(name), at..at + length))
    };
    let mut names = vec![name_at(span.start)?];
    if names[0].1.end + 1 == span.end && span.len() == 2 {
        names.push(name_at(span.end - 1)?);
    }
    let end = names[names.len() - 1].1.end;
    let is_key = line[end..].starts_with("\":");
    let is_cut =
        end < span.end || line[end..].starts_with(|next: char| next.is_ascii_alphanumeric());
    (!is_cut && !is_key).then_some(names)
}

impl Name {
    pub fn of_letter(letter: u8) -> Self {
        match letter.to_ascii_uppercase() {
            b'L' => Self(Naming::Lmr, 0),
            b'M' => Self(Naming::Lmr, 1),
            b'R' => Self(Naming::Lmr, 2),
            b'W' => Self(Naming::Xyz, 3),
            letter @ b'X'..=b'Z' => Self(Naming::Xyz, (letter - b'X').into()),
            letter => Self(Naming::Abc, letter.wrapping_sub(b'A').into()),
        }
    }

    /// The longest of the `given` names that `text` starts with, and its length.
    pub fn given(text: &[u8], given: &RodNames) -> Option<(Self, usize)> {
        let name = |rod: Rod| given.of(rod).as_bytes();
        let starts = |&rod: &Rod| {
            text.get(..name(rod).len()).is_some_and(|start| start.eq_ignore_ascii_case(name(rod)))
        };
        let rod = Rod::ALL.into_iter().filter(starts).max_by_key(|&rod| name(rod).len())?;
        let number = given.numbers().map(|numbers| Self(Naming::Numbers, numbers[rod.index()]));
        Some((number.unwrap_or(Self(Naming::Given, rod.index() as u16)), name(rod).len()))
    }
}

/// The number that `text` starts with, and its length.
pub fn leading_number(text: &[u8]) -> Option<(u32, usize)> {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let append =
        |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    (length > 0).then(|| (text[..length].iter().fold(0, append), length))
}

fn number(text: &str) -> u16 {
    leading_number(text.as_bytes())
        .and_then(|(number, _)| number.try_into().ok())
        .unwrap_or(u16::MAX)
}

fn ordinal(word: &str) -> u16 {
    let starts = "fir sec thi fou fif six sev eig nin ten ele twe".split(' ');
    let word = word.to_lowercase();
    starts.zip(1..).find(|(start, _)| word.starts_with(start)).map_or(0, |(_, number)| number)
}
