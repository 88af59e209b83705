//! Merchant feeds.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &str| {
    extract_fuzz::check(format!("<rss><item><link>/p</link>{data}</item></rss>").as_bytes(), &[]);
});
