//! `hanoi replay`: one of the player's games, on the board or as a list.

use std::process::ExitCode;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::display::DisplayArgs;
use super::{game, print, read_saved, remark};
use crate::config::Config;
use crate::game::{Game, GameId};
use crate::humanize::rules_flag;
use crate::places::Request;
use crate::terminal;

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// Which game: last (your latest win), best (your best at the tower that you last won), or an id from `hanoi stats --json`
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
        let found = self.game.read()?;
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
    fn read(self) -> Result<Game> {
        let id = self.id()?;
        let (record, game) = read_saved(|db| Ok((db.record(id)?, db.game(id)?)))?;
        ensure!(record.is_some() || game.is_some(), "no game has the id {id}");
        game.with_context(|| format!("the moves of game {id} were not kept"))
    }

    fn id(self) -> Result<GameId> {
        let last = |towers_only| read_saved(|db| db.latest_win(towers_only));
        let win = match self {
            Self::Id(id) => return Ok(id),
            Self::Last => last(false)?.context("there is no finished game yet")?,
            Self::Best => {
                let tower =
                    last(true)?.context("no tower is won yet, and only towers have a best")?;
                let best = read_saved(|db| db.best(tower.figures.category(), None))?;
                best.context(
                    "the last tower has no best yet: that takes a win that is not assisted",
                )?
            }
        };
        Ok(win.id)
    }
}

impl FromStr for Choice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "last" => Ok(Self::Last),
            "best" => Ok(Self::Best),
            id => id
                .parse()
                .map(Self::Id)
                .map_err(|_| "give last, best, or an id from `hanoi stats --json`"),
        }
    }
}
