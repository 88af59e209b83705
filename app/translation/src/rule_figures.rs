//! The figures of the verdicts' rules, as the arguments of the sentences that explain them.

use model::{
    limits::LIMITS,
    price_history::{
        ANNOUNCED_FALL_COUNTS, COMPARED_WITHIN, FALL_COUNTS, LEAST_CHANGE, LEAST_KNOWN,
        LONGEST_GAP, LOOK_BACK, SHOP_RECORD_MONTHS, UNANNOUNCED_FALL, UNANNOUNCED_FALL_HELD,
        USUAL_AFTER,
    },
};

use crate::translator::Translator;

pub fn rule_figures(translator: Translator) -> impl Iterator<Item = (&'static str, String)> {
    let durations = [
        ("look-back", LOOK_BACK),
        ("least-known", LEAST_KNOWN),
        ("fall-counts", FALL_COUNTS),
        ("announced-fall-counts", ANNOUNCED_FALL_COUNTS),
        ("usual-after", USUAL_AFTER),
        ("longest-gap", LONGEST_GAP),
        ("compared-within", COMPARED_WITHIN),
    ];
    let percentages = [
        ("least-change", LEAST_CHANGE),
        ("unannounced-fall", UNANNOUNCED_FALL),
        ("unannounced-fall-held", UNANNOUNCED_FALL_HELD),
        ("plausible-discount", LIMITS.plausible_discount),
    ];
    let durations = durations.map(|(name, time)| (name, translator.duration(time)));
    let percentages = percentages.map(|(name, percent)| (name, translator.percent(percent)));
    let months = ("record-months", translator.number(SHOP_RECORD_MONTHS));
    durations.into_iter().chain(percentages).chain([months])
}
