//! The warning for when DISKS was left out and the list seems to be for another number of disks.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::humanize::shell_word;
use crate::movelist::OtherSize;
use crate::puzzle::DiskCount;

/// The warning for `file`. It suggests the user's own command again, with DISKS added and with every
/// file but `file` removed.
pub fn notice(size: OtherSize, file: &Path, files: &[PathBuf]) -> String {
    let (sign, argument) = match size {
        OtherSize::Fits(disks) => (format!("fits {disks}"), disks.to_string()),
        OtherSize::Names(disks) => (format!("names disk {disks}"), disks.to_string()),
        OtherSize::AtLeast(disks) => (format!("needs {disks} or more"), "DISKS".into()),
    };
    let is_other_file = |word: &PathBuf| word != file && files.contains(word);
    let after_check = wild::args_os().skip_while(|word| word != "check").skip(1).map(PathBuf::from);
    let rest = after_check
        .filter(|word| !is_other_file(word))
        .map(|word| shell_word(&word.to_string_lossy()));
    let arguments = [argument].into_iter().chain(rest).join(" ");
    format!(
        "{} disks were assumed, but the list {sign}. Run: hanoi check {arguments}",
        DiskCount::USUAL
    )
}
