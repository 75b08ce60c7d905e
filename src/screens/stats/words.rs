//! The Stats tab's text, for the view and for plain mode: page names, figures, and each game's result.

use jiff::civil::Date;

use super::{Feedback, Games, PageId, Stats};
use crate::context::Context;
use crate::game::{Figures, GameState, Overview, Record, Standing, Totals};
use crate::humanize::{counted, day, grouped, nth, seconds, stopwatch};
use crate::keys::Action;
use crate::screen::{Question, Spoken};
use crate::text::{
    FigureList, Role, Sentence, Speech, accent, bad, category_name, grade, muted, no_record,
    strong, unless_zero,
};

/// The mark on a time that can set no record.
pub const NO_RECORD: char = '*';

impl Stats {
    pub(super) fn page_name(&self, page: PageId) -> String {
        match page {
            PageId::Games(category) => category_name(category),
            PageId::Other(index) => self.others[index].name().into(),
        }
    }

    /// The figures at the top of the page, or `Err` with two sentences on why there are none.
    pub(super) fn figures(&self, context: &Context) -> Result<FigureList, [&'static str; 2]> {
        match (self.other(), &self.games.overview) {
            (Some(page), _) => page.figures(context),
            (None, None) => {
                Err(["These games cannot be read just now.", "The data folder is slow or failing."])
            }
            (None, Some(overview)) if overview.totals.attempts == 0 => Err([
                "No games here yet.",
                "Win one in Play to see your best, averages and replays.",
            ]),
            (None, Some(overview)) => Ok(game_figures(overview, context.is_brief())),
        }
    }
}

fn game_figures(overview: &Overview, is_brief: bool) -> FigureList {
    let Standing { streak, best, .. } = overview.standing;
    let Totals { wins, perfect, abandoned, longest_streak, .. } = overview.totals;
    let [last_5, last_12] = overview.standing.averages();
    let perfect =
        format!("{}{}{}", grouped(perfect), if is_brief { "/" } else { " of " }, grouped(wins));
    let in_full = |count| unless_zero(count).filter(|_| !is_brief);
    FigureList::of([
        ("Best", best.and_then(|best| best.figures.score()).map(stopwatch).map(accent)),
        ("Last 5", last_5.map(stopwatch).map(strong)),
        ("Last 12", last_12.map(stopwatch).map(strong)),
        ("Perfect", (wins > 0).then(|| strong(perfect))),
        ("In a row", in_full(streak)),
        ("Longest", in_full(longest_streak).filter(|_| longest_streak > streak)),
        ("Abandoned", in_full(abandoned)),
    ])
}

impl Games {
    /// How a game went, in a word or two. An unsolved game's wasted moves are withheld, as they would
    /// be a hint.
    pub(super) fn verdict(&self, game: Record) -> (Role, String) {
        match game.state {
            GameState::Abandoned | GameState::GivenUp => (Role::Muted, "abandoned".into()),
            GameState::Unfinished => (Role::Strong, "unfinished".into()),
            GameState::Won if self.is_best(game) => (Role::Accent, "best".into()),
            GameState::Won => grade(&game.figures),
        }
    }

    /// The message about the last action or, if there is none, a note on the selected game.
    pub(super) fn remark(&self) -> Option<Sentence> {
        const NO_MOVES: &str = "Its moves were not kept.";
        Some(match (self.feedback, self.selected()) {
            (Some(Feedback::Deleted), _) => strong("The game is deleted."),
            (Some(Feedback::MovesNotKept), _) => bad(NO_MOVES),
            (Some(Feedback::NotWon), _) => bad("Only a finished game has a review."),
            (Some(Feedback::ChangedElsewhere), _) => bad("Another window has changed it."),
            (_, None) => return None,
            (Some(Feedback::AskToDelete), Some(game)) => {
                let question = if self.is_best(game) {
                    "Delete your best game?"
                } else {
                    "Delete this game for good?"
                };
                bad(question).spoken_as(format!("{question} Type yes or no."))
            }
            (None, Some(game)) if !game.has_replay => muted(NO_MOVES),
            (None, Some(game)) if game.is_won() => {
                muted(format!("{NO_RECORD} ")).spoken_as("")
                    + no_record(&game.figures)?
                    + muted(".")
            }
            (None, Some(game)) if game.figures.assisted => return None,
            (None, Some(_)) => muted("A replay marks it as assisted."),
        })
    }

    fn spoken_row(&self, row: usize, context: &Context) -> String {
        self.at(row).map_or(String::new(), |game| {
            spoken_result(
                context.local(game.date).date(),
                &game.figures,
                &self.verdict(game).1,
                context,
            )
        })
    }
}

impl Spoken for Stats {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        let games = &self.games;
        let mut remark = games.remark();
        // The outcome of an action, such as deleting, is said before the page.
        speech.lines_of(remark.take_if(|_| games.feedback.is_some()));
        if games.is_deleting() {
            return;
        }
        let summary =
            self.figures(context).map_or_else(|[fact, _]| fact.into(), |figures| figures.spoken());
        speech.line(format!("Stats, {}. {summary}", self.page_name(self.shown)));
        if games.selected().is_some() {
            speech.line(format!(
                "{}: {}",
                nth("Game", games.row, games.count()),
                games.spoken_row(games.row, context)
            ));
            speech.lines_of(remark);
        }
        speech.row("Type next or previous for another page, list for its rows, or help.");
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        match self.games.count() {
            _ if self.games.is_deleting() => Vec::new(),
            ..=Speech::ROWS => vec!["list"],
            _ => vec!["list", "older", "newer"],
        }
    }

    fn answer(&self, question: Question, context: &Context) -> Option<Speech> {
        let games = &self.games;
        if question != Question::List || games.is_deleting() {
            return None;
        }
        Some(match self.other().map(|page| page.spoken_rows(context)) {
            Some(rows) if !rows.is_empty() => Speech::of_lines(rows),
            _ if games.selected().is_none() => Speech::of("There is nothing to list."),
            _ => Speech::numbered(games.count(), games.row, |row| games.spoken_row(row, context)),
        })
    }

    fn choices(&self) -> Vec<Action> {
        (0..self.games.count()).map(Action::Select).collect()
    }
}

/// `Today, 7 moves in 9.50 s, perfect.`
pub fn spoken_result(date: Date, figures: &Figures, verdict: &str, context: &Context) -> String {
    let (moves, time) = (counted(figures.moves, "move"), seconds(figures.time));
    format!("{}, {moves} in {time}, {verdict}.", spoken_day(date, context))
}

/// The date with its month in full, since a screen reader would not say `Mar` as "March".
pub fn spoken_day(date: Date, context: &Context) -> String {
    let [short, long] = ["%b", "%B"].map(|format| date.strftime(format).to_string());
    day(date, context.today()).replace(&short, &long)
}
