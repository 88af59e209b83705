//! What else stands in and around a card.

use crate::fixture::{address, linked_data, listing, page, product};

/// Three cards from one template, in which `#` is the card's number.
fn cards(template: &str) -> String {
    let cards = ["1", "2", "3"]
        .map(|number| format!("<li class=card>{}</li>", template.replace('#', number)));
    format!("<title>Sale</title><h1>Sale</h1><ul>{}</ul>", cards.concat())
}

fn assert_reads_three_bags(body: &str) {
    let read = page(body).offers().into_iter().map(|offer| {
        let (title, price) = (offer.title.unwrap_or_default(), offer.price.unwrap_or_default());
        format!("{title}, {price}, {}", address(&offer.url))
    });
    let expected =
        [1, 2, 3].map(|it| format!("Sleeping bag X{it}, {it}5.00, https://shop.example/p/{it}"));
    assert_eq!(read.collect::<Vec<_>>(), expected, "{body}");
}

const PICTURE: &str = "<a href=/p/#><img src=/#.jpg></a>";
const NAME: &str = "<a href=/p/#>Sleeping bag X#</a>";

#[test]
fn a_panel_that_repeats_the_price_is_part_of_its_card() {
    let inside =
        "<img src=/van.png><a href=/stores?p=#>Find a store nearby</a><b class=price>€#5</b>";
    for panel in [
        format!("<div hidden><h4>Your choice</h4>{inside}</div>"),
        format!(
            "<div class=x><h4>Home delivery</h4>{inside}</div><div class=x><h4>Click & collect</h4>{inside}</div>"
        ),
        format!("<div class=x><h4>Hemleverans</h4>{inside}</div>"),
        format!("<dialog><h4>Bag # is in your basket</h4>{inside}</dialog>"),
    ] {
        assert_reads_three_bags(&cards(&format!("<div>{PICTURE}{NAME} <b>€#5</b></div>{panel}")));
        assert_reads_three_bags(&cards(&format!("{PICTURE}{NAME} <b>€#5</b>{panel}")));
    }
}

#[test]
fn the_part_that_holds_a_cards_only_name_is_no_panel() {
    assert_reads_three_bags(&cards(&format!(
        "{PICTURE}<div class=overlay><p class=title>{NAME}</p><b class=price>€#5</b></div><b class=price>€#5</b><a>Save for later on</a>"
    )));
}

#[test]
fn products_of_one_price_in_a_slider_stay_apart() {
    let body =
        listing(&["€5", "€5", "€5"]).replacen("class=card>", "class=card aria-hidden=true>", 2);
    assert_eq!(page(body).offers().len(), 3);
}

#[test]
fn a_link_to_the_category_is_not_the_name() {
    for template in [
        format!("{PICTURE}<h4><a href=/memory-#>Laptop memory #</a></h4>{NAME} €#5"),
        format!("<img src=/#.jpg><a href=/memory>Laptop memory</a> {NAME} €#5"),
        format!("<img src=/#.jpg><a class=title href=/category/m#>Laptop memory</a> {NAME} €#5"),
    ] {
        assert_reads_three_bags(&cards(&template));
    }
}

#[test]
fn a_rating_or_a_pictures_number_is_not_part_of_the_name() {
    for rating in [
        "<span class=review-count>12</span>",
        "<i class=stars></i><span>4.5</span>",
        "<span>(12)</span>",
        "<span>0</span>",
        "(3 recensioni)",
        "★★★★☆ 12",
    ] {
        assert_reads_three_bags(&cards(&format!(
            "{PICTURE}<h3><a href=/p/#>Sleeping bag X# {rating}</a></h3> €#5"
        )));
    }
    assert_reads_three_bags(&cards(
        "<a href=/p/#><img src=/#.jpg alt='Sleeping bag X# 0'></a><a href=/p/#><b><i>Sleeping</i><i>bag X#</i></b></a> €#5",
    ));
    for (name, expected) in
        [("Phone <b>15</b>", "Phone 15"), ("Atlas <i>(2024)</i>", "Atlas (2024)")]
    {
        let offer = page(cards(&format!("{PICTURE}<h3>{name}</h3> €#5"))).first();
        assert_eq!(offer.title.as_deref(), Some(expected));
    }
}

#[test]
fn a_menu_or_banner_link_with_an_amount_is_no_offer() {
    for advertisement in [
        "<div><a href=/hot#>Hot steal: 3 for $#9, just $#3 each</a></div>",
        "<div><a href=/gifts#><img src=/g#.jpg><h3>Gifts under</h3><b class=price>$#00</b></a></div>",
        "<div><a href=/regali#><img src=/g#.jpg>Regali sotto #00 €</a></div>",
        "<div><a href=/collections/sofas#><img src=/g#.jpg>Sofas from $#99</a></div>",
        "<nav><a href=/laptops#>Gaming laptops <b>$#99</b></a></nav>",
    ] {
        let links = ["1", "2", "3"].map(|number| advertisement.replace('#', number)).concat();
        let links = format!("<section>{links}</section>");
        assert_reads_three_bags(&(links.clone() + &cards(&format!("{PICTURE}{NAME} €#5"))));
        assert_eq!(
            page(product("<p class=price>€5</p>") + &links).prices(),
            ["5.00 EUR"],
            "{links}"
        );
    }
}

#[test]
fn a_name_may_end_like_a_banner() {
    assert_eq!(
        page(cards(&format!("{PICTURE}<h3>Atlas # of Down Under</h3> €#5"))).offers().len(),
        3
    );
}

#[test]
fn a_card_gives_the_codes_and_brand_that_its_markup_names() {
    let read = |inside: &str| {
        let offer = page(cards(&format!("{PICTURE}{NAME} €#5 {inside}"))).first();
        [offer.brand, offer.sku, offer.group_id].map(Option::unwrap_or_default).join("|")
    };
    assert_eq!(
        read(
            "<p class=card__vendor><i>Vendor:</i> Lumo</p><button data-product_id=7# data-product_sku=A#></button>"
        ),
        "Lumo|A1|71"
    );
    assert_eq!(
        read(
            "<p class=text-brand>New in</p><i data-product-id=9 data-sku=R#></i><i data-sku=B#></i>"
        ),
        "||"
    );
}

#[test]
fn a_variant_that_is_not_reduced_gives_no_former_price() {
    let prices = page(listing(&[
        "<del>€25 – €50</del> <ins>€20 – €25</ins>",
        "<del>€40 – €50</del> <ins>€20 – €25</ins>",
    ]))
    .prices();
    assert_eq!(prices, ["20.00 EUR", "20.00 EUR was 40.00"]);
}

#[test]
fn a_short_name_and_a_price_make_a_card() {
    let rows = ["Kettle", "Rug", "TV"]
        .map(|name| format!("<li><a href=/p/{name}>{name}</a> <del>€60</del> €45</li>"));
    let fixture = page(format!("<ul>{}</ul>", rows.concat()));
    assert_eq!(fixture.prices(), ["45.00 EUR was 60.00"; 3]);
    assert_eq!(fixture.first().title.as_deref(), Some("Kettle"));
}

#[test]
fn two_listed_products_of_one_name_stay_two() {
    let entries = [3, 15].map(|id| format!(r#"{{"@type":"Product","name":"Lamp","url":"/item.php?id={id}","offers":{{"price":{id}}}}}"#));
    let list = format!(r#"{{"@type":"ItemList","itemListElement":[{}]}}"#, entries.join(","));
    assert_eq!(page(linked_data(&list)).prices(), ["3.00", "15.00"]);
}
