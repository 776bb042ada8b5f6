//! The loop that runs bytecode. Calls push a frame on a list; only a native function that calls
//! back into a script uses the real stack, and the call depth limits that too.

use super::heap::VALUE_BYTES;
use super::{Frame, Vm, arithmetic};
use crate::error::Result;
use crate::script::bytecode::{Op, is_a, lineage, types::*};
use crate::script::syntax::TypeKind;
use crate::script::value::Value;
use crate::script::{api, limits, problems};

impl Vm<'_> {
    /// Calls a function and runs it to its end.
    pub fn call(&mut self, function: usize, arguments: &[Value]) -> Result<Value> {
        let base = self.stack.len();
        self.stack.extend_from_slice(arguments);
        self.enter(function)?;
        self.finish(base)
    }

    /// Runs a coroutine up to its next `yield`, and returns what it yielded, if it did.
    pub fn resume(&mut self, coroutine: Value) -> Result<Option<Value>> {
        let base = self.stack.len();
        let object = self
            .machine
            .heap
            .get_mut(coroutine)
            .ok_or_else(|| problems::NULL_REFERENCE.with(&[&"IEnumerator"]))?;
        // While it runs, and after it has ended, there is nowhere to go on from.
        let (next @ 1.., [function, slots @ ..]) =
            (std::mem::take(&mut object.state), &object.values[..])
        else {
            return Ok(None);
        };
        let function = function.index();
        self.stack.push(coroutine);
        self.stack.extend_from_slice(slots);
        self.push_frame(function, base + 1, next as usize)?;
        let yielded = self.finish(base + 1)?;
        self.stack.truncate(base);
        Ok(self
            .machine
            .heap
            .get(coroutine)
            .filter(|object| object.state != 0)
            .map(|_| yielded))
    }

    fn finish(&mut self, base: usize) -> Result<Value> {
        self.run(self.frames.len())?;
        Ok(if self.stack.len() > base {
            self.pop()
        } else {
            Value::Null
        })
    }

    fn enter(&mut self, index: usize) -> Result<()> {
        let function = &self.code.functions.as_slice()[index];
        self.push_frame(
            index,
            self.stack.len() - function.parameters,
            function.entry,
        )
    }

    fn push_frame(&mut self, index: usize, base: usize, next: usize) -> Result<()> {
        let function = &self.code.functions.as_slice()[index];
        let depth = self.frames.last().map_or(0, |frame| frame.depth)
            + usize::from(function.script.is_some());
        if depth > limits::CALL_DEPTH || self.frames.len() > 8 * limits::CALL_DEPTH {
            return Err(problems::CALL_DEPTH.with(&[&limits::CALL_DEPTH]));
        }
        if function.slots > 16 {
            self.reserve(function.slots * VALUE_BYTES, base * VALUE_BYTES)?;
        }
        while self.stack.len() < base + function.slots {
            self.stack.push(Value::Null);
        }
        self.frames.push(Frame {
            function: index,
            base,
            next,
            depth,
        });
        Ok(())
    }

    /// For all but the main loop, which inlines it.
    #[inline(never)]
    fn pop(&mut self) -> Value {
        self.stack.pop()
    }

    /// Runs until the frame that made `depth` frames returns.
    fn run(&mut self, depth: usize) -> Result<()> {
        let ops = &self.code.ops[..];
        while self.frames.len() >= depth {
            let top = self.frames.len() - 1;
            let Frame { base, mut next, .. } = self.frames.as_mut_slice()[top];
            loop {
                let op = ops[next];
                next += 1;
                self.work -= 1;
                let value = match op {
                    Op::Null => Value::Null,
                    Op::Int(int) => Value::Int(int as i64),
                    Op::Float(float) => float.into(),
                    Op::Local(slot) => {
                        let mut value = *self.stack.slot(base + slot as usize);
                        // `rb.mass` is a local, a field and a null check: take them in one stride.
                        while let Some(object) = self.machine.heap.get(value) {
                            match ops[next] {
                                Op::Field(slot)
                                    if let Some(&field) =
                                        object.values.as_slice().get(slot as usize) =>
                                {
                                    value = field
                                }
                                Op::NotNull(_) => {}
                                _ => break,
                            }
                            next += 1;
                            self.work -= 1;
                        }
                        value
                    }
                    Op::SetLocal(slot) => {
                        *self.stack.slot(base + slot as usize) = self.stack.pop();
                        continue;
                    }
                    Op::Count(slot, by) => {
                        let local = self.stack.slot(base + slot as usize);
                        *local = Value::Int((local.int() as i32).wrapping_add(by as i32) as i64);
                        continue;
                    }
                    Op::Not => (!self.stack.pop().is_true()).into(),
                    Op::Jump(by) | Op::JumpIf(by) | Op::JumpUnless(by) => {
                        if matches!(op, Op::Jump(_))
                            || self.stack.pop().is_true() == matches!(op, Op::JumpIf(_))
                        {
                            if self.work < 0 {
                                self.frames.as_mut_slice()[top].next = next;
                                return self.tend();
                            }
                            next = next.wrapping_add_signed(by as isize);
                        }
                        continue;
                    }
                    Op::Binary(operator, numeric) => {
                        let (right, left) = (self.stack.pop(), self.stack.pop());
                        let Some(result) = arithmetic::binary(operator, numeric, left, right)
                        else {
                            self.frames.as_mut_slice()[top].next = next;
                            return Err(problems::DIVIDE_BY_ZERO.with(&[]));
                        };
                        result
                    }
                    Op::NotNull(_) if !self.stack[self.stack.len() - 1].is_null() => continue,
                    Op::Field(slot) if !self.stack[self.stack.len() - 1].is_null() => {
                        let object = self.stack.pop();
                        self.machine.heap.field(object, slot as usize)
                    }
                    Op::Return | Op::ReturnValue => {
                        let result = if matches!(op, Op::Return) {
                            None
                        } else {
                            Some(self.stack.pop())
                        };
                        self.stack.truncate(base);
                        self.frames.truncate(top);
                        if let Some(result) = result {
                            self.stack.push(result);
                        }
                        break;
                    }
                    _ => {
                        self.frames.as_mut_slice()[top].next = next;
                        match op {
                            Op::Native(index, count, returns) => {
                                api::call(self, index, count as usize, returns)?
                            }
                            Op::Call(function) => self.enter(function as usize)?,
                            _ => self.seldom(op, base)?,
                        }
                        if self.work < 0 || self.machine.heap.wants_collection() {
                            self.tend()?;
                        }
                        if !matches!(op, Op::Native(..)) {
                            break;
                        }
                        continue;
                    }
                };
                self.stack.push(value);
            }
        }
        Ok(())
    }

    /// The operations that would only crowd the loop.
    #[inline(never)]
    fn seldom(&mut self, op: Op, base: usize) -> Result<()> {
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

    pub fn element(&mut self, list: Value, index: Value) -> Result<&mut Value> {
        let object = self
            .machine
            .heap
            .get_mut(list)
            .ok_or_else(|| problems::NULL_REFERENCE.with(&[&"null"]))?;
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
