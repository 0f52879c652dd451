//! What front ends and programs ported from other libraries use, and opening names.

#[path = "../common/mod.rs"]
mod common;

mod facts;
mod front_ends;
mod notation;
mod openings;
mod page;
