//! Proposals, corrections and notices as owners' requests, the outcome of each correction, and when
//! a member accepted the terms.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

const COLUMNS: &str = "
    ALTER TABLE owner_requests ADD COLUMN url text;
    ALTER TABLE owner_requests ADD COLUMN sender_name text;
    ALTER TABLE owner_requests ADD COLUMN source_id bigint;
    ALTER TABLE owner_requests ADD COLUMN deal_id bigint;
    ALTER TABLE owner_requests ADD COLUMN product_id bigint;
    ALTER TABLE owner_requests ADD COLUMN price_digest text;
    ALTER TABLE accounts ADD COLUMN terms_accepted_at bigint;
    CREATE INDEX price_reviews_by_deal ON price_reviews (deal_id);
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        // No foreign key: a review outlives its request, and follows its deal through a merge.
        let reviews = Table::create()
            .table("price_reviews")
            .col(big_pk_auto("id"))
            .col(big_integer("deal_id"))
            .col(big_integer("request_id"))
            .col(big_integer("asked_at"))
            .col(text_null("outcome"))
            .col(big_integer_null("decided_at"))
            .to_owned();
        schema.create_table(reviews).await?;
        schema.get_connection().execute_unprepared(COLUMNS).await.map(drop)
    }
}
