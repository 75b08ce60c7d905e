use crate::puzzle::{Disk, DiskCount, Move, Position, Rod};
use crate::solver::{Leg, Plan};

/// The Sierpinski triangle of positions, for the largest disks of a puzzle.
///
/// The towers are its corners: A bottom left, B on top, C bottom right.
#[derive(Clone, Copy, Debug)]
pub struct Map {
    disks: DiskCount,
    /// The smallest disk shown. Positions that differ only in smaller ones share a spot.
    finest: Disk,
}

/// A point of the triangle, in steps from corner A towards the other two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub towards_b: u32,
    pub towards_c: u32,
}

impl Map {
    /// More would need more dots than any window has.
    const MOST_LEVELS: u8 = 8;

    /// The finest map with at most `dots` spots along a side.
    pub fn fitting(disks: DiskCount, dots: u32) -> Self {
        let levels = (dots.max(2).ilog2() as u8).min(disks.get()).min(Self::MOST_LEVELS);
        Self { disks, finest: DiskCount::clamped(disks.get() - levels + 1).largest() }
    }

    pub fn finest(self) -> Disk {
        self.finest
    }

    /// The number of steps along a side.
    pub fn side(self) -> u32 {
        (1 << self.levels()) - 1
    }

    pub fn spot(self, position: Position) -> Spot {
        let mut corner_of = Rod::ALL;
        let mut steps = [0; 3];
        for disk in self.disks.iter().rev().take(self.levels().into()) {
            // The disk picks a third of the triangle, in which the other two rods trade corners.
            let rod = position.rod_of(disk);
            steps[corner_of[rod.index()].index()] += 1 << (disk.number() - self.finest.number());
            corner_of.swap(rod.left().index(), rod.right().index());
        }
        Spot { towards_b: steps[1], towards_c: steps[2] }
    }

    /// Every spot: the odd entries of Pascal's triangle.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..=self.side()).flat_map(move |towards_b| {
            let row = (0..=self.side() - towards_b).filter(move |c| c & towards_b == 0);
            row.map(move |towards_c| Spot { towards_b, towards_c })
        })
    }

    /// Every move between two spots: they are exactly the pairs of neighbours.
    pub fn edges(self) -> impl Iterator<Item = [Spot; 2]> {
        self.spots().flat_map(move |spot| {
            let Spot { towards_b: b, towards_c: c } = spot;
            let onward = [Some((b, c + 1)), Some((b + 1, c)), c.checked_sub(1).map(|c| (b + 1, c))];
            let spots = onward
                .into_iter()
                .flatten()
                .filter(move |(b, c)| b & c == 0 && b + c <= self.side());
            spots.map(move |(towards_b, towards_c)| [spot, Spot { towards_b, towards_c }])
        })
    }

    /// The spots that `plan` visits, each with the number of moves that reaches it.
    pub fn route(self, plan: &Plan) -> Vec<(u64, Spot)> {
        let mut position = plan.puzzle().start();
        let mut route = vec![(0, self.spot(position))];
        let mut before = 0;
        for &leg in plan.legs() {
            // In a transfer, the disks shown move at the multiples of the finest one's bit.
            let stride = if matches!(leg, Leg::Tower(_)) { self.finest.bit() } else { 1 };
            for nth in (1..=leg.distance() / stride).map(|count| count * stride) {
                let step = leg.move_at(nth);
                if step.disk >= self.finest {
                    position = position.with(step.disk, step.to);
                    route.push((before + nth, self.spot(position)));
                }
            }
            before += leg.distance();
        }
        route
    }

    /// The edges that `moves` walk from `start`, each direction once however long the game.
    pub fn trail(self, start: Position, moves: &[Move]) -> Vec<[Spot; 2]> {
        let place: Vec<usize> =
            (0..=self.levels()).map(|level| 3_usize.pow(level.into())).collect();
        let weight = |disk: Disk| place[usize::from(disk.number() - self.finest.number())];
        let shown = self.disks.iter().filter(|&disk| disk >= self.finest);
        // The position in base 3, kept up to date in O(1) a move.
        let mut code: usize = shown.map(|disk| weight(disk) * start.rod_of(disk).index()).sum();
        let mut exits_taken = vec![0_u16; place[usize::from(self.levels())]];
        let mut position = start;
        let mut edges = Vec::new();
        for step in moves.iter().filter(|step| step.disk >= self.finest) {
            let next = position.with(step.disk, step.to);
            let exit = 1 << (3 * step.from.index() + step.to.index());
            if exits_taken[code] & exit == 0 {
                exits_taken[code] |= exit;
                edges.push([self.spot(position), self.spot(next)]);
            }
            code =
                code + weight(step.disk) * step.to.index() - weight(step.disk) * step.from.index();
            position = next;
        }
        edges
    }

    fn levels(self) -> u8 {
        self.disks.get() - self.finest.number() + 1
    }
}
