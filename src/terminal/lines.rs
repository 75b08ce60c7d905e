//! Plain mode's event loop: reads a line and prints the reply. It changes no terminal modes.

use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};
use encoding_rs::{Decoder, UTF_8};

use super::engine::Engine;
use super::events::{Events, Message};
use super::modes;
use super::output::Output;
use super::threads::{read_in_foreground, spawn};
use crate::app::{Input, Launch, MIN_WINDOW};
use crate::context::Effect;
use crate::plain::{Dialogue, LONGEST_LINE};
use crate::store::Store;
use crate::text::quoted;

const PROMPT: &str = "> ";
/// Room for what one byte can decode to: its own character, after any unfinished one.
const MOST_FROM_A_BYTE: usize = 16;

pub fn run(launch: Launch, store: Store, events: Events) -> Result<ExitCode> {
    let mut lines = PlainLoop {
        output: Output::start(events.sender()),
        next_line: read_on_request(events.sender()),
        engine: Engine::new(launch, store, MIN_WINDOW, events)?,
        is_prompting: false,
        has_quit: false,
    };
    lines.run()
}

struct PlainLoop {
    engine: Engine,
    output: Output,
    next_line: Sender<()>,
    /// Whether the cursor is still on the prompt's line.
    is_prompting: bool,
    /// The player typed a command to quit, or the input ended. A signal or an error does not set
    /// this.
    has_quit: bool,
}

impl PlainLoop {
    fn run(&mut self) -> Result<ExitCode> {
        self.engine.start();
        let mut dialogue = Dialogue::default();
        let opening = dialogue.open(&mut self.engine.app);
        self.ask_after(opening);
        while !self.has_quit {
            match self.engine.wait() {
                Some(Message::Line(Some(line))) => {
                    // On a terminal, the echo of Enter has already moved the cursor off the prompt's
                    // line.
                    self.is_prompting = !io::stdin().is_terminal();
                    self.engine.update(Input::Tick);
                    let reply = dialogue.reply(&line, &mut self.engine.app);
                    let effects = std::mem::take(&mut self.engine.app.context.effects);
                    self.has_quit = effects.iter().any(|effect| matches!(effect, Effect::Quit));
                    if !self.has_quit {
                        self.ask_after(reply);
                    }
                }
                Some(Message::Line(None)) => self.has_quit = true,
                Some(Message::Leave(code)) => return Ok(code),
                Some(Message::Written(outcome)) => outcome.context("cannot write the output")?,
                Some(Message::Suspend) if modes::has_shell() => {
                    self.engine.settle();
                    modes::stop_process()?;
                    self.say(Vec::new());
                }
                _ => {}
            }
            self.engine.keep_time();
            if std::mem::take(&mut self.engine.is_stale) && !self.has_quit {
                let news = dialogue.interject(&mut self.engine.app);
                if !news.is_empty() {
                    self.say(news);
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Prints `lines` and the prompt, and only then asks for the next line, so that a flood of input
    /// cannot fill the memory.
    fn ask_after(&mut self, lines: Vec<String>) {
        self.say(lines);
        let next_line = self.next_line.clone();
        self.output.run(move || {
            let _ = next_line.send(());
            Ok(())
        });
    }

    fn say(&mut self, lines: Vec<String>) {
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        self.write(text + PROMPT);
        self.is_prompting = true;
    }

    /// Writes `text`, first starting a new line if the cursor is still after the prompt.
    fn write(&mut self, text: String) {
        let start = if std::mem::take(&mut self.is_prompting) { "\n" } else { "" };
        self.output.run(move || {
            let mut out = io::stdout().lock();
            out.write_all([start, &text].concat().as_bytes()).and_then(|()| out.flush())
        });
    }
}

/// Saves the game and finishes the output on every exit: quitting, end of input, a signal, an error or
/// a panic.
impl Drop for PlainLoop {
    fn drop(&mut self) {
        self.engine.settle();
        self.write(String::new());
        let last_words = self.engine.app.notices.last_words();
        self.output.print(last_words.iter().map(|words| quoted(words)).collect(), io::stderr);
        self.output.finish(|| !self.has_quit || self.engine.events.has_signal());
    }
}

fn read_on_request(events: Sender<Message>) -> Sender<()> {
    let (requests, requested) = mpsc::channel();
    spawn(move || {
        let mut decoder = UTF_8.new_decoder();
        let mut line =
            || read_in_foreground(io::stdin(), || read_line(io::stdin().lock(), &mut decoder));
        // Treat a read error, as from a closed terminal, as the end of input.
        let read = |()| Message::Line(line().ok().flatten());
        let _ = requested.iter().map(read).try_for_each(|line| events.send(line).ok());
    });
    requests
}

/// Reads one line. An overlong line is cut just past `LONGEST_LINE`, so that it can still be refused.
///
/// The decoder gets a byte at a time. `DecodeReaderBytes` reads ahead for a byte order mark, and so
/// would leave a short first line unanswered.
fn read_line(input: impl BufRead, decoder: &mut Decoder) -> io::Result<Option<String>> {
    let mut line = String::new();
    let mut decoded = String::with_capacity(MOST_FROM_A_BYTE);
    for byte in input.bytes() {
        decoded.clear();
        let _ = decoder.decode_to_string(&[byte?], &mut decoded, false);
        if line.len() <= LONGEST_LINE {
            line += decoded.trim_end_matches('\n');
        }
        if decoded.ends_with('\n') {
            return Ok(Some(line));
        }
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
