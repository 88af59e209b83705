//! The columns and values of each network's feeds, and the prices in structured data that are not for sale.

use model::offer::{Availability, Condition, Offer, PreviousPriceKind};

use crate::fixture::{address, describe, linked_data, page, product};

fn row(header: &str, cells: &str) -> Offer {
    page(format!("{header}\n{cells}\n")).charging("EUR").first()
}

fn offered(offers: &str) -> String {
    linked_data(&format!(r#"{{"@type":"Product","name":"Oak desk lamp","offers":{offers}}}"#))
}

#[test]
fn the_price_inside_another_attribute_is_not_the_price() {
    let header = "title\tloyalty_program(program_label:tier_label:price)\tprice";
    assert_eq!(describe(&row(header, "Lamp\tclub:gold:60 EUR\t80 EUR")), "80.00 EUR");
}

#[test]
fn a_feeds_recommended_price_gives_way_to_its_former_one() {
    let header = "title;price;sale_price;rrp";
    let (reduced, plain) = (row(header, "Lamp;80;70;120"), row(header, "Lamp;80;;120"));
    assert_eq!(describe(&reduced), "70.00 EUR was 80.00");
    assert_eq!(reduced.previous_price_kind, PreviousPriceKind::Former);
    assert_eq!(describe(&plain), "80.00 EUR was 120.00");
    assert_eq!(plain.previous_price_kind, PreviousPriceKind::Recommended);
}

#[test]
fn stock_is_read_from_words_flags_and_counts() {
    for (columns, cells) in [
        ("availability", "non disponibile"),
        ("availability", "Agotado"),
        ("availability", "non disponible"),
        ("availability", "Not in stock"),
        ("in_stock;is_for_sale", "1;0"),
        ("stock", "0"),
    ] {
        let offer = row(&format!("title;price;{columns}"), &format!("Lamp;80;{cells}"));
        assert_eq!(offer.availability, Some(Availability::SoldOut), "{cells}");
    }
    assert_eq!(row("title;price;stock", "Lamp;80;12").availability, Some(Availability::InStock));
}

#[test]
fn effinitys_rebate_holds_within_its_dates() {
    let header = "title;price;price_norebate;rebate_end_date";
    assert_eq!(describe(&row(header, "Lamp;70;80;00/00/0000")), "70.00 EUR was 80.00");
    assert_eq!(describe(&row(header, "Lamp;70;80;2026-06-01")), "80.00 EUR");
}

#[test]
fn kelkoos_list_gives_the_shops_own_address() {
    let list = "<products><product><title>Lamp</title><product-url>https://count.example/1</product-url>\
        <landing-page-url>https://shop.example/lamp</landing-page-url><price>70</price>\
        <price-no-rebate>80</price-no-rebate></product></products>";
    let offer = page(list).charging("EUR").first();
    assert_eq!(describe(&offer), "70.00 EUR was 80.00");
    assert_eq!(address(&offer.url), "https://shop.example/lamp");
}

#[test]
fn kelkoos_availability_is_a_code_and_its_promotion_has_dates() {
    let header = "title|product-url|price|price-no-rebate|availability|promo-end-date";
    let lamp = |rest| row(header, &format!("Lamp|https://shop.example/lamp|70|80|{rest}"));
    assert_eq!(lamp("6|").availability, Some(Availability::SoldOut));
    assert_eq!(lamp("1|").availability, Some(Availability::InStock));
    assert_eq!(describe(&lamp("1|2026-06-01")), "80.00 EUR");
    let counted = row("title;link;price;availability", "Lamp;https://shop.example/lamp;70;6");
    assert_eq!(counted.availability, Some(Availability::InStock));
}

#[test]
fn awins_xml_has_short_names_and_its_prices_in_one_element() {
    let product = |number, stock| {
        format!(
            "<product weboffer=\"no\" {stock}><pid>L{number}</pid><name>Lamp {number}</name>\
             <purl>https://shop.example/{number}</purl><imgurl>https://shop.example/{number}.jpg</imgurl>\
             <currency>EUR</currency><delcost>4.90</delcost>\
             <price><actualp>70</actualp><rrpp>80</rrpp><storep>75</storep></price></product>"
        )
    };
    let stock = [r#"instock="yes" forsale="yes""#, r#"instock="no""#, r#"forsale="no""#];
    let products: String = (1..).zip(stock).map(|(number, stock)| product(number, stock)).collect();
    let offers = page(format!("<merchant>{products}</merchant>")).offers();
    let lamp = &offers[0];
    assert_eq!(describe(lamp), "70.00 EUR was 80.00");
    assert_eq!(lamp.previous_price_kind, PreviousPriceKind::Recommended);
    assert_eq!(address(&lamp.url), "https://shop.example/1");
    assert_eq!(address(&lamp.image_url), "https://shop.example/1.jpg");
    assert_eq!((lamp.sku.as_deref(), lamp.delivery_cost), (Some("L1"), "4.90".parse().ok()));
    let is_sold_out = offers.iter().map(|it| it.availability == Some(Availability::SoldOut));
    assert_eq!(Vec::from_iter(is_sold_out), [false, true, true]);
}

#[test]
fn idealo_needs_no_scheme_and_flags_what_is_used() {
    let offer = row("sku,title,url,price,used", "L1,Lamp,www.shop.example/lamp,70,true");
    assert_eq!(address(&offer.url), "https://www.shop.example/lamp");
    assert_eq!(offer.condition, Some(Condition::Used));
}

#[test]
fn of_idealos_lists_the_first_entry_is_taken() {
    let offer = row(
        "title,price,formerPrice,eans,imageUrls",
        "Lamp,70,80,4006381333931;9780306406157,https://shop.example/1.jpg;https://shop.example/2.jpg",
    );
    assert_eq!(describe(&offer), "70.00 EUR was 80.00");
    assert_eq!(offer.gtin.unwrap().to_string(), "4006381333931");
    assert_eq!(address(&offer.image_url), "https://shop.example/1.jpg");
}

#[test]
fn trovaprezzis_records_are_read_with_or_without_names_and_line_breaks() {
    let names = "Nome|Marca|Descrizione|Prezzo Originale|Prezzo Vendita|Codice Interno|Link all'offerta|\
        Disponibilità|Albero Categorie|Link Immagine|Spese di Spedizione|Codice Produttore|Codice EAN<endrecord>";
    let record = |n| {
        format!(
            "Lampada {n}|Acme|In <b>rovere</b>|80,00|70,00|L{n}|https://shop.it/{n}|5|Casa|https://shop.it/{n}.jpg|4,90||<endrecord>"
        )
    };
    for separator in ["", "\r\n"] {
        let records = [record(1), record(2)].join(separator);
        for feed in [format!("{names}{separator}{records}"), records] {
            let prices = page(feed).at("https://shop.it/feed.txt").prices();
            assert_eq!(prices, ["70.00 EUR was 80.00"; 2]);
        }
    }
}

#[test]
fn an_isbn_of_ten_digits_becomes_its_bar_code() {
    let gtin =
        |isbn| row("title;price;isbn", &format!("Book;9;{isbn}")).gtin.map(|it| it.to_string());
    assert_eq!(gtin("0-306-40615-2").as_deref(), Some("9780306406157"));
    assert_eq!(gtin("080442957X").as_deref(), Some("9780804429573"));
    assert_eq!(gtin("0306406153"), None);
}

#[test]
fn structured_data_gives_the_gross_price_of_one_item_for_sale() {
    for offers in [
        r#"{"price":122,"priceSpecification":{"price":100,"valueAddedTaxIncluded":false,"validThrough":"2026-07-01"}}"#,
        r#"{"priceSpecification":[{"price":100,"valueAddedTaxIncluded":false,"validFrom":"2026-06-01"},{"price":122}]}"#,
        r#"{"priceSpecification":[{"price":61,"unitText":"kg"},{"price":122,"unitText":"piece"}]}"#,
        r#"[{"price":9,"businessFunction":"http://purl.org/goodrelations/v1#LeaseOut"},{"price":122}]"#,
    ] {
        assert_eq!(page(offered(offers)).charging("EUR").prices(), ["122.00 EUR"], "{offers}");
    }
}

#[test]
fn a_templates_end_date_is_ignored() {
    for end in ["2024-10-23", "2027-12-31"] {
        let data = offered(&format!(r#"{{"price":70,"priceValidUntil":"{end}"}}"#));
        let offer = page(data + &product("<p class=price><del>80 €</del> 70 €</p>")).first();
        assert_eq!(describe(&offer), "70.00 EUR was 80.00");
        assert_eq!((offer.availability, offer.sale), (Some(Availability::InStock), None), "{end}");
    }
}

#[test]
fn whole_numbers_may_end_in_a_zero_fraction() {
    let lamp = |rest| {
        row("title,link,price,ean,in_stock", &format!("Lamp,https://shop.example/lamp,70,{rest}"))
    };
    assert_eq!(lamp("4006381333931.0,1.0").gtin, Some("4006381333931".parse().unwrap()));
    assert_eq!(lamp(",12.0").availability, Some(Availability::InStock));
    assert_eq!(lamp(",0.0").availability, Some(Availability::SoldOut));
}
