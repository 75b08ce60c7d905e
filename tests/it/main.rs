//! The real binary, with a scratch data folder for each test.

mod cli;
#[cfg(unix)]
mod config;
mod docs;
mod ladder;
#[cfg(unix)]
mod plain;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod terminal;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// Runs `hanoi` without a terminal.
fn run_in(data: &Path, args: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(HANOI);
    command.args(args).env("HANOI_DATA_DIR", data).env("HANOI_CONFIG", data.join("config.toml"));
    command.current_dir(data).env_remove("TERM");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse its arguments before it reads anything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run_with(args: &str, input: &str) -> Run {
    let args: Vec<&str> = args.split(' ').filter(|arg| !arg.is_empty()).collect();
    run_in(tempfile::tempdir().unwrap().path(), &args, input.as_bytes())
}

fn run(args: &str) -> Run {
    run_with(args, "")
}
