//! One row of `deals`: the page of one reduction or one member's submission, with what staff and
//! members have said of it.

use contract::deal::Review;
use model::{
    category::Category,
    money::{discount_percent, from_thousandths, to_thousandths},
    offer::PreviousPriceKind,
    price_history::PriceVerdict,
};
use sea_orm::{
    DatabaseTransaction, QueryOrder, QuerySelect,
    entity::prelude::*,
    sea_query::{Func, Query},
};
use serde::Deserialize;

use crate::platform::database::Moment;

/// Amounts and percentages are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, DeriveEntityModel)]
#[sea_orm(table_name = "deals")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub url: String,
    pub host_path: String,
    pub shop: String,
    pub title: String,
    /// What search finds it by: [`model::words::deal_words`].
    pub words: String,
    pub image_url: Option<String>,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub currency: Option<String>,
    pub stated_discount: Option<i64>,
    /// Against the previous price or, for a fall that the shop does not announce, the prior one.
    pub computed_discount: Option<i64>,
    /// Reduced, and neither sold out, gone nor past its own end date. A member's deal is on sale
    /// unless it is withdrawn or leads to another.
    pub on_sale: bool,
    /// Staff have ended it, or it is a member's and its time is up.
    pub expired: bool,
    pub taken_down: bool,
    pub review: Review,
    /// A moderator's reason.
    pub review_note: Option<String>,
    pub first_seen_at: Moment,
    /// When it last went on sale.
    pub published_at: Option<Moment>,
    /// As of its last change. The catalogue knows of later reads.
    pub last_seen_at: Moment,
    /// The end that the shop gives, or else never. A member's deal always has one.
    pub expires_at: Moment,
    /// The source whose offer it shows.
    pub source_id: Option<i64>,
    /// The account that sent it in.
    pub submitted_by: Option<i64>,
    pub link_check_id: Option<i64>,
    pub product_id: Option<i64>,
    /// The deal that its id now leads to. A member's deal may come back: see `replacing.rs`.
    pub merged_into: Option<i64>,
    pub verdict: PriceVerdict,
    pub lowest_prior_price: Option<i64>,
    /// The reduction is older than the deal, so no saved search mails it.
    pub is_old_news: bool,
    pub category: Option<Category>,
    pub country: Option<String>,
    /// Shared by the colours of one product.
    pub family: Option<i64>,
    /// When anything that is shown of it last changed, if that was after it was published.
    pub updated_at: Moment,
    /// When its price last went down while it was on sale.
    pub fell_at: Option<Moment>,
    /// This and the next two are as published. `submissions` has what its member typed.
    pub voucher_code: Option<String>,
    pub conditions: Option<String>,
    /// A date in ISO 8601.
    pub ends_on: Option<String>,
    /// Its member's deal that it is a change to. Once accepted, it is merged into that.
    pub replaces: Option<i64>,
    /// Of a member's deal: the key that a source's product at its address has.
    pub address_key: Option<String>,
    /// Votes for it, less votes against. The database keeps it up to date.
    pub score: i64,
    /// In the catalogue, which forgets a reduction after a year.
    pub reduction_id: Option<i64>,
    pub variant_id: Option<i64>,
    /// The variants that have this price, if others do not.
    pub only_for: Option<String>,
    pub is_from_price: bool,
    pub previous_price_kind: PreviousPriceKind,
    /// The shop's own 30-day low.
    pub stated_lowest_price: Option<i64>,
    pub delivery_cost: Option<i64>,
    /// When the fall, price or announcement began that the verdict is about.
    pub reduced_since: Option<Moment>,
    /// When its reduction ended, or else never.
    pub ended_at: Moment,
    /// How it counts in its shop's record.
    pub verdict_on_record: Option<PriceVerdict>,
    /// The price at which a moderator approved it.
    pub approved_price: Option<i64>,
    /// A whole pass has lacked it, so it is off the front page until it is seen again.
    pub is_missed: bool,
    /// It was made to wait because cards and product pages disagree.
    pub is_disputed: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    /// Whether a member sent it in. Their account may have been deleted since.
    pub fn is_submitted(&self) -> bool {
        self.address_key.is_some()
    }

    /// Whether it is a member's deal that its member has taken back.
    pub fn is_withdrawn(&self) -> bool {
        self.is_submitted() && !self.on_sale && self.merged_into.is_none()
    }

    /// Whether it has become a part of another deal for good, as a duplicate or an accepted change does.
    pub fn is_absorbed(&self) -> bool {
        self.merged_into.is_some() && (!self.is_submitted() || self.replaces.is_some())
    }

    pub fn published(&self) -> Moment {
        self.published_at.unwrap_or(self.first_seen_at)
    }

    pub fn updated(&self) -> Moment {
        self.updated_at.max(self.published())
    }

    /// The percentage that the shop or the member claims. One that we attribute to a shop is
    /// measured from its own 30-day low, if it prints one.
    pub fn claimed_discount(&self) -> Option<i64> {
        let computed = self.computed_discount.filter(|_| self.previous_price.is_some());
        let Some(low) = self.stated_lowest_price else { return self.stated_discount.or(computed) };
        discount_percent(from_thousandths(self.price), from_thousandths(low))
            .and_then(to_thousandths)
    }

    /// Not stored yet, and not on sale.
    pub(crate) fn new(first_seen_at: Moment) -> Self {
        Self {
            id: 0,
            url: String::new(),
            host_path: String::new(),
            shop: String::new(),
            title: String::new(),
            words: String::new(),
            image_url: None,
            price: 0,
            previous_price: None,
            currency: None,
            stated_discount: None,
            computed_discount: None,
            on_sale: false,
            expired: false,
            taken_down: false,
            review: Review::Accepted,
            review_note: None,
            first_seen_at,
            published_at: None,
            last_seen_at: first_seen_at,
            expires_at: Moment::MAX,
            source_id: None,
            submitted_by: None,
            link_check_id: None,
            product_id: None,
            merged_into: None,
            verdict: PriceVerdict::Unknown,
            lowest_prior_price: None,
            is_old_news: false,
            category: None,
            country: None,
            family: None,
            updated_at: first_seen_at,
            fell_at: None,
            voucher_code: None,
            conditions: None,
            ends_on: None,
            replaces: None,
            address_key: None,
            score: 0,
            reduction_id: None,
            variant_id: None,
            only_for: None,
            is_from_price: false,
            previous_price_kind: PreviousPriceKind::Former,
            stated_lowest_price: None,
            delivery_cost: None,
            reduced_since: None,
            ended_at: Moment::MAX,
            verdict_on_record: None,
            approved_price: None,
            is_missed: false,
            is_disputed: false,
        }
    }
}

/// The deals with these ids or, for any that were merged, those that they were merged into.
pub fn led_to_by(ids: &[i64]) -> Expr {
    let present = Func::coalesce([Expr::col(Column::MergedInto), Expr::col(Column::Id)]);
    let asked = Column::Id.is_in(ids.iter().copied());
    Column::Id.in_subquery(Query::select().expr(present).from(Entity).and_where(asked).take())
}

pub(crate) async fn get(connection: &impl ConnectionTrait, id: i64) -> Result<Model, DbErr> {
    let deal = Entity::find_by_id(id).one(connection).await?;
    deal.ok_or_else(|| DbErr::RecordNotFound(format!("deal {id}")))
}

/// The deal with this id or, if it is absorbed, the one that it is a part of.
pub(crate) async fn whole(
    connection: &impl ConnectionTrait,
    id: i64,
) -> Result<Option<Model>, DbErr> {
    match Entity::find_by_id(id).one(connection).await? {
        Some(part) if part.is_absorbed() => {
            Entity::find().filter(led_to_by(&[id])).one(connection).await
        }
        deal => Ok(deal),
    }
}

/// In one order, so that two moderators' selections cannot deadlock.
pub(super) async fn lock_all(
    transaction: &DatabaseTransaction,
    ids: &[i64],
) -> Result<Vec<Model>, DbErr> {
    let deals = Entity::find().filter(Column::Id.is_in(ids.iter().copied()));
    deals.order_by_asc(Column::Id).lock_exclusive().all(transaction).await
}
