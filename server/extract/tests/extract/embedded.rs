//! Data that a page carries for its own scripts.

use model::offer::{Field, Origin};

use crate::fixture::{address, page};

#[test]
fn a_listing_is_read_from_any_usual_place() {
    let state = r#"{"products":[{"name":"Lamp","url":"/p/1","price":{"current":{"value":15.5},"was":{"value":20},"currency":"EUR"}},{"title":"Desk","url":"/p/2","price":90,"sale_price":"80.00","currencyCode":"EUR"}]}"#;
    let quoted = state.replace('"', "\\\"");
    for body in [
        format!("<script id=__NEXT_DATA__ type=application/json>{state}</script>"),
        format!("<script>if (a) {{ b(); }} window.__STATE__ = {state};</script>"),
        format!(r#"<script>self.__next_f.push([1,"5:{quoted}\n"])</script>"#),
        format!("<div id=app data-page='{state}'></div>"),
    ] {
        let fixture = page(body.as_str());
        assert_eq!(fixture.prices(), ["15.50 EUR was 20.00", "80.00 EUR was 90.00"], "{body}");
        assert_eq!(address(&fixture.first().url), "https://shop.example/p/1");
        assert_eq!(fixture.first().origins[&Field::Price], Origin::EmbeddedJson);
    }
}

#[test]
fn the_flattened_state_of_nuxt_is_read() {
    let body = r#"<script id=__NUXT_DATA__ type=application/json>[["Reactive",1],{"name":2,"url":3,"price":4},"Lamp","/p/1",15.5]</script>"#;
    assert_eq!(page(body).prices(), ["15.50"]);
}

#[test]
fn a_product_page_takes_the_object_with_its_own_name() {
    let body = r#"<title>Oak desk lamp</title><h1>Oak desk lamp</h1><script>var a = [{name: "Gift wrap", price: 2.5},
        {title: "Oak desk lamp", handle: "lamp", variants: [{id: 1, price: 4900, compare_at_price: 7000}]}]</script>"#;
    assert_eq!(page(body).prices(), ["49.00 was 70.00"]);
}

#[test]
fn amounts_that_may_be_cents_are_not_guessed() {
    let with = |price| {
        page(format!(r#"<script>a = {{"name":"Lamp","url":"/p/1","price":{price}}}</script>"#))
            .prices()
    };
    assert_eq!(with("1999"), [""; 0]);
    assert_eq!(with(r#"{"centAmount":1999,"currencyCode":"EUR"}"#), ["19.99 EUR"]);
}
