//! What a statement of reasons says besides staff's own words (Digital Services Act, article 17).

use model::code::codes;

codes! {
    /// What a decision against a member rests on.
    Ground {
        /// The terms as a whole, where no single rule fits.
        Terms = "terms",
        FalsePrice = "false_price",
        Spam = "spam",
        /// Of votes, reports or notices.
        Abuse = "abuse",
        Illegal = "illegal",
    }
}

codes! {
    /// What made staff look.
    Trigger {
        OwnInitiative = "own_initiative",
        /// A program held a deal for a moderator.
        Program = "program",
        /// A member's report, or a shop's request.
        Report = "report",
        /// A notice of illegal content.
        Notice = "notice",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatementOfReasons {
    pub ground: Ground,
    pub trigger: Trigger,
}
