//! A watch's mail, written when it is sent.

use async_trait::async_trait;
use contract::{money::to_thousandths, translator::Translator, watch::UNSUBSCRIBE_KIND};
use sea_orm::{DbErr, EntityTrait, IntoActiveModel};
use serde::{Deserialize, Serialize};

use super::{link, row};
use crate::{
    deals::present,
    members::alerts,
    platform::{
        jobs::Priority,
        mail::{Letter, MailBlock, MailDraft, Mailer},
        secrets::{Token, fingerprint},
    },
};

/// A watched product has fallen to `price`, in thousandths.
#[derive(Serialize, Deserialize)]
#[serde(tag = "letter", rename = "price_alert")]
pub(crate) struct PriceAlert {
    pub watch: i64,
    pub price: i64,
}

#[async_trait]
impl Letter for PriceAlert {
    const KIND: &'static str = "price_alert_mail";
    const PRIORITY: Priority = Priority::Routine;

    /// `None` if its owner unsubscribed, or the price went up again, while it waited.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let pool = mailer.database.pool();
        let saved = row::Entity::find_by_id(self.watch).one(pool).await?;
        let Some(saved) = saved.filter(|saved| saved.mails) else { return Ok(None) };
        let offered = saved.offered(pool, mailer.clock.now()).await?;
        let deal = present(&mailer.database, Vec::from_iter(offered)).await?;
        let Some(deal) = deal.iter().find(|deal| to_thousandths(deal.price) <= Some(self.price))
        else {
            return Ok(None);
        };

        let price = |amount| translator.price(amount, deal.currency).into();
        let intro = match saved.watch().max_price {
            Some(target) => translator.with("watch-mail-reached", [("target", price(target))]),
            None => translator.get("watch-mail-fallen"),
        };
        let title = alerts::one_line(&deal.title).into();
        let subject =
            translator.with("watch-mail-subject", [("price", price(deal.price)), ("title", title)]);

        let token = Token::new();
        let link = link::Model { token_hash: fingerprint(token.reveal()), watch_id: saved.id };
        link::Entity::insert(link.into_active_model()).exec_without_returning(pool).await?;
        let link = [UNSUBSCRIBE_KIND, ("token", token.reveal())];
        let mut blocks = vec![MailBlock::Text(intro), alerts::deal_block(mailer, translator, deal)];
        let label = translator.get("watch-mail-unsubscribe");
        blocks.extend(alerts::closing_blocks(mailer, translator, label, &link));
        Ok(Some(MailDraft { subject, blocks }))
    }
}
