//! The order of a search by words. Things come before their accessories. Within each, the newest
//! [`WINDOW`] matches are ranked among themselves, then the next, so that no search reads them all.

use std::cmp::Reverse;

use contract::deal::DealCursor;
use model::{
    price_history::PriceVerdict,
    words::{Word, is_accessory_word, words},
};
use sea_orm::DbErr;

use super::{
    Selection,
    matches::Matches,
    order::Place,
    scan::Candidate,
    terms::{SearchTerms, Term},
};

const WINDOW: usize = 150;
/// What follows one of these in a title is what the thing is for, not what it is.
const FOR: [&str; 6] = ["for", "per", "para", "pour", "compatible", "compatibile"];

/// The matches of one kind whose ids are from `lowest` up to, and without, `end`.
#[derive(Clone, Copy)]
struct Window {
    accessories: bool,
    end: i64,
    /// `None` until it has been read.
    lowest: Option<i64>,
}

impl Window {
    const fn first(accessories: bool) -> Self {
        Self { accessories, end: i64::MAX, lowest: None }
    }

    /// Returns its matches, and makes its bounds exact.
    async fn read(
        &mut self,
        matches: &dyn Matches,
        terms: &SearchTerms,
    ) -> Result<Vec<Candidate>, DbErr> {
        // Since the last page, deals within it may have come back on sale.
        let limit = if self.lowest.is_some() { WINDOW + WINDOW / 3 } else { WINDOW };
        let mut found = matches.newest(terms, self.end, limit).await?;
        let last = found.last().filter(|_| found.len() == limit).map_or(0, |last| last.id);
        let lowest = *self.lowest.insert(self.lowest.unwrap_or(0).max(last));
        found.retain(|candidate| candidate.id >= lowest);
        self.end = found.first().map_or(self.end, |first| first.id + 1);
        Ok(found)
    }
}

pub async fn page(
    matches: &dyn Matches,
    terms: &SearchTerms,
    after: Option<&DealCursor>,
    limit: usize,
) -> Result<Selection, DbErr> {
    // Whoever asks for a case wants cases.
    let is_split = !terms.all.iter().flat_map(|term| &term.forms).any(|it| is_accessory_word(it));
    let (mut window, mut shown) = (Window::first(false), None);
    if let Some(DealCursor { rank, id, state }) = after
        && let [accessories, end, lowest] = state[..]
    {
        window = Window { accessories: accessories != 0, end, lowest: Some(lowest) };
        shown = Some(Place { rank: *rank, id: *id });
    }
    let mut ranked = Vec::new();
    while ranked.len() <= limit {
        let accessories = is_split.then_some(window.accessories);
        let mut found = window.read(matches, &SearchTerms { accessories, ..terms.clone() }).await?;
        found.iter_mut().for_each(|candidate| candidate.place = score(candidate, terms));
        found.retain(|candidate| shown.is_none_or(|shown| candidate.place() < shown));
        found.sort_by_key(|candidate| Reverse(candidate.place()));
        ranked.extend(found.into_iter().map(|candidate| (candidate, window)));
        shown = None;
        window = match window.lowest {
            Some(end @ 1..) => Window { end, lowest: None, ..window },
            _ if is_split && !window.accessories => Window::first(true),
            _ => break,
        };
    }
    let next = ranked.get(limit).and(ranked.get(limit.saturating_sub(1))).map(|(last, window)| {
        let state = vec![window.accessories.into(), window.end, window.lowest.unwrap_or(0)];
        DealCursor { rank: last.place, id: last.id, state }
    });
    Ok(Selection { found: ranked.into_iter().map(|(found, _)| found).collect(), next })
}

fn score(candidate: &Candidate, terms: &SearchTerms) -> i64 {
    let title = words(&candidate.title);
    let purpose = title.iter().position(|word| FOR.contains(&word.joined().as_str()));
    let title: Vec<_> = title.iter().map(Word::spellings).collect();
    let (mut score, mut before) = (0, None);
    for term in &terms.all {
        let fits = title.iter().enumerate().map(|(at, word)| (fit(term, word), Reverse(at)));
        // If the title lacks it, the brand, a code or the shop's category has it.
        let Some((fit @ 1.., Reverse(at))) = fits.max() else { continue };
        score += if purpose.is_some_and(|purpose| purpose < at) { fit / 4 } else { fit };
        score += match before.replace(at) {
            None => 2 * (5 - at.min(5) as i64),
            Some(before) if at == before || at == before + 1 => 15,
            Some(_) => 0,
        };
    }
    let verdict = match candidate.verdict {
        PriceVerdict::Real => 8,
        PriceVerdict::Unknown => 0,
        PriceVerdict::NoSaving | PriceVerdict::UsualPrice => -8,
    };
    score + verdict - title.len().min(15) as i64
}

fn fit(term: &Term, spellings: &[String]) -> i64 {
    let fit = |word: &String| match &term.prefix {
        _ if *word == term.typed => 60,
        _ if term.forms.contains(word) => 50,
        Some(prefix) if word.starts_with(prefix) => 20,
        _ => 0,
    };
    spellings.iter().map(fit).max().unwrap_or(0)
}
