//! What is remembered of each page of a source: enough for a 304 to need no body, and for an
//! interrupted read to go on where it stopped.

use std::collections::HashMap;

use contract::{crawl::ReadOutcome, offer::Offer};
use gate::Validators;
use sea_orm::{
    DatabaseTransaction, IntoActiveModel, Iterable, entity::prelude::*, sea_query::OnConflict,
};
use url::Url;

use crate::{
    deals::digest,
    platform::database::{parsed, sql},
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "source_pages")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub source_id: i64,
    #[sea_orm(primary_key, auto_increment = false)]
    pub key: String,
    pub read_id: i64,
    pub validated_url: Option<String>,
    pub etag: Option<String>,
    pub last_modified: Option<String>,
    pub next_page: Option<String>,
    /// JSON.
    pub deal_ids: String,
    /// JSON.
    pub incomplete_offers: String,
    pub flaw: Option<ReadOutcome>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Debug, Default)]
pub struct KnownPage {
    /// The latest read that got it.
    pub read_id: i64,
    pub validators: Option<Validators>,
    pub next_page: Option<Url>,
    pub deal_ids: Vec<i64>,
    /// Offers that lack a title or a price, which their own pages may give.
    pub incomplete: Vec<Offer>,
    /// Why the page may hold more than was read from it.
    pub flaw: Option<ReadOutcome>,
}

/// A detail page's key also covers what the listing said, so that a changed listing is not answered
/// from a 304. It is a digest because an address can outgrow an index entry.
pub fn key(url: &Url, listed_as: Option<&Offer>) -> String {
    let listed_as = listed_as.and_then(|offer| serde_json::to_string(offer).ok());
    digest(&[&url[..url::Position::AfterQuery], &listed_as.unwrap_or_default()])
}

/// A source's pages, by key.
pub async fn load(
    connection: &impl ConnectionTrait,
    source_id: i64,
) -> Result<HashMap<String, KnownPage>, DbErr> {
    let known = |row: Model| {
        let Model { etag, last_modified, .. } = row;
        let page = KnownPage {
            read_id: row.read_id,
            validators: row.validated_url.map(|url| Validators { url, etag, last_modified }),
            next_page: row.next_page.as_deref().map(parsed).transpose()?,
            deal_ids: serde_json::from_str(&row.deal_ids).map_err(json_error)?,
            incomplete: serde_json::from_str(&row.incomplete_offers).map_err(json_error)?,
            flaw: row.flaw,
        };
        Ok((row.key, page))
    };
    let rows = Entity::find().filter(Column::SourceId.eq(source_id)).all(connection).await?;
    rows.into_iter().map(known).collect()
}

pub async fn keep(
    transaction: &DatabaseTransaction,
    source_id: i64,
    key: &str,
    page: &KnownPage,
) -> Result<(), DbErr> {
    let validators = page.validators.as_ref();
    let row = Model {
        source_id,
        key: key.to_owned(),
        read_id: page.read_id,
        validated_url: validators.map(|given| given.url.clone()),
        etag: validators.and_then(|given| given.etag.clone()),
        last_modified: validators.and_then(|given| given.last_modified.clone()),
        next_page: page.next_page.as_ref().map(Url::to_string),
        deal_ids: serde_json::to_string(&page.deal_ids).map_err(json_error)?,
        incomplete_offers: serde_json::to_string(&page.incomplete).map_err(json_error)?,
        flaw: page.flaw,
    };
    let mut replace = OnConflict::columns([Column::SourceId, Column::Key]);
    replace.update_columns(Column::iter().skip(2));
    let insert = Entity::insert(row.into_active_model()).on_conflict(replace);
    insert.exec_without_returning(transaction).await.map(drop)
}

pub async fn forget(
    transaction: &DatabaseTransaction,
    source_id: i64,
    keys: Vec<&String>,
) -> Result<(), DbErr> {
    if !keys.is_empty() {
        let pages = Entity::delete_many().filter(Column::SourceId.eq(source_id));
        pages.filter(Column::Key.is_in(keys)).exec(transaction).await?;
    }
    Ok(())
}

/// For each deal that another approved source of the same domain lists, that source.
pub async fn listed_elsewhere(
    transaction: &DatabaseTransaction,
    source_id: i64,
) -> Result<HashMap<i64, i64>, DbErr> {
    let query = "SELECT source_id, deal_ids FROM source_pages JOIN sources ON id = source_id
                 WHERE id <> $1 AND state = 'approved'
                   AND domain = (SELECT domain FROM sources WHERE id = $1)";
    let mut listed = HashMap::new();
    for row in transaction.query_all_raw(sql(transaction, query, [source_id.into()])).await? {
        let (other, ids): (i64, String) = (row.try_get_by(0)?, row.try_get_by(1)?);
        let ids: Vec<i64> = serde_json::from_str(&ids).map_err(json_error)?;
        listed.extend(ids.into_iter().map(|id| (id, other)));
    }
    Ok(listed)
}

fn json_error(error: serde_json::Error) -> DbErr {
    DbErr::Json(error.to_string())
}
