//! What is said of a won game: its result, its mistakes, and where its time went.

use jiff::civil::Date;

use super::score::why_unfair;
use super::{Fact, Reasoning, Role, Sentence, Voice, bad, best_score, good, muted, signed, strong};
use crate::app::{Review, ReviewOf};
use crate::coach::Chain;
use crate::game::{Lead, Merit, Recording};
use crate::solver::{Leg, Plan};
use crate::words::{counted, grouped, seconds, tower};

/// `Solved`, and a badge for each honour.
pub fn headline(review: &Review) -> Vec<Sentence> {
    let record = &review.figures;
    let perfect = record.is_perfect().then(|| Role::Praise.of(" Perfect "));
    let best = match review.placing.merit {
        Merit::NewBest => Some(Role::Highlight.of(" ★ New best ")),
        Merit::FirstBest => None,
        Merit::WonBefore => Some(muted("The first win counts")),
        Merit::Ordinary => record.assisted.then(|| muted("with help")),
    };
    [good("Solved")].into_iter().chain(perfect).chain(best).collect()
}

/// What a mistake cost and where, and what was done.
pub fn mistake_row(review: &Review, index: usize) -> (Sentence, String) {
    let mistake = &review.mistakes[index];
    let [first, last] = [mistake.moves.start + 1, mistake.moves.end].map(|it| grouped(it as u64));
    let moves = if first == last {
        format!("at move {first}")
    } else {
        format!("in moves {first} to {last}")
    };
    (
        bad(format!("{} wasted {moves}", counted(mistake.waste, "move"))),
        mistake.deed(&review.recording),
    )
}

/// For the position on the board, while the player steps through the game.
pub fn review_reasoning(review: &Review) -> Option<Reasoning> {
    let played = review.next_move()?;
    let (at, game) = (review.shown, &review.recording);
    let chain = Chain::of(game.remaining_after(at))?;
    let number = grouped(at as u64 + 1);
    let verdict = match game.waste_in(at..at + 1) {
        0 if played == chain.next_move() => good(format!("Move {number} was right.")),
        0 => good(format!("Move {number} was as good as this.")),
        waste => bad(format!("Move {number} wasted {waste}.")),
    };
    Some(Reasoning::new(verdict, chain))
}

/// At length, and in short.
pub fn longest_pause(game: &Recording) -> [Sentence; 2] {
    let Some(times) = game.times() else {
        return ["This game began before move times were kept.", "No move times were kept."]
            .map(muted);
    };
    let Some(index) = times.slowest() else { return Default::default() };
    let start = Sentence::from("Longest pause: ")
        + strong(seconds(times.taken_by(index)))
        + format!(" at move {}", grouped(index as u64 + 1));
    [start.clone() + format!(", {}.", deed(game, index)), start]
}

/// People stop to think where a new tower has to be started.
fn deed(game: &Recording, index: usize) -> String {
    let step = game.moves()[index];
    let plan = Plan::new(game.remaining_after(index));
    match plan.legs().first() {
        Some(Leg::Tower(it)) if it.disks.get() > 1 && plan.move_at(1) == Some(step) => {
            format!("starting {} from {} to {}", tower(it.disks), it.from, it.to)
        }
        _ => format!("moving {step}"),
    }
}

impl Voice<'_> {
    /// The daily's time stands in large digits alone, unless there is something to say of it.
    pub fn review_facts(self, review: &Review) -> Vec<Fact> {
        match review.of {
            ReviewOf::Daily { date, is_first_try } => {
                let has_time = self.context.is_plain || !review.figures.is_fair();
                let time = has_time.then(|| self.score(review));
                time.into_iter()
                    .chain([self.moves(review), self.days(date, is_first_try)])
                    .collect()
            }
            ReviewOf::Play(_) | ReviewOf::History => {
                vec![self.score(review), self.moves(review), self.best(review), self.streak(review)]
            }
        }
    }

    /// A first best is worth a badge where its time is on show.
    pub fn time_to_beat(self, review: &Review) -> Option<Sentence> {
        let record = &review.figures;
        (review.placing.merit == Merit::FirstBest && record.is_fair()).then(|| {
            match record.is_perfect() {
                true => Role::Highlight.of(" Time to beat "),
                false => muted("· your time to beat"),
            }
        })
    }

    fn days(self, date: Date, is_first_try: bool) -> Fact {
        let (name, value, remark) = match self.context.history.dailies.streak(date) {
            _ if !is_first_try => ("Try", "practice".into(), "does not count"),
            1 if date == self.context.today() => ("Streak", "1".into(), "come back tomorrow"),
            1 => ("Streak", "1".into(), "day"),
            days => ("Streak", days.to_string(), "days in a row"),
        };
        Fact { name, value, remark: muted(remark) }
    }

    /// The time, or for a scramble the pace.
    fn score(self, review: &Review) -> Fact {
        let record = &review.figures;
        let remark = self.lead(review).map(|lead| lead + muted(" on your best"));
        let remark = remark.or_else(|| self.unfairness(review)).unwrap_or_default();
        match record.pace().filter(|_| record.category().scrambled) {
            Some(pace) => Fact { name: "Pace", value: record.category().show(pace) + " s", remark },
            None => Fact { name: "Time", value: seconds(record.time), remark },
        }
    }

    pub fn unfairness(self, review: &Review) -> Option<Sentence> {
        Some(muted(why_unfair(review.figures.why_unfair()?)))
    }

    pub fn lead(self, review: &Review) -> Option<Sentence> {
        let record = &review.figures;
        let rival = review.placing.rival?;
        let lead = Lead::between(record.score()?, rival.figures.score()?);
        Some(signed(lead, |by| record.category().show(by)))
    }

    fn moves(self, review: &Review) -> Fact {
        let record = &review.figures;
        let remark = match record.wasted() {
            0 => good("the shortest"),
            wasted => bad(format!("{} over the shortest", grouped(wasted))),
        };
        Fact { name: "Moves", value: grouped(record.moves), remark }
    }

    /// The best that the game was up against.
    fn best(self, review: &Review) -> Fact {
        let Review { figures, placing, .. } = review;
        let rival = placing.rival.map(|rival| rival.figures);
        let (name, best) = match placing.merit {
            Merit::FirstBest => ("Best", Some(*figures)),
            Merit::NewBest => ("Was", rival),
            Merit::Ordinary | Merit::WonBefore => ("Best", rival),
        };
        let value = best.map_or("none yet".into(), |best| best_score(&best));
        let remark = if placing.merit == Merit::NewBest { "your old best" } else { "" };
        Fact { name, value, remark: muted(remark) }
    }

    fn streak(self, review: &Review) -> Fact {
        let record = &review.figures;
        let streak = review.placing.streak;
        let remark = match streak {
            0 if record.wasted() == 0 && record.undos > 0 => "an undo is not perfect",
            1 => "perfect game",
            _ => "perfect games in a row",
        };
        Fact { name: "Streak", value: streak.to_string(), remark: muted(remark) }
    }
}
