//! Putting typos right, in a search that finds nothing.

use contract::search::{Search, address_in};
use jiff::Timestamp;
use model::words::{Word, words};
use sea_orm::{DatabaseConnection, DbErr};

use super::{
    matches::Matches,
    products::ProductIndex,
    scan::{Candidate, Scan},
    terms::{MOST_WORDS, SearchTerms},
    vocabulary,
};

/// In a shorter word, one letter makes another word. A longer one was not typed.
const LETTERS: std::ops::RangeInclusive<usize> = 4..=24;
/// With more unknown words, something else was meant.
const MOST_TYPOS: usize = 3;
/// Known words that are tried in place of the mistyped one.
const MOST_TRIED: usize = 6;
/// Enough matches to tell a common word from a rare one.
const SAMPLE: usize = 20;

/// The search's words with those put right that no deal or product has, if that finds something.
pub async fn corrected(
    pool: &DatabaseConnection,
    search: &Search,
    now: Timestamp,
) -> Result<Option<String>, DbErr> {
    let text = search.text.as_deref().filter(|text| address_in(text).is_none());
    let Some(text) = text else { return Ok(None) };
    if !sample(pool, search, text, 1, now).await?.is_empty() {
        return Ok(None);
    }
    let typed: Vec<_> = text.split(' ').collect();
    // An unknown word is left out until it has been put right.
    let (mut right, mut unknown) = (Vec::new(), Vec::new());
    for (index, written) in typed.iter().enumerate() {
        let is_unknown = index < MOST_WORDS
            && written.chars().filter(|c| c.is_alphabetic()).count() >= *LETTERS.start()
            && sample(pool, &Search::default(), written, 1, now).await?.is_empty();
        right.push(if is_unknown { String::new() } else { (*written).to_owned() });
        unknown.extend(is_unknown.then_some(index));
    }
    if !(1..=MOST_TYPOS).contains(&unknown.len()) {
        return Ok(None);
    }
    for index in unknown {
        let (mut best, mut most) = (None, 0);
        for (before, word, after) in corrections(pool, typed[index]).await? {
            right[index] = format!("{before}{word}{after}");
            let found = sample(pool, search, &right.join(" "), SAMPLE, now).await?;
            if found.len() > most {
                best = Some(format!("{before}{}{after}", as_written(&word, &found)));
                most = found.len();
            }
        }
        let Some(best) = best else { return Ok(None) };
        right[index] = best;
    }
    Ok(Some(right.join(" ")))
}

/// Deals or, if there is none, products.
async fn sample(
    pool: &DatabaseConnection,
    search: &Search,
    text: &str,
    limit: usize,
    now: Timestamp,
) -> Result<Vec<Candidate>, DbErr> {
    let Some(terms) = SearchTerms::of(pool, text).await? else { return Ok(Vec::new()) };
    let deals = Scan::new(pool, search, now).newest(&terms, i64::MAX, limit).await?;
    match deals.is_empty() {
        true => ProductIndex::new(pool, search).newest(&terms, i64::MAX, limit).await,
        false => Ok(deals),
    }
}

/// What may have been meant, each a known word between what stays of `written`. The slip is in the
/// whole, or in one run of its letters, as in `l'aspirateru` and `iphnoe15`. Another digit is
/// another model.
async fn corrections<'a>(
    pool: &DatabaseConnection,
    written: &'a str,
) -> Result<Vec<(&'a str, String, &'a str)>, DbErr> {
    let (mut parts, mut start) = (vec![("", written, "")], 0);
    for piece in written.split_inclusive(|c: char| !c.is_alphabetic()) {
        let run = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if run.len() < written.len() {
            parts.push((&written[..start], run, &written[start + run.len()..]));
        }
        start += piece.len();
    }
    let mut corrections = Vec::new();
    for (before, part, after) in parts {
        let word: String = words(part).iter().map(Word::joined).collect();
        let is_a_word =
            LETTERS.contains(&word.chars().count()) && word.chars().all(char::is_alphabetic);
        let is_whole = part.len() == written.len();
        if is_a_word
            && corrections.len() < MOST_TRIED
            && (is_whole || vocabulary::known(pool, std::slice::from_ref(&word)).await?.is_empty())
        {
            corrections.extend(meant(pool, &word).await?.into_iter().map(|it| (before, it, after)));
        }
    }
    // Among equals the first wins, and a corrected run keeps the apostrophe of `l'aspirateur`.
    corrections.sort_by_key(|(before, _, after)| before.is_empty() && after.is_empty());
    Ok(corrections)
}

/// Known words that are one slip away, the likeliest slips first, and then two words without their
/// space.
async fn meant(pool: &DatabaseConnection, word: &str) -> Result<Vec<String>, DbErr> {
    let cuts = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    let halves: Vec<_> = cuts.filter(|(_, second)| second.len() > 2).collect();
    // Titles may have only the singular.
    let slips = [slips(word), word.strip_suffix('s').map(slips).unwrap_or_default()].concat();
    let asked = halves.iter().flat_map(|&(first, second)| [first.to_owned(), second.to_owned()]);
    let known =
        vocabulary::known(pool, &asked.chain(slips.iter().cloned()).collect::<Vec<_>>()).await?;
    let is_known = |word: &str| known.iter().any(|known| known == word);
    let halves = halves.iter().filter(|(first, second)| is_known(first) && is_known(second));
    let mut meant: Vec<_> = slips.into_iter().filter(|slip| is_known(slip)).collect();
    let mut seen = std::collections::HashSet::new();
    meant.retain(|word| seen.insert(word.clone()));
    meant.extend(halves.map(|(first, second)| format!("{first} {second}")));
    meant.truncate(MOST_TRIED);
    Ok(meant)
}

/// With two letters swapped, or one left out, added or replaced.
fn slips(word: &str) -> Vec<String> {
    let letters: Vec<char> = word.chars().collect();
    let edited = |at: usize, dropped: usize, put: &[char]| {
        Some([&letters[..at], put, letters.get(at + dropped..)?].concat().into_iter().collect())
    };
    let swaps = letters.windows(2).enumerate().map(|(at, two)| edited(at, 2, &[two[1], two[0]]));
    let drops = (0..letters.len()).map(|at| edited(at, 1, &[]));
    let places = || (0..=letters.len()).flat_map(|at| ('a'..='z').map(move |letter| (at, letter)));
    let added = places().map(|(at, letter)| edited(at, 0, &[letter]));
    let replaced = places().map(|(at, letter)| edited(at, 1, &[letter]));
    swaps.chain(added).chain(drops).chain(replaced).flatten().filter(|slip| slip != word).collect()
}

/// With the capitals and accents that a title gives it.
fn as_written<'a>(word: &'a str, found: &'a [Candidate]) -> &'a str {
    let mut written = found.iter().flat_map(|it| it.title.split(|c: char| !c.is_alphabetic()));
    written.find(|it| words(it).first().is_some_and(|it| it.joined() == word)).unwrap_or(word)
}
