//! The operand stack. The crate is built for size, which leaves `Vec`'s own `push` and indexing as
//! calls; here they are inlined, since nearly every operation uses them.

use crate::script::value::Value;

#[derive(Clone, Default)]
pub struct Stack {
    room: Box<[Value]>,
    top: usize,
}

impl Stack {
    #[inline(always)]
    pub fn push(&mut self, value: Value) {
        if self.top == self.room.len() {
            self.grow();
        }
        self.room[self.top] = value;
        self.top += 1;
    }

    #[cold]
    fn grow(&mut self) {
        let mut room = self.room.to_vec();
        room.resize(2 * self.top + 32, Value::Null);
        self.room = room.into();
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Value {
        self.top -= 1;
        self.room[self.top]
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.top
    }

    /// A local, which lies below the top.
    #[inline(always)]
    pub fn slot(&mut self, index: usize) -> &mut Value {
        &mut self.room[index]
    }

    pub fn extend_from_slice(&mut self, values: &[Value]) {
        for &value in values {
            self.push(value);
        }
    }

    #[inline(always)]
    pub fn truncate(&mut self, length: usize) {
        if length < self.top {
            self.top = length;
        }
    }

    pub fn split_off(&mut self, at: usize) -> Vec<Value> {
        let values = self[at..].to_vec();
        self.top = at;
        values
    }

    /// Empties it, and gives back the room that a deep call took, since checkpoints copy it.
    pub fn clear(&mut self) {
        // A deep recursion may have taken megabytes, which no limit counts once it has returned.
        if self.room.len() > 4096 {
            self.room = Box::default();
        }
        self.top = 0;
        if self.room.len() > 256 {
            self.room = Box::default();
        }
    }
}

impl std::ops::Deref for Stack {
    type Target = [Value];

    #[inline(always)]
    fn deref(&self) -> &[Value] {
        &self.room[..self.top]
    }
}

impl std::ops::DerefMut for Stack {
    fn deref_mut(&mut self) -> &mut [Value] {
        &mut self.room[..self.top]
    }
}
