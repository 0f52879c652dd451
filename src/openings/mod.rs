//! Opening names, from a list that the caller supplies.
