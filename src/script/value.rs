//! What a variable holds.

use glam::{Quat, Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};

/// `Null` is also the zero of every type, so that no field or element needs setting up.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Null,
    /// Any whole number, `bool`, `char` or enum.
    Int(i64),
    /// A `double`, or a `float` widened without loss.
    Real(f64),
    /// A vector, quaternion or colour.
    Lanes([f32; 4]),
    /// A string of the program's text.
    Literal(u32),
    /// An index into the heap.
    Object(u32),
    /// A `ref` or `out` argument: a place on the stack, or in an object.
    StackAddress(u32),
    Address(u32, u32),
}

impl Value {
    #[inline(always)]
    pub fn int(self) -> i64 {
        if let Self::Int(value) = self {
            value
        } else {
            0
        }
    }

    /// A negative number comes out too large for any list.
    pub fn index(self) -> usize {
        usize::try_from(self.int()).unwrap_or(usize::MAX)
    }

    #[inline(always)]
    pub fn is_true(self) -> bool {
        self.int() != 0
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        matches!(self, Self::Null)
    }

    #[inline(always)]
    pub fn real(self) -> f64 {
        if let Self::Real(value) = self {
            value
        } else {
            0.0
        }
    }

    pub fn float(self) -> f32 {
        self.real() as f32
    }

    pub fn lanes(self) -> [f32; 4] {
        if let Self::Lanes(lanes) = self {
            lanes
        } else {
            [0.0; 4]
        }
    }

    pub fn vector(self) -> Vec3 {
        Vec4::from_array(self.lanes()).truncate()
    }

    pub fn flat(self) -> Vec2 {
        self.vector().truncate()
    }

    pub fn rotation(self) -> Quat {
        Quat::from_array(self.lanes())
    }

    /// Whether this is what a field of its type starts as.
    pub fn is_zero(self) -> bool {
        match self {
            Self::Null | Self::Int(_) | Self::Real(_) | Self::Lanes(_) => {
                self.int() == 0 && self.real() == 0.0 && self.lanes() == [0.0; 4]
            }
            _ => false,
        }
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(value: bool) -> Self {
        Self::Int(value.into())
    }
}

impl From<usize> for Value {
    fn from(value: usize) -> Self {
        Self::Int(value as i64)
    }
}

impl From<f32> for Value {
    #[inline(always)]
    fn from(value: f32) -> Self {
        Self::Real(value.into())
    }
}

impl From<f64> for Value {
    fn from(value: f64) -> Self {
        Self::Real(value)
    }
}

impl From<Vec3> for Value {
    fn from(value: Vec3) -> Self {
        Self::Lanes([value.x, value.y, value.z, 0.0])
    }
}

impl From<Vec2> for Value {
    fn from(value: Vec2) -> Self {
        value.extend(0.0).into()
    }
}

impl From<Quat> for Value {
    fn from(value: Quat) -> Self {
        Self::Lanes(value.to_array())
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::Null
    }
}
