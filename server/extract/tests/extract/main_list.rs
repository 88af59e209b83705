//! Which of a listing's blocks are its products, and where each one ends.

use extract::PageKind;

use crate::fixture::{address, card, listing, page};

fn grid(cell: impl Fn(usize) -> String) -> String {
    (1..=6).map(cell).collect()
}

fn plain_grid() -> String {
    grid(|number| card(number, &format!("<b>{number}1 €</b>")))
}

fn assert_six_offers(body: String) {
    let expected: Vec<_> = (1..=6).map(|number| format!("{number}1.00 EUR")).collect();
    assert_eq!(page(body.as_str()).prices(), expected, "{body}");
}

#[test]
fn a_products_own_categories_in_its_classes_say_nothing_about_its_place() {
    assert_six_offers(grid(|number| {
        let own = if number < 3 { "bike-accessories" } else { "bikes" };
        card(number, &format!("{number}1 €"))
            .replace("class=card", &format!("class='type-product product_cat-{own}'"))
    }));
}

#[test]
fn a_list_inside_a_wrapper_named_after_the_filters_is_the_main_one() {
    let elsewhere = format!("<ul class=more>{}{}</ul>", card(8, "8 €"), card(9, "9 €"));
    let body = format!(
        "<div class=facets-vertical><ul>{}</ul></div>{elsewhere}<p>{}</p>",
        plain_grid(),
        "Words. ".repeat(99)
    );
    assert_eq!(page(body).offers().len(), 8);
}

#[test]
fn repetitions_and_banners_beside_the_list_are_no_offers() {
    for extra in [
        "<div class=top><div class=slide><a href='/p/1?from=top'><img src=/1.jpg><h4>Best buy</h4></a>11 €</div>
        <div class=slide><a href='/p/2?from=top'><img src=/2.jpg><h4>Our pick</h4></a>21 €</div></div>",
        "<section><a href=/gift-cards><img src=/gift.jpg></a><p>Make someone happy</p><b>50 €</b></section>",
    ] {
        assert_six_offers(format!("<h1>Sale</h1><ul>{}</ul>{extra}", plain_grid()));
    }
}

#[test]
fn a_cell_with_a_link_to_used_copies_is_one_card() {
    assert_six_offers(grid(|number| {
        let used = "<div class=more><i>9 €</i><a href=/used/2>Three second-hand copies</a></div>";
        format!(
            "<li><div class=main><a href=/p/{number}><img src=/{number}.jpg><h3>Item {number}</h3></a><b class=price>{number}1 €</b></div>{}</li>",
            if number == 2 { used } else { "" }
        )
    }));
}

#[test]
fn neighbours_that_start_with_one_category_link_stay_apart() {
    assert_six_offers(grid(|number| {
        format!(
            "<li><a href=/category/bags>Travel bags</a><h3><a href=/p/{number}>Holdall {number}</a></h3><b>{number}1 €</b></li>"
        )
    }));
}

#[test]
fn a_price_that_is_the_difference_of_the_two_before_it_is_still_one() {
    assert_eq!(
        page(listing(&["50 €", "30 €", "20 €"])).prices(),
        ["50.00 EUR", "30.00 EUR", "20.00 EUR"]
    );
}

#[test]
fn a_name_that_ends_like_a_label_keeps_its_price() {
    for name in
        ["<div class=product-title>Lidded basket</div>", "<div class=x>Sun protection</div>"]
    {
        assert_six_offers(grid(|number| {
            format!(
                "<a class=t href=/p/{number}><img src=/{number}.jpg><div>{name}<div>{number}1 €</div></div></a>"
            )
        }));
    }
}

#[test]
fn the_text_that_the_address_spells_is_the_name() {
    let body = grid(|number| {
        format!(
            "<li><a href=/dear-diary-{number}/p><img src=/{number}.jpg></a><div>Dear Diary {number}</div><div class=title-formats>{number} formats available</div>5 €</li>"
        )
    });
    assert_eq!(page(body).first().title.as_deref(), Some("Dear Diary 1"));
}

#[test]
fn brand_and_model_in_two_spans_are_two_words_but_a_highlight_parts_none() {
    for (name, expected) in [
        ("<span>Lume</span><span>Desk lamp</span>", "Lume Desk lamp"),
        ("<b>Lume</b>Light", "LumeLight"),
    ] {
        let body = plain_grid().replace("Item 1", name);
        assert_eq!(page(body).first().title.as_deref(), Some(expected));
    }
}

#[test]
fn a_section_is_no_product_for_its_address_or_for_the_offers_in_its_cards() {
    let section =
        page(format!("<h1>Locks</h1><p>{}</p><ul>{}</ul>", "Words. ".repeat(99), plain_grid()));
    let offer = |number| {
        format!(
            "<p itemscope itemtype=https://schema.org/Offer><b itemprop=price>{number}1</b> €</p>"
        )
    };
    let marked =
        page(format!("<h1>Locks</h1><ul>{}</ul>", grid(|number| card(number, &offer(number)))));
    for reading in [section.at("https://shop.example/products/locks").read(), marked.read()] {
        assert_eq!((reading.kind, reading.offers.len()), (PageKind::Listing, 6));
    }
}

#[test]
fn a_picture_is_found_in_any_lazy_attribute_or_in_the_pages_data() {
    let lazy = plain_grid().replace("<img src=", "<img src=/blank.gif data-zoom-file=");
    let data = grid(|number| {
        format!(
            r#"{{"core":{{"path":"/p/{number}"}},"mainImage":{{"small":{{"url":"/i/{number}.jpg"}}}},"price":null}},"#
        )
    });
    let scripted =
        plain_grid().replace("<img src=", "<img id=") + &format!("<script>state=[{data}]</script>");
    for body in [lazy, scripted] {
        assert_eq!(address(&page(body).offers()[1].image_url), "https://shop.example/i/2.jpg");
    }
}

#[test]
fn a_section_with_one_card_lists_that_product() {
    let body = "<title>Kitchen</title><h1>Kitchen</h1><ul><li class=product><img src=/a.jpg>\
        <h2><a href=/p/kettle>Kettle</a></h2><del>€100</del> <span class=price>€70</span> \
        <a class=button href=/basket/add/0>Add to basket</a></li></ul>";
    let offer = page(body).at("https://shop.example/kitchen").first();
    assert_eq!(offer.url.unwrap().path(), "/p/kettle");
}

#[test]
fn a_card_is_read_before_its_quick_view() {
    let views = grid(|number| {
        format!(
            "<div class=product-popup><img src=/{number}.jpg><h3>Item {number}</h3><b>{number}1 €</b><a href=/p/{number}>Details</a></div>"
        )
    });
    let cards = grid(|number| card(number, &format!("<b>{number}1 €</b><s>99 €</s>")));
    let expected: Vec<_> = (1..=6).map(|number| format!("{number}1.00 EUR was 99.00")).collect();
    assert_eq!(page(format!("<h1>Sale</h1><div>{views}</div><ul>{cards}</ul>")).prices(), expected);
}

#[test]
fn an_energy_label_with_its_data_sheet_is_not_the_product() {
    let body = plain_grid().replace(
        "<li class=card>",
        "<li class=card><a href=/scheda/7.pdf><img src=/energy.png>Scheda prodotto</a>",
    );
    let offer = page(body).first();
    assert_eq!(offer.title.as_deref(), Some("Item 1"));
    assert_eq!(address(&offer.url), "https://shop.example/p/1");
}

#[test]
fn a_pictures_open_width_is_filled_in_also_where_it_is_escaped() {
    for width in ["{width}", "%7Bwidth%7D"] {
        let body = plain_grid().replace("/i/1.jpg", &format!("/i/1_{width}x.jpg"));
        assert_eq!(address(&page(body).first().image_url), "https://shop.example/i/1_600x.jpg");
    }
}
