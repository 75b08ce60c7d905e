//! `hanoi play` and `hanoi watch`, and the code that launches the app for any command.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Args, ValueHint};

use super::display::DisplayArgs;
use super::puzzle::{PuzzleArgs, SOLVED_ALREADY, moves_before};
use super::{check, print};
use crate::app::Launch;
use crate::coach::Explanation;
use crate::config::Config;
use crate::game::{Playback, Recording, Seek, Speed};
use crate::humanize::grouped;
use crate::movelist::Job;
use crate::places::{Request, Tab};
use crate::screens::Opening;
use crate::screens::watch::Watch;
use crate::store::{Database, Settings, Store};
use crate::terminal;

/// The most moves that `--moves` accepts, as all are held in memory. The shortest solution for 20 disks
/// has under half as many.
const LONGEST_LIST: usize = 2_500_000;

#[derive(Debug, Args)]
pub struct WatchArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Moves a second, from 0.01 up to 2e18, which finishes 64 disks in ten seconds [default: 2]
    #[arg(long, value_name = "RATE", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Open paused
    #[arg(long)]
    paused: bool,
    /// The explanation to show, which is remembered; parity is "Odd and even"
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(Explanation::NAMES.map(|(name, _)| name)))]
    explain: Option<String>,
    /// Show only the board
    #[arg(long)]
    zen: bool,
    /// Carry the tower on to the next rod, without end
    #[arg(long = "loop", conflicts_with = "moves")]
    looping: bool,
    /// Open after K moves, or at a percentage such as 50%
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    at: Option<Seek>,
    /// Play the list of moves in this file instead (- for standard input); the next three say how to read it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    moves: Option<PathBuf>,
    #[command(flatten)]
    list: check::ListArgs,
}

pub fn play(args: &PuzzleArgs, display: DisplayArgs) -> Result<ExitCode> {
    let puzzle = args.puzzle()?;
    if puzzle.is_solved() {
        return print(&format!("{SOLVED_ALREADY}\n"));
    }
    let chosen =
        Settings { last_played: args.is_given().then(|| puzzle.into()), ..Settings::default() };
    launch(Opening { chosen, ..Opening::default() }, display)
}

impl WatchArgs {
    pub fn run(self, display: DisplayArgs) -> Result<ExitCode> {
        ensure!(
            self.moves.is_some() || !self.list.is_given(),
            "--rods, --format and --lines need --moves"
        );
        let puzzle = self.puzzle.puzzle()?;
        let explanation = self.explain.as_deref().and_then(|name| Explanation::named(Some(name)));
        ensure!(
            explanation
                .is_none_or(|chosen| Explanation::of_solution(puzzle.rules()).contains(&chosen)),
            "--explain bits and parity are for the classic rules only: give recursion, code or map"
        );
        let (mut playback, stopped_by) = match &self.moves {
            None if puzzle.is_solved() => return print(&format!("{SOLVED_ALREADY}\n")),
            None => (Playback::solving(puzzle), None),
            Some(file) => {
                let job = Job { keep: LONGEST_LIST + 1, ..self.list.job(puzzle)? };
                let list = check::read(file, &job)?.playthrough;
                let limit = grouped(LONGEST_LIST as u64);
                ensure!(
                    list.kept.len() <= LONGEST_LIST,
                    "watch takes at most {limit} moves; check has no limit"
                );
                let stopped_by = check::illegal_move(&list);
                (Playback::replaying(Recording::new(puzzle, list.kept)), stopped_by)
            }
        };
        if let Some(at) = self.at {
            playback.seek(moves_before(at, playback.total())?);
        }
        let mut watch = Watch::of(playback, self.speed.unwrap_or_default(), !self.paused);
        watch.stopped_by = stopped_by;
        watch.zen = self.zen;
        watch.looping = self.looping;
        watch.playing |= self.looping && !self.paused;
        let stdin_is_data = self.moves.as_deref().is_some_and(check::is_stdin);
        let (tab, chosen) =
            (Tab::Watch, Settings { explanation: self.explain, ..Settings::default() });
        launch_after(stdin_is_data, Opening { tab, watch, chosen, ..Opening::default() }, display)
    }
}

pub fn request(request: Request, display: DisplayArgs) -> Result<ExitCode> {
    launch(Opening { request: Some(request), ..Opening::default() }, display)
}

pub fn launch(opening: Opening, display: DisplayArgs) -> Result<ExitCode> {
    launch_after(false, opening, display)
}

/// Launches the app. If `stdin_is_data`, standard input held a list of moves and cannot supply keys.
fn launch_after(
    stdin_is_data: bool,
    mut opening: Opening,
    display: DisplayArgs,
) -> Result<ExitCode> {
    let config = Config::load()?;
    let options = display.terminal_options(&config);
    let is_plain = display.is_plain(&config);
    terminal::require(is_plain, stdin_is_data)?;
    // The store's first read may be slow, as it imports old save files. Read now, before the terminal
    // is in raw mode, so that Ctrl-C still works.
    let mut store = Store::new(Database::from_environment());
    let settings = store.read(|db| db.settings()).unwrap_or_default();
    opening.chosen.theme = display.theme.map(|theme| theme.to_string());
    let launch = Launch {
        opening,
        settings,
        animate: display.animates(&config),
        shows_clock: config.clock,
        takes_mouse: options.mouse,
        is_plain,
        keymap: config.keymap,
        rng: fastrand::Rng::new(),
        find_zone: jiff::tz::TimeZone::system,
    };
    terminal::run(launch, store, options)
}
