//! Deals that wait for a moderator or were reported, and what is decided about them.

use contract::{
    deal::Review,
    moderation::{DealEdit, DealShelf, Excerpt, Page, QueuedDeal, Search},
    money::{discount_percent, to_thousandths},
};
use jiff::Timestamp;
use sea_orm::{
    ActiveModelTrait, ActiveValue::Set, ColumnTrait, ConnectionTrait, DbErr, EntityTrait,
    FromQueryResult, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
};

use super::{
    Office,
    query::{Order, Query, Row},
};
use crate::{
    audit::Staff,
    database::{Moment, sql},
    deals::{self, row},
};

/// Spelled as in the partial index `deals_waiting`. A deal whose link is still being checked may
/// yet be published without a moderator.
pub(crate) const WAITING: &str = "review = 'waiting' AND on_sale AND NOT expired
    AND NOT EXISTS (SELECT 1 FROM submissions WHERE deal_id = deals.id AND NOT settled)";
/// A crawled deal waits from when it went on sale, a submitted one from when it came.
pub(super) const SINCE: &str = "coalesce(published_at, first_seen_at)";
const REPORTED: &str = "deals.id IN (SELECT deal_id FROM reports WHERE resolved_at IS NULL)";
const REPORTS_SHOWN: usize = 5;

pub(super) enum Ruling {
    Approve,
    Edit(DealEdit),
    Refuse(String),
    Expire,
    DismissReports,
}

impl Office {
    pub(super) async fn deals(
        &self,
        shelf: DealShelf,
        search: &Search,
    ) -> Result<Page<QueuedDeal>, DbErr> {
        let (condition, order) = match shelf {
            DealShelf::Waiting => (WAITING, Order::OldestFirst),
            DealShelf::Reported => (REPORTED, Order::OldestFirst),
            DealShelf::Published => (deals::SHOWN, Order::NewestFirst),
            DealShelf::Refused => ("review = 'refused'", Order::NewestFirst),
        };
        let text = format!(
            "SELECT deals.*, {SINCE} AS since, accounts.email, accounts.language,
                (SELECT hold FROM submissions WHERE deal_id = deals.id) AS hold,
                (SELECT verdict FROM link_checks WHERE id = deals.link_check_id) AS verdict,
                (SELECT COUNT(*) FROM reports WHERE deal_id = deals.id AND resolved_at IS NULL)
                    AS reports
             FROM deals LEFT JOIN accounts ON accounts.id = deals.submitted_by WHERE {condition}"
        );
        let haystack = "title || ' ' || url || ' ' || coalesce(email, '')";
        let query = Query::new(text).matching(haystack, &search.text);
        let page = query.page_by_id(self.database(), "deals.id", order, search).await?;
        let models = page.rows.iter().map(|row| row::Model::from_query_result(&row.0, ""));
        let shown = deals::present(self.database(), models.collect::<Result<_, _>>()?).await?;
        let mut rows = Vec::new();
        for (row, deal) in page.rows.iter().zip(shown) {
            rows.push(QueuedDeal {
                review: row.parsed("review")?,
                refusal: row.get("review_note")?,
                expired: row.get("expired")?,
                since: row.time("since")?,
                crawled: row.get::<Option<i64>>("source_id")?.is_some(),
                sender: row.get::<Option<String>>("email")?.zip(row.parsed_if_any("language")?),
                hold: row.parsed_if_any("hold")?,
                link: row.parsed_if_any("verdict")?,
                reports: self.open_reports(deal.id, row.count("reports")?).await?,
                deal,
            });
        }
        Ok(Page { rows, next: page.next })
    }

    async fn open_reports(
        &self,
        deal: i64,
        total: u64,
    ) -> Result<Excerpt<(contract::report::ReportReason, Option<String>)>, DbErr> {
        let mut rows = Vec::new();
        if total > 0 {
            let open =
                "SELECT reason, note FROM reports WHERE deal_id = $1 AND resolved_at IS NULL";
            let query = Query::new(format!("{open} ORDER BY id LIMIT {REPORTS_SHOWN}"));
            rows = query.with(deal).rows(self.database()).await?;
        }
        let report = |row: &Row| Ok::<_, DbErr>((row.parsed("reason")?, row.get("note")?));
        Ok(Excerpt { total, first: rows.iter().map(report).collect::<Result<_, _>>()? })
    }

    /// All in one transaction, with an entry for each deal that it changes. Any ruling answers the
    /// deal's open reports. Returns how many deals it changed.
    pub(super) async fn rule(
        &self,
        staff: &Staff,
        ids: &[i64],
        ruling: Ruling,
    ) -> Result<u64, DbErr> {
        let now = self.now();
        let transaction = self.database().write().await?;
        // In one order, so that two moderators' selections cannot deadlock.
        let deals = row::Entity::find()
            .filter(row::Column::Id.is_in(ids.iter().copied()))
            .order_by_asc(row::Column::Id)
            .lock_exclusive();
        let mut changed = 0;
        for deal in deals.all(&transaction).await? {
            let Some((action, columns)) = ruling.applied_to(&deal, now) else { continue };
            let resolve =
                "UPDATE reports SET resolved_at = $1 WHERE deal_id = $2 AND resolved_at IS NULL";
            let resolve = sql(&transaction, resolve, [Moment::from(now).into(), deal.id.into()]);
            let resolved = transaction.execute_raw(resolve).await?.rows_affected();
            if columns.is_changed() {
                let ruled = columns.update(&transaction).await?;
                if (ruled.price, &ruled.currency) != (deal.price, &deal.currency) {
                    crate::deals::history::correct(&transaction, &ruled).await?;
                }
            } else if resolved == 0 {
                continue;
            }
            let subject = format!("deal {} of {}", deal.id, deal.shop);
            let reason = if let Ruling::Refuse(reason) = &ruling { Some(&**reason) } else { None };
            staff.record(&transaction, now, action, &subject, reason).await?;
            changed += 1;
        }
        transaction.commit().await.map(|()| changed)
    }
}

impl Ruling {
    /// `None` if the deal stands so already.
    fn applied_to(
        &self,
        deal: &row::Model,
        now: Timestamp,
    ) -> Option<(&'static str, row::ActiveModel)> {
        let mut columns = deal.clone().into_active_model();
        let action = match self {
            Self::Approve if deal.review != Review::Accepted.code() => {
                columns.review = Set(Review::Accepted.code().to_owned());
                columns.review_note = Set(None);
                columns.published_at = Set(Some(now.into()));
                "deal.approve"
            }
            Self::Refuse(reason) if deal.review != Review::Refused.code() => {
                columns.review = Set(Review::Refused.code().to_owned());
                columns.review_note = Set(Some(reason.clone()));
                "deal.refuse"
            }
            Self::Expire if !deal.expired => {
                columns.expired = Set(true);
                "deal.expire"
            }
            Self::Edit(DealEdit { title, price, previous_price, currency }) => {
                let amounts = (to_thousandths(*price)?, previous_price.and_then(to_thousandths));
                if amounts != (deal.price, deal.previous_price) {
                    let discount = previous_price.and_then(|old| discount_percent(*price, old));
                    (columns.price, columns.previous_price) = (Set(amounts.0), Set(amounts.1));
                    columns.computed_discount = Set(discount.and_then(to_thousandths));
                    // What the page stated was about other prices.
                    columns.stated_discount = Set(None);
                }
                columns.title = Set(title.clone());
                columns.words = Set(crate::deals::search_words(title, &deal.shop));
                columns.currency = Set(Some(currency.to_string()));
                "deal.edit"
            }
            Self::DismissReports => "deal.dismiss_reports",
            Self::Approve | Self::Refuse(_) | Self::Expire => return None,
        };
        Some((action, columns))
    }
}
