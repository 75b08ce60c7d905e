//! Shell completion scripts.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::movelist::Format;
use crate::puzzle::Rules;

pub fn script(shell: Shell, program: Command) -> Result<String> {
    let mut program = program.mut_subcommands(|command| command.mut_args(completable));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "hanoi", &mut script);
    Ok(String::from_utf8(script)?)
}

fn completable(arg: Arg) -> Arg {
    let is_open = arg.get_action().takes_values() && arg.get_possible_values().is_empty();
    // `format`, `rules` and `game` also accept other values, so these lists are only for completion.
    match arg.get_id().as_str() {
        "format" => arg.value_parser(PossibleValuesParser::new(Format::names())),
        "rules" => arg.value_parser(PossibleValuesParser::new(Rules::NAMED.map(|(name, _)| name))),
        "game" => arg.value_parser(["last", "best"]),
        // Set `ValueHint::Other`, or the shell would offer file names for this argument.
        _ if is_open && arg.get_value_hint() == ValueHint::Unknown => {
            arg.value_hint(ValueHint::Other)
        }
        _ => arg,
    }
}
