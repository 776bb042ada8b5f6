//! Saved states to replay from, evenly spaced and within a cap in bytes.

use super::LaneState;

/// With this many, no replay is longer than 1% of the run.
const MAX_COUNT: usize = 256;
const MAX_BYTES: usize = 48 << 20;
const FIRST_INTERVAL: u32 = 32;

/// Checkpoint `i` is the state right after `i * interval` steps, before any call made then.
/// The first holds no lanes, since the scene has that state already.
pub(super) struct Checkpoints {
    saved: Vec<(Vec<LaneState>, usize)>,
    interval: u32,
}

impl Checkpoints {
    pub fn new() -> Self {
        Self {
            saved: vec![(Vec::new(), 0)],
            interval: FIRST_INTERVAL,
        }
    }

    pub fn offer(&mut self, step: u32, lanes: &[LaneState]) {
        if u64::from(step) != self.saved.len() as u64 * u64::from(self.interval) {
            return;
        }
        let bytes = lanes.iter().map(LaneState::size_in_bytes).sum();
        while self.saved.len() >= MAX_COUNT || self.bytes() + bytes > MAX_BYTES {
            self.thin();
            if !step.is_multiple_of(self.interval) {
                return;
            }
        }
        self.saved.push((lanes.to_vec(), bytes));
    }

    /// Drops every other one.
    fn thin(&mut self) {
        let mut keep = false;
        self.saved.retain(|_| {
            keep = !keep;
            keep
        });
        self.interval = self.interval.saturating_mul(2);
    }

    fn bytes(&self) -> usize {
        self.saved.iter().map(|(_, bytes)| bytes).sum()
    }

    /// The step of the last checkpoint at or before `step`.
    pub fn at_or_before(&self, step: u32) -> u32 {
        (step / self.interval).min(self.saved.len() as u32 - 1) * self.interval
    }

    /// That checkpoint's lanes.
    pub fn lanes(&self, step: u32) -> &[LaneState] {
        &self.saved[(self.at_or_before(step) / self.interval) as usize].0
    }

    pub fn forget_after(&mut self, step: u32) {
        self.saved.truncate((step / self.interval) as usize + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Scene;

    fn after(steps: u32, bodies: u32) -> Checkpoints {
        let scene =
            format!(r#"{{"bodies": [{{"copies": {{"pattern": "grid", "count": {bodies}}}}}]}}"#);
        let lanes = [LaneState::new(
            Scene::parse(&scene).unwrap().lanes[0].player.clone(),
        )];
        let mut checkpoints = Checkpoints::new();
        (1..=steps).for_each(|step| checkpoints.offer(step, &lanes));
        checkpoints
    }

    #[test]
    fn no_step_of_a_long_run_is_more_than_a_hundredth_of_it_from_a_checkpoint() {
        let checkpoints = after(30_000, 1);
        assert!(checkpoints.saved.len() <= MAX_COUNT);
        assert!((0..=30_000).all(|step| step - checkpoints.at_or_before(step) < 300));
    }

    #[test]
    fn a_large_scene_stays_within_the_cap_in_bytes() {
        let checkpoints = after(5000, 10_000);
        assert!(checkpoints.saved.len() > 2 && checkpoints.bytes() <= MAX_BYTES);
    }
}
