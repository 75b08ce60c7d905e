//! Wording that several screens share, as text tagged for styling. A view styles and places a
//! [`Sentence`], and plain mode gathers sentences into a [`Speech`].

mod bits;
mod board;
mod chain;
mod ear;
mod explain;
mod idea;
mod score;
mod sentence;
mod share;
mod speech;

pub use bits::{LOOP, bits_idea, loop_terms, rod_names};
pub use board::{
    HOW_RODS_ARE_READ, ONE_RULE, SHORTEST_WAY, TYPE_A_MOVE, aim, goal_words, next_rules_label,
    puzzle_heading, puzzle_title, routes, rung_title,
};
pub use chain::{
    Message, Reasoning, and_so_on, bare_counts, both_counts, choice_words, link_words,
};
pub use ear::quoted;
pub use explain::{call_count, call_doing, circling, stretch, whose_turn};
pub use idea::idea_of;
pub use score::*;
pub use sentence::{Role, Sentence, accent, bad, good, muted, strong};
pub use share::Share;
pub use speech::{Part, PartKind, Speech, abridged};

#[cfg(test)]
mod tests;
