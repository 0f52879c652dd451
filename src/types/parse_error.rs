use core::fmt;

/// Text does not spell the small value (a square, a piece, a result...) that it was parsed as.
///
/// ```
/// let error = "i9".parse::<skaki::Square>().unwrap_err();
/// assert_eq!(error.to_string(), "expected a square from a1 to h8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseValueError {
    expected: &'static str,
}

impl fmt::Display for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.expected)
    }
}

impl core::error::Error for ParseValueError {}

impl ParseValueError {
    pub(crate) const fn expected(expected: &'static str) -> Self {
        Self { expected }
    }
}

/// Parses a text of exactly one character.
pub(super) fn parse_char<T>(
    text: &str,
    from_char: fn(char) -> Option<T>,
    expected: &'static str,
) -> Result<T, ParseValueError> {
    let value = text.parse().ok().and_then(from_char);
    value.ok_or(ParseValueError::expected(expected))
}
