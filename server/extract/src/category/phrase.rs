//! A name as the words that the lexicon knows: in lower case, without accents or linking words.

use crate::vocabulary::{Words, head};

/// In bytes. What a long name says later describes the product and does not name it.
const LONGEST: usize = 160;

/// How a word is tied to the one before it. Later ones part more strongly.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Link {
    #[default]
    Direct,
    /// `and`, `&`: both sides name something.
    And,
    /// `for`, `da`, `pour`: what follows is whom or what it serves.
    For,
    /// `with`, a comma, a dash: what follows is a detail.
    Aside,
}

#[derive(Default)]
pub struct Phrase {
    pub words: Words,
    /// One for each word.
    pub links: Vec<Link>,
}

impl Phrase {
    pub fn of(text: &str) -> Self {
        let mut phrase = Self::default();
        let (mut word, mut link, mut previous) = (String::new(), Link::Direct, ' ');
        let mut is_accented = false;
        for c in head(text, LONGEST).chars().chain([' ']) {
            if c.is_ascii_alphanumeric() {
                word.push(c.to_ascii_lowercase());
            } else if matches!(c, '\u{300}'..='\u{36f}') {
                // An accent that is written apart from its letter.
                is_accented = true;
            } else if c.is_alphanumeric() {
                is_accented = true;
                c.to_lowercase().for_each(|c| push_unaccented(&mut word, c));
            } else {
                if !word.is_empty() {
                    // `thé` is no article, but `à` is a preposition.
                    let may_link = !std::mem::take(&mut is_accented) || word.len() == 1;
                    match linking(&word).filter(|_| may_link) {
                        Some(said) => link = if said > link { said } else { link },
                        None => {
                            phrase.words.push(&word);
                            phrase.links.push(std::mem::take(&mut link));
                        }
                    }
                    word.clear();
                }
                link = match c {
                    ',' | '|' | '(' | ':' | '–' | '—' | '+' | ';' => Link::Aside,
                    '-' if previous == ' ' => Link::Aside,
                    '&' | '/' if link == Link::Direct => Link::And,
                    _ => link,
                };
            }
            previous = c;
        }
        phrase
    }
}

/// Without them `macchina da caffè` and `macchina per il caffè` are one phrase.
fn linking(word: &str) -> Option<Link> {
    Some(match word {
        "for" | "per" | "da" | "para" | "pour" => Link::For,
        "with" | "con" | "avec" | "w" | "by" | "including" | "includes" => Link::Aside,
        "and" | "e" | "y" | "et" | "ed" => Link::And,
        "the" | "of" | "s" | "a" | "ad" | "al" | "di" | "d" | "de" | "del" | "della" | "dell"
        | "dei" | "des" | "du" | "au" | "aux" | "il" | "el" | "la" | "le" | "l" | "les" | "los"
        | "las" | "en" | "in" => Link::Direct,
        _ => return None,
    })
}

fn push_unaccented(word: &mut String, c: char) {
    match c {
        'à' | 'á' | 'â' | 'ä' | 'ã' => word.push('a'),
        'è' | 'é' | 'ê' | 'ë' => word.push('e'),
        'ì' | 'í' | 'î' | 'ï' => word.push('i'),
        'ò' | 'ó' | 'ô' | 'ö' => word.push('o'),
        'ù' | 'ú' | 'û' | 'ü' => word.push('u'),
        'ç' => word.push('c'),
        'ñ' => word.push('n'),
        'œ' => word.push_str("oe"),
        other => word.push(other),
    }
}
