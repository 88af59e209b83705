//! What a document says about its shop: profile, totals, sections and the pages of its API.

use std::io::Write;

use extract::{currency_of, first_address, propose_shop, smaller_page};
use flate2::{Compression, write::GzEncoder};
use model::shop::ShopProfile;
use url::Url;

use crate::fixture::{address, linked_data, listing, page};

fn url(text: &str) -> Url {
    text.parse().expect("an address")
}

fn described(shop: ShopProfile) -> String {
    let parts = [shop.name, shop.country.map(String::from), shop.currency.map(|it| it.to_string())];
    parts.map(|it| it.unwrap_or("-".into())).join(" ")
}

#[test]
fn a_shop_is_proposed_from_its_language_and_domain() {
    for (host, language, expected) in [
        ("shop.example", Some("it-IT"), "- IT EUR"),
        ("shop.example", Some("es_MX"), "- MX MXN"),
        ("shop.ch", Some("it"), "- CH CHF"),
        ("shop.example", Some("fr"), "- FR EUR"),
        ("shop.co.uk", None, "- GB GBP"),
        ("shop.com.co", None, "- CO COP"),
        ("shop.eu", Some("en"), "- - EUR"),
        ("shop.io", Some("en"), "- - -"),
        ("127.0.0.1", None, "- - -"),
    ] {
        assert_eq!(described(propose_shop(&url(&format!("https://{host}/")), language)), expected);
    }
    assert_eq!(currency_of("KE".parse().unwrap()), "KES".parse().ok());
}

#[test]
fn a_page_states_its_shop() {
    let organization = r#"{"@graph":[{"@type":"Organization","name":"Casa Lume","address":{"addressCountry":"ES"}}]}"#;
    for (start, expected) in [
        (
            "<html lang=it-IT><meta property=og:site_name content='Lume | Luci per tutti'>",
            "Lume IT EUR",
        ),
        (&format!("<html lang=en-US>{}", linked_data(organization)), "Casa Lume ES EUR"),
        ("<html lang=en-US>", "- - EUR"),
    ] {
        let body = start.to_owned() + &listing(&["5 €", "6 €"]);
        assert_eq!(described(page(body).read().shop), expected);
    }
}

#[test]
fn the_operators_currency_fills_gaps_and_settles_signs_but_overrules_nothing() {
    let cards = page(listing(&["$5", "<b class=price>6.50</b>", "£7"]));
    assert_eq!(cards.charging("CAD").prices(), ["5.00 CAD", "6.50 CAD", "7.00 GBP"]);
    let catalogue = || page(r#"{"products":[{"handle":"a","variants":[{"price":"46.90"}]}]}"#);
    assert_eq!(catalogue().prices(), ["46.90"]);
    assert_eq!(catalogue().in_language("it-IT").prices(), ["46.90 EUR"]);
    assert_eq!(catalogue().in_language("it-IT").charging("CHF").prices(), ["46.90 CHF"]);
}

#[test]
fn a_listing_states_its_total() {
    for (line, expected) in [
        ("<p>Showing 1–2 of 3,012 results</p>", Some(3012)),
        ("<p><b>1.204</b> prodotti</p>", Some(1204)),
        ("<p>Affichage 1-2 de 48 article(s)</p>", Some(48)),
        ("<p>Resultados: 75</p>", Some(75)),
        ("<p>90 items</p><ul><li><label><input>Blue (12 products)</label></ul>", Some(90)),
        ("<p>Page 1 of 9</p><p>24 items per page</p><p>3 items in your cart</p>", None),
        (&linked_data(r#"{"@type":"ItemList","numberOfItems":61}"#), Some(61)),
    ] {
        let body = line.to_owned() + &listing(&["5 €", "6 €"]);
        assert_eq!(page(body).read().stated_total, expected, "{line}");
    }
    let api = r#"{"meta":{"total":40},"products":[{"name":"Lamp","price":"5.50"}]}"#;
    assert_eq!(page(api).read().stated_total, Some(40));
}

#[test]
fn a_sale_page_is_known_by_address_title_or_heading() {
    for (path, start, expected) in [
        ("/it/saldi/donna", "<h1>Donna</h1>", true),
        ("/lamps?on_sale=1", "<h1>Lamps</h1>", true),
        ("/c/12", "<title>Bons plans | Lume</title>", true),
        ("/c/12", "<h1>Liquidación de sofás</h1>", true),
        ("/c/12", "<title>Lamps | Great deals at Lume</title>", false),
        ("/boats-for-sale?utm_campaign=sale", "<h1>Boats for sale</h1>", false),
        ("/sale-da-pranzo", "<h1>Sale da pranzo</h1>", false),
    ] {
        let reading = page(start).at(&format!("https://shop.example{path}")).read();
        assert_eq!(reading.is_sale_page, expected, "{path} {start}");
    }
}

#[test]
fn a_home_page_suggests_its_sections_api_and_feed() {
    let home = page(
        "<link rel=alternate type=application/rss+xml href=/feeds/products.xml>
        <link rel=alternate type=application/atom+xml href=/blogs/news.atom>
        <script>Shopify.shop = 'lume'; Shopify.routes.root = \"/it/\";</script>
        <a href=/it/collections/saldi-lampade>Saldi lampade</a><a href='/it/collections/saldi?utm_source=menu#top'>Saldi</a>
        <a href=/it/collections/saldi>Vedi tutto</a><a href=https://outlet.shop.example/>Outlet</a>
        <a href=https://other.example/saldi>Saldi</a><a href=/lavora>Offerte di lavoro</a>
        <a href=/it/products/lampada>Lampada in offerta</a><a href=/it/collections/nuovi>Novità</a>",
    );
    assert_eq!(
        home.at("https://www.shop.example/it/").suggestions(),
        [
            "catalogue https://www.shop.example/it/",
            "sale https://www.shop.example/it/collections/saldi",
            "outlet https://outlet.shop.example/",
            "product_api https://www.shop.example/it/products.json",
            "feed https://www.shop.example/feeds/products.xml",
            "sale https://www.shop.example/it/collections/saldi-lampade",
            "product_api https://www.shop.example/it/collections/saldi/products.json",
        ]
    );
}

#[test]
fn woocommerce_is_asked_where_wordpress_says_that_its_api_is() {
    for (root, expected) in [
        ("/store/wp-json/", "/store/wp-json/wc/store/v1/products"),
        ("/?rest_route=/", "/?rest_route=%2Fwc%2Fstore%2Fv1%2Fproducts"),
    ] {
        let body = format!(
            "<link rel=https://api.w.org/ href='{root}'><link rel=alternate type=application/rss+xml href=/feed/><body class='home woocommerce-js'>"
        );
        assert_eq!(
            page(body).suggestions(),
            [format!("product_api https://shop.example{expected}")]
        );
    }
}

#[test]
fn an_api_is_first_asked_for_its_largest_page_and_for_no_other_products() {
    for (given, first) in [
        ("/collections/a/products.json?page=3&limit=9", "/collections/a/products.json?limit=250"),
        ("/wp-json/wc/store/v1/products", "/wp-json/wc/store/v1/products?per_page=100"),
        (
            "/wp-json/wc/store/products?on_sale=false",
            "/wp-json/wc/store/products?on_sale=false&per_page=100",
        ),
        ("/sale?page=3", "/sale?page=3"),
    ] {
        let [given, first] = [given, first].map(|it| url(&format!("https://shop.example{it}")));
        assert_eq!(first_address(&given), first);
    }
    assert_eq!(smaller_page(&url("https://shop.example/sale?limit=50")), None);
}

#[test]
fn paging_reaches_every_product_once_when_some_pages_are_too_large() {
    let mut seen = Vec::new();
    let mut next = Some(first_address(&url("https://shop.example/products.json")));
    while let Some(asked) = next {
        let number =
            |name| asked.query_pairs().find(|it| it.0 == name).map(|it| it.1.parse().unwrap());
        let (size, start): (usize, usize) =
            (number("limit").unwrap(), number("page").unwrap_or(1) - 1);
        let served = (start * size..700).take(size);
        if start * size >= 250 && size > 40 {
            next = smaller_page(&asked);
            continue;
        }
        let products =
            served.map(|id| format!(r#"{{"id":"p{id}","handle":"h{id}","variants":[]}},"#));
        let body = format!(r#"{{"products":[{}]}}"#, products.collect::<String>());
        let reading = page(body).at(asked.as_str()).read();
        seen.extend(reading.offers.into_iter().map(|offer| offer.group_id.unwrap()));
        next = reading.next_page;
    }
    assert_eq!(seen, (0..700).map(|id| format!("p{id}")).collect::<Vec<_>>());
    assert_eq!(address(&smaller_page(&url("https://shop.example/products.json?limit=1"))), "none");
}

#[test]
fn a_gz_file_is_read_up_to_the_size_limit() {
    let packed = |text: String| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    };
    let table = "title\tprice\nLamp\t5 EUR\n";
    let whole = packed(table.to_owned());
    let broken = whole[..whole.len() - 4].to_vec();
    let large = packed(format!("{table}{}\t6 EUR\n", "x".repeat(2_000_000)));
    for (body, is_cut) in [(whole, false), (broken, true), (large, true)] {
        let reading = page(body).read();
        assert_eq!((reading.offers.len(), reading.is_cut), (1, is_cut));
    }
}
