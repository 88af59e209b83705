//! One row of `pages`: enough of a source's page for a 304 to need no body, and for an interrupted
//! read to go on where it stopped. Its offers were last seen when it was.

use std::collections::HashMap;

use gate::Validators;
use model::{crawl::ReadOutcome, offer::Offer};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};
use url::Url;

use super::{offer::FORMER_SETTINGS, shop, summary::PageSummary};
use crate::platform::database::{Moment, from_json, parsed, sql, to_json};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "pages")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub source_id: i64,
    pub key: String,
    pub read_id: i64,
    pub seen_at: Moment,
    /// When its offers have gone unseen too long.
    pub expires_at: Moment,
    /// Of its offers. `None` if they must be recorded anew.
    pub fingerprint: Option<i64>,
    /// JSON.
    pub products: String,
    pub validated_url: Option<String>,
    pub etag: Option<String>,
    pub last_modified: Option<String>,
    pub content_hash: Option<i64>,
    pub next_page: Option<String>,
    /// JSON.
    pub incomplete_offers: String,
    pub read_error: Option<ReadOutcome>,
    /// JSON.
    pub summary: Option<String>,
    pub parsed_at: Option<Moment>,
    /// The version of dealsforme that parsed it.
    pub reader_version: Option<String>,
    /// The row's other columns make it an entry of its source's queue, and `page_queue` writes them.
    pub url: Option<String>,
    pub role: PageRole,
    pub section: String,
}

const READER_VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text")]
pub enum PageRole {
    /// A page of a listing, a category, a feed or an API.
    #[default]
    #[sea_orm(string_value = "list")]
    List,
    #[sea_orm(string_value = "product")]
    Product,
    /// A product's page that fills the gaps in a listing's card.
    #[sea_orm(string_value = "detail")]
    Detail,
    #[sea_orm(string_value = "sitemap")]
    Sitemap,
    /// Some rows of a loaded file.
    #[sea_orm(string_value = "file_part")]
    FilePart,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Debug, Default)]
pub struct KnownPage {
    pub url: Option<Url>,
    pub role: PageRole,
    /// What the keys of one list's pages begin with.
    pub section: String,
    /// When a full answer was last parsed.
    pub parsed_at: Option<Moment>,
    /// The latest read that got it.
    pub read_id: i64,
    pub expires_at: Option<Moment>,
    pub fingerprint: Option<i64>,
    /// The id of each of its products, with each price that the page asks for it.
    pub products: Vec<(i64, i64)>,
    pub validators: Option<Validators>,
    /// Of its bytes and of the settings that they were read with. The same again is as good as a 304.
    pub content_hash: Option<i64>,
    pub next_page: Option<Url>,
    /// Offers that lack a title or a price, which their own pages may give.
    pub incomplete: Vec<Offer>,
    /// Why the page may hold more than was read from it.
    pub read_error: Option<ReadOutcome>,
    pub summary: PageSummary,
}

impl KnownPage {
    /// Those that every read of it writes.
    pub(super) fn columns(&self, seen_at: Moment) -> Result<ActiveModel, DbErr> {
        let validators = self.validators.as_ref();
        Ok(ActiveModel {
            read_id: Set(self.read_id),
            seen_at: Set(seen_at),
            expires_at: Set(self.expires_at.unwrap_or(seen_at)),
            validated_url: Set(validators.map(|given| given.url.clone())),
            etag: Set(validators.and_then(|given| given.etag.clone())),
            last_modified: Set(validators.and_then(|given| given.last_modified.clone())),
            content_hash: Set(self.content_hash),
            next_page: Set(self.next_page.as_ref().map(Url::to_string)),
            incomplete_offers: Set(to_json(&self.incomplete)?),
            read_error: Set(self.read_error),
            summary: Set(Some(to_json(&self.summary)?)),
            parsed_at: Set(self.parsed_at),
            reader_version: Set(Some(READER_VERSION.to_owned())),
            url: Set(self.url.as_ref().map(Url::to_string)),
            role: Set(self.role),
            section: Set(self.section.clone()),
            ..Default::default()
        })
    }
}

impl ActiveModel {
    /// The columns that make the next read get the page whole and record it.
    pub(super) fn unvalidated() -> Self {
        Self {
            fingerprint: Set(None),
            validated_url: Set(None),
            etag: Set(None),
            last_modified: Set(None),
            content_hash: Set(None),
            ..Default::default()
        }
    }
}

pub enum PageSelection<'a> {
    Section(&'a str),
    Key(&'a str),
    /// Those of single products.
    Products,
}

/// Some of a source's pages, by key.
pub async fn known_pages(
    connection: &impl ConnectionTrait,
    source_id: i64,
    selection: PageSelection<'_>,
) -> Result<HashMap<String, KnownPage>, DbErr> {
    let known = |row: Model| {
        let Model { etag, last_modified, .. } = row;
        let is_read_alike = row.reader_version.as_deref() == Some(READER_VERSION);
        let page = KnownPage {
            url: row.url.as_deref().map(parsed).transpose()?,
            role: row.role,
            section: row.section,
            parsed_at: row.parsed_at.filter(|_| is_read_alike),
            read_id: row.read_id,
            expires_at: Some(row.expires_at),
            fingerprint: row.fingerprint,
            products: from_json(&row.products)?,
            validators: row.validated_url.map(|url| Validators { url, etag, last_modified }),
            content_hash: row.content_hash,
            next_page: row.next_page.as_deref().map(parsed).transpose()?,
            incomplete: from_json(&row.incomplete_offers)?,
            read_error: row.read_error,
            summary: row.summary.as_deref().map(from_json).transpose()?.unwrap_or_default(),
        };
        Ok((row.key, page))
    };
    let rows = Entity::find().filter(Column::SourceId.eq(source_id));
    let rows = match selection {
        PageSelection::Section(section) => {
            rows.filter(Column::Section.eq(section)).filter(Expr::cust("role = 'list'"))
        }
        PageSelection::Key(key) => rows.filter(Column::Key.eq(key)),
        PageSelection::Products => {
            rows.filter(Column::Role.is_in([PageRole::Product, PageRole::Detail]))
        }
    };
    rows.all(connection).await?.into_iter().map(known).collect()
}

/// The source's next read gets every page whole. If it `reads_differently`, a price that comes out
/// otherwise puts the earlier one in doubt.
pub async fn forget_validators(
    transaction: &DatabaseTransaction,
    source_id: i64,
    reads_differently: bool,
) -> Result<(), DbErr> {
    let forget = Entity::update_many().set(ActiveModel::unvalidated());
    forget.filter(Column::SourceId.eq(source_id)).exec(transaction).await?;
    if reads_differently {
        for of_source in [
            "page_id IN (SELECT id FROM pages WHERE source_id = $1)",
            "page_id IS NULL AND source_id = $1",
        ] {
            let mark = format!("UPDATE offers SET digest = {FORMER_SETTINGS} WHERE {of_source}");
            transaction.execute_raw(sql(transaction, &mark, [source_id.into()])).await?;
        }
    }
    Ok(())
}

/// Deletes the source's pages with these keys. Their offers are left as last seen there.
pub async fn forget_pages(
    transaction: &DatabaseTransaction,
    source_id: i64,
    keys: &[String],
) -> Result<(), DbErr> {
    shop::lock_of_source(transaction, source_id).await?;
    let pages = sea_orm::ExprTrait::and(Column::SourceId.eq(source_id), Column::Key.is_in(keys));
    forget(transaction, pages).await
}

/// Deletes pages. Their offers are left as last seen there.
pub(super) async fn forget(transaction: &DatabaseTransaction, pages: Expr) -> Result<(), DbErr> {
    for page in Entity::find().filter(pages).all(transaction).await? {
        let leave = "UPDATE offers SET page_id = NULL, last_seen_at = $1, expires_at = $2
                     WHERE page_id = $3";
        let values = [page.seen_at.into(), page.expires_at.into(), page.id.into()];
        transaction.execute_raw(sql(transaction, leave, values)).await?;
        Entity::delete_by_id(page.id).exec(transaction).await?;
    }
    Ok(())
}
