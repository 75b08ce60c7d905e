//! One manual page for the whole program, so that there is one file to install.

use std::io::Write;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

/// The manual page, in roff. Call `Command::build` on `program` first, so that its subcommands have
/// their arguments.
pub fn page(program: Command, examples: &str) -> Result<String> {
    let mut page = Vec::new();
    // Write the title line here: clap_mangen leaves an empty date unquoted, so the version would be
    // read as the date.
    writeln!(page, r#".TH HANOI 1 "" "hanoi {}""#, env!("CARGO_PKG_VERSION"))?;
    let man = Man::new(program.clone());
    man.render_name_section(&mut page)?;
    usage("SYNOPSIS", &program).to_writer(&mut page)?;
    man.render_options_section(&mut page)?;

    for command in program.get_subcommands().filter(|command| command.get_name() != "help") {
        let mut section = usage(&format!("HANOI {}", command.get_name().to_uppercase()), command);
        for paragraph in command.get_about().into_iter().chain(command.get_after_help()) {
            section.control("PP", []).text([roman(paragraph.to_string())]);
        }
        section.to_writer(&mut page)?;

        let own_arguments = command.clone().mut_args(|argument| {
            let is_shared =
                program.get_arguments().any(|shared| shared.get_id() == argument.get_id());
            argument.hide(is_shared)
        });
        Man::new(own_arguments).render_options_section(&mut page)?;
    }

    page.extend(include_bytes!("../../assets/manual.roff"));
    let examples = roman(examples.trim_start_matches("Examples:\n"));
    Roff::new()
        .control("SH", ["EXAMPLES"])
        .control("nf", [])
        .text([examples])
        .to_writer(&mut page)?;
    Ok(String::from_utf8(page)?)
}

/// A section that opens with clap's usage line. clap_mangen's own synopsis leaves out the flags' values.
fn usage(heading: &str, command: &Command) -> Roff {
    let line = command.clone().render_usage().to_string().replace("Usage: ", "");
    let mut section = Roff::new();
    section.control("SH", [heading]).text([bold(line)]);
    section
}
