//! Gives each distinct word a small number, so that tables can be indexed by name.

/// A hash table with open addressing: a fraction of `HashMap`'s size in wasm.
#[derive(Default)]
pub struct Names<'a> {
    words: Vec<&'a str>,
    /// A word's number plus one, or zero where free.
    slots: Vec<usize>,
}

impl<'a> Names<'a> {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn find(&self, word: &str) -> Option<usize> {
        self.slots.get(self.slot(word))?.checked_sub(1)
    }

    pub fn intern(&mut self, word: &'a str) -> usize {
        if self.words.len() * 2 >= self.slots.len() {
            self.slots = vec![0; (self.slots.len() * 2).max(4096)];
            for id in 0..self.words.len() {
                let slot = self.slot(self.words[id]);
                self.slots[slot] = id + 1;
            }
        }
        let slot = self.slot(word);
        if self.slots[slot] == 0 {
            self.words.push(word);
            self.slots[slot] = self.words.len();
        }
        self.slots[slot] - 1
    }

    fn slot(&self, word: &str) -> usize {
        let mask = self.slots.len().saturating_sub(1);
        let mut slot = hash(word) as usize & mask;
        while self
            .slots
            .get(slot)
            .is_some_and(|&id| id != 0 && self.words[id - 1] != word)
        {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// FNV-1a.
pub fn hash(word: &str) -> u32 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    word.bytes().fold(2_166_136_261, mix)
}
