//! What every screen has: tabs above, keys below, and now and then a notice.

mod footer;
mod header;
mod notice;
mod reminder;

pub use footer::Footer;
pub use header::Header;
pub use notice::{Notice, TooSmall};
pub use reminder::Reminder;
