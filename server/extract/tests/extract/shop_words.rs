//! What shops print beside a price: recommended prices, recent lows, codes and a second currency.

use model::offer::{Offer, PreviousPriceKind};

use crate::fixture::{describe, linked_data, listing, page, product};

/// The same markup in a card and on a product page.
fn offers(markup: &str) -> [Offer; 2] {
    [
        page(listing(&[markup; 2])).first(),
        page(product(&format!("<div class=price>{markup}</div>"))).first(),
    ]
}

#[track_caller]
fn assert_reads(markup: &str, expected: &str) {
    for offer in offers(markup) {
        let is_recommended = offer.previous_price_kind == PreviousPriceKind::Recommended;
        let notes = [
            is_recommended.then(|| " recommended".to_owned()),
            offer.stated_lowest_price.map(|low| format!(" low {low}")),
            offer.is_from_price.then(|| " from".to_owned()),
        ];
        assert_eq!(
            describe(&offer) + &notes.into_iter().flatten().collect::<String>(),
            expected,
            "{markup}"
        );
    }
}

#[test]
fn a_recommended_price_is_named_as_that() {
    for label in [
        "Prezzo consigliato:",
        "PVPR",
        "PVP recomendado",
        "Prix conseillé :",
        "Prix de vente conseillé",
        "PVC",
        "RRP",
        "Recommended retail price:",
    ] {
        for amount in ["100,00 €", "<s>100,00 €</s>"] {
            let markup = format!("<p>70,00 €</p><p><span>{label}</span> {amount}</p>");
            assert_reads(&markup, "70.00 EUR was 100.00 recommended");
        }
    }
    assert_reads("<b>70 €</b> <s>100 €</s> RRP", "70.00 EUR was 100.00 recommended");
    assert_reads("<b>70 €</b> <s class=price-rrp>100 €</s>", "70.00 EUR was 100.00 recommended");
}

#[test]
fn a_recommended_price_gives_way_to_a_former_one() {
    assert_reads("<p>RRP 100 €</p><p><s>80 €</s> <b>70 €</b> -30%</p>", "70.00 EUR was 80.00");
}

#[test]
fn the_pages_word_for_a_struck_price_holds_against_its_data() {
    let data = linked_data(
        r#"{"@type":"Product","name":"Oak desk lamp","offers":{"price":70,"priceSpecification":{"price":100,"priceType":"ListPrice"}}}"#,
    );
    let offer = page(data + &product("<p class=price>70 €</p><p>RRP <s>100 €</s></p>")).first();
    assert_eq!(offer.previous_price_kind, PreviousPriceKind::Recommended);
}

#[test]
fn a_percentage_is_measured_from_the_printed_low() {
    for label in [
        "lowest price of the last 30 days:",
        "Prezzo più basso negli ultimi 30 giorni:",
        "Precio más bajo en los últimos 30 días",
        "Prix le plus bas des 30 derniers jours avant la remise :",
        "Lowest price in the 30 days before the discount",
    ] {
        for (low, percent) in [(90, Some(11.into())), (72, None)] {
            let markup =
                format!("<p><b>80 €</b> <s>120 €</s> <i>-33%</i></p><p>{label} {low} €</p>");
            assert_reads(&markup, &format!("80.00 EUR was 120.00 low {low}.00"));
            assert_eq!(offers(&markup).map(|it| it.discount_percent()), [percent; 2], "{markup}");
        }
    }
}

#[test]
fn a_printed_low_alone_is_the_former_price() {
    for label in [
        "Dernier prix le plus bas :",
        "Ultimo prezzo più basso:",
        "Último precio más bajo:",
        "Last lowest price:",
    ] {
        assert_reads(
            &format!("<p>80 €</p><p><span>{label}</span> <span>100 €</span></p>"),
            "80.00 EUR was 100.00 low 100.00",
        );
    }
    assert_reads("<p><span>Our lowest price</span> <b class=price>80 €</b></p>", "80.00 EUR");
    assert_reads("<p><span>30 day returns</span> <b>80 €</b></p>", "80.00 EUR");
}

#[test]
fn a_price_that_needs_a_code_is_not_the_price() {
    for markup in [
        "<del>€80</del> €64 with code PRESS20",
        "<del>80 €</del> <b>64 €</b> <span>con il codice <b>BF20OFF</b></span>",
        "<p>80 €</p><p>Con el cupón VERANO: <b>64 €</b></p>",
        "<p><del>80 €</del> <b>64 €</b></p><p>avec le code ETE</p>",
        "<b>80 €</b> <span>Extra 20% off with code PRESS20</span>",
    ] {
        assert_reads(markup, "80.00 EUR");
        assert_eq!(offers(markup).map(|it| it.discount_percent()), [None; 2], "{markup}");
    }
    assert_reads(
        "<p><del>80 €</del> <b>64 €</b></p><p>Con il codice X10 un ulteriore 10%</p>",
        "64.00 EUR was 80.00",
    );
}

#[test]
fn a_unit_prices_reduction_is_not_the_items() {
    assert_reads("<p>€0.54 each</p><p><del>€2.40</del> €1.80/kg</p>", "0.54 EUR");
    assert_reads("<b>€0.54 each</b> <del>€2.40</del> <span>€1.80/kg</span>", "0.54 EUR");
    assert_reads("<b>€1.80</b> <del>€2.40</del> <span>€1.20/kg</span>", "1.80 EUR was 2.40");
    assert_reads("<b>€1.80</b><p><del>€2.40</del> <span>€3.60/kg</span></p>", "1.80 EUR was 2.40");
}

#[test]
fn a_unit_may_stand_before_its_price() {
    for label in ["kg =", "€/kg", "Prezzo al kg:", "1 KILO A", "Litre :"] {
        assert_reads(&format!("<p>3,15 €</p><p class=regular>{label} 6,95 €</p>"), "3.15 EUR");
        assert_reads(&format!("<p><span>{label} 1,95 €</span></p><p>3,15 €</p>"), "3.15 EUR");
    }
}

#[test]
fn euros_are_read_where_leva_stand_beside_them() {
    for markup in [
        "<del>51,13 € / 100,00 лв.</del> <b>40,90 € / 79,99 лв.</b>",
        "<del>100,00 лв. (51,13 €)</del> <b>79,99 лв. (40,90 €)</b>",
        "<p><del>100,00 лв.</del> <b>79,99 лв.</b></p><p><del>51,13 €</del> <b>40,90 €</b></p>",
        "<del><i>100,00 лв.</i> <i>51,13 €</i></del> <i>79,99 лв.</i> <i>40,90 €</i>",
    ] {
        assert_reads(markup, "40.90 EUR was 51.13");
    }
}

#[test]
fn a_links_label_tells_two_from_prices_apart() {
    for (label, from) in [
        ("Lamp, reduced price from 56 €, original price from 80 €", "from"),
        (
            "Lampada; Prezzo originale: a partire da 80 €; Prezzo ridotto: a partire da 56 €",
            "a partire da",
        ),
        ("Lámpara, precio reducido desde 56 €, precio original desde 80 €", "desde"),
        ("Lampe, prix réduit à partir de 56 €, prix d'origine à partir de 80 €", "à partir de"),
    ] {
        for [first, second] in [[56, 80], [80, 56]] {
            let markup = format!(
                "<a href=# aria-label=\"{label}\"></a><p>{from} {first} €</p><p>{from} {second} €</p>"
            );
            let offer = page(listing(&[markup.as_str(); 2])).first();
            assert_eq!(
                (describe(&offer).as_str(), offer.is_from_price),
                ("56.00 EUR was 80.00", true),
                "{markup}"
            );
        }
    }
}
