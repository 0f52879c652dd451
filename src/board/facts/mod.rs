//! Questions about a position or a move that are answered from the rules above.
