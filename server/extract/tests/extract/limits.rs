//! Input that is too long, too deep or too repetitive.

use extract::ReadError;
use model::limits::LIMITS;

use crate::fixture::{card, linked_data, page};

#[test]
fn nothing_past_the_size_limit_is_read() {
    let start = format!("<ul>{}{}<!--", card(1, "5 €"), card(2, "6 €"));
    let end = format!("-->{}", card(3, "€129"));
    // The limit falls between the digits of the third price.
    let padding = LIMITS.body_bytes - start.len() - end.find("9<").unwrap();
    let body = [start, " ".repeat(padding), end, card(4, "8 €")].concat();
    assert_eq!(page(body).prices(), ["5.00 EUR", "6.00 EUR"]);
}

#[test]
fn deep_markup_is_refused() {
    for (body, limit) in [("<ul><li>".repeat(300), 512), ("<rss>".repeat(100), 64)] {
        assert_eq!(page(body).try_read(), Err(ReadError::TooNested { limit }));
    }
}

#[test]
fn markup_just_within_the_limit_is_read_on_a_small_stack() {
    let body = "<div itemprop=x>".repeat(500)
        + "<p itemscope itemtype=Product><b itemprop=price>5 €</b></p></html>";
    let reader = std::thread::Builder::new().stack_size(1 << 20).spawn(|| page(body).prices());
    assert_eq!(reader.unwrap().join().unwrap(), ["5.00 EUR"]);
}

#[test]
fn deep_json_does_not_hide_the_next_block() {
    let body = linked_data(&"[".repeat(50_000))
        + &linked_data(r#"{"@type":"Product","offers":{"price":5}}"#);
    assert_eq!(page(body).prices(), ["5.00"]);
}

#[test]
fn references_that_form_a_circle_end() {
    let circle = r##"{"@id":"#a","@type":"Product","name":"Lamp","offers":{"@id":"#a"},"hasVariant":{"@id":"#a"}}"##;
    assert_eq!(page(linked_data(circle)).prices(), ["-"]);
    assert_eq!(page(r#"<script id=__NUXT_DATA__>[{"price":0,"a":0,"b":0}]</script>"#).offers(), []);
}

#[test]
fn references_that_multiply_the_work_are_refused() {
    let shared = format!(r#"{{"@id":"o","name":"x","price":"{}"}},"#, "1 ".repeat(500));
    let product = format!(r#"{{"@type":"Product","offers":[{}]}},"#, "\"o\",".repeat(250));
    let body = linked_data(&format!("[{shared}{}]", product.repeat(10)));
    assert_eq!(page(body).try_read(), Err(ReadError::TooTangled));
}

#[test]
fn a_page_with_a_flood_of_offers_is_refused() {
    let body = linked_data(&format!("[{}]", r#"{"@type":"Offer","price":1},"#.repeat(20_001)));
    assert_eq!(
        page(body).try_read().unwrap_err().to_string(),
        "the page has more than 20000 offers"
    );
}

#[test]
fn a_feed_with_too_many_offers_gives_the_first_and_says_so() {
    for (rows, is_over_limit) in [(20_000, false), (20_001, true)] {
        let reading = page("title,price\n".to_owned() + &"A,1\n".repeat(rows)).read();
        assert_eq!(reading.offers.len(), 20_000);
        assert_eq!((reading.is_over_limit, reading.is_cut), (is_over_limit, is_over_limit));
    }
}

#[test]
fn a_selector_that_takes_quadratic_time_is_stopped() {
    let message =
        page("<br>".repeat(5000)).selecting("item=p ~ br").try_read().unwrap_err().to_string();
    assert!(message.ends_with("it takes too long on this page"), "{message}");
}
