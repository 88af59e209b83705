//! Prices and percentages, as the text of selected elements.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &str| {
    let page = format!("<p>{data}</p>");
    extract_fuzz::check(page.as_bytes(), &["price=p", "previous_price=s", "discount=p"]);
});
