//! A digest's text, written when it is sent.

use async_trait::async_trait;
use contract::{saved_search::UNSUBSCRIBE_PATH, translator::Translator};
use sea_orm::{DbErr, EntityTrait};
use serde::{Deserialize, Serialize};

use super::{link, row};
use crate::{
    deals::{present, with_a_page},
    platform::{
        jobs::Priority,
        mail::{Letter, MailBlock, MailDraft, Mailer},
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
impl Letter for Digest {
    const KIND: &'static str = "digest_mail";
    const PRIORITY: Priority = Priority::Routine;

    /// `None` if its owner unsubscribed, or its deals were withdrawn, while it waited.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let Self { search, deals: ids } = self;
        let pool = mailer.database.pool();
        let saved = row::Entity::find_by_id(*search).one(pool).await?;
        let mut deals = present(&mailer.database, with_a_page(ids).all(pool).await?).await?;
        let Some(saved) = saved.filter(|saved| saved.due_at.is_some() && !deals.is_empty()) else {
            return Ok(None);
        };
        deals.sort_by_key(|deal| ids.iter().position(|id| *id == deal.id));

        let search = saved.search()?.localize(translator);
        let say = |id| {
            translator.with(id, [("search", search.as_str().into()), ("count", deals.len().into())])
        };
        let mut blocks = vec![MailBlock::Text(say("digest-intro"))];
        blocks.extend(deals.iter().map(|deal| MailBlock::Item {
            // A line break would let a title pass for words of ours.
            title: deal.title.split_whitespace().collect::<Vec<_>>().join(" "),
            detail: deal.summary(translator),
            target: mailer.page(translator.0, &format!("deals/{}", deal.id)),
        }));

        let token = link::mint(pool, saved.id).await?;
        let mut one_click = mailer.public_url.clone();
        one_click.set_path(UNSUBSCRIBE_PATH);
        one_click.query_pairs_mut().append_pair("token", token.reveal());
        let mut page = mailer.page(translator.0, UNSUBSCRIBE_PATH.trim_start_matches('/'));
        page.set_query(one_click.query());
        blocks.extend([
            MailBlock::Button {
                label: say("digest-manage"),
                target: mailer.page(translator.0, "searches"),
            },
            MailBlock::Unsubscribe { label: say("digest-unsubscribe"), page, one_click },
        ]);
        Ok(Some(MailDraft { subject: say("digest-subject"), blocks }))
    }
}
