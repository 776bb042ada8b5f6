//! Predicts the next bit by context mixing: each context's recent bits give a probability, the last
//! place where the same bytes came gives another, and a small neural unit weighs them.

use crate::contexts::{COUNT, Contexts};

const INPUTS: usize = COUNT + 1;
const SLOT_BITS: u32 = 20;
const PLACE_BITS: u32 = 18;
const LEARNING_RATE: f32 = 0.009;

/// All zeros is a model that has seen nothing, so that it takes no room in the wasm.
pub struct Model {
    contexts: Contexts,
    hashes: [u32; COUNT],
    kind: usize,
    /// For a context and half a byte: a check, then the last bits seen at each of 15 nodes.
    slots: [[u8; 16]; 1 << SLOT_BITS],
    chosen: [usize; COUNT],
    /// What each such history has turned out to mean: log odds, and how often it was seen.
    meanings: [[[(f32, f32); 256]; INPUTS]; 8],
    /// Where each run of bytes was last seen.
    places: [u32; 1 << PLACE_BITS],
    match_at: usize,
    match_length: u8,
    weights: [[[f32; INPUTS]; 256]; 8],
}

fn squash(odds: f32) -> f32 {
    // 1 / (1 + e^-x), with the power taken by repeated squaring: there is no maths library here.
    let mut power = 1.0 - odds.clamp(-12.0, 12.0) / 64.0;
    for _ in 0..6 {
        power *= power;
    }
    1.0 / (1.0 + power)
}

impl Model {
    pub const NEW: Self = Self {
        contexts: Contexts::NEW,
        hashes: [0; COUNT],
        kind: 0,
        slots: [[0; 16]; 1 << SLOT_BITS],
        chosen: [0; COUNT],
        meanings: [[[(0.0, 0.0); 256]; INPUTS]; 8],
        places: [0; 1 << PLACE_BITS],
        match_at: 0,
        match_length: 0,
        weights: [[[0.0; INPUTS]; 256]; 8],
    };

    /// Codes `data[at]`. `code` is given each bit's chance of being 1 and the bit that `data`
    /// holds, and returns the true bit.
    pub fn code_byte(
        &mut self,
        data: &mut [u8],
        at: usize,
        is_code: bool,
        code: &mut impl FnMut(f32, bool) -> bool,
    ) {
        let expected = if self.match_length > 0 {
            usize::from(data[self.match_at]) | 256
        } else {
            0
        };
        let (mut partial, mut node) = (1, 1);
        for index in (0..8).rev() {
            if index % 4 == 3 {
                self.choose_slots(partial as u32);
                node = 1;
            }
            let mut states = [0; INPUTS];
            for (state, &slot) in states.iter_mut().zip(&self.chosen) {
                *state = self.slots[slot % (1 << SLOT_BITS)][node % 16];
            }
            let agrees = expected >> (index + 1) == partial;
            if agrees {
                states[COUNT] = self.match_length * 2 + (expected >> index & 1) as u8;
            }
            let known = states[1..COUNT].iter().filter(|&&state| state > 0).count();
            let meanings = &mut self.meanings[self.kind % 8];
            let weights = &mut self.weights[self.kind % 8]
                [(known * 32 + usize::from(agrees) * 16 + index) % 256];
            let odds: [f32; INPUTS] =
                core::array::from_fn(|input| meanings[input][usize::from(states[input])].0);
            let total = (0..INPUTS)
                .map(|input| odds[input] * (weights[input] + 0.25))
                .sum::<f32>();
            let chance = squash(total);

            let bit = code(chance, data[at] >> index & 1 == 1);
            let outcome = f32::from(u8::from(bit));
            let errors = odds.map(|odds| outcome - squash(odds));
            for input in 0..INPUTS {
                weights[input] += odds[input] * (outcome - chance) * LEARNING_RATE;
                let (meaning, seen) = &mut meanings[input][usize::from(states[input])];
                *meaning += errors[input] * (0.02 + 4.0 / (*seen + 4.0));
                *seen += 1.0;
            }
            for (&state, &slot) in states.iter().zip(&self.chosen) {
                // A leading 1 marks how many bits there are. Past seven, the oldest goes.
                self.slots[slot % (1 << SLOT_BITS)][node % 16] =
                    state.max(1) << 1 | u8::from(bit) | (state & 0x80);
            }
            partial = partial * 2 + usize::from(bit);
            node = node * 2 + usize::from(bit);
        }
        data[at] = partial as u8;
        (self.hashes, self.kind) = self.contexts.after(data[at], is_code);
        self.follow_match(data, at, expected == partial);
    }

    fn choose_slots(&mut self, partial: u32) {
        for (input, (chosen, hash)) in self.chosen.iter_mut().zip(self.hashes).enumerate() {
            let hash = hash
                .wrapping_add(partial * 0x0101_3b27 + input as u32)
                .wrapping_mul(0x2c1b_3c6d);
            let (first, check) = ((hash >> (32 - SLOT_BITS)) as usize, (hash >> 4) as u8);
            let [one, other] = [first, first ^ 1].map(|slot| &self.slots[slot]);
            *chosen = if one[0] == check || (other[0] != check && one[1] <= other[1]) {
                first
            } else {
                first ^ 1
            };
            if self.slots[*chosen][0] != check {
                self.slots[*chosen] = [0; 16];
                self.slots[*chosen][0] = check;
            }
        }
    }

    fn follow_match(&mut self, data: &[u8], at: usize, was_right: bool) {
        let run = data[at.saturating_sub(9)..=at]
            .iter()
            .fold(0u32, |hash, &byte| {
                hash.wrapping_add(byte.into()).wrapping_mul(0x2c1b_3c6d)
            });
        let place = &mut self.places[(run >> (32 - PLACE_BITS)) as usize];
        (self.match_at, self.match_length) = match *place as usize {
            _ if was_right => (self.match_at + 1, (self.match_length + 1).min(40)),
            0 => (0, 0),
            earlier => (earlier, 1),
        };
        *place = at as u32 + 1;
    }
}
