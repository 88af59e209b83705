//! Prices with dates.

use jiff::{Timestamp, tz};
use model::{
    offer::{Availability, Offer},
    time::Utc,
};

use crate::fixture::{Fixture, describe, linked_data, page};

fn time(text: &str) -> Utc {
    text.parse::<Timestamp>().expect("a time").into()
}

/// One sale, of 24 instead of 30, in each format that has dates.
fn formats(start: &str, end: &str) -> [Fixture; 4] {
    [
        format!("<rss><item><g:price>30</g:price><g:sale_price>24</g:sale_price><g:sale_price_effective_date>{start}/{end}</g:sale_price_effective_date></item></rss>"),
        format!("title\tprice\tsale_price\tsale_price_effective_date\nLamp\t30\t24\t{start}/{end}\n"),
        format!(
            "<meta property=product:price:amount content=30><meta property=product:sale_price:amount content=24>
            <meta property=product:sale_price_dates:start content='{start}'><meta property=product:sale_price_dates:end content='{end}'>"
        ),
        linked_data(&format!(
            r#"{{"@type":"Product","name":"Lamp","offers":{{"price":30,"priceSpecification":{{"price":24,"validFrom":"{start}","validThrough":"{end}"}}}}}}"#
        )),
    ]
    .map(page)
}

#[test]
fn a_sale_starts_and_ends_to_the_second_with_or_without_another_read() {
    let moments = [
        ("2026-07-05T06:59:59Z", "30.00"),
        ("2026-07-05T07:00:00Z", "24.00 was 30.00"),
        ("2026-07-09T02:29:59Z", "24.00 was 30.00"),
        ("2026-07-09T02:30:00Z", "30.00"),
    ];
    for format in formats("2026-07-05T09:00+0200", "2026-07-08 18:30:00 -08:00") {
        let mut kept = format.first();
        for (now, expected) in moments {
            kept = kept.at(time(now));
            assert_eq!(describe(&kept), expected, "{now}");
            assert_eq!(describe(&format.first_at(now, &tz::TimeZone::UTC)), expected, "{now}");
        }
    }
}

#[test]
fn days_without_a_time_count_whole_in_the_sources_zone() {
    for format in formats("2026-07-05", "2026-07-08") {
        let zone = tz::TimeZone::fixed(tz::offset(2));
        let sale = format.first_at("2026-07-01T00:00Z", &zone).sale.unwrap();
        assert_eq!(sale.starts_at, Some(time("2026-07-04T22:00Z")));
        assert_eq!(sale.ends_at, Some(time("2026-07-08T22:00Z")));
    }
}

#[test]
fn without_a_regular_price_there_is_none_outside_the_dates() {
    let offer: Offer = page(linked_data(
        r#"{"@type":"Product","name":"Lamp","offers":{"price":24,"priceCurrency":"EUR","validFrom":"2026-07-05","priceValidUntil":"2026-07-08"}}"#,
    ))
    .first();
    assert_eq!(offer.price, None);
    let during = offer.at(time("2026-07-08T23:00Z"));
    assert_eq!((describe(&during).as_str(), during.availability), ("24.00 EUR", None));
    assert_eq!(during.at(time("2026-07-09T00:00Z")).availability, Some(Availability::Ended));
}

#[test]
fn a_variant_takes_the_lead_while_its_sale_is_on() {
    let offer = page(
        "id,title,price,sale_price,sale_price_effective_date,item_group_id\n\
        s,Tee S,20,,,T\nm,Tee M,30,24,2026-07-05/2026-07-08,T\n",
    )
    .first();
    let during = offer.at(time("2026-07-06T00:00Z"));
    let after = during.at(time("2026-07-10T00:00Z"));
    let leaders =
        [offer, during, after].map(|it| format!("{} {}", it.sku.clone().unwrap(), describe(&it)));
    assert_eq!(leaders, ["s 20.00", "m 24.00 was 30.00", "s 20.00"]);
}

#[test]
fn a_day_is_read_as_spreadsheets_write_it() {
    let days =
        ["2026/07/08", "8.7.2026", "08/07/2026 23:00", "8 Jul 2026", "July 8, 2026", "07/28/2026"];
    let ends = days.map(|day| {
        let offer = page(format!("title;price;valid_to\nLamp;5;{day}\n")).first();
        offer.sale.and_then(|sale| sale.ends_at).map(Utc::plain).unwrap_or_default()
    });
    let whole_day = "2026-07-09 00:00:00";
    assert_eq!(
        ends,
        [whole_day, whole_day, "2026-08-07 23:00:00", whole_day, whole_day, "2026-07-29 00:00:00"]
    );
}
