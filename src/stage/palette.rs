//! Colours that stand out from the sky.

pub struct Palette<'a> {
    pub lane: &'a str,
    pub ink: &'static str,
    pub soft: &'static str,
    pub faint: &'static str,
    pub paper: &'static str,
}

impl<'a> Palette<'a> {
    /// `sky` is `#rrggbb`, and counts as dark when it has little red.
    pub fn against(sky: Option<&str>, [on_light, on_dark]: [&'a str; 2]) -> Self {
        if sky.is_some_and(|sky| sky < "#8") {
            Self {
                lane: on_dark,
                ink: "#f1f4fb",
                soft: "#b3bdd6",
                faint: "#ffffff22",
                paper: "#141b31",
            }
        } else {
            Self {
                lane: on_light,
                ink: "#1c2438",
                soft: "#525d78",
                faint: "#1c24381c",
                paper: "#ffffff",
            }
        }
    }
}
