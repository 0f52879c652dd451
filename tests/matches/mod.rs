//! Engines: their scores, the UCI protocol, the review of a game, and the adjudicator of matches.

mod adjudicator;
#[cfg(feature = "uci")]
mod conversations;
#[cfg(feature = "uci")]
mod live;
#[cfg(feature = "uci")]
mod messages;
#[cfg(feature = "uci")]
mod review;
mod scores;
