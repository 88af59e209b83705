//! Other deals for the product that a member is sending in.

use contract::{crawl::LinkState, deal::Review, problem::Duplicate};
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbErr, EntityTrait};

use super::link::DealUrl;
use crate::{
    deals,
    platform::database::{Moment, sql},
};

/// `$1` is the key of where the link led, and `$2` that of the typed address. That two links lead to
/// one page proves nothing, since it may be a captcha. A submission that is still being checked is
/// left out when `$4` is true.
const CURRENT: &str = "
    SELECT * FROM deals WHERE on_sale AND NOT expired AND expires_at > $3 AND id IN (
        SELECT id FROM product_keys JOIN deals USING (product_id) WHERE product_keys.key IN ($1, $2)
        UNION ALL
        SELECT deal_id FROM submissions
        WHERE (product IN ($1, $2) OR final_product = $2 OR final_product = $1 AND EXISTS (
            SELECT 1 FROM deals WHERE id = deal_id AND address_key = $1
        )) AND (settled OR NOT $4)
    ) ORDER BY id";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Among {
    All,
    /// Of two deals that turn out to be one product, only the later to be settled is the duplicate.
    Settled,
}

pub struct Duplicates(Vec<deals::row::Model>);

impl Duplicates {
    /// By the typed address and, once the check knows it, by the one that it leads to.
    pub async fn find(
        connection: &impl ConnectionTrait,
        link: &DealUrl,
        check: Option<&LinkState>,
        among: Among,
        now: Timestamp,
    ) -> Result<Self, DbErr> {
        let product = link.product();
        let final_product = check.and_then(|state| link.final_product(state));
        let values = [
            final_product.unwrap_or_else(|| product.clone()).into(),
            product.into(),
            Moment::from(now).into(),
            (among == Among::Settled).into(),
        ];
        let query = deals::row::Entity::find().from_raw_sql(sql(connection, CURRENT, values));
        query.all(connection).await.map(Self)
    }

    pub fn except(mut self, deal: i64) -> Self {
        self.0.retain(|duplicate| duplicate.id != deal);
        self
    }

    pub fn published(&self) -> Option<&deals::row::Model> {
        self.0.iter().find(|deal| deal.review == Review::Accepted && !deal.taken_down)
    }

    /// As `member` may know it.
    pub fn duplicate(&self, member: Option<i64>) -> Option<Duplicate> {
        if let Some(shown) = self.published() {
            return Some(Duplicate::Published { id: shown.id, title: shown.title.clone() });
        }
        let waiting = self.0.iter().find(|duplicate| duplicate.review == Review::Waiting)?;
        let is_own = member.is_some() && waiting.submitted_by == member;
        Some(if is_own { Duplicate::Own { id: waiting.id } } else { Duplicate::Waiting })
    }

    pub fn any_refused(&self) -> bool {
        self.0.iter().any(|duplicate| duplicate.review == Review::Refused)
    }
}
