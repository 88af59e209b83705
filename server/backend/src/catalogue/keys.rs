//! `product_keys`: the addresses, codes and looks that a product was seen with. A key only proposes
//! a product; [`super::identity`] decides.

use std::collections::HashMap;

use model::product_address::{image_address, offer_address, product_address};
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};
use url::Url;

use super::{BATCH, observed::ObservedOffer, titles};
use crate::platform::digest::grouped_digest;

/// A key that this many products have says nothing about any of them.
pub const MOST_PRODUCTS_PER_KEY: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "product_keys")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub key: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub product_id: i64,
    /// If the key is of an address.
    pub url: Option<String>,
    /// Staff have merged or split, and what is offered at this address is this product.
    pub by_staff: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    Address,
    Canonical,
    Group,
    Gtin,
    Sku,
    /// Title and picture.
    Look,
}

#[derive(Clone, Debug)]
pub struct ProductKey {
    pub kind: KeyKind,
    pub text: String,
    pub url: Option<String>,
}

/// The key under which a shop's own product at `url` is known.
pub fn address_key(url: &Url) -> String {
    spelled(&product_address(url), "", "")
}

/// Tells the addresses of one product apart.
pub fn offer_key(url: &str) -> String {
    spelled(&url.parse().map(|url| offer_address(&url)).unwrap_or_default(), "", "")
}

fn spelled(address: &str, title: &str, reporting_site: &str) -> String {
    let host = address.split(['/', '?']).next().unwrap_or_default();
    grouped_digest(host, &[address, title, reporting_site])
}

/// The keys of `url` as an address of `offer`, the more exact first.
pub fn of_address(offer: &ObservedOffer, url: &Url) -> Vec<String> {
    let mut addresses = vec![offer_address(url), product_address(url)];
    addresses.dedup();
    let title = if offer.has_own_page { "" } else { &offer.title };
    addresses.iter().map(|address| spelled(address, title, offer.reporting_site())).collect()
}

/// `name` says which sort of code it is.
pub fn of_code(seller: &str, reporting_site: &str, name: &str, code: &str) -> String {
    grouped_digest(seller, &[name, seller, reporting_site, code])
}

pub fn of_look(seller: &str, reporting_site: &str, title: &str, image_url: Option<&str>) -> String {
    let image = image_url.map(image_address).unwrap_or_default();
    grouped_digest(seller, &["look", seller, reporting_site, &titles::folded(title), image])
}

pub fn of_offer(offer: &ObservedOffer) -> Vec<ProductKey> {
    let (seller, reporting_site) = (offer.seller.as_str(), offer.reporting_site());
    let mut keys = Vec::new();
    let mut add_code = |kind, name, code: &Option<String>| {
        let text = |code: &String| of_code(seller, reporting_site, name, code);
        keys.extend(code.as_ref().map(|code| ProductKey { kind, text: text(code), url: None }));
    };
    add_code(KeyKind::Group, "group", &offer.group_id);
    for variant in &offer.variants {
        add_code(KeyKind::Gtin, "gtin", &variant.gtin);
        add_code(KeyKind::Sku, "sku", &variant.sku);
    }
    let addresses = offer.urls().map(|url| (KeyKind::Address, url));
    for (kind, url) in
        addresses.chain(offer.canonical_url.iter().map(|url| (KeyKind::Canonical, url)))
    {
        let key = |text| ProductKey { kind, text, url: Some(url.to_string()) };
        keys.extend(of_address(offer, url).into_iter().map(key));
    }
    let text = of_look(seller, reporting_site, &offer.title, offer.own_image());
    keys.push(ProductKey { kind: KeyKind::Look, text, url: None });
    let mut seen = std::collections::HashSet::new();
    keys.retain(|key| seen.insert(key.text.clone()));
    keys
}

/// Which products have which keys.
#[derive(Default)]
pub struct ProductsByKey(HashMap<String, Vec<(i64, bool)>>);

impl ProductsByKey {
    pub async fn load(connection: &impl ConnectionTrait, keys: &[&str]) -> Result<Self, DbErr> {
        let mut by_key = Self::default();
        for keys in keys.chunks(5 * BATCH) {
            let rows = Entity::find()
                .select_only()
                .columns([Column::Key, Column::ProductId, Column::ByStaff])
                .filter(Column::Key.is_in(keys.iter().copied()))
                .order_by_desc(Column::ProductId);
            for (key, product, by_staff) in rows.into_tuple().all(connection).await? {
                let known = by_key.0.entry(key).or_default();
                if by_staff || known.len() < MOST_PRODUCTS_PER_KEY {
                    known.push((product, by_staff));
                }
            }
        }
        Ok(by_key)
    }

    pub fn all(&self) -> impl Iterator<Item = i64> {
        self.0.values().flatten().map(|(product, _)| *product)
    }

    pub fn retain(&mut self, is_wanted: impl Fn(i64) -> bool) {
        self.0
            .values_mut()
            .for_each(|products| products.retain(|(product, _)| is_wanted(*product)));
    }

    pub fn of(&self, key: &str) -> impl Iterator<Item = i64> {
        let products = self.0.get(key).into_iter().flatten();
        products.filter(|(_, by_staff)| !by_staff).map(|(product, _)| *product)
    }

    pub fn any_by_staff(&self) -> bool {
        self.0.values().flatten().any(|(_, by_staff)| *by_staff)
    }

    pub fn by_staff(&self, key: &str) -> Option<i64> {
        self.0.get(key)?.iter().find(|(_, by_staff)| *by_staff).map(|(product, _)| *product)
    }

    /// Returns whether the key is to be stored.
    pub fn add(&mut self, key: &ProductKey, product: i64) -> bool {
        let products = self.0.entry(key.text.clone()).or_default();
        let is_wanted = (key.kind == KeyKind::Address || products.len() < MOST_PRODUCTS_PER_KEY)
            && !products.iter().any(|(known, by_staff)| *by_staff || *known == product);
        products.extend(is_wanted.then_some((product, false)));
        is_wanted
    }
}
