//! The words that name goods, in each of the site's languages.
//!
//! A file in `words/` has a heading such as `[pets]` for each category, and under it lines of
//! `kind: term, term`. Terms are written in the singular; the kinds are those of [`TermKind`].
//! Under `[none]` stand phrases that only look like goods. `shared.txt` is read for every language.

use std::sync::OnceLock;

use model::{category::Category, language::Language};

use super::phrase::Phrase;
use crate::vocabulary::{Vocabulary, VocabularyMatch};

const SHARED: &str = include_str!("words/shared.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TermKind {
    /// `goods`: a kind of product.
    Goods,
    /// `maybe`: a kind of product that other categories have too.
    Maybe,
    /// `for`: whom or what a product serves. A dog's bed is not furniture.
    Purpose,
    /// `brand`: a maker or a label that only this category has.
    Brand,
    /// `hint`: a material or a feature. One alone decides nothing.
    Hint,
    /// `section`: a department's name, which says nothing in a product's.
    Section,
}

#[derive(Clone, Copy)]
pub struct Term {
    /// `None` hides the words from shorter terms.
    pub category: Option<Category>,
    pub kind: TermKind,
    /// It is from the language's own file.
    is_native: bool,
    is_borrowed: bool,
}

impl Term {
    /// In a name, an English word among foreign ones may be only the model's.
    pub fn kind_in_name(self) -> TermKind {
        match self.kind {
            TermKind::Goods if self.is_borrowed => TermKind::Maybe,
            TermKind::Purpose | TermKind::Maybe if self.is_borrowed => TermKind::Hint,
            kind => kind,
        }
    }
}

pub struct Lexicon {
    terms: Vocabulary<Term>,
    /// English names end with their noun; those in the other languages start with it.
    pub noun_is_last: bool,
}

impl Lexicon {
    /// For any other language there are only brands and international words.
    pub fn of(language: Option<Language>) -> &'static Self {
        static BUILT: [OnceLock<Lexicon>; 5] = [const { OnceLock::new() }; 5];
        BUILT[language.map_or(4, |it| it as usize)].get_or_init(|| Self::build(language))
    }

    fn build(language: Option<Language>) -> Self {
        let mut entries = Vec::new();
        // Shops everywhere borrow English words, for goods and as mere names.
        if language.is_some_and(|it| it != Language::En) {
            let english = lines(file(Language::En));
            entries.extend(
                english.map(|(it, list)| {
                    (Term { is_borrowed: true, ..it }, forms(list, Language::En))
                }),
            );
        }
        entries.extend(lines(SHARED).map(|(term, list)| (term, forms(list, Language::En))));
        if let Some(language) = language {
            let own =
                || lines(file(language)).map(|(it, list)| (Term { is_native: true, ..it }, list));
            entries.extend(own().map(|(term, list)| (term, forms(list, language))));
            // A term as it is written goes before another's plural.
            entries
                .extend(own().map(|(term, list)| (term, spelled(list, |word| vec![word.into()]))));
        }
        // A lexicon is built once and lives as long as the program.
        let entries: Vec<_> = entries.into_iter().map(|(it, list)| (it, &*list.leak())).collect();
        Self { terms: Vocabulary::new(&entries), noun_is_last: language == Some(Language::En) }
    }

    pub fn find<'a>(
        &'a self,
        text: &'a Phrase,
    ) -> impl Iterator<Item = VocabularyMatch<Term>> + 'a {
        self.terms.find(&text.words)
    }

    pub fn native_words(&self, text: &Phrase) -> usize {
        let native =
            self.find(text).filter(|it| it.meaning.is_native && it.meaning.category.is_some());
        native.map(|it| text.words.len() - it.words_before - it.words_after).sum()
    }
}

fn file(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("words/en.txt"),
        Language::It => include_str!("words/it.txt"),
        Language::Es => include_str!("words/es.txt"),
        Language::Fr => include_str!("words/fr.txt"),
    }
}

fn lines(file: &str) -> impl Iterator<Item = (Term, &str)> {
    let mut category = None;
    file.lines().filter_map(move |line| {
        if let Some(heading) = line.strip_prefix('[') {
            category = heading.trim_end_matches(']').parse().ok();
        }
        let (kind, list) = line.split_once(": ")?;
        let kind = match kind {
            "goods" => TermKind::Goods,
            "maybe" => TermKind::Maybe,
            "for" => TermKind::Purpose,
            "brand" => TermKind::Brand,
            "hint" => TermKind::Hint,
            "section" => TermKind::Section,
            _ => return None,
        };
        Some((Term { category, kind, is_native: false, is_borrowed: false }, list))
    })
}

fn forms(list: &str, language: Language) -> String {
    spelled(list, |word| [word.to_owned()].into_iter().chain(plurals(word, language)).collect())
}

/// The terms of a list as [`Phrase`] has them, with each word in each of its spellings.
fn spelled(list: &str, spellings: impl Fn(&str) -> Vec<String>) -> String {
    let terms = list.split(',').flat_map(|term| {
        Phrase::of(term).words.iter().fold(vec![String::new()], |starts, word| {
            let spellings = spellings(word);
            let longer = starts
                .iter()
                .flat_map(|start| spellings.iter().map(move |it| [start, " ", it].concat()));
            longer.collect()
        })
    });
    terms.collect::<Vec<_>>().join(",")
}

fn plurals(word: &str, language: Language) -> impl Iterator<Item = String> {
    // The first ending that fits, and what takes its place.
    #[rustfmt::skip]
    let rules: &[(&str, &[&str])] = match language {
        Language::En => &[
            ("ss", &["sses"]), ("s", &[]), ("x", &["xes"]), ("ch", &["ches"]), ("sh", &["shes"]), ("ay", &["ays"]), ("ey", &["eys"]),
            ("oy", &["oys"]), ("y", &["ies"]), ("fe", &["fes", "ves"]), ("f", &["fs", "ves"]), ("o", &["os", "oes"]), ("", &["s"]),
        ],
        Language::It => &[
            ("cia", &["ce", "cie"]), ("gia", &["ge", "gie"]), ("ca", &["che"]), ("ga", &["ghe"]), ("io", &["i"]),
            ("co", &["chi", "ci"]), ("go", &["ghi"]), ("a", &["e"]), ("o", &["i"]), ("e", &["i"]),
        ],
        Language::Es => &[
            ("z", &["ces"]), ("s", &[]), ("a", &["as"]), ("e", &["es"]), ("o", &["os"]), ("", &["es", "s"]),
        ],
        Language::Fr => &[
            ("s", &[]), ("x", &[]), ("au", &["aux"]), ("eu", &["eux", "eus"]), ("ou", &["oux", "ous"]), ("al", &["aux"]), ("", &["s"]),
        ],
    };
    let fitting =
        rules.iter().find_map(|(ending, plurals)| Some((word.strip_suffix(ending)?, *plurals)));
    let (stem, endings) = fitting.filter(|_| word.len() > 2).unwrap_or_default();
    endings.iter().map(move |ending| [stem, ending].concat())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_line_is_read_and_no_term_has_two_meanings() {
        let mut faults = Vec::new();
        for file in Language::ALL.iter().map(|it| file(*it)).chain([SHARED]) {
            let is_heading = |line: &str| {
                let name = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
                name.is_some_and(|it| it == "none" || it.parse::<Category>().is_ok())
            };
            let written = file.lines().filter(|line| !line.is_empty() && !is_heading(line));
            assert_eq!(written.count(), lines(file).count());
            let mut meanings = HashMap::new();
            for (term, list) in lines(file) {
                for written in list.split(", ") {
                    let spelling = spelled(written, |word| vec![word.into()]);
                    // A linking word at either end would be dropped, and leave another term.
                    let mut ends = written.split(' ').take(1).chain(written.rsplit(' ').take(1));
                    let is_clipped = ends.any(|word| Phrase::of(word).links.is_empty());
                    if meanings.insert(spelling, term.category).is_some() || is_clipped {
                        faults.push(written);
                    }
                }
            }
        }
        assert_eq!(faults, [""; 0]);
    }
}
