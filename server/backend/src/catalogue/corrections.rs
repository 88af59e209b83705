//! What staff have put in place of values that were misread. Each correction names the value as it
//! was read, and applies whenever a page gives that value again.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::offer::OfferPrice;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Corrections {
    title: Option<Correction<String>>,
    price: Option<Correction<i64>>,
    previous_price: Option<Correction<Option<i64>>>,
    /// The price beside which no previous price was read, if staff added one.
    beside: Option<i64>,
    currency: Option<Correction<Option<String>>>,
    /// The amounts that staff have struck.
    struck: BTreeSet<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Correction<T> {
    read: T,
    right: T,
}

fn correction<T: PartialEq>(read: T, right: T) -> Option<Correction<T>> {
    (read != right).then_some(Correction { read, right })
}

fn corrected<T: Clone + PartialEq>(correction: &Option<Correction<T>>, read: T) -> T {
    correction.as_ref().filter(|it| it.read == read).map_or(read, |it| it.right.clone())
}

impl Corrections {
    pub fn set_title(&mut self, read: &str, right: &str) {
        self.title = correction(read.to_owned(), right.to_owned());
    }

    pub fn set_price(&mut self, read: &OfferPrice, right: &OfferPrice) {
        self.price = correction(read.amount, right.amount);
        self.previous_price = correction(read.previous, right.previous);
        self.beside = (read.previous.is_none() && right.previous.is_some()).then_some(read.amount);
        self.currency = correction(read.currency.clone(), right.currency.clone());
    }

    pub fn set_struck(&mut self, amount: i64, is_struck: bool) {
        self.struck.remove(&amount);
        self.struck.extend(is_struck.then_some(amount));
    }

    pub fn is_struck(&self, amount: i64) -> bool {
        self.struck.contains(&amount)
    }

    pub fn title(&self, read: &str) -> Option<&str> {
        self.title.as_ref().filter(|it| it.read == read).map(|it| it.right.as_str())
    }

    pub fn currency(&self, read: Option<String>) -> Option<String> {
        corrected(&self.currency, read)
    }

    pub fn price(&self, read: OfferPrice) -> OfferPrice {
        let amount = corrected(&self.price, read.amount);
        let previous = match self.beside {
            Some(beside) if beside != read.amount => read.previous,
            _ => corrected(&self.previous_price, read.previous),
        };
        // Beside two prices, what the page stated was about those. Alone, it is all that we have.
        let is_as_read = (amount, previous) == (read.amount, read.previous);
        let is_alone = previous.or(read.previous).is_none();
        let stated_discount = read.stated_discount.filter(|_| is_as_read || is_alone);
        OfferPrice {
            amount,
            previous,
            previous_kind: if previous == read.previous {
                read.previous_kind
            } else {
                Default::default()
            },
            stated_lowest: read.stated_lowest.filter(|_| is_as_read),
            currency: self.currency(read.currency),
            stated_discount,
            ..read
        }
    }
}
