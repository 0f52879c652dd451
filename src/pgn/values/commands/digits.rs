use core::str::FromStr;

/// The value of a non-empty run of ASCII digits.
pub(in crate::pgn) fn whole<T: FromStr>(digits: &str) -> Option<T> {
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| digits.parse().ok())?
}

/// The digits after a decimal point, in units of `places` decimal places, rounded down.
pub(super) fn fraction(digits: &str, places: usize) -> Option<u32> {
    let mut padded = digits
        .bytes()
        .chain(core::iter::repeat(b'0'))
        .take(places.max(digits.len()))
        .enumerate();
    padded.try_fold(0, |value, (place, byte)| {
        let digit = char::from(byte).to_digit(10)?;
        Some(if place < places {
            value * 10 + digit
        } else {
            value
        })
    })
}
