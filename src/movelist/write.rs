//! Writes a solution as text, fast enough to fill a pipe.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use super::format::Piece;
use super::{Format, RodNames};
use crate::puzzle::Move;
use crate::solver::{Leg, Method, Plan, Transfer};

/// Tower transfers of up to this many moves have their text cached and reused, as a long solution
/// repeats the same few transfers.
const BLOCK: u64 = 1023;
const BUFFER: usize = 64 * 1024;

pub struct Listing<'a> {
    pub plan: &'a Plan,
    pub moves: Range<u64>,
    pub method: Method,
    pub format: &'a Format,
    pub names: Option<&'a RodNames>,
}

impl Listing<'_> {
    pub fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        let mut sink = Sink { out, buffer: self.format.header.into(), blocks: HashMap::new() };
        self.write_legs(self.plan.legs().iter().copied(), 0, &mut sink)?;
        sink.out.write_all(&sink.buffer)?;
        sink.out.flush()
    }

    /// `before` is the number of the plan's moves that come before `legs`.
    fn write_legs(
        &self,
        legs: impl Iterator<Item = Leg>,
        mut before: u64,
        sink: &mut Sink<impl Write>,
    ) -> io::Result<()> {
        for leg in legs {
            let [start, end] = [self.moves.start, self.moves.end]
                .map(|index| index.saturating_sub(before).min(leg.distance()));
            match leg {
                _ if start == end => {}
                Leg::Single(step) => self.push_line(&mut sink.buffer, before + 1, step),
                Leg::Tower(tower) if start == 0 && !self.can_reuse_text() => {
                    self.one_by_one(tower, end, before, sink)?
                }
                Leg::Tower(tower) if end - start == tower.distance() && end <= BLOCK => {
                    self.as_block(tower, sink)?
                }
                Leg::Tower(tower) => self.write_legs(tower.parts(), before, sink)?,
            }
            before += leg.distance();
        }
        Ok(())
    }

    fn can_reuse_text(&self) -> bool {
        self.method == Method::Bitwise && !self.format.pieces.contains(&Piece::Number)
    }

    fn one_by_one(
        &self,
        tower: Transfer,
        limit: u64,
        before: u64,
        sink: &mut Sink<impl Write>,
    ) -> io::Result<()> {
        let mut made = 0;
        // `Err(None)` stops the solver once `limit` moves are written. `Err(Some(_))` is a failed
        // write.
        let mut visit = |step| {
            made += 1;
            self.push_line(&mut sink.buffer, before + made, step);
            sink.spill().map_err(Some)?;
            if made < limit { Ok(()) } else { Err(None) }
        };
        tower.solve(self.method, &mut visit).err().flatten().map_or(Ok(()), Err)
    }

    fn as_block(&self, tower: Transfer, sink: &mut Sink<impl Write>) -> io::Result<()> {
        sink.buffer.extend_from_slice(sink.blocks.entry(tower).or_insert_with(|| {
            let mut text = Vec::new();
            (1..=tower.distance()).for_each(|nth| self.push_line(&mut text, 0, tower.move_at(nth)));
            text
        }));
        sink.spill()
    }

    fn push_line(&self, text: &mut Vec<u8>, number: u64, step: Move) {
        let names = self.names.unwrap_or(&self.format.default_names);
        for piece in &self.format.pieces {
            match piece {
                Piece::Text(literal) => text.extend_from_slice(literal.as_bytes()),
                Piece::Number => push_number(text, number),
                Piece::Disk => push_number(text, step.disk.number().into()),
                Piece::From => text.extend_from_slice(names.of(step.from).as_bytes()),
                Piece::To => text.extend_from_slice(names.of(step.to).as_bytes()),
            }
        }
        text.push(b'\n');
    }
}

fn push_number(text: &mut Vec<u8>, number: u64) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

struct Sink<'a, W> {
    out: &'a mut W,
    buffer: Vec<u8>,
    blocks: HashMap<Transfer, Vec<u8>>,
}

impl<W: Write> Sink<'_, W> {
    /// Writes out the buffer in multiples of `BUFFER` bytes, which a pipe takes fastest.
    fn spill(&mut self) -> io::Result<()> {
        let whole = self.buffer.len() / BUFFER * BUFFER;
        if whole > 0 {
            self.out.write_all(&self.buffer[..whole])?;
            self.buffer.drain(..whole);
        }
        Ok(())
    }
}
