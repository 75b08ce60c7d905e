use super::{Play, next_scramble};
use crate::app::{
    AppAction, BoardAction, Games, History, KeyHint, PauseAction, PlayAction, Review, WinAction,
};
use crate::coach::Scramble;

impl Play {
    pub fn key_hints(&self, games: &Games, history: &History) -> Vec<KeyHint> {
        match &self.review {
            Some(review) => hints_after_a_win(review, games, self.offers_lessons(history)),
            None if self.clock.is_paused => vec![KeyHint::new(PauseAction::Resume, "go on")],
            None => self.hints_at_the_board(games),
        }
    }

    /// The game has been won less than perfectly, by somebody who has lessons left.
    pub fn offers_lessons(&self, history: &History) -> bool {
        history.has_lessons_left() && self.review.as_ref().is_some_and(|it| !it.record.is_perfect())
    }

    fn hints_at_the_board(&self, games: &Games) -> Vec<KeyHint> {
        let is_idle = self.tabletop.held().is_none();
        let is_fresh = games.game().moves().is_empty();
        let is_taken_over = games.key().taken_over && games.previous().is_some();
        let coach = KeyHint::new(
            PlayAction::Coach,
            if self.tabletop.coach { "coach off" } else { "coach" },
        );
        let hints = [
            KeyHint::new(BoardAction::Undo, "undo restart").when(games.restarted().is_some()),
            KeyHint::new(PlayAction::LastGame, "your game").when(is_taken_over),
            KeyHint::new(PlayAction::NextExplanation, "explain").when(self.explanation.is_some()),
            coach.clone().when(self.tabletop.coach && !is_fresh),
            KeyHint::new(PlayAction::Restart, "restart").when(is_idle && !is_fresh),
            KeyHint::new(PlayAction::Pause, "pause").when(self.clock.has_started),
            Some(KeyHint::new(PlayAction::Autoplay, "autoplay")),
            coach.when(!self.tabletop.coach || is_fresh),
            KeyHint::new(PlayAction::Scramble(Scramble::Start), "scramble")
                .when(is_idle && is_fresh),
            KeyHint::new(AppAction::NextTab, "next tab").when(is_idle),
            KeyHint::new(PlayAction::ToggleClock, "clock").when(is_idle),
            KeyHint::new(PlayAction::Lessons, "lessons").when(is_idle),
        ];
        let mut all = self.tabletop.key_hints(games.game());
        if is_idle && !self.tabletop.has_slipped() {
            // Before all that comes and goes, so that it stays under a mouse that clicks it again.
            all.insert(1, KeyHint::new(PlayAction::MoreDisks, "disks"));
        }
        all.extend(hints.into_iter().flatten());
        all
    }
}

fn hints_after_a_win(review: &Review, games: &Games, offers_lessons: bool) -> Vec<KeyHint> {
    let next = match next_scramble(games) {
        Some(_) => Some("next scramble".into()),
        None => games.key().puzzle.disk_count().more().map(|disks| format!("{disks} disks")),
    };
    let first = [
        KeyHint::new(PlayAction::Lessons, "lessons").when(offers_lessons),
        Some(KeyHint::new(PlayAction::Restart, "again")),
        next.map(|words| KeyHint::new(WinAction::NextPuzzle, words)),
    ];
    let last = vec![
        KeyHint::new(PlayAction::Scramble(Scramble::Start), "scramble"),
        KeyHint::new(PlayAction::MoreDisks, "disks"),
        KeyHint::new(PlayAction::Autoplay, "autoplay"),
    ];
    review.key_hints(first.into_iter().flatten().collect(), last)
}
