//! The same place in each card plays the same part, also from one read of a source to the next.

use extract::ListDoubt;

use crate::fixture::{Fixture, linked_data, listing, page, product};

fn pair(price: u8, other: u8) -> String {
    format!("<i class=k1>{price} €</i> <i class=k2>{other} €</i>")
}

fn list(cards: &[String]) -> String {
    listing(&cards.iter().map(String::as_str).collect::<Vec<_>>())
}

fn unnamed_pairs() -> Fixture {
    page(list(&[pair(28, 40), pair(10, 15), pair(7, 9)]))
}

const DEALS: [&str; 3] = ["28.00 EUR was 40.00", "10.00 EUR was 15.00", "7.00 EUR was 9.00"];

#[test]
fn an_amount_that_nothing_names_is_a_doubt_and_no_former_price() {
    let reading = unnamed_pairs().read();
    assert!(reading.offers.iter().all(|it| it.previous_price.is_none()));
    let product = reading.offers[0].url.clone();
    assert_eq!(reading.doubts.len(), 3);
    assert_eq!(reading.doubts[0], ListDoubt::UnnamedAmount { product, amount: 40.into() });
}

#[test]
fn an_amount_that_is_higher_in_some_cards_and_lower_in_others_is_neither_price() {
    let cards = [pair(3, 7), pair(8, 4), pair(9, 5), "<i class=k1>6 €</i>".to_owned()];
    assert_eq!(page(list(&cards)).prices(), ["3.00 EUR", "8.00 EUR", "9.00 EUR", "6.00 EUR"]);
}

#[test]
fn the_price_of_a_kilo_is_known_by_the_size_in_the_name() {
    let body = list(&[pair(3, 12), pair(4, 9), "<i class=k1>6 €</i>".to_owned()]);
    let reading = page(body.replace("Item 0", "Coffee 250 g")).read();
    assert!(reading.offers.iter().all(|it| it.previous_price.is_none()));
    assert_eq!(reading.doubts, []);
}

#[test]
fn data_about_one_card_settles_the_place_for_all() {
    let stated = linked_data(
        r#"{"@type":"ItemList","itemListElement":[{"@type":"Product","name":"Item 0","url":"/p/0",
        "offers":{"price":28,"priceSpecification":{"price":40,"priceType":"StrikethroughPrice"}}}]}"#,
    );
    let scripted =
        r#"<script>list = [{"name":"Item 0","url":"/p/0","price":28.0,"oldPrice":40.0}]</script>"#;
    for data in [stated.as_str(), scripted] {
        let fixture = page(list(&[pair(28, 40), pair(10, 15), pair(7, 9)]) + data);
        assert_eq!(fixture.prices(), DEALS, "{data}");
        assert_eq!(fixture.read().doubts, []);
    }
}

#[test]
fn data_says_which_of_two_places_holds_the_price() {
    let card =
        |other, price| format!("<p class=price>{other} €</p><p>Yours</p><p class=k1>{price} €</p>");
    let entry = |n, price| {
        format!(
            r#"{{"@type":"Product","name":"Item {n}","url":"/p/{n}","offers":{{"price":{price}}}}}"#
        )
    };
    let data =
        format!(r#"{{"@type":"ItemList","itemListElement":[{},{}]}}"#, entry(0, 28), entry(1, 10));
    let body = list(&[card(40, 28), card(15, 10), card(9, 7)]) + &linked_data(&data);
    assert_eq!(page(body).prices(), ["28.00 EUR", "10.00 EUR", "7.00 EUR"]);
}

#[test]
fn what_one_page_proved_holds_on_the_next() {
    let first = page(list(&[pair(20, 40) + "<b>-50%</b>", pair(5, 6)])).read();
    let stored = serde_json::to_string(&first.layout).unwrap();
    assert_eq!(serde_json::from_str::<extract::Layout>(&stored).unwrap(), first.layout);
    assert_eq!(unnamed_pairs().after(&first).prices(), DEALS);
}

#[test]
fn a_products_own_page_settles_a_doubt_about_its_list() {
    let listed = unnamed_pairs().read();
    let own = |markup| page(product(markup)).at("https://shop.example/p/1").after(&listed).read();
    assert_eq!(
        unnamed_pairs().after(&own("<p class=price><del>15 €</del> 10 €</p>")).prices(),
        DEALS
    );
    assert_eq!(unnamed_pairs().after(&own("<p class=price>10 €</p>")).read().doubts.len(), 3);
}

#[test]
fn a_layout_that_stops_fitting_is_noticed_once() {
    let first = page(list(&[pair(20, 40) + "<b>-50%</b>", pair(5, 6)])).read();
    let redesigned = || page(listing(&["<b class=cost>5 €</b>"; 3]));
    let second = redesigned().after(&first).read();
    assert_eq!(second.doubts, [ListDoubt::LayoutChanged]);
    assert_eq!(redesigned().after(&second).read().doubts, []);
}

#[test]
fn a_place_that_is_always_another_without_tax_is_not_the_price() {
    let card = |net, gross| format!("<p class=price>{net} €</p><p class=price>{gross} €</p>");
    let body = list(&[card("100", "122"), card("40,98", "50"), card("8,20", "10")]);
    assert_eq!(page(body).prices(), ["122.00 EUR", "50.00 EUR", "10.00 EUR"]);
}
