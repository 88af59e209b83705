//! One product at several shops, and finding it by what its pages say.

use backend::deals::take_down;
use contract::search::Search;
use model::language::Language;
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

impl World {
    /// A feed of one thing. The shop is Italian, unless it is called abroad.
    pub async fn open_feed(&self, shop: &str, title: &str, (price, was): (&str, &str), more: &str) {
        let item = variants::item("a", title, price, was, more).replace("shop.example", shop);
        let address = format!("{shop}/feed");
        self.shop.serve(&address, cards::feed(&[item]));
        let country = Some(if shop.starts_with("abroad") { "FR" } else { "IT" }.to_owned());
        self.approved(&SourceDraft { country, ..hourly(&address) }).await;
        self.tick().await;
    }
}

#[tokio::test]
async fn another_pack_bundle_contract_barcode_or_condition_is_not_compared() {
    let world = World::new().await;
    let code =
        |gtin| format!("<g:gtin>{gtin}</g:gtin><g:brand>Alto</g:brand><g:mpn>NC-700</g:mpn>");
    world.open_feed("dear.example", "Phone", ("400", "500"), &code(GTIN)).await;
    let plan =
        "<g:subscription_cost><g:period>month</g:period><g:period_length>24</g:period_length>
        <g:amount>30 EUR</g:amount></g:subscription_cost>";
    for (shop, title, more) in [
        ("same", "Smartphone", code(GTIN)),
        ("pack", "Phone", code(GTIN) + "<g:multipack>6</g:multipack>"),
        ("titled", "6 × Phone", code(GTIN)),
        ("bundle", "Phone", code(GTIN) + "<g:is_bundle>yes</g:is_bundle>"),
        ("plan", "Phone", code(GTIN) + plan),
        ("smaller", "Phone", code("9780306406157")),
        ("renewed", "Phone reconditionné", code(GTIN)),
    ] {
        world.open_feed(&format!("{shop}.example"), title, ("150", ""), &more).await;
    }
    assert_eq!(world.other_shops("dear").await, "same 150.00");

    for shop in ["tea.example", "rug.example"] {
        world.open_feed(shop, shop, ("5", "9"), "<g:gtin>9912345678909</g:gtin>").await;
    }
    assert_eq!(world.other_shops("tea").await, "", "a coupon's code");
}

#[tokio::test]
async fn a_shop_is_cheaper_only_in_the_same_country_seen_lately_and_with_its_delivery() {
    let world = World::new().await;
    let terms = |cost| {
        format!(
            "<g:gtin>{GTIN}</g:gtin><g:shipping><g:country>IT</g:country><g:price>{cost} EUR</g:price></g:shipping>"
        )
    };
    world.open_feed("dear.example", "Phone", ("400", "500"), &terms(2)).await;
    world.open_feed("abroad.example", "Phone", ("300", ""), &terms(2)).await;
    world.open_feed("slow.example", "Phone", ("390", ""), &terms(15)).await;
    world.open_feed("stale.example", "Phone 128", ("380", ""), &terms(5)).await;
    let told = async || {
        let card = world.browse("shop=dear.example").await.remove(0);
        let others =
            world.visitors().detail(card.deal.id, None).await.unwrap().unwrap().other_shops;
        assert_eq!(
            (others[1].title.as_str(), others[1].delivery_cost),
            ("Phone 128", Some(5.into()))
        );
        (card.cheaper_elsewhere, Vec::from_iter(others.iter().map(|other| other.saving)))
    };
    world.shop.serve("stale.example/feed", Reply::status(500));
    world.tick_after(3 * DAY).await;
    assert_eq!(told().await, (Some(380.into()), vec![None, Some(17.into()), None]));
    world.tick_after(DAY).await;
    assert_eq!(told().await, (None, vec![None; 3]));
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
