//! What only an admin sees and does.

use std::time::Duration;

use async_trait::async_trait;
use contract::{
    account::Account,
    language::Language,
    moderation::{AdminAct, AdminDesk, MemberEntry, Objection, Page, Search},
    problem::Problem,
};

use super::{
    Office,
    query::{Order, Query, each},
};
use crate::{
    accounts::powers::{self, Change},
    audit::Admin,
    fault::fault,
    pause,
};

/// Less than the time that the site gives any request.
const WAIT_FOR_MAIL_SERVER: Duration = Duration::from_secs(20);

pub(super) struct AdminSeat {
    pub office: Office,
    pub admin: Admin,
}

#[async_trait]
impl AdminDesk for AdminSeat {
    async fn accounts(
        &self,
        staff_only: bool,
        search: &Search,
    ) -> Result<Page<MemberEntry>, Problem> {
        let shelf = if staff_only { "role <> 'visitor'" } else { "TRUE" };
        let text =
            format!("SELECT id, email, role, created_at, banned_at FROM accounts WHERE {shelf}");
        let query = Query::new(text).matching("email || ' #' || id", &search.text);
        let page = query.page_by_id(self.office.database(), "id", Order::NewestFirst, search);
        let entries = each(page.await.map_err(fault)?, |row| {
            let id = row.get("id")?;
            Ok(MemberEntry {
                account: Account { id, email: row.parsed("email")?, role: row.parsed("role")? },
                since: row.time("created_at")?,
                banned: row.time_if_any("banned_at")?.is_some(),
                is_own: self.admin.account().is_some_and(|own| own.id == id),
            })
        });
        entries.map_err(fault)
    }

    async fn perform(&self, act: AdminAct) -> Result<(), Problem> {
        let (database, now) = (self.office.database(), self.office.now());
        let (account, change) = match act {
            AdminAct::SetRole { account, role } => (account, Change::Role(role)),
            AdminAct::Ban { account, reason } => (account, Change::Ban { reason }),
            AdminAct::Unban { account } => (account, Change::Unban),
            AdminAct::PauseFetching(paused) => {
                return pause::set(database, &self.admin, paused, now)
                    .await
                    .map(drop)
                    .map_err(fault);
            }
            AdminAct::TestMail(language) => return self.test_mail(language).await,
        };
        powers::change(database, &self.admin, account, change, now).await
    }
}

impl AdminSeat {
    async fn test_mail(&self, language: Language) -> Result<(), Problem> {
        let own = self.admin.account().ok_or(Problem::Forbidden)?;
        let (subject, now) = (format!("account {}", own.id), self.office.now());
        let transaction = self.office.database().write().await.map_err(fault)?;
        self.admin.record(&transaction, now, "mail.test", &subject, None).await.map_err(fault)?;
        transaction.commit().await.map_err(fault)?;
        let address = own.email.to_string();
        let sending = self.office.0.mailer.send_test(&address, language);
        let sent = tokio::time::timeout(WAIT_FOR_MAIL_SERVER, sending).await;
        let sent = sent.unwrap_or_else(|elapsed| Err(elapsed.to_string()));
        sent.map_err(|reason| Objection::MailUnsent(reason).into())
    }
}
