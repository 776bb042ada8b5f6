//! Floats to and from decimal text.
//!
//! In wasm this is left to JavaScript, whose conversions are exact too: Rust's own routines and
//! tables would be 20 KB of the embed. Both sides round a tie away from zero.

/// The number that all of `text` spells, in the form `-1.5e3`.
pub fn parse(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let [mantissa, exponent] =
        [mantissa, exponent].map(|part| part.strip_prefix(['+', '-']).unwrap_or(part));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let are_digits = [whole, fraction, exponent]
        .iter()
        .all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    (are_digits && whole.len() + fraction.len() > 0 && !exponent.is_empty())
        .then(|| host::parse(text))
}

/// `value` as `1.50e3`, with `decimals` digits after the point.
pub fn scientific(value: f64, decimals: usize) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    let digits = if value.is_finite() {
        host::scientific(value.abs(), decimals.min(100))
    } else {
        "NaN".into()
    };
    [sign, &digits].concat()
}

/// `value` to so many significant figures.
pub fn round(value: f64, figures: usize) -> f64 {
    parse(&scientific(value, figures.saturating_sub(1))).unwrap_or(value)
}

/// A short number that is still this f32, so that 0.1f reads 0.1 and not 0.10000000149.
pub fn widen(value: f32) -> f64 {
    let mut candidates = (6..10).map(|figures| round(value.into(), figures));
    candidates
        .find(|&short| short as f32 == value)
        .unwrap_or(value.into())
}

/// The shortest text for a finite `value`, with no `.0` on a whole number.
pub fn text(value: f64) -> String {
    let text = serde_json::Value::from(value).to_string();
    text.strip_suffix(".0").unwrap_or(&text).into()
}

#[cfg(target_arch = "wasm32")]
mod host {
    pub use js_sys::parse_float as parse;

    pub fn scientific(value: f64, decimals: usize) -> String {
        let text = js_sys::Number::from(value)
            .to_exponential(decimals as u8)
            .map(String::from)
            .unwrap_or_default();
        text.chars().filter(|&char| char != '+').collect()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    pub fn parse(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }

    pub fn scientific(value: f64, decimals: usize) -> String {
        // No f64 has more than 767 significant digits, so this is exact.
        let exact = format!("{value:.800e}");
        let is_tie = exact[decimals + 2..802].trim_end_matches('0') == "5";
        format!(
            "{:.decimals$e}",
            if is_tie { value.next_up() } else { value }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_rounds_away_from_zero_as_in_javascript() {
        assert_eq!(
            [2.5, -0.125, 1250.0].map(|value| scientific(value, 1)),
            ["2.5e0", "-1.3e-1", "1.3e3"]
        );
        assert_eq!(scientific(2.5, 0), "3e0");
    }

    #[test]
    fn only_a_whole_number_parses() {
        assert_eq!(
            ["1.5e3", "-.5", "+2."].map(parse),
            [Some(1500.0), Some(-0.5), Some(2.0)]
        );
        assert_eq!(
            ["", ".", "1e", "1x", "1.2.3", "inf", "0x10"].map(parse),
            [None; 7]
        );
    }

    #[test]
    fn a_float_reads_as_it_was_written() {
        assert_eq!(
            [0.1, 50.0, 0.999_999_6].map(|value| text(widen(value))),
            ["0.1", "50", "0.9999996"]
        );
    }
}
