//! Turning a rotation by a spin, for four bodies at once.
//!
//! With two square roots, a sine and a cosine, this is the costliest part of a free body's step.
//! Each `Vec4` here holds one number of each of the four bodies, and the order of the arithmetic
//! is PhysX's.

use crate::math::sqrt;
use glam::{Mat4, Quat, Vec3A, Vec4};
use wide::f64x4;

/// Each rotation after turning at its spin, in rad/s, for `dt` seconds. A spin too small or too
/// large to be squared leaves it as it is.
#[inline(always)]
pub(crate) fn turn(rotations: [Quat; 4], spins: [Vec3A; 4], dt: f32) -> [Quat; 4] {
    let [spin_x, spin_y, spin_z, _] = transpose(spins.map(|spin| spin.extend(0.0)));
    let squared = spin_x * spin_x + spin_y * spin_y + spin_z * spin_z;
    let turns = squared.cmpge(Vec4::splat(f32::MIN_POSITIVE)) & squared.cmplt(Vec4::INFINITY);
    if !turns.any() {
        return rotations;
    }
    let speed = sqrt(squared);
    let (sin, cos) = sin_cos(dt * speed * 0.5);
    let [a, b, c] = [spin_x, spin_y, spin_z].map(|spin| spin * (sin / speed));

    // The quaternion (a, b, c, cos) times the rotation.
    let before @ [x, y, z, w] = transpose(rotations.map(Vec4::from));
    let after @ [x, y, z, w] = [
        w * a + b * z - y * c + x * cos,
        w * b + c * x - z * a + y * cos,
        w * c + a * y - x * b + z * cos,
        -(x * a) - b * y - z * c + w * cos,
    ];
    let scale = sqrt(x * x + y * y + z * z + w * w).recip();
    let parts = [0, 1, 2, 3].map(|part| Vec4::select(turns, after[part] * scale, before[part]));
    transpose(parts).map(Quat::from_vec4)
}

#[inline(always)]
fn transpose([a, b, c, d]: [Vec4; 4]) -> [Vec4; 4] {
    let rows = Mat4::from_cols(a, b, c, d).transpose();
    [rows.x_axis, rows.y_axis, rows.z_axis, rows.w_axis]
}

/// Sines and cosines of angles that are not negative.
#[inline(always)]
fn sin_cos(angles: Vec4) -> (Vec4, Vec4) {
    let (sin, cos) = small_sin_cos(angles);
    let large = angles.cmpge(Vec4::splat(0.75));
    if !large.any() {
        return (sin, cos);
    }
    let (large_sin, large_cos) = large_sin_cos(angles);
    (
        Vec4::select(large, large_sin, sin),
        Vec4::select(large, large_cos, cos),
    )
}

#[cold]
#[inline(never)]
fn large_sin_cos(angles: Vec4) -> (Vec4, Vec4) {
    (angles.map(libm::sinf), angles.map(libm::cosf))
}

/// The minimax coefficients of the C library that the traces were recorded with: that keeps
/// their last bit, and is faster than a call.
#[inline(always)]
fn small_sin_cos(angles: Vec4) -> (Vec4, Vec4) {
    const SIN: [f64; 3] = [
        -0.16666654943701084,
        0.008332178146138854,
        -0.00019517298981385725,
    ];
    const COS: [f64; 4] = [
        -0.49999999725108224,
        0.041666623324344516,
        -0.001388676379437604,
        2.4390450703564542e-05,
    ];
    let x = f64x4::from(angles.to_array().map(f64::from));
    let x2 = x * x;
    let (x3, x4) = (x * x2, x2 * x2);
    let sin = x + x3 * SIN[0] + x3 * x2 * (SIN[1] + x2 * SIN[2]);
    let cos = 1.0 + x2 * COS[0] + x4 * COS[1] + x4 * x2 * (COS[2] + x2 * COS[3]);
    let narrow = |wide: f64x4| Vec4::from(wide.to_array().map(|x| x as f32));
    (narrow(sin), narrow(cos))
}
