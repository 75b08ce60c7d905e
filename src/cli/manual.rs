//! One manual page for the whole program, so that there is one file to install.

use std::io::Write;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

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

    let examples = roman(examples.trim_start_matches("Examples:\n"));
    Roff::new()
        .control("SH", ["EXAMPLES"])
        .control("nf", [])
        .text([examples])
        .control("fi", [])
        .to_writer(&mut page)?;
    Ok(String::from_utf8(page)?)
}

/// As the help gives it. clap_mangen's own synopsis leaves the flags' values out.
fn usage(command: &mut Command) -> String {
    command.render_usage().to_string().trim_start_matches("Usage: ").into()
}
