//! The seeded source behind `Random`, so that a run repeats exactly.

/// SplitMix64. The sequence is not Unity's, which differs from run to run anyway.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// A sequence that depends only on `seed`.
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// The next 32 bits.
    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 32) as u32
    }

    /// A number from 0 up to, but not including, 1.
    pub fn value(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }
}
