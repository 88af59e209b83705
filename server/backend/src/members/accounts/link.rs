//! The mailed link that proves an address and lets its owner choose a password.
//!
//! Signing up and resetting a password are this one link. No account exists before it is used, so
//! nobody can set a password for an address that is not theirs.

use async_trait::async_trait;
use contract::account::{ACCOUNT_LINK_LIFETIME, LinkPurpose};
use jiff::Timestamp;
use model::email::Email;
use sea_orm::{ActiveValue::Set, entity::prelude::*};
use serde::{Deserialize, Serialize};
use translation::Translator;

use super::account;
use crate::platform::{
    database::Moment,
    jobs::Priority,
    mail::{MailBlock, MailDraft, Mailer, QueuedMail},
    secrets::{Token, fingerprint},
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "account_links")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub token_hash: String,
    pub email: String,
    pub expires_at: Moment,
    pub next_page: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// The mail with the link.
#[derive(Serialize, Deserialize)]
#[serde(tag = "letter", rename = "account_link")]
pub struct AccountLink {
    pub email: Email,
    pub purpose: LinkPurpose,
    /// Where its owner was going. It is kept beside the link, so no stranger's words are in the mail.
    pub next_page: Option<String>,
}

#[async_trait]
impl QueuedMail for AccountLink {
    const KIND: &'static str = "account_mail";
    const PRIORITY: Priority = Priority::Urgent;

    /// Makes the token. Only here, long after the visitor had their answer, does it matter whether
    /// the address has an account.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let Self { email, purpose, next_page } = self;
        let pool = mailer.database.pool();
        let kind = match (account::of_address(pool, &email.folded()).await?, purpose) {
            (Some(account), _) if account.banned_at.is_some() => return Ok(None),
            (None, LinkPurpose::Reset) => return Ok(None),
            (None, LinkPurpose::SignUp) => "mail-signup",
            (Some(_), LinkPurpose::SignUp) => "mail-known",
            (Some(_), LinkPurpose::Reset) => "mail-reset",
        };
        let token = Token::new();
        let link = ActiveModel {
            token_hash: Set(fingerprint(token.reveal())),
            email: Set(email.folded()),
            next_page: Set(next_page.clone()),
            expires_at: Set((mailer.clock.now() + ACCOUNT_LINK_LIFETIME).into()),
        };
        Entity::insert(link).exec_without_returning(pool).await?;
        let mut target = mailer.page(translator.0, "password");
        target.query_pairs_mut().append_pair("token", token.reveal());
        let lifetime = [("lifetime", translator.duration(ACCOUNT_LINK_LIFETIME).into())];
        Ok(Some(MailDraft {
            subject: translator.get(&format!("{kind}-subject")),
            blocks: vec![
                MailBlock::Text(translator.get(&format!("{kind}-why"))),
                MailBlock::Button { label: translator.get("mail-password-button"), target },
                MailBlock::Text(translator.with("mail-password-terms", lifetime)),
            ],
        }))
    }
}

/// The link, while it is unused and in time.
pub(super) async fn open(
    connection: &impl ConnectionTrait,
    token: &str,
    now: Timestamp,
) -> Result<Option<Model>, DbErr> {
    let link = Entity::find_by_id(fingerprint(token.trim()));
    link.filter(Column::ExpiresAt.gt(Moment::from(now))).one(connection).await
}

pub(super) async fn void_all(connection: &impl ConnectionTrait, email: &str) -> Result<(), DbErr> {
    Entity::delete_many().filter(Column::Email.eq(email)).exec(connection).await.map(drop)
}
