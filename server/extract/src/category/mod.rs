//! Gives each offer one of the site's categories, or none, from the words of its name and of the
//! sections that it stands in.

mod evidence;
mod lexicon;
mod phrase;

use evidence::Evidence;
use foldhash::HashMap;
use lexicon::Lexicon;
use model::{category::Category, language::Language, offer::Offer};
use url::Url;

use crate::{locale::Locale, weights::category::*};

/// How many names tell the language.
const LANGUAGE_SAMPLE: usize = 24;

/// What a document says about all its offers.
#[derive(Default)]
pub struct CategoryClues<'a> {
    /// The source's own setting, which is not doubted.
    pub source_language: Option<&'a str>,
    /// What the document or its domain claims; templates often leave it at English.
    pub claimed_language: Option<&'a str>,
    /// Breadcrumbs and heading, the widest first.
    pub sections: Vec<String>,
    pub page_title: Option<&'a str>,
    pub url: Option<&'a Url>,
    /// The offers are one list, so that most of them being of a kind says something of the rest.
    pub is_one_list: bool,
}

/// The category of one product, by its name and the shop's own category for it.
pub fn categorize(
    title: &str,
    shop_category: Option<&str>,
    language: Option<&str>,
) -> Option<Category> {
    let mut offers = [Offer {
        title: Some(title.to_owned()),
        shop_category: shop_category.map(str::to_owned),
        ..Offer::default()
    }];
    fill_categories(
        &mut offers,
        &CategoryClues { source_language: language, ..Default::default() },
    );
    offers[0].category
}

pub fn fill_categories(offers: &mut [Offer], clues: &CategoryClues) {
    if offers.is_empty() {
        return;
    }
    let lexicon = Lexicon::of(language(offers, clues));
    let page = page_evidence(clues, lexicon);
    let mut sections: HashMap<&str, Evidence> = HashMap::default();
    let mut section = |path, separator| {
        let read = || Evidence::of_sections(str::split(path, separator), lexicon);
        *sections.entry(path).or_insert_with(read)
    };
    let witnessed = offers.iter().map(|offer| {
        let (folders, slug) = offer.url.as_ref().map(folders_and_slug).unwrap_or_default();
        let mut named = Evidence::of_name(offer.title.as_deref().unwrap_or_default(), lexicon);
        if named.verdict().is_none() {
            named = named + Evidence::of_name(slug, lexicon) * NAME_IN_ADDRESS;
        }
        let shop_category = section(offer.shop_category.as_deref().unwrap_or_default(), '>');
        // Folders and page both repeat the shop's category, so only the loudest of them is heard.
        let placed =
            (shop_category * SHOP_CATEGORY).or_stronger(section(folders, '/') * ADDRESS_FOLDERS);
        named + placed.or_stronger(page)
    });
    let witnessed: Vec<_> = witnessed.collect();
    let usual = Evidence::usual_among(&witnessed);
    let title = Evidence::of_sections(clues.page_title.into_iter(), lexicon) * PAGE_TITLE;
    let surroundings =
        (usual * if clues.is_one_list { NEIGHBOURS } else { 0.0 }).or_stronger(title);
    for (offer, evidence) in offers.iter_mut().zip(witnessed) {
        offer.category = evidence.firm_verdict().or_else(|| (evidence + surroundings).verdict());
    }
}

fn page_evidence(clues: &CategoryClues, lexicon: &Lexicon) -> Evidence {
    let sections = Evidence::of_sections(clues.sections.iter().map(String::as_str), lexicon);
    let path = clues.url.filter(|_| clues.is_one_list).map(Url::path).unwrap_or_default();
    let folders = Evidence::of_sections(path.split('/'), lexicon);
    (sections * PAGE_SECTION).or_stronger(folders * ADDRESS_FOLDERS)
}

/// A product's address without its name, and that name: its longest part.
fn folders_and_slug(url: &Url) -> (&str, &str) {
    let path = url.path();
    let slug = path.split('/').max_by_key(|part| part.len()).unwrap_or_default();
    (&path[..path.find(slug).unwrap_or(0)], slug)
}

/// `None` for a language that has no lexicon.
fn language(offers: &[Offer], clues: &CategoryClues) -> Option<Language> {
    let known = |tag: &str| Locale::parse(tag).language.parse::<Language>().ok();
    match (clues.source_language, clues.claimed_language) {
        (Some(tag), _) => return known(tag),
        (None, Some(tag)) if known(tag) != Some(Language::En) => return known(tag),
        _ => {}
    }
    let sample = offers.iter().take(LANGUAGE_SAMPLE).flat_map(|it| [&it.title, &it.shop_category]);
    let texts = sample.flatten().chain(&clues.sections);
    let texts: Vec<_> = texts.map(|text| phrase::Phrase::of(text)).collect();
    // Where English explains most names, the other lexicons need not even be built.
    let english = Lexicon::of(Some(Language::En));
    if 3 * texts.iter().filter(|text| english.native_words(text) > 0).count() >= 2 * texts.len() {
        return Some(Language::En);
    }
    let votes = |language: &Language| {
        let lexicon = Lexicon::of(Some(*language));
        let own: usize = texts.iter().map(|text| lexicon.native_words(text)).sum();
        let is_english = *language == Language::En;
        (own + 2 * usize::from(is_english && clues.claimed_language.is_some()), is_english)
    };
    Language::ALL.iter().copied().max_by_key(votes)
}
