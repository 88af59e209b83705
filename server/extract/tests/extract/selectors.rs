//! A source's own selectors.

use model::{
    offer::{Field, Origin},
    selectors::{SelectorField, Selectors},
};

use crate::fixture::{address, listing, page, product};

#[test]
fn a_selector_overrides_its_field_and_leaves_the_others() {
    let fixture = page(listing(&["<b class=price>9 €</b><i>7 €</i>", "<b class=price>8 €</b>"]))
        .selecting("price=i");
    assert_eq!(fixture.prices(), ["7.00 EUR", "- EUR"]);
    let origins = fixture.first().origins;
    assert_eq!(
        [origins[&Field::Price], origins[&Field::Title]],
        [Origin::Selector, Origin::Markup]
    );
}

#[test]
fn every_field_can_be_selected() {
    let row = "<tr><td>Lamp<td><a href=/p/1>see</a><td><img data-src=/1.jpg><td>7<td>10<td>30 %";
    let selectors = [
        "item=table > tbody > tr",
        "title=td:first-child",
        "url=td:has(a)",
        "image=td:nth-child(3)",
        "price=td:nth-child(4)",
        "previous_price=td:nth-child(5)",
        "discount=td:last-child",
        "next_page=#on b",
    ];
    let fixture = selectors
        .into_iter()
        .fold(page(format!("<table>{row}</table><a id=on href=2><b>on</b></a>")), |it, css| {
            it.selecting(css)
        });
    let offer = fixture.first();
    assert_eq!(fixture.prices(), ["7.00 was 10.00"]);
    assert_eq!((offer.title.as_deref(), offer.stated_discount), (Some("Lamp"), Some(30.into())));
    assert_eq!(
        [address(&offer.url), address(&offer.image_url)],
        ["https://shop.example/p/1", "https://shop.example/1.jpg"]
    );
    assert_eq!(address(&fixture.read().next_page), "https://shop.example/sale/2");
}

#[test]
fn a_price_selector_that_takes_in_the_struck_price_gives_the_other() {
    let body = listing(&["<s><i>9 €</i></s> <i>7 €</i>"; 2]);
    assert_eq!(
        page(body).selecting("item=li").selecting("price=i").prices(),
        ["7.00 EUR was 9.00"; 2]
    );
}

#[test]
fn on_a_product_page_selectors_apply_to_its_own_product() {
    let fixture = page(product("<p class=price>49 €</p><p id=club>45 €</p><p id=club>40 €</p>"))
        .selecting("price=#club");
    assert_eq!(fixture.prices(), ["45.00 EUR"]);
    assert_eq!(fixture.first().title.as_deref(), Some("Oak desk lamp"));
}

#[test]
fn an_item_selector_that_matches_nothing_gives_nothing() {
    assert_eq!(page(listing(&["5 €", "6 €"])).selecting("item=.gone").offers(), []);
}

#[test]
fn a_bad_selector_is_refused_by_name() {
    for css in ["div[=]", "", "a:hover", &":not(".repeat(90), &"a ".repeat(300)] {
        let selectors = Selectors::from([(SelectorField::Price, css.to_owned())]);
        let message = extract::check_selectors(&selectors).unwrap_err().to_string();
        assert!(message.starts_with("the price selector"), "{message}");
    }
}
