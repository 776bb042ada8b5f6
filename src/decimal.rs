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
    String::from(sign) + &digits
}

/// The size of a finite `value` to `count` significant figures, at most 17: a whole number, and the
/// power of ten to multiply it by.
pub fn figures(value: f64, count: usize) -> (u64, i32) {
    quick_figures(value.abs(), count).unwrap_or_else(|| exact_figures(value.abs(), count))
}

/// A script may print thousands of numbers in a step, and each call into JavaScript takes microseconds.
/// Powers of ten up to 10²² are exact, so scaling by one rounds once, which matters only near a tie.
fn quick_figures(value: f64, count: usize) -> Option<(u64, i32)> {
    let least = 10_u64.pow(count as u32 - 1) as f64;
    let (mut scaled, mut scale, mut power) = (value, 1.0, 0);
    while value != 0.0 && !(least..10.0 * least).contains(&scaled) {
        scale *= 10.0;
        if scale > 1e22 {
            return None;
        }
        (scaled, power) = if value < least {
            (value * scale, power - 1)
        } else {
            (value / scale, power + 1)
        };
    }
    let past_tie = scaled - scaled.floor() - 0.5;
    (past_tie.abs() > scaled * f64::EPSILON)
        .then(|| (scaled as u64 + u64::from(past_tie > 0.0), power))
}

fn exact_figures(value: f64, count: usize) -> (u64, i32) {
    let text = host::scientific(value, count - 1);
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or_default();
    let digits = mantissa.bytes().filter(u8::is_ascii_digit);
    let whole = digits.fold(0, |whole, digit| 10 * whole + u64::from(digit - b'0'));
    (
        whole,
        exponent.parse::<i64>().unwrap_or(0) as i32 + 1 - count as i32,
    )
}

/// `value` to so many significant figures, from 1 to 17.
pub fn round(value: f64, figures: usize) -> f64 {
    match quick_figures(value.abs(), figures) {
        // Both numbers are exact, so the result is rounded once, as it is by parsing.
        Some((whole, power)) => {
            let scale = (0..power.abs()).fold(1.0, |scale, _| scale * 10.0);
            let size = if power < 0 {
                whole as f64 / scale
            } else {
                whole as f64 * scale
            };
            size.copysign(value)
        }
        None => parse(&scientific(value, figures - 1)).unwrap_or(value),
    }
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
    fn the_quick_figures_are_the_exact_ones() {
        let mut random = crate::runtime::Random::new(1);
        let mut quick = 0;
        for round in 0..30_000 {
            // Any float, numbers as people write them, and sixteenths, among which are ties.
            let value = match round % 3 {
                0 => f64::from(f32::from_bits(random.bits() % 0x7F80_0000)),
                1 => f64::from(random.bits() % 100_000) / 1000.0,
                _ => f64::from(random.bits() % 100_000) / 16.0,
            };
            for count in [1, 7, 9, 15, 17] {
                if let Some((whole, power)) = quick_figures(value, count) {
                    // 9.99… may round up to a figure more.
                    let spelt = |(whole, power)| format!("{whole}e{power}").parse::<f64>().unwrap();
                    assert_eq!(
                        spelt((whole, power)),
                        spelt(exact_figures(value, count)),
                        "{value:e} to {count}"
                    );
                    assert_eq!(super::round(-value, count), -spelt((whole, power)));
                    quick += 1;
                }
            }
        }
        assert!(quick > 75_000, "{quick}");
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
