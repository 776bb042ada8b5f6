//! A body's history as rows of numbers, for plots, tables and CSV.

use super::Simulation;
use crate::error::Result;
use glam::Vec3;

/// The numbers in a row: step, time, pushes so far, energy, then x, y, z and length of each of
/// position, velocity, acceleration, momentum and angular velocity.
pub const SERIES_WIDTH: usize = 24;

impl Simulation {
    /// One row for each moment of the history. Where the body is absent, its values are NaN.
    pub fn series(&self, lane: usize, body: usize) -> Result<Vec<f64>> {
        self.lane(lane)?;
        let mut rows = Vec::new();
        let mut previous = None;
        for moment in self.history.all(lane) {
            rows.extend([f64::from(moment.step), moment.time]);
            let sample = moment.bodies.get(body).filter(|sample| sample.active);
            match sample {
                None => rows.extend([f64::NAN; SERIES_WIDTH - 2]),
                Some(sample) => {
                    let since = |(time, velocity): (f64, Vec3)| {
                        (sample.velocity - velocity) / (moment.time - time) as f32
                    };
                    let acceleration = previous.map_or(Vec3::ZERO, since);
                    let momentum = sample.velocity * sample.mass;
                    rows.extend([f64::from(sample.pushes), f64::from(sample.energy)]);
                    for vector in [
                        sample.position,
                        sample.velocity,
                        acceleration,
                        momentum,
                        sample.angular_velocity,
                    ] {
                        rows.extend(vector.extend(vector.length()).to_array().map(f64::from));
                    }
                }
            }
            previous = sample.map(|sample| (moment.time, sample.velocity));
        }
        Ok(rows)
    }
}
