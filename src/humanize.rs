//! Numbers, times and disks as people read them.

use std::fmt::Display;
use std::time::Duration;

use itertools::Itertools;
use jiff::civil::Date;

use crate::puzzle::{DiskCount, Position, Puzzle, Rod, Rules};

/// `1 move`, `2 moves`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `Drill 2 of 3`, where `noun` is `Drill` and the zero-based `index` is 1.
pub fn nth(noun: &str, index: usize, count: usize) -> String {
    format!("{noun} {} of {count}", index + 1)
}

/// `12,345`. Numbers under 10,000 get no comma.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut text = number.into().to_string();
    if text.len() > 4 {
        for at in (1..text.len() - 2).rev().step_by(3) {
            text.insert(at, ',');
        }
    }
    text
}

/// `disk 1`, or `disks 1-4`.
pub fn tower(disks: DiskCount) -> String {
    format!("{} {}", if disks.get() == 1 { "disk" } else { "disks" }, span(1, disks.get()))
}

/// `A → C → B → A`.
pub fn circle([first, second, third]: [Rod; 3]) -> String {
    format!("{first} → {second} → {third} → {first}")
}

/// `text` as one shell argument, quoted if the shell would otherwise split or expand it.
pub fn shell_word(text: &str) -> String {
    let text = printable(text);
    // Quoting fails only on a NUL character, and `printable` has replaced those.
    let quoted = shlex::try_quote(&text).unwrap_or_default();
    // cmd.exe takes only double quotes. It and PowerShell leave a path's backslashes alone.
    if cfg!(windows) && quoted != text {
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    quoted.into()
}

/// The `hanoi play` command that starts `puzzle`.
pub fn play_command(puzzle: Puzzle) -> String {
    let name = |at: Position| at.tower_rod().map_or(at.to_string(), |rod| rod.to_string());
    let (start, goal) = (name(puzzle.start()), name(puzzle.goal()));
    // A position such as `ABCA` implies the disk count. Two bare rod names do not, so add it.
    let disks = puzzle.tower_rods().map_or(String::new(), |_| format!(" {}", puzzle.disk_count()));
    format!("hanoi play{disks} --from {start} --to {goal}{}", rules_flag(puzzle.rules()))
}

/// The ` --rules ...` flag to append to a command, or nothing for the classic rules.
pub fn rules_flag(rules: Rules) -> String {
    if rules.are_all_open() { String::new() } else { format!(" --rules {rules}") }
}

/// The rules' name: `cyclic`, `all but A to C` or `AB,BA,BC,CA`. `None` for the classic rules.
pub fn other_rules(rules: Rules) -> Option<String> {
    match rules.closed_routes().at_most_one() {
        Ok(closed) => closed.map(|(from, to)| format!("all but {from} to {to}")),
        Err(_) => Some(rules.to_string()),
    }
}

/// The allowed disk counts, as a message: `a puzzle has 1 to 64 disks`.
pub fn sizes(rules: Rules) -> String {
    let when = if rules.are_all_open() { "" } else { "with a closed route, " };
    format!("{when}a puzzle has 1 to {} disks", rules.most_disks())
}

/// `3`, or `3-5`.
pub fn span<T: Display + PartialEq>(first: T, last: T) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}

/// `0:07`, or `1:02:03` from an hour up.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A running clock shows tenths of a second until it reaches this.
pub const TENTHS_UNTIL: Duration = Duration::from_secs(60);

/// A running time: `4.6` for the first minute, and then as a [`clock`].
pub fn running(time: Duration) -> String {
    if time < TENTHS_UNTIL {
        format!("{}.{}", time.as_secs(), time.subsec_millis() / 100)
    } else {
        clock(time)
    }
}

/// `7.84`, `1:07.84`, and from an hour up as a [`clock`].
pub fn stopwatch(time: Duration) -> String {
    let hundredths = time.subsec_millis() / 10;
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}.{hundredths:02}"),
        60..3600 => format!("{}.{hundredths:02}", clock(time)),
        _ => clock(time),
    }
}

/// A time cut to what a [`stopwatch`] shows, so that differences agree with what is on the screen.
pub fn hundredths(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() / 10 * 10_000_000)
}

/// `7.84 s`, or `1:07.84`.
pub fn seconds(time: Duration) -> String {
    stopwatch(time) + if time.as_secs() < 60 { " s" } else { "" }
}

/// `Today`, `Yesterday`, `3 Mar`, or `3 Mar 2025` in another year.
pub fn day(date: Date, today: Date) -> String {
    match date {
        _ if date == today => "Today".into(),
        _ if today.yesterday().is_ok_and(|yesterday| date == yesterday) => "Yesterday".into(),
        _ if date.year() == today.year() => date.strftime("%-d %b").to_string(),
        _ => date.strftime("%-d %b %Y").to_string(),
    }
}

/// A rounded number, with a word for its scale: `250`, `20 thousand`, `1.5 million`.
pub fn roughly(number: u128) -> String {
    let scales = ["thousand", "million", "billion", "trillion", "quadrillion", "quintillion"];
    let scale = scales.into_iter().zip(1..).map(|(name, power)| (name, 1000_u128.pow(power)));
    let Some((name, size)) = scale.filter(|&(_, size)| number >= size.max(10_000)).last() else {
        return number.to_string();
    };
    match (number * 10 + size / 2) / size {
        tenths if tenths < 100 && tenths % 10 != 0 => {
            format!("{}.{} {name}", tenths / 10, tenths % 10)
        }
        _ => format!("{} {name}", (number + size / 2) / size),
    }
}

/// A wait in the unit that suits it, from `9 seconds` to `585 billion years`.
pub fn wait(seconds: u128) -> String {
    let units = [("year", 31_557_600), ("day", 86_400), ("hour", 3600), ("minute", 60)];
    match units.into_iter().find(|&(_, size)| seconds >= 2 * size) {
        Some((unit, size)) => format!("{} {unit}s", roughly((seconds + size / 2) / size)),
        None => counted(seconds, "second"),
    }
}

/// Makes untrusted text safe to print, by replacing control and text-direction characters.
pub fn printable(text: &str) -> String {
    let unsafe_to_print =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', " ").replace(unsafe_to_print, "?")
}

/// The first `characters` characters of untrusted text, made [`printable`].
pub fn excerpt(text: &str, characters: usize) -> String {
    printable(&text.chars().take(characters).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers() {
        assert_eq!(grouped(9999_u32), "9999");
        assert_eq!(grouped(100_000_000_u32), "100,000,000");
        assert_eq!(grouped(u64::MAX), "18,446,744,073,709,551,615");
        assert_eq!([1000, 20_000, 1_500_000].map(roughly), ["1000", "20 thousand", "1.5 million"]);
    }

    #[test]
    fn times() {
        assert_eq!([7, 3723].map(|s| clock(Duration::from_secs(s))), ["0:07", "1:02:03"]);
        let shown = [7849, 60_050, 3_600_000].map(|ms| stopwatch(Duration::from_millis(ms)));
        assert_eq!(shown, ["7.84", "1:00.05", "1:00:00"]);
        assert_eq!([1, 119, 150].map(wait), ["1 second", "119 seconds", "3 minutes"]);
        assert_eq!(wait(u64::MAX.into()), "585 billion years");
    }

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é\t"), "a?[2J??é ");
    }
}
