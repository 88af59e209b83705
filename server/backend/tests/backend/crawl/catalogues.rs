//! Whole shops, read from their home pages.

use model::crawl::{CatalogueMethod, Doubt, SourceState};

use super::{cards::told, html_shop::*, *};

async fn method(world: &World, source: i64) -> Option<CatalogueMethod> {
    sources::get(&world.database, source).await.unwrap().method
}

fn count(asked: &[String], start: &str) -> usize {
    asked.iter().filter(|path| path.starts_with(start)).count()
}

#[tokio::test]
async fn a_first_reduction_in_a_catalogue_is_real_and_has_its_barcode() {
    for has_hubs in [false, true] {
        let world = World::new().await;
        let shop = HtmlShop { has_hubs, ..HtmlShop::of(120) }.serve(&world, "shop.example");
        let source = world.approved(&catalogue(HOME)).await;
        for days in [1, 8, 8] {
            world.days_later(days).await;
        }
        let read = world.last_read(source).await;
        assert_eq!(
            (read.outcome, read.offers, read.doubts),
            (Some(ReadOutcome::Complete), 120, vec![])
        );
        assert_eq!(method(&world, source).await, Some(CatalogueMethod::Categories));
        assert_eq!(world.deals().await, []);

        shop.lock().unwrap().prices[100] = Price::of(7_000, Some(10_000));
        assert_eq!(count(&world.next_day().await, "/p/"), 1);
        let deal = world.only_deal().await;
        assert_eq!(told(&deal), "70.00 real 100.00");
        assert!(deal.product.gtin.is_some_and(|code| code.ends_with(&gtin(100))));
        assert_eq!(count(&world.next_day().await, "/p/"), 0, "a card is checked once");
        assert_eq!(told(&world.only_deal().await), "70.00 real 100.00");

        shop.lock().unwrap().prices[100] = Price::of(10_000, None);
        world.next_day().await;
        assert_eq!(world.deals().await, []);
    }
}

#[tokio::test]
async fn a_catalogue_asks_for_no_filter_basket_account_or_search_and_ever_less_for_nothing_new() {
    let world = World::new().await;
    HtmlShop::of(40).serve(&world, "shop.example");
    world.approved(&catalogue(HOME)).await;
    let mut days = Vec::new();
    for _ in 0..16 {
        days.push(world.next_day().await);
    }
    let forbidden = ["colour", "sort", "search", "login", "basket", "/fr/", "story", "maps"];
    let asked = days.concat();
    assert_eq!(asked.iter().find(|path| forbidden.iter().any(|it| path.contains(it))), None);
    let days_of = |path: &str| {
        Vec::from_iter((0..days.len()).filter(|day| days[*day].iter().any(|it| it == path)))
    };
    assert_eq!(days_of("/kitchen").len(), 16);
    assert_eq!(days_of("/kitchen/lamps"), [0, 2, 6, 14], "its parent has all its products");
    assert_eq!(days_of("/workshops/1"), [0, 2, 6, 14]);
    assert_eq!(days_of("/workshops/3"), [0; 0]);
}

#[tokio::test]
async fn a_shop_that_needs_scripts_is_read_through_its_sitemaps_300_pages_at_a_time() {
    let world = World::new().await;
    let shop = HtmlShop { needs_scripts: true, ..HtmlShop::of(320) }.serve(&world, "shop.example");
    shop.lock().unwrap().prices[0] = Price::of(7_000, Some(10_000));
    let source = world.approved(&catalogue(HOME)).await;
    let first = world.next_day().await;
    assert_eq!(
        first[..4],
        ["/", "/maps/index.xml", "/maps/products-0.xml.gz", "/maps/products-1.xml.gz"]
    );
    assert_eq!((first.len(), count(&first, "/p/")), (300, 296));
    let read = world.last_read(source).await;
    assert_eq!((read.outcome, read.offers, read.deals), (Some(ReadOutcome::OverBudget), 296, 1));
    assert_eq!(method(&world, source).await, Some(CatalogueMethod::Sitemap));

    // The page that was read last would have the last turn.
    let latest = first.last().unwrap();
    let changed =
        (latest.rsplit('-').next().unwrap().parse().unwrap(), "2027-01-05T20:00:00Z".to_owned());
    shop.lock().unwrap().changed.push(changed);
    let second = world.next_day().await;
    let products = Vec::from_iter(second.iter().filter(|path| path.starts_with("/p/")));
    assert_eq!(products[0], "/p/article-0", "a live deal comes first");
    assert!(products[..26].contains(&latest));
    assert_eq!((second.len(), world.last_read(source).await.offers), (300, 320));
}

#[tokio::test]
async fn a_section_that_is_left_out_gets_no_request_and_another_kind_needs_another_approval() {
    let world = World::new().await;
    HtmlShop::of(40).serve(&world, "shop.example");
    let draft = SourceDraft { excluded_sections: vec!["/garden".to_owned()], ..catalogue(HOME) };
    let source = world.approved(&draft).await;
    assert_eq!(count(&world.next_day().await, "/garden"), 0);
    assert_eq!(world.last_read(source).await.offers, 31, "the home page shows one more");

    world.edit(source, &catalogue(HOME)).await;
    world.next_day().await;
    assert_eq!(world.last_read(source).await.offers, 40);
    world.edit(source, &SourceDraft { kind: None, ..draft }).await;
    assert_eq!(sources::get(&world.database, source).await.unwrap().state, SourceState::Unapproved);
}

#[tokio::test]
async fn one_broken_section_is_told_of_and_keeps_no_other_from_being_read() {
    let world = World::new().await;
    let shop = HtmlShop::of(40).serve(&world, "shop.example");
    shop.lock().unwrap().prices[4] = Price::of(7_000, Some(10_000));
    let source = world.approved(&catalogue(HOME)).await;
    world.next_day().await;
    world.shop.serve("shop.example/kitchen", Reply::status(500));
    for _ in 0..3 {
        assert!(world.next_day().await.contains(&"/office".to_owned()));
        assert_eq!(world.outcome(source).await, ReadOutcome::ErrorStatus);
        assert_eq!(world.deals().await.len(), 1);
    }
}

#[tokio::test]
async fn a_plan_comes_from_ten_pages_at_most_and_stores_nothing() {
    for (needs_scripts, method, requests) in
        [(false, CatalogueMethod::Categories, 23), (true, CatalogueMethod::Sitemap, 300)]
    {
        let world = World::new().await;
        HtmlShop { needs_scripts, ..HtmlShop::of(400) }.serve(&world, "shop.example");
        let id = world.add(&catalogue(HOME)).await;
        let read = world.crawler.read_by_hand(&staff(), id).await.unwrap();
        let (plan, source) = (read.plan.unwrap(), sources::get(&world.database, id).await.unwrap());
        let size = source.plan_size(&plan, world.now());
        assert_eq!((plan.method, size.products, size.requests_a_day), (method, 400, requests));
        assert!(!read.reading.unwrap().offers.is_empty());
        assert!(world.shop.log().len() <= 11);
        assert_eq!(world.rows(&["pages", "offers"]).await.concat(), [""; 0]);
    }
}

#[tokio::test]
async fn a_plan_counts_the_products_of_a_shop_that_has_only_a_home_page() {
    let world = World::new().await;
    let product = |name| {
        format!(
            r#"<script type="application/ld+json">{{"@type": "Product", "name": "{name}",
            "url": "/p/{name}", "offers": {{"price": "20", "priceCurrency": "EUR"}}}}</script>"#
        )
    };
    world.shop.serve(HOME, Reply::html(["lamp", "rug"].map(product).concat()));
    let id = world.add(&catalogue(HOME)).await;
    let plan = world.crawler.read_by_hand(&staff(), id).await.unwrap().plan.unwrap();
    let size = sources::get(&world.database, id).await.unwrap().plan_size(&plan, world.now());
    assert_eq!((size.products, size.requests_a_day), (2, 1));
}

#[tokio::test]
async fn deals_wait_while_cards_and_product_pages_disagree() {
    let world = World::new().await;
    let mut shop = HtmlShop { tax_left_out: 19, ..HtmlShop::of(40) };
    shop.prices[..6].fill(Price::of(7_000, Some(10_000)));
    let shop = shop.serve(&world, "shop.example");
    let source = world.approved(&catalogue(HOME)).await;
    world.next_day().await;
    assert_eq!(world.last_read(source).await.doubts, [Doubt::CardsDisagree]);
    assert_eq!(world.deals().await, []);

    shop.lock().unwrap().tax_left_out = 0;
    world.next_day().await;
    assert!(!world.last_read(source).await.doubts.contains(&Doubt::CardsDisagree));
    assert_eq!(world.deals().await.len(), 6);
}

#[tokio::test]
async fn a_shop_that_moves_to_another_domain_keeps_its_history() {
    let world = World::new().await;
    HtmlShop::of(20).serve(&world, "shop.example");
    let source = world.approved(&catalogue(HOME)).await;
    for days in [1, 8, 8] {
        world.days_later(days).await;
    }
    let moved = HtmlShop::of(20).serve(&world, "moved.example");
    moved.lock().unwrap().prices[0] = Price::of(7_000, Some(10_000));
    world.edit(source, &catalogue("moved.example/")).await;
    sources::approve(&world.database, &staff(), source, world.now()).await.unwrap();
    world.next_day().await;
    let deal = world.only_deal().await;
    assert_eq!(
        (told(&deal), deal.shop.to_string()),
        ("70.00 real 100.00".into(), "moved.example".into())
    );
}
