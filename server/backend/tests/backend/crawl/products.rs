//! Any product's page, and finding it by words, address or barcode.

use backend::deals::take_down;
use contract::{
    detail::ProductDetail,
    product::{ProductPage, Stock},
    search::Search,
};
use model::{
    language::Language,
    price_summary::{PriceLevel, PriceSummary},
};
use service::{DealApi, ProductApi};

use super::{cards::*, variants::item, *};

pub const GTIN: &str = "<g:gtin>4006381333931</g:gtin>";

fn asking(text: &str) -> Search {
    let query = Search { text: Some(text.into()), ..Search::default() }.query(None);
    Search::parse_page(&query, Language::En).unwrap().0
}

/// One size of a shoe.
pub fn size(size: u32, price: &str, more: &str) -> String {
    let group = format!("<g:item_group_id>shoe</g:item_group_id><g:size>{size}</g:size>{more}");
    item(&format!("shoe?size={size}"), "Trail shoe", price, "", &group)
}

impl World {
    /// A world whose shop has been read once.
    async fn selling(items: &[String]) -> Self {
        let world = Self::new().await;
        world.source(SALE).await;
        world.read_after(Duration::ZERO, feed(items)).await;
        world
    }

    pub async fn look_up(&self, text: &str) -> ProductPage {
        self.visitors().look_up(&asking(text), None, 60).await.unwrap()
    }

    /// Each as its shop, title and price.
    async fn found(&self, text: &str) -> Vec<String> {
        let told = |it: contract::product::Product| {
            let price = it.price.map_or(it.stock.code().into(), |price| price.to_string());
            format!("{} {} {price}", it.shop.replace(".example", ""), it.title)
        };
        self.look_up(text).await.products.into_iter().map(told).collect()
    }

    async fn product(&self, text: &str) -> ProductDetail {
        let id = self.look_up(text).await.products[0].id;
        self.visitors().product(id, None).await.unwrap().unwrap()
    }

    async fn deals_for(&self, text: &str) -> Vec<String> {
        let page = self.visitors().browse(&asking(text), None).await.unwrap();
        page.deals.into_iter().map(|found| found.deal.title).collect()
    }
}

#[tokio::test]
async fn a_product_with_70_days_of_prices_and_no_deal_is_found_and_has_its_record() {
    let coffee = |price| [item("coffee", "Moka coffee 500 g", price, "", GTIN)];
    let world = World::selling(&coffee("8")).await;
    for price in ["8", "8", "7.60", "8", "8", "8", "8.40"] {
        world.read_after(10 * DAY, feed(&coffee(price))).await;
    }
    let requests = world.shop.log().len();
    for text in
        ["moka", "coffees", "4006381333931", "4 006381 333931", "http://shop.example/p/coffee"]
    {
        assert_eq!(world.found(text).await, ["shop Moka coffee 500 g 8.40"], "{text}");
        assert_eq!(world.deals_for(text).await, [""; 0]);
        assert_eq!(world.visitors().other_products(&asking(text)).await.unwrap().products.len(), 1);
    }
    let ProductDetail { product, history, reductions, deal, .. } = world.product("moka").await;
    let summary = PriceSummary::of(&history).unwrap();
    assert_eq!((summary.lowest.price.to_string(), summary.usual), ("7.60".into(), Some(8.into())));
    assert_eq!(summary.level(product.price.unwrap()), Some(PriceLevel::AboveUsual(5.into())));
    assert_eq!(product.unit_price(), "16.80".parse().ok());
    assert_eq!((history.len(), reductions, deal), (4, vec![], None));
    assert_eq!(product.path(), format!("/products/{}-moka-coffee-500-g", product.id));
    assert_eq!(world.shop.log().len(), requests, "looking up asks no shop");
}

#[tokio::test]
async fn a_page_says_when_it_is_sold_out_or_gone_and_keeps_gaps_and_reductions() {
    let rug = item("rug", "Rug", "9", "", "");
    let lamp = |price, was, more| feed(&[item("lamp", "Lamp", price, was, more), rug.clone()]);
    let world = World::selling(&[item("lamp", "Lamp", "100", "", ""), rug.clone()]).await;
    for (days, price, was) in [(10, "100", ""), (10, "100", ""), (1, "70", "100")] {
        world.read_after(days * DAY, lamp(price, was, "")).await;
    }
    let (reduced, first) = (world.product("lamp").await, world.only_deal().await);
    assert_eq!(
        (reduced.deal, reduced.evidence.map(|it| it.prior_price)),
        (Some(first.clone()), Some(100.into()))
    );
    assert_eq!(world.visitors().other_products(&asking("lamp")).await.unwrap().products, []);

    world.read_after(DAY, lamp("1", "", "<g:availability>out_of_stock</g:availability>")).await;
    assert_eq!(world.found("lamp").await, ["shop Lamp sold_out"]);
    world.read_after(DAY, feed(std::slice::from_ref(&rug))).await;
    assert_eq!(world.found("lamp").await, ["shop Lamp unknown"]);
    world.read_after(5 * DAY, lamp("95", "", "")).await;
    let ProductDetail { product, history, reductions, .. } = world.product("lamp").await;
    assert_eq!(Vec::from_iter(history.iter().map(|it| it.price)), [100, 70, 95].map(Into::into));
    assert!(history[1].until < history[2].since, "a gap");
    let [reduction] = &reductions[..] else { panic!("{reductions:?}") };
    assert_eq!(
        (reduction.deal, reduction.price, reduction.verdict.code()),
        (first.id, 70.into(), "real")
    );
    assert_eq!(
        (reduction.ended.map(|end| end.day() - reduction.began.day()), product.stock),
        (Some(1), Stock::InStock)
    );
}

#[tokio::test]
async fn a_pasted_address_finds_its_deal_whatever_came_with_it() {
    let items = [
        item("lamp", "Lamp", "5", "9", ""),
        item("x.php?id=7", "Rug", "5", "9", ""),
        item("x.php?id=8", "Mat", "5", "9", ""),
    ];
    let world = World::selling(&items).await;
    let long = format!("https://shop.example/p/lamp?fbclid={}", "x".repeat(900));
    for (text, title) in [
        ("https://www.shop.example/p/lamp/?utm_source=app&gclid=1#reviews", "Lamp"),
        ("Look what I found! Rug, €5: https://shop.example/p/lamp?ref=share&tag=21.", "Lamp"),
        ("shop.example/p/lamp", "Lamp"),
        (&long, "Lamp"),
        ("https://shop.example/p/x.php?from=app&id=8", "Mat"),
    ] {
        assert_eq!(world.deals_for(text).await, [title], "{text}");
        let page = world.look_up(text).await;
        assert_eq!(
            (page.products.len(), page.is_exact, page.unknown_address),
            (1, true, None),
            "{text}"
        );
    }
    assert_eq!(world.deals_for("https://shop.example/").await.len(), 3, "a home page is its shop");
}

#[tokio::test]
async fn a_product_that_another_site_tells_of_is_found_by_its_own_address() {
    let told = item("lamp", "Lamp", "5", "9", "").replace("shop.example", "maker.example");
    let world = World::selling(&[told]).await;
    assert_eq!(world.found("https://maker.example/p/lamp?utm_id=1").await, ["maker Lamp 5.00"]);
}

#[tokio::test]
async fn an_address_that_we_do_not_know_says_whether_we_read_its_shop_and_asks_nobody() {
    let world = World::selling(&[item("lamp", "Lamp", "5", "9", "")]).await;
    let requests = world.shop.log().len();
    for (text, shop, is_read) in [
        ("see https://www.other.example/p/lamp", "other.example", false),
        ("https://shop.example/p/sofa", "shop.example", true),
        ("https://other.example", "other.example", false),
    ] {
        let unknown = world.look_up(text).await.unknown_address.unwrap();
        assert_eq!((unknown.shop.as_str(), unknown.is_shop_read), (shop, is_read));
        assert_eq!(world.deals_for(text).await, [""; 0]);
    }
    assert_eq!(world.look_up("Dr.Martens/1460").await.unknown_address, None);
    assert_eq!(world.shop.log().len(), requests);
}

#[tokio::test]
async fn the_barcode_of_one_size_finds_that_size_at_every_shop() {
    let other_code = "<g:gtin>9780306406157</g:gtin>";
    let world = World::selling(&[size(38, "60", other_code), size(39, "80", GTIN)]).await;
    world.open_feed("abroad.example", "Chaussure 39", ("70", "90"), GTIN).await;
    world.open_feed("near.example", "Scarpa", ("75", ""), GTIN).await;
    let typed = "4 006381 333931";
    assert_eq!(
        world.found(typed).await,
        ["abroad Chaussure 39 70.00", "near Scarpa 75.00", "shop Trail shoe 80.00"]
    );
    let in_italy = Search { country: "IT".parse().ok(), ..asking(typed) };
    assert_eq!(world.visitors().browse(&in_italy, None).await.unwrap().deals.len(), 1);
    assert_eq!(world.visitors().other_products(&in_italy).await.unwrap().products.len(), 2);

    let size = world.look_up(typed).await.products.remove(2);
    assert!(size.path().ends_with(&format!("?variant={}", size.variant_id)));
    let page = world.visitors().product(size.id, Some(size.variant_id)).await.unwrap().unwrap();
    let variants = page.variants.iter().map(|it| (it.label.as_deref().unwrap(), it.price.unwrap()));
    assert_eq!(Vec::from_iter(variants), [("38", 60.into()), ("39", 80.into())]);
    let others = page.other_shops.iter().map(|it| (it.title.as_str(), it.price));
    assert_eq!(Vec::from_iter(others), [("Chaussure 39", 70.into()), ("Scarpa", 75.into())]);
    assert_eq!(world.found("http://shop.example/p/shoe?size=39").await, ["shop Trail shoe 80.00"]);
    assert_eq!(world.found("trail").await, ["shop Trail shoe 60.00"]);
}

#[tokio::test]
async fn a_blocklisted_shop_keeps_only_products_that_were_deals_and_a_takedown_leaves_none() {
    let picture = "<g:image_link>http://shop.example/i/lamp.jpg</g:image_link>";
    let items =
        |was| [item("a", "Lamp one", "5", was, picture), item("b", "Lamp two", "6", "", GTIN)];
    let world = World::selling(&items("9")).await;
    world.open_feed("dear.example", "Light", ("20", "30"), GTIN).await;
    for _ in 0..2 {
        world.read_after(7 * DAY, feed(&items(""))).await;
    }
    let ids = [world.product("one").await.product.id, world.product("two").await.product.id];
    let shown = async || {
        let (visitors, mut pages) = (world.visitors(), 0);
        for id in ids {
            pages += usize::from(visitors.product(id, None).await.unwrap().is_some());
        }
        let mapped = visitors.product_sitemap_part(0).await.unwrap();
        let mapped = mapped.iter().filter(|path| path.contains("lamp")).count();
        let by_address = world.found("http://shop.example/p/b").await.len();
        let compared = world.product("light").await.other_shops.len();
        let by_barcode = world.found("4006381333931").await.len() - 1;
        ([pages, world.found("lamp").await.len(), mapped], [by_address, by_barcode, compared])
    };
    assert_eq!(shown().await, ([2; 3], [1; 3]));
    assert!(world.product("one").await.product.image_url.is_some());
    world.list("shop.example").await;
    assert_eq!(shown().await, ([1; 3], [0; 3]));
    assert_eq!(world.product("one").await.product.image_url, None);
    take_down(&world.database, &staff(), &domain("shop.example"), world.now()).await.unwrap();
    assert_eq!(shown().await, ([0; 3], [0; 3]));
}

#[tokio::test]
async fn a_price_that_waits_for_a_moderator_is_on_no_product_s_page() {
    let sofa = |price| [item("sofa", "Sofa", price, "", "")];
    let world = World::selling(&sofa("1000")).await;
    for (days, price) in [(10, "1000"), (10, "1000"), (1, "200")] {
        world.read_after(days * DAY, feed(&sofa(price))).await;
    }
    let ProductDetail { product, history, reductions, .. } = world.product("sofa").await;
    assert_eq!((product.stock, product.price, reductions), (Stock::Unknown, None, vec![]));
    assert_eq!(Vec::from_iter(history.iter().map(|span| span.price)), [1000.into()]);
}

#[tokio::test]
async fn the_sitemap_has_a_product_from_its_fourteenth_known_day() {
    let lamp = [item("lamp", "Lamp", "5", "", "")];
    let world = World::selling(&lamp).await;
    let visitors = world.visitors();
    world.read_after(12 * DAY, feed(&lamp)).await;
    assert_eq!(visitors.product_sitemap_parts().await, Ok(vec![]));
    world.read_after(DAY, feed(&lamp)).await;
    assert_eq!(visitors.product_sitemap_parts().await, Ok(vec![0]));
    assert_eq!(visitors.product_sitemap_part(0).await, Ok(vec!["/products/1-lamp".into()]));
}

#[tokio::test]
async fn words_page_through_every_product_once_and_follow_filters_typos_and_new_titles() {
    let cup = |n: usize| item(&format!("cup{n}"), &format!("Tasse {n}"), "5", "", "");
    let mut items = Vec::from_iter((0..170).map(cup));
    items.extend([item("kettle", "Kettle", "20", "", ""), item("tea", "Nettle tea", "2", "4", "")]);
    let world = World::selling(&items).await;
    world.open_feed("abroad.example", "Tasse bleue", ("7", ""), "").await;
    for (query, count) in [
        ("q=tasses", 171),
        ("q=tasse&country=FR", 1),
        ("q=tasse&country=IT,unknown", 170),
        ("shop=abroad.example", 1),
        ("", 173),
    ] {
        let (search, mut after) = Search::parse(query, Language::En).unwrap();
        let mut ids = Vec::new();
        loop {
            let page = world.visitors().look_up(&search, after, 80).await.unwrap();
            ids.extend(page.products.iter().map(|product| product.id));
            after = page.next;
            if after.is_none() {
                break;
            }
        }
        let distinct = std::collections::BTreeSet::from_iter(&ids).len();
        assert_eq!((ids.len(), distinct), (count, count), "{query}");
    }
    assert_eq!(world.look_up("tasse bleeu").await.corrected.as_deref(), Some("tasse bleue"));
    assert_eq!(world.deals_for("kettle").await, [""; 0], "a product's word is no typo");

    items[170] = item("kettle", "Kettle Nordic", "20", "", "");
    world.read_after(DAY, feed(&items)).await;
    assert_eq!(world.found("nordic").await, ["shop Kettle Nordic 20.00"]);
}

#[tokio::test]
async fn the_versions_that_a_card_counts_are_on_its_page() {
    let hoodie = |colour: &str| item(colour, &format!("Hoodie {colour}"), "30", "50", "");
    let world = World::selling(&["black", "blue", "grey"].map(hoodie)).await;
    let front = Search::parse_page("", Language::En).unwrap().0;
    let [card] = &world.visitors().browse(&front, None).await.unwrap().deals[..] else { panic!() };
    let page = world.visitors().detail(card.deal.id, None).await.unwrap().unwrap();
    let mut titles =
        Vec::from_iter(page.versions.into_iter().chain([page.deal]).map(|it| it.title));
    titles.sort();
    assert_eq!(
        (card.variants, titles.join(", ")),
        (2, "Hoodie black, Hoodie blue, Hoodie grey".into())
    );
}
