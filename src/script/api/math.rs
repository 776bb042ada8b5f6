//! The native side of `math.cs` and `vectors.cs`. Unity's vectors round after each f32 operation,
//! from x to z, and so do these.

use super::Native::{Full, Pure};
use super::Table;
use crate::script::value::Value;

pub const TABLE: Table = &[
    ("Math.Sqrt", Pure(|a| a[0].real().sqrt().into())),
    ("Math.Floor", Pure(|a| a[0].real().floor().into())),
    ("Math.Round", Pure(|a| a[0].real().round_ties_even().into())),
    ("Math.Sin", Pure(|a| libm::sin(a[0].real()).into())),
    ("Math.Cos", Pure(|a| libm::cos(a[0].real()).into())),
    (
        "Math.Atan2",
        Pure(|a| libm::atan2(a[0].real(), a[1].real()).into()),
    ),
    (
        "Math.Pow",
        Pure(|a| libm::pow(a[0].real(), a[1].real()).into()),
    ),
    ("Math.Exp", Pure(|a| libm::exp(a[0].real()).into())),
    ("Math.Log", Pure(|a| libm::log(a[0].real()).into())),
    (
        "Random.value",
        Full(|vm, _| Ok(vm.game.random.value().into())),
    ),
    (
        "Random.InitState",
        Full(|vm, a| {
            vm.game.random = crate::runtime::Random::new(a[0].int() as u32);
            Ok(Value::Null)
        }),
    ),
    (
        "new",
        Pure(|a| {
            let mut lanes = [0.0; 4];
            for (lane, value) in lanes.iter_mut().zip(&a[1..]) {
                *lane = value.float();
            }
            Value::Lanes(lanes)
        }),
    ),
    (
        "+",
        Pure(|a| each(a[0].lanes(), a[1].lanes(), |x, y| x + y)),
    ),
    (
        "-",
        Pure(|a| each(a[0].lanes(), a[1].lanes(), |x, y| x - y)),
    ),
    ("*", Pure(|a| (a[0].vector() * a[1].float()).into())),
    ("/", Pure(|a| (a[0].vector() / a[1].float()).into())),
    (
        "Scale",
        Pure(|a| each(a[0].lanes(), a[1].lanes(), |x, y| x * y)),
    ),
    ("Dot", Pure(|a| dot(a[0], a[1]).into())),
    ("Cross", Pure(|a| a[0].vector().cross(a[1].vector()).into())),
    ("sqrMagnitude", Pure(|a| dot(a[0], a[0]).into())),
    ("magnitude", Pure(|a| dot(a[0], a[0]).sqrt().into())),
    (
        "normalized",
        Pure(|a| match dot(a[0], a[0]).sqrt() {
            length if length > 1e-5 => each(a[0].lanes(), [length; 4], |x, y| x / y),
            _ => Value::Null,
        }),
    ),
    (
        "Quaternion.*",
        Pure(|a| {
            let ([ax, ay, az, aw], [bx, by, bz, bw]) = (a[0].lanes(), a[1].lanes());
            Value::Lanes([
                aw * bx + ax * bw + ay * bz - az * by,
                aw * by + ay * bw + az * bx - ax * bz,
                aw * bz + az * bw + ax * by - ay * bx,
                aw * bw - ax * bx - ay * by - az * bz,
            ])
        }),
    ),
    (
        "Quaternion.Turn",
        Pure(|a| {
            let (axis, point) = (a[0].vector(), a[1].vector());
            let twice = axis.cross(point) * 2.0;
            (point + twice * a[0].lanes()[3] + axis.cross(twice)).into()
        }),
    ),
];

fn each(a: [f32; 4], b: [f32; 4], operation: fn(f32, f32) -> f32) -> Value {
    Value::Lanes([
        operation(a[0], b[0]),
        operation(a[1], b[1]),
        operation(a[2], b[2]),
        operation(a[3], b[3]),
    ])
}

fn dot(a: Value, b: Value) -> f32 {
    let (a, b) = (a.lanes(), b.lanes());
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}
