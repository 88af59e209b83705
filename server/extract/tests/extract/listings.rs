//! Listings without structured data or selectors.

use extract::PageKind;
use model::offer::Availability;

use crate::fixture::{address, card, listing, page};

fn assert_cards(cases: &[(&str, &str)]) {
    for (markup, expected) in cases {
        assert_eq!(page(listing(&[*markup; 3])).prices(), [*expected; 3], "{markup}");
    }
}

#[test]
fn the_former_price_is_found_however_it_is_marked() {
    let reduced = "15.00 EUR was 20.00";
    assert_cards(&[
        ("<s>20 €</s> 15 €", reduced),
        ("<s>€20</s><b>€15</b>", reduced),
        ("<s>20€</s><b>15€</b>", reduced),
        ("<b>15 €</b><i style='text-decoration: line-through'>20 €</i>", reduced),
        ("<p class=oldPrice>20 €</p><p>15 €</p>", reduced),
        ("<p class='text-sm line-through'>20 €</p><p class=font-normal>15 €</p>", reduced),
        ("<p>15,00 € anziché 20,00 €</p>", reduced),
        ("<p>UVP 20,00 €</p><p>15,00 €</p>", reduced),
        ("<i class=regular-price>20 €</i> <i>-25%</i> <i class=price>15 €</i>", reduced),
        ("<i>20 €</i> <i>15 €</i> <i>-25%</i>", reduced),
        (
            "<style>.x9{text-decoration:line-through}</style><i>15 €</i> <i class=x9>20 €</i>",
            reduced,
        ),
        ("<del>20 € – 30 €</del> <ins>15 € – 25 €</ins>", reduced),
    ]);
}

#[test]
fn other_amounts_are_neither_the_price_nor_the_former_one() {
    let plain = "15.00 EUR";
    assert_cards(&[
        ("<p>30,00 € / kg</p><p>15,00 €</p>", plain),
        ("<p>15,00 €</p><p>(1 l = 30,00 €)</p>", plain),
        ("<p>Free shipping over €50</p><p>€15</p>", plain),
        ("<p>Spedizione gratuita da 49 €</p><p>15 €</p>", plain),
        ("<p>Free shipping</p><p>€15</p>", plain),
        ("<p>You save €5</p><p>€15</p>", plain),
        ("<p>€5 off</p><p>€15</p>", plain),
        ("<p>or 3 payments of €5</p><p>€15</p>", plain),
        ("<p>15 € – 40 €</p>", plain),
        ("<p>12,50 € HT</p><p>15,00 € TTC</p>", plain),
        ("<p>15 €</p><s hidden>20 €</s>", plain),
        ("<p>15 €</p><s>10 €</s>", plain),
        ("<p>15 €</p><s>$20</s>", plain),
    ]);
}

#[test]
fn only_an_unconditional_percentage_is_a_stated_discount() {
    for (badge, expected) in [
        ("-30%", Some(30)),
        ("30% off", Some(30)),
        ("Up to 30% off", None),
        ("30% off with code X", None),
        ("30% wool", None),
    ] {
        let offer = page(listing(&[format!("<p>{badge}</p><p>14 €</p>").as_str(); 2])).first();
        assert_eq!(offer.stated_discount, expected.map(Into::into), "{badge}");
    }
}

#[test]
fn the_themes_of_common_platforms_are_read() {
    let shopify = r#"<li class="grid__item"><div class="card-wrapper"><div class="card__media">
        <img srcset="//cdn.example/N.jpg?width=165 165w,//cdn.example/N.jpg?width=360 360w" alt=""></div>
        <h3 class="card__heading"><a href="/products/N">Mug N</a></h3><div class="price price--on-sale">
        <div class="price__regular"><span class="visually-hidden">Regular price</span><span class="price-item price-item--regular">$15.00 USD</span></div>
        <div class="price__sale"><span class="visually-hidden">Regular price</span><span><s class="price-item price-item--regular">$20.00 USD</s></span>
        <span class="visually-hidden">Sale price</span><span class="price-item price-item--sale">$15.00 USD</span></div>
        <span class="price__badge price__badge--sold-out">Sold out</span></div></div></li>"#;
    let woocommerce = r#"<li class="product type-product post-N instock sale"><a href="/products/N"><span class="onsale">Sale!</span>
        <img src="//cdn.example/N.jpg?width=360"><h2 class="woocommerce-loop-product__title">Mug N</h2><span class="price">
        <del><span class="woocommerce-Price-amount amount"><bdi><span>$</span>20.00</bdi></span></del> <span class="screen-reader-text">Original price was: $20.00.</span>
        <ins><span class="woocommerce-Price-amount amount"><bdi><span>$</span>15.00</bdi></span></ins><span class="screen-reader-text">Current price is: $15.00.</span>
        </span></a><a href="?add-to-cart=N" class="button">Add to cart</a></li>"#;
    let magento = r##"<li class="item product product-item"><a href="/products/N" class="product-item-photo"><img src="/loader.gif" data-original="//cdn.example/N.jpg?width=360"></a>
        <div class="details"><strong class="product-item-name"><a href="/products/N">Mug N</a></strong><a href="/products/N#reviews">3 Reviews</a><div class="price-box">
        <span class="special-price"><span class="price-label">Special Price</span><span data-price-type="finalPrice"><span class="price">$15.00</span></span></span>
        <span class="old-price"><span class="price-label">Regular Price</span><span data-price-type="oldPrice"><span class="price">$20.00</span></span></span>
        </div><a href="#">Add to Wish List</a></div></li>"##;
    let one_link = r#"<a class="css-1x" href="/products/N"><div style="background-image:url('//cdn.example/N.jpg?width=360')"></div>
        <div><p>Mug N</p><p><span>$15.00</span><s>$20.00</s></p></div></a>"#;
    for theme in [shopify, woocommerce, magento, one_link] {
        let cards: String = ["1", "2", "3"].map(|number| theme.replace('N', number)).concat();
        let fixture = page(format!("<h1>Mugs</h1><ul>{cards}</ul>"));
        assert_eq!(fixture.prices(), ["15.00 USD was 20.00"; 3], "{theme}");
        let offer = fixture.first();
        assert_eq!(offer.title.as_deref(), Some("Mug 1"), "{theme}");
        assert_eq!(address(&offer.url), "https://shop.example/products/1");
        assert_eq!(address(&offer.image_url), "https://cdn.example/1.jpg?width=360");
        assert_ne!(offer.availability, Some(Availability::SoldOut));
    }
}

#[test]
fn what_surrounds_the_list_gives_no_offer() {
    let body = format!(
        "<header><a href=/cart><img src=/cart.png>Cart 0,00 €</a><p>Free delivery over 50 €</p></header>
        <div class=filters><label>10 € - 20 €</label><label>20 € - 50 €</label></div>{}
        <ul class=recently-viewed>{}{}</ul>",
        listing(&["<b>5 €</b>", "<b>6 €</b>"]),
        card(8, "<b>8 €</b>"),
        card(9, "<b>9 €</b>"),
    );
    assert_eq!(page(body.as_str()).prices(), ["5.00 EUR", "6.00 EUR"]);
    assert_eq!(page(body).read().kind, PageKind::Listing);
}

#[test]
fn a_last_page_with_one_card_still_gives_it() {
    let fixture = page(listing(&["<s>9 €</s> <b class=price>5 €</b>"]));
    assert_eq!(fixture.prices(), ["5.00 EUR was 9.00"]);
    assert_eq!(address(&fixture.first().url), "https://shop.example/p/0");
}

#[test]
fn a_repeated_card_is_one_offer() {
    let cards = [1, 2, 3, 1].map(|number| card(number, &format!("{number} €"))).concat();
    assert_eq!(page(format!("<ul>{cards}</ul>")).prices(), ["1.00 EUR", "2.00 EUR", "3.00 EUR"]);
}

#[test]
fn sold_out_cards_are_known() {
    let body = listing(&[
        "5 € <p>Esaurito</p>",
        "5 € <p>Almost sold out</p>",
        "5 € <p hidden>Sold out</p>",
        "5 € <p>Offer ended</p>",
    ]);
    let stock: Vec<_> = page(body).offers().iter().map(|offer| offer.availability).collect();
    assert_eq!(stock, [Some(Availability::SoldOut), None, None, Some(Availability::Ended)]);
}

#[test]
fn the_next_page_is_found_in_any_kind_of_pager() {
    for (pager, expected) in [
        ("<link rel=next href=?page=3>", "?page=3"),
        ("<a href=?page=1>Précédent</a><a href=?page=3>Suivant</a>", "?page=3"),
        ("<a href=?page=1>1</a><a href=?page=3>3</a><a href=?page=9>»</a>", "?page=3"),
        ("<a href=?page=3><i>Go to next page</i> <i>Next</i></a>", "?page=3"),
        ("<a href=?page=1>Go to page 1</a><a href=?page=3>Go to page 3</a>", "?page=3"),
        ("<ul class=pagination><li class=next><a href=more></a></ul>", "more"),
        ("<a aria-label='Next page' href=?cursor=x><svg/></a>", "?cursor=x"),
    ] {
        let reading =
            page(listing(&["5 €", "6 €"]) + pager).at("https://shop.example/s/?page=2").read();
        assert_eq!(address(&reading.next_page), format!("https://shop.example/s/{expected}"));
    }
}

#[test]
fn a_last_page_has_no_next() {
    for pager in [
        "<a href=?page=1>1</a><a href=?page=2>Next</a>",
        "<ul class=pagination><li class='next disabled'><a href=?page=3>Next</a></ul>",
        "<a href=/delivery>Next day delivery</a><a class=slider-next href=#>›</a>",
    ] {
        let reading =
            page(listing(&["5 €", "6 €"]) + pager).at("https://shop.example/s/?page=2").read();
        assert_eq!(reading.next_page, None, "{pager}");
    }
}

#[test]
fn a_link_that_counts_clicks_gives_way_to_the_address_in_it() {
    for (link, expected) in [
        ("https://click.ads.example/?to=https://shop.example/p/0", "https://shop.example/p/0"),
        ("/track/1?next=%2Fp%2F0", "https://shop.example/p/0"),
        ("https://ads.example/click/8f3a", "none"),
    ] {
        let body = listing(&["15 €"; 3]).replace("href=/p/0", &format!("href='{link}'"));
        assert_eq!(address(&page(body).first().url), expected, "{link}");
    }
}
