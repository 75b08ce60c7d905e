use std::str::FromStr;

use crate::humanize::grouped;

/// The number of decimal places kept from a typed percentage.
const DECIMALS: usize = 15;
const WHOLE: u128 = 100 * 10_u128.pow(DECIMALS as u32);

/// A place in a solution as a person types it: `1,000`, `1_000` or `12.5%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Moves(u128),
    /// A percentage in fixed point, where [`WHOLE`] is 100%.
    Share(u128),
}

impl Seek {
    /// Converts to a move count out of `total`. If out of range, the error states the valid range.
    pub fn within(self, total: u64) -> Result<u64, String> {
        match self {
            Self::Moves(made) if made <= total.into() => Ok(made as u64),
            Self::Share(parts) if parts <= WHOLE => Ok((u128::from(total) * parts / WHOLE) as u64),
            _ => Err(format!("the range is 0 to {}, or 0% to 100%", grouped(total))),
        }
    }
}

impl FromStr for Seek {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seek = match text.trim().strip_suffix('%') {
            Some(percent) => share(percent.trim_end()).map(Self::Share),
            None => whole_number(text.trim()).map(Self::Moves),
        };
        seek.ok_or("give a number of moves, such as 1,000, or a percentage, such as 50%")
    }
}

fn share(percent: &str) -> Option<u128> {
    let (whole, fraction) = percent.split_once(['.', ',']).unwrap_or((percent, ""));
    digits(&format!("{whole}{fraction}"))?;
    digits(&format!("{whole}{fraction:0<DECIMALS$.DECIMALS$}"))
}

fn whole_number(text: &str) -> Option<u128> {
    // Reject `1,5` or `1.25`: without three digits after it, the mark may be a decimal point.
    let grouped_in_threes = text.rsplit_once([',', '.']).is_none_or(|(_, last)| last.len() == 3);
    let separators = [',', '.', '_', ' ', '\'', '\u{a0}', '\u{202f}'];
    digits(&text.replace(separators, "")).filter(|_| grouped_in_threes)
}

/// Parses plain digits. Overflow gives `u128::MAX`, so that it is reported as out of range.
fn digits(text: &str) -> Option<u128> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u128::MAX))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Back,
    Forward,
    Start,
    End,
    /// To the position after this many moves.
    To(u64),
    /// A click on column `at` of the timeline bar, whose last column is `of`.
    Along {
        at: u16,
        of: u16,
    },
}

impl Jump {
    /// The move count after this jump, given that `made` of `total` moves have been made.
    pub fn target(self, made: u64, total: u64) -> u64 {
        match self {
            Self::Back => made.saturating_sub(1),
            Self::Forward => made.saturating_add(1).min(total),
            Self::Start => 0,
            Self::End => total,
            Self::To(made) => made.min(total),
            Self::Along { at, of } => {
                (u128::from(total) * u128::from(at) / u128::from(of.max(1))) as u64
            }
        }
    }
}
