//! The APIs of Shopify and WooCommerce, as listings and as the cheapest way through a catalogue.

use model::crawl::{CatalogueMethod, Doubt};
use serde_json::{Value, json};

use super::{cards::*, html_shop::*, *};

const STORE: &str = "shop.example/wp-json/wc/store/v1/products";
const SHOPIFY_HOME: &str = r#"<html lang="it-IT"><script>Shopify.shop = "lume";</script><a href="/kitchen">Cucina</a></html>"#;

fn answer(list: Value) -> Reply {
    Reply::text(list.to_string()).header("content-type", "application/json")
}

/// Prices are in euros.
fn woo(id: u32, price: u32, regular: u32) -> Value {
    json!({"id": id, "name": format!("Shirt {id}"), "permalink": format!("http://shop.example/product/shirt-{id}"),
        "on_sale": price < regular, "is_in_stock": true, "prices": {"currency_code": "EUR", "price_range": null,
        "price": (price * 100).to_string(), "regular_price": (regular * 100).to_string()}})
}

#[tokio::test]
async fn woocommerce_is_asked_for_all_its_products_so_that_a_reduction_is_real() {
    let world = World::new().await;
    world.source(STORE).await;
    for (days, price) in [(0, 50), (10, 50), (10, 50), (10, 50), (1, 30)] {
        world.shop.serve(&format!("{STORE}?per_page=100"), answer(json!([woo(1, price, 50)])));
        world.tick_after(days * DAY).await;
    }
    assert_eq!(told(&world.only_deal().await), "30.00 real 50.00");
}

#[tokio::test]
async fn woocommerce_s_sizes_are_read_where_a_product_has_a_range() {
    // Each size is its price and its regular price. The deal is that of the cheapest reduced one.
    for (sizes, deal) in
        [([(28, 40), (42, 60)], "28.00 40.00"), ([(40, 40), (45, 60)], "45.00 60.00")]
    {
        let world = World::new().await;
        let mut shirt = woo(1, sizes[0].0, sizes[0].1);
        shirt["on_sale"] = true.into();
        shirt["prices"]["price_range"] = json!({"min_amount": format!("{}00", sizes[0].0), "max_amount": format!("{}00", sizes[1].0)});
        let variations = [0, 1].map(|size| {
            let mut variation = woo(1, sizes[size].0, sizes[size].1);
            (variation["id"], variation["parent"]) = ((size + 2).into(), 1.into());
            variation["permalink"] =
                format!("http://shop.example/product/shirt-1?attribute_size={size}").into();
            variation
        });
        world.shop.serve(&format!("{STORE}?per_page=100"), answer(json!([shirt])));
        world
            .shop
            .serve(&format!("{STORE}?per_page=100&type=variation"), answer(json!(variations)));
        world.source(STORE).await;
        for _ in 0..2 {
            world.tick_after(DAY).await;
            let found = world.only_deal().await;
            assert_eq!(format!("{} {}", found.price, found.previous_price.unwrap()), deal);
        }
    }
}

#[tokio::test]
async fn shopify_s_refusal_of_a_later_page_is_the_end_of_a_whole_pass() {
    let world = World::new().await;
    let product = |id| json!({"id": id, "title": format!("Shirt {id}"), "handle": format!("shirt-{id}"), "variants": [{"price": "9"}]});
    let full = answer(json!({"products": Vec::from_iter((0..250).map(product))}));
    world.shop.serve("shop.example/products.json?limit=250", full);
    world.shop.serve("shop.example/products.json?limit=250&page=2", Reply::status(400));
    let draft =
        SourceDraft { currency: Some("EUR".into()), ..hourly("shop.example/products.json") };
    let source = world.approved(&draft).await;
    world.tick().await;
    let read = world.last_read(source).await;
    assert_eq!(
        (read.outcome, read.offers, read.doubts),
        (Some(ReadOutcome::Complete), 250, vec![Doubt::ApiLimit])
    );
}

#[tokio::test]
async fn shopify_s_prices_are_in_the_currency_of_its_cookie_or_market() {
    for (folder, cookie, currency) in
        [("", "cart_currency=USD; path=/", "USD"), ("/en-gb", "a=b", "GBP"), ("/en", "a=b", "EUR")]
    {
        let world = World::new().await;
        let shirt = shopify(&[(1, "45", "90", true)]).header("set-cookie", cookie);
        world.shop.serve(&format!("shop.example{folder}/products.json?limit=250"), shirt);
        let draft = hourly(&format!("shop.example{folder}/products.json"));
        world.approved(&SourceDraft { country: Some("IT".into()), ..draft }).await;
        world.tick().await;
        assert_eq!(world.only_deal().await.currency, currency.parse().ok());
        assert!(world.shop.log().iter().all(|arrival| arrival.header("cookie").is_none()));
    }
}

#[tokio::test]
async fn a_catalogue_takes_the_platform_s_api_and_its_menus_if_that_is_closed() {
    for (api, method, asked, products) in [
        (shopify(&[(1, "45", "", true)]), CatalogueMethod::Api, 1, 1),
        (Reply::status(403), CatalogueMethod::Categories, 4, 40),
    ] {
        let world = World::new().await;
        HtmlShop::of(40).serve(&world, "shop.example");
        world.shop.serve(HOME, Reply::html(SHOPIFY_HOME));
        world.shop.serve("shop.example/products.json?limit=250", api);
        let source = world.approved(&catalogue(HOME)).await;
        assert_eq!(world.next_day().await[..2], ["/", "/products.json?limit=250"]);
        assert_eq!(world.next_day().await.len(), asked);
        let read = world.last_read(source).await;
        assert_eq!((read.outcome, read.offers), (Some(ReadOutcome::Complete), products));
        assert_eq!(sources::get(&world.database, source).await.unwrap().method, Some(method));
    }
}

#[tokio::test]
async fn woocommerce_s_deals_end_at_its_second_empty_answer() {
    let world = World::new().await;
    world.source(&format!("{STORE}?on_sale=true")).await;
    for (list, deals) in [(json!([woo(1, 30, 50)]), 1), (json!([]), 1), (json!([]), 0)] {
        world.shop.serve(&format!("{STORE}?on_sale=true&per_page=100"), answer(list));
        world.tick_after(DAY).await;
        assert_eq!(world.deals().await.len(), deals);
    }
}
