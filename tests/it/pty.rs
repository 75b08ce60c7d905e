//! A program on a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::HANOI;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Pty {
    pub bytes: Vec<u8>,
    parser: vt100::Parser,
    master: Box<dyn MasterPty>,
    keys: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child>,
}

pub fn command(data: &Path, program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.env_clear();
    command.env("HANOI_DATA_DIR", data);
    command.env("HANOI_CONFIG", data.join("config.toml"));
    command.env("HANOI", HANOI);
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

/// Whether the database has any of `rows`, such as `attempt WHERE made = 2`.
pub fn is_stored(data: &Path, rows: &str) -> bool {
    let db = rusqlite::Connection::open(data.join("hanoi.db")).unwrap();
    db.query_row(&format!("SELECT 1 FROM {rows}"), [], |_| Ok(())).is_ok()
}

pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Pty {
    pub fn hanoi(data: &Path, args: &[&str]) -> Self {
        Self::spawn(command(data, HANOI, args))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let (keys, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        Self { bytes: Vec::new(), parser, master: pair.master, keys, output, child }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let started = Instant::now();
        while !self.parser.screen().contents().contains(text) {
            assert!(
                self.read() && started.elapsed() < PATIENCE,
                "{text:?} is not on the screen:\n{}",
                self.parser.screen().contents()
            );
        }
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Writes to the terminal as another program would.
    pub fn intrude(&mut self, text: &str) -> &mut Self {
        std::fs::write(self.master.tty_name().unwrap(), text).unwrap();
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        while self.read() {}
        eventually("the exit", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_handed_back(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON") && modes.contains("ISIG"), "{modes}");
    }

    fn read(&mut self) -> bool {
        let Ok(chunk) = self.output.recv_timeout(PATIENCE) else { return false };
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
