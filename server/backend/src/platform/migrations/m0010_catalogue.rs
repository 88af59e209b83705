//! The catalogue: what shops offer, apart from the deals that we publish.

use sea_orm_migration::{prelude::*, schema::*, sea_orm::DbBackend};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// `product_id` has no foreign key, since a backup fills tables in the order of their making.
const DEAL_COLUMNS: &str = "
    ALTER TABLE deals ADD COLUMN product_id bigint;
    ALTER TABLE deals ADD COLUMN merged_into bigint;
    ALTER TABLE deals ADD COLUMN verdict text NOT NULL DEFAULT 'unknown';
    ALTER TABLE deals ADD COLUMN lowest_prior_price bigint;
    ALTER TABLE deals ADD COLUMN is_old_news boolean NOT NULL DEFAULT FALSE;
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let backend = schema.get_database_backend();
        for table in [shops(), products(), product_keys(backend), pages(), offers(), prices()] {
            schema.create_table(table).await?;
        }
        schema.get_connection().execute_unprepared(DEAL_COLUMNS).await.map(drop)
    }
}

fn shops() -> TableCreateStatement {
    Table::create()
        .table("shops")
        .col(big_pk_auto("id"))
        .col(text("domain").unique_key())
        .col(text("passing_parameters"))
        .take()
}

fn products() -> TableCreateStatement {
    let mut table = Table::create();
    table.table("products").col(big_pk_auto("id")).col(big_integer("shop_id"));
    for name in ["seller", "url", "title", "variant"] {
        table.col(text(name));
    }
    for name in [
        "image_url",
        "brand",
        "gtin",
        "mpn",
        "sku",
        "group_id",
        "condition",
        "category",
        "corrections",
    ] {
        table.col(text_null(name));
    }
    table
        .col(big_integer("first_seen_at"))
        .col(big_integer("last_seen_at"))
        .col(big_integer_null("due_at"))
        .col(big_integer_null("recheck_at"))
        .take()
}

fn product_keys(backend: DbBackend) -> TableCreateStatement {
    let mut table = Table::create();
    table.table("product_keys");
    match backend {
        DbBackend::Postgres => table.col(custom("key", r#"text COLLATE "C""#)),
        _ => table.col(text("key")).extra("WITHOUT ROWID"),
    };
    table
        .col(big_integer("product_id"))
        .col(text_null("url"))
        .col(boolean("by_staff"))
        .primary_key(Index::create().col("key").col("product_id"))
        .foreign_key(&mut goes_with("product_id", "products"))
        .take()
}

fn pages() -> TableCreateStatement {
    Table::create()
        .table("pages")
        .col(big_pk_auto("id"))
        .col(big_integer("source_id"))
        .col(text("key"))
        .col(big_integer("read_id"))
        .col(big_integer("seen_at"))
        .col(big_integer("expires_at"))
        .col(big_integer_null("fingerprint"))
        .col(text("products"))
        .col(text_null("validated_url"))
        .col(text_null("etag"))
        .col(text_null("last_modified"))
        .col(big_integer_null("content_hash"))
        .col(text_null("next_page"))
        .col(text("incomplete_offers"))
        .col(text_null("flaw"))
        .foreign_key(&mut goes_with("source_id", "sources"))
        .take()
}

fn offers() -> TableCreateStatement {
    Table::create()
        .table("offers")
        .col(big_pk_auto("id"))
        .col(big_integer("product_id"))
        .col(big_integer("source_id"))
        .col(big_integer_null("page_id"))
        .col(big_integer("digest"))
        .col(text("variant"))
        .col(text("url"))
        .col(text("title"))
        .col(text_null("image_url"))
        .col(big_integer("price"))
        .col(big_integer_null("previous_price"))
        .col(text_null("currency"))
        .col(big_integer_null("stated_discount"))
        .col(boolean("sold_out"))
        .col(big_integer_null("sale_price"))
        .col(big_integer_null("regular_price"))
        .col(big_integer_null("sale_starts_at"))
        .col(big_integer_null("sale_ends_at"))
        .col(big_integer("last_seen_at"))
        .col(big_integer("expires_at"))
        .col(integer("passes_missed"))
        .col(big_integer_null("outdated_at"))
        .foreign_key(&mut goes_with("product_id", "products"))
        .take()
}

fn prices() -> TableCreateStatement {
    Table::create()
        .table("prices")
        .col(big_pk_auto("id"))
        .col(big_integer("product_id"))
        .col(text("variant"))
        .col(text("address_key"))
        .col(big_integer("since"))
        .col(big_integer_null("until"))
        .col(big_integer("price"))
        .col(text_null("currency"))
        .col(boolean("announced"))
        .col(boolean("struck"))
        .col(big_integer_null("doubted_by"))
        .foreign_key(&mut goes_with("product_id", "products"))
        .take()
}

fn goes_with(column: &'static str, table: &'static str) -> ForeignKeyCreateStatement {
    ForeignKey::create()
        .from_col(column)
        .to(table, "id")
        .on_delete(ForeignKeyAction::Cascade)
        .take()
}
