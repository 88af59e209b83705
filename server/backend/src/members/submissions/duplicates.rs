//! Other deals for the product that a member is sending in.

use contract::{deal::Review, problem::Duplicate};
use jiff::Timestamp;
use model::{crawl::LinkState, product_address::is_front_page};
use sea_orm::{ConnectionTrait, DbErr, EntityTrait};

use super::link::DealUrl;
use crate::{
    deals::{self, typed::TypedDeal},
    platform::database::{Moment, sql},
};

/// `$1` is the key of where the link led, and `$2` that of the typed address. That two links lead to
/// one page proves nothing, since it may be a captcha. A submission that is still being checked is
/// left out when `$4` is true.
const CURRENT: &str = "
    SELECT * FROM deals WHERE id IN (
        SELECT id FROM product_keys JOIN deals USING (product_id) WHERE product_keys.key IN ($1, $2)
        UNION ALL SELECT id FROM deals WHERE address_key IN ($1, $2)
        UNION ALL SELECT id FROM submissions JOIN deals ON id = deal_id
            WHERE (product = $2 OR final_product = $2) AND address_key IN (product, final_product)
    ) AND (on_sale OR review = 'refused' AND address_key IS NOT NULL)
    AND replaces IS NULL AND NOT expired AND expires_at > $3
    AND NOT ($4 AND EXISTS (SELECT 1 FROM submissions WHERE deal_id = deals.id AND NOT settled))
    ORDER BY id";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DuplicateScope {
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
        scope: DuplicateScope,
        now: Timestamp,
    ) -> Result<Self, DbErr> {
        let product = link.product();
        let final_product = check.and_then(|state| link.destination(state));
        // Any number of unrelated links end at a front page.
        let final_product =
            final_product.filter(|end| !is_front_page(&end.url)).map(|end| end.product());
        let values = [
            final_product.unwrap_or_else(|| product.clone()).into(),
            product.into(),
            Moment::from(now).into(),
            (scope == DuplicateScope::Settled).into(),
        ];
        let query = deals::row::Entity::find().from_raw_sql(sql(connection, CURRENT, values));
        query.all(connection).await.map(Self)
    }

    pub fn except(mut self, deal: Option<i64>) -> Self {
        self.0.retain(|duplicate| Some(duplicate.id) != deal);
        self
    }

    /// Without those that `new` may be listed in spite of. A deal of the `member`'s own is changed instead.
    pub fn not_undercut_by(mut self, new: &TypedDeal, member: Option<i64>) -> Self {
        let is_own = |deal: &deals::row::Model| member.is_some() && deal.submitted_by == member;
        self.0.retain(|it| it.review == Review::Refused || is_own(it) || !it.is_undercut_by(new));
        self
    }

    fn published(&self) -> impl Iterator<Item = &deals::row::Model> {
        self.0.iter().filter(|deal| deal.review == Review::Accepted && !deal.taken_down)
    }

    pub fn published_by(&self, member: i64) -> Option<&deals::row::Model> {
        self.published().find(|deal| deal.submitted_by == Some(member))
    }

    /// As `member` may know it.
    pub fn duplicate(&self, member: Option<i64>) -> Option<Duplicate> {
        let mut waiting = self.0.iter().filter(|duplicate| duplicate.review == Review::Waiting);
        let own = waiting.clone().find(|it| member.is_some() && it.submitted_by == member);
        match (own, self.published().min_by_key(|deal| deal.price)) {
            (Some(own), _) => Some(Duplicate::Own { id: own.id }),
            (_, Some(shown)) => {
                Some(Duplicate::Published { id: shown.id, title: shown.title.clone() })
            }
            _ => waiting.next().map(|_| Duplicate::Waiting),
        }
    }

    pub fn any_refused(&self) -> bool {
        self.0.iter().any(|duplicate| duplicate.review == Review::Refused)
    }
}
