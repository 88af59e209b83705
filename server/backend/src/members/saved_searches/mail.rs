//! A digest's text, written when it is sent.

use async_trait::async_trait;
use sea_orm::{DbErr, EntityTrait};
use serde::{Deserialize, Serialize};
use translation::Localize;
use translation::Translator;

use super::{link, row};
use crate::{
    deals::{present, with_a_page},
    members::alerts,
    platform::{
        jobs::Priority,
        mail::{MailBlock, MailDraft, Mailer, QueuedMail},
    },
};

/// New deals for a saved search.
#[derive(Serialize, Deserialize)]
#[serde(tag = "letter", rename = "digest")]
pub(crate) struct Digest {
    pub search: i64,
    pub deals: Vec<i64>,
}

#[async_trait]
impl QueuedMail for Digest {
    const KIND: &'static str = "digest_mail";
    const PRIORITY: Priority = Priority::Routine;

    /// `None` if its owner unsubscribed, or its deals were withdrawn or refuted, while it waited.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let Self { search, deals: ids } = self;
        let pool = mailer.database.pool();
        let saved = row::Entity::find_by_id(*search).one(pool).await?;
        let mut deals = present(&mailer.database, with_a_page(ids).all(pool).await?).await?;
        deals.retain(|deal| !deal.verdict.is_refuted());
        let Some(saved) = saved.filter(|saved| saved.due_at.is_some() && !deals.is_empty()) else {
            return Ok(None);
        };
        deals.sort_by_key(|deal| ids.iter().position(|id| *id == deal.id));

        let search = saved.search()?.localize(translator);
        let say = |id| {
            translator.with(id, [("search", search.as_str().into()), ("count", deals.len().into())])
        };
        let mut blocks = vec![MailBlock::Text(say("digest-intro"))];
        blocks.extend(deals.iter().map(|deal| alerts::deal_block(mailer, translator, deal)));
        let token = link::mint(pool, saved.id).await?;
        let (label, link) = (say("digest-unsubscribe"), [("token", token.reveal())]);
        blocks.extend(alerts::closing_blocks(mailer, translator, label, &link));
        Ok(Some(MailDraft { subject: say("digest-subject"), blocks }))
    }
}
