//! The JSON parser, as linked data, as a script's data and as a shop's API.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &str| {
    for (start, end) in [
        ("<script type=application/ld+json>", "</script>"),
        ("<script id=__NUXT_DATA__>", "</script>"),
        ("", ""),
    ] {
        extract_fuzz::check([start, data, end].concat().as_bytes(), &[]);
    }
});
