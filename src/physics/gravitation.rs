//! Newton's gravity between many bodies: a = G·m·d / (d² + softening²)^1.5 towards each other one.
//!
//! Four pairs are computed at once. Each lane does plain IEEE arithmetic in a fixed order, so
//! the bits are the same on every processor.

use crate::force_mode::ForceMode;
use crate::math::sqrt;
use crate::world::World;
use glam::{Vec3, Vec4};
use std::ops::Range;

/// The built-in component that makes bodies attract each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UniversalGravity {
    /// The gravitational constant, in N·m²/kg².
    pub g: f32,
    /// A length in metres that keeps the pull finite at close range.
    pub softening: f32,
    /// Bodies farther apart than this, in metres, ignore each other.
    pub cutoff: Option<f32>,
}

impl UniversalGravity {
    /// Adds to each of `bodies` the pull of the others, as a Force for the next step. Inactive
    /// bodies and those without a Rigidbody are left out. Returns the number of pairs computed.
    pub fn apply(&self, world: &mut World, bodies: &[usize]) -> u64 {
        let cell_size = self.cutoff.map_or(f32::INFINITY, f32::abs);
        let mut members: Vec<(Cell, usize)> = Vec::with_capacity(bodies.len());
        for &index in bodies {
            if let Some(body) = world
                .bodies
                .get(index)
                .filter(|b| b.active && b.has_rigidbody())
            {
                members.push((cell_of(body.frame.position, cell_size), index));
            }
        }
        // Only occupied cells exist, as runs of the sorted list, however far the bodies fly.
        members.sort_unstable();

        let mut cloud = Cloud::new(members.len(), self.softening, cell_size);
        for (i, &(_, index)) in members.iter().enumerate() {
            let body = &world.bodies[index];
            cloud.set(i, body.frame.position, self.g * body.mass());
        }
        let mut pairs = 0;
        let mut first = 0;
        for run in members.chunk_by(|a, b| a.0 == b.0) {
            let [own_row, other_rows @ ..] = rows_ahead(&members, run[0].0);
            for i in first..first + run.len() {
                pairs += cloud.attract(i, i + 1..own_row.end);
                for row in &other_rows {
                    pairs += cloud.attract(i, row.clone());
                }
            }
            first += run.len();
        }

        let dt = world.fixed_delta_time;
        for (i, &(_, index)) in members.iter().enumerate() {
            let body = &mut world.bodies[index];
            body.add_force(cloud.acceleration(i) * body.mass(), ForceMode::Force, dt);
        }
        pairs
    }
}

/// A grid cell's three coordinates, packed so that sorting goes by x, then y, then z.
type Cell = u64;
const X: Cell = 1 << 42;
const Y: Cell = 1 << 21;

fn cell_of(position: Vec3, size: f32) -> Cell {
    // Bodies beyond a million cells share the outermost ones, which costs time but loses no pair.
    let along = |x: f32| (libm::floorf(x / size).clamp(-1e6, 1e6) as i32 + (1 << 20)) as Cell;
    along(position.x) * X + along(position.y) * Y + along(position.z)
}

/// The members in the neighbouring rows of three cells that sort from `cell` on. The other four
/// rows see this one in their turn, so each pair is met once.
fn rows_ahead(members: &[(Cell, usize)], cell: Cell) -> [Range<usize>; 5] {
    let start = |cell: Cell| members.partition_point(|member| member.0 < cell);
    [0, Y, X - Y, X, X + Y].map(|offset| start(cell + offset - 1)..start(cell + offset + 2))
}

/// Four bodies, one in each lane.
#[derive(Clone, Copy, Default)]
struct Four {
    position: [Vec4; 3],
    /// G times the mass.
    pull: Vec4,
    acceleration: [Vec4; 3],
}

impl Four {
    /// From a point to each of the four, axis by axis.
    fn offset(&self, from: [Vec4; 3]) -> [Vec4; 3] {
        [0, 1, 2].map(|axis| self.position[axis] - from[axis])
    }
}

struct Cloud {
    fours: Vec<Four>,
    inverse_cubes: Vec<Vec4>,
    softening_squared: Vec4,
    cutoff_squared: Vec4,
}

impl Cloud {
    fn new(count: usize, softening: f32, cutoff: f32) -> Self {
        Self {
            fours: vec![Four::default(); count.div_ceil(4)],
            inverse_cubes: Vec::new(),
            softening_squared: Vec4::splat(softening * softening),
            cutoff_squared: Vec4::splat(cutoff * cutoff),
        }
    }

    fn set(&mut self, i: usize, position: Vec3, pull: f32) {
        let four = &mut self.fours[i / 4];
        for axis in 0..3 {
            // Held where the difference of two cannot overflow.
            four.position[axis][i % 4] = position[axis].clamp(-1e38, 1e38);
        }
        four.pull[i % 4] = pull;
    }

    fn acceleration(&self, i: usize) -> Vec3 {
        self.fours[i / 4]
            .acceleration
            .map(|axis| axis[i % 4])
            .into()
    }

    /// Lets body `i` and each of `others` pull on each other. Returns how many pairs that is.
    fn attract(&mut self, i: usize, others: Range<usize>) -> u64 {
        if others.is_empty() {
            return 0;
        }
        let own = self.fours[i / 4];
        let from = own.position.map(|axis| Vec4::splat(axis[i % 4]));
        let own_pull = Vec4::splat(own.pull[i % 4]);

        // The slow roots come first and all together, where nothing has to wait for one.
        self.find_inverse_cubes(from, &others);
        let mut sum = [Vec4::ZERO; 3];
        let fours = &mut self.fours[others.start / 4..];
        for (four, &per_cube) in fours.iter_mut().zip(&self.inverse_cubes) {
            let d = four.offset(from);
            let (towards, back) = (four.pull * per_cube, own_pull * per_cube);
            for axis in 0..3 {
                sum[axis] += d[axis] * towards;
                four.acceleration[axis] -= d[axis] * back;
            }
        }
        for (total, lanes) in self.fours[i / 4].acceleration.iter_mut().zip(sum) {
            total[i % 4] += (lanes.x + lanes.y) + (lanes.z + lanes.w);
        }
        others.len() as u64
    }

    /// Notes 1/d³ from a point to each of `others`, and zero for a body that is not to pull.
    fn find_inverse_cubes(&mut self, from: [Vec4; 3], others: &Range<usize>) {
        // Nearer than this, 1/d³ would overflow and the direction means nothing.
        const TOO_NEAR: Vec4 = Vec4::splat(1e-20);
        let (softening_squared, cutoff_squared) = (self.softening_squared, self.cutoff_squared);
        let fours = &self.fours[others.start / 4..others.end.div_ceil(4)];
        self.inverse_cubes.clear();
        self.inverse_cubes.extend(fours.iter().map(|four| {
            let [x, y, z] = four.offset(from);
            let squared = x * x + y * y + z * z;
            let soft = squared + softening_squared;
            let in_range = squared.cmple(cutoff_squared) & soft.cmpgt(TOO_NEAR);
            Vec4::select(in_range, (soft * sqrt(soft)).recip(), Vec4::ZERO)
        }));
        // The first and the last four can hold bodies outside the range.
        for lane in 0..others.start % 4 {
            self.inverse_cubes[0][lane] = 0.0;
        }
        for lane in (others.end - 1) % 4 + 1..4 {
            self.inverse_cubes[fours.len() - 1][lane] = 0.0;
        }
    }
}
