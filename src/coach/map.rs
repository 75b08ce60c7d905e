use crate::puzzle::{Disk, DiskCount, Move, Position, Rod, Rules};
use crate::solver::{Leg, Plan};

/// The Sierpinski triangle of positions, for the largest disks of a puzzle.
///
/// The towers are its corners: A bottom left, B on top, C bottom right.
#[derive(Clone, Copy, Debug)]
pub struct Map {
    disks: DiskCount,
    /// The smallest disk shown. Positions that differ only in smaller disks share a `Spot`.
    finest: Disk,
}

/// A point of the triangle, in steps from corner A towards the other two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub towards_b: u32,
    pub towards_c: u32,
}

impl Map {
    /// The most disks that a map shows. More would need a higher resolution than any window has.
    const MOST_LEVELS: u8 = 8;

    /// The most detailed map that has at most `dots` spots along a side.
    pub fn fitting(disks: DiskCount, dots: u32) -> Self {
        let levels = (dots.max(2).ilog2() as u8).min(disks.get()).min(Self::MOST_LEVELS);
        Self { disks, finest: DiskCount::clamped(disks.get() - levels + 1).largest() }
    }

    pub fn finest(self) -> Disk {
        self.finest
    }

    pub fn side(self) -> u32 {
        (1 << self.levels()) - 1
    }

    pub fn spot(self, position: Position) -> Spot {
        let mut corner_of = Rod::ALL;
        let mut steps = [0; 3];
        for disk in self.disks.iter().rev().take(self.levels().into()) {
            // The disk's rod picks one of three sub-triangles. Inside it the other two rods swap
            // corners: in A's sub-triangle, rod B leads towards corner C, and rod C towards corner B.
            let rod = position.rod_of(disk);
            steps[corner_of[rod.index()].index()] += 1 << (disk.number() - self.finest.number());
            corner_of.swap(rod.left().index(), rod.right().index());
        }
        Spot { towards_b: steps[1], towards_c: steps[2] }
    }

    /// Every spot on the map. They lie where Pascal's triangle has odd entries.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..=self.side()).flat_map(move |towards_b| {
            let row = (0..=self.side() - towards_b).filter(move |c| c & towards_b == 0);
            row.map(move |towards_c| Spot { towards_b, towards_c })
        })
    }

    /// Each pair of spots that a legal move joins, listed once whichever way the move goes.
    pub fn edges(self, rules: Rules) -> Vec<[Spot; 2]> {
        let mut edges = Vec::new();
        add_edges(self.levels(), [0; 3], Rod::ALL, rules, &mut edges);
        edges
    }

    /// The spots that `plan` visits, each with the number of moves made on arriving there.
    pub fn route(self, plan: &Plan) -> Vec<(u64, Spot)> {
        let (mut position, mut made) = (plan.puzzle().start(), 0);
        let mut route = vec![(0, self.spot(position))];
        let mut to_come: Vec<Leg> = plan.legs().iter().copied().rev().collect();
        while let Some(leg) = to_come.pop() {
            match leg {
                Leg::Tower(tower) if tower.disks.largest() >= self.finest => {
                    to_come.extend(tower.parts().rev())
                }
                Leg::Single(step) if step.disk >= self.finest => {
                    (position, made) = (position.with(step.disk, step.to), made + 1);
                    route.push((made, self.spot(position)));
                }
                unseen => made += unseen.distance(),
            }
        }
        route
    }

    /// The edges that `moves` follow from `start`. Each is listed at most once for each direction.
    pub fn trail(self, start: Position, moves: &[Move]) -> Vec<[Spot; 2]> {
        let place: Vec<usize> =
            (0..=self.levels()).map(|level| 3_usize.pow(level.into())).collect();
        let weight = |disk: Disk| place[usize::from(disk.number() - self.finest.number())];
        let shown = self.disks.iter().filter(|&disk| disk >= self.finest);
        // The position as a base-3 number with a digit for each disk shown, updated in O(1) per move.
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

/// Adds the edges of a sub-triangle of `levels` disks: the largest disk's moves, and then the edges
/// inside each third. `steps` places the sub-triangle, in spots towards each corner. `corner_of[rod]`
/// is the corner at which its disks are all on `rod`.
fn add_edges(
    levels: u8,
    steps: [u32; 3],
    corner_of: [Rod; 3],
    rules: Rules,
    edges: &mut Vec<[Spot; 2]>,
) {
    let Some(third) = levels.checked_sub(1).map(|levels| 1 << levels) else { return };
    let towards = |mut steps: [u32; 3], rod: Rod, count: u32| {
        steps[corner_of[rod.index()].index()] += count;
        steps
    };
    for (rod, next) in Rod::ALL.map(|rod| (rod, rod.right())) {
        if rules.is_open(rod, next) || rules.is_open(next, rod) {
            let end = |own, other| towards(towards(steps, own, third), other, third - 1);
            edges.push(
                [end(rod, next), end(next, rod)]
                    .map(|[_, towards_b, towards_c]| Spot { towards_b, towards_c }),
            );
        }
        let mut inner = corner_of;
        inner.swap(rod.left().index(), next.index());
        add_edges(levels - 1, towards(steps, rod, third), inner, rules, edges);
    }
}
