//! Why each amount was or was not taken.

use extract::{Reason, Signal, Taken};

use crate::fixture::{listing, page, product};

const PRICES: &str = "<p><s>120 €</s> <b class=price>80 €</b></p><p>160 €/kg</p><p>Lowest price in 30 days: 90 €</p>";

#[test]
fn every_amount_of_a_card_or_product_has_its_reason() {
    for body in [listing(&[PRICES; 2]), product(PRICES)] {
        let explained = page(body).explanations();
        let verdicts: Vec<_> = explained.iter().take(4).map(|it| (it.taken, it.why)).collect();
        assert_eq!(
            verdicts,
            [
                (Some(Taken::FormerPrice), Reason::Struck),
                (Some(Taken::Price), Reason::Likeliest),
                (None, Reason::PerUnit),
                (Some(Taken::StatedLowestPrice), Reason::LabelledLowest),
            ]
        );
    }
}

#[test]
fn a_score_is_the_sum_of_named_signals() {
    let price = page(product(PRICES)).explanations().remove(1);
    assert!(price.text.contains("[80 €]"), "{}", price.text);
    let names: Vec<_> = price.signals.iter().map(|(signal, _)| *signal).collect();
    assert!(names.contains(&Signal::PriceClass) && names.contains(&Signal::NearBuyButton));
    let sum: f32 = price.signals.iter().map(|(signal, times)| signal.weight() * times).sum();
    assert_eq!(price.score, Some(sum));
}
