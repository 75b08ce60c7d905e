//! A program under observation.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
/// The game closes every frame with this.
pub const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub struct Probe {
    terminal: File,
    child: Child,
    pub spawned: Instant,
}

impl Probe {
    pub fn spawn(
        program: &str,
        args: &str,
        (columns, rows): (u16, u16),
        data: &Path,
    ) -> Result<Self> {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = openpt(flags)?;
        unlockpt(&master)?;
        tcsetwinsize(
            &master,
            Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 },
        )?;
        let slave: OwnedFd = ioctl_tiocgptpeer(&master, flags)?;
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).env_clear().env("HANOI_DATA_DIR", data);
        command.env("HANOI_CONFIG", data.join("config.toml"));
        command.envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")]);
        command.stdin(slave.try_clone()?).stdout(slave.try_clone()?).stderr(slave);
        let spawned = Instant::now();
        Ok(Self { terminal: master.into(), child: command.spawn()?, spawned })
    }

    /// The game, once its first frame is out.
    pub fn game(args: &str, size: (u16, u16), data: &Path) -> Result<Self> {
        let mut game = Self::spawn(HANOI, args, size, data)?;
        game.read_until(END_OF_FRAME)?;
        Ok(game)
    }

    pub fn send(&mut self, keys: &str) -> Result<()> {
        Ok(self.terminal.write_all(keys.as_bytes())?)
    }

    /// Returns how long the program took to end.
    pub fn quit(&mut self) -> Result<Duration> {
        let sent = Instant::now();
        self.send("q")?;
        self.child.wait()?;
        Ok(sent.elapsed())
    }

    pub fn read_until(&mut self, marker: &[u8]) -> Result<()> {
        let (mut seen, mut chunk) = (Vec::new(), [0; 1 << 14]);
        while memchr::memmem::find(&seen, marker).is_none() {
            let length = self.terminal.read(&mut chunk)?;
            seen.drain(..seen.len().saturating_sub(marker.len()));
            seen.extend_from_slice(&chunk[..length]);
        }
        Ok(())
    }

    /// Fails unless `text` comes before the next frame ends.
    pub fn require_in_frame(&mut self, text: &[u8]) -> Result<()> {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(text) {
            ensure!(!seen.ends_with(END_OF_FRAME), "the frame lacks {}", text.escape_ascii());
            self.terminal.read_exact(&mut byte)?;
            seen.push(byte[0]);
        }
        Ok(())
    }

    /// Reads for `time`, and returns how many bytes came.
    pub fn drain(&mut self, time: Duration) -> Result<usize> {
        let (end, mut total) = (Instant::now() + time, 0);
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            if poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&left.try_into()?))? > 0
            {
                total += self.terminal.read(&mut [0; 1 << 14])?;
            }
        }
        Ok(total)
    }

    /// Reads for `time`, and returns when each frame ended.
    pub fn frames(&mut self, time: Duration) -> Result<Vec<Instant>> {
        let (end, mut frames) = (Instant::now() + time, Vec::new());
        while frames.last().is_none_or(|&last| last < end) {
            self.read_until(END_OF_FRAME)?;
            frames.push(Instant::now());
        }
        Ok(frames)
    }

    /// The time that all its threads have spent on a processor.
    pub fn cpu(&self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for task in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let stat = fs::read_to_string(task?.path().join("schedstat"))?;
            total += Duration::from_nanos(stat.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }

    pub fn peak_mebibytes(&self) -> Result<f64> {
        peak_mebibytes(&self.child)
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn peak_mebibytes(child: &Child) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}

/// In milliseconds.
pub fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
