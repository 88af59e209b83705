//! The forms that a word takes in our four languages. We do not know which one a title is in, so
//! each of them has a say.

use rust_stemmers::{Algorithm, Stemmer};

const LANGUAGES: [Algorithm; 4] =
    [Algorithm::English, Algorithm::Italian, Algorithm::Spanish, Algorithm::French];
/// A shorter stem is shared by too many words that have nothing in common.
const SHORTEST_STEM: usize = 3;
/// Singular and plural endings. Snowball leaves these alone in short words, or changes the stem.
const PLURALS: [(&str, &str); 10] = [
    ("", "s"),
    ("", "es"),
    ("u", "ux"),
    ("y", "ies"),
    ("f", "ves"),
    ("fe", "ves"),
    ("z", "ces"),
    ("al", "aux"),
    ("man", "men"),
    ("oot", "eet"),
];

/// Its plural if it is a singular, and the other way round. Most of the results are no words.
pub fn other_numbers(word: &str) -> Vec<String> {
    let swapped = PLURALS.iter().flat_map(|&(one, many)| [(one, many), (many, one)]);
    let others = swapped.filter_map(|(from, to)| Some(format!("{}{to}", word.strip_suffix(from)?)));
    others.filter(|other| word.len() > 1 && other.len() > 1).collect()
}

/// A word's Snowball stem in each language.
pub struct Stems(Vec<(Stemmer, String)>);

impl Stems {
    pub fn of(word: &str) -> Self {
        let stems = LANGUAGES.map(Stemmer::create).map(|stemmer| {
            let stem = stemmer.stem(word).into_owned();
            (stemmer, stem)
        });
        Self(stems.into_iter().filter(|(_, stem)| stem.len() >= SHORTEST_STEM).collect())
    }

    /// The beginning of `word` that all its stems have.
    pub fn root<'a>(&self, word: &'a str) -> &'a str {
        let shared = |(_, stem): &(Stemmer, String)| {
            let same = word.chars().zip(stem.chars()).take_while(|(one, other)| one == other);
            same.map(|(letter, _)| letter.len_utf8()).sum()
        };
        let lengths = self.0.iter().map(shared).filter(|length| *length >= SHORTEST_STEM);
        &word[..lengths.min().unwrap_or(word.len())]
    }

    pub fn are_shared_by(&self, other: &str) -> bool {
        self.0.iter().any(|(stemmer, stem)| stemmer.stem(other) == *stem)
    }
}
