//! JSON-LD, microdata, RDFa and Open Graph.

use extract::PageKind;
use model::offer::{Availability, Field, Origin};

use crate::fixture::{Fixture, address, linked_data, listing, page};

fn offering(offers: &str) -> Fixture {
    page(linked_data(&format!(r#"{{"@type":"Product","name":"Lamp","offers":{offers}}}"#)))
}

#[test]
fn a_graph_is_followed_through_its_references() {
    let offer = page(linked_data(
        r##"{"@graph":[{"@type":"WebPage","name":"Shop"},
        {"@type":["Thing","schema:Product"],"name":"Salt &amp;amp; pepper","image":{"@id":"#i"},"offers":{"@id":"#o"}},
        {"@id":"#i","@type":"ImageObject","url":"/a.jpg"},
        {"@id":"#o","@type":"Offer","price":0.1,"priceCurrency":"eur"}]}"##,
    ));
    assert_eq!(offer.prices(), ["0.10 EUR"]);
    assert_eq!(offer.first().title.as_deref(), Some("Salt & pepper"));
    assert_eq!(address(&offer.first().image_url), "https://shop.example/a.jpg");
}

#[test]
fn price_specifications_are_told_apart() {
    for (specification, expected) in [
        (r#"{"price":80,"priceType":"https://schema.org/StrikethroughPrice"}"#, "50.00 was 80.00"),
        (r#"{"price":40,"priceType":"SalePrice"}"#, "40.00 was 50.00"),
        (r#"{"price":30,"priceType":"ListPrice"}"#, "50.00"),
        (
            r#"{"price":99,"priceType":"ListPrice","referenceQuantity":{"value":1,"unitCode":"KGM"}}"#,
            "50.00",
        ),
        (r#"{"price":40,"priceType":"SalePrice","validForMemberTier":{"name":"gold"}}"#, "50.00"),
    ] {
        assert_eq!(
            offering(&format!(r#"{{"price":50,"priceSpecification":{specification}}}"#)).prices(),
            [expected]
        );
    }
}

#[test]
fn a_group_is_one_offer_at_its_addressed_or_cheapest_available_variant() {
    let variant = |size, price, stock| {
        format!(
            r#"{{"@type":"Product","offers":{{"url":"/tee?size={size}","price":{price},"availability":"{stock}"}}}}"#
        )
    };
    let variants =
        [variant("s", 10, "OutOfStock"), variant("l", 14, "InStock"), variant("m", 12, "InStock")]
            .join(",");
    let body = linked_data(&format!(
        r#"{{"@type":"ProductGroup","name":"Tee","hasVariant":[{variants}]}}"#
    ));
    assert_eq!(page(body.as_str()).prices(), ["12.00"]);
    assert_eq!(address(&page(body.as_str()).first().url), "https://shop.example/tee?size=m");
    assert_eq!(page(body).at("https://shop.example/tee?size=l").prices(), ["14.00"]);
}

#[test]
fn broken_json_is_still_read() {
    for json in [
        r#"{"@type":"Product","name":"27" screen","offers":{"price":"12.50",},}"#,
        r#"{'@type':'Product', name: '27" screen', offers: {price: 12.5}}"#,
        "{\"@type\":\"Product\" // kind\n \"name\":\"27\\\" screen\"\n\"offers\":{\"sku\":,\"price\":12,50}}",
        r#"{"@type":"Brand"}{"@type":"Product","name":"27\u0022 \screen","offers":[[{"price":"€12,50"}]]}"#,
        "{&quot;@type&quot;:&quot;Product&quot;,&quot;name&quot;:&quot;27\\&quot; screen&quot;,&quot;offers&quot;:{&quot;price&quot;:12.5}}",
        r#"{"@type":"Product","name":"27\" screen","offers":{"price":12.499999999999998}"#,
    ] {
        let offer = page(linked_data(json)).first();
        assert_eq!(
            (offer.title.as_deref(), offer.price),
            (Some("27\" screen"), "12.5".parse().ok()),
            "{json}"
        );
    }
}

#[test]
fn zero_and_negative_prices_are_no_price() {
    assert_eq!(offering(r#"{"price":"0.00"}"#).prices(), ["-"]);
    assert_eq!(offering(r#"{"price":-1}"#).prices(), ["-"]);
}

#[test]
fn sold_out_and_ended_offers_are_known() {
    for (terms, expected) in [
        (r#""availability":"http://schema.org/OutOfStock""#, Some(Availability::SoldOut)),
        (r#""availability":"InStock","priceValidUntil":"2026-06-14""#, Some(Availability::Ended)),
        (
            r#""availability":"InStock","priceValidUntil":"2026-06-15T00:00:00Z""#,
            Some(Availability::InStock),
        ),
        (r#""priceValidUntil":"1970-01-01""#, None),
    ] {
        assert_eq!(
            offering(&format!(r#"{{"price":5,{terms}}}"#)).first().availability,
            expected,
            "{terms}"
        );
    }
}

#[test]
fn an_item_list_is_joined_with_the_cards() {
    let entry = |number, price| {
        format!(
            r#"{{"@type":"ListItem","item":{{"@type":"Product","name":"Item {number}","url":"/p/{number}?utm_source=x","offers":{{"price":{price},"priceCurrency":"CAD"}}}}}}"#
        )
    };
    let list = format!(
        r#"{{"@type":"ItemList","itemListElement":[{},{},{}]}}"#,
        entry(1, 6),
        entry(0, 5),
        entry(7, 9)
    );
    let fixture = page(linked_data(&list) + &listing(&["<s>$8</s> $5", "$6"]));
    assert_eq!(fixture.prices(), ["5.00 CAD was 8.00", "6.00 CAD", "9.00 CAD"]);
    assert_eq!(fixture.read().kind, PageKind::Listing);
}

#[test]
fn listed_products_without_a_price_keep_their_address() {
    let list = r#"{"@type":"ItemList","itemListElement":[
        {"@type":"ListItem","url":"/p/1","item":{"@type":"Product","name":"Lamp"}}]}"#;
    let fixture = page(linked_data(list));
    assert_eq!(fixture.prices(), ["-"]);
    assert_eq!(address(&fixture.first().url), "https://shop.example/p/1");
}

#[test]
fn products_side_by_side_are_a_listing() {
    let item = |name, price| {
        format!("<div itemscope itemtype=//schema.org/Product><a itemprop=url href=/{name}><b itemprop=name>{name}</b></a>
        <p itemprop=offers itemscope itemtype=//schema.org/Offer><i itemprop=price>{price}</i></p></div>")
    };
    let fixture = page(item("Lamp", "1.249 €") + &item("Desk", "80,50 €"));
    assert_eq!(fixture.prices(), ["1249.00 EUR", "80.50 EUR"]);
    assert_eq!(fixture.read().kind, PageKind::Listing);
}

#[test]
fn a_category_that_poses_as_a_product_is_a_listing() {
    let pose = linked_data(
        r#"{"@type":"Product","name":"Sale","offers":{"@type":"AggregateOffer","lowPrice":2}}"#,
    );
    assert_eq!(
        page(pose + &listing(&["5 €", "6 €", "7 €"])).prices(),
        ["5.00 EUR", "6.00 EUR", "7.00 EUR"]
    );
}

#[test]
fn a_repeated_microdata_property_keeps_every_value() {
    let offer = |price, stock| {
        format!(
            "<p itemprop=offers itemscope><meta itemprop=price content={price}><link itemprop=availability href=//schema.org/{stock}></p>"
        )
    };
    let offers = [offer(5, "SoldOut"), offer(7, "InStock"), offer(6, "InStock")].concat();
    assert_eq!(
        page(format!("<div itemscope itemtype=//schema.org/Product>{offers}</div>")).prices(),
        ["6.00"]
    );
}

#[test]
fn rdfa_is_read() {
    let offer = page(
        r#"<div vocab="https://schema.org/" typeof="Product"><b property="schema:name">Lamp</b><div rel="schema:offers">
        <p typeof="Offer"><meta property="priceCurrency" content="GBP"><meta property="price" content="19.5">
        <link property="availability" href="https://schema.org/SoldOut"></p></div></div>"#,
    );
    assert_eq!(offer.prices(), ["19.50 GBP"]);
    assert_eq!(offer.first().origins[&Field::Price], Origin::Rdfa);
    assert_eq!(offer.first().availability, Some(Availability::SoldOut));
}

#[test]
fn open_graph_product_tags_are_read() {
    let offer = page(
        "<meta property=og:title content=Lamp><meta property=product:price:amount content=30>
        <meta property=product:sale_price:amount content=24,90><meta property=product:price:currency content=EUR>",
    );
    assert_eq!(offer.prices(), ["24.90 EUR was 30.00"]);
    assert_eq!(offer.first().title.as_deref(), Some("Lamp"));
}

#[test]
fn a_quantity_makes_a_unit_price_unless_it_is_the_size_of_the_pack() {
    for (quantity, expected) in [
        (r#"{"value":750,"unitCode":"MLT","valueReference":{"value":1,"unitCode":"LTR"}}"#, "9.00"),
        (r#"{"value":1,"unitCode":"LTR"}"#, "-"),
    ] {
        let product = format!(
            r#"{{"@type":"Product","name":"Oil","offers":{{"priceSpecification":{{"price":9,"referenceQuantity":{quantity}}}}}}}"#
        );
        assert_eq!(page(linked_data(&product)).prices(), [expected]);
    }
}
