//! Product pages.

use extract::PageKind;
use model::offer::{Availability, Field, Origin};

use crate::fixture::{address, card, linked_data, page, product};

fn recommendations() -> String {
    format!(
        "<ul>{}{}</ul>",
        card(1, "<b class=price>7 €</b>"),
        card(2, "<s>9 €</s> <b class=price>8 €</b>")
    )
}

fn stated(price: &str) -> String {
    linked_data(&format!(
        r#"{{"@type":"Product","name":"Oak desk lamp","offers":{{"price":"{price}","priceCurrency":"EUR"}}}}"#
    ))
}

#[test]
fn the_own_product_comes_before_recommendations_wherever_they_stand() {
    let own = product("<p class=price>49 €</p>");
    for body in [own.clone() + &recommendations(), recommendations() + &own] {
        let fixture = page(body);
        assert_eq!(fixture.prices(), ["49.00 EUR", "7.00 EUR", "8.00 EUR was 9.00"]);
        assert_eq!(fixture.read().kind, PageKind::Product);
        assert_eq!(fixture.first().title.as_deref(), Some("Oak desk lamp"));
        assert_eq!(address(&fixture.first().url), "https://shop.example/sale/");
    }
}

#[test]
fn the_price_is_told_from_the_amounts_around_it() {
    for inside in [
        "<p>Free delivery on orders over €30</p><p>€49</p><p>Add a 3 year warranty for €9</p>",
        "<table><tr><td>Shipping:<td>€4.90<tr><td>Price:<td>€49.00</table>",
        "<p class=klarna-price>€16.33</p><p class=price>€49</p>",
        "<p class=price-old-live>49.00€</p><p class=price-tax>Brez DDV: <i>40.16€</i></p>",
        "<button><i class=price>€39</i> small</button><p class=price>€49</p>",
    ] {
        assert_eq!(page(product(inside)).prices(), ["49.00 EUR"], "{inside}");
    }
}

#[test]
fn a_product_that_is_gone_does_not_borrow_a_price() {
    let fixture = page(product("<p>Currently unavailable.</p>") + &recommendations())
        .at("https://shop.example/p/lamp");
    assert_eq!(fixture.prices()[0], "-");
    assert_eq!(fixture.first().availability, Some(Availability::SoldOut));
}

#[test]
fn each_value_keeps_its_origin() {
    let body =
        stated("49") + "<meta property=og:image content=/lamp.jpg>" + &product("<s>70 €</s> 49 €");
    let offers = page(body).offers();
    let origins =
        [Field::Price, Field::PreviousPrice, Field::Image].map(|field| offers[0].origins[&field]);
    assert_eq!(origins, [Origin::JsonLd, Origin::Markup, Origin::OpenGraph]);
    assert_eq!(offers.len(), 1);
}

#[test]
fn data_gives_way_to_what_the_page_plainly_shows() {
    for (data, shown, expected) in [
        ("70", "<i class=price-old>70 €</i> <i class=price>49 €</i>", "49.00 EUR was 70.00"),
        ("70", "<s>70 €</s> 49 €", "49.00 EUR was 70.00"),
        ("4900", "49,00 €", "49.00 EUR"),
        ("1.299", "1.299 €", "1299.00 EUR"),
        ("49", "<p>The shade alone is sold separately in our shops for 12 €.</p>", "49.00 EUR"),
    ] {
        assert_eq!(page(stated(data) + &product(shown)).prices(), [expected], "{shown}");
    }
}

#[test]
fn the_former_price_of_another_variant_is_not_taken() {
    let inside = "<p class=price>49 €</p><div>Large <s>90 €</s> <i class=price>75 €</i></div>";
    assert_eq!(page(stated("49") + &product(inside)).prices(), ["49.00 EUR"]);
}

#[test]
fn an_article_that_mentions_money_has_no_offer() {
    let body = "<title>Our story</title><h1>Our story</h1><p>We started out in a garage with only €500 and a van.</p>";
    let reading = page(body).read();
    assert_eq!((reading.kind, reading.offers), (PageKind::Other, vec![]));
}

#[test]
fn a_price_is_found_by_its_label_and_not_in_a_model_number() {
    for (inside, expected) in [
        ("<p>RRP: €49</p>", "49.00 EUR"),
        ("<p>Fits the RS6GA88</p><p>€49</p>", "49.00 EUR"),
        ("<p>Free delivery on €30</p><p>€49</p>", "49.00 EUR"),
        ("<p><s>€70</s> <b>€49</b> <i class=price>€21</i></p>", "49.00 EUR was 70.00"),
        ("<p>Estimate €51 - €100</p><p class=price>€49</p>", "49.00 EUR"),
        ("<p>Price: 49.50</p>", "49.50"),
    ] {
        assert_eq!(page(product(inside)).prices(), [expected], "{inside}");
    }
}

#[test]
fn data_without_tax_gives_way_to_the_price_with_it() {
    let body = stated("40.16") + &product("<p class=price>49,00 €</p>");
    assert_eq!(page(body).prices(), ["49.00 EUR"]);
}

#[test]
fn suggestions_are_known_by_their_heading_alone() {
    let cards = [1, 2, 3, 4].map(|number| card(number, "<b class=price>7 €</b>")).concat();
    let suggestions = format!("<div><h2>You may also like</h2><ul>{cards}</ul></div>");
    let fixture = page(format!("<title>Oak desk lamp</title><h1>Oak desk lamp</h1>{suggestions}"));
    assert_eq!(fixture.prices()[..2], ["-", "7.00 EUR"]);
}

#[test]
fn controls_and_leftover_markup_are_no_part_of_a_name() {
    let heading = "<title>Oak desk lamp</title><h1><button>Share</button> Oak desk lamp</h1>";
    let data = stated("49").replace("Oak desk", "Oak<br>desk");
    for body in [format!("{heading}<p class=price>49 €</p>"), data] {
        assert_eq!(page(body.clone()).first().title.as_deref(), Some("Oak desk lamp"), "{body}");
    }
}
