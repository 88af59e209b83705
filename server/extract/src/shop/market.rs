//! The folders in which a shop keeps its countries and languages apart, such as `/it/` or `/en-gb/`.

use model::{country::Country, money::Currency};
use url::Url;

use crate::locale::currency_of;

/// Languages whose code is not also a country's.
const LANGUAGES: [&str; 12] =
    ["en", "da", "cs", "el", "ja", "ko", "zh", "he", "nb", "sv", "sl", "eu"];
/// Countries' codes that are nearly always something else in a shop's address.
const NOT_MARKETS: [&str; 6] = ["tv", "my", "to", "cd", "pm", "tm"];

/// The first folder of the address, in lower case, if it names a language or a country.
pub fn market_folder(url: &Url) -> Option<String> {
    let folder = url.path_segments()?.next()?.to_ascii_lowercase();
    let is_code = |code: &str| {
        code.len() == 2 && (LANGUAGES.contains(&code) || code.parse::<Country>().is_ok())
    };
    let is_market = folder.len() <= 5 && folder.split(['-', '_']).all(is_code);
    (is_market && !NOT_MARKETS.contains(&folder.as_str())).then_some(folder)
}

/// The currency of the country in a folder such as `/en-gb/`. A language alone names none.
pub fn market_currency(url: &Url) -> Option<Currency> {
    currency_of(market_folder(url)?.split_once(['-', '_'])?.1.parse().ok()?)
}

/// The home page of the shop and the market that `url` belongs to.
pub fn home_page(url: &Url) -> Url {
    let first = url.path_segments().and_then(|mut folders| folders.next());
    let path = first.filter(|_| market_folder(url).is_some()).map(|folder| format!("/{folder}/"));
    url.join(path.as_deref().unwrap_or("/")).unwrap_or_else(|_| url.clone())
}

/// Keeps the `items` of one market: that of `home`, else those without a folder, else those in the
/// folder that names `country`, else those in the commonest folder.
pub fn keep_one_market<T>(
    items: &mut Vec<T>,
    url: impl Fn(&T) -> &Url,
    home: &Url,
    country: Option<Country>,
) {
    let mut counts = std::collections::BTreeMap::<Option<String>, usize>::new();
    for item in items.iter() {
        *counts.entry(market_folder(url(item))).or_default() += 1;
    }
    let country = country.map(|country| country.to_string().to_ascii_lowercase());
    let most = counts.values().copied().max().unwrap_or(0);
    let merit = |(folder, count): &(Option<String>, usize)| {
        let is_ours =
            folder.as_ref().zip(country.as_ref()).is_some_and(|(it, ours)| it.ends_with(ours));
        // A few links without a folder, such as the logo's, do not make a market.
        (folder.is_none() && 4 * count >= most, is_ours, *count)
    };
    let market = market_folder(home).or_else(|| counts.into_iter().rev().max_by_key(merit)?.0);
    items.retain(|item| market_folder(url(item)) == market);
}
