//! Moving an attempt from one place to another.

use jiff::Timestamp;

use super::Waiting;
use crate::game::{Entry, Game, GameId, SaveKey, SavedGame};
use crate::store::disk::Fault;
use crate::store::files::{Family, GameFile, LeftFile, LeftLine, MovesFile, RecordsFile};
use crate::store::{News, Store};

impl Store {
    /// Saves a game in its puzzle's file, and lists any other attempt under way there as left. If
    /// the game is behind a stored copy, or has no moves and would displace one that has, it is
    /// only updated where it already is.
    pub(in crate::store) fn write_played(
        &mut self,
        key: SaveKey,
        mut saved: SavedGame,
        date: Timestamp,
    ) -> Result<(), Fault> {
        let waiting = self.waiting_under(key.puzzle)?;
        let mut was_behind = false;
        for game in saved.games_mut() {
            was_behind |= self.catch_up(game, &waiting)?.was_behind;
        }
        let (here, elsewhere): (Waiting, _) = waiting.into_iter().partition(|(at, _)| *at == key);
        let in_the_way: Vec<&Game> = (here.iter().flat_map(|(_, theirs)| theirs.games()))
            .filter(|theirs| theirs.is_under_way() && saved.find(theirs.id()).is_none())
            .collect();
        if was_behind || !saved.has_moves() && !in_the_way.is_empty() {
            return saved.games().try_for_each(|game| self.write_in_place(game.clone()));
        }
        for theirs in in_the_way {
            self.list_as_left(theirs.clone(), &here, date, false)?;
        }
        self.replace_game_file(key, Some(&saved))?;
        self.take_out(saved.game.id(), elsewhere)
    }

    /// Updates an attempt wherever it is. One that has been deleted stays deleted.
    pub(in crate::store) fn write_in_place(&mut self, mut game: Game) -> Result<(), Fault> {
        let (id, waiting) = (game.id(), self.waiting_under(game.puzzle())?);
        self.catch_up(&mut game, &waiting)?;
        if game.is_solved() {
            return self.take_out(id, waiting);
        }
        if let Some((key, mut saved)) = waiting.into_iter().find(|(_, it)| it.find(id).is_some()) {
            saved.games_mut().filter(|copy| copy.id() == id).for_each(|copy| *copy = game.clone());
            return self.replace_game_file(key, Some(&saved));
        }
        if !game.tally().assisted {
            return Ok(());
        }
        let lacks_mark = |left: &Entry| left.record.id == id && !left.record.figures.assisted;
        match self.in_left_files(&[Family::of(game.puzzle())]).into_iter().find(lacks_mark) {
            Some(left) => self.list_as_left(game, &Vec::new(), left.record.date, false),
            None => Ok(()),
        }
    }

    /// The first win of an attempt is the one on record, whichever window it comes from.
    pub(in crate::store) fn write_win(
        &mut self,
        mut game: Game,
        date: Timestamp,
    ) -> Result<(), Fault> {
        let waiting = self.waiting_under(game.puzzle())?;
        let as_played = game.record(date);
        if !self.catch_up(&mut game, &waiting)?.is_won {
            let record = game.record(date);
            self.folder.replace(&MovesFile::Replay(game.id(), game.puzzle()), &game)?;
            self.folder.append(&RecordsFile(Family::of(game.puzzle())), record)?;
            self.folder.news.extend((record != as_played).then_some(News::Won(record)));
        }
        self.take_out(game.id(), waiting)
    }

    pub(in crate::store) fn write_left(
        &mut self,
        game: Game,
        date: Timestamp,
        given_up: bool,
    ) -> Result<(), Fault> {
        let (id, waiting) = (game.id(), self.waiting_under(game.puzzle())?);
        self.list_as_left(game, &waiting, date, given_up)?;
        self.take_out(id, waiting)
    }

    /// Removes the attempt from its puzzle's file, the left file, the records and lastly its
    /// replay. In that order, a crash never leaves a listed game without its moves.
    pub(in crate::store) fn delete(&mut self, entry: Entry) -> Result<(), Fault> {
        let (id, puzzle) = (entry.record.id, entry.record.figures.puzzle);
        let (replay, win) = self.read_replay(id, puzzle)?;
        if win.is_some() && !entry.is_won() {
            // Another window has won it since the player asked.
            return Ok(());
        }
        // A win that has been undone is being played on, and stays as an unfinished game.
        let won_at = replay.map_or(0, |game| game.steps());
        let is_played_on = |game: &Game| entry.is_won() && game.steps() > won_at;
        let mut waiting = self.waiting_under(puzzle)?;
        waiting.retain(|(_, saved)| !saved.find(id).is_some_and(is_played_on));
        self.take_out(id, waiting)?;
        self.folder.retain(&LeftFile(Family::of(puzzle)), |line| line.id() != Some(id))?;
        if entry.is_won() {
            self.folder.retain(&RecordsFile(Family::of(puzzle)), |record| record.id != id)?;
        }
        self.folder.remove(&MovesFile::Replay(id, puzzle))
    }

    /// Adds `game` to the left attempts, unless it has been won and so is in the records.
    fn list_as_left(
        &mut self,
        mut game: Game,
        waiting: &Waiting,
        date: Timestamp,
        given_up: bool,
    ) -> Result<(), Fault> {
        if self.catch_up(&mut game, waiting)?.is_won {
            return Ok(());
        }
        self.folder.replace(&MovesFile::Replay(game.id(), game.puzzle()), &game)?;
        self.folder
            .append(&LeftFile(Family::of(game.puzzle())), LeftLine::new(&game, date, given_up))
    }

    fn take_out(&mut self, id: GameId, waiting: Waiting) -> Result<(), Fault> {
        let mut holders = waiting.into_iter().filter(|(_, saved)| saved.find(id).is_some());
        holders.try_for_each(|(key, saved)| self.replace_game_file(key, saved.without(id).as_ref()))
    }

    fn replace_game_file(&self, key: SaveKey, saved: Option<&SavedGame>) -> Result<(), Fault> {
        match saved.filter(|saved| saved.is_worth_keeping()) {
            Some(saved) => self.folder.replace(&GameFile(key), saved),
            None => self.folder.remove(&GameFile(key)),
        }
    }
}
