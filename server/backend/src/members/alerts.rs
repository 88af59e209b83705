//! What saved searches and watches have in common.

use std::time::Duration;

use contract::{deal::Deal, saved_search::UNSUBSCRIBE_PATH};
use jiff::Timestamp;
use model::limits::LIMITS;
use translation::Translator;

use crate::platform::{
    database::Moment,
    mail::{MailBlock, Mailer},
};

const SHORTEST_PAUSE: Duration = Duration::from_secs(5);

/// Held by whatever changes an account's searches or watches, or mails for one.
pub fn lock_name(account: i64) -> String {
    format!("alerts of {account}")
}

/// Whoever has just set an alert is waiting for it, so it is looked at often at first, and in the
/// end as often as sources are read.
pub fn next_look(created_at: Moment, now: Timestamp) -> Timestamp {
    let age = now.duration_since(Timestamp::from(created_at)).unsigned_abs();
    now + (age / 10).clamp(SHORTEST_PAUSE, LIMITS.wake_every)
}

/// A line break would let a title pass for words of ours.
pub fn one_line(title: &str) -> String {
    title.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn deal_block(mailer: &Mailer, translator: Translator, deal: &Deal) -> MailBlock {
    MailBlock::Item {
        title: one_line(&deal.title),
        detail: deal.summary(translator),
        target: mailer.page(translator.0, &format!("deals/{}", deal.id)),
    }
}

/// The way to all of a member's alerts, and the one that stops this one. `link` is its query.
pub fn closing_blocks(
    mailer: &Mailer,
    translator: Translator,
    label: String,
    link: &[(&str, &str)],
) -> [MailBlock; 2] {
    let mut one_click = mailer.public_url.clone();
    one_click.set_path(UNSUBSCRIBE_PATH);
    one_click.query_pairs_mut().extend_pairs(link);
    let mut page = mailer.page(translator.0, UNSUBSCRIBE_PATH.trim_start_matches('/'));
    page.set_query(one_click.query());
    let target = mailer.page(translator.0, "searches");
    [
        MailBlock::Button { label: translator.get("digest-manage"), target },
        MailBlock::Unsubscribe { label, page, one_click },
    ]
}
