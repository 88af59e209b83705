//! Whoever runs this site.

use serde::{Deserialize, Serialize};

use crate::opt_out::Caps;
use model::{code::codes, language::Language};

/// As the legal page and our mail name them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Operator {
    pub name: String,
    /// Where a person reads mail.
    pub contact: String,
}

/// What the imprint and the privacy notice say of the operator besides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imprint {
    pub address: Option<String>,
    pub phone: Option<String>,
    pub register: Option<String>,
    pub vat: Option<String>,
    /// The data protection authority that supervises the operator.
    pub authority: Option<String>,
}

codes! {
    /// A page whose text an operator can replace. Its code is its path and its file's name.
    SitePage {
        Imprint = "imprint",
        Terms = "terms",
        Privacy = "privacy",
        Notice = "notice",
    }
}

/// An operator's text in place of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnText {
    pub page: SitePage,
    /// `None` if it is for every language.
    pub language: Option<Language>,
    pub html: String,
}

/// All that an operator sets for those pages.
#[derive(Clone, Debug)]
pub struct SitePages {
    pub operator: Operator,
    pub caps: Caps,
    pub imprint: Imprint,
    pub own_texts: Vec<OwnText>,
    /// The settings that a page in use needs and that have no value.
    pub unfilled: Vec<String>,
}

impl SitePages {
    /// Any text of the operator's comes before ours, since two sets of terms must not be in force.
    pub fn own_text(&self, page: SitePage, language: Language) -> Option<&OwnText> {
        let wanted = [Some(language), None, Some(Language::En)];
        let texts = self.own_texts.iter().filter(|text| text.page == page);
        texts.min_by_key(|text| wanted.iter().take_while(|it| **it != text.language).count())
    }
}
