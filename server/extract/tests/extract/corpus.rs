//! Pages of our own in the shapes of six platforms' default themes, in four languages.

use std::{fs, path::Path};

use model::offer::{Availability, Offer, PreviousPriceKind};
use rust_decimal::Decimal;
use serde::Deserialize;

use crate::{fixture::page, sets};

#[derive(Deserialize)]
pub struct CorpusPage {
    pub file: String,
    pub url: String,
    offers: Vec<Label>,
    #[serde(skip)]
    pub body: String,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Label {
    title: String,
    path: String,
    price: Option<Decimal>,
    currency: String,
    previous_price: Option<Decimal>,
    previous_price_kind: PreviousPriceKind,
    stated_lowest_price: Option<Decimal>,
    is_from_price: bool,
    is_sold_out: bool,
}

impl From<Offer> for Label {
    fn from(offer: Offer) -> Self {
        Self {
            title: offer.title.unwrap_or_default(),
            path: offer.url.map(|it| it.path().to_owned()).unwrap_or_default(),
            price: offer.price,
            currency: offer.currency.map(|it| it.to_string()).unwrap_or_default(),
            previous_price: offer.previous_price,
            previous_price_kind: offer.previous_price_kind,
            stated_lowest_price: offer.stated_lowest_price,
            is_from_price: offer.is_from_price,
            is_sold_out: offer.availability == Some(Availability::SoldOut),
        }
    }
}

pub fn pages() -> Vec<CorpusPage> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let mut pages: Vec<CorpusPage> = sets::lines(&folder.join("labels.jsonl")).expect("labels");
    for page in &mut pages {
        page.body = fs::read_to_string(folder.join(&page.file)).expect("a page");
    }
    pages
}

#[test]
fn every_page_gives_exactly_its_offers() {
    let pages = pages();
    let mut faults = Vec::new();
    for CorpusPage { file, url, offers: labels, body } in &pages {
        let read: Vec<Label> =
            page(body.as_str()).at(url).offers().into_iter().map(Label::from).collect();
        if read.len() != labels.len() {
            faults.push(format!("{file}: {} offers for {} labels", read.len(), labels.len()));
        }
        let wrong = read.iter().zip(labels).filter(|(read, label)| read != label);
        faults
            .extend(wrong.map(|(read, label)| {
                format!("{file}:\n  read     {read:?}\n  labelled {label:?}")
            }));
    }
    assert!(!pages.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}
