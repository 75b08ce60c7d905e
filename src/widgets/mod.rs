//! The widgets that screens are drawn with. None of them knows of any screen.

mod board;
mod buttons;
mod caption;
mod card;
mod chain;
mod explain;
mod fit;
mod look;
mod pointer;
mod rungs;
mod section;
mod sentences;
mod size;
mod ui;

pub use board::{Animation, Board, Celebration, FRAME, Occasion, Purpose, Scene};
pub use buttons::Buttons;
pub use caption::Caption;
pub use card::{Card, Digits, ResultPage, ShareDetail, open_detail};
pub use chain::{ChainView, chain_rows, least_chain_rows};
pub use explain::{Explainer, Subject};
pub use fit::*;
pub use look::{Capabilities, Colors, Look, ThemeName};
pub use pointer::Pointer;
pub use rungs::Rungs;
pub use section::{open_section, section};
pub use sentences::Sentences;
pub use size::SizeClass;
pub use ui::{Drawn, Target, Ui};
