//! Merchant feeds and the APIs of shop platforms.

use extract::PageKind;
use model::offer::Availability;

use crate::fixture::{Fixture, address, page};

fn rss(fields: &str) -> Fixture {
    page(format!(
        "<rss xmlns:g='http://base.google.com/ns/1.0'><channel><item><title>Lamp</title>{fields}</item></channel></rss>"
    ))
}

#[test]
fn an_atom_feed_gives_its_entries_and_next_page() {
    let feed = page(
        r#"<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><link rel="next" href="?a=1&amp;page=2"/>
        <entry><g:title><![CDATA[Tea & cake]]> &#233;</g:title><link href="/p/1"/><g:image_link>/1.jpg</g:image_link>
        <g:shipping><g:price>4.90 EUR</g:price></g:shipping><g:price>1.249,00 EUR</g:price>
        <g:availability>out of stock</g:availability></entry></feed>"#,
    );
    let offer = feed.first();
    assert_eq!(feed.prices(), ["1249.00 EUR"]);
    assert_eq!(
        (offer.title.as_deref(), offer.availability),
        (Some("Tea & cake é"), Some(Availability::SoldOut))
    );
    assert_eq!(address(&offer.url), "https://shop.example/p/1");
    assert_eq!(address(&feed.read().next_page), "https://shop.example/sale/?a=1&page=2");
    assert_eq!(feed.read().kind, PageKind::Feed);
}

#[test]
fn a_sale_price_counts_only_within_its_dates() {
    for (dates, expected) in [
        ("2026-06-01T00:00+0100/2026-06-15T23:59+0100", "24.00 EUR was 30.00"),
        ("2026-05-01T00:00Z/2026-06-14T23:59Z", "30.00 EUR"),
        ("2026-06-16/2026-07-01", "30.00 EUR"),
    ] {
        let fields = format!(
            "<g:price>30 EUR</g:price><g:sale_price>24 EUR</g:sale_price><g:sale_price_effective_date>{dates}</g:sale_price_effective_date>"
        );
        assert_eq!(rss(&fields).prices(), [expected]);
    }
}

#[test]
fn careless_xml_is_still_read() {
    let feed = rss(
        "<description>A<br>B & C&nbsp;</description><link>/p?a=1&b=2</link><g:price>5 EUR</g:price>",
    );
    assert_eq!(feed.prices(), ["5.00 EUR"]);
    assert_eq!(address(&feed.first().url), "https://shop.example/p?a=1&b=2");
}

const SHOPIFY: &str = r#"{"title":"Tee","handle":"tee","images":[{"src":"https://cdn.example/t.jpg"}],"variants":[
    {"id":1,"price":"9.00","compare_at_price":"20.00","available":false},
    {"id":2,"price":"15.00","compare_at_price":"20.00","available":true}]}"#;

#[test]
fn shopify_products_give_a_variant_that_can_be_bought() {
    let feed = page(format!(r#"{{"products":[{SHOPIFY}]}}"#))
        .at("https://shop.example/it/collections/sale/products.json");
    assert_eq!(feed.prices(), ["15.00 was 20.00"]);
    assert_eq!(address(&feed.first().url), "https://shop.example/it/products/tee?variant=2");
    assert_eq!(feed.read().next_page, None);
}

#[test]
fn a_warning_before_the_json_is_skipped() {
    let feed = page(format!(r#"<br><b>Deprecated</b>: on line 3<br>{{"products":[{SHOPIFY}]}}"#));
    assert_eq!(feed.served_as("application/json").prices(), ["15.00 was 20.00"]);
}

#[test]
fn a_full_page_of_an_api_has_a_next() {
    let feed = page(format!(r#"{{"products":[{SHOPIFY}]}}"#))
        .at("https://shop.example/products.json?page=2&limit=1");
    assert_eq!(
        address(&feed.read().next_page),
        "https://shop.example/products.json?limit=1&page=3"
    );
    assert_eq!(page(r#"{"products":[]}"#).read().kind, PageKind::Feed);
}

#[test]
fn woocommerce_prices_are_in_minor_units() {
    let product = |code, unit| {
        format!(
            r#"{{"name":"Mug &#8211; blue","permalink":"https://shop.example/{code}","is_in_stock":true,
        "prices":{{"price":"1500","regular_price":"2000","currency_code":"{code}","currency_minor_unit":{unit}}}}}"#
        )
    };
    let feed = page(format!("[{},{}]", product("EUR", 2), product("JPY", 0)));
    assert_eq!(feed.prices(), ["15.00 EUR was 20.00", "1500 JPY was 2000"]);
    assert_eq!(feed.first().title.as_deref(), Some("Mug – blue"));
}

#[test]
fn a_woocommerce_former_price_is_never_another_variants() {
    let variable = |range| {
        page(format!(
            r#"[{{"id":4,"sku":"T","type":"variable","permalink":"/tee","on_sale":true,"categories":[{{"name":"Shirts"}}],
            "prices":{{"price":"2000","regular_price":"2500","price_range":{range}}}}}]"#
        ))
    };
    assert_eq!(variable(r#"{"min_amount":"2000","max_amount":"2500"}"#).prices(), ["20.00"]);
    assert_eq!(variable("null").prices(), ["20.00 was 25.00"]);
    let offer = variable("null").first();
    assert_eq!(
        [offer.group_id, offer.sku, offer.shop_category].map(Option::unwrap),
        ["4", "T", "Shirts"]
    );
}

#[test]
fn a_feed_may_be_a_table() {
    for table in [
        "id\ttitle\tlink\tprice\tsale price\n1\t\"Big lamp\t/lamp\t30.00 EUR\t24.00 EUR\n2\tRug 27\"\t/rug\t5 EUR\n",
        "aw_deep_link,product_name,description,search_price,rrp_price,currency,merchant_deep_link\r\n\
        https://network.example/1,Lamp,\"Oak,\r\n\"\"big\"\"\",24.00,30.00,EUR,https://shop.example/lamp\r\n\
        https://network.example/2,Rug,,5,0.00,EUR,https://shop.example/rug",
        "Export of 15 June\n\ntitle,link,price,old_price,currency\nLamp,/lamp,24,30,€\nRug,/rug,5,,EUR\n,,29,30,\n",
        "\u{feff}sep=;\nName;productUrl;Price;previousPrice\nLamp;/lamp;24,00 €;30,00 €\n\nDesk; oak;/desk;7;8\nRug;/rug;5 €;\n",
        "name|url_product|price|price_old|currency\nLamp|/lamp|24|30|EUR\nRug|/rug|5||EUR\n",
        "Titre;Lien;Prix;Prix barré;Devise\nLamp;/lamp;24,00;30,00;EUR\nRug;/rug;5;;EUR\n",
        "\"Product Name\"|\"Product URL\"|\"Current Price\"|\"Original Price\"|Currency\nLamp|/lamp|24|30|EUR\nRug|/rug|5|5|EUR\n",
    ] {
        let feed = page(table);
        assert_eq!(feed.prices(), ["24.00 EUR was 30.00", "5.00 EUR"], "{table}");
        assert_eq!(address(&feed.first().url), "https://shop.example/lamp");
        assert_eq!((feed.read().kind, feed.read().is_cut), (PageKind::Feed, false));
    }
}
