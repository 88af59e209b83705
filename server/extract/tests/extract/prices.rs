//! Prices as the world writes them.

use crate::fixture::{Fixture, page};

fn field(markup: &str) -> Fixture {
    page(format!("<div class=p>{markup}</div>")).selecting("price=.p")
}

fn assert_prices(cases: &[(&str, &str)]) {
    for (markup, expected) in cases {
        assert_eq!(field(markup).prices(), [*expected], "{markup}");
    }
}

#[test]
fn separators_of_every_convention_are_read() {
    assert_prices(&[
        ("1.234.567,89 €", "1234567.89 EUR"),
        ("£1,234.5", "1234.50 GBP"),
        ("12\u{202f}345,60\u{a0}zł", "12345.60 PLN"),
        ("CHF 1'299.–", "1299.00 CHF"),
        ("12'95 €", "12.95 EUR"),
        ("₹1,23,456", "123456.00 INR"),
        ("$.99", "0.99 USD"),
        ("١٢٣٫٥٠ ر.س", "123.50 SAR"),
        ("１，９８０円", "1980 JPY"),
        ("0,459 €", "0.459 EUR"),
    ]);
}

#[test]
fn currencies_with_no_or_three_decimals_keep_them() {
    assert_prices(&[
        ("¥12,800", "12800 JPY"),
        ("KWD 1.250", "1.250 KWD"),
        ("KWD 1,250.500", "1250.500 KWD"),
        ("89,900 DT", "89.900 TND"),
    ]);
}

#[test]
fn cents_in_an_element_of_their_own_join_their_amount() {
    assert_prices(&[
        ("<sup>$</sup>1,299<sup>99</sup>", "1299.99 USD"),
        ("<span>$</span><span>29</span><span>95</span>", "29.95 USD"),
        ("<b>29<i>,</i></b><b>95</b> <b>€</b>", "29.95 EUR"),
        ("<b>29€</b><sup>,95</sup>", "29.95 EUR"),
        ("29€95", "29.95 EUR"),
        ("<div>€</div><div>29</div><div class=cents>95</div>", "29.95 EUR"),
        ("29 €<sup>1</sup>", "29.00 EUR"),
        ("<b>29 €</b> <i>38 reviews</i>", "29.00 EUR"),
    ]);
}

#[test]
fn other_amounts_in_the_field_are_passed_over() {
    assert_prices(&[
        ("Save €5 – now €20", "20.00 EUR"),
        ("Was $30 Now $20", "20.00 USD was 30.00"),
        ("<del>30 €</del> <ins>20 €</ins>", "20.00 EUR was 30.00"),
        ("4,98 €/kg 2,49 €", "2.49 EUR"),
        ("3 x 33,00 € oppure 99,00 €", "99.00 EUR"),
        ("Pack of 12 $7.50", "7.50 USD"),
        ("Size 42 €19.99", "19.99 EUR"),
        ("-20% 39,90", "39.90"),
    ]);
}

#[test]
fn text_without_a_price_gives_none() {
    assert_prices(&[
        ("25% off", "-"),
        ("01.02.2026", "-"),
        ("Call us", "-"),
        ("4006381333931000123", "-"),
    ]);
}

#[test]
fn a_date_a_measure_or_a_shipping_threshold_is_no_price() {
    for text in [
        "12/05/2026",
        "2026-05-12",
        "Dal 3 marzo",
        "May 12, 2026",
        "10:30",
        "2-3 days",
        "30 x 40 cm",
        "2.5 L",
        "55\"",
        "4,5/5",
        "Free delivery on orders over £35",
        "Envío gratis a partir de 30 €",
        "Livraison offerte dès 60 €",
        "+ 4,99 € di spedizione",
    ] {
        assert_eq!(field(text).prices(), ["-"], "{text}");
    }
    assert_prices(&[
        ("Until 12/05: 19,99", "19.99"),
        ("$19 shipping included", "19.00 USD"),
        ("$19, free shipping over $50", "19.00 USD"),
        ("1,99/100g", "1.99"),
    ]);
}

#[test]
fn coins_and_ranges_take_their_sign() {
    assert_prices(&[
        ("99¢", "0.99 USD"),
        ("75p", "0.75 GBP"),
        ("12:50 SEK", "12.50 SEK"),
        ("Da 12 a 30 €", "12.00 EUR"),
        ("9,90 – 14,90 €", "9.90 EUR"),
        ("Phone 15 – 899 €", "899.00 EUR"),
        ("Lot de 4 à 20 €", "20.00 EUR"),
    ]);
}

#[test]
fn an_ambiguous_sign_is_settled_by_the_page() {
    assert_eq!(field("$20").prices(), ["20.00 USD"]);
    assert_eq!(field("$20 CAD").prices(), ["20.00 CAD"]);
    assert_eq!(field("$20").at("https://shop.com.au/").prices(), ["20.00 AUD"]);
    assert_eq!(field("US $20").at("https://shop.com.au/").prices(), ["20.00 USD"]);
    assert_eq!(field("$20").in_language("es_MX").prices(), ["20.00 MXN"]);
    assert_eq!(field("$24.990").at("https://shop.cl/").prices(), ["24990 CLP"]);
    assert_eq!(field("20 kr").prices(), ["20.00"]);
    for (clue, currency) in [
        ("<html lang=da>", "DKK"),
        ("<meta property=og:price:currency content=NOK>", "NOK"),
        (r#"<script>shop.currency = {"active":"SEK"}</script>"#, "SEK"),
    ] {
        let fixture = page(format!("{clue}<p>20 kr</p>")).selecting("price=p");
        assert_eq!(fixture.prices(), [format!("20.00 {currency}")]);
    }
}

#[test]
fn the_language_of_the_source_settles_three_digits_after_a_separator() {
    assert_eq!(field("1,789 €").prices(), ["1789.00 EUR"]);
    assert_eq!(field("1,789 €").in_language("it").prices(), ["1.789 EUR"]);
    assert_eq!(field("1.789 €").in_language("it").prices(), ["1789.00 EUR"]);
    assert_eq!(field("$1,789").in_language("es").prices(), ["1789.00 USD"]);
}
