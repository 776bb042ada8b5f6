//! Rotations and poses, rounded as PhysX rounds them.
//!
//! glam's own quaternion routines add in another order, which also differs between processors.

use glam::{Mat3A, Quat, Vec3, Vec3A, Vec4, Vec4Swizzles};

/// A position in metres and a rotation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Where the origin is.
    pub position: Vec3,
    /// How the axes are turned.
    pub rotation: Quat,
}

impl Pose {
    /// At the origin, unturned.
    pub const IDENTITY: Self = Self::at(Vec3::ZERO);

    /// A pose from its two parts.
    pub const fn new(position: Vec3, rotation: Quat) -> Self {
        Self { position, rotation }
    }

    /// At `position`, unturned.
    pub const fn at(position: Vec3) -> Self {
        Self::new(position, Quat::IDENTITY)
    }

    /// A local direction in the world.
    pub fn transform_direction(&self, direction: Vec3) -> Vec3 {
        rotate(self.rotation, direction.into()).into()
    }

    /// A world direction in local axes.
    pub fn inverse_transform_direction(&self, direction: Vec3) -> Vec3 {
        rotate(self.rotation.conjugate(), direction.into()).into()
    }

    /// A local point in the world.
    pub fn transform_point(&self, point: Vec3) -> Vec3 {
        self.transform_direction(point) + self.position
    }

    /// A world point in local coordinates.
    pub fn inverse_transform_point(&self, point: Vec3) -> Vec3 {
        self.inverse_transform_direction(point - self.position)
    }

    /// The world pose of something that has the pose `local` within this one.
    pub fn transform(&self, local: &Self) -> Self {
        Self::new(
            self.transform_point(local.position),
            product(self.rotation, local.rotation),
        )
    }

    /// The pose that undoes this one.
    pub fn inverse(&self) -> Self {
        Self::new(
            self.inverse_transform_direction(-self.position),
            self.rotation.conjugate(),
        )
    }

    /// With a rotation of length one, or `None` if this is no pose at all.
    pub(crate) fn checked(self) -> Option<Self> {
        let rotation = normalize(self.rotation.into());
        let usable = self.position.is_finite() && rotation.is_normalized();
        usable.then_some(Self { rotation, ..self })
    }
}

/// The turn `b` followed by the turn `a`.
#[inline]
pub(crate) fn product(a: Quat, b: Quat) -> Quat {
    const NEGATE_W: Vec4 = Vec4::new(1.0, 1.0, 1.0, -1.0);
    let (a, b) = (Vec4::from(a), Vec4::from(b));
    Quat::from_vec4(
        a.wwww() * b + b.wwwx() * a.xyzx() * NEGATE_W + a.yzxy() * b.zxyy() * NEGATE_W
            - b.yzxz() * a.zxyz(),
    )
}

#[inline]
pub(crate) fn normalize(q: Vec4) -> Quat {
    let squares = q * q;
    Quat::from_vec4(q * (1.0 / (squares.x + squares.y + squares.z + squares.w).sqrt()))
}

#[inline]
pub(crate) fn rotate(q: Quat, vector: Vec3A) -> Vec3A {
    let (u, twice) = (Vec3A::from_vec4(q.into()), vector * 2.0);
    twice * (q.w * q.w - 0.5) + u.cross(twice) * q.w + u * u.dot(twice)
}

/// The three turned axes, as columns.
pub(crate) fn axes(q: Quat) -> Mat3A {
    let (x2, y2, z2) = (2.0 * q.x, 2.0 * q.y, 2.0 * q.z);
    let diagonal = 2.0 * q.w * q.w - 1.0;
    Mat3A::from_cols(
        Vec3A::new(
            q.x * x2 + diagonal,
            q.y * x2 + z2 * q.w,
            q.z * x2 - y2 * q.w,
        ),
        Vec3A::new(
            q.x * y2 - z2 * q.w,
            q.y * y2 + diagonal,
            q.z * y2 + x2 * q.w,
        ),
        Vec3A::new(
            q.x * z2 + y2 * q.w,
            q.y * z2 - x2 * q.w,
            q.z * z2 + diagonal,
        ),
    )
}

/// The same axes as PhysX's contact code rounds them. That decides between two parallel faces.
pub(crate) fn matrix(q: Quat) -> Mat3A {
    let [x, y, z] = [q.x, q.y, q.z].map(|part| Vec4::from(q) * (2.0 * part));
    Mat3A::from_cols(
        Vec3A::new(1.0 - y.y - z.z, x.y + z.w, x.z - y.w),
        Vec3A::new(x.y - z.w, 1.0 - x.x - z.z, y.z + x.w),
        Vec3A::new(x.z + y.w, y.z - x.w, 1.0 - x.x - y.y),
    )
}

/// In world axes, a tensor that is `diagonal` in the axes turned by `q`.
pub(crate) fn world_tensor(q: Quat, diagonal: Vec3A) -> Mat3A {
    let Mat3A {
        x_axis,
        y_axis,
        z_axis,
    } = axes(q);
    let (a, b, c) = (
        x_axis * diagonal.x,
        y_axis * diagonal.y,
        z_axis * diagonal.z,
    );
    let x = a * x_axis.x + b * y_axis.x + c * z_axis.x;
    let y = a * x_axis.y + b * y_axis.y + c * z_axis.y;
    let z = a * x_axis.z + b * y_axis.z + c * z_axis.z;
    // Mirrored, so that rounding leaves it symmetric.
    Mat3A::from_cols(Vec3A::new(x.x, y.x, z.x), Vec3A::new(y.x, y.y, z.y), z)
}

/// The spin in rad/s that takes `from` to `to` the shorter way in `dt` seconds.
pub(crate) fn spin_between(from: Quat, to: Quat, dt: f32) -> Vec3A {
    let turn = product(to, from.conjugate());
    let turn = if turn.w < 0.0 { -turn } else { turn };
    let vector = Vec3A::from_vec4(turn.into());
    let squared = vector.length_squared();
    if squared < 1e-16 {
        return Vec3A::ZERO;
    }
    let scale = 1.0 / squared.sqrt();
    vector * scale * (2.0 * libm::atan2f(squared * scale, turn.w)) * (1.0 / dt)
}

/// glam takes the four roots one by one, and the wasm build does not put them together again.
#[inline]
pub(crate) fn sqrt(v: Vec4) -> Vec4 {
    wide::f32x4::from(v.to_array()).sqrt().to_array().into()
}

/// PhysX runs with the processor set to round anything below 1.2e-38 to zero.
#[inline]
pub(crate) fn flush_tiny(v: Vec3A) -> Vec3A {
    Vec3A::select(
        v.abs().cmplt(Vec3A::splat(f32::MIN_POSITIVE)),
        Vec3A::ZERO,
        v,
    )
}

/// `1/x` on each axis. As in PhysX, an inertia of zero stands for an infinite one.
#[inline]
pub(crate) fn recip_or_zero(v: Vec3A) -> Vec3A {
    Vec3A::select(
        v.cmpge(Vec3A::splat(f32::MIN_POSITIVE)),
        v.recip(),
        Vec3A::ZERO,
    )
}
