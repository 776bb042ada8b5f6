//! Packs the core's wasm for `forcemode-lab.js`, whose size has a hard limit.
//!
//! gzip leaves the wasm far over that limit, and so does LZMA. Context mixing does a third better
//! than gzip, for some CPU time when the first playground on a page starts. The build packs with
//! the very wasm that the browser unpacks with, so the two agree to the bit.

#![cfg_attr(target_arch = "wasm32", no_std)]

mod contexts;
mod model;
mod tree;

use contexts::{Contexts, KINDS};
use model::Model;

/// The most bytes on either side.
pub const CAPACITY: usize = 2 << 20;
const HEADER: usize = KINDS * 256;

/// A binary arithmetic coder over [`Model`]. Use one for one file, in one direction.
pub struct Packer {
    /// The file itself.
    pub plain: [u8; CAPACITY],
    /// The file packed.
    pub packed: [u8; CAPACITY],
    model: Model,
    /// How far each has been coded.
    done: (usize, usize),
    /// The interval that the bits so far leave, as its low end and the distance of its high end from the top.
    low: u32,
    headroom: u32,
}

impl Packer {
    /// All zeros, so that it takes no room in the wasm.
    pub const NEW: Self = Self {
        plain: [0; CAPACITY],
        packed: [0; CAPACITY],
        model: Model::NEW,
        done: (0, 0),
        low: 0,
        headroom: 0,
    };

    /// Before packing: writes how common each byte is among the first `length`, which opens the packed file.
    pub fn survey(&mut self, length: usize, code_length: usize) {
        let (mut contexts, mut counts) = (Contexts::NEW, [0u32; HEADER]);
        for (index, &byte) in self.plain[..length].iter().enumerate() {
            counts[contexts.kind * 256 + usize::from(byte)] += 1;
            contexts.take_in(byte, index < code_length);
        }
        for (size, count) in self.packed.iter_mut().zip(counts) {
            *size = (32 - count.leading_zeros()) as u8;
        }
    }

    /// Codes on until `until` plain bytes are done. The first `code_length` of them are wasm code and
    /// the rest data. Returns the packed length so far.
    pub fn advance(&mut self, until: usize, code_length: usize, is_packing: bool) -> usize {
        let (header, packed) = self.packed.split_at_mut(HEADER);
        let (from, at) = &mut self.done;
        if *from == 0 {
            self.model
                .trees
                .iter_mut()
                .zip(header.chunks(256))
                .for_each(|(tree, sizes)| tree.build(sizes));
        }
        let (mut low, mut high) = (self.low, !self.headroom);
        let mut code = |chance: f32, known: bool| {
            let share = ((chance * 65536.0) as u64).clamp(1, 65535);
            let middle = low + ((u64::from(high - low) * share) >> 16) as u32;
            let ahead = packed[*at..]
                .first_chunk()
                .map_or(0, |&bytes| u32::from_be_bytes(bytes));
            let bit = if is_packing { known } else { ahead <= middle };
            if bit {
                high = middle
            } else {
                low = middle + 1
            }
            while (low ^ high) >> 24 == 0 {
                packed[*at] = (low >> 24) as u8;
                *at += 1;
                (low, high) = (low << 8, high << 8 | 0xff);
            }
            bit
        };
        for index in *from..until {
            self.model
                .code_byte(&mut self.plain, index, index < code_length, &mut code);
        }
        if is_packing {
            packed[*at..*at + 4].copy_from_slice(&low.to_be_bytes());
        }
        (*from, self.low, self.headroom) = (until, low, !high);
        HEADER + *at + 4
    }
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use super::Packer;

    static mut PACKER: Packer = Packer::NEW;

    fn packer() -> &'static mut Packer {
        // SAFETY: wasm has one thread, and no export calls another.
        unsafe { (&raw mut PACKER).as_mut().unwrap_unchecked() }
    }

    #[unsafe(no_mangle)]
    extern "C" fn plain() -> *mut u8 {
        packer().plain.as_mut_ptr()
    }

    #[unsafe(no_mangle)]
    extern "C" fn packed() -> *mut u8 {
        packer().packed.as_mut_ptr()
    }

    #[unsafe(no_mangle)]
    extern "C" fn advance(until: usize, code_length: usize, is_packing: bool) -> usize {
        packer().advance(until, code_length, is_packing)
    }

    #[unsafe(no_mangle)]
    extern "C" fn survey(length: usize, code_length: usize) {
        packer().survey(length, code_length);
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        core::arch::wasm32::unreachable()
    }
}
