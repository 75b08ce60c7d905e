//! One manual page for the whole program, so that there is one file to install.

use std::io::Write;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

const ENVIRONMENT: [(&str, &str); 4] = [
    ("HANOI_DATA_DIR", "The folder for games, records and progress, in place of the one below."),
    ("HANOI_CONFIG", "The config file, in place of the one below."),
    ("NO_COLOR", "Set to anything, it turns colour off."),
    ("TERM, COLORTERM, LANG", "They tell which colours and characters the terminal can show."),
];

const FILES: [(&str, &str); 4] = [
    (
        "~/.local/share/hanoi/",
        "Games, records and progress. XDG_DATA_HOME stands for ~/.local/share if it is set.",
    ),
    (
        "~/.config/hanoi/config.toml",
        "Keys and display settings, as hanoi config prints them. XDG_CONFIG_HOME stands for ~/.config if it is set.",
    ),
    ("~/Library/Application Support/hanoi/", "Both of those, on macOS."),
    ("%APPDATA%\\hanoi\\", "Both of those, on Windows."),
];

const EXIT_STATUS: [(&str, &str); 3] = [
    ("0", "Success."),
    ("1", "A list that was checked is unfinished or illegal, or the terminal went away."),
    ("2", "A bad argument or config file, unreadable input, or a failed write."),
];

pub fn page(mut program: Command, examples: &str) -> Result<String> {
    let mut page = Vec::new();
    // clap_mangen leaves an empty date unquoted, and the version then takes its place.
    writeln!(page, r#".TH HANOI 1 "" "hanoi {}""#, env!("CARGO_PKG_VERSION"))?;
    Man::new(program.clone()).render_name_section(&mut page)?;
    Roff::new()
        .control("SH", ["SYNOPSIS"])
        .text([bold(usage(&mut program.clone()))])
        .to_writer(&mut page)?;
    Man::new(program.clone()).render_options_section(&mut page)?;

    for command in program.get_subcommands_mut() {
        let name = format!("hanoi {}", command.get_name());
        let mut command = command.clone().bin_name(&name).disable_help_flag(true);
        let about = command.get_about().unwrap_or_default().to_string();
        Roff::new()
            .control("SH", [name.to_uppercase().as_str()])
            .text([bold(usage(&mut command))])
            .control("PP", [])
            .text([roman(about)])
            .to_writer(&mut page)?;
        let mut details = Vec::new();
        Man::new(command.clone()).render_options_section(&mut details)?;
        Man::new(command).render_extra_section(&mut details)?;
        // These belong under the command's own heading.
        for line in String::from_utf8(details)?.lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }

    terms("ENVIRONMENT", &ENVIRONMENT).to_writer(&mut page)?;
    terms("FILES", &FILES).to_writer(&mut page)?;
    terms("EXIT STATUS", &EXIT_STATUS).to_writer(&mut page)?;

    let examples = roman(examples.trim_start_matches("Examples:\n"));
    Roff::new()
        .control("SH", ["EXAMPLES"])
        .control("nf", [])
        .text([examples])
        .control("fi", [])
        .to_writer(&mut page)?;
    Ok(String::from_utf8(page)?)
}

fn terms(heading: &str, terms: &[(&str, &str)]) -> Roff {
    let mut section = Roff::new();
    section.control("SH", [heading]);
    for &(term, meaning) in terms {
        section.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    section
}

/// As the help gives it. clap_mangen's own synopsis leaves the flags' values out.
fn usage(command: &mut Command) -> String {
    command.render_usage().to_string().trim_start_matches("Usage: ").into()
}
