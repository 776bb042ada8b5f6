//! C#'s arithmetic. A `float` operation is done in f64 and rounded once, which gives the same bits
//! as doing it in f32.

use crate::script::bytecode::{Numeric, Operator};
use crate::script::value::Value;

/// `None` for a whole number divided by zero.
#[inline(always)]
pub fn binary(operator: Operator, numeric: Numeric, left: Value, right: Value) -> Option<Value> {
    use Operator::*;
    if matches!(numeric, Numeric::Float | Numeric::Double) {
        let (a, b) = (left.real(), right.real());
        let result = match operator {
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide => a / b,
            Less => return Some((a < b).into()),
            LessOrEqual => return Some((a <= b).into()),
            Greater => return Some((a > b).into()),
            GreaterOrEqual => return Some((a >= b).into()),
            _ => a % b,
        };
        return Some(Value::Real(if matches!(numeric, Numeric::Float) {
            f64::from(result as f32)
        } else {
            result
        }));
    }
    let (a, b, long) = (left.int(), right.int(), matches!(numeric, Numeric::Long));
    let shift = b & if long { 63 } else { 31 };
    let result = match operator {
        Add => a.wrapping_add(b),
        Subtract => a.wrapping_sub(b),
        Multiply => a.wrapping_mul(b),
        Divide => a.checked_div(b)?,
        Remainder => a.checked_rem(b)?,
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        ShiftLeft => a << shift,
        ShiftRight => a >> shift,
        Less => (a < b) as i64,
        LessOrEqual => (a <= b) as i64,
        Greater => (a > b) as i64,
        GreaterOrEqual => (a >= b) as i64,
    };
    Some(Value::Int(if long { result } else { result as i32 as i64 }))
}

pub fn convert(value: Value, to: Numeric) -> Value {
    // Out of range, x86 gives the least value where Rust would saturate.
    let whole = |bound: f64| match value {
        Value::Real(real) if real.abs() < bound => real as i64,
        Value::Real(_) => -bound as i64,
        _ => value.int(),
    };
    match (to, value) {
        (Numeric::Float, Value::Int(int)) => (int as f32).into(),
        (Numeric::Double, Value::Int(int)) => (int as f64).into(),
        (Numeric::Float, _) => value.float().into(),
        (Numeric::Double, _) => value,
        (Numeric::Long, _) => Value::Int(whole(-(i64::MIN as f64))),
        (Numeric::Int, _) => Value::Int((whole(-f64::from(i32::MIN)) as i32).into()),
        (Numeric::Char, _) => Value::Int((whole(-f64::from(i32::MIN)) as u16).into()),
    }
}
