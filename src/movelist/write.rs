use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use super::format::Piece;
use super::{Format, RodNames};
use crate::puzzle::{DiskCount, Move};
use crate::solver::{Formula, Leg, Method, Plan, Transfer};

/// The fast path reuses the text of sub-towers this tall.
const BLOCK: DiskCount = DiskCount::new(10).unwrap();
const BUFFER: usize = 64 * 1024;

/// Part of a plan, to be written out.
pub struct Listing<'a> {
    pub plan: &'a Plan,
    /// Indices of the moves to write. Only the bitwise method can start anywhere but 0.
    pub moves: Range<u64>,
    pub method: Method,
    pub format: &'a Format,
    pub names: Option<&'a RodNames>,
}

impl Listing<'_> {
    pub fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        let mut sink = Sink { out, buffer: self.format.header.into() };
        let mut blocks = HashMap::new();
        let mut before = 0;
        for &leg in self.plan.legs() {
            let [start, end] = [self.moves.start, self.moves.end]
                .map(|index| index.saturating_sub(before).min(leg.distance()));
            match leg {
                _ if start == end => {}
                Leg::Single(step) => self.push_line(&mut sink.buffer, before + 1, step),
                Leg::Tower(tower) if self.can_reuse_text() => {
                    self.by_blocks(tower, start..end, &mut blocks, &mut sink)?;
                }
                Leg::Tower(tower) => self.one_by_one(tower, start..end, before, &mut sink)?,
            }
            before += leg.distance();
        }
        sink.out.write_all(&sink.buffer)?;
        sink.out.flush()
    }

    fn can_reuse_text(&self) -> bool {
        self.method == Method::Bitwise && !self.format.pieces.contains(&Piece::Number)
    }

    fn one_by_one(
        &self,
        tower: Transfer,
        moves: Range<u64>,
        before: u64,
        sink: &mut Sink<impl Write>,
    ) -> io::Result<()> {
        let mut made = moves.start;
        // An error without a cause is the limit being reached.
        let mut visit = |step| {
            made += 1;
            self.push_line(&mut sink.buffer, before + made, step);
            sink.spill().map_err(Some)?;
            if made < moves.end { Ok(()) } else { Err(None) }
        };
        let stopped = match moves.start {
            0 => tower.solve(self.method, &mut visit),
            _ => moves.clone().try_for_each(|made| visit(Formula::new(tower, made + 1).result())),
        };
        stopped.err().flatten().map_or(Ok(()), Err)
    }

    /// Between two moves of larger disks, the smallest ones always make a whole transfer of their
    /// own. There are only six of those, so each is written out once and then copied.
    fn by_blocks(
        &self,
        tower: Transfer,
        moves: Range<u64>,
        blocks: &mut HashMap<Move, Vec<u8>>,
        sink: &mut Sink<impl Write>,
    ) -> io::Result<()> {
        let mut made = moves.start;
        let length = BLOCK.all_ones();
        let move_at = |m| Formula::new(tower, m).result();
        while made < moves.end {
            if made & length == 0 && moves.end - made >= length {
                // Within one size of tower, a transfer's first move fixes all the rest.
                sink.buffer.extend_from_slice(blocks.entry(move_at(made + 1)).or_insert_with(
                    || {
                        let mut text = Vec::new();
                        (1..=length)
                            .for_each(|nth| self.push_line(&mut text, 0, move_at(made + nth)));
                        text
                    },
                ));
                made += length;
            } else {
                made += 1;
                self.push_line(&mut sink.buffer, 0, move_at(made));
            }
            sink.spill()?;
        }
        Ok(())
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
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(b'0' + (number % 10) as u8);
}

struct Sink<'a, W> {
    out: &'a mut W,
    buffer: Vec<u8>,
}

impl<W: Write> Sink<'_, W> {
    /// Writes whole buffers only, which a pipe takes fastest.
    fn spill(&mut self) -> io::Result<()> {
        let whole = self.buffer.len() / BUFFER * BUFFER;
        if whole > 0 {
            self.out.write_all(&self.buffer[..whole])?;
            self.buffer.drain(..whole);
        }
        Ok(())
    }
}
