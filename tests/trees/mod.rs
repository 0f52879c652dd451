//! Trees as the store of a study app: addresses, merging, faulty input and the writer's options.

mod annotations;
mod editing;
mod export;
mod faults;
mod following;
mod memory;
mod merging;
mod nodes;
mod support;
#[cfg(feature = "variant")]
mod variants;
mod writing;
