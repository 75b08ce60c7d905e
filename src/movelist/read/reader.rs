//! Reads a text line by line, and passes each possible move to the `Stream` that builds the list.

use std::io::{self, Read};
use std::iter::successors;

use super::find::{find, without_a_move};
use super::lines::{CHUNK, NumberedLine, for_each_line};
use super::mention::{Join, Kind, Mention};
use super::stream::Stream;
use super::table::Columns;
use super::template::Template;
use super::values::Scan;
use super::{Choice, Job};

/// How many recent lines are kept as templates. A line that matches one skips full parsing.
const MOST_TEMPLATES: usize = 2;

pub struct Findings {
    pub list: Choice,
    pub lines: u64,
    /// The text's first lines. If the text is refused, the message quotes them, and they are read again
    /// with other flags to find one to suggest.
    pub opening: Vec<u8>,
}

struct Reader<'a> {
    job: &'a Job<'a>,
    stream: Stream<'a>,
    /// Templates made from the latest lines that held exactly one move, newest first.
    templates: Vec<Template>,
    table: Option<Columns>,
    /// The line number and text of an unfinished move, which continues in the next line or chunk.
    held: Option<(u64, String)>,
    lines: u64,
}

pub fn read(input: impl Read, job: &Job) -> io::Result<Findings> {
    let templates = job.format.map(Template::given).unwrap_or_default();
    let mut reader =
        Reader { job, stream: Stream::new(job), templates, table: None, held: None, lines: 0 };
    let mut sentence = Vec::new();
    let opening = for_each_line(input, |line| {
        reader.lines += u64::from(line.is_whole && !line.text.trim_ascii().is_empty());
        let is_row = reader.table.is_some_and(|table| table.reword(line.text, &mut sentence));
        let is_read = is_row && reader.take_whole(&sentence, line.number)
            || reader.take_repeat(line.text, line.number);
        match job.format {
            _ if is_read => {}
            None => reader.take(line),
            Some(_) => reader.take_dots(line),
        }
        reader.stream.wants_more() && (line.number < *job.lines.end() || reader.held.is_some())
    })?;
    reader.release();
    Ok(Findings { list: reader.stream.finish(), lines: reader.lines, opening })
}

impl Reader<'_> {
    /// Reads a line by one of the stored templates, without parsing it. Returns whether one matched.
    fn take_repeat(&mut self, text: &[u8], line: u64) -> bool {
        let read = |template: &Template| template.read(text.trim_ascii(), line, self.job.names);
        let mention = self.templates.iter().find_map(read).filter(|_| self.held.is_none());
        let Some(mention) = mention else { return false };
        self.stream.add(mention);
        true
    }

    fn take(&mut self, NumberedLine { number, text, is_whole }: NumberedLine) {
        let text = String::from_utf8_lossy(text);
        let is_one_value = || {
            !text.contains(['(', '[', '{']) && Scan::new(&text, self.job.names).values.len() <= 1
        };
        match self.held.take() {
            Some((first, start)) if first == number => {
                self.read_line(&(start + &text), number, is_whole);
            }
            // Pretty-printed JSON has one value on each line, so join lines until the bracket closes.
            Some((first, start)) if start.len() < CHUNK && is_one_value() => {
                self.held = Some((first, start + " " + text.trim()));
                self.lines -= u64::from(!text.trim().is_empty());
                if text.contains([')', ']', '}']) {
                    self.release();
                }
            }
            held => {
                self.held = held;
                self.release();
                match text.trim() {
                    opener @ ("(" | "[" | "{") => self.held = Some((number, opener.into())),
                    _ => _ = self.read_line(&text, number, is_whole),
                }
            }
        }
    }

    /// Checks a line that does not match `--format` for an ellipsis, which may mean missing moves.
    fn take_dots(&mut self, NumberedLine { number, text, .. }: NumberedLine) {
        if let Some(dots) = without_a_move(&String::from_utf8_lossy(text), number, None) {
            self.stream.add(dots);
        }
    }

    fn release(&mut self) {
        if let Some((number, text)) = self.held.take() {
            self.take_whole(text.as_bytes(), number);
        }
    }

    fn take_whole(&mut self, text: &[u8], line: u64) -> bool {
        self.take_repeat(text, line) || self.read_line(&String::from_utf8_lossy(text), line, true)
    }

    fn read_line(&mut self, text: &str, number: u64, is_whole: bool) -> bool {
        let header = Columns::headed_by(text, self.job.names);
        let text = if is_whole { text.trim() } else { self.hold_last_move(text, number) };
        let scan = Scan::new(text, self.job.names);
        let mut found = find(&scan, number, self.job);
        if let Some(header) = header
            && found.iter().all(|it| it.mention.wording.join != Join::Directed)
        {
            self.table = Some(header);
            found.retain(|_| header.could_be_a_move);
        }
        if let [only] = &found[..]
            && only.mention.wording.kind == Kind::Move
        {
            self.templates.truncate(MOST_TEMPLATES - 1);
            self.templates.insert(0, Template::of(text, only));
        }
        found.iter().for_each(|found| self.stream.add(found.mention.clone()));
        if found.last().is_some_and(|last| self.is_continued_in_comment(&last.mention, &scan)) {
            self.stream.commented.push(number);
        }
        let has_move = found.iter().any(|found| found.mention.wording.kind == Kind::Move);
        if !has_move && scan.is_prose() {
            self.stream.add_prose();
        }
        !found.is_empty()
    }

    /// Whether a comment on the `line` holds another move that is worded just like `own`.
    fn is_continued_in_comment<'t>(&self, own: &Mention, line: &Scan<'t>) -> bool {
        let next_comment = |scan: &Scan<'t>| Some(Scan::new(scan.comment?, self.job.names));
        successors(next_comment(line), next_comment)
            .flat_map(|comment| find(&comment, own.line, self.job))
            .any(|other| other.mention.wording == own.wording && other.mention.rods != own.rods)
    }

    /// Holds back the last move in one part of a long line, as it may be cut off. Returns the rest.
    fn hold_last_move<'t>(&mut self, text: &'t str, number: u64) -> &'t str {
        let found = find(&Scan::new(text, self.job.names), number, self.job);
        let read = found.iter().rev().skip(1).flat_map(|it| &it.spans).map(|span| span.end).max();
        let (start, last) = text.split_at(read.unwrap_or(text.len()));
        self.held = Some((number, last.into())).filter(|_| last.len() < CHUNK);
        start
    }
}
