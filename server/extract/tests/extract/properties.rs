//! What holds for all inputs of a kind.

use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{RngSeed, TestRunner},
};
use rust_decimal::Decimal;

use crate::fixture::{linked_data, listing, page};

/// Thousands separator, decimal mark, and what stands before and after the number.
const CONVENTIONS: [[&str; 4]; 8] = [
    [",", ".", "$", ""],
    [".", ",", "", " €"],
    [".", ",", "€&nbsp;", ""],
    ["&#8239;", ",", "", " zł"],
    ["’", ".", "CHF ", ""],
    ["", ".", "<i>£</i>", ""],
    [" ", "<sup>€", "", "</sup>"],
    [",", "<sup>", "<sup>$</sup>", "</sup>"],
];

fn written(cents: i64, [thousands, mark, before, after]: [&str; 4]) -> String {
    let digits = (cents / 100).to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{before}{}{mark}{:02}{after}", groups.join(thousands), cents % 100)
}

const PIECES: [&str; 39] = [
    "<div>",
    "</div>",
    "<li class=price>",
    "<h1>",
    "</h1>",
    "<h2>Lamp",
    "<a href=/p>",
    "<a href=javascript:x>",
    "</a>",
    "<img src=/i.jpg>",
    "<s>",
    "</s>",
    "<sup>",
    "<table>",
    "<td>",
    "<form>",
    "</form>",
    "<svg>",
    "<script type=application/ld+json>",
    "</script>",
    "{\"@type\":\"Product\",\"offers\":{\"price\":",
    "}",
    "\"",
    "€",
    "$",
    "12",
    "1.299",
    "99999999999999",
    ",",
    " ",
    "-",
    "%",
    "é",
    "\0",
    "was",
    "<li class=card><a href=/lamp>Lamp\u{7}</a><b>€12</b> <s>€20</s></li>",
    "<li class=card><a href=javascript:x>Rug</a><b>€30</b> <s>€9</s></li>",
    "<h1>Vase\u{1}</h1><p class=price>€15 <del>€25</del></p>",
    "<p itemscope itemtype=Offer><b itemprop=price>",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_two_amounts_are_read_back_exactly(
        digits in 2..9_u32,
        seed in 0..i64::MAX,
        rise in 1..300_i64,
        convention in prop::sample::select(&CONVENTIONS[..]),
        struck_first: bool,
    ) {
        let cents = 100 + seed % 10_i64.pow(digits);
        let former = cents + cents * rise / 100;
        let mut parts = [format!("<b>{}</b>", written(cents, convention)), format!("<s>{}</s>", written(former, convention))];
        if struck_first {
            parts.reverse();
        }
        let offer = page(listing(&[parts.join(" ").as_str(); 2])).first();
        prop_assert_eq!((offer.price, offer.previous_price), (Some(Decimal::new(cents, 2)), Some(Decimal::new(former, 2))));
    }

    #[test]
    fn any_name_survives_json(name in "[^&<\\s\\p{C}]{1,12}( [a-z\"',:}]{1,6}){0,3}") {
        let json = serde_json::json!({"@type": "Product", "name": name, "offers": {"price": 5}});
        prop_assert_eq!(page(linked_data(&json.to_string())).first().title, Some(name));
    }
}

#[test]
fn any_jumble_gives_only_sound_offers() {
    let jumbles = prop::collection::vec(prop::sample::select(&PIECES[..]), 0..80);
    let mut runner = TestRunner::deterministic();
    let (mut addresses, mut titles, mut discounts) = (0, 0, 0);
    for _ in 0..400 {
        let jumble = jumbles.new_tree(&mut runner).expect("a jumble").current().concat();
        for offer in page(jumble.as_str()).offers() {
            for url in [&offer.url, &offer.image_url].into_iter().flatten() {
                assert_eq!(url.scheme(), "https", "{jumble}");
                addresses += 1;
            }
            if let Some(title) = offer.title {
                assert!(!title.contains(char::is_control), "{jumble}");
                titles += 1;
            }
            if let Some((now, before)) = offer.price.zip(offer.previous_price) {
                assert!(now < before, "{jumble}");
                discounts += 1;
            }
        }
    }
    let checked = [addresses, titles, discounts];
    assert!(checked.iter().all(|count| *count >= 50), "too little was read: {checked:?}");
}

#[test]
fn a_document_cut_anywhere_gives_whole_offers_and_no_others() {
    let each = |template: &str| ["125", "236", "347"].map(|price| template.replace('N', price));
    let documents = [
        listing(&each("<b>€N.50</b> <s>€900</s>").each_ref().map(String::as_str)),
        format!("<rss>{}</rss>", each("<item><g:price>900 EUR</g:price><g:sale_price>N.50 EUR</g:sale_price></item>").concat()),
        format!("{{\"products\":[{}]}}", each(r#"{"handle":"N","variants":[{"price":"N.50","compare_at_price":"900.00"}]}"#).join(",")),
        linked_data(&format!(
            r#"{{"@type":"ItemList","itemListElement":[{}]}}"#,
            each(r#"{"@type":"Product","name":"N","offers":{"price":N.50,"priceSpecification":{"priceType":"ListPrice","price":900}}}"#).join(",")
        )),
    ];
    for document in documents {
        let all = page(document.as_str()).prices();
        let mut counts = Vec::new();
        for length in 0..document.len() {
            let found = page(&document.as_bytes()[..length]).prices();
            assert!(
                all.starts_with(&found),
                "{found:?} in {}",
                String::from_utf8_lossy(&document.as_bytes()[..length])
            );
            counts.push(found.len());
        }
        counts.dedup();
        assert_eq!(counts, [0, 1, 2, 3], "{document}");
    }
}
