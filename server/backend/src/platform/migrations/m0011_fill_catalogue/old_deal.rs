//! A row of `deals` as 0.1.0 kept it.

use contract::deal::Review;
use sea_orm::FromQueryResult;

#[derive(FromQueryResult)]
pub struct OldDeal {
    pub id: i64,
    pub key: String,
    pub url: String,
    pub shop: String,
    pub title: String,
    pub image_url: Option<String>,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub stated_discount: Option<i64>,
    pub on_sale: bool,
    pub expired: bool,
    pub review: Review,
    pub review_note: Option<String>,
    pub first_seen_at: i64,
    pub published_at: Option<i64>,
    pub last_seen_at: i64,
    pub expires_at: i64,
    pub source_id: i64,
}

impl OldDeal {
    pub fn is_announced(&self) -> bool {
        self.previous_price > Some(self.price) || self.stated_discount > Some(0)
    }
}
