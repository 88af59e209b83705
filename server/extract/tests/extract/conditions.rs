//! The price is what anybody pays for one item.

use crate::fixture::{linked_data, listing, page, product};

#[test]
fn a_quantity_above_two_prices_is_the_lower_ones_condition() {
    let markup = "<p>A partire da 6 pezzi</p><p><b>17,35 €</b> -3%</p><p>oppure <b>17,85 €</b></p>";
    assert_eq!(page(listing(&[markup; 2])).prices(), ["17.85 EUR"; 2]);
}

#[test]
fn a_price_for_members_or_for_bulk_is_not_the_price() {
    for shown in [
        "<p>€20</p><p class=price>Member price: €15</p>",
        "<span>€20</span> <span>Clubcard Price</span> <span>€15</span>",
        "<b>€15</b> <span>Clubcard Price</span> <b>€20</b>",
        "<p class=price>€15 with card</p><p>€20</p>",
        "<p><s>€20</s> <b>€15</b> for members</p><p>-25%</p>",
        "<p>Members €15</p><p>Non-members €20</p>",
        "<p><span>€20</span> <span class=price--member>€15</span></p>",
        "<div><p>Acme Family price</p><p>Oak</p><p class=price>€15</p><p>25% off</p><p>Regular price €20</p></div>",
        "<p>Prezzo soci 15 €</p><p>20 €</p>",
        "<p>20 €</p><p class=price>15 € avec la carte</p>",
        "<p>Precio socios: 15 €</p><p>Precio no socios: 20 €</p>",
        "<p>20 €</p><p class=price>ab 3 Stück 18 €</p><p class=price>ab 10 Stück 15 €</p>",
        "<p class=price>€15 each when you buy 3</p><p>€20</p>",
        "<p class=price>2 for €30</p><p>€20</p>",
    ] {
        for body in
            [listing(&[shown, "€7"]), product(&format!("<div class=price-box>{shown}</div>"))]
        {
            let fixture = page(body.as_str());
            assert_eq!(fixture.prices()[0], "20.00 EUR", "{body}");
            assert_eq!(fixture.first().discount_percent(), None, "{body}");
        }
    }
}

#[test]
fn a_reduction_for_anybody_stands_beside_words_about_members() {
    for shown in [
        "<s>€30</s> <b>€20</b><p>Member price €15</p>",
        "<s>€30</s> <b>€20</b><p>Sign in for the member price</p>",
        "<s>€30</s> <b>€20</b><p>Free delivery for members</p>",
        "<s>€30</s> <b class=non-member-price>€20</b>",
    ] {
        assert_eq!(
            page(listing(&[shown, "€7"])).prices(),
            ["20.00 EUR was 30.00", "7.00 EUR"],
            "{shown}"
        );
    }
}

#[test]
fn data_gives_the_price_without_conditions() {
    for offers in [
        r#"[{"price":15,"validForMemberTier":{"name":"Gold"}},{"price":20}]"#,
        r#"[{"price":15,"eligibleQuantity":{"minValue":10}},{"price":20,"eligibleQuantity":{"minValue":"1.0"}}]"#,
        r#"[{"price":15,"eligibleCustomerType":"http://purl.org/goodrelations/v1#Business"},{"price":20}]"#,
        r#"{"price":15,"priceSpecification":[{"price":15,"validForMemberTier":"Gold"},{"price":20}]}"#,
        r#"{"priceSpecification":[{"price":16,"valueAddedTaxIncluded":false},{"price":20,"valueAddedTaxIncluded":true}]}"#,
        r#"{"priceSpecification":[{"price":15,"validThrough":"2026-01-01"},{"price":20}]}"#,
        r#"{"lowPrice":20,"highPrice":25,"priceSpecification":{"price":25,"priceType":"ListPrice"}}"#,
    ] {
        let json = format!(r#"{{"@type":"Product","name":"Lamp","offers":{offers}}}"#);
        assert_eq!(page(linked_data(&json)).prices(), ["20.00"], "{offers}");
    }
}

#[test]
fn a_page_overrules_data_that_gives_its_members_price() {
    let data = linked_data(r#"{"@type":"Product","name":"Oak desk lamp","offers":{"price":15}}"#);
    let body = data + &product("<p class=price>Member price €15</p><p class=price>€20</p>");
    assert_eq!(page(body).prices(), ["20.00 EUR"]);
}

#[test]
fn a_lower_amount_that_has_to_be_earned_is_not_the_price() {
    for lower in [
        "Llevando 2, la unidad sale a 21 €",
        "Les 2 pour 25 €",
        "21 € cagnotte déduite",
        "21 € après remboursement",
        "da 7 € in 4 rate",
        "1 UNIDAD A 7 €",
    ] {
        let markup = format!("<p class=promo-price>{lower}</p><p class=price>28 €</p>");
        assert_eq!(page(listing(&[markup.as_str(); 2])).prices(), ["28.00 EUR"; 2], "{lower}");
    }
}
