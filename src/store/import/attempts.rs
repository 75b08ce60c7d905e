//! Imports games. Wins are in `records.jsonl`, unfinished games in `games/`, and abandoned ones in
//! `left.jsonl`. If a game is in several, the first of those takes priority. Wins and abandoned games
//! have their moves in `replays/`.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use jiff::Timestamp;

use super::lines::{AbandonedEntry, Entry, WinEntry, id_from_moves, read_game};
use super::{Import, slot};
use crate::game::{Figures, Game, GameId, GameMeta, GameState, Record, SaveSlot, Unfair};
use crate::store::columns::{Text, insert, playable, replay};

/// Earlier releases ruled a win too fast for a human if its mean time between moves was at most this.
/// The import applies the same rule.
const INHUMAN_PACE_MS: u128 = 40;

type Attempt = (Record, Game);
type Unsolved = HashMap<GameId, Attempt>;

impl Import<'_> {
    pub(super) fn attempts(&mut self) -> Result<()> {
        let [classic, other] = [self.wins("records")?, self.wins("other-records")?];
        let wins = classic.into_iter().merge_by(other, |one, next| one.date <= next.date);
        let wins: Vec<Record> = wins.unique_by(|win| win.id).collect();
        let won: HashSet<GameId> = wins.iter().map(|win| win.id).collect();
        let (mut helped, mut unsolved) = (HashSet::new(), Unsolved::new());
        for log in ["helped", "left", "other-left"] {
            for line in self.log(log)? {
                match line {
                    Entry::Attempt(Text(id)) => _ = helped.insert(id),
                    Entry::Resumed(Text(id)) => _ = unsolved.remove(&id),
                    Entry::Abandoned(line) => unsolved.extend([self.abandoned(&line, &helped)?]),
                    _ => {}
                }
            }
        }
        unsolved.retain(|id, _| !won.contains(id));
        for (date, name) in self.list("games")? {
            unsolved.extend(self.game_file(&name, date, &helped, &won)?);
        }

        let unsolved =
            unsolved.into_values().sorted_by_key(|(record, _)| (record.date, record.id.0));
        let mut unsolved = unsolved.peekable();
        for win in wins {
            for (record, game) in unsolved.peeking_take_while(|(other, _)| other.date <= win.date) {
                insert(self.db, &record, &game)?;
            }
            let slot = win.figures.puzzle.into();
            let fits = |game: &Game| game.is_solved() && game.figures().moves == win.figures.moves;
            let game = self.replay(win.id, slot)?.filter(fits).unwrap_or(Game::begin(slot, win.id));
            insert(self.db, &Record { has_replay: game.is_solved(), ..win }, &game)?;
        }
        Ok(unsolved.try_for_each(|(record, game)| insert(self.db, &record, &game))?)
    }

    fn wins(&mut self, log: &str) -> Result<Vec<Record>> {
        let win = |line: WinEntry| {
            let WinEntry { id, date, moves, undos, assisted, .. } = line;
            let (time, unfair) =
                (Duration::from_millis(line.time_ms), line.unfair.map(|reason| reason.0));
            let blank = Game::new(line.ends.0).figures();
            let figures = judged(Figures { moves, time, undos, assisted, unfair, ..blank });
            let record =
                Record { id: id.0, date, state: GameState::Won, figures, has_replay: false };
            (moves >= figures.shortest).then_some(record)
        };
        let lines = self.log(log)?.into_iter();
        Ok(lines.filter_map(|line| self.unless_damaged(log, win(line))).collect())
    }

    fn abandoned(
        &mut self,
        line: &AbandonedEntry,
        helped: &HashSet<GameId>,
    ) -> Result<(GameId, Attempt)> {
        let mut own = Game::begin(line.ends.0.into(), GameId::default());
        replay(&mut own, &line.moves);
        let own = line.summary.restore(own);
        let id = line.replay.map_or_else(|| id_from_moves(&own), |id| id.0);
        let mut game = self.replay(id, own.slot())?.filter(Game::is_under_way).unwrap_or(own);
        if line.summary.attempt.is_some_and(|attempt| helped.contains(&attempt.0)) {
            game.mark_assisted();
        }
        let state = if line.given_up { GameState::GivenUp } else { GameState::Abandoned };
        let mut record =
            Record { id, state, has_replay: game.is_under_way(), ..game.record(line.date) };
        if !record.has_replay {
            record.figures.moves = line.summary.made as u64;
        }
        Ok((id, (record, game)))
    }

    /// Reads `games/[RULES-]START-GOAL[-taken-over].jsonl`, which holds an unfinished game and, after a
    /// restart, the game that it replaced.
    fn game_file(
        &mut self,
        name: &str,
        date: Timestamp,
        helped: &HashSet<GameId>,
        won: &HashSet<GameId>,
    ) -> Result<Unsolved> {
        let (path, mut games) = (format!("games/{name}"), Unsolved::new());
        let Some((slot, lines)) = slot_named(name).zip(self.lines::<Entry>(&path)?) else {
            return Ok(games);
        };
        let heading = lines.iter().position(|line| matches!(line, Some(Entry::BeforeRestart(_))));
        let (current, earlier) = lines.split_at(heading.unwrap_or(lines.len()));
        let mut replaces = None;
        for (lines, state) in [(earlier, GameState::Abandoned), (current, GameState::Unfinished)] {
            let (game, is_whole) = read_game(slot, lines);
            self.unless_damaged(&path, (is_whole || lines.is_empty()).then_some(()));
            let mut meta = GameMeta { replaces, ..game.meta() };
            meta.assisted |= helped.contains(&meta.id);
            // The first releases derived an abandoned game's id from its moves, so do the same for
            // their files. Only those releases saved an abandoned game without an `unfair` reason.
            if state == GameState::Abandoned && meta.unfair.is_none() {
                meta.id = id_from_moves(&game);
            }
            if won.contains(&meta.id) {
                // A win already has this id. If this game goes no further than the win, it is left over
                // from a crash, so skip it. Otherwise the player undid the win and played on, so give
                // it a new id.
                if self.replay(meta.id, slot)?.is_some_and(|win| win.steps() >= game.steps()) {
                    continue;
                }
                (meta.id, meta.won_before) = (id_from_moves(&game), true);
            }
            let game = game.with_meta(meta);
            if !lines.is_empty() && !game.is_solved() {
                games.insert(meta.id, (Record { state, ..game.record(date) }, game));
                replaces = Some(meta.id);
            }
        }
        Ok(games)
    }

    fn replay(&mut self, id: GameId, slot: SaveSlot) -> Result<Option<Game>> {
        self.single_game(&format!("replays/{id}"), slot)
    }

    pub(super) fn single_game(&mut self, name: &str, slot: SaveSlot) -> Result<Option<Game>> {
        let Some(lines) = self.lines(name)? else { return Ok(None) };
        let (game, is_whole) = read_game(slot, &lines);
        self.unless_damaged(name, is_whole.then_some(()));
        Ok(Some(game))
    }
}

fn slot_named(name: &str) -> Option<SaveSlot> {
    let own_name = name.strip_suffix("-taken-over");
    let (rest, goal) = own_name.unwrap_or(name).rsplit_once('-')?;
    let (rules, start) = rest.split_once('-').unwrap_or(("classic", rest));
    let puzzle = playable(start.parse().ok()?, goal.parse().ok()?, rules.parse().ok()?)?;
    Some(slot(puzzle, own_name.is_some()))
}

pub(super) fn judged(win: Figures) -> Figures {
    let gaps = u128::from(win.moves.saturating_sub(1));
    let is_too_fast = gaps > 0 && win.time.as_millis() <= INHUMAN_PACE_MS * gaps;
    Figures { unfair: win.unfair.or(is_too_fast.then_some(Unfair::TooFast)), ..win }
}
