//! One product at several shops, and finding it by what its pages say.

use backend::deals::take_down;
use contract::{language::Language, search::Search};
use serde_json::{Value, json};
use service::DealApi;

use super::*;

const GTIN: &str = "4006381333931";

fn product(name: &str, price: u32, was: Option<u32>, more: &Value) -> Value {
    let mut offer = json!({"@type": "Offer", "price": price, "priceCurrency": "EUR"});
    if let Some(was) = was {
        offer["priceSpecification"] = json!({"@type": "UnitPriceSpecification", "price": was,
            "priceType": "https://schema.org/StrikethroughPrice"});
    }
    let address = format!("/p/{}", name.replace(' ', "-"));
    let mut product = json!({"@type": "Product", "name": name, "url": address});
    for (name, value) in more.as_object().unwrap() {
        let is_of_offer = ["itemCondition", "availability"].contains(&name.as_str());
        (if is_of_offer { &mut offer } else { &mut product })[name] = value.clone();
    }
    product["offers"] = offer;
    product
}

impl World {
    async fn open_shop(&self, name: &str, products: &[Value]) {
        let (address, data) = (format!("{name}.example/sale"), json!({"@graph": products}));
        let page =
            format!(r#"<title>Sale</title><script type="application/ld+json">{data}</script>"#);
        self.shop.serve(&address, Reply::html(page));
        self.read(&address).await;
    }

    async fn browse(&self, query: &str) -> Vec<contract::deal::ListedDeal> {
        let (search, _) = Search::parse_page(query, Language::En).unwrap();
        self.visitors().browse(&search, None).await.unwrap().deals
    }

    async fn other_shops(&self, shop: &str) -> String {
        let deal = self.browse(&format!("shop={shop}.example")).await[0].deal.id;
        let others = self.visitors().detail(deal, None).await.unwrap().unwrap().other_shops;
        let told =
            others.iter().map(|it| format!("{} {}", it.shop.replace(".example", ""), it.price));
        told.collect::<Vec<_>>().join(", ")
    }
}

#[tokio::test]
async fn other_shops_are_those_with_its_codes_and_condition_that_have_it_now() {
    let world = World::new().await;
    let refurbished = json!({"gtin13": GTIN, "itemCondition": "RefurbishedCondition"});
    for (shop, price, was, more) in [
        ("dear", 329, Some(419), json!({"gtin13": GTIN, "brand": "Alto", "mpn": "NC-700"})),
        ("middle", 289, Some(299), json!({"gtin13": GTIN})),
        ("cheap", 249, None, json!({"gtin13": GTIN})),
        ("coded", 299, None, json!({"brand": "ALTO", "mpn": "nc-700"})),
        ("rival", 99, None, json!({"brand": "Basso", "mpn": "NC-700"})),
        ("titled", 99, None, json!({})),
        ("empty", 99, None, json!({"gtin13": GTIN, "availability": "OutOfStock"})),
        ("used", 149, Some(304), refurbished),
    ] {
        world.open_shop(shop, &[product("Headphones", price, was, &more)]).await;
    }
    assert_eq!(world.other_shops("dear").await, "cheap 249.00, middle 289.00, coded 299.00");
    assert_eq!(world.other_shops("middle").await, "cheap 249.00, dear 329.00");
    assert_eq!(world.other_shops("used").await, "");
    let cheaper = async |query| world.browse(query).await[0].cheaper_elsewhere;
    assert_eq!(cheaper("shop=dear.example").await, Some(249.into()));
    assert_eq!(cheaper("shop=used.example").await, None);

    take_down(&world.database, &staff(), &domain("cheap.example"), world.now()).await.unwrap();
    assert_eq!(world.other_shops("middle").await, "dear 329.00");
    assert_eq!(cheaper("shop=dear.example").await, Some(289.into()));
}

#[tokio::test]
async fn a_deal_is_found_by_its_codes_its_brand_and_the_shop_s_category() {
    let world = World::new().await;
    let more =
        json!({"gtin13": GTIN, "brand": "Alto", "sku": "PX-204", "category": "Palas de pádel"});
    let products =
        [product("Vertex 04", 150, Some(250), &more), product("Lamp", 5, Some(9), &json!({}))];
    world.open_shop("shop", &products).await;
    for words in [GTIN, "04006381333931", "alto", "px-204", "pala+padel", "palas+de+padel"] {
        let titles = world.browse(&format!("q={words}")).await.into_iter().map(|it| it.deal.title);
        assert_eq!(Vec::from_iter(titles), ["Vertex 04"], "{words}");
    }
}

#[tokio::test]
async fn colours_that_a_shop_lists_one_by_one_share_a_card() {
    let world = World::new().await;
    let names = ["Felpa nera", "Felpa blu", "Felpa grigio chiaro", "Felpa con zip nera"];
    world.open_shop("shop", &names.map(|name| product(name, 30, Some(50), &json!({})))).await;
    let mut variants: Vec<_> = world.browse("").await.iter().map(|card| card.variants).collect();
    variants.sort_unstable();
    assert_eq!((variants, world.deals().await.len()), (vec![0, 2], 4));
}
