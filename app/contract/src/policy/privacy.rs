//! The outline of the privacy notice. Its sentences are in `locales/*/privacy.ftl`.

use super::{
    Block::{Kept, Points, Text},
    Section, kept,
};

pub const SECTIONS: &[Section] = &[
    Section {
        anchor: "privacy-kept",
        blocks: &[Text("privacy-kept-intro"), Kept(kept::OF_AN_ACCOUNT)],
    },
    Section {
        anchor: "privacy-others",
        blocks: &[Points(&["privacy-staff", "privacy-shops", "privacy-mail", "privacy-cookies"])],
    },
    Section {
        anchor: "privacy-rights",
        blocks: &[Points(&["privacy-export", "privacy-delete"]), Text("data-operator")],
    },
];
