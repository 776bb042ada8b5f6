//! Objects, by index, and the collector that frees them.

use crate::script::bytecode::Type;
use crate::script::limits;
use crate::script::value::Value;
use std::rc::Rc;

/// Sizes are counted with constants, so that a limit falls at the same place natively and in wasm.
pub const VALUE_BYTES: usize = 24;
const OBJECT_BYTES: usize = 64;
/// Garbage is copied into every checkpoint, so little is left lying.
const LEAST_GROWTH: usize = 8 << 10;

/// An instance, an array, a list, a string, a boxed value, a delegate or a coroutine.
#[derive(Clone, Default)]
pub struct Object {
    pub class: Type,
    /// A list's count of changes, or where a coroutine goes on.
    pub state: u32,
    pub values: Vec<Value>,
    pub text: Option<Rc<str>>,
}

impl Object {
    fn bytes(&self) -> usize {
        OBJECT_BYTES
            + self.values.len() * VALUE_BYTES
            + self.text.as_ref().map_or(0, |text| text.len())
    }
}

#[derive(Clone, Default)]
pub struct Heap {
    pub objects: Vec<Object>,
    free: Vec<u32>,
    /// What was live at the last collection, and all that was added since.
    pub bytes: usize,
    collect_at: usize,
}

impl Heap {
    pub fn add(&mut self, object: Object) -> Value {
        self.bytes += object.bytes();
        let index = self.free.pop().unwrap_or_else(|| {
            self.objects.push(Object::default());
            self.objects.len() as u32 - 1
        });
        self.objects[index as usize] = object;
        Value::Object(index)
    }

    pub fn add_values(&mut self, class: Type, values: Vec<Value>) -> Value {
        self.add(Object {
            class,
            values,
            state: 0,
            text: None,
        })
    }

    #[inline(always)]
    pub fn get(&self, value: Value) -> Option<&Object> {
        if let Value::Object(index) = value {
            self.objects.get(index as usize)
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, value: Value) -> Option<&mut Object> {
        if let Value::Object(index) = value {
            self.objects.get_mut(index as usize)
        } else {
            None
        }
    }

    /// The fields or elements of an object; none for null.
    pub fn values(&self, value: Value) -> &[Value] {
        self.get(value).map_or(&[], |object| &object.values)
    }

    pub fn field(&self, value: Value, slot: usize) -> Value {
        self.values(value).get(slot).copied().unwrap_or_default()
    }

    pub fn slot_mut(&mut self, value: Value, slot: usize) -> Option<&mut Value> {
        self.get_mut(value)?.values.get_mut(slot)
    }

    pub fn set_field(&mut self, object: Value, slot: usize, value: Value) {
        if let Some(field) = self.slot_mut(object, slot) {
            *field = value;
        }
    }

    #[inline(always)]
    pub fn wants_collection(&self) -> bool {
        self.bytes > self.collect_at
    }

    /// Frees all that cannot be reached from `pending`, the roots.
    pub fn collect(&mut self, mut pending: Vec<Value>) {
        let mut live = vec![false; self.objects.len()];
        self.bytes = 0;
        while let Some(value) = pending.pop() {
            if let Value::Object(index) | Value::Address(index, _) = value
                && !std::mem::replace(&mut live[index as usize], true)
            {
                let object = &self.objects[index as usize];
                self.bytes += object.bytes();
                for &value in &object.values {
                    if matches!(value, Value::Object(_) | Value::Address(..)) {
                        pending.push(value);
                    }
                }
            }
        }
        self.objects.truncate(
            live.iter()
                .rposition(|&live| live)
                .map_or(0, |last| last + 1),
        );
        self.free.clear();
        for (index, object) in self
            .objects
            .iter_mut()
            .enumerate()
            .rev()
            .filter(|(index, _)| !live[*index])
        {
            *object = Object::default();
            self.free.push(index as u32);
        }
        let doubled = 2 * self.bytes.max(self.objects.len() * 8) + LEAST_GROWTH;
        self.collect_at = doubled.min(limits::MEMORY.max(self.bytes + limits::MEMORY / 64));
    }
}
