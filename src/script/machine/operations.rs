//! The operations that would only crowd the main loop: objects, references, casts and coroutines.

use super::heap::{Object, VALUE_BYTES};
use super::{Frame, Vm, arithmetic};
use crate::error::{Error, Result};
use crate::script::bytecode::{Op, Type, is_a, lineage, types::*};
use crate::script::problems;
use crate::script::syntax::TypeKind;
use crate::script::value::Value;

/// For a value that came out of a list cast to the wrong element type.
pub fn miscast(wanted: &str) -> Error {
    problems::INVALID_CAST.with(&[&"object", &wanted])
}

impl Vm<'_> {
    /// For all but the main loop, which inlines it.
    #[inline(never)]
    pub(super) fn pop(&mut self) -> Value {
        self.stack.pop()
    }

    #[inline(never)]
    pub(super) fn seldom(&mut self, op: Op, base: usize) -> Result<()> {
        let (code, top) = (self.code, self.frames.len() - 1);
        let null = |name: &str| problems::NULL_REFERENCE.with(&[&name]);
        let value = match op {
            Op::Number(index) => code.numbers[index as usize],
            Op::Literal(index) => Value::Literal(index),
            Op::Supplied(index) => self.machine.supplied[index as usize],
            Op::Statics(class) => self.statics(class as usize)?,
            Op::NotNull(name) => return Err(null(&code.literals[name as usize])),
            Op::Field(_) => return Err(null("null")),
            Op::Part(slot) => match self.pop() {
                Value::Lanes(lanes) => lanes[slot as usize & 3].into(),
                record => self.machine.heap.field(record, slot as usize),
            },
            Op::SetLane(slot) => {
                let (value, mut lanes) = (self.pop(), self.pop().lanes());
                lanes[slot as usize & 3] = value.float();
                Value::Lanes(lanes)
            }
            Op::SetPart(slot) => {
                let (value, record) = (self.pop(), self.pop());
                let mut values = self.machine.heap.values(record).to_vec();
                values.resize(values.len().max(slot as usize + 1), Value::Null);
                values[slot as usize] = value;
                self.charge(values.len() * VALUE_BYTES)?;
                self.machine.heap.add_values(VOID, values)
            }
            Op::SetField(slot) => {
                let (value, object) = (self.pop(), self.pop());
                *self.element(object, Value::Int(slot.into()))? = value;
                return Ok(());
            }
            Op::Element => {
                let (index, list) = (self.pop(), self.pop());
                *self.element(list, index)?
            }
            Op::SetElement => {
                let (value, index, list) = (self.pop(), self.pop(), self.pop());
                *self.element(list, index)? = value;
                return Ok(());
            }
            Op::LocalAddress(slot) => Value::StackAddress(base as u32 + slot),
            Op::Address => {
                let (index, object) = (self.pop(), self.pop());
                self.element(object, index)?;
                if let Value::Object(object) = object {
                    Value::Address(object, index.int() as u32)
                } else {
                    object
                }
            }
            Op::Load => {
                let address = self.pop();
                *self.at(address)?
            }
            Op::Store => {
                let (value, address) = (self.pop(), self.pop());
                *self.at(address)? = value;
                return Ok(());
            }
            Op::Duplicate(count) => {
                (0..count).for_each(|_| {
                    self.stack
                        .push(self.stack[self.stack.len() - count as usize])
                });
                return Ok(());
            }
            Op::Pop => {
                self.pop();
                return Ok(());
            }
            Op::Convert(numeric) => arithmetic::convert(self.pop(), numeric),
            Op::Equal => {
                let (right, left) = (self.pop(), self.pop());
                self.equal(left, right).into()
            }
            Op::CallVirtual(function) => {
                let receiver =
                    self.stack[self.stack.len() - code.functions[function as usize].parameters];
                let function = self.dispatch(function as usize, receiver)?;
                return self.enter(function);
            }
            Op::New(class) => {
                let size = code.classes[class as usize].size;
                self.charge(size * VALUE_BYTES)?;
                self.machine
                    .heap
                    .add_values(class as usize, vec![Value::Null; size])
            }
            Op::Cell => {
                let value = self.pop();
                self.machine.heap.add_values(VOID, vec![value])
            }
            Op::Closure(function, count) => {
                let mut values = self.stack.split_off(self.stack.len() - usize::from(count));
                // A lambda has no selector. A method is bound to its object's own override.
                let function = match values[..] {
                    [receiver] if code.functions[function as usize].selector != 0 => {
                        self.dispatch(function as usize, receiver)?
                    }
                    _ => function as usize,
                };
                values.insert(0, function.into());
                let closure = self.machine.heap.add_values(PENDING, values);
                self.machine.heap.add_values(PENDING, vec![closure])
            }
            Op::Box | Op::Is | Op::Cast => {
                let (class, value) = (self.pop().index(), self.pop());
                self.apply_type(op, class, value)?
            }
            Op::Next(slot) => return self.next_element(base + slot as usize),
            _ => {
                debug_assert!(matches!(op, Op::Suspend | Op::Yield));
                let yielded = (op == Op::Yield).then(|| self.pop());
                let Frame { function, next, .. } = self.frames[top];
                self.frames.truncate(top);
                let mut values = self.stack.split_off(base);
                values.insert(0, function.into());
                self.charge(values.len() * VALUE_BYTES)?;
                let heap = &mut self.machine.heap;
                let coroutine = if yielded.is_some() {
                    self.stack[base - 1]
                } else {
                    heap.add_values(COROUTINE, values.clone())
                };
                if let Some(object) = heap.get_mut(coroutine) {
                    (object.values, object.state) = (values, next as u32);
                }
                yielded.unwrap_or(coroutine)
            }
        };
        self.stack.push(value);
        Ok(())
    }

    fn statics(&mut self, class: usize) -> Result<Value> {
        if self.machine.statics[class].is_null() {
            let info = &self.code.classes[class];
            self.machine.statics[class] = self
                .machine
                .heap
                .add_values(VOID, vec![Value::Null; info.static_size]);
            if let Some(function) = info.set_up_statics {
                self.call(function, &[])?;
            }
        }
        Ok(self.machine.statics[class])
    }

    /// An object whose fields or elements a script may change. Type arguments do not exist here, so a
    /// list may be cast to one of another element type, and any value can turn up in any role.
    pub fn writable(&mut self, value: Value) -> Result<&mut Object> {
        match self.machine.heap.get_mut(value) {
            None => Err(problems::NULL_REFERENCE.with(&[&"null"])),
            Some(Object {
                class: PENDING | COROUTINE,
                ..
            }) => Err(miscast("List")),
            Some(object) => Ok(object),
        }
    }

    /// The class that a `Type` stands for.
    pub fn type_of(&self, value: Value) -> Result<Type> {
        Some(value.index())
            .filter(|&class| class < self.code.classes.len())
            .ok_or_else(|| miscast("Type"))
    }

    pub fn element(&mut self, list: Value, index: Value) -> Result<&mut Value> {
        let object = self.writable(list)?;
        let count = object.values.len();
        object
            .values
            .get_mut(index.index())
            .ok_or_else(|| problems::OUT_OF_RANGE.with(&[&index.int(), &count]))
    }

    pub fn at(&mut self, address: Value) -> Result<&mut Value> {
        match address {
            Value::StackAddress(index) if (index as usize) < self.stack.len() => {
                Ok(&mut self.stack[index as usize])
            }
            Value::Address(object, index) => {
                self.element(Value::Object(object), Value::Int(index.into()))
            }
            _ => self.element(Value::Null, address),
        }
    }

    /// Numbers and strings by value, objects by identity.
    pub fn equal(&mut self, left: Value, right: Value) -> bool {
        if let (Some(left), Some(right)) = (
            self.machine.string(self.code, left),
            self.machine.string(self.code, right),
        ) {
            self.work -= (left.len().min(right.len()) / 64) as isize;
            return left == right;
        }
        left == right || (left.is_zero() && right.is_zero())
    }

    /// The override of a function that the receiver's own class has.
    fn dispatch(&mut self, called: usize, receiver: Value) -> Result<usize> {
        let (functions, classes) = (&self.code.functions, &self.code.classes);
        let function = &functions[called];

        if receiver.is_null() {
            return Err(problems::NULL_REFERENCE.with(&[&"null"]));
        }
        let by_interface = classes[function.owner].kind == TypeKind::Interface;
        for class in lineage(classes, self.class_of(receiver))
            .take_while(|&class| classes[class].kind == TypeKind::Class)
        {
            for method in &classes[classes[class].definition].methods {
                self.work -= 1;
                if functions[method.function].selector == function.selector
                    && (method.overrides || by_interface)
                {
                    return Ok(method.function);
                }
            }
        }
        Ok(called)
    }

    pub fn class_of(&self, value: Value) -> usize {
        match value {
            Value::Literal(_) => STRING,
            _ => self
                .machine
                .heap
                .get(value)
                .map_or(NULL, |object| object.class),
        }
    }

    fn apply_type(&mut self, op: Op, class: usize, value: Value) -> Result<Value> {
        let (classes, actual) = (&self.code.classes, self.class_of(value));
        let by_value = matches!(classes[class].kind, TypeKind::Struct | TypeKind::Enum);
        let fits = actual != NULL && (class == OBJECT || is_a(classes, actual, class));
        Ok(match op {
            Op::Box if by_value => self.machine.heap.add_values(class, vec![value]),
            Op::Is => fits.into(),
            Op::Cast if fits && by_value => self.machine.heap.field(value, 0),
            Op::Cast if !fits && (by_value || actual != NULL) => {
                return Err(
                    problems::INVALID_CAST.with(&[&classes[actual].name, &classes[class].name])
                );
            }
            _ => value,
        })
    }

    fn next_element(&mut self, slot: usize) -> Result<()> {
        let [list, index, state] = &mut self.stack[slot..slot + 3] else {
            return Ok(());
        };
        let object = self
            .machine
            .heap
            .get(*list)
            .ok_or_else(|| problems::NULL_REFERENCE.with(&[&"foreach"]))?;
        let now = Value::Int(object.state.into());
        if std::mem::replace(state, now) != now && !index.is_null() {
            return Err(problems::COLLECTION_CHANGED.with(&[]));
        }
        if let Some(&element) = object.values.get(index.index()) {
            *index = Value::Int(index.int() + 1);
            self.stack.push(element);
            let top = self.frames.len() - 1;
            self.frames[top].next += 1;
        }
        Ok(())
    }
}
