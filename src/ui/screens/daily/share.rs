//! A result to paste to friends. It says where the slips were, and names no disk or rod.

use ratatui::text::{Line, Text};

use crate::app::DailyResult;
use crate::game::Recording;
use crate::sentences::share_words;
use crate::ui::Look;
use crate::ui::live::mark;

/// In a longer game, each mark stands for several moves.
const MOST_MARKS: usize = 20;

pub fn share_text(look: &Look, result: &DailyResult) -> Text<'static> {
    let [title, figures, aids] = share_words(result);
    let mut marks = marks(look, &Recording::of(&result.game));
    marks.extend(look.line(aids));
    look.text([title, figures]) + marks
}

fn marks(look: &Look, game: &Recording) -> Line<'static> {
    let moves = game.moves().len();
    let count = moves.min(MOST_MARKS);
    let share = |index: usize| index * moves / count..(index + 1) * moves / count;
    (0..count).flat_map(|index| look.line(mark(game.waste_in(share(index)) == 0))).collect()
}
