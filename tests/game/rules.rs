//! Rules as text.

use proptest::prelude::*;
use skaki::{Rules, game::RulesError};

use crate::{common::seeded, game::random};

#[test]
fn presets_have_names() {
    assert_eq!(
        random::PRESETS.map(|rules| rules.to_string()),
        ["fide", "fide-online", "lichess", "home"]
    );
    assert_eq!(" FIDE-Online ".parse(), Ok(Rules::FIDE_ONLINE));
}

#[test]
fn other_rules_are_told_by_how_they_differ_from_fide() {
    let rules: Rules = "home, budget=7".parse().unwrap();
    assert_eq!(
        rules.to_string(),
        "fide,en-passant=no,repetition=never,fifty-moves=automatic,pawn-resets-count=no,mate-test=material,\
         resignation-can-draw=no,illegal-moves-lose=no,early-agreement=yes,time-penalty=0,budget=7"
    );
}

#[test]
fn an_error_quotes_what_is_unknown() {
    assert_eq!(
        "uscf".parse::<Rules>(),
        Err(RulesError::UnknownPreset("uscf".into()))
    );
    assert_eq!(
        "fide,repetition=yes".parse::<Rules>(),
        Err(RulesError::BadSetting("repetition=yes".into()))
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_rules_read_back(rules in random::rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
