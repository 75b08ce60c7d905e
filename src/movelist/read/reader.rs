//! Takes a text a line at a time, and hands its mentions on to the passages.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::choice::choose;
use super::lines::{CHUNK, Line, for_each_line};
use super::mention::{Found, Trust, Wording};
use super::passage::Passage;
use super::passages::Passages;
use super::table::Columns;
use super::template::Template;
use super::tokens::Naming;
use super::values::Scan;
use super::{Job, Refusal, find};

/// A list may interleave this many wordings at full speed.
const MOST_TEMPLATES: usize = 2;

pub struct Findings {
    pub list: Result<Passage, Refusal>,
    /// How many are not blank.
    pub lines: u64,
    /// Its first lines, for advice to quote and to try things on.
    pub opening: Vec<u8>,
}

struct Reader<'a> {
    job: &'a Job<'a>,
    passages: Passages<'a>,
    /// Those of the latest lines that held one move, latest first.
    templates: VecDeque<(Template, Wording)>,
    table: Option<Columns>,
    /// A row of the table, reworded.
    sentence: Vec<u8>,
    /// The start of a mention that goes on in the next line, or the next part of this one.
    held: Option<(u64, String)>,
    lines: u64,
}

pub fn read(input: impl Read, job: &Job) -> io::Result<Findings> {
    let mut reader = Reader {
        job,
        passages: Passages::new(job),
        templates: VecDeque::new(),
        table: None,
        sentence: Vec::new(),
        held: None,
        lines: 0,
    };
    let format = job.format.map(Template::given);
    let opening = for_each_line(input, |line| {
        let text = line.text.trim_ascii();
        reader.lines += u64::from(line.is_whole && !text.is_empty());
        if let Some(format) = &format {
            reader.match_format(format, text, line.number);
        } else if !reader.take_row(line) && !reader.take_repeat(text, line.number) {
            reader.take(line);
        }
        reader.passages.wants_more() && (line.number < *job.lines.end() || reader.held.is_some())
    })?;
    reader.release();
    Ok(Findings { list: choose(reader.passages.finish()), lines: reader.lines, opening })
}

impl Reader<'_> {
    fn match_format(&mut self, format: &Template, text: &[u8], line: u64) {
        if self.job.lines.contains(&line)
            && let Some((naming, mention)) = format.read(text, line, self.job.names)
        {
            self.passages.add_for_certain(naming, mention);
        }
    }

    /// Reads a line that is written just like one before it. Returns whether it is.
    fn take_repeat(&mut self, text: &[u8], line: u64) -> bool {
        let is_read = |(template, wording): &(Template, Wording)| {
            template.read(text, line, self.job.names).is_some_and(|(naming, mention)| {
                naming == wording.naming && self.passages.resume(mention, wording)
            })
        };
        self.held.is_none() && self.templates.iter().any(is_read)
    }

    /// Reads a row of the table. Returns whether it is one.
    fn take_row(&mut self, line: Line) -> bool {
        let Some(table) = self.table else { return false };
        let mut sentence = std::mem::take(&mut self.sentence);
        let is_row = table.reword(line.text, &mut sentence)
            && (self.take_repeat(&sentence, line.number) || {
                let text = String::from_utf8_lossy(&sentence);
                let found = find(&text, line.number, true, self.job).filter(|it| table.admits(it));
                found.map(|found| self.add(&text, found)).is_some()
            });
        self.sentence = sentence;
        is_row
    }

    fn take(&mut self, Line { number, text, is_whole }: Line) {
        let text = String::from_utf8_lossy(text);
        match &mut self.held {
            Some((first, start)) if *first == number => {
                let text = std::mem::take(start) + &text;
                self.read_line(&text, number, is_whole);
            }
            // Indented JSON has a value to a line.
            Some((_, start)) if start.len() < CHUNK && is_part_of_mention(&text, self.job) => {
                start.extend([" ", text.trim()]);
                self.lines -= u64::from(!text.trim().is_empty());
                if text.contains([')', ']', '}']) {
                    self.release();
                }
            }
            _ => {
                self.release();
                match text.trim() {
                    "" => {}
                    opener @ ("(" | "[" | "{") => self.held = Some((number, opener.into())),
                    _ => self.read_line(&text, number, is_whole),
                }
            }
        }
    }

    fn release(&mut self) {
        if let Some((number, text)) = self.held.take()
            && !self.take_repeat(text.as_bytes(), number)
        {
            self.read_line(&text, number, true);
        }
    }

    fn read_line(&mut self, whole_text: &str, number: u64, is_whole: bool) {
        let text = if is_whole { whole_text.trim() } else { whole_text };
        let mut found = find(text, number, is_whole, self.job).filter(|_| !is_comment(text));
        self.held = (!is_whole).then(|| (number, unread_part(text, found.as_ref()).into()));
        if is_whole && let Some(table) = Columns::headed_by(whole_text, self.job.names) {
            // `source, target` may be a move as well as a header. In its own wording it is doubted.
            found.take_if(|it| it.wording.naming != Naming::Roles);
            let is_first_header = self.table.replace(table).is_none();
            if let Some(mut found) = found.take_if(|_| is_first_header) {
                found.wording.tail += "or else a header ";
                self.passages.add(found);
            }
        }
        if let Some(found) = found {
            self.add(text, found);
        }
    }

    fn add(&mut self, text: &str, found: Found) {
        if !self.job.lines.contains(&found.mentions[0].line) {
            return;
        }
        if found.trust == Trust::Firm && found.mentions.len() == 1 && self.held.is_none() {
            self.templates.truncate(MOST_TEMPLATES - 1);
            self.templates.push_front((Template::of(text, &found), found.wording.clone()));
        }
        self.passages.add(found);
    }
}

/// What follows the last mention, unless that is too long to be the start of another.
fn unread_part<'a>(text: &'a str, found: Option<&Found>) -> &'a str {
    let read = found.iter().flat_map(|it| &it.spans).map(|span| span.end).max().unwrap_or(0);
    if text.len() - read > CHUNK { "" } else { &text[read..] }
}

/// `## Step 1` and `#1` are not.
fn is_comment(text: &str) -> bool {
    let is_remark = |rest: &str| !rest.starts_with(|it: char| it == '#' || it.is_ascii_digit());
    text.starts_with("//") || text.strip_prefix('#').is_some_and(is_remark)
}

fn is_part_of_mention(text: &str, job: &Job) -> bool {
    !text.contains(['(', '[', '{']) && Scan::new(text, job.names).values.len() <= 1
}
