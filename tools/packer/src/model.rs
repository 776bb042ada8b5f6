//! Predicts each answer by context mixing: what followed in each context before gives some odds, the
//! last place with the same bytes gives more, and a small neural unit weighs them.

use crate::contexts::{COUNT, Contexts, KINDS};
use crate::tree::{ROOT, Tree};

const INPUTS: usize = COUNT + 1;
const SLOT_BITS: u32 = 20;
const PLACE_BITS: u32 = 18;
const LEAN_BITS: u32 = 18;
const LEARNING_RATE: f32 = 0.005;
const LEAN_RATE: f32 = 0.04;
/// Learning from a smaller error than this costs time and gains nothing.
const LEAST_ERROR: f32 = 0.004;

/// All zeros is a model that has seen nothing, so that it takes no room in the wasm.
pub struct Model {
    pub trees: [Tree; KINDS],
    contexts: Contexts,
    /// For a context and four questions: a check, then the last answers at each of 15 nodes.
    slots: [[u8; 16]; 1 << SLOT_BITS],
    /// What each such history has turned out to mean: log odds, and how often it was seen.
    meanings: [[[(f32, f32); 256]; INPUTS]; KINDS],
    /// Log odds learnt outright for the commonest contexts, where seven answers are too few to go by.
    leans: [f32; 1 << LEAN_BITS],
    /// Where each run of bytes was last seen.
    places: [u32; 1 << PLACE_BITS],
    match_at: usize,
    match_length: u8,
    weights: [[[f32; INPUTS]; 256]; KINDS],
}

fn squash(odds: f32) -> f32 {
    // 1 / (1 + e^-x), with the power taken by repeated squaring: there is no maths library here.
    let mut power = 1.0 - odds / 64.0;
    for _ in 0..6 {
        power *= power;
    }
    1.0 / (1.0 + power)
}

impl Model {
    pub const NEW: Self = Self {
        trees: [Tree::EMPTY; KINDS],
        contexts: Contexts::NEW,
        slots: [[0; 16]; 1 << SLOT_BITS],
        meanings: [[[(0.0, 0.0); 256]; INPUTS]; KINDS],
        leans: [0.0; 1 << LEAN_BITS],
        places: [0; 1 << PLACE_BITS],
        match_at: 0,
        match_length: 0,
        weights: [[[0.0; INPUTS]; 256]; KINDS],
    };

    /// Codes `data[at]`. `code` is given the chance of a yes and the answer that `data` holds, and
    /// returns the true answer.
    pub fn code_byte(
        &mut self,
        data: &mut [u8],
        at: usize,
        is_code: bool,
        code: &mut impl FnMut(f32, bool) -> bool,
    ) {
        let kind = self.contexts.kind % KINDS;
        let (known, expected) = (
            self.trees[kind].path(data[at]),
            self.trees[kind].path(data[self.match_at]),
        );
        let (mut node, mut depth, mut cell, mut agrees) = (ROOT, 0, 1, self.match_length > 0);
        let mut slots = [0; COUNT];
        while node >= 256 {
            if depth % 4 == 0 {
                (slots, cell) = (self.find_slots(node as u32), 1);
            }
            let mut states = [0; INPUTS];
            let mut seen = usize::from(agrees);
            for (state, slot) in states.iter_mut().zip(slots) {
                *state = self.slots[slot % (1 << SLOT_BITS)][cell % 16];
                seen = seen * 2 + usize::from(*state > 0);
            }
            let expected = expected >> depth & 1 == 1;
            states[COUNT] = u8::from(agrees) * (self.match_length * 2 + u8::from(expected));

            let (meanings, weights) = (
                &mut self.meanings[kind],
                &mut self.weights[kind][seen % 256],
            );
            let leans = [0, 1].map(|input| {
                (self.contexts.hashes[input] as usize).wrapping_add(node) % (1 << LEAN_BITS)
            });
            let odds: [f32; INPUTS] =
                core::array::from_fn(|input| meanings[input][usize::from(states[input])].0);
            let votes: [f32; INPUTS] =
                core::array::from_fn(|input| odds[input] * (weights[input] + 0.25));
            let halves: [f32; 4] = core::array::from_fn(|input| votes[input] + votes[input + 4]);
            let total = (halves[0] + halves[2])
                + (halves[1] + halves[3])
                + (self.leans[leans[0]] + self.leans[leans[1]]);
            let chance = squash(total.clamp(-12.0, 12.0));

            let answer = code(chance, known >> depth & 1 == 1);
            let outcome = f32::from(u8::from(answer));
            if (outcome - chance).abs() > LEAST_ERROR {
                leans
                    .iter()
                    .for_each(|&lean| self.leans[lean] += (outcome - chance) * LEAN_RATE);
                let errors = odds.map(|odds| outcome - squash(odds));
                for input in 0..INPUTS {
                    weights[input] += odds[input] * (outcome - chance) * LEARNING_RATE;
                    let (meaning, times) = &mut meanings[input][usize::from(states[input])];
                    *meaning += errors[input] * (0.02 + 4.0 / (*times + 4.0));
                    *times += 1.0;
                }
            }
            for (state, slot) in states.into_iter().zip(slots) {
                // A leading 1 marks how many answers there are. Past seven, the oldest goes.
                self.slots[slot % (1 << SLOT_BITS)][cell % 16] =
                    state.max(1) << 1 | u8::from(answer) | (state & 0x80);
            }
            agrees &= answer == expected;
            (node, depth, cell) = (
                self.trees[kind].child(node, answer),
                depth + 1,
                cell * 2 + usize::from(answer),
            );
        }
        data[at] = node as u8;
        self.contexts.take_in(data[at], is_code);
        self.follow_match(at, agrees);
    }

    fn find_slots(&mut self, node: u32) -> [usize; COUNT] {
        let hashes: [u32; COUNT] = core::array::from_fn(|input| {
            self.contexts.hashes[input]
                .wrapping_add(node * 0x0041_3b27 + input as u32)
                .wrapping_mul(0x2c1b_3c6d)
        });
        // All are read before any is used, so that the waits for memory overlap.
        let firsts = hashes.map(|hash| (hash >> (32 - SLOT_BITS)) as usize);
        let checks = firsts.map(|slot| self.slots[slot][0]);
        core::array::from_fn(|input| {
            let (first, check) = (firsts[input], (hashes[input] >> 4) as u8);
            if checks[input] == check {
                return first;
            }
            let other = &self.slots[first ^ 1];
            let slot = if other[0] == check || other[1] < self.slots[first][1] {
                first ^ 1
            } else {
                first
            };
            if self.slots[slot][0] != check {
                self.slots[slot] = u128::from(check).to_le_bytes();
            }
            slot
        })
    }

    fn follow_match(&mut self, at: usize, was_right: bool) {
        let run = self.contexts.bytes.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = &mut self.places[(run >> (64 - PLACE_BITS)) as usize];
        (self.match_at, self.match_length) = if was_right {
            (self.match_at + 1, (self.match_length + 1).min(40))
        } else {
            (*place as usize, u8::from(*place > 0))
        };
        *place = at as u32 + 1;
    }
}
