//! A source's own CSS selectors, which override what the reader would find by itself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub type Selectors = BTreeMap<SelectorField, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SelectorField {
    Item,
    Title,
    Url,
    Image,
    Price,
    PreviousPrice,
    Discount,
    NextPage,
}

impl SelectorField {
    pub const ALL: [Self; 8] = [
        Self::Item,
        Self::Title,
        Self::Url,
        Self::Image,
        Self::Price,
        Self::PreviousPrice,
        Self::Discount,
        Self::NextPage,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Item => "item",
            Self::Title => "title",
            Self::Url => "url",
            Self::Image => "image",
            Self::Price => "price",
            Self::PreviousPrice => "previous_price",
            Self::Discount => "discount",
            Self::NextPage => "next_page",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected FIELD=CSS, where FIELD is one of {}",
    SelectorField::ALL.map(SelectorField::name).join(", ")
)]
pub struct UnknownSelectorField;

/// Reads `FIELD=CSS` as typed on a command line. The CSS is checked by the code that uses it.
pub fn parse_assignment(text: &str) -> Result<(SelectorField, String), UnknownSelectorField> {
    let (name, css) = text.split_once('=').ok_or(UnknownSelectorField)?;
    let name = name.trim().to_ascii_lowercase().replace(['-', ' '], "_");
    let field = SelectorField::ALL.into_iter().find(|field| field.name() == name);
    Ok((field.ok_or(UnknownSelectorField)?, css.trim().to_owned()))
}
