//! `hanoi replay`: one of the player's games, on the board or as a list.

use std::process::ExitCode;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::display::DisplayArgs;
use super::{game, pass_on_notices, print, remark};
use crate::app::Request;
use crate::config::Config;
use crate::game::{Game, GameId};
use crate::store::{Found, Store};
use crate::terminal;
use crate::words::rules_flag;

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// Which game: last (your latest win), best (your best of the same kind as that win), or an id from `hanoi stats --json`
    #[arg(default_value = "last")]
    game: Choice,
    /// Only print its moves, a line each
    #[arg(long)]
    print: bool,
}

#[derive(Clone, Copy, Debug)]
enum Choice {
    Last,
    Best,
    Id(GameId),
}

impl ReplayArgs {
    pub fn run(self, display: DisplayArgs) -> Result<ExitCode> {
        if !self.print {
            terminal::require(display.is_plain(&Config::load()?), false)?;
        }
        let mut store = Store::from_environment();
        let found = self.game.read(&mut store);
        pass_on_notices(&mut store);
        let found = found?;
        if !self.print {
            return game::request(Request::Replay(found.into()), display);
        }
        let puzzle = found.puzzle();
        remark(&format!(
            "To check: hanoi check {} --from {} --to {}{}",
            puzzle.disk_count(),
            puzzle.start(),
            puzzle.goal(),
            rules_flag(puzzle.rules())
        ));
        print(&found.moves().iter().map(|step| format!("Move {step}\n")).collect::<String>())
    }
}

impl Choice {
    fn read(self, store: &mut Store) -> Result<Game> {
        let id = self.id(store)?;
        let Found { entry, game } =
            store.find(id).with_context(|| format!("no game has the id {id}"))?;
        ensure!(entry.record.has_replay, "game {id} is from before moves were kept, and has none");
        game.with_context(|| format!("the moves of game {id} are missing or damaged"))
    }

    fn id(self, store: &mut Store) -> Result<GameId> {
        if let Self::Id(id) = self {
            return Ok(id);
        }
        let records = store.records();
        let last = *records.wins().last().context("there is no finished game yet")?;
        let best = records.standing(last.figures.category()).best;
        let chosen = if matches!(self, Self::Best) { best } else { Some(last) };
        let why = "the last game's puzzle has no best yet: that takes a win without help";
        Ok(chosen.context(why)?.id)
    }
}

impl FromStr for Choice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "last" => Ok(Self::Last),
            "best" => Ok(Self::Best),
            id => GameId::try_from(id)
                .map(Self::Id)
                .map_err(|_| "give last, best, or an id from `hanoi stats --json`"),
        }
    }
}
