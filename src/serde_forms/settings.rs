//! Rules and their settings, and the other small values that need `alloc`.

use alloc::string::ToString;

use super::{as_form, as_long_text, as_name};
use crate::{
    notation::Epd,
    winnability::{Budget, Proof},
};

as_long_text!(Epd: "an EPD record", Epd::to_string, str::parse);
as_name!(Proof: "material, locked or exhausted", "material" => Material, "locked" => Locked, "exhausted" => Exhausted);
as_form!(Budget: u64, |budget| budget.nodes(), |nodes| Ok(Budget::from_nodes(nodes)));

#[cfg(feature = "game")]
const _: () = {
    use crate::game::{Claims, DrawRule, MateTest, Rules};

    as_long_text!(Rules: "the name of a rule set", Rules::to_string, |text| text.parse().map(Rules::cap_budget));
    as_name!(DrawRule: "claimed, automatic, never or claimed-only",
        "claimed" => Claimed, "automatic" => Automatic, "never" => Never, "claimed-only" => ClaimedOnly);
    as_name!(MateTest: "analysis, material, chess.com or us-chess",
        "analysis" => Analysis, "material" => Material, "chess.com" => ChessCom, "us-chess" => UsChess);
    super::as_flags!(Claims: "the names of claims", u8);
};
