//! From the words that a visitor typed to a full-text query. Only letters and digits get through,
//! so nothing typed can act as an operator. Each database removes the accents itself, as it does
//! for its index.

/// Shorter words must match whole: too many others begin with them.
const PREFIX_FROM: usize = 3;
/// Further words of a pasted title would narrow nothing more.
const MOST: usize = 12;

/// Words that a deal must all have.
pub struct Terms(Vec<String>);

impl Terms {
    /// `None` if `text` has no word.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace('œ', "oe").replace('æ', "ae").replace('ß', "ss");
        // Some keyboards send an accent as a character of its own, which is no letter.
        let text = text.replace(|c| ('\u{300}'..='\u{36f}').contains(&c), "");
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let terms: Vec<_> = words.take(MOST).map(|word| singular(word).to_owned()).collect();
        (!terms.is_empty()).then_some(Self(terms))
    }

    /// For FTS5's `MATCH`.
    pub fn for_sqlite(&self) -> String {
        self.joined('"', "*", " AND ")
    }

    /// For `to_tsquery`.
    pub fn for_postgres(&self) -> String {
        self.joined('\'', ":*", " & ")
    }

    fn joined(&self, quote: char, prefix_mark: &str, and: &str) -> String {
        let terms = self.0.iter().map(|term| {
            let mark = if term.chars().count() >= PREFIX_FROM { prefix_mark } else { "" };
            format!("{quote}{term}{quote}{mark}")
        });
        terms.collect::<Vec<_>>().join(and)
    }
}

/// As a prefix it finds the plural as well.
fn singular(word: &str) -> &str {
    let stem = word.strip_suffix('s');
    stem.filter(|stem| stem.chars().count() > PREFIX_FROM && !stem.ends_with('s')).unwrap_or(word)
}
