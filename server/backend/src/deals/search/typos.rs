//! Putting one typo right, in a search that finds nothing.

use contract::search::{
    Search, Sort,
    words::{Word, words},
};
use jiff::Timestamp;
use sea_orm::{DatabaseConnection, DbErr};

use super::{
    planner,
    scan::{Candidate, Scan},
    terms::{MOST_WORDS, SearchTerms},
    vocabulary,
};

/// In a shorter word, one letter makes another word. A longer one was not typed.
const LETTERS: std::ops::RangeInclusive<usize> = 4..=24;
/// Known words that are tried in place of the mistyped one.
const MOST_TRIED: usize = 6;
/// Enough matches to tell a common word from a rare one.
const SAMPLE: usize = 20;

/// The search's words with the first one that no deal has put right, if that finds something.
pub async fn corrected(
    pool: &DatabaseConnection,
    search: &Search,
    now: Timestamp,
) -> Result<Option<String>, DbErr> {
    let typed: Vec<_> = search.text.iter().flat_map(|text| text.split(' ')).collect();
    let anywhere = Search { sort: Sort::Relevance, ..Search::default() };
    let filtered = Search { sort: Sort::Relevance, ..search.clone() };
    for (index, written) in typed.iter().enumerate().take(MOST_WORDS) {
        let word: String = words(written).iter().map(Word::joined).collect();
        // Another digit is another model.
        if !LETTERS.contains(&word.chars().count())
            || !word.chars().all(char::is_alphabetic)
            || !sample(pool, &anywhere, written, 1, now).await?.is_empty()
        {
            continue;
        }
        let with =
            |other: &str| [&typed[..index], &[other], &typed[index + 1..]].concat().join(" ");
        let mut best: Option<(String, Vec<Candidate>)> = None;
        for other in meant(pool, &word).await? {
            let found = sample(pool, &filtered, &with(&other), SAMPLE, now).await?;
            if found.len() > best.as_ref().map_or(0, |(_, most)| most.len()) {
                best = Some((other, found));
            }
        }
        return Ok(best.map(|(other, found)| with(as_written(&other, &found))));
    }
    Ok(None)
}

async fn sample(
    pool: &DatabaseConnection,
    search: &Search,
    text: &str,
    limit: usize,
    now: Timestamp,
) -> Result<Vec<Candidate>, DbErr> {
    let mut scan = Scan::new(pool, search, now);
    scan.terms = SearchTerms::of(pool, text).await?;
    if scan.terms.is_none() { Ok(Vec::new()) } else { planner::read(&scan, None, limit).await }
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
