//! Numbers as Unity's Mono prints them: a `float` to 7 significant digits and a `double` to 15,
//! which a format then rounds half away from zero.

use crate::script::bytecode::{Type, types::*};
use crate::script::value::Value;

/// The number 0.d₁d₂… × 10^`point`.
struct Decimal {
    negative: bool,
    digits: [u8; 20],
    /// How many of `digits` are in use.
    count: usize,
    point: i32,
}

impl Decimal {
    fn new(ty: Type, value: Value, significant: usize) -> Self {
        let (mut whole, power) = if ty >= FLOAT {
            figures(value.real(), significant)
        } else {
            (value.int().unsigned_abs(), 0)
        };
        let count = whole.checked_ilog10().unwrap_or(0) as usize + 1;
        let mut digits = [0; 20];
        for index in (0..count).rev() {
            (digits[index], whole) = (b'0' + (whole % 10) as u8, whole / 10);
        }
        let mut decimal = Self {
            negative: value.real() < 0.0 || value.int() < 0,
            digits,
            count,
            point: count as i32 + power,
        };
        decimal.round(99);
        decimal
    }

    /// Keeps the first `count` digits.
    fn round(&mut self, count: i32) {
        let carry = self.digit(count) >= '5';
        self.count = self.count.min(count.max(0) as usize);
        while self.digit(self.count as i32 - 1) == if carry { '9' } else { '0' } && self.count > 0 {
            self.count -= 1;
        }
        match (carry, self.count) {
            (true, 0) => (self.digits[0], self.count, self.point) = (b'1', 1, self.point + 1),
            (true, count) => self.digits[count - 1] += 1,
            (false, 0) => (self.negative, self.point) = (false, 0),
            (false, _) => {}
        }
    }

    fn digit(&self, index: i32) -> char {
        if (index as usize) < self.count {
            self.digits[index as usize] as char
        } else {
            '0'
        }
    }

    /// At least `whole` digits, and from `least` to `most` decimals.
    fn fixed(&mut self, whole: i32, least: i32, most: i32, grouped: bool) -> String {
        self.round(self.point + most);
        let mut text = String::with_capacity(24);
        if self.negative {
            text.push('-');
        }
        for place in (0..self.point.max(whole)).rev() {
            text.push(self.digit(self.point - 1 - place));
            if grouped && place % 3 == 0 && place > 0 {
                text.push(',');
            }
        }
        for place in 0..least.max(self.count as i32 - self.point) {
            if place == 0 {
                text.push('.');
            }
            text.push(self.digit(self.point + place));
        }
        text
    }

    fn scientific(&mut self, least: i32, most: i32, letter: char, width: usize) -> String {
        self.round(most + 1);
        let power = if self.count == 0 { 0 } else { self.point - 1 };
        self.point = 1;
        let sign = if power < 0 { '-' } else { '+' };
        format!(
            "{}{letter}{sign}{:0width$}",
            self.fixed(1, least, most, false),
            power.abs()
        )
    }
}

/// The size of a finite `value` to `count` significant figures: a whole number, and the power of ten
/// to multiply it by. Rust would round a tie to even, so the figure after the last decides.
fn figures(value: f64, count: usize) -> (u64, i32) {
    let mut text = format!("{:.count$e}", value.abs());
    if text.contains("5e") {
        // That 5 may have been rounded up from a 4.
        text = format!("{:.40e}", value.abs());
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    let digits = mantissa.replace('.', "");
    let whole = digits[..count].parse::<u64>().unwrap_or(0) + u64::from(&digits[count..] >= "5");
    (whole, exponent.parse().unwrap_or(0) + 1 - count as i32)
}

/// The work of printing a float, in operations. Exact digits take longer the farther it is from 1.
pub fn cost(value: f64) -> usize {
    30 + libm::frexp(value).1.unsigned_abs() as usize / 2
}

/// `None` for a format that we do not have.
pub fn format(ty: Type, value: Value, format: &str) -> Option<String> {
    let real = value.real();
    if !real.is_finite() {
        return Some(
            if real.is_nan() {
                "NaN"
            } else if real > 0.0 {
                "Infinity"
            } else {
                "-Infinity"
            }
            .into(),
        );
    }
    let (usual, full) = match ty {
        FLOAT => (7, 9),
        DOUBLE => (15, 17),
        _ => (19, 19),
    };
    let (letter, precision) = match format.as_bytes() {
        [] => (b'G', None),
        [letter, digits @ ..]
            if letter.is_ascii_alphabetic()
                && digits.len() <= 2
                && digits.iter().all(u8::is_ascii_digit) =>
        {
            (*letter, format[1..].parse().ok())
        }
        _ => return custom(Decimal::new(ty, value, usual as usize), format),
    };
    let kind = letter.to_ascii_uppercase();
    let wants = precision.unwrap_or(0) + i32::from(kind == b'E');
    let mut significant = if matches!(kind, b'G' | b'E') && wants > usual {
        full
    } else {
        usual
    };
    if kind == b'R' {
        let (whole, power) = figures(real, usual as usize);
        let short = format!("{whole}e{power}")
            .parse::<f64>()
            .ok()?
            .copysign(real);
        significant = if short == real || (ty == FLOAT && short as f32 == real as f32) {
            usual
        } else {
            full
        };
    }
    let mut number = Decimal::new(ty, value, significant as usize);
    let e = if letter.is_ascii_lowercase() && kind != b'R' {
        'e'
    } else {
        'E'
    };
    let decimals = precision.unwrap_or(2);
    Some(match kind {
        b'F' | b'N' => number.fixed(1, decimals, decimals, kind == b'N'),
        b'D' if ty < FLOAT => number.fixed(precision.unwrap_or(1).max(1), 0, 0, false),
        b'E' => number.scientific(precision.unwrap_or(6), precision.unwrap_or(6), e, 3),
        b'P' => {
            number.point += 2;
            number.fixed(1, decimals, decimals, true) + " %"
        }
        b'G' | b'R' => {
            let digits = precision
                .filter(|&digits| digits > 0)
                .unwrap_or(significant);
            number.round(digits);
            if number.point > digits || number.point < -3 {
                number.scientific(0, digits - 1, e, 2)
            } else {
                number.fixed(1, 0, 99, false)
            }
        }
        _ => return None,
    })
}

/// A picture such as `0.00`, `#,##0` or `0.# m`.
fn custom(mut number: Decimal, format: &str) -> Option<String> {
    let bytes = format.as_bytes();
    let is_place = |byte: &u8| matches!(byte, b'0' | b'#');
    let start = bytes
        .iter()
        .position(|byte| is_place(byte) || *byte == b'.')?;
    let end = bytes.iter().rposition(is_place)? + 1;
    let picture = bytes
        .get(start..end)
        .filter(|picture| picture.iter().all(|byte| b"0#,.".contains(byte)))?;
    if bytes.len() > 100 || bytes.iter().any(|byte| b";'\\\"".contains(byte)) {
        return None;
    }
    let (whole, decimals) = picture.split_at(
        picture
            .iter()
            .position(|&byte| byte == b'.')
            .unwrap_or(picture.len()),
    );
    let least_whole = whole
        .iter()
        .skip_while(|&&byte| byte != b'0')
        .filter(|byte| is_place(byte))
        .count();
    let least = decimals.iter().rposition(|&byte| byte == b'0').unwrap_or(0);
    number.point += if bytes.contains(&b'%') { 2 } else { 0 };
    let text = number.fixed(
        least_whole as i32,
        least as i32,
        (decimals.len() as i32 - 1).max(0),
        whole.contains(&b','),
    );
    // The sign goes before any text that the picture opens with.
    let (sign, digits) = text.split_at(number.negative.into());
    Some(String::from(sign) + format.get(..start)? + digits + format.get(end..)?)
}

#[cfg(test)]
mod tests {
    use super::figures;

    #[test]
    fn only_a_true_tie_rounds_away_from_zero() {
        // 2.5 and 0.125 are exact in binary; 0.145 is a little less than it looks, and 0.135 a little more.
        assert_eq!(figures(2.5, 1), (3, 0));
        assert_eq!(figures(-0.125, 2), (13, -2));
        assert_eq!(figures(0.145, 2), (14, -2));
        assert_eq!(figures(0.135, 2), (14, -2));
        assert_eq!(figures(1249.0, 2), (12, 2));
    }
}
