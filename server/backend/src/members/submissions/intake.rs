//! Taking a deal in.

use contract::{
    deal::Review,
    limits::LIMITS,
    money::{Currency, discount_percent, to_thousandths},
    problem::{Flaws, Problem},
    submission::{
        LinkStatus, SUBMISSIONS_PER_DAY, SubmissionForm, parse_currency, parse_previous_price,
        parse_price, parse_title,
    },
};
use rust_decimal::Decimal;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};

use super::{
    Submissions,
    duplicates::{Among, Duplicates},
    link::DealUrl,
    row,
};
use crate::{
    crawl::link_checks::capped_as,
    deals,
    deals::takedowns_covering,
    members::SUBMISSIONS_LOCK,
    platform::{database::Moment, fault::fault, host_path, secrets::random_text},
};

struct NewDeal {
    link: DealUrl,
    title: String,
    price: Decimal,
    previous_price: Option<Decimal>,
    currency: Currency,
}

impl NewDeal {
    /// Names every flaw at once.
    fn parse(typed: &SubmissionForm) -> Result<Self, Problem> {
        let mut flaws = Flaws::default();
        let link = flaws.check("url", DealUrl::typed(&typed.url));
        let title = flaws.check("title", parse_title(&typed.title));
        let currency = flaws.check("currency", parse_currency(&typed.currency));
        let prices = currency.and_then(|currency| {
            let price = flaws.check("price", parse_price(&typed.price, typed.language, currency));
            let previous =
                parse_previous_price(&typed.previous_price, typed.language, currency, price);
            price.zip(flaws.check("previous_price", previous))
        });
        match (link, title, currency, prices) {
            (Some(link), Some(title), Some(currency), Some((price, previous_price))) => {
                Ok(Self { link, title, price, previous_price, currency })
            }
            _ => Err(flaws.into()),
        }
    }
}

impl Submissions {
    pub(super) async fn receive(&self, member: i64, form: &SubmissionForm) -> Result<i64, Problem> {
        let new = NewDeal::parse(form)?;
        // Before the check, so that a deal that we will not take costs the shop no request.
        self.keep_cap(self.database.pool(), member).await?;
        let check = match self.start_check(member, &new.link).await {
            Ok(LinkStatus { duplicate: Some(duplicate), .. }) => {
                return Err(Problem::Duplicate(duplicate));
            }
            Ok(LinkStatus { check, .. }) => check,
            // The caps protect the shop from requests. A moderator can still look at the deal.
            Err(Problem::ChecksCapped | Problem::ShopChecksCapped) => None,
            Err(problem) => return Err(problem),
        };

        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await.map_err(fault)?;
        self.keep_cap(&transaction, member).await?;
        let state = check.as_ref().map(|check| &check.state);
        let duplicates =
            Duplicates::find(&transaction, &new.link, state, Among::All, self.clock.now());
        if let Some(duplicate) = duplicates.await.map_err(fault)?.duplicate(Some(member)) {
            return Err(Problem::Duplicate(duplicate));
        }
        let check = check.map(|check| check.id);
        let id = self.insert(&transaction, member, new, check).await.map_err(fault)?;
        self.settle(&transaction, id).await.map_err(fault)?;
        transaction.commit().await.map_err(fault)?;
        Ok(id)
    }

    async fn keep_cap(
        &self,
        connection: &impl ConnectionTrait,
        member: i64,
    ) -> Result<(), Problem> {
        let since = Moment::from(self.clock.now() - LIMITS.cap_window);
        let today = deals::row::Entity::find()
            .filter(deals::row::Column::SubmittedBy.eq(member))
            .filter(deals::row::Column::FirstSeenAt.gt(since));
        let sent = today.count(connection).await.map_err(fault)?;
        if sent < SUBMISSIONS_PER_DAY.into() { Ok(()) } else { Err(Problem::SubmissionsCapped) }
    }

    async fn insert(
        &self,
        transaction: &DatabaseTransaction,
        member: i64,
        new: NewDeal,
        check: Option<i64>,
    ) -> Result<i64, DbErr> {
        let NewDeal { link, title, price, previous_price, currency } = new;
        let now = self.clock.now();
        let discount = previous_price.and_then(|previous| discount_percent(price, previous));
        let price = to_thousandths(price).ok_or(DbErr::RecordNotInserted)?;
        let shop = capped_as(&link.address, &self.suffixes);
        let deal = deals::row::ActiveModel {
            // It has no product: a member's word must never overwrite what a source says, and the
            // refusal of a submission must not bar the shop's own deal.
            key: Set(random_text(18)),
            url: Set(link.url.to_string()),
            host_path: Set(host_path::of(link.host.as_str())),
            words: Set(deals::search_words(&title, &shop)),
            shop: Set(shop),
            title: Set(title),
            price: Set(price),
            previous_price: Set(previous_price.and_then(to_thousandths)),
            currency: Set(Some(currency.into())),
            computed_discount: Set(discount.and_then(to_thousandths)),
            on_sale: Set(true),
            expired: Set(false),
            taken_down: Set(!takedowns_covering(transaction, &[&link.host]).await?.is_empty()),
            review: Set(Review::Waiting),
            first_seen_at: Set(now.into()),
            last_seen_at: Set(now.into()),
            expires_at: Set((now + LIMITS.deal_unseen).into()),
            submitted_by: Set(Some(member)),
            link_check_id: Set(check),
            ..Default::default()
        };
        let id = deals::row::Entity::insert(deal).exec(transaction).await?.last_insert_id;
        let submission = row::ActiveModel {
            deal_id: Set(id),
            product: Set(link.product()),
            settled: Set(false),
            ..Default::default()
        };
        row::Entity::insert(submission).exec_without_returning(transaction).await?;
        Ok(id)
    }
}
