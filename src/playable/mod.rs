//! What games and PGN need of a position.
