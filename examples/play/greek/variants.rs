//! The variants' own endings and refusals.

use skaki::{IllegalMove, variant::Ending};

use super::{ILLEGAL, accusative, at, each, side, the_colored};

pub(super) fn ending(ending: Ending) -> &'static str {
    use Ending::*;
    match ending {
        KingExploded => "ο αντίπαλος Βασιλιάς ανατινάχθηκε",
        NoPieces => "έμειναν χωρίς κομμάτια",
        NoMoves => "έμειναν χωρίς κίνηση",
        ThirdCheck => "έκαναν το τρίτο Ρουά",
        KingOnHill => "ο Βασιλιάς τους έφτασε στον λόφο",
        HordeCaptured => "πήραν όλη την ορδή",
        RaceWon => "ο Βασιλιάς τους τερμάτισε πρώτος",
        RaceTied => "τερμάτισαν και οι δύο Βασιλιάδες",
        _ => "κανόνας της παραλλαγής",
    }
}

pub(super) fn illegal(reason: IllegalMove) -> String {
    use IllegalMove::*;
    match reason {
        VariantEnded => "η παρτίδα έχει τελειώσει".into(),
        CaptureCompulsory { capturers, .. } => format!(
            "το πάρσιμο είναι υποχρεωτικό, και μπορείτε να πάρετε από {}",
            each(capturers)
        ),
        KingCannotCapture { to, .. } => format!(
            "ο Βασιλιάς δεν μπορεί να πάρει στο {}: θα ανατιναζόταν",
            at(to)
        ),
        ExplodesOwnKing { to, king, .. } => format!(
            "το πάρσιμο στο {} θα ανατίναζε τον δικό σας Βασιλιά στο {}",
            at(to),
            at(king)
        ),
        ExplosionExposesKing { to, attackers, .. } => format!(
            "μετά την έκρηξη στο {} ο Βασιλιάς θα δεχόταν Ρουά από {}",
            at(to),
            each(attackers)
        ),
        GivesCheck { king, .. } => format!(
            "η κίνηση θα έκανε Ρουά στον Βασιλιά στο {}, και εδώ το Ρουά απαγορεύεται",
            at(king)
        ),
        CastlingNotInRules => "σε αυτή την παραλλαγή δεν υπάρχει Ροκέ".into(),
        DropNotInRules => "κομμάτια μπαίνουν στη σκακιέρα μόνο στο Κρέιζιχαουζ".into(),
        NotInPocket { piece, .. } => format!(
            "{} δεν έχουν {} στην εφεδρεία τους",
            side(piece.color()),
            accusative(piece.kind())
        ),
        DropOnPiece { by, to, .. } => format!(
            "στο {} δεν μπαίνει κομμάτι: εκεί βρίσκεται {}",
            at(to),
            the_colored(by)
        ),
        PawnDropOnEndRank { to, .. } => format!(
            "Στρατιώτης δεν μπαίνει στο {}, αλλά μόνο στις γραμμές 2 έως 7",
            at(to)
        ),
        _ => ILLEGAL.into(),
    }
}
