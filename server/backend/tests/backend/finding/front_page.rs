use std::collections::HashSet;

use contract::deal::ListedDeal;

use super::*;

impl SeededSite {
    /// `count` deals of `shop`, all published in the same minute.
    pub async fn stock(&self, shop: &str, count: u32, changes: &str) {
        self.clock.advance(Duration::from_mins(1));
        let now = self.clock.now().as_microsecond();
        self.execute(&format!(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
             INSERT INTO deals (url, host_path, shop, title, words, price, previous_price, currency,
                 computed_discount, on_sale, expired, taken_down, review, first_seen_at, published_at,
                 last_seen_at, expires_at)
             SELECT 'https://{shop}/', '{}', '{shop}', 'thing ' || i, ' thing ', 10000 + i,
                 20000, 'EUR', 20000 + i % 40 * 1000, true, false, false, 'accepted', {now}, {now}, {now},
                 9000000000000000
             FROM n;
             UPDATE deals SET {} WHERE published_at = {now}",
            shop.rsplit('.').flat_map(|label| [label, "."]).collect::<String>(),
            if changes.is_empty() { "score = 0" } else { changes },
        ))
        .await;
    }

    /// Every page of the site's list, from the address of each `next` link.
    pub async fn browse(&self, query: &str, language: Language) -> Vec<ListedDeal> {
        let (mut all, mut query) = (Vec::new(), query.to_owned());
        loop {
            let (search, after) = Search::parse_page(&query, language).unwrap();
            let page = self.catalogue.browse(&search, after).await.unwrap();
            all.extend(page.deals);
            let Some(next) = page.next else { return all };
            query = search.page_query(language, Some(&next));
        }
    }

    async fn shops_shown(&self, query: &str, language: Language) -> Vec<String> {
        let deals = self.browse(query, language).await.into_iter();
        deals.map(|found| found.deal.shop.replace(".example", "")).collect()
    }
}

/// A shop may only exceed its share when every shop that has a deal left would.
fn assert_spread(shops: &[String]) {
    for (at, shop) in shops.iter().enumerate() {
        let had = |shop| shops[at.saturating_sub(11)..at].iter().filter(|it| *it == shop).count();
        let passed_over = shops[at..].iter().find(|other| had(*other) < 3);
        assert!(had(shop) < 3 || passed_over.is_none(), "{shop} at {at}, before {passed_over:?}");
    }
}

#[tokio::test]
async fn shops_take_turns_and_paging_shows_each_deal_once() {
    let (seeded, mut random, mut total) =
        (SeededSite::new().await, fastrand::Rng::with_seed(15), 0);
    for shop in 0..43 {
        let count = if shop < 40 { random.u32(1..20) } else { [130, 70, 456][shop - 40] };
        seeded.stock(&format!("s{shop}.example"), count, "").await;
        total += count as usize;
    }
    for query in ["", "sort=new", "sort=hot"] {
        let deals = seeded.browse(query, Language::En).await;
        let ids: HashSet<_> = deals.iter().map(|found| found.deal.id).collect();
        assert_eq!((deals.len(), ids.len()), (total, total), "{query}");
        assert_spread(&Vec::from_iter(deals.into_iter().map(|found| found.deal.shop)));
    }
    let (mut by_api, mut after) = (Vec::new(), None);
    for _ in 0..20 {
        let page = seeded.page(&search("sort=best").query(after.as_ref()), 5).await;
        by_api.extend(page.deals);
        after = page.next;
    }
    assert_eq!(by_api, seeded.browse("", Language::En).await[..100]);
    let newest = seeded.page("", 60).await.deals;
    assert!(newest.iter().all(|found| found.deal.shop == "s42.example"));
}

#[tokio::test]
async fn a_deal_that_arrives_between_two_pages_makes_none_repeat_or_go_missing() {
    let seeded = SeededSite::new().await;
    for (shop, count) in [("a.example", 100), ("b.example", 30), ("c.example", 5)] {
        seeded.stock(shop, count, "").await;
    }
    let best = search("sort=best");
    let first = seeded.catalogue.browse(&best, None).await.unwrap();
    seeded.stock("d.example", 4, "score = 9").await;
    let rest =
        seeded.browse(&best.page_query(Language::En, first.next.as_ref()), Language::En).await;
    let mut ids: Vec<_> = first.deals.iter().chain(&rest).map(|found| found.deal.id).collect();
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter(1..=135));
}

#[tokio::test]
async fn real_savings_lead_refuted_claims_close_and_slight_deals_are_left_to_search() {
    let seeded = SeededSite::new().await;
    for (shop, count, changes) in [
        ("large", 1, "verdict = 'real', lowest_prior_price = 17000, previous_price = NULL"),
        ("small", 1, "verdict = 'real', lowest_prior_price = 12000"),
        ("liked", 1, "score = 2"),
        ("claim", 5, ""),
        ("usual", 1, "verdict = 'usual_price', computed_discount = 75000, score = 5"),
        ("raised", 1, "verdict = 'no_saving', lowest_prior_price = 9000"),
        ("slight", 1, "computed_discount = 1000"),
        ("barely", 1, "verdict = 'real', lowest_prior_price = 10500"),
        ("unpriced", 1, "currency = NULL"),
    ] {
        seeded.stock(&format!("{shop}.example"), count, changes).await;
    }
    let best = "large small liked claim claim claim claim claim usual raised";
    assert_eq!(seeded.shops_shown("", Language::En).await.join(" "), best);
    assert_eq!(seeded.shops_shown("sort=new", Language::En).await.len(), 10);
    assert_eq!(seeded.shops_shown("q=thing", Language::En).await.len(), 13);
    assert_eq!(seeded.shops_shown("verdict=no_saving", Language::En).await, ["raised"]);
    let by_saving = seeded.shops_shown("sort=saving", Language::En).await;
    assert_eq!([&by_saving[0], &by_saving[9]], ["large", "usual"]);
}

#[tokio::test]
async fn a_language_starts_with_its_own_country_and_shops_of_none() {
    let seeded = SeededSite::new().await;
    seeded.stock("fr.example", 1, "country = 'FR', category = 'home'").await;
    seeded.stock("it.example", 1, "country = 'IT', category = 'home'").await;
    seeded.stock("none.example", 1, "category = 'pets'").await;
    for (language, query, shops) in [
        (Language::Fr, "", "fr none"),
        (Language::Fr, "q=thing", "fr none"),
        (Language::Es, "", "none"),
        (Language::Fr, "category=home", "fr"),
        (Language::Fr, "q=thing&category=pets", "none"),
        (Language::En, "", "fr it none"),
        (Language::Fr, "country=all&category=home", "fr it"),
        (Language::Fr, "country=it", "it"),
        (Language::Fr, "shop=it.example", "it"),
    ] {
        let mut shown = seeded.shops_shown(query, language).await;
        shown.sort();
        assert_eq!(shown.join(" "), shops, "/{language}?{query}");
    }
}

#[tokio::test]
async fn a_family_is_one_card_also_when_a_filter_leaves_its_first_out() {
    let seeded = SeededSite::new().await;
    seeded
        .stock("colours.example", 456, "family = CASE WHEN id > 400 THEN id % 7 + 1 ELSE 99 END")
        .await;
    let cards = seeded.browse("", Language::En).await;
    assert_eq!((cards.len(), cards.iter().map(|it| it.variants + 1).sum::<u32>()), (8, 456));
    let cheap = seeded.browse("max_price=10.01", Language::En).await;
    assert_eq!(Vec::from_iter(cheap.iter().map(|card| card.variants)), [9]);
    assert_eq!(seeded.browse("shop=colours.example", Language::En).await.len(), 456);
}
