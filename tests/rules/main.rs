//! The types, the attack tables, and the rules of movement.

#[path = "../common/mod.rs"]
mod common;

mod attack_tables;
mod boards;
mod generator;
mod misuse;
mod perft;
mod reasons;
mod types;
