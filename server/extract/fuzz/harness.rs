//! What must hold of every reading, whatever the input.

use model::selectors::parse_assignment;

pub fn check(body: &[u8], selectors: &[&str]) {
    let page = extract::Page {
        body,
        url: &"https://shop.example/p/sale?page=2".parse().expect("an address"),
        content_type: None,
        language: None,
        selectors: &selectors.iter().flat_map(|it| parse_assignment(it)).collect(),
    };
    let is_at_home = |url: &str| url.contains("shop.example");
    assert!(extract::suggest(&page).iter().all(|it| it.url.host_str().is_some_and(is_at_home)));
    let now = "2026-06-15T12:00Z".parse().expect("a time");
    let options = extract::ReadOptions::at(now);
    let Ok(reading) = extract::read_with(&page, &options) else { return };
    for offer in &reading.offers {
        let links = [&offer.url, &offer.image_url, &reading.next_page];
        assert!(links.into_iter().flatten().all(|url| matches!(url.scheme(), "http" | "https")));
        assert!(offer.title.iter().all(|title| !title.contains(char::is_control)));
        assert!(offer.price.is_none_or(|price| price.is_sign_positive()));
        assert!(offer.price.zip(offer.previous_price).is_none_or(|(now, before)| now < before));
    }
}
