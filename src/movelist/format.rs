//! Templates for a move, for `solve` to write and `check` to read.

use std::str::FromStr;

use super::RodNames;

/// The built-in formats, as (name, header, template).
const NAMED: [(&str, &str, &str); 4] = [
    ("text", "", "Move disk {disk} from {from} to {to}"),
    ("pairs", "", "{from} {to}"),
    ("csv", "n,disk,from,to\n", "{n},{disk},{from},{to}"),
    ("jsonl", "", r#"{"n":{n},"disk":{disk},"from":"{from}","to":"{to}"}"#),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    pub(super) header: &'static str,
    pub(super) pieces: Vec<Piece>,
    pub(super) default_names: RodNames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Text(String),
    Number,
    Disk,
    From,
    To,
}

impl Format {
    pub fn names() -> [&'static str; 4] {
        NAMED.map(|(name, ..)| name)
    }

    /// The pieces with the template's leading and trailing spaces removed, to match trimmed lines.
    pub(super) fn trimmed_pieces(&self) -> Vec<Piece> {
        let mut pieces = self.pieces.clone();
        if let [Piece::Text(first), .., Piece::Text(last)] = &mut pieces[..] {
            *first = first.trim_start().into();
            *last = last.trim_end().into();
        }
        pieces
    }

    pub fn has_rods(&self) -> bool {
        self.pieces.contains(&Piece::From) && self.pieces.contains(&Piece::To)
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = NAMED.into_iter().find(|&(name, ..)| name == text);
        let (_, header, template) = named.unwrap_or(("", "", text));
        if template.contains(|c: char| c.is_control() && c != '\t') {
            return Err("a template cannot hold control characters other than tab");
        }
        let pieces = pieces(template)?;
        let default_names = if text == "pairs" { RodNames::digits() } else { RodNames::letters() };
        Ok(Self { header, pieces, default_names })
    }
}

fn pieces(mut template: &str) -> Result<Vec<Piece>, &'static str> {
    const CHOICES: &str =
        "give text, pairs, csv, jsonl, or a template with {n}, {disk}, {from} and {to}";
    let mut pieces = Vec::new();
    let mut text = String::new();
    while let Some((before, after)) = template.split_once('{') {
        text.push_str(before);
        let (name, rest) = after.split_once('}').unwrap_or(("", after));
        let field = match name {
            "n" => Piece::Number,
            "disk" => Piece::Disk,
            "from" => Piece::From,
            "to" => Piece::To,
            // An unknown word in braces is taken for a misspelt field. Any other brace is literal text.
            _ if !name.is_empty() && name.chars().all(char::is_alphabetic) => return Err(CHOICES),
            _ => {
                text.push('{');
                template = after;
                continue;
            }
        };
        pieces.extend([Piece::Text(std::mem::take(&mut text)), field]);
        template = rest;
    }
    if pieces.is_empty() {
        return Err(CHOICES);
    }
    pieces.push(Piece::Text(text + template));
    Ok(pieces)
}
