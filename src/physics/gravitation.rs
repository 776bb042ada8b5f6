//! Newton's gravity between many bodies: a = G·m·d / (d² + softening²)^1.5 towards each other one.
//!
//! Four pairs are computed at once. Each lane does plain IEEE arithmetic in a fixed order, so
//! the bits are the same on every processor.

use crate::force_mode::ForceMode;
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

struct Cloud {
    fours: Vec<Four>,
    softening_squared: Vec4,
    cutoff_squared: Vec4,
}

impl Cloud {
    fn new(count: usize, softening: f32, cutoff: f32) -> Self {
        Self {
            fours: vec![Four::default(); count.div_ceil(4)],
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
        // Nearer than this, 1/d³ would overflow and the direction means nothing.
        const TOO_NEAR: Vec4 = Vec4::splat(1e-20);
        if others.is_empty() {
            return 0;
        }
        let own = self.fours[i / 4];
        let [x, y, z] = own.position.map(|axis| Vec4::splat(axis[i % 4]));
        let own_pull = Vec4::splat(own.pull[i % 4]);
        let mut sum = [Vec4::ZERO; 3];
        let mut pull_with = |four: &mut Four, wanted: Option<glam::BVec4A>| {
            let d = [
                four.position[0] - x,
                four.position[1] - y,
                four.position[2] - z,
            ];
            let squared = d[0] * d[0] + d[1] * d[1] + d[2] * d[2];
            let soft = squared + self.softening_squared;
            let in_range = squared.cmple(self.cutoff_squared) & soft.cmpgt(TOO_NEAR);
            let counts = wanted.map_or(in_range, |wanted| wanted & in_range);
            let per_cube = Vec4::select(counts, (soft * sqrt(soft)).recip(), Vec4::ZERO);
            let (towards, back) = (four.pull * per_cube, own_pull * per_cube);
            for axis in 0..3 {
                sum[axis] += d[axis] * towards;
                four.acceleration[axis] -= d[axis] * back;
            }
        };

        // Only the first and the last four can hold bodies outside the range.
        let (first, last) = (others.start / 4, (others.end - 1) / 4);
        let wanted = |four: usize| {
            let index = Vec4::new(0.0, 1.0, 2.0, 3.0) + (4 * four) as f32;
            let (start, end) = (others.start as f32, others.end as f32);
            Some(index.cmpge(Vec4::splat(start)) & index.cmplt(Vec4::splat(end)))
        };
        pull_with(&mut self.fours[first], wanted(first));
        if last > first {
            self.fours[first + 1..last]
                .iter_mut()
                .for_each(|four| pull_with(four, None));
            pull_with(&mut self.fours[last], wanted(last));
        }
        for (total, lanes) in self.fours[i / 4].acceleration.iter_mut().zip(sum) {
            total[i % 4] += (lanes.x + lanes.y) + (lanes.z + lanes.w);
        }
        others.len() as u64
    }
}

/// glam takes the four roots one by one, and the wasm build does not put them together again.
#[inline]
fn sqrt(v: Vec4) -> Vec4 {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return std::arch::wasm32::f32x4_sqrt(v.into()).into();
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    return v.sqrt();
}
