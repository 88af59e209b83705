//! The encoding declaration, the tree builder, microdata and all that reads markup.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    extract_fuzz::check(data, &[]);
});
