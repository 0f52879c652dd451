//! Tablebases. All but the ignored tests use tables that they build themselves.
//!
//! The ignored ones need the standard tables of three and four pieces and some of five, in
//! `../shared/data/public/syzygy`. The program `syzygy` of `benches/peers` compares with shakmaty-syzygy:
//! `sample` on a million distances, and `every` on the result of each position of up to four pieces.

mod adjudication;
mod damage;
mod decoding;
mod encode;
mod naive_index;
mod probing;
mod real;
mod solve;
mod support;

use crate::heap;
