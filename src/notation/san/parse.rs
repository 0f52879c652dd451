//! From text to a [`San`], with no board at hand.

use core::str::FromStr;

use super::{
    CheckMark, San, SanError, SanRepairs,
    value::{Body, Step},
};
use crate::{
    notation::{is_blank, is_dash},
    types::{CastlingSide, File, Piece, PieceKind, Rank, Square},
};

impl San {
    /// Reads a move as people write it, and tells how that departs from the standard.
    ///
    /// [`SanRepairs`] lists the forms that are understood. Piece letters must be capitals, since `b`
    /// is also a file.
    ///
    /// ```
    /// use skaki::notation::{San, SanRepairs};
    ///
    /// let (san, repairs) = San::parse_forgiving("0-0+")?;
    /// assert_eq!((san.as_str(), repairs), ("O-O+", SanRepairs::CASTLING_SPELLING));
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the first character that does not fit, or says that the text ends too soon.
    pub fn parse_forgiving(text: &str) -> Result<(Self, SanRepairs), SanError> {
        let body = text.trim_end_matches(is_blank);
        let mut parser = Parser {
            rest: body.trim_start_matches(is_blank),
            end: body.len(),
            repairs: SanRepairs::empty(),
        };
        parser
            .repairs
            .set(SanRepairs::BLANKS, parser.rest.len() != text.len());
        let mut body = match parser.castling() {
            Some(side) => Body::Castling(side),
            None => Body::Step(parser.step()?),
        };
        let check = parser.suffixes(&mut body)?;
        Ok((Self::new(body, check), parser.repairs))
    }

    /// Reads a move spelt exactly as the PGN standard has it.
    ///
    /// # Errors
    ///
    /// As [`parse_forgiving`](Self::parse_forgiving), and [`SanError::NotStandard`] where that would repair.
    pub fn parse_strict(text: &str) -> Result<Self, SanError> {
        let (san, repairs) = Self::parse_forgiving(text)?;
        if repairs.is_empty() {
            Ok(san)
        } else {
            Err(SanError::NotStandard(repairs))
        }
    }
}

impl FromStr for San {
    type Err = SanError;

    fn from_str(text: &str) -> Result<Self, SanError> {
        Ok(Self::parse_forgiving(text)?.0)
    }
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    rest: &'a str,
    /// The offset at which `rest` ends.
    end: usize,
    repairs: SanRepairs,
}

impl Parser<'_> {
    /// Consumes the next character if `read` makes something of it.
    fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.rest.chars();
        let value = read(chars.next()?)?;
        self.rest = chars.as_str();
        Some(value)
    }

    fn skip(&mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        self.take(|c| wanted(c).then_some(())).is_some()
    }

    /// Consumes the next character if it is one of `spellings`, which all need `repair`.
    fn skip_repairing(&mut self, spellings: &[char], repair: SanRepairs) -> bool {
        let found = self.skip(|c| spellings.contains(&c));
        self.note(found, repair);
        found
    }

    fn note(&mut self, needed: bool, repair: SanRepairs) {
        if needed {
            self.repairs |= repair;
        }
    }

    fn unexpected(&self) -> SanError {
        let offset = self.end - self.rest.len();
        match self.rest.chars().next() {
            Some(found) => SanError::UnexpectedCharacter { found, offset },
            None => SanError::UnexpectedEnd { offset },
        }
    }

    fn castling(&mut self) -> Option<CastlingSide> {
        let is_o = |c| matches!(c, 'O' | 'o' | '0');
        let (start, mut ahead, mut count) = (self.rest, *self, 0);
        while count < 3 && ahead.skip(is_o) {
            count += 1;
            if count >= 2 {
                self.rest = ahead.rest;
            }
            ahead.skip(is_dash);
        }
        let spelling = &start[..start.len() - self.rest.len()];
        self.note(
            !matches!(spelling, "" | "O-O" | "O-O-O"),
            SanRepairs::CASTLING_SPELLING,
        );
        CastlingSide::ALL
            .get(usize::checked_sub(count, 2)?)
            .copied()
    }

    fn step(&mut self) -> Result<Step, SanError> {
        let letter = self.piece(|c| PieceKind::from_char(c).filter(|_| c.is_ascii_uppercase()));
        let is_pawn = matches!(letter, None | Some(PieceKind::Pawn));
        let start = *self;
        let (file, rank) = (self.take(File::from_char), self.take(Rank::from_char));
        let after_first = *self;
        let captures = self.skip(|c| c == 'x')
            || self.skip_repairing(&[':', '×', 'X'], SanRepairs::CAPTURE_SPELLING);
        let dashed = !captures && self.skip(is_dash);

        let (from_file, from_rank, to) = match (self.square(), file.zip(rank)) {
            (Ok(to), _) => (file, rank, to),
            // The first square was the target; what follows it is for the suffixes to judge.
            (Err(_), Some((file, rank))) if !after_first.square_follows() => {
                *self = after_first;
                (None, None, Square::new(file, rank))
            }
            (Err(_), _) if is_pawn && file.is_none() => return Err(start.unexpected()),
            (Err(error), _) => return Err(error),
        };
        let has_origin = from_file.is_some() && from_rank.is_some();
        let is_pawn_shape = match (from_file, from_rank) {
            (None, None) => !captures && !dashed,
            (Some(file), None) => file != to.file() && !dashed,
            (file, Some(_)) => file.is_some(),
        };
        if is_pawn && !is_pawn_shape {
            return Err(start.unexpected());
        }
        self.note(
            dashed || letter == Some(PieceKind::Pawn) || is_pawn && has_origin,
            SanRepairs::LONG_FORM,
        );
        let promotion = if is_pawn { self.promotion()? } else { None };
        let kind = letter.or((!has_origin).then_some(PieceKind::Pawn));
        Ok(Step {
            kind,
            from_file,
            from_rank,
            captures,
            to,
            promotion,
        })
    }

    /// Whether a second square is begun here, though perhaps misspelt.
    fn square_follows(mut self) -> bool {
        let linked = self.skip(|c| c == 'x' || is_dash(c));
        linked || self.take(File::from_char).is_some() && self.skip(|c| c.is_ascii_digit())
    }

    fn square(&mut self) -> Result<Square, SanError> {
        let file = self
            .take(File::from_char)
            .ok_or_else(|| self.unexpected())?;
        let rank = self
            .take(Rank::from_char)
            .ok_or_else(|| self.unexpected())?;
        Ok(Square::new(file, rank))
    }

    /// A figurine of either colour, or a letter that `from_letter` knows.
    fn piece(&mut self, from_letter: fn(char) -> Option<PieceKind>) -> Option<PieceKind> {
        self.take(from_letter).or_else(|| {
            let piece =
                self.take(|c| Piece::ALL.into_iter().find(|piece| piece.figurine() == c))?;
            // Phones add a variation selector to choose between text and emoji.
            self.skip(|c| matches!(c, '\u{fe0e}' | '\u{fe0f}'));
            self.repairs |= SanRepairs::FIGURINE;
            Some(piece.kind())
        })
    }

    fn promotion(&mut self) -> Result<Option<PieceKind>, SanError> {
        let equals = self.skip(|c| c == '=');
        let bracketed = self.skip(|c| c == '(');
        let announced = equals || bracketed || self.skip(|c| c == '/');
        let small = self.rest.starts_with(char::is_lowercase);
        let kind = self.piece(PieceKind::from_char);
        if announced && kind.is_none() || bracketed && !self.skip(|c| c == ')') {
            return Err(self.unexpected());
        }
        self.note(
            kind.is_some() && (!equals || bracketed || small),
            SanRepairs::PROMOTION_SPELLING,
        );
        Ok(kind)
    }

    /// Whatever follows the move proper, in any order, up to the end of the text.
    fn suffixes(&mut self, body: &mut Body) -> Result<Option<CheckMark>, SanError> {
        if let Body::Step(
            step @ Step {
                captures: false, ..
            },
        ) = body
        {
            step.captures = self.skip_repairing(&[':'], SanRepairs::CAPTURE_SPELLING);
        }
        let mut check = None;
        while !self.rest.is_empty() {
            if check.is_none() {
                check = self.check_mark();
                if check.is_some() {
                    continue;
                }
            }
            if !self.en_passant_suffix()
                && !self.skip_repairing(&['!', '?'], SanRepairs::ANNOTATION)
            {
                return Err(self.unexpected());
            }
        }
        Ok(check)
    }

    fn check_mark(&mut self) -> Option<CheckMark> {
        if self.skip(|c| c == '+') {
            // `++` is mate to some writers and double check to others; it is a check either way.
            self.skip_repairing(&['+'], SanRepairs::CHECK_SPELLING);
            Some(CheckMark::Check)
        } else if self.skip_repairing(&['†'], SanRepairs::CHECK_SPELLING) {
            Some(CheckMark::Check)
        } else {
            (self.skip(|c| c == '#') || self.skip_repairing(&['‡'], SanRepairs::CHECK_SPELLING))
                .then_some(CheckMark::Mate)
        }
    }

    fn en_passant_suffix(&mut self) -> bool {
        let word = self.rest.trim_start_matches(is_blank);
        let rest = ["e.p.", "e.p", "ep"]
            .into_iter()
            .find_map(|spelling| word.strip_prefix(spelling));
        self.rest = rest.unwrap_or(self.rest);
        self.note(rest.is_some(), SanRepairs::EN_PASSANT_SUFFIX);
        rest.is_some()
    }
}
