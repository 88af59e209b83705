//! The outline of the privacy notice. Its sentences are in `locales/*/privacy.ftl`.

use super::{
    Block::{Kept, Links, Points, Text},
    Section, kept,
};

pub const SECTIONS: &[Section] = &[
    Section { anchor: "privacy-controller", blocks: &[Text("privacy-controller")] },
    Section {
        anchor: "privacy-bases",
        blocks: &[
            Points(&[
                "privacy-basis-visit",
                "privacy-basis-account",
                "privacy-basis-moderation",
                "privacy-basis-owners",
                "privacy-basis-notices",
                "privacy-basis-shops",
            ]),
            Text("privacy-required"),
        ],
    },
    Section {
        anchor: "privacy-kept",
        blocks: &[Text("privacy-kept-intro"), Kept(kept::OF_AN_ACCOUNT)],
    },
    Section {
        anchor: "privacy-sources",
        blocks: &[
            Points(&["privacy-source-reports", "privacy-source-address", "privacy-source-shops"]),
            Links(&[("/bot#data", "privacy-owners")]),
        ],
    },
    Section {
        anchor: "privacy-others",
        blocks: &[Points(&[
            "privacy-staff",
            "privacy-shops",
            "privacy-mail",
            "privacy-processors",
            "privacy-cookies",
            "privacy-typed",
        ])],
    },
    Section {
        anchor: "privacy-rights",
        blocks: &[
            Text("privacy-rights"),
            Points(&["privacy-export", "privacy-delete", "privacy-complain"]),
            Links(&[("/account", "settings-title")]),
        ],
    },
    // Article 21(4) wants it apart from all else.
    Section { anchor: "privacy-object", blocks: &[Text("privacy-object")] },
];
