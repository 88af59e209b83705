//! `product_search`: the words of every product, and reading it. A product's shop, country and
//! category are among its words, as marks that no text has, so the text index applies those filters.

use std::collections::HashMap;

use async_trait::async_trait;
use contract::{deal::DealCursor, search::Search};
use model::{
    offer::ProductDetails, price_history::PriceVerdict, product_address::product_address,
    words::deal_words,
};
use sea_orm::{DatabaseConnection, DatabaseTransaction, DbBackend, Value, entity::prelude::*};
use url::Url;

use super::{
    matches::Matches,
    postgres::{FAR, NEAR},
    relevance,
    scan::Candidate,
    terms::{SearchTerms, Term},
};
use crate::{
    catalogue::{Changes, ProductState},
    platform::{batches::BATCH_ROWS, bulk, database::sql, digest::number_digest},
};

const NO_COUNTRY: &str = "none";
/// Of the products at one address.
const MOST_AT_AN_ADDRESS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "product_search")]
pub struct Model {
    /// The product's.
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: i64,
    pub title: String,
    pub words: String,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    fn of(product: &ProductState) -> Self {
        let ProductState { id, title, seller, url, country, .. } = product;
        let country = country.as_deref().unwrap_or(NO_COUNTRY);
        let mut words = product.words().to_owned() + &marks(seller, country, url);
        words.extend(product.category.map(|category| mark("category", category.code()) + " "));
        Self { id: *id, title: title.clone(), words }
    }
}

/// What a product is found by, if no more than this is known of it.
pub fn product_words(title: &str, shop: &str, country: &str, url: &str) -> String {
    deal_words(title, shop, &ProductDetails::default()) + &marks(shop, country, url)
}

/// With a space after each.
fn marks(shop: &str, country: &str, url: &str) -> String {
    let address = url.parse().ok().as_ref().map(address_mark);
    let marks = [mark("shop", shop), mark("country", country)].into_iter().chain(address);
    marks.map(|mark| mark + " ").collect()
}

/// The vocabulary leaves out a word that begins with a digit.
fn mark(kind: &str, value: &str) -> String {
    format!(
        "0§{kind}{}",
        value.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "")
    )
}

fn address_mark(url: &Url) -> String {
    mark("at", &format!("{:x}", number_digest(&[&product_address(url)])))
}

/// Brings the words in line with `changes`, writing only those that differ.
pub async fn index(transaction: &DatabaseTransaction, changes: &Changes) -> Result<(), DbErr> {
    for products in changes.products.chunks(BATCH_ROWS) {
        let known = Vec::from_iter(products.iter().filter(|it| !it.is_new).map(|it| it.id));
        let mut stored = HashMap::new();
        if !known.is_empty() {
            let rows = Entity::find().filter(Column::Id.is_in(known)).all(transaction).await?;
            stored.extend(rows.into_iter().map(|row| (row.id, row)));
        }
        let rows = products.iter().map(Model::of).filter(|row| stored.get(&row.id) != Some(row));
        let rows = Vec::from_iter(rows);
        bulk::overwrite(transaction, rows, [Column::Title, Column::Words]).await?;
    }
    for merge in &changes.merges {
        Entity::delete_by_id(merge.absorbed).exec(transaction).await?;
    }
    Ok(())
}

/// The products that link to any of `spellings`. The catalogue's keys of a product that another
/// site tells of cannot be made from its address alone.
pub async fn with_address(pool: &DatabaseConnection, spellings: &[Url]) -> Result<Vec<i64>, DbErr> {
    let marks = vec![Term::any_of(spellings.iter().map(address_mark).collect())];
    let found = ProductIndex { pool, marks }.unranked(i64::MAX, MOST_AT_AN_ADDRESS).await?;
    Ok(found.iter().map(|candidate| candidate.id).collect())
}

/// The products of a search's shop, country and category.
pub struct ProductIndex<'a> {
    pool: &'a DatabaseConnection,
    marks: Vec<Term>,
}

impl<'a> ProductIndex<'a> {
    pub fn new(pool: &'a DatabaseConnection, search: &Search) -> Self {
        let countries = search.country.map(|filter| {
            let unknown = filter.or_unknown.then(|| NO_COUNTRY.to_owned());
            [filter.country.to_string()].into_iter().chain(unknown).map(|it| mark("country", &it))
        });
        let marks = [
            search.shop.as_ref().map(|shop| vec![mark("shop", shop.as_str())]),
            countries.map(Vec::from_iter),
            search.category.map(|category| vec![mark("category", category.code())]),
        ];
        Self { pool, marks: marks.into_iter().flatten().map(Term::any_of).collect() }
    }

    /// Ids, the best match first or, without `text`, the newest. With them comes the next place.
    pub async fn page(
        &self,
        text: Option<&str>,
        after: Option<&DealCursor>,
        limit: usize,
    ) -> Result<(Vec<i64>, Option<DealCursor>), DbErr> {
        let (found, next) = if let Some(text) = text {
            let Some(terms) = SearchTerms::of(self.pool, text).await? else {
                return Ok(Default::default());
            };
            let selection = relevance::page(self, &terms, after, limit).await?;
            (selection.found, selection.next)
        } else {
            let found = self.unranked(after.map_or(i64::MAX, |it| it.id), limit + 1).await?;
            let last = found.get(limit).and(found.get(limit.saturating_sub(1)));
            let next = last.map(|last| DealCursor { rank: 0, id: last.id, state: vec![0] });
            (found, next)
        };
        Ok((found.iter().take(limit).map(|candidate| candidate.id).collect(), next))
    }

    async fn unranked(&self, before: i64, limit: usize) -> Result<Vec<Candidate>, DbErr> {
        if self.marks.is_empty() {
            let all = "SELECT id, title FROM product_search WHERE id < $1 ORDER BY id DESC";
            return self.read(all, vec![before.into()], limit).await;
        }
        self.newest(&SearchTerms { all: Vec::new(), accessories: None }, before, limit).await
    }

    async fn read(
        &self,
        query: &str,
        values: Vec<Value>,
        limit: usize,
    ) -> Result<Vec<Candidate>, DbErr> {
        let query = sql(self.pool, &format!("{query} LIMIT {limit}"), values);
        let candidate = |row: &QueryResult| {
            let (id, title) = row.try_get_many_by_index()?;
            let (shop, family, category, variants) = Default::default();
            let verdict = PriceVerdict::Unknown;
            Ok(Candidate { id, place: id, title, shop, family, category, verdict, variants })
        };
        self.pool.query_all_raw(query).await?.iter().map(candidate).collect()
    }
}

#[async_trait]
impl Matches for ProductIndex<'_> {
    async fn newest(
        &self,
        terms: &SearchTerms,
        before: i64,
        limit: usize,
    ) -> Result<Vec<Candidate>, DbErr> {
        let mut terms = terms.clone();
        terms.all.extend(self.marks.iter().cloned());
        if self.pool.get_database_backend() == DbBackend::Sqlite {
            let query = "SELECT id, title FROM product_words
                CROSS JOIN product_search ON id = product_words.rowid
                WHERE product_words MATCH $1 AND product_words.rowid < $2
                ORDER BY product_words.rowid DESC";
            return self.read(query, vec![terms.for_sqlite().into(), before.into()], limit).await;
        }
        // As for deals: a common word fills the page from the newest rows, and PostgreSQL's text
        // index, which has no order, is left to gather the matches of a rare one.
        let values = || vec![terms.for_postgres().into(), before.into()];
        let leading = |reach: usize| {
            format!(
                "SELECT id, title FROM (
                     SELECT * FROM product_search WHERE id < $2 ORDER BY id DESC LIMIT {reach}
                 ) AS leading_rows WHERE word_set @@ CAST($1 AS tsquery) ORDER BY id DESC"
            )
        };
        let mut found = self.read(&leading(NEAR), values(), limit).await?;
        if found.len() < limit && found.len() * (FAR / NEAR) >= limit {
            found = self.read(&leading(2 * FAR), values(), limit).await?;
        }
        if found.len() == limit {
            return Ok(found);
        }
        let gather = "SELECT id, title FROM (
                SELECT id, title FROM product_search WHERE word_set @@ CAST($1 AS tsquery) OFFSET 0
            ) AS found WHERE id < $2 ORDER BY id DESC";
        self.read(gather, values(), limit).await
    }
}
