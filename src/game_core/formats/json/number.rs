//! Whole numbers, however they are spelt.

/// The value of `3`, `3.0`, `+3`, `３` or `30e-1`; `None` for a fraction or anything else.
///
/// It works on the digits, so no fraction is rounded away. Huge numbers saturate.
pub(crate) fn whole(text: &str) -> Option<i64> {
    let text: String = text.chars().map(narrow).collect();
    let (sign, text) = split_sign(text.trim());
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (exponent_sign, exponent) = split_sign(exponent);
    let exponent = exponent_sign * value_of(exponent)?;

    let digits = [integer, fraction].concat();
    if value_of(&digits)? == 0 {
        return Some(0);
    }
    let significant = digits.trim_end_matches('0');
    let zeros = exponent.saturating_add(integer.len() as i64 - significant.len() as i64);
    let scale = 10_i64.saturating_pow(u32::try_from(zeros.min(20)).ok()?);
    Some(sign * value_of(significant)?.saturating_mul(scale))
}

/// The ASCII twin of a fullwidth character, as East Asian keyboards type them. NFKC would do
/// this too, but it also turns `2²` into `22`.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ => letter,
    }
}

fn split_sign(text: &str) -> (i64, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn value_of(digits: &str) -> Option<i64> {
    let append = |value: i64, digit: char| {
        Some(value.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
    };
    if digits.is_empty() { None } else { digits.chars().try_fold(0, append) }
}
