//! The `hanoi` program.

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    hanoi::run().unwrap_or_else(|error| {
        // A pipe that closes early, as into `head`, is not an error.
        let cause = error.root_cause().downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "hanoi: {error:#}");
        ExitCode::from(2)
    })
}
