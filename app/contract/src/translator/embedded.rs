//! The Fluent files, as the server holds them.

use crate::language::Language;

/// One Fluent file's name, and its text in the order of [`Language::ALL`].
pub type MessageFile = (&'static str, [&'static str; 4]);

macro_rules! catalogue {
    ($name:literal) => {
        (
            $name,
            [
                include_str!(concat!("../../../../locales/en/", $name, ".ftl")),
                include_str!(concat!("../../../../locales/it/", $name, ".ftl")),
                include_str!(concat!("../../../../locales/es/", $name, ".ftl")),
                include_str!(concat!("../../../../locales/fr/", $name, ".ftl")),
            ],
        )
    };
}

pub static MESSAGE_FILES: &[MessageFile] = &[
    catalogue!("site"),
    catalogue!("policy"),
    catalogue!("owners"),
    catalogue!("deals"),
    catalogue!("searches"),
    catalogue!("accounts"),
    catalogue!("privacy"),
    catalogue!("submit"),
    catalogue!("mail"),
    catalogue!("dashboard"),
    catalogue!("moderation"),
];

pub fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    MESSAGE_FILES.iter().map(move |(_, texts)| texts[language as usize])
}
