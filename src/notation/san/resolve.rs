//! From a [`San`] to the move that it names, or to the reason why it names none.

use super::{Body, Candidates, Parts, San, SanError, SanRepairs};
use crate::{
    board::{Board, IllegalMove},
    notation::{Language, is_blank},
    playable::Playable,
    types::{Bitboard, File, Move, MoveTag, Piece, PieceKind, Square},
};

impl Board {
    /// The legal move that a SAN text names here. Like [`San`]'s `FromStr`, it is forgiving.
    ///
    /// ```
    /// let board: skaki::Board = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1".parse()?;
    /// assert_eq!(board.parse_san("Nbd2")?.to_string(), "b1d2");
    /// assert_eq!(
    ///     board.parse_san("Nd2").unwrap_err().to_string(),
    ///     "the move is ambiguous: it could be Nbd2 or Nfd2"
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, why no legal move fits, or which ones do if there are several.
    #[inline]
    pub fn parse_san(&self, text: &str) -> Result<Move, SanError> {
        match self.parse_plain_san(text.as_bytes()) {
            Some(mv) => Ok(mv),
            None => self.parse_unusual_san(text),
        }
    }

    /// Plays the move that a SAN text names, and returns it.
    ///
    /// ```
    /// let mut board = skaki::Board::default();
    /// assert_eq!(board.play_san("Nf3")?.to_string(), "g1f3");
    /// assert!(board.play_san("Nf3").is_err());
    /// # Ok::<(), skaki::notation::SanError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`parse_san`](Self::parse_san). The board is left as it was.
    #[doc(alias = "push_san")]
    #[inline]
    pub fn play_san(&mut self, text: &str) -> Result<Move, SanError> {
        self.parse_san(text).inspect(|&mv| self.play_unchecked(mv))
    }

    #[cold]
    fn parse_unusual_san(&self, text: &str) -> Result<Move, SanError> {
        text.parse::<San>()?.resolve(self)
    }

    /// The legal move that a text in `language` names here. It is as forgiving as [`San::parse_in`].
    ///
    /// ```
    /// use skaki::{Board, notation::Language};
    ///
    /// let board: Board = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
    /// assert_eq!(board.parse_san_in("Rd1", Language::FRENCH)?.to_string(), "e1d1");
    /// assert_eq!(board.parse_san_in("Rd1", Language::ENGLISH)?.to_string(), "a1d1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Says where the text is malformed, why no legal move fits, or which moves do if several fit.
    pub fn parse_san_in(&self, text: &str, language: Language) -> Result<Move, SanError> {
        if language.is_english() {
            return self.parse_san(text);
        }
        San::resolve_text(self, text, language)
    }
}

impl San {
    /// The one legal move that this names in `position`, which is a [`Board`] or a variant's.
    ///
    /// Capture and check marks do not choose between moves, so wrong ones are passed over here;
    /// [`mismatches`](Self::mismatches) finds them.
    ///
    /// # Errors
    ///
    /// Says why no legal move fits, or lists the moves if several do.
    #[doc(alias = "to_move")]
    pub fn resolve<P: Playable>(&self, position: &P) -> Result<P::Move, SanError> {
        position.require_no_ending()?;
        let parts = match self.body() {
            Body::Castling(side) => return Ok(position.find_castling(side)?),
            Body::Drop(kind, to) => return Ok(position.find_drop(kind, to)?),
            Body::Files {
                from,
                to,
                promotion,
            } => return resolve_files(position, from, to, promotion),
            Body::Normal(parts) => parts,
        };
        let within = parts.origins();
        let piece = Piece::new(position.turn(), parts.kind.unwrap_or(PieceKind::Pawn));
        let pieces = position.pieces(piece.color(), piece.kind()) & within;
        match within.single() {
            _ if pieces.is_empty() && parts.kind.is_some() => {
                Err(IllegalMove::NoSuchPiece { piece, within }.into())
            }
            Some(from) => Ok(position.find_move(from, parts.to, parts.promotion)?),
            None => choose_among(position, parts, piece, pieces),
        }
    }

    /// The move that `text` names. German `de5` is a pawn's capture, unless it could be `De5` typed
    /// without the shift key.
    pub(crate) fn resolve_text<P: Playable>(
        position: &P,
        text: &str,
        language: Language,
    ) -> Result<P::Move, SanError> {
        let (san, repairs) = Self::parse_in(text, language)?;
        let mv = san.resolve(position)?;
        if repairs.contains(SanRepairs::MISSING_CAPTURE_MARK)
            && let (Some(to), None) = (san.target(), san.promotion())
            && let Some((kind, _)) = language.strip_small_piece(text.trim_matches(is_blank))
            && !position.legal_origins(kind, to).is_empty()
        {
            return Err(SanError::PawnOrPiece { kind, to });
        }
        Ok(mv)
    }

    /// How the marks and the origin written here differ from the standard notation of `mv`, the move
    /// that this resolved to in `position`.
    ///
    /// ```
    /// use skaki::{Board, San, notation::SanRepairs};
    ///
    /// let (board, san) = (Board::default(), San::parse_strict("Ngf3+")?);
    /// let mv = san.resolve(&board)?;
    /// assert_eq!(san.mismatches(&board, mv), SanRepairs::NEEDLESS_ORIGIN | SanRepairs::WRONG_CHECK_MARK);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn mismatches<P: Playable>(&self, position: &P, mv: P::Move) -> SanRepairs {
        let standard = position.san(mv);
        if *self == standard {
            SanRepairs::empty()
        } else {
            self.differences(standard)
        }
    }

    /// How this differs from the `standard` notation of the same move.
    #[inline(never)]
    fn differences(self, standard: Self) -> SanRepairs {
        let body = self.body();
        let mut repairs = SanRepairs::empty();
        // Coordinate notation has no marks to get wrong.
        let is_bare = matches!(body, Body::Normal(Parts { kind: None, .. }));
        repairs.set(
            SanRepairs::WRONG_CHECK_MARK,
            self.check_mark() != standard.check_mark() && !(is_bare && self.check_mark().is_none()),
        );
        match (body, standard.body()) {
            (Body::Normal(written), Body::Normal(right)) => {
                repairs.set(
                    SanRepairs::FALSE_CAPTURE_MARK,
                    written.captures && !right.captures,
                );
                repairs.set(
                    SanRepairs::MISSING_CAPTURE_MARK,
                    !is_bare && !written.captures && right.captures,
                );
                repairs.set(
                    SanRepairs::NEEDLESS_ORIGIN,
                    !is_bare && !written.lacks_pawn_file() && written.origins() != right.origins(),
                );
            }
            (Body::Normal(_), Body::Castling(_)) => repairs |= SanRepairs::CASTLING_SPELLING,
            _ => {}
        }
        repairs
    }
}

/// The only legal capture by a pawn from one file to the other.
#[cold]
fn resolve_files<P: Playable>(
    position: &P,
    from: File,
    to: File,
    promotion: Option<PieceKind>,
) -> Result<P::Move, SanError> {
    let (piece, within) = (
        Piece::new(position.turn(), PieceKind::Pawn),
        Bitboard::file(from),
    );
    let pawns = position.pieces(piece.color(), piece.kind()) & within;
    let ahead = |from: Square| from.bitboard().forward(piece.color()).first_or_a1().rank();
    let target = |from| Square::new(to, ahead(from));
    let attempt = |from| position.find_ordinary_move(piece, from, target(from), promotion);
    let origins: Bitboard = pawns
        .into_iter()
        .filter(|&from| attempt(from).is_ok())
        .collect();
    if origins.has_many() {
        return Err(ambiguous_pawns(position, origins, target, promotion));
    }
    // If none can, the one that has something to take tells best why not.
    let likeliest = || {
        pawns
            .into_iter()
            .max_by_key(|&from| position.occupied().contains(target(from)))
    };
    let from = origins.first().or_else(likeliest);
    Ok(attempt(
        from.ok_or(IllegalMove::NoSuchPiece { piece, within })?,
    )?)
}

/// The error for the pawns on `origins`, which can all capture on their `target`.
fn ambiguous_pawns(
    position: &impl Playable,
    origins: Bitboard,
    target: impl Fn(Square) -> Square,
    promotion: Option<PieceKind>,
) -> SanError {
    let capture = |from| {
        let tag = match promotion {
            Some(kind) => MoveTag::promotion(kind),
            None if position.occupied().contains(target(from)) => MoveTag::plain(PieceKind::Pawn),
            None => MoveTag::EN_PASSANT,
        };
        Move::new(tag, from, target(from))
    };
    SanError::Ambiguous(Candidates::pawns(origins.into_iter().map(capture)))
}

/// The move of the only one of `pieces` that can make `parts`.
fn choose_among<P: Playable>(
    position: &P,
    parts: Parts,
    piece: Piece,
    pieces: Bitboard,
) -> Result<P::Move, SanError> {
    let Parts { to, promotion, .. } = parts;
    let attempt = |from| position.find_ordinary_move(piece, from, to, promotion);
    let (mut origins, mut found) = (Bitboard::EMPTY, None);
    for from in pieces {
        if let Ok(mv) = attempt(from) {
            (origins, found) = (origins | from, Some(mv));
        }
    }
    if origins.has_many() {
        if piece.kind() == PieceKind::Pawn {
            return Err(ambiguous_pawns(position, origins, |_| to, promotion));
        }
        let (kind, rivals) = (piece.kind(), position.legal_origins(piece.kind(), to));
        let captures = position.occupied().contains(to);
        return Err(SanError::Ambiguous(Candidates::pieces(
            kind, to, captures, origins, rivals,
        )));
    }
    let Some(mv) = found else {
        let reason = pieces
            .into_iter()
            .filter_map(|from| attempt(from).err())
            .max_by_key(nearness);
        let telling = reason.filter(|reason| nearness(reason) > 0 || !pieces.has_many());
        return Err(telling
            .unwrap_or(IllegalMove::OutOfReach { piece, pieces, to })
            .into());
    };
    let looks_like_bishop =
        piece.kind() == PieceKind::Pawn && parts.from_file == Some(File::B) && !parts.captures;
    if looks_like_bishop
        && promotion.is_none()
        && !position.legal_origins(PieceKind::Bishop, to).is_empty()
    {
        return Err(SanError::PawnOrPiece {
            kind: PieceKind::Bishop,
            to,
        });
    }
    Ok(mv)
}

/// How close a piece came to making the move: the closest is the one that the writer meant.
fn nearness(reason: &IllegalMove) -> u8 {
    match reason {
        IllegalMove::DoesNotMoveSo { .. } => 0,
        IllegalMove::Blocked { to, blocker, .. } if blocker != to => 1,
        _ => 2,
    }
}
