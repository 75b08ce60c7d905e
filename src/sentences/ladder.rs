//! What is said of a puzzle of the ladder, from its task to what its win has earned.

use itertools::Itertools;

use super::score::fact_rows;
use super::{Role, Scorecard, Sentence, Voice, accent, aim, figure, good, muted, strong};
use crate::app::{Activity, Climb, ExerciseAction, Review, ReviewOf};
use crate::coach::{Chapter, Feat, Mark, Rung};
use crate::puzzle::Rules;
use crate::solver::distance;
use crate::words::counted;

pub fn sign_of(mark: Mark) -> (Role, char) {
    match mark {
        Mark::Solved => (Role::Good, '✓'),
        Mark::Star => (Role::Accent, '★'),
    }
}

/// `4 disks, shortest 9`.
pub fn rung_size(rung: Rung) -> Sentence {
    let puzzle = rung.puzzle();
    muted(format!("{} disks, ", puzzle.disk_count())) + figure("shortest", distance(puzzle))
}

/// `Closed: A to C, C to B.` Such rules are said in words too, as their arrows are hard to tell
/// apart.
fn closed_routes(rules: Rules) -> Option<String> {
    let routes = rules.closed_routes().map(|(from, to)| format!("{from} to {to}")).join(", ");
    (!rules.are_all_open() && rules != Rules::CYCLIC).then(|| format!("Closed: {routes}."))
}

pub(super) fn ladder_headline(rung: Rung, mark: Mark, feat: Option<Feat>) -> Sentence {
    let Some(feat) = feat else {
        let verdict = if mark == Mark::Star { accent("★ Starred") } else { good("✓ Solved") };
        return verdict + strong(format!(": {rung}"));
    };
    accent(match (feat.chapter.map(Chapter::title), feat.mark) {
        (Some(title), Mark::Solved) => format!("You have finished {title}"),
        (Some(title), Mark::Star) => format!("Every star in {title}"),
        (None, Mark::Solved) => "You have climbed the ladder".into(),
        (None, Mark::Star) => "Every star on the ladder".into(),
    })
}

impl Voice<'_> {
    /// Until the first move: the aim, followed by the chapter's introduction on its first puzzle.
    /// After that, only a note if the star is lost.
    pub fn climb_task(self, climb: &Climb) -> Vec<Sentence> {
        let game = &climb.live.game;
        let opening = (climb.rung.place() == 1).then(|| climb.rung.chapter().about().into());
        let closed =
            closed_routes(game.puzzle().rules()).filter(|_| opening.is_none() || !self.is_brief);
        let task = [strong(aim(game.puzzle())).then(closed)].into_iter().chain(opening);
        if game.is_fresh() { task.collect() } else { Vec::from_iter(self.lost_star(climb)) }
    }

    pub fn lost_star(self, climb: &Climb) -> Option<Sentence> {
        let afresh = self.invite(ExerciseAction::Restart, "for a fresh one");
        climb.has_lost_the_star().then(|| muted("No star on this try.").then(afresh))
    }

    /// What a win lacked, if it earned no star.
    pub fn way_to_star(self, review: &Review) -> Option<Sentence> {
        let figures = &review.figures;
        Some(muted(match figures.wasted() {
            _ if figures.is_perfect() => return None,
            0 => "A star takes no hint or undo".into(),
            _ => format!("A star takes {}", counted(figures.shortest, "move")),
        }))
    }

    /// `Next: Stopover 5`.
    pub fn next_after_win(self, next: Activity) -> Sentence {
        figure("Next:", next.rung().map_or_else(|| next.name(), |rung| rung.to_string()))
    }

    /// On the ladder, a card tells of stars and not of times. After a finished chapter, its large
    /// figure counts puzzles and not moves.
    pub(super) fn as_ladder_card(self, card: Scorecard, review: &Review) -> Scorecard {
        let ReviewOf::Ladder { feat, next, .. } = review.of else { return card };
        let ladder = &self.context.history.ladder;
        let stars = feat
            .filter(|it| it.mark == Mark::Solved)
            .map(|it| ladder.count(Mark::Star, it.chapter));
        let stars = stars.filter(|&count| count > 0).map(|count| figure("Stars", count));
        let facts = fact_rows([
            vec![Some(figure("Moves", review.figures.moves)), stars],
            vec![self.way_to_star(review).or(Some(self.next_after_win(next)))],
        ]);
        let Some(Feat { chapter, mark }) = feat else { return Scorecard { facts, ..card } };
        Scorecard {
            figure: ladder.count(mark, chapter).to_string(),
            honour: Role::Accent,
            aside: strong(if mark == Mark::Star { "stars" } else { "puzzles solved" }),
            facts,
            ..card
        }
    }
}
