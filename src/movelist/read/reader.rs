//! Takes a text a line at a time, and hands its records on to the runs.

use std::io::{self, Read};

use super::choice::choose;
use super::lines::{CHUNK, Line, for_each_line};
use super::record::{Found, Standing};
use super::run::Run;
use super::runs::Runs;
use super::table::Columns;
use super::template::Template;
use super::tokens::Naming;
use super::values::Scan;
use super::{Job, Refusal, find};

pub struct Text {
    pub list: Result<Run, Refusal>,
    /// How many are not blank.
    pub lines: u64,
    pub opening: Vec<u8>,
}

struct Reader<'a> {
    job: &'a Job<'a>,
    runs: Runs<'a>,
    /// That of the last line, if it held one move, and how that named its rods.
    template: Option<(Template, Naming)>,
    table: Option<Columns>,
    /// The start of a record that goes on in the next line, or the next part of this one.
    held: Option<(u64, String)>,
    lines: u64,
}

pub fn read(input: impl Read, job: &Job) -> io::Result<Text> {
    let mut reader =
        Reader { job, runs: Runs::new(job), template: None, table: None, held: None, lines: 0 };
    let (format, mut sentence) = (job.format.map(Template::given), Vec::new());
    let opening = for_each_line(input, |line| {
        let text = line.text.trim_ascii();
        reader.lines += u64::from(line.is_whole && !text.is_empty());
        match (&format, reader.table) {
            (Some(format), _) => reader.match_format(format, text, line.number),
            (_, Some(table))
                if !text.starts_with(b"# ")
                    && table.reword(text, &mut sentence)
                    && reader.take_row(&sentence, line.number) => {}
            _ if reader.repeats(text, line.number) => {}
            _ => reader.take(line),
        }
        reader.runs.wants_more() && (line.number < *job.lines.end() || reader.held.is_some())
    })?;
    reader.release();
    Ok(Text { list: choose(reader.runs.finish()), lines: reader.lines, opening })
}

impl Reader<'_> {
    fn match_format(&mut self, format: &Template, text: &[u8], line: u64) {
        if let Some((naming, record)) =
            format.read(text, line, self.job.names).filter(|_| self.job.lines.contains(&line))
        {
            self.runs.add_for_certain(naming, record);
        }
    }

    /// Reads a line that is written just like the last.
    fn repeats(&mut self, text: &[u8], line: u64) -> bool {
        let Some((template, naming)) = &self.template else { return false };
        let found = template.read(text, line, self.job.names).filter(|(own, _)| own == naming);
        found.map(|(_, record)| self.runs.push(record)).is_some()
    }

    fn take_row(&mut self, sentence: &[u8], line: u64) -> bool {
        self.repeats(sentence, line) || {
            let text = String::from_utf8_lossy(sentence);
            let is_row = |it: &Found| {
                it.standing >= Standing::Broken
                    && (it.wording.naming != Naming::Roles
                        || self.table.is_some_and(|it| !it.is_by_role))
            };
            find(&text, line, true, self.job)
                .filter(is_row)
                .map(|found| self.add(&text, found))
                .is_some()
        }
    }

    fn take(&mut self, line: Line) {
        let text = String::from_utf8_lossy(line.text);
        self.template = None;
        match self.held.take() {
            Some((number, start)) if number == line.number => {
                self.read_line(&(start + &text), line)
            }
            // Indented JSON has a value to a line.
            Some((number, start)) if start.len() < CHUNK && is_part_of_record(&text, self.job) => {
                self.held = Some((number, format!("{start} {}", text.trim())));
                self.lines -= u64::from(!text.trim().is_empty());
                if text.contains([')', ']', '}']) {
                    self.release();
                }
            }
            earlier => {
                self.held = earlier;
                self.release();
                match text.trim() {
                    opener @ ("(" | "[" | "{") => self.held = Some((line.number, opener.into())),
                    _ if !line.is_whole => self.read_line(&text, line),
                    text => self.read_line(text, line),
                }
            }
        }
    }

    fn release(&mut self) {
        if let Some((number, text)) = self.held.take() {
            self.read_line(&text, Line { number, text: text.as_bytes(), is_whole: true });
            self.template = None;
        }
    }

    fn read_line(&mut self, text: &str, Line { number, is_whole, .. }: Line) {
        let mut found = find(text, number, is_whole, self.job).filter(|_| !is_comment(text));
        if !is_whole {
            let read =
                found.iter().flat_map(|it| &it.spans).map(|span| span.end).max().unwrap_or(0);
            let rest = if text.len() - read > CHUNK { "" } else { &text[read..] };
            self.held = Some((number, rest.into()));
        } else if let Some(table) = Columns::headed_by(text, self.job.names) {
            // `source, target` may be a move as well as a header. In its own wording it is doubted.
            found.take_if(|it| it.wording.naming != Naming::Roles);
            if let (None, Some(found)) = (self.table.replace(table), &mut found) {
                found.wording.tail += "or else a header ";
                return self.runs.add(found.clone());
            }
        }
        found.into_iter().for_each(|found| self.add(text, found));
    }

    fn add(&mut self, text: &str, found: Found) {
        let is_model =
            found.standing == Standing::Firm && found.records.len() == 1 && self.held.is_none();
        if self.job.lines.contains(&found.records[0].line) {
            self.template = is_model.then(|| (Template::of(text, &found), found.wording.naming));
            self.runs.add(found);
        }
    }
}

/// `## Step 1` and `#1` are not.
fn is_comment(text: &str) -> bool {
    let is_remark = |rest: &str| !rest.starts_with(|it: char| it == '#' || it.is_ascii_digit());
    text.starts_with("//") || text.strip_prefix('#').is_some_and(is_remark)
}

fn is_part_of_record(text: &str, job: &Job) -> bool {
    !text.contains(['(', '[', '{']) && Scan::new(text, job.names).values.len() <= 1
}
