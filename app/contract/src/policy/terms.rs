//! The outline of the members' terms. Its sentences are in `locales/*/terms.ftl`.

use jiff::civil::{Date, date};

use super::{
    Block::{Links, Points, Text},
    Section,
};

/// The day on which the terms last changed.
pub const UPDATED: Date = date(2027, 1, 1);

pub const SECTIONS: &[Section] = &[
    Section { anchor: "terms-service", blocks: &[Text("terms-service"), Text("terms-prices")] },
    Section { anchor: "terms-account", blocks: &[Text("terms-account"), Text("terms-licence")] },
    Section {
        anchor: "terms-rules",
        blocks: &[
            Text("terms-rules"),
            Points(&["terms-rule-legal", "terms-rule-true", "terms-rule-spam", "terms-rule-votes"]),
        ],
    },
    Section {
        anchor: "terms-moderation",
        blocks: &[
            Points(&["terms-automatic", "terms-people", "terms-measures", "terms-notices"]),
            Links(&[("/notice", "footer-notice")]),
        ],
    },
    Section {
        anchor: "terms-objecting",
        blocks: &[Text("terms-reasons"), Text("terms-objecting")],
    },
    Section {
        anchor: "terms-ranking",
        blocks: &[
            Points(&["terms-rank-groups", "terms-rank-within", "terms-rank-others"]),
            Links(&[("/verdicts", "verdicts-link")]),
        ],
    },
    Section { anchor: "terms-changes", blocks: &[Text("terms-changes"), Text("terms-law")] },
];
