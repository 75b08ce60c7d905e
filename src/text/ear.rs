//! Rewords text that a speech synthesiser would misread.

use itertools::Itertools;

use crate::humanize::{counted, printable};

const PUNCTUATION: [char; 4] = ['.', ',', '?', '!'];

/// `text` in ASCII, with a comma for each colon or semicolon that ends a word, since a screen reader
/// would say their names. One inside a word is part of a file name or a command, and stays.
pub fn quoted(text: &str) -> String {
    let text = printable(text).replace(|letter: char| !letter.is_ascii(), "?") + " ";
    text.replace(": ", ", ").replace("; ", ", ").trim_end().into()
}

pub fn speakable(text: &str) -> String {
    let text = quoted(&text.replace(" →", ",").replace(['★', '✓', '·'], ""));
    let words: Vec<&str> = text.split_whitespace().collect();
    let reword = |(index, word): (usize, &&str)| {
        let before = index.checked_sub(1).map(|index| words[index]);
        let starts_sentence = before.is_none_or(|before| before.ends_with(['.', '?', '!']));
        let bare = word.trim_end_matches(PUNCTUATION);
        let spoken = match bare {
            // Add a comma after rod A, or a synthesiser reads it as the article "a".
            _ if *word == "A" && !starts_sentence && index + 1 < words.len() => Some("A,".into()),
            "s" => Some("seconds".into()),
            _ => range(bare).or_else(|| time(bare)),
        };
        spoken.map_or(word.to_string(), |spoken| spoken + &word[bare.len()..])
    };
    words.iter().enumerate().map(reword).join(" ")
}

/// Rewords `1-4` as `1 to 4`, since a synthesiser would read out the dash.
fn range(word: &str) -> Option<String> {
    let (first, last) = word.split_once('-')?;
    let (first, last): (u8, u8) = (first.parse().ok()?, last.parse().ok()?);
    Some(format!("{first} {} {last}", if first.abs_diff(last) == 1 { "and" } else { "to" }))
}

/// Rewords `1:07` as `1 minute 7 seconds`, or it would be read as a time of day. Hundredths are
/// dropped, as not worth hearing beside minutes.
fn time(word: &str) -> Option<String> {
    let whole = word.split('.').next().filter(|whole| whole.contains(':'))?;
    let counts: Vec<u64> =
        whole.rsplit(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let units = counts.into_iter().zip(["second", "minute", "hour"]).rev();
    let said = units.filter(|&(count, _)| count > 0).map(|(count, unit)| counted(count, unit));
    Some(said.reduce(|all, next| all + " " + &next).unwrap_or("0 seconds".into()))
}
