//! Searching the do-not-fetch list and the takedowns.

use model::domain::Domain;
use sea_orm::{Condition, QueryOrder, QueryTrait, entity::prelude::*};
use service::staff::{DomainEntry, ListPage, ListQuery};

use super::{
    Moderation,
    paging::{first_page, has_word, has_words},
};
use crate::{
    blocklist::{self, BlocklistedBy, entry},
    deals::takedown,
    platform::database::parsed,
};

impl Moderation {
    pub(super) async fn blocklist(
        &self,
        query: &ListQuery,
    ) -> Result<ListPage<DomainEntry>, DbErr> {
        let rows = by_domain::<entry::Entity>(entry::Column::Domain, query)
            .filter(Expr::cust(entry::IN_FORCE));
        first_page(self.database(), rows, |row: &entry::Model| row.domain.clone()).await?.try_map(
            |row| {
                let by_owner = row.blocklisted_by == BlocklistedBy::Owner;
                Ok(DomainEntry {
                    domain: parsed(&row.domain)?,
                    since: row.blocklisted_at.into(),
                    by_owner,
                    version: blocklist::snapshot(&row.domain, row.blocklisted_at).version(),
                })
            },
        )
    }

    pub(super) async fn takedowns(
        &self,
        query: &ListQuery,
    ) -> Result<ListPage<DomainEntry>, DbErr> {
        let rows = by_domain::<takedown::Entity>(takedown::Column::Domain, query);
        first_page(self.database(), rows, |row: &takedown::Model| row.domain.clone())
            .await?
            .try_map(|row| {
                Ok(DomainEntry {
                    domain: parsed(&row.domain)?,
                    since: row.since.into(),
                    by_owner: false,
                    version: row.snapshot().version(),
                })
            })
    }
}

/// A search for a whole name or a pasted address also finds the entries that cover it.
fn by_domain<E: EntityTrait>(domain: E::Column, query: &ListQuery) -> Select<E> {
    let searched = [Expr::col(domain)];
    let matches: Condition = match query.text.parse::<Domain>() {
        Ok(name) => has_word(&searched, name.as_str()).add(domain.is_in(name.lineage())),
        Err(_) => has_words(&searched, &query.text),
    };
    let after = query.after.as_deref().and_then(|name| Domain::from_name(name).ok());
    E::find()
        .filter(matches)
        .apply_if(after, |rows, after| rows.filter(domain.gt(after.as_str())))
        .order_by_asc(domain)
}
