//! Accuracy on the public test sets may not fall. The scoring is the benchmark's.

use std::path::PathBuf;

use crate::{accuracy, accuracy::Score, priced_listings, sets};

fn data() -> PathBuf {
    std::env::var_os("DEALSFORME_TEST_DATA").expect("DEALSFORME_TEST_DATA is not set").into()
}

#[track_caller]
fn assert_reaches(score: &Score, precision: f64, recall: f64) {
    assert!(score.precision() >= precision && score.recall() >= recall, "{score}");
}

#[test]
#[ignore = "needs prices.jsonl in DEALSFORME_TEST_DATA"]
fn price_strings_are_all_right() {
    let strings = sets::lines(&data().join("prices.jsonl")).unwrap();
    assert_reaches(&accuracy::price_strings(&strings).unwrap(), 1.0, 1.0);
}

#[test]
#[ignore = "needs products/ in DEALSFORME_TEST_DATA"]
fn product_pages_keep_their_scores() {
    let [price, unaided, previous] =
        accuracy::product_pages(&sets::products(&data()).unwrap()).unwrap();
    assert_reaches(&price, 0.94, 0.94);
    assert_reaches(&unaided, 0.939, 0.928);
    assert_reaches(&previous, 1.0, 1.0);
}

#[test]
#[ignore = "needs listings/ and priced-listings/ in DEALSFORME_TEST_DATA"]
fn listings_keep_their_scores() {
    assert_reaches(&accuracy::listings(&sets::listings(&data()).unwrap()).unwrap(), 1.0, 1.0);
    let listings = sets::priced_listings(&data().join("priced-listings")).unwrap();
    let scores = priced_listings::score(&listings).unwrap();
    assert_reaches(&scores.offers, 1.0, 1.0);
    assert_reaches(&scores.deals, 1.0, 1.0);
    assert_reaches(&scores.titles, 0.995, 0.995);
    assert_reaches(&scores.images, 1.0, 0.89);
    assert_reaches(&scores.categories, 0.97, 0.9);
}
