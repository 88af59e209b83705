//! Words and short phrases, in many languages, and what each one means to a reader.

use rustc_hash::FxHashMap;

const LONGEST_PHRASE: usize = 4;

/// Keyed by phrase. A phrase's first words are keys too, with no meaning of their own, so that
/// most words cost one lookup.
pub struct Vocabulary<T>(FxHashMap<&'static str, Option<T>>);

#[derive(Clone, Copy)]
pub struct VocabularyMatch<T> {
    pub meaning: T,
    pub words_before: usize,
    pub words_after: usize,
}

impl<T: Copy> Vocabulary<T> {
    /// Each meaning comes with its phrases, separated by commas and spelled as [`Words`] has them.
    pub fn new(entries: &[(T, &'static str)]) -> Self {
        let mut phrases = FxHashMap::default();
        for (meaning, list) in entries {
            for phrase in list.split(',').map(str::trim) {
                debug_assert!(phrase.split(' ').count() <= LONGEST_PHRASE, "{phrase}");
                for (space, _) in phrase.match_indices(' ') {
                    phrases.entry(&phrase[..space]).or_insert(None);
                }
                phrases.insert(phrase, Some(*meaning));
            }
        }
        Self(phrases)
    }

    pub fn get(&self, phrase: &str) -> Option<T> {
        *self.0.get(phrase)?
    }

    /// The meanings of all phrases in words that single spaces separate, overlapping ones too.
    pub fn each_in<'a>(&'a self, words: &'a str) -> impl Iterator<Item = T> + 'a {
        let starts = std::iter::once(0).chain(words.match_indices(' ').map(|(space, _)| space + 1));
        starts.flat_map(move |start| {
            let rest = &words[start..];
            let ends = rest.match_indices(' ').map(|(space, _)| space).chain([rest.len()]);
            ends.map_while(|end| self.0.get(&rest[..end]).copied()).flatten()
        })
    }

    /// The phrases in a text from left to right; where they overlap, the longest.
    pub fn find<'a>(&'a self, words: &'a Words) -> impl Iterator<Item = VocabularyMatch<T>> + 'a {
        let mut next = 0;
        std::iter::from_fn(move || {
            while next < words.len() {
                let first = next;
                let known = (first..words.len().min(first + LONGEST_PHRASE))
                    .map_while(|last| Some((last, *self.0.get(words.phrase(first, last))?)));
                let longest = known.filter_map(|(last, meaning)| Some((last, meaning?))).last();
                next = longest.map_or(first, |(last, _)| last) + 1;
                if let Some((_, meaning)) = longest {
                    return Some(VocabularyMatch {
                        meaning,
                        words_before: first,
                        words_after: words.len() - next,
                    });
                }
            }
            None
        })
    }
}

/// A text as lower-case words. `/`, `%`, `+` and `×` count as words; other punctuation is dropped.
#[derive(Default)]
pub struct Words {
    text: String,
    ends: Vec<usize>,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = Self {
            text: String::with_capacity(text.len() + 8),
            ends: Vec::with_capacity(text.len() / 3 + 1),
        };
        let mut in_number = false;
        for c in text.chars() {
            if c.is_alphanumeric() {
                if c.is_ascii_digit() != in_number {
                    in_number = !in_number;
                    words.end_word();
                }
                if c.is_ascii() {
                    words.text.push(c.to_ascii_lowercase());
                } else {
                    words.text.extend(c.to_lowercase());
                }
            } else {
                words.end_word();
                if matches!(c, '/' | '%' | '+' | '×') {
                    words.text.push(c);
                    words.end_word();
                }
            }
        }
        words.end_word();
        words
    }

    /// Adds a word as it is.
    pub fn push(&mut self, word: &str) {
        self.text.push_str(word);
        self.end_word();
    }

    fn end_word(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with(' ') {
            self.ends.push(self.text.len());
            self.text.push(' ');
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    fn phrase(&self, first: usize, last: usize) -> &str {
        &self.text[first.checked_sub(1).map_or(0, |before| self.ends[before] + 1)..self.ends[last]]
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> {
        (0..self.len()).map(|index| self.phrase(index, index))
    }

    /// The share of these words that the other text has too, from 0 to 1.
    pub fn share_in(&self, other: &Self) -> f32 {
        let shared = self.iter().filter(|word| other.iter().any(|theirs| theirs == *word));
        shared.count() as f32 / self.len().max(1) as f32
    }
}

/// The first bytes of a text, up to a character boundary.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// The last bytes of a text, from a character boundary.
pub fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// Where a part that is not empty starts in a short text. `str::find` prepares a search first, which
/// takes longer than a look at each byte of a class name.
#[inline]
pub fn position(text: &str, part: &str) -> Option<usize> {
    let part = part.as_bytes();
    text.as_bytes().windows(part.len()).position(|it| it[0] == part[0] && it == part)
}

#[inline]
pub fn has_part(text: &str, part: &str) -> bool {
    position(text, part).is_some()
}
