//! Numbers as Unity's Mono prints them: a `float` to 7 significant digits and a `double` to 15,
//! which a format then rounds half away from zero.

use crate::script::bytecode::{Type, types::*};
use crate::script::value::Value;

/// The number 0.d₁d₂… × 10^`point`.
struct Decimal {
    negative: bool,
    digits: Vec<u8>,
    point: i32,
}

impl Decimal {
    fn new(ty: Type, value: Value, significant: usize) -> Self {
        let text = if ty >= FLOAT {
            crate::decimal::scientific(value.real(), significant - 1)
        } else {
            value.int().to_string()
        };
        let (mantissa, exponent) = text.split_at(
            text.bytes()
                .position(|byte| byte == b'e')
                .unwrap_or(text.len()),
        );
        let digits: Vec<u8> = mantissa.bytes().filter(u8::is_ascii_digit).collect();
        let point = exponent
            .get(1..)
            .and_then(|power| power.parse::<i64>().ok())
            .map_or(digits.len() as i32, |power| power as i32 + 1);
        let mut decimal = Self {
            negative: text.starts_with('-'),
            digits,
            point,
        };
        decimal.round(99);
        decimal
    }

    /// Keeps the first `count` digits.
    fn round(&mut self, count: i32) {
        let mut carry = self.digit(count) >= '5';
        self.digits.truncate(count.max(0) as usize);
        while self.digits.last() == Some(if carry { &b'9' } else { &b'0' }) {
            self.digits.pop();
        }
        if let (true, Some(last)) = (carry, self.digits.last_mut()) {
            (*last, carry) = (*last + 1, false);
        }
        if carry {
            (self.digits, self.point) = (vec![b'1'], self.point + 1);
        } else if self.digits.is_empty() {
            (self.negative, self.point) = (false, 0);
        }
    }

    fn digit(&self, index: i32) -> char {
        *self.digits.get(index as usize).unwrap_or(&b'0') as char
    }

    fn sign(&self) -> &'static str {
        if self.negative { "-" } else { "" }
    }

    /// Without the sign: at least `whole` digits, and from `least` to `most` decimals.
    fn fixed(&mut self, whole: i32, least: i32, most: i32, grouped: bool) -> String {
        self.round(self.point + most);
        let mut text = String::new();
        for place in (0..self.point.max(whole)).rev() {
            text.push(self.digit(self.point - 1 - place));
            text += if grouped && place % 3 == 0 && place > 0 {
                ","
            } else {
                ""
            };
        }
        for place in 0..least.max(self.digits.len() as i32 - self.point) {
            text += if place == 0 { "." } else { "" };
            text.push(self.digit(self.point + place));
        }
        text
    }

    fn scientific(&mut self, least: i32, most: i32, letter: char, width: usize) -> String {
        self.round(most + 1);
        let power = if self.digits.is_empty() {
            0
        } else {
            self.point - 1
        };
        self.point = 1;
        let sign = if power < 0 { '-' } else { '+' };
        format!(
            "{}{letter}{sign}{:0width$}",
            self.fixed(1, least, most, false),
            power.abs()
        )
    }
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
            (
                *letter,
                format[1..]
                    .parse::<i64>()
                    .ok()
                    .map(|precision| precision as i32),
            )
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
        let short = crate::decimal::round(real, usual as usize);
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
    let text = match kind {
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
    };
    Some(format!("{}{text}", number.sign()))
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
    Some(format!(
        "{}{}{text}{}",
        number.sign(),
        format.get(..start)?,
        format.get(end..)?
    ))
}
