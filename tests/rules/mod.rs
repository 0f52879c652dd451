//! The types, the attack tables, and the rules of movement.

mod attack_tables;
mod boards;
mod generator;
mod misuse;
mod perft;
mod reasons;
mod types;
