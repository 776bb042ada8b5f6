//! When frames and fixed steps happen.
//!
//! Frame k is at k / frame rate. Fixed step j is at j·dt, and runs in the first frame at or after
//! that time. Times are compared in f64 with dt rounded to f32 first: otherwise one frame in eight
//! at 50 fps would get no step.

/// Unity reports this as the first frame's `deltaTime`, in s.
const FIRST_DELTA_TIME: f32 = 0.02;

/// One lane's time.
#[derive(Clone, Debug)]
pub struct Clock {
    /// Frames per second.
    pub frame_rate: f64,
    /// Frames begun so far, which is Unity's `Time.frameCount`.
    pub frame_count: u64,
    /// Physics steps done so far.
    pub step_count: u32,
    /// Whether `FixedUpdate` or a contact message is running.
    pub in_fixed_step: bool,
    /// The step's length in s, and the step count and time at which it took that value.
    fixed: (f32, u32, f64),
}

impl Clock {
    /// A clock before its first frame.
    pub fn new(frame_rate: f64, fixed_delta_time: f32) -> Self {
        Self {
            frame_rate,
            frame_count: 0,
            step_count: 0,
            in_fixed_step: false,
            fixed: (fixed_delta_time, 0, 0.0),
        }
    }

    /// When the latest frame began, in s.
    pub fn frame_time(&self) -> f64 {
        self.frame_count.saturating_sub(1) as f64 / self.frame_rate
    }

    /// When the next fixed step is due, in s. This is also the time of the bodies' present state.
    pub fn fixed_time(&self) -> f64 {
        let (dt, since_step, since_time) = self.fixed;
        since_time + f64::from(self.step_count - since_step) * f64::from(dt)
    }

    /// Whether the frame in progress still owes a fixed step.
    pub fn step_is_due(&self) -> bool {
        self.fixed_time() <= self.frame_time()
    }

    /// Counts a step of `dt` s. A script may have changed the length since the last one.
    pub fn count_step(&mut self, dt: f32) {
        if dt != self.fixed.0 {
            self.fixed = (dt, self.step_count, self.fixed_time());
        }
        self.step_count += 1;
    }

    /// Unity's `Time.time`, in s.
    pub fn time(&self) -> f32 {
        if self.in_fixed_step {
            self.fixed_time() as f32
        } else {
            self.frame_time() as f32
        }
    }

    /// Unity's `Time.deltaTime`, in s: inside `FixedUpdate` it is the fixed step.
    pub fn delta_time(&self, fixed_delta_time: f32) -> f32 {
        if self.in_fixed_step {
            fixed_delta_time
        } else {
            self.frame_delta_time()
        }
    }

    /// The length of the frame in progress, in s.
    pub fn frame_delta_time(&self) -> f32 {
        if self.frame_count <= 1 {
            FIRST_DELTA_TIME
        } else {
            (1.0 / self.frame_rate) as f32
        }
    }
}
