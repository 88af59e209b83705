//! A price is held only against earlier prices of the same thing.

use super::{cards::*, *};

/// An item of a feed. `more` is added to it.
pub fn item(id: &str, title: &str, price: &str, was: &str, more: &str) -> String {
    let prices = match was {
        "" => format!("<g:price>{price} EUR</g:price>"),
        was => format!("<g:price>{was} EUR</g:price><g:sale_price>{price} EUR</g:sale_price>"),
    };
    format!(
        "<g:id>{id}</g:id><title>{title}</title><link>http://shop.example/p/{id}</link>{prices}{more}"
    )
}

/// The deals once `after` follows 20 days of `before`.
async fn deals_after(before: Reply, after: Reply) -> Vec<Deal> {
    let world = World::new().await;
    world.source(SALE).await;
    for wait in [0, 10, 10] {
        world.read_after(wait * DAY, before.clone()).await;
    }
    world.read_after(DAY, after).await;
    world.deals().await
}

#[tokio::test]
async fn another_pack_barcode_or_condition_at_the_same_address_begins_a_new_history() {
    let gtin = |code| format!("<g:gtin>{code}</g:gtin>");
    let (one, other) = (gtin("4006381333931"), gtin("9780306406157"));
    for ((title, more), (new_title, new_more), is_deal) in [
        (("Coffee 500 g", ""), ("Coffee 400 g", ""), false),
        (("Coffee 500 g", ""), ("Coffee 0,5 kg", ""), true),
        (("Coffee pods, pack of 6", ""), ("Coffee pods", ""), false),
        (("Coffee", "<g:multipack>6</g:multipack>"), ("Coffee", ""), false),
        (("Coffee", &*one), ("Coffee", &*other), false),
        (("Coffee", ""), ("Coffee", &*other), true),
        (("Coffee mill", ""), ("Coffee mill", "<g:condition>used</g:condition>"), false),
        (("Coffee mill", ""), ("Coffee mill, refurbished", ""), false),
    ] {
        let before = feed(&[item("coffee", title, "8", "", more)]);
        let deals =
            deals_after(before, feed(&[item("coffee", new_title, "6.90", "", new_more)])).await;
        assert_eq!(
            deals.len(),
            usize::from(is_deal),
            "{title} {more}, then {new_title} {new_more}"
        );
    }
}

#[tokio::test]
async fn the_low_end_of_a_range_is_shown_as_that_and_makes_no_deal_by_itself() {
    let range =
        |low, was| page(&[card("/p/rug", "Rug", &format!("{low} – €340"), was), other()], None);
    assert_eq!(deals_after(range("120", ""), range("35", "")).await, []);
    let from = |price, was| {
        Reply::html(html(&[card("/p/rug", "Rug", price, was), other()], None).replacen(
            "<span>",
            "<span>from ",
            1,
        ))
    };
    let [deal] = deals_after(from("120", ""), from("90", "120")).await.try_into().unwrap();
    assert!(deal.is_from_price);
}

#[tokio::test]
async fn a_deal_names_the_sizes_that_are_reduced_unless_all_are() {
    let sizes = |prices: [&str; 3]| {
        let size = |(size, price)| {
            let more = format!("<g:item_group_id>boot</g:item_group_id><g:size>{size}</g:size>");
            item(&format!("boot?size={size}"), "Boot", price, "", &more)
        };
        feed(&Vec::from_iter([37, 38, 39].into_iter().zip(prices).map(size)))
    };
    for (prices, named) in [
        (["100", "70", "100"], Some("38")),
        (["70", "70", "100"], Some("37, 38")),
        (["70"; 3], None),
    ] {
        let [deal] = deals_after(sizes(["100"; 3]), sizes(prices)).await.try_into().unwrap();
        assert_eq!((told(&deal).as_str(), deal.only_for.as_deref()), ("70.00 real 100.00", named));
    }
}

#[tokio::test]
async fn sizes_that_a_listing_did_not_show_take_over_its_history_only_where_it_was_theirs() {
    let card = Reply::html(listing(&[("shirt", "100", "")], None).replace("/p/", "/products/"));
    let [deal] =
        deals_after(card.clone(), shopify(&[(1, "70", "100", true), (2, "100", "", true)]))
            .await
            .try_into()
            .unwrap();
    assert_eq!(told(&deal), "70.00 real 100.00");
    assert_eq!(deals_after(card, shopify(&[(1, "30", "", true), (2, "100", "", true)])).await, []);
}

#[tokio::test]
async fn each_country_of_one_domain_has_its_own_price_and_link() {
    let world = World::new().await;
    for (country, price) in [("it", "149"), ("fr", "189")] {
        let address = format!("shop.example/{country}/feed");
        let item = item("a1", "Lamp", price, "250", "").replace("/p/", &format!("/{country}/p/"));
        world.shop.serve(&address, feed(&[item]));
        world.approved(&SourceDraft { country: Some(country.into()), ..hourly(&address) }).await;
    }
    for _ in 0..2 {
        world.tick_after(DAY).await;
        let told = world
            .deals()
            .await
            .into_iter()
            .map(|it| format!("{} {} {}", it.country.unwrap(), it.price, it.url));
        assert_eq!(
            Vec::from_iter(std::collections::BTreeSet::from_iter(told)),
            ["FR 189.00 http://shop.example/fr/p/a1", "IT 149.00 http://shop.example/it/p/a1"]
        );
    }
}

#[tokio::test]
async fn variants_without_a_name_of_their_own_are_not_known_by_their_place() {
    for sku in ["", "S"] {
        let product = |prices: &[u32]| {
            let offer = |price| serde_json::json!({"@type": "Offer", "sku": sku, "price": price, "priceCurrency": "EUR"});
            let offers = Vec::from_iter(prices.iter().map(offer));
            let data = serde_json::json!({"@type": "Product", "name": "Rug", "offers": offers});
            Reply::html(format!("<script type=application/ld+json>{data}</script><h1>Rug</h1>"))
        };
        for left in [&[80, 60][..], &[60, 80, 100], &[60]] {
            assert_eq!(deals_after(product(&[100, 80, 60]), product(left)).await, [], "{left:?}");
        }
        assert_eq!(deals_after(product(&[100]), product(&[60])).await.len(), 1);
    }
}

#[tokio::test]
async fn a_recommended_price_does_not_announce_a_deep_fall() {
    let beside = |price| {
        let card = card("/p/tv", "Television", price, "");
        let card = card.replacen("<span>", "<span class=rrp>RRP €2299</span> <span>", 1);
        page(&[card, other()], None)
    };
    let [deal] = deals_after(beside("2106"), beside("1800")).await.try_into().unwrap();
    assert!(deal.is_beside_recommended_price());
    assert_eq!(deals_after(beside("2106"), beside("288")).await, []);
}
