//! Colours that stand out from the sky.

use super::drawing::Color;
use super::picture::Picture;

pub struct Palette {
    pub sky: Color,
    pub lane: Color,
    pub ink: Color,
    pub soft: Color,
    pub faint: Color,
    pub paper: Color,
}

/// A backdrop's sky as `#rrggbb`, on a light page and on a dark one.
pub fn sky(backdrop: Option<&Picture>) -> [&'static str; 2] {
    match backdrop.and_then(|backdrop| backdrop.color("sky")) {
        Some(Color::Themed(sky)) => sky,
        _ => ["#ffffff", "#141b31"],
    }
}

/// A sky counts as dark when it has little red.
pub fn is_dark(sky: &str) -> bool {
    sky < "#8"
}

impl Palette {
    pub fn against(backdrop: Option<&Picture>, lane: usize) -> Self {
        let sky = sky(backdrop);
        let dark = sky.map(is_dark);
        let pick = |on_light, on_dark| {
            Color::Themed(dark.map(|dark| if dark { on_dark } else { on_light }))
        };
        Self {
            sky: Color::Themed(sky),
            lane: Color::Lane(lane),
            ink: pick("#1c2438", "#f1f4fb"),
            soft: pick("#525d78", "#b3bdd6"),
            faint: pick("#1c24381c", "#ffffff22"),
            paper: pick("#ffffff", "#141b31"),
        }
    }
}
