//! The commands that open the game: `play`, `watch` and `practice`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::puzzle::{DEFAULT_DISKS, PuzzleArgs, SOLVED_ALREADY, moves_before};
use super::{check, print};
use crate::app::{Launch, Profile, Showing, Tab, ThemeName};
use crate::game::{Playback, Recording, Script, Seek, Slot, Speed};
use crate::movelist::{Job, RodNames};
use crate::puzzle::Puzzle;
use crate::store::{Change, Store};
use crate::terminal;
use crate::words::grouped;

/// A list is held in memory to be watched. This is enough for 20 disks, solved twice over.
const LONGEST_LIST: usize = 2_500_000;

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Display")]
pub struct Display {
    /// The colours to use, now and from now on
    #[arg(long, global = true, value_name = "NAME", value_parser = theme_parser())]
    theme: Option<ThemeName>,
    /// Draw with ASCII only [default under a locale that is not UTF-8]
    #[arg(long, global = true)]
    ascii: bool,
    /// Move disks at once, without animation
    #[arg(long, global = true)]
    no_animation: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true)]
    no_mouse: bool,
}

#[derive(Debug, Args)]
pub struct Watch {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// From 0.01 up to 2e18, which finishes 64 disks in ten seconds [default: 2]
    #[arg(long, value_name = "MOVES_PER_SECOND", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Open paused
    #[arg(long)]
    paused: bool,
    /// Open after K moves, or at a percentage such as 50%
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    at: Option<Seek>,
    /// Play the moves in this file (- for standard input), read as by `check`; at most 2,500,000
    #[arg(long, value_name = "FILE")]
    moves: Option<PathBuf>,
    /// What that file calls rods A, B and C
    #[arg(long, value_name = "X,Y,Z", requires = "moves")]
    rods: Option<RodNames>,
}

#[derive(Debug, Args)]
pub struct Practice {
    /// Deal the same drills whenever the progress is the same
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// What a command asks of the game, beyond what is remembered.
enum Opening {
    Play(Option<Puzzle>),
    Watch { showing: Box<Showing>, from_stdin: bool },
    Practice(Option<u64>),
}

pub fn play(args: &PuzzleArgs, display: Display) -> Result<ExitCode> {
    let puzzle = args.puzzle()?;
    if puzzle.is_solved() {
        return print(&format!("{SOLVED_ALREADY}\n"));
    }
    launch(Opening::Play(Some(puzzle).filter(|_| args.is_given())), display)
}

impl Watch {
    pub fn run(self, display: Display) -> Result<ExitCode> {
        let puzzle = self.puzzle.puzzle()?;
        let (mut playback, stopped_by) = match &self.moves {
            None if puzzle.is_solved() => return print(&format!("{SOLVED_ALREADY}\n")),
            None => (Playback::solving(puzzle), None),
            Some(file) => {
                let job = Job { puzzle, names: self.rods.as_ref(), keep: LONGEST_LIST + 1 };
                let replay = check::read(Some(file), job)?.replay;
                let limit = grouped(LONGEST_LIST as u64);
                ensure!(
                    replay.kept.len() <= LONGEST_LIST,
                    "watch takes at most {limit} moves; check has no limit"
                );
                let stopped_by = check::illegal_move(&replay);
                (Playback::new(Script::Recording(Recording::new(puzzle, replay.kept))), stopped_by)
            }
        };
        if let Some(at) = self.at {
            playback.seek(moves_before(at, playback.total())?);
        }
        let from_stdin = self.moves.as_deref().is_some_and(check::is_stdin);
        let (speed, playing) = (self.speed.unwrap_or_default(), !self.paused);
        let showing = Showing { playback, speed, playing, stopped_by }.into();
        launch(Opening::Watch { showing, from_stdin }, display)
    }
}

impl Practice {
    pub fn run(self, display: Display) -> Result<ExitCode> {
        launch(Opening::Practice(self.seed), display)
    }
}

fn launch(opening: Opening, display: Display) -> Result<ExitCode> {
    terminal::require(matches!(opening, Opening::Watch { from_stdin: true, .. }))?;
    let (tab, puzzle, showing, drill_seed) = match opening {
        Opening::Play(puzzle) => (Tab::Play, puzzle, None, None),
        Opening::Watch { showing, .. } => (Tab::Watch, None, Some(*showing), None),
        Opening::Practice(seed) => (Tab::Practice, None, None, seed),
    };
    let mut store = Store::from_environment();
    let settings = store.settings();
    let unfinished = store.unfinished(settings.last);
    let last_size = settings.last.map_or(DEFAULT_DISKS, |slot| slot.puzzle.disk_count());
    let fresh = Slot::from(Puzzle::classic(last_size));
    let slot = puzzle.map(Slot::from).or(unfinished.first().copied()).unwrap_or(fresh);
    let own_games = unfinished.into_iter().filter(|other| !other.taken_over && *other != slot);
    let last_slot = own_games.chain(slot.taken_over.then_some(fresh)).next();

    let mut profile = Profile::new(fastrand::u64(..));
    if puzzle.is_some() {
        profile.keep(Change::LastPlayed(slot));
    }
    if let Some(theme) = display.theme {
        profile.keep(Change::Theme(theme.name().into()));
    }
    let launch = Launch {
        tab,
        slot,
        saved: store.game(slot),
        last_slot,
        showing,
        drill_seed: drill_seed.unwrap_or_else(|| fastrand::u64(..)),
        profile,
        theme: display
            .theme
            .or(settings.theme.as_deref().and_then(ThemeName::named))
            .unwrap_or_default(),
        animate: !display.no_animation,
    };
    terminal::run(
        launch,
        store,
        terminal::Options { ascii: display.ascii, mouse: !display.no_mouse },
    )
}

fn theme_parser() -> impl TypedValueParser<Value = ThemeName> {
    PossibleValuesParser::new(ThemeName::ALL.map(ThemeName::name))
        .map(|name| ThemeName::named(&name).unwrap_or_default())
}
