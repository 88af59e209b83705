//! The Fluent files, as a browser has them: those of the page's language, joined into one download.

use std::sync::OnceLock;

use crate::language::Language;

static MESSAGES: OnceLock<String> = OnceLock::new();

/// Must come before the first message is asked for.
pub fn take_downloaded(messages: String) {
    MESSAGES.get_or_init(|| messages);
}

pub fn sources(_: Language) -> impl Iterator<Item = &'static str> {
    MESSAGES.get().map(String::as_str).into_iter()
}
