//! Taking a deal in.

use contract::{
    deal::Review,
    deal_terms::{DealTerms, check_ends_on, parse_conditions, parse_ends_on, parse_voucher_code},
    problem::{FieldErrors, Problem},
    submission::{
        LinkCheck, SUBMISSIONS_PER_DAY, SubmissionForm, parse_category, parse_currency,
        parse_previous_price, parse_price, parse_title,
    },
};
use jiff::Timestamp;
use model::{limits::LIMITS, money::to_thousandths};
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::fault::OrFault;

use super::{
    Submissions, address,
    duplicates::{DuplicateScope, Duplicates},
    link::DealUrl,
};
use crate::{
    crawl::link_checks,
    deals::{
        self,
        submission::{self, SUBMISSIONS_LOCK, SubmittedAddress},
        typed::TypedDeal,
    },
    platform::database::Moment,
};

pub(super) enum SentAddress {
    /// With the id of its check, if it got one.
    New(DealUrl, Option<i64>),
    /// That of an earlier submission.
    AsBefore(submission::Model),
}

/// All but the address. `None` once it has named every error.
pub(super) fn parse_typed(
    form: &SubmissionForm,
    field_errors: &mut FieldErrors,
    now: Timestamp,
) -> Option<TypedDeal> {
    let title = field_errors.check("title", parse_title(&form.title));
    let voucher_code = field_errors.check("voucher_code", parse_voucher_code(&form.voucher_code));
    let conditions = field_errors.check("conditions", parse_conditions(&form.conditions));
    let ends_on = parse_ends_on(&form.ends_on, form.language);
    let ends_on =
        field_errors.check("ends_on", ends_on.and_then(|day| check_ends_on(day, now.into())));
    let category = field_errors.check("category", parse_category(&form.category));
    let currency = field_errors.check("currency", parse_currency(&form.currency))?;
    let price = field_errors.check("price", parse_price(&form.price, form.language, currency));
    let previous = parse_previous_price(&form.previous_price, form.language, currency, price);
    let previous = field_errors.check("previous_price", previous);
    Some(TypedDeal {
        title: title?,
        price: to_thousandths(price?)?,
        previous_price: previous?.and_then(to_thousandths),
        currency: Some(currency.into()),
        category: category?,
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
        let (mut field_errors, now) = (FieldErrors::default(), self.clock.now());
        let link = field_errors.check("url", DealUrl::typed(&form.url));
        let (link, typed) =
            link.zip(parse_typed(form, &mut field_errors, now)).ok_or(field_errors)?;
        // Before the check, so that a deal that we will not take costs the shop no request.
        self.keep_cap(self.database.pool(), member).await?;
        let check = self.check_if_taken(member, (&link, &typed), None).await?;

        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await.or_fault()?;
        self.keep_cap(&transaction, member).await?;
        let rivals = self.rivals(&transaction, member, (&link, &typed), check.as_ref()).await?;
        let id = if let Some(own) =
            rivals.published_by(member).filter(|it| it.is_undercut_by(&typed))
        {
            self.revise(&transaction, member, own.clone(), (None, typed)).await.map(|()| own.id)?
        } else if let Some(duplicate) = rivals.duplicate(Some(member)) {
            return Err(Problem::Duplicate(duplicate));
        } else {
            let new = deals::row::Model {
                submitted_by: Some(member),
                ..deals::row::Model::new(now.into())
            };
            let address = SentAddress::New(link, check.map(|check| check.id));
            self.write(&transaction, new, address, typed).await.or_fault()?
        };
        transaction.commit().await.map(|()| id).or_fault()
    }

    /// The deals at the address that `typed` does not improve on.
    pub(super) async fn rivals(
        &self,
        connection: &impl ConnectionTrait,
        member: i64,
        (link, typed): (&DealUrl, &TypedDeal),
        check: Option<&LinkCheck>,
    ) -> Result<Duplicates, Problem> {
        let state = check.map(|check| &check.state);
        let found =
            Duplicates::find(connection, link, state, DuplicateScope::All, self.clock.now()).await;
        Ok(found.or_fault()?.not_undercut_by(typed, Some(member)))
    }

    /// The member's check of today or else, unless the deal is a duplicate, a new one. `edited` is the
    /// deal that is to get the address.
    pub(super) async fn check_if_taken(
        &self,
        member: i64,
        (link, typed): (&DealUrl, &TypedDeal),
        edited: Option<i64>,
    ) -> Result<Option<LinkCheck>, Problem> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let earlier = link_checks::of_today(pool, member, &link.address, now).await.or_fault()?;
        let rivals = self.rivals(pool, member, (link, typed), None).await?.except(edited);
        if earlier.is_some() || rivals.duplicate(Some(member)).is_some() {
            return earlier.map(|check| self.shown(check)).transpose().or_fault();
        }
        match self.start_check(member, link).await {
            // The caps protect the shop from requests. A moderator can still look at the deal.
            Err(Problem::ChecksCapped | Problem::ShopChecksCapped) => Ok(None),
            started => started.map(Some),
        }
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

    /// Records what the member sent, with `deal` as its waiting copy, which is new unless it has an id.
    /// It is settled at once if its check has ended. Returns that id.
    pub(super) async fn write(
        &self,
        transaction: &DatabaseTransaction,
        deal: deals::row::Model,
        address: SentAddress,
        typed: TypedDeal,
    ) -> Result<i64, DbErr> {
        // It has no product: a member's word must never overwrite what a source says, and the
        // refusal of a submission must not bar the shop's own deal.
        let (is_new, now) = (deal.id == 0, self.clock.now());
        let on_sale = deal.on_sale || is_new;
        let mut deal = deals::row::Model { on_sale, review: Review::Waiting, ..deal };
        let address = match address {
            SentAddress::New(link, check) => {
                deal = address::moved(transaction, deal, (&link, None), &self.suffixes).await?;
                deal.link_check_id = check;
                SubmittedAddress {
                    typed_url: link.url.to_string(),
                    product: link.product(),
                    final_product: None,
                }
            }
            SentAddress::AsBefore(sent) => SubmittedAddress {
                typed_url: sent.typed_url,
                product: sent.product,
                final_product: sent.final_product,
            },
        };
        let deal = deal.retyped(typed.clone());
        let id = match is_new {
            true => deal.add(transaction).await?,
            false => deal.store(transaction, now).await.map(|()| deal.id)?,
        };
        submission::save(transaction, id, address, typed, now).await?;
        self.settle(transaction, id).await.map(|()| id)
    }
}
