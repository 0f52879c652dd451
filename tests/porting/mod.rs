//! What front ends and programs ported from other libraries use, and opening names.

mod facts;
mod front_ends;
mod notation;
mod openings;
mod page;
