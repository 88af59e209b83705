//! Words as search compares them: a deal's, and those that a visitor typed. Only letters and digits
//! get through, so nothing typed can act as an operator.

use unicode_normalization::UnicodeNormalization;

/// Shorter words must match whole: too many others begin with them.
const PREFIX_FROM: usize = 3;
/// Further words of a pasted title would narrow nothing more.
const MOST: usize = 12;
/// Characters of a word that count. PostgreSQL refuses very long ones.
const LONGEST: usize = 100;

/// What a deal is found by: its title and its shop's name, with a space around each word.
pub fn search_words(title: &str, shop: &str) -> String {
    let name = shop.split('.').next().unwrap_or_default();
    format!(" {} ", folded(&format!("{title} {name}")).join(" "))
}

/// In lower case, and without accents or ligatures.
fn folded(text: &str) -> Vec<String> {
    let mut text = text.to_lowercase();
    if !text.is_ascii() {
        let bare: String =
            text.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc().collect();
        text = bare.replace('œ', "oe").replace('æ', "ae").replace('ß', "ss").replace('ς', "σ");
    }
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word.chars().take(LONGEST).collect()).collect()
}

/// Words that a deal must all have.
pub struct SearchTerms(Vec<String>);

impl SearchTerms {
    /// `None` if `text` has no word.
    pub fn of(text: &str) -> Option<Self> {
        let terms: Vec<_> =
            folded(text).iter().take(MOST).map(|word| singular(word).to_owned()).collect();
        (!terms.is_empty()).then_some(Self(terms))
    }

    /// For FTS5's `MATCH`.
    pub fn for_sqlite(&self) -> String {
        self.written("\"", ["\"", "\"*"]).join(" AND ")
    }

    /// A `tsquery`.
    pub fn for_postgres(&self) -> String {
        self.written("'", ["'", "':*"]).join(" & ")
    }

    /// For `LIKE` on [`search_words`], which needs no index.
    pub fn patterns(&self) -> Vec<String> {
        self.written("% ", [" %", "%"])
    }

    fn written(&self, start: &str, [whole, prefix]: [&str; 2]) -> Vec<String> {
        let end = |term: &str| if term.chars().count() >= PREFIX_FROM { prefix } else { whole };
        self.0.iter().map(|term| format!("{start}{term}{}", end(term))).collect()
    }
}

/// As a prefix it finds the plural as well.
fn singular(word: &str) -> &str {
    let stem = word.strip_suffix('s');
    stem.filter(|stem| stem.chars().count() > PREFIX_FROM && !stem.ends_with('s')).unwrap_or(word)
}
