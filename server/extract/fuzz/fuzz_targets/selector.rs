//! Selectors: the first line is one, and the rest is the page.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &str| {
    let (css, page) =
        data.split_once('\n').unwrap_or((data, "<ul><li class=a><b>5 €</b><li id=b></ul>"));
    extract_fuzz::check(page.as_bytes(), &[&format!("item={css}"), &format!("price={css}")]);
});
