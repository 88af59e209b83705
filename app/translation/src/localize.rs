//! The names of the model's values in each language.

use model::{
    category::Category,
    country::Country,
    crawl::Doubt,
    feed_file::{FILE_ROWS, FeedError, ROW_BYTES},
    offer::Condition,
    price_history::PriceVerdict,
};

use crate::translator::Translator;

/// A value that can be put into words.
pub trait Localize {
    fn localize(&self, translator: Translator) -> String;
}

impl Localize for Category {
    fn localize(&self, translator: Translator) -> String {
        translator.get(&format!("category-{}", self.code()))
    }
}

impl Localize for Condition {
    fn localize(&self, translator: Translator) -> String {
        translator.get(&format!("condition-{}", self.code()))
    }
}

impl Localize for PriceVerdict {
    fn localize(&self, translator: Translator) -> String {
        translator.get(&format!("verdict-{}", self.code()))
    }
}

impl Localize for Doubt {
    fn localize(&self, translator: Translator) -> String {
        translator.get(&format!("staff-doubt-{}", self.code()))
    }
}

impl Localize for Country {
    /// Its name or, if we have none for it, its code.
    fn localize(&self, translator: Translator) -> String {
        translator.with("country-name", [("code", self.to_string().into())])
    }
}

impl Localize for FeedError {
    fn localize(&self, translator: Translator) -> String {
        let limits = [("rows", FILE_ROWS), ("bytes", ROW_BYTES as u64)];
        let limits = limits.map(|(name, limit)| (name, translator.number(limit).into()));
        let why = translator.with(&format!("staff-feed-{}", self.kind.code()), limits);
        let place = [("line", self.line.to_string().into()), ("why", why.into())];
        let said = translator.with("staff-feed-at", place);
        if self.excerpt.is_empty() { said } else { format!("{said} ({})", self.excerpt) }
    }
}
