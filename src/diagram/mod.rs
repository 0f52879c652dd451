//! Pictures of a position: ASCII, Unicode and SVG.
//!
//! ```
//! use skaki::{Board, Color, diagram::Diagram};
//!
//! let mut board = Board::default();
//! let mv = board.parse_san("e4")?;
//! board.play(mv)?;
//!
//! let diagram = Diagram::new(board).viewed_from(Color::Black).last_move(mv).arrows(["Gc7c5".parse()?]);
//! assert_eq!(diagram.ascii().to_string().lines().nth(3), Some("4  :  .  : [P] :  .  :  ."));
//! assert!(diagram.svg().to_string().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caption;
mod drawings;
mod options;
mod svg;
mod text;
#[cfg(feature = "variant")]
mod trays;

pub use crate::types::{Arrow, Highlight, MarkColor};
pub use options::Diagram;
