//! A Huffman tree, which turns a byte into about five yes-or-no questions instead of eight.

/// Nodes below 256 are bytes; the root is [`ROOT`].
pub const ROOT: usize = 510;

#[derive(Clone, Copy)]
pub struct Tree {
    children: [[u16; 2]; 256],
    /// The answers that lead to each node, the first lowest.
    paths: [u32; 511],
}

impl Tree {
    pub const EMPTY: Self = Self {
        children: [[0; 2]; 256],
        paths: [0; 511],
    };

    /// `sizes` is the bit length of each byte's count, at most 21, which keeps a path within 32 answers.
    pub fn build(&mut self, sizes: &[u8]) {
        let mut weights = [u32::MAX; 511];
        for (weight, size) in weights.iter_mut().zip(sizes) {
            *weight = 1 << size;
        }
        for node in 256..=ROOT {
            weights[node] = 0;
            for side in 0..2 {
                let lightest = (0..node).min_by_key(|&other| weights[other]).unwrap_or(0);
                weights[node] += core::mem::replace(&mut weights[lightest], u32::MAX);
                self.children[node - 256][side] = lightest as u16;
            }
        }
        let mut depths = [0; 511];
        for node in (256..=ROOT).rev() {
            for answer in [false, true] {
                let child = self.child(node, answer);
                self.paths[child] = self.paths[node] | u32::from(answer) << depths[node];
                depths[child] = depths[node] + 1;
            }
        }
    }

    pub fn child(&self, node: usize, answer: bool) -> usize {
        self.children[node % 256][usize::from(answer)].into()
    }

    pub fn path(&self, byte: u8) -> u32 {
        self.paths[usize::from(byte)]
    }
}
