//! What the bytes so far say about the next one. In code, that takes knowing where instructions begin.

/// How many contexts predict each byte.
pub const COUNT: usize = 7;

/// How many kinds of byte are told apart: text, an opcode, and various operands.
pub const KINDS: usize = 8;

pub struct Contexts {
    /// The contexts of the next byte.
    pub hashes: [u32; COUNT],
    /// Its kind.
    pub kind: usize,
    /// The last eight bytes, and the last eight opcodes, the latest lowest.
    pub bytes: u64,
    opcodes: u64,
    /// Hashes of the instruction in progress and of the three before it.
    instructions: [u32; 4],
    /// What this instruction still has to come: LEB128 numbers, then plain bytes.
    numbers: u8,
    plain: u8,
    /// For each opcode, the hash of its last instruction.
    last_of: [u32; 256],
    /// In text, hashes of the word in progress and of the one before.
    words: [u32; 2],
}

fn mix(hash: u32, value: u32) -> u32 {
    let product = (hash ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    product ^ (product >> 15)
}

impl Contexts {
    pub const NEW: Self = Self {
        hashes: [0; COUNT],
        kind: 0,
        bytes: 0,
        opcodes: 0,
        instructions: [0; 4],
        numbers: 0,
        plain: 0,
        last_of: [0; 256],
        words: [0; 2],
    };

    pub fn take_in(&mut self, byte: u8, is_code: bool) {
        self.bytes = self.bytes << 8 | u64::from(byte);
        (self.hashes, self.kind) = if is_code {
            self.after_code(byte)
        } else {
            self.after_text(byte)
        };
    }

    fn last(history: u64, count: u32) -> u32 {
        let kept = history << (64 - 8 * count);
        mix(mix(count, (kept >> 32) as u32), kept as u32)
    }

    fn after_text(&mut self, byte: u8) -> ([u32; COUNT], usize) {
        if byte.is_ascii_alphabetic() || byte >= 0x80 {
            self.words[0] = mix(self.words[0], u32::from(byte | 0x20));
        } else if self.words[0] != 0 {
            self.words = [0, self.words[0]];
        }
        let [word, before] = self.words;
        let order = |count| Self::last(self.bytes, count);
        (
            [
                order(1),
                order(2),
                order(3),
                order(4),
                order(6),
                mix(word, u32::from(byte)),
                mix(mix(7, word), before),
            ],
            0,
        )
    }

    /// Only the common instructions are known. After any other it falls back into step by itself.
    fn after_code(&mut self, byte: u8) -> ([u32; COUNT], usize) {
        if self.numbers > 0 {
            self.numbers -= u8::from(byte < 0x80);
        } else if self.plain > 0 {
            self.plain -= 1;
        } else {
            self.opcodes = self.opcodes << 8 | u64::from(byte);
            (self.numbers, self.plain) = match byte {
                0x02..=0x04 | 0x0c..=0x0e | 0x10 | 0x20..=0x24 | 0x41 | 0x42 | 0xfc | 0xfd => {
                    (1, 0)
                }
                0x11 | 0x28..=0x3e => (2, 0),
                0x43 => (0, 4),
                0x44 => (0, 8),
                _ => (0, 0),
            };
        }
        let opcode = self.opcodes as u8;
        self.instructions[0] = mix(self.instructions[0], byte.into());
        let is_done = self.numbers + self.plain == 0;
        if is_done {
            self.last_of[usize::from(opcode)] = self.instructions[0];
            self.instructions = [
                0,
                self.instructions[0],
                self.instructions[1],
                self.instructions[2],
            ];
        }
        let [now, first, second, third] = self.instructions;
        let opcodes = |count| mix(Self::last(self.opcodes, count), now);
        let one = mix(mix(11, now), first);
        let two = mix(one, second);
        let same = mix(mix(12, now), self.last_of[usize::from(opcode)]);
        let kind = match opcode {
            _ if is_done => 1,
            0x10 => 2,
            0x20 => 3,
            0x21 | 0x22 => 4,
            0x41 => 5,
            0x28..=0x3e => 6,
            _ => 7,
        };
        let contexts = [
            opcodes(1),
            opcodes(3),
            if is_done { opcodes(6) } else { same },
            one,
            two,
            mix(two, third),
            if is_done {
                opcodes(4)
            } else {
                mix(opcodes(2), self.last_of[0x22] ^ self.last_of[0x21])
            },
        ];
        (contexts, kind)
    }
}
