//! Packs, delivery costs, "from" prices and the names of variants.

use model::{
    offer::Offer,
    pack::{Pack, Quantity},
};

use crate::fixture::{linked_data, listing, page, product};

fn item(fields: &str) -> String {
    format!("<item><title>Water</title><g:price>9.00 EUR</g:price>{fields}</item>")
}

fn feed(items: &str) -> String {
    format!("<rss xmlns:g='http://base.google.com/ns/1.0'><channel>{items}</channel></rss>")
}

fn offered(terms: &str) -> Offer {
    let data = format!(
        r#"{{"@type":"Product","name":"Oak desk lamp","offers":{{"priceCurrency":"EUR",{terms}}}}}"#
    );
    page(linked_data(&data)).at("https://shop.it/lamp").first()
}

fn delivery(offer: &Offer) -> Option<String> {
    offer.delivery_cost.map(|cost| cost.to_string())
}

fn labels(offer: &Offer) -> Vec<&str> {
    offer.variants.iter().filter_map(|variant| variant.label.as_deref()).collect()
}

#[test]
fn a_feeds_measure_is_shared_among_the_units_of_its_multipack() {
    let fields = "<g:multipack>6</g:multipack><g:unit_pricing_measure>9 l</g:unit_pricing_measure>";
    let pack = page(feed(&item(fields))).first().pack;
    let size = Quantity::new(1500.into(), "ml");
    assert_eq!(pack, Pack { count: Some(6), size, ..Pack::default() });
}

#[test]
fn a_feed_marks_bundles_and_contracts() {
    let plan = "<g:subscription_cost><g:period>month</g:period><g:amount>35 EUR</g:amount></g:subscription_cost>";
    let items =
        [item("<g:is_bundle>yes</g:is_bundle>"), item(plan), item("<g:is_bundle>no</g:is_bundle>")];
    let offers = page(feed(&items.concat())).offers();
    let marks: Vec<_> =
        offers.iter().map(|it| (it.pack.is_bundle, it.pack.needs_contract)).collect();
    assert_eq!(marks, [(true, false), (false, true), (false, false)]);
}

#[test]
fn structured_data_gives_the_size_and_count_of_a_pack() {
    let offer = offered(
        r#""price":9,"includesObject":{"amountOfThisGood":2},"priceSpecification":{"price":9,
        "referenceQuantity":{"value":500,"unitCode":"GRM","valueReference":{"value":1,"unitCode":"KGM"}}}"#,
    );
    assert_eq!((offer.pack.count, offer.pack.size), (Some(2), Quantity::new(250.into(), "g")));
}

#[test]
fn delivery_is_the_lowest_rate_to_the_shops_country() {
    let rate = |country, price| {
        format!(
            "<g:shipping><g:country>{country}</g:country><g:price>{price} EUR</g:price></g:shipping>"
        )
    };
    let body = feed(&item(&[rate("FR", "2.00"), rate("IT", "9.90"), rate("IT", "4.90")].concat()));
    let at = |url| delivery(&page(body.clone()).at(url).first());
    assert_eq!(at("https://shop.it/feed").as_deref(), Some("4.90"));
    assert_eq!(at("https://shop.es/feed"), None);
    assert_eq!(at("https://shop.example/feed"), None);
}

#[test]
fn a_tables_delivery_column_may_have_parts_or_hold_a_time() {
    for (column, cell, cost) in [
        ("shipping(price:country)", "7 EUR:FR,4.90 EUR:IT", Some("4.90")),
        ("shipping", "IT::Standard:4,90 EUR", Some("4.90")),
        ("delivery_cost", "0", Some("0.00")),
        ("deliveryCosts_dhl", "3.5", Some("3.50")),
        ("shipping", "48h", None),
    ] {
        let table = format!("title\t{column}\tprice\nLamp\t{cell}\t80 EUR\n");
        let offer = page(table).at("https://shop.it/feed").first();
        assert_eq!(delivery(&offer).as_deref(), cost, "{column}");
        assert_eq!(offer.price, Some(80.into()), "{column}");
    }
}

#[test]
fn structured_data_gives_the_cost_of_delivery() {
    let offer = offered(
        r#""price":9,"shippingDetails":[
        {"shippingRate":{"value":12,"currency":"EUR"},"shippingDestination":{"addressCountry":"DE"}},
        {"shippingRate":{"value":0,"currency":"EUR"},"shippingDestination":[{"addressCountry":"IT"}]}]"#,
    );
    assert_eq!(delivery(&offer).as_deref(), Some("0.00"));
}

#[test]
fn the_low_end_of_a_range_is_a_from_price() {
    let cards = [
        "<span class=price>120 – 340 €</span>",
        "<span class=price>A partire da <b>56,00 €</b></span>",
        "<span class=price><b>12,00 €</b> – <b>20,00 €</b></span>",
        "<span class=price>56,00 €</span>",
    ];
    let marks: Vec<_> = page(listing(&cards)).offers().iter().map(|it| it.is_from_price).collect();
    assert_eq!(marks, [true, true, true, false]);
    assert!(page(product("<p class=price>From £20.00</p>")).first().is_from_price);
    assert!(offered(r#""@type":"AggregateOffer","lowPrice":9,"highPrice":12"#).is_from_price);
    assert!(!offered(r#""@type":"AggregateOffer","lowPrice":9,"highPrice":9"#).is_from_price);
}

#[test]
fn variants_are_named_by_their_choices() {
    let sized = |size| {
        item(&format!(
            "<g:item_group_id>A1</g:item_group_id><g:color>Blue</g:color><g:size>{size}</g:size>"
        ))
    };
    assert_eq!(labels(&page(feed(&(sized(38) + &sized(40)))).first()), ["38 / Blue", "40 / Blue"]);
    let shopify = r#"{"products":[{"handle":"cap","title":"Cap","variants":[
        {"id":1,"title":"S / Red","price":"9.00"},{"id":2,"title":"M / Red","price":"9.00"}]}]}"#;
    assert_eq!(labels(&page(shopify).first()), ["S / Red", "M / Red"]);
    let group = r#"{"@type":"ProductGroup","name":"Cap","hasVariant":[
        {"size":"S","color":"Red","offers":{"price":9}},{"size":{"name":"M"},"offers":{"price":9}}]}"#;
    assert_eq!(labels(&page(linked_data(group)).first()), ["S / Red", "M"]);
}

#[test]
fn the_variant_that_takes_the_lead_brings_its_pack() {
    let grouped = |more: &str| item(&format!("<g:item_group_id>A1</g:item_group_id>{more}"));
    let later = "<g:multipack>6</g:multipack><g:sale_price>5 EUR</g:sale_price>\
        <g:sale_price_effective_date>2026-07-01/2026-07-10</g:sale_price_effective_date>";
    let offer = page(feed(&(grouped("<g:multipack>2</g:multipack>") + &grouped(later)))).first();
    assert_eq!(offer.pack.count, Some(2));
    let july: jiff::Timestamp = "2026-07-02T00:00Z".parse().unwrap();
    assert_eq!(offer.at(july.into()).pack.count, Some(6));
}
