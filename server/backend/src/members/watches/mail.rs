//! A watch's mail, written when it is sent.

use async_trait::async_trait;
use contract::watch::UNSUBSCRIBE_KIND;
use sea_orm::{DbErr, EntityTrait, IntoActiveModel};
use serde::{Deserialize, Serialize};
use translation::Translator;

use super::{link, offers::WatchedOffers, row};
use crate::{
    deals::{present, with_a_page},
    members::alerts,
    platform::{
        jobs::Priority,
        mail::{MailBlock, MailDraft, Mailer, QueuedMail},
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
impl QueuedMail for PriceAlert {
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
        let offers = WatchedOffers::of(pool, &saved, mailer.clock.now()).await?;
        let is_still_so = offers.price() <= Some(self.price);
        let Some(product) = offers.lowest.filter(|_| is_still_so).map(|it| it.product) else {
            return Ok(None);
        };
        let deal = with_a_page(product.deal.as_slice()).all(pool).await?;
        let deal = present(&mailer.database, deal).await?.pop();

        let intro = match saved.watch(None).max_price {
            Some(target) => {
                let target = translator.price(target, product.currency);
                translator.with("watch-mail-reached", [("target", target.into())])
            }
            None => translator.get("watch-mail-fallen"),
        };
        let title = alerts::one_line(&product.title);
        let named = [("price", product.asking_price(translator)), ("title", title.clone())];
        let subject = translator.with("watch-mail-subject", named.map(|(id, it)| (id, it.into())));
        let path = product.path();
        let (path, query) = path.split_once('?').map_or((&*path, None), |it| (it.0, Some(it.1)));
        let mut target = mailer.page(translator.0, path.trim_start_matches('/'));
        target.set_query(query);
        let detail = deal.map_or_else(|| product.summary(translator), |it| it.summary(translator));

        let token = Token::new();
        let link = link::Model { token_hash: fingerprint(token.reveal()), watch_id: saved.id };
        link::Entity::insert(link.into_active_model()).exec_without_returning(pool).await?;
        let link = [UNSUBSCRIBE_KIND, ("token", token.reveal())];
        let mut blocks = vec![MailBlock::Text(intro), MailBlock::Item { title, detail, target }];
        let label = translator.get("watch-mail-unsubscribe");
        blocks.extend(alerts::closing_blocks(mailer, translator, label, &link));
        Ok(Some(MailDraft { subject, blocks }))
    }
}
