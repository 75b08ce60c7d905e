//! The command line: arguments become checked types here, with a file for each kind of command.

mod activities;
mod check;
mod completions;
mod display;
mod game;
mod manual;
mod puzzle;
mod replay;
mod show;
mod solve;
mod stats;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::config;
use crate::humanize::printable;
use crate::places::{Activity, Request};
use crate::store::{Database, Reader};
use crate::terminal::{system_date, zone_notice};
use display::DisplayArgs;

const PRINTING_COMMANDS: [&str; 7] =
    ["solve", "show", "check", "stats", "config", "completions", "man"];

const EXAMPLES: &str = "\
Examples:
  hanoi                           Play, from where you left off
  hanoi play 5                    Play with five disks
  hanoi play --from CCA --to AAC  Play between two positions
  hanoi play 4 --rules cyclic     Play with one-way routes
  hanoi watch 64 --speed 2e18     Watch 64 disks finish in ten seconds
  hanoi watch 8 --zen --loop      Leave a tower moving, as a screensaver
  hanoi practice                  Take the lessons and drills
  hanoi ladder                    Climb 48 short puzzles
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
    display: DisplayArgs,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play a game (the default command); with no puzzle named, resume your last game
    Play(puzzle::PuzzleArgs),
    /// Watch the shortest solution, and see why each move is right
    Watch(game::WatchArgs),
    /// Take the lessons and drills
    Practice(activities::PracticeArgs),
    /// Play one of 48 short puzzles, from easy to hard
    Ladder(activities::LadderArgs),
    /// Play today's puzzle, which is the same for everyone
    Daily(activities::DailyArgs),
    /// Find as many best moves as you can in three minutes
    Rush {
        /// Deal the scrambles from this number, which gives everyone the same ones [default: a new number]
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = activities::parse_seed)]
        seed: Option<u64>,
    },
    /// Watch one of your own games again
    Replay(replay::ReplayArgs),
    /// Print your records and progress
    Stats(stats::StatsArgs),
    /// Print the shortest solution, a line a move
    Solve(solve::SolveArgs),
    /// Print the position after some moves of the shortest solution
    Show(show::ShowArgs),
    /// Check whether a list of moves solves the puzzle, and how many it wastes
    Check(check::CheckArgs),
    /// Print a config file, in which to change the keys and the display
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
/// It may take over the terminal, and sets a panic hook if it does.
pub fn run() -> Result<ExitCode> {
    // `wild` expands wildcards on Windows, where the shell does not.
    let Cli { command, display } = match definition().try_get_matches_from(wild::args_os()) {
        Ok(matches) => Cli::from_arg_matches(&matches)?,
        Err(help) if !help.use_stderr() => return print(&help.render().to_string()),
        Err(error) => {
            // clap's message quotes the arguments, so make any control characters in them printable.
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
        Command::Ladder(ladder) => ladder.run(display),
        Command::Daily(daily) => daily.run(display),
        Command::Rush { seed } => game::request(Request::Begin(Activity::Rush(seed)), display),
        Command::Replay(replay) => replay.run(display),
        Command::Stats(stats) => stats.run(),
        Command::Solve(solve) => solve.run(),
        Command::Show(show) => show.run(),
        Command::Check(check) => check.run(),
        Command::Config => print(&config::template()),
        Command::Completions { shell } => print(&completions::script(shell, built_definition())?),
        Command::Man => print(&manual::page(built_definition(), EXAMPLES)?),
    }
}

/// The clap definition, with the display flags hidden from commands that only print.
fn definition() -> clap::Command {
    let hidden = DisplayArgs::hidden();
    Cli::command().mut_subcommands(|command| {
        if PRINTING_COMMANDS.contains(&command.get_name()) {
            command.args(&hidden)
        } else {
            command
        }
    })
}

/// `definition` with every subcommand's arguments built, which clap defers for a quick start.
fn built_definition() -> clap::Command {
    let mut program = definition();
    program.build();
    program
}

fn today() -> Result<Date> {
    zone_notice().inspect(|notice| remark(notice));
    Ok(TimeZone::system().to_datetime(system_date()?).date())
}

/// Unlike `print!`, this reports a failed write instead of panicking.
fn print(text: &str) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context("cannot write the output")?;
    Ok(ExitCode::SUCCESS)
}

fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

fn read_saved<T>(query: impl Fn(Reader) -> rusqlite::Result<T>) -> Result<T> {
    let mut database = Database::from_environment();
    let answer = database.read(query);
    database.take_status().notices.iter().for_each(|notice| remark(notice));
    answer
}
