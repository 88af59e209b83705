//! What only an admin sees and does.

use std::time::Duration;

use contract::{
    account::Role,
    moderation::StaffAction,
    problem::{ActionError, Problem},
};
use model::language::Language;
use sea_orm::{Order, QueryTrait, entity::prelude::*};
use service::{
    fault::OrFault,
    staff::{ActionResult, ListPage, ListQuery, MemberEntry, Snapshot, Subject},
};

use super::{
    Moderation,
    paging::{has_words, page_by_id},
};
use crate::{
    audit::{Admin, Record},
    members::accounts::account::{self, Column},
};

/// Less than the time that the site gives any request.
const WAIT_FOR_MAIL_SERVER: Duration = Duration::from_secs(20);

impl Moderation {
    pub(super) async fn accounts(
        &self,
        admin: &Admin,
        staff_only: bool,
        query: &ListQuery,
    ) -> Result<ListPage<MemberEntry>, DbErr> {
        let rows = account::Entity::find()
            .apply_if(staff_only.then(|| Column::Role.ne(Role::Member)), QueryFilter::filter)
            .filter(has_words(&[Expr::col(Column::Email), Expr::cust("'#' || id")], &query.text));
        let page = page_by_id(
            self.database(),
            rows,
            (Column::Id, Order::Desc),
            query,
            |row: &account::Model| row.id,
        );
        page.await?.try_map(|row| {
            Ok(MemberEntry {
                version: row.snapshot().version(),
                account: row.to_account()?,
                since: row.created_at.into(),
                banned: row.banned_at.is_some(),
                is_own: admin.account().is_some_and(|own| own.id == row.id),
            })
        })
    }

    /// To the admin's own address.
    pub(super) async fn test_mail(
        &self,
        admin: &Admin,
        language: Language,
    ) -> Result<ActionResult, Problem> {
        let own = admin.account().ok_or(Problem::Forbidden)?;
        let own_account = Snapshot::new(Subject::Account(own.id), format!("#{}", own.id));
        let record = Record::about(StaffAction::TestMail, &own_account);
        let transaction = self.database().write().await.or_fault()?;
        admin.record(&transaction, self.now(), record).await.or_fault()?;
        transaction.commit().await.or_fault()?;

        let address = own.email.to_string();
        let sending = self.0.mailer.send_test(&address, language);
        let sent = tokio::time::timeout(WAIT_FOR_MAIL_SERVER, sending).await;
        let sent = sent.unwrap_or_else(|elapsed| Err(elapsed.to_string()));
        sent.map(|()| ActionResult::Done).map_err(|reason| ActionError::MailUnsent(reason).into())
    }
}
