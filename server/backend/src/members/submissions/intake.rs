//! Taking a deal in.

use contract::{
    deal::Review,
    deal_terms::{DealTerms, parse_conditions, parse_ends_on, parse_voucher_code},
    flaw::Flaw,
    limits::LIMITS,
    money::to_thousandths,
    problem::{Flaws, Problem},
    submission::{
        SUBMISSIONS_PER_DAY, SubmissionForm, parse_currency, parse_previous_price, parse_price,
        parse_title,
    },
    time::Utc,
};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};
use service::fault::OrFault;

use super::{
    Submissions, address,
    duplicates::{Among, Duplicates},
    link::DealUrl,
    row,
};
use crate::{
    deals::{self, typed::TypedDeal},
    members::SUBMISSIONS_LOCK,
    platform::database::Moment,
};

/// All but the address. `None` once it has named every flaw.
pub(super) fn parse_typed(
    form: &SubmissionForm,
    flaws: &mut Flaws,
    now: Timestamp,
) -> Option<TypedDeal> {
    let title = flaws.check("title", parse_title(&form.title));
    let voucher_code = flaws.check("voucher_code", parse_voucher_code(&form.voucher_code));
    let conditions = flaws.check("conditions", parse_conditions(&form.conditions));
    let is_past = |day: &Option<_>| day.is_some_and(|day| day < Utc::from(now).civil().date());
    let ends_on = parse_ends_on(&form.ends_on, form.language);
    let ends_on = ends_on.and_then(|day| if is_past(&day) { Err(Flaw::PastDate) } else { Ok(day) });
    let ends_on = flaws.check("ends_on", ends_on);
    let currency = flaws.check("currency", parse_currency(&form.currency))?;
    let price = flaws.check("price", parse_price(&form.price, form.language, currency));
    let previous = parse_previous_price(&form.previous_price, form.language, currency, price);
    let previous = flaws.check("previous_price", previous);
    Some(TypedDeal {
        title: title?,
        price: to_thousandths(price?)?,
        previous_price: previous?.and_then(to_thousandths),
        currency: Some(currency.into()),
        terms: DealTerms {
            voucher_code: voucher_code?,
            ends_on: ends_on?,
            conditions: conditions?,
        },
        sent_at: now,
    })
}

impl Submissions {
    pub(super) async fn receive(&self, member: i64, form: &SubmissionForm) -> Result<i64, Problem> {
        let (mut flaws, now) = (Flaws::default(), self.clock.now());
        let link = flaws.check("url", DealUrl::typed(&form.url));
        let (link, typed) = link.zip(parse_typed(form, &mut flaws, now)).ok_or(flaws)?;
        // Before the check, so that a deal that we will not take costs the shop no request.
        self.keep_cap(self.database.pool(), member).await?;
        let (known, _) = self.foresee(member, &link).await.or_fault()?;
        let check = match known.check {
            None if known.duplicate.is_none() => match self.start_check(member, &link).await {
                // The caps protect the shop from requests. A moderator can still look at the deal.
                Err(Problem::ChecksCapped | Problem::ShopChecksCapped) => None,
                started => Some(started?),
            },
            earlier => earlier,
        };

        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await.or_fault()?;
        self.keep_cap(&transaction, member).await?;
        let state = check.as_ref().map(|check| &check.state);
        let duplicates = Duplicates::find(&transaction, &link, state, Among::All, now);
        let duplicates = duplicates.await.or_fault()?;
        let id = if let Some(dearer) = duplicates.published().filter(|it| it.is_undercut_by(&typed))
        {
            let is_own = dearer.submitted_by == Some(member);
            let title = if is_own { typed.title.clone() } else { dearer.title.clone() };
            self.propose_change(&transaction, member, dearer, TypedDeal { title, ..typed }).await?
        } else if let Some(duplicate) = duplicates.duplicate(Some(member)) {
            return Err(Problem::Duplicate(duplicate));
        } else {
            let grounds = (check.map(|check| check.id), None);
            self.insert(&transaction, member, (link, typed), grounds).await.or_fault()?
        };
        transaction.commit().await.map(|()| id).or_fault()
    }

    pub(super) async fn keep_cap(
        &self,
        connection: &impl ConnectionTrait,
        member: i64,
    ) -> Result<(), Problem> {
        let since = Moment::from(self.clock.now() - LIMITS.cap_window);
        let today = deals::row::Entity::find()
            .filter(deals::row::Column::SubmittedBy.eq(member))
            .filter(deals::row::Column::FirstSeenAt.gt(since));
        let sent = today.count(connection).await.or_fault()?;
        if sent < SUBMISSIONS_PER_DAY.into() { Ok(()) } else { Err(Problem::SubmissionsCapped) }
    }

    /// It is settled at once if its check has ended.
    pub(super) async fn insert(
        &self,
        transaction: &DatabaseTransaction,
        member: i64,
        (link, typed): (DealUrl, TypedDeal),
        (link_check_id, replaces): (Option<i64>, Option<i64>),
    ) -> Result<i64, DbErr> {
        // It has no product: a member's word must never overwrite what a source says, and the
        // refusal of a submission must not bar the shop's own deal.
        let deal = deals::row::Model {
            on_sale: true,
            review: Review::Waiting,
            submitted_by: Some(member),
            link_check_id,
            replaces,
            ..deals::row::Model::new(self.clock.now().into())
        };
        let deal = address::moved(transaction, deal.retyped(typed), (&link, None), &self.suffixes);
        let id = deal.await?.add(transaction).await?;
        let submission = row::ActiveModel {
            deal_id: Set(id),
            product: Set(link.product()),
            typed_url: Set(link.url.into()),
            settled: Set(false),
            ..Default::default()
        };
        row::Entity::insert(submission).exec_without_returning(transaction).await?;
        self.settle(transaction, id).await.map(|()| id)
    }
}
