//! From text to a [`San`], with no board at hand.

use core::str::FromStr;

use super::{Body, CheckMark, Parts, San, SanError, SanRepairs};
use crate::{
    notation::{Language, is_blank, is_dash, language::Script},
    types::{CastlingSide, File, Piece, PieceKind, Rank, Square},
};

impl San {
    /// Reads a move as people write it, and tells how that departs from the standard.
    ///
    /// [`SanRepairs`] lists the forms that are understood. Piece letters must be capitals, since `b`
    /// is also a file. A drop is `N@f3`, and a pawn's is `P@e4` or `@e4`.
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
        Self::parse_in(text, Language::ENGLISH)
    }

    /// As [`parse_forgiving`](Self::parse_forgiving), with the letters of `language`, which need no repair.
    ///
    /// Figurines and UCI are read in every language, and `P` for a pawn only in English.
    ///
    /// ```
    /// use skaki::notation::{Language, San, SanRepairs};
    ///
    /// let (san, repairs) = San::parse_in("Кр:e2", Language::RUSSIAN)?;
    /// assert_eq!((san.as_str(), repairs), ("Kxe2", SanRepairs::CAPTURE_SPELLING));
    /// assert!(San::parse_in("Nf3", Language::RUSSIAN).is_err());
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the first character that does not fit, or says that the text ends too soon.
    pub fn parse_in(text: &str, language: Language) -> Result<(Self, SanRepairs), SanError> {
        let mut parser = Parser::new(text, &language);
        let mut body = match parser.castling() {
            Some(side) => Body::Castling(side),
            None => parser.body()?,
        };
        let check = parser.suffixes(&mut body)?;
        Ok((Self::written(body, check), parser.repairs))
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
    language: &'a Language,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, language: &'a Language) -> Self {
        let body = text.trim_end_matches(is_blank);
        let rest = body.trim_start_matches(is_blank);
        let mut repairs = SanRepairs::empty();
        repairs.set(SanRepairs::BLANKS, rest.len() != text.len());
        Self {
            rest,
            end: body.len(),
            repairs,
            language,
        }
    }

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
        let Some(found) = self.rest.chars().next() else {
            return SanError::UnexpectedEnd { offset };
        };
        match self.language.twin_of(found) {
            Some(resembles) if !self.language.is_english() => SanError::LookAlike {
                found,
                resembles,
                offset,
            },
            _ => SanError::UnexpectedCharacter { found, offset },
        }
    }

    fn castling(&mut self) -> Option<CastlingSide> {
        let script = self.language.script();
        let is_o = |c| script.is_castling_mark(c);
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

    /// Any move but castling.
    fn body(&mut self) -> Result<Body, SanError> {
        let letter = self.piece();
        // A pawn has no letter in other languages, so its drop may borrow the English one.
        let after_sign = (self.rest.strip_prefix('@'))
            .or_else(|| self.rest.strip_prefix("P@").filter(|_| letter.is_none()));
        if let Some(rest) = after_sign {
            self.rest = rest;
            return Ok(Body::Drop(
                letter.unwrap_or(PieceKind::Pawn),
                self.square()?,
            ));
        }
        let start = (self.rest, self.repairs);
        self.parts(letter).map(Body::Normal).or_else(|error| {
            (self.rest, self.repairs) = start;
            let is_pawn = matches!(letter, None | Some(PieceKind::Pawn));
            is_pawn.then(|| self.files()).flatten().ok_or(error)
        })
    }

    /// A pawn's capture from one file to the next, with no rank: `ed` or `exd`.
    #[cold]
    fn files(&mut self) -> Option<Body> {
        let from = self.file()?;
        self.capture_mark();
        let to = self
            .file()
            .filter(|to| to.index().abs_diff(from.index()) == 1)?;
        // Small letters would make promotions of words such as `der` and `fen`.
        let promotion = if self.rest.starts_with(char::is_lowercase) {
            None
        } else {
            self.promotion(false).ok()?
        };
        self.skip_repairing(&[':'], SanRepairs::CAPTURE_SPELLING);
        self.repairs |= SanRepairs::SHORT_CAPTURE;
        let mut ahead = *self;
        ahead.marks().ok().map(|_| Body::Files {
            from,
            to,
            promotion,
        })
    }

    /// What follows the piece's `letter`, if it has one.
    fn parts(&mut self, letter: Option<PieceKind>) -> Result<Parts, SanError> {
        let is_pawn = matches!(letter, None | Some(PieceKind::Pawn));
        let start = *self;
        let (file, rank) = (self.file(), self.take(Rank::from_char));
        let after_first = *self;
        let mut captures = self.capture_mark();
        let dashed = !captures && self.skip(is_dash);

        let (from_file, from_rank, to) = match (self.square(), file.zip(rank)) {
            (Ok(to), _) => (file, rank, to),
            // The first square was the target; what follows it is for the suffixes to judge.
            (Err(_), Some((file, rank))) if !after_first.square_follows() => {
                (*self, captures) = (after_first, false);
                (None, None, Square::new(file, rank))
            }
            (Err(_), _) if is_pawn && file.is_none() && !(captures && letter.is_some()) => {
                return Err(start.unexpected());
            }
            (Err(error), _) => return Err(error),
        };
        let has_origin = from_file.is_some() && from_rank.is_some();
        let is_short_capture = is_pawn && captures && from_file.is_none();
        let is_pawn_shape = match (from_file, from_rank) {
            (None, None) => !dashed && (!captures || letter.is_some()),
            (Some(file), None) => file != to.file() && !dashed,
            (file, Some(_)) => file.is_some(),
        };
        if is_pawn && !is_pawn_shape {
            return Err(start.unexpected());
        }
        self.note(is_short_capture, SanRepairs::SHORT_CAPTURE);
        self.note(
            dashed || letter == Some(PieceKind::Pawn) && !is_short_capture || is_pawn && has_origin,
            SanRepairs::LONG_FORM,
        );
        let is_uci = letter.is_none() && has_origin && !captures && !dashed;
        let promotion = if is_pawn {
            self.promotion(is_uci)?
        } else {
            None
        };
        // Made explicit, such a capture cannot be taken for a move of the English bishop.
        let is_unmarked_capture = is_pawn
            && from_file.is_some()
            && !(has_origin
                || captures
                || self.language.is_english()
                || self.rest.starts_with(':'));
        self.note(is_unmarked_capture, SanRepairs::MISSING_CAPTURE_MARK);
        let kind = letter.or((!has_origin).then_some(PieceKind::Pawn));
        Ok(Parts {
            kind,
            from_file,
            from_rank,
            captures: captures || is_unmarked_capture,
            to,
            promotion,
        })
    }

    /// Whether a second square is begun here, though perhaps misspelt.
    fn square_follows(mut self) -> bool {
        let linked = self.skip(|c| c == 'x' || is_dash(c));
        linked || self.file().is_some() && self.skip(|c| c.is_ascii_digit())
    }

    fn capture_mark(&mut self) -> bool {
        let script = self.language.script();
        let mark = self.take(|c| script.is_capture_mark(c).then_some(c));
        self.note(mark.is_some_and(|c| c != 'x'), SanRepairs::CAPTURE_SPELLING);
        mark.is_some()
    }

    fn file(&mut self) -> Option<File> {
        let script = self.language.script();
        self.take(|c| script.file(c)).or_else(|| {
            let file = self.take(|c| script.look_alike_file(c))?;
            self.repairs |= SanRepairs::FILE_SPELLING;
            Some(file)
        })
    }

    fn square(&mut self) -> Result<Square, SanError> {
        let file = self.file().ok_or_else(|| self.unexpected())?;
        let rank = self
            .take(Rank::from_char)
            .ok_or_else(|| self.unexpected())?;
        Ok(Square::new(file, rank))
    }

    /// A figurine of either colour, or one of the language's capitals.
    fn piece(&mut self) -> Option<PieceKind> {
        let figurine = |c| Piece::ALL.into_iter().find(|piece| piece.figurine() == c);
        if let Some(piece) = self.take(|c| (!c.is_ascii()).then(|| figurine(c)).flatten()) {
            // Phones add a variation selector to choose between text and emoji.
            self.skip(|c| matches!(c, '\u{fe0e}' | '\u{fe0f}'));
            self.note(
                self.language.script() != Script::Figurines,
                SanRepairs::FIGURINE,
            );
            return Some(piece.kind());
        }
        if self.language.is_english() {
            return self.take(|c| PieceKind::from_char(c).filter(|_| c.is_ascii_uppercase()));
        }
        let kind;
        (kind, self.rest) = self.language.strip_piece(self.rest)?;
        Some(kind)
    }

    fn promotion(&mut self, is_uci: bool) -> Result<Option<PieceKind>, SanError> {
        let equals = self.skip(|c| c == '=');
        let bracketed = self.skip(|c| c == '(');
        let announced = equals || bracketed || self.skip(|c| c == '/');
        let small = self.rest.starts_with(char::is_lowercase);
        let kind = if small {
            self.small_promotion(is_uci && !announced)
        } else {
            self.piece()
        };
        if announced && kind.is_none() || bracketed && !self.skip(|c| c == ')') {
            return Err(self.unexpected());
        }
        self.note(
            kind.is_some() && (!equals || bracketed || small),
            SanRepairs::PROMOTION_SPELLING,
        );
        Ok(kind)
    }

    /// A promotion's small letter: the language's own, or after UCI's two squares the English one.
    /// Where those two disagree, neither is taken.
    fn small_promotion(&mut self, is_uci: bool) -> Option<PieceKind> {
        let mut ahead = *self;
        if self.language.is_english() {
            return self.take(PieceKind::from_char);
        } else if ahead.en_passant_suffix() {
            return None;
        }
        let is_promotion = |kind: &PieceKind| PieceKind::PROMOTIONS.contains(kind);
        let own =
            (self.language.strip_small_piece(self.rest)).filter(|(kind, _)| is_promotion(kind));
        let english =
            (ahead.take(PieceKind::from_char)).filter(|kind| is_uci && is_promotion(kind));
        let (kind, rest) = match (own, english) {
            (Some((own, _)), Some(english)) if own != english => return None,
            (Some(own), _) => own,
            (None, english) => (english?, ahead.rest),
        };
        self.rest = rest;
        Some(kind)
    }

    /// Whatever follows the move proper, in any order, up to the end of the text.
    fn suffixes(&mut self, body: &mut Body) -> Result<Option<CheckMark>, SanError> {
        // A pawn's capture must name the file that it leaves.
        if let Body::Normal(parts) = body
            && !parts.captures
            && (parts.kind != Some(PieceKind::Pawn) || parts.from_file.is_some())
        {
            parts.captures = self.skip_repairing(&[':'], SanRepairs::CAPTURE_SPELLING);
        }
        self.marks()
    }

    /// The check mark, `e.p.` and annotations.
    fn marks(&mut self) -> Result<Option<CheckMark>, SanError> {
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
        let rest = ["e.p.", "e.p", "ep.", "ep"]
            .into_iter()
            .find_map(|spelling| word.strip_prefix(spelling));
        self.rest = rest.unwrap_or(self.rest);
        self.note(rest.is_some(), SanRepairs::EN_PASSANT_SUFFIX);
        rest.is_some()
    }
}
