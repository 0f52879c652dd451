use core::ops::{Index, IndexMut};

use super::Color;

/// One value for each side, indexed by [`Color`].
///
/// ```
/// use skaki::{Board, ByColor, Color};
///
/// let mut names = ByColor::new("Anderssen", "Kieseritzky");
/// names[Color::Black] = "Dufresne";
/// assert_eq!(names[Board::START.turn()], "Anderssen");
/// assert_eq!(names.map(str::len), ByColor { white: 9, black: 8 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct ByColor<T> {
    /// White's value.
    pub white: T,
    /// Black's value.
    pub black: T,
}

impl<T> ByColor<T> {
    /// The pair of these two values.
    #[inline]
    pub const fn new(white: T, black: T) -> Self {
        Self { white, black }
    }

    /// The pair of what `value` gives for White, and then for Black.
    #[doc(alias = "new_with")]
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Self {
        Self::new(value(Color::White), value(Color::Black))
    }

    /// The value of `color`: `&self[color]`, usable in constants.
    #[inline]
    pub const fn get(&self, color: Color) -> &T {
        match color {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }

    /// Applies `f` to both values.
    #[inline]
    pub fn map<U>(self, mut f: impl FnMut(T) -> U) -> ByColor<U> {
        ByColor::new(f(self.white), f(self.black))
    }

    /// White's value, then Black's.
    #[inline]
    pub fn iter(&self) -> core::array::IntoIter<&T, 2> {
        [&self.white, &self.black].into_iter()
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline]
    fn index(&self, color: Color) -> &T {
        self.get(color)
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline]
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::White => &mut self.white,
            Color::Black => &mut self.black,
        }
    }
}

/// White's value comes first.
impl<T> From<[T; 2]> for ByColor<T> {
    #[inline]
    fn from([white, black]: [T; 2]) -> Self {
        Self::new(white, black)
    }
}

/// White's value comes first.
impl<T> From<ByColor<T>> for [T; 2] {
    #[inline]
    fn from(pair: ByColor<T>) -> Self {
        [pair.white, pair.black]
    }
}

impl<T> IntoIterator for ByColor<T> {
    type Item = T;
    type IntoIter = core::array::IntoIter<T, 2>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        [self.white, self.black].into_iter()
    }
}

impl<'a, T> IntoIterator for &'a ByColor<T> {
    type Item = &'a T;
    type IntoIter = core::array::IntoIter<&'a T, 2>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
