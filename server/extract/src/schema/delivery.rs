//! The rates in a schema.org offer's `shippingDetails`.

use super::{Graph, first_text};
use crate::{
    delivery::{DeliveryRate, MOST_RATES},
    json::Value,
};

impl<'a> Graph<'a> {
    pub(super) fn delivery_rates(&self, offer: &'a Value<'a>) -> Vec<DeliveryRate> {
        let all = offer.get("shippingDetails").list().iter().map(|it| self.resolve(it));
        let offered = all.take(MOST_RATES).filter(|it| it.get("doesNotShip").flag() != Some(true));
        let mut rates = Vec::new();
        for details in offered {
            let rate = self.resolve(details.get("shippingRate"));
            let text = |keys: [&str; 2]| keys.into_iter().find_map(|key| first_text(rate.get(key)));
            let Some(amount) = text(["value", "price"]).filter(|it| it.len() < 30) else {
                continue;
            };
            let code = text(["currency", "priceCurrency"]).filter(|it| it.len() == 3);
            let cost = format!("{amount} {}", code.unwrap_or_default());
            let regions = details.get("shippingDestination").list().iter().take(MOST_RATES);
            let mut countries: Vec<_> = regions
                .flat_map(|region| self.resolve(region).get("addressCountry").list())
                .take(MOST_RATES)
                .map(|country| self.name_of(country))
                .collect();
            if countries.is_empty() {
                countries.push(None);
            }
            if !self.spend(countries.len().div_ceil(8)) || rates.len() >= MOST_RATES {
                break;
            }
            rates.extend(
                countries.iter().filter_map(|it| DeliveryRate::new(*it, &cost, self.setting)),
            );
        }
        rates
    }
}
