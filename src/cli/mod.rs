//! The command line: arguments become checked types here, with a file for each kind of command.

mod check;
mod display;
mod game;
mod practice;
mod puzzle;
mod replay;
mod show;
mod solve;
mod stats;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::config;
use crate::store::{News, Store};
use crate::words::printable;

const EXAMPLES: &str = "\
Examples:
  hanoi                           Play, from where you left off
  hanoi play 5                    Play with five disks
  hanoi play --from CCA --to AAC  Play between two positions
  hanoi watch 64 --speed 2e18     Watch 64 disks finish in ten seconds
  hanoi watch 8 --zen --loop      Leave a tower moving, as a screensaver
  hanoi practice                  Take the lessons and drills
  hanoi daily                     Play today's puzzle
  hanoi rush                      Find best moves against the clock
  hanoi replay best               Watch your best game again
  hanoi solve 3                   Print the shortest solution
  hanoi show 8 --to B --at 216    Print the position after 216 moves
  hanoi check 3 moves.txt         Check your own program's solution";

/// The Tower of Hanoi: play it, watch it solve itself, practise until perfect
#[derive(Debug, Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    display: display::DisplayArgs,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play a game (the default)
    Play(puzzle::PuzzleArgs),
    /// Watch the shortest solution, or a list of moves, on a timeline
    Watch(game::WatchArgs),
    /// Take the lessons and drills
    Practice(practice::PracticeArgs),
    /// Play today's puzzle, which is the same for everyone
    Daily(practice::DailyArgs),
    /// Find as many best moves as you can in three minutes
    Rush(practice::RushArgs),
    /// Watch one of your games at the pace you played it, or print its moves
    Replay(replay::ReplayArgs),
    /// Print your records
    Stats(stats::Stats),
    /// Print the shortest solution, a line a move
    Solve(solve::Solve),
    /// Print the position after some moves of the shortest solution
    Show(show::Show),
    /// Replay a list of moves through the rules, and give a verdict
    Check(check::Check),
    /// Print a config file with every default, for keys and display
    Config,
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

/// Runs the `hanoi` program with this process's arguments.
///
/// This is the whole of `main`. It may take over the terminal, and sets a panic hook if it does.
pub fn run() -> Result<ExitCode> {
    let Cli { command, display } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => return print(&help.render().to_string()),
        Err(error) => {
            // clap quotes what was typed.
            let text = error.render().to_string();
            let lines: Vec<String> =
                text.trim_start_matches("error: ").lines().map(printable).collect();
            return Err(anyhow!(lines.join("\n")));
        }
    };
    match command.unwrap_or(Command::Play(puzzle::PuzzleArgs::default())) {
        Command::Play(puzzle) => game::play(&puzzle, display),
        Command::Watch(watch) => watch.run(display),
        Command::Practice(practice) => practice.run(display),
        Command::Daily(daily) => daily.run(display),
        Command::Rush(rush) => rush.run(display),
        Command::Replay(replay) => replay.run(display),
        Command::Stats(stats) => stats.run(),
        Command::Solve(solve) => solve.run(),
        Command::Show(show) => show.run(),
        Command::Check(check) => check.run(),
        Command::Config => print(&config::template()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hanoi", &mut script);
            print(&String::from_utf8(script)?)
        }
        Command::Man => print(&manual()?),
    }
}

/// One page for the whole program, so that there is one file to install.
fn manual() -> Result<String> {
    let mut page = Vec::new();
    let mut command = Cli::command().disable_help_subcommand(true);
    let whole = clap_mangen::Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands_mut() {
        let name = format!("hanoi {}", subcommand.get_name());
        let part =
            clap_mangen::Man::new(subcommand.clone().bin_name(&name).disable_help_flag(true));
        let mut section = Vec::new();
        part.render_synopsis_section(&mut section)?;
        part.render_description_section(&mut section)?;
        part.render_options_section(&mut section)?;
        part.render_extra_section(&mut section)?;
        writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
        for line in String::from_utf8(section)?.lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    writeln!(
        page,
        ".SH EXAMPLES\n.nf{}\n.fi",
        EXAMPLES.trim_start_matches("Examples:").replace('-', "\\-")
    )?;
    Ok(String::from_utf8(page)?)
}

/// Unlike `print!`, this reports a failed write instead of panicking.
fn print(text: &str) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context("cannot write the output")?;
    Ok(ExitCode::SUCCESS)
}

/// Says something that is not the command's output.
fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Says what went wrong with the saved data, if anything did.
fn pass_on_notices(store: &mut Store) {
    for news in store.take_news() {
        if let News::Notice(notice) = news {
            remark(&notice);
        }
    }
}
