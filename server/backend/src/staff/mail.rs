//! The mail that is not getting through.

use contract::opt_out::Purpose;
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};
use service::staff::{Excerpt, StuckMail, UndeliveredMail};

use super::Moderation;
use crate::{
    owners::request,
    platform::mail::{outbox, undelivered},
};

const MAIL_ROWS: u64 = 50;

impl Moderation {
    pub(super) async fn mail_trouble(&self) -> Result<Option<String>, DbErr> {
        let refused = outbox::Entity::find().filter(outbox::Column::IsOurTrouble.eq(true));
        Ok(refused.one(self.database().pool()).await?.and_then(|mail| mail.last_error))
    }

    pub(super) async fn stuck_mail(&self) -> Result<Excerpt<StuckMail>, DbErr> {
        let pool = self.database().pool();
        let stuck = outbox::Entity::find().filter(outbox::Column::LastError.is_not_null());
        let first = stuck.clone().order_by_asc(outbox::Column::Id).limit(MAIL_ROWS);
        let mail = |row: outbox::Model| StuckMail {
            since: row.created_at.into(),
            recipient: row.recipient,
            error: row.last_error.unwrap_or_default(),
        };
        let first = first.all(pool).await?.into_iter().map(mail).collect();
        Ok(Excerpt { total: stuck.count(pool).await?, first })
    }

    pub(super) async fn undelivered_mail(&self) -> Result<Excerpt<UndeliveredMail>, DbErr> {
        use request::Column;
        let pool = self.database().pool();
        let newest = undelivered::Entity::find().order_by_desc(undelivered::Column::Id);
        let newest = newest.limit(MAIL_ROWS).all(pool).await?;
        let requests = request::Entity::find()
            .filter(Column::Email.is_in(newest.iter().map(|mail| &mail.recipient)))
            .filter(Column::Purpose.ne(Purpose::Record))
            .order_by_desc(Column::Id);
        let requests = requests.all(pool).await?;
        let mail = |row: undelivered::Model| {
            let request = requests.iter().find(|request| {
                request.email == row.recipient
                    && request.link_failure.or(request.reply_failure).is_some()
            });
            UndeliveredMail {
                at: row.failed_at.into(),
                request_is_decided: request.map(|request| request.decided_at.is_some()),
                recipient: row.recipient,
                failure: row.failure,
                error: row.error,
            }
        };
        let total = undelivered::Entity::find().count(pool).await?;
        Ok(Excerpt { total, first: newest.into_iter().map(mail).collect() })
    }
}
