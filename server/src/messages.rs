//! The Fluent files that the build script has joined, one text for each language.

use model::language::Language;

pub fn install() {
    macro_rules! joined {
        ($code:literal) => {
            include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl"))
        };
    }
    for language in Language::ALL {
        let messages = match language {
            Language::En => joined!("en"),
            Language::It => joined!("it"),
            Language::Es => joined!("es"),
            Language::Fr => joined!("fr"),
        };
        translation::install(language, messages.to_owned());
    }
}
