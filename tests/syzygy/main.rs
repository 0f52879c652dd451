//! Tablebases. All but the ignored tests use tables that they build themselves.

#![cfg(feature = "syzygy")]

mod adjudication;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod decoding;
mod encode;
mod heap;
mod naive_index;
mod probing;
mod real;
mod solve;
mod support;
