//! The four ways in which `AddForce` reads its vector.

use glam::Vec3;

/// Unity's `ForceMode`, with Unity's integers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ForceMode {
    /// Newtons: both the mass and the step's length count.
    #[default]
    Force = 0,
    /// m/s²: only the step's length counts.
    Acceleration = 5,
    /// N·s: only the mass counts.
    Impulse = 1,
    /// m/s: neither counts.
    VelocityChange = 2,
}

/// Velocity gained from one call, in m/s. `mass` is in kg and `dt` in s.
pub fn delta_v(mode: ForceMode, input: Vec3, mass: f32, dt: f32) -> Vec3 {
    // PhysX multiplies by the inverse; dividing would round differently.
    let per_kg = 1.0 / mass;
    match mode {
        ForceMode::Force => input * per_kg * dt,
        ForceMode::Acceleration => input * dt,
        ForceMode::Impulse => input * per_kg,
        ForceMode::VelocityChange => input,
    }
}

impl ForceMode {
    /// Every mode, in the order of Unity's manual.
    pub const ALL: [Self; 4] = [
        Self::Force,
        Self::Acceleration,
        Self::Impulse,
        Self::VelocityChange,
    ];

    /// The name in C#.
    pub fn name(self) -> &'static str {
        match self {
            Self::Force => "Force",
            Self::Acceleration => "Acceleration",
            Self::Impulse => "Impulse",
            Self::VelocityChange => "VelocityChange",
        }
    }

    /// The mode with exactly this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    /// What `(int)mode` gives in C#.
    pub fn to_int(self) -> i32 {
        self as i32
    }

    /// The mode that `(ForceMode)value` names in C#.
    pub fn from_int(value: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.to_int() == value)
    }

    /// Whether a heavier body gains less.
    pub fn uses_mass(self) -> bool {
        matches!(self, Self::Force | Self::Impulse)
    }

    /// Whether a longer step gains more.
    pub fn uses_time(self) -> bool {
        matches!(self, Self::Force | Self::Acceleration)
    }

    /// What to multiply a value in this mode by, so that it does the same in `other`.
    pub fn factor_to(self, other: Self, mass: f32, dt: f32) -> f32 {
        let gain = |mode: Self| {
            let time = if mode.uses_time() { dt } else { 1.0 };
            let mass = if mode.uses_mass() { mass } else { 1.0 };
            f64::from(time) / f64::from(mass)
        };
        (gain(self) / gain(other)) as f32
    }
}
