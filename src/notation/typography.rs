//! What word processors and web pages make of plain characters.

use core::fmt;

/// A hyphen, or a character that is put in its place.
pub(crate) const fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}'
    )
}

/// A space of any width, a line end, or an invisible mark such as a byte order mark.
pub(crate) const fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Lists the descriptions of the repairs that are `present`.
pub(super) fn write_repairs<R: Copy>(
    f: &mut fmt::Formatter<'_>,
    descriptions: &[(R, &str)],
    present: impl Fn(R) -> bool,
) -> fmt::Result {
    let mut found = descriptions
        .iter()
        .filter(|(repair, _)| present(*repair))
        .map(|(_, text)| text);
    f.write_str(found.next().unwrap_or(&"nothing to repair"))?;
    found.try_for_each(|text| write!(f, "; {text}"))
}
